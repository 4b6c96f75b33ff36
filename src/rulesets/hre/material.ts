import { readdirSync, readFileSync } from 'node:fs';
import { type Of, shape, text, texts } from '../../engine/shapes';
import { packagePath } from '../../platform/config/paths';
import { Faults } from '../../platform/csv/faults';
import type { Material } from './rules/cards';
import { THIRTY_YEARS_WAR } from './rules/thirty-years-war/war';
import type { Power } from './rules/war';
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

/** A shipped war, with these tables in place of its own. */
export function materialOf(
  { war = THIRTY_YEARS_WAR, tables = {} }: { war?: string; tables?: Partial<Tables> },
  faults = new Faults(),
): Material {
  const own = Object.entries(tables).filter(([, csv]) => csv !== undefined);
  if (own.length === 0) return warMaterial(war);
  return readWar(war, { ...warTables(war), ...Object.fromEntries(own) }, faults);
}

/** The usual war, with the territories of this table. */
export function materialFrom(territories: string): Material {
  return materialOf({ tables: { territories } }, new Faults('houseRules'));
}

export const TERRITORIES_CSV = warTables(THIRTY_YEARS_WAR).territories;

export const PRINTED_CARDS = warMaterial(THIRTY_YEARS_WAR);
