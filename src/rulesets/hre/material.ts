import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { MaterialChoice } from '../../campaigns/ruleset-plugin';
import { illegal } from '../../engine/refusal';
import { type Of, shape, text, texts } from '../../engine/shapes';
import { listOf } from '../../engine/words';
import { packagePath } from '../../platform/config/paths';
import { Faults } from '../../platform/csv/faults';
import type { Material } from './rules/cards';
import { hasHistory, THE_SIX, THIRTY_YEARS_WAR } from './rules/thirty-years-war/war';
import { type Power, powerIds, type WarPower } from './rules/war';
import { TABLE_NAMES, type Tables } from './tables/columns';
import { readWar } from './tables/read-war';

export const Garrison = shape('HreGarrisonDto', {
  place: text('Prague'),
  leaders: texts(['Thurn']),
  units: texts(['1 elite infantry']),
});
export type Garrison = Of<typeof Garrison>;

const read = (...path: string[]): string => readFileSync(packagePath('data', ...path), 'utf8');

/** Rule 3.3: the board game's, shown for flavour alone. */
export const STARTING_ARMIES = JSON.parse(read('hre', 'starting-armies.json')) as Record<Power, Garrison[]>;

/** The ids of the shipped wars, each a folder of data/wars/. The usual one comes first. */
export const WARS = [
  THIRTY_YEARS_WAR,
  ...readdirSync(packagePath('data', 'wars')).filter((id) => id !== THIRTY_YEARS_WAR && !id.startsWith('.')),
];

export function warTables(war: string): Tables {
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, read('wars', war, `${name}.csv`)])) as Tables;
}

const shipped = new Map<string, Material>();

/** A shipped war, by one of the ids in `WARS`. */
export function warMaterial(war: string): Material {
  if (!shipped.has(war)) shipped.set(war, readWar(war, warTables(war), new Faults()));
  return shipped.get(war)!;
}

/** A shipped war, with any of these tables in place of its own. `houseRules` is its territories. */
export function materialOf(
  { war = THIRTY_YEARS_WAR, tables = {}, houseRules }: MaterialChoice,
  faults = new Faults(
    houseRules !== undefined && Object.keys(tables).length === 0 ? 'houseRules' : undefined,
  ),
): Material {
  if (!WARS.includes(war))
    throw illegal('unknown-war', `"${war}" is not a war. The wars are ${listOf(WARS)}.`, undefined, 'war');
  const given = [...Object.entries(tables), ['territories', houseRules]].filter(
    ([, csv]) => csv !== undefined,
  );
  if (given.length === 0) return warMaterial(war);
  const own = Object.fromEntries(given) as Partial<Tables>;
  if (given.length > Object.keys(own).length) {
    const text = 'Send the territories once: as `houseRules` or as `tables.territories`.';
    throw illegal('territories-twice', text, undefined, 'houseRules');
  }
  // House rules that were written for six powers need no land for the other four.
  const players = own.powers ? undefined : usualSeats(warMaterial(war)).length;
  return readWar(war, { ...warTables(war), ...own }, faults, players);
}

/** The usual war, with the territories of this table. */
export function materialFrom(houseRules?: string): Material {
  return materialOf({ houseRules });
}

/** Who plays unless others are asked for: every power, but of the usual war's ten only the six. */
export function usualSeats(material: Material): readonly Power[] {
  const powers = powerIds({ material });
  return isDeepStrictEqual(powers, powerIds({ material: PRINTED_CARDS })) ? THE_SIX : powers;
}

export const TERRITORIES_CSV = warTables(THIRTY_YEARS_WAR).territories;

export const PRINTED_CARDS = warMaterial(THIRTY_YEARS_WAR);

/** The powers that have a history. A campaign of an earlier release stores none, and takes the usual war's. */
export function historiesOf(material: Material): WarPower[] {
  const usual = hasHistory({ material }) ? PRINTED_CARDS.powers : [];
  return material.powers
    .map((power) => ({ history: usual.find(({ name }) => name === power.name)?.history, ...power }))
    .filter(({ history }) => history);
}
