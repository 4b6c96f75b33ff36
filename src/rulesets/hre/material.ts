import { readFileSync } from 'node:fs';
import { type Of, shape, text, texts } from '../../engine/shapes';
import { packagePath } from '../../platform/config/paths';
import { CARD_RULES } from './hre.ruleset';
import { readTerritories } from './read-territories';
import type { Material } from './rules/cards';
import { completeDecks, type ListedMaterial } from './rules/decks/card-rules';
import { RELEASED_WAR } from './rules/thirty-years-war/war';
import type { Power } from './rules/war';

export const Garrison = shape('HreGarrisonDto', {
  place: text('Prague'),
  leaders: texts(['Thurn']),
  units: texts(['1 elite infantry']),
});
export type Garrison = Of<typeof Garrison>;

const read = (file: string): string => readFileSync(packagePath('data', 'hre', file), 'utf8');

const otherDecks = JSON.parse(read('cards.json')) as Pick<
  ListedMaterial,
  'events' | 'intrigues' | 'mercenaries'
>;

export const TERRITORIES_CSV = read('territories.csv');

/** Rule 3.3: the board game's, shown for flavour alone. */
export const STARTING_ARMIES = JSON.parse(read('starting-armies.json')) as Record<Power, Garrison[]>;

/** All four decks, with the territories of this table. */
export function materialFrom(territoriesCsv: string): Material {
  const { events, intrigues, mercenaries } = otherDecks;
  const otherCards = [...events, ...intrigues, ...mercenaries];
  const territories = readTerritories(territoriesCsv, otherCards);
  return completeDecks({ ...RELEASED_WAR, territories, ...otherDecks }, CARD_RULES);
}

export const PRINTED_CARDS = materialFrom(TERRITORIES_CSV);
