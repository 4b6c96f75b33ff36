import { z } from 'zod';
import { between, decimal, flag, idIn, type Of, shape, slug, text, texts } from '../../../engine/shapes';
import { BONUS_TAGS, hasHistory, isThirtyYearsWar } from './thirty-years-war/war';
import { type AtWar, campsOf, perMaterial, Power, Religion, War } from './war';

export const DECKS = ['territory', 'event', 'intrigue', 'mercenary'] as const;
export type Deck = (typeof DECKS)[number];

export const VALUE_KINDS = ['plain', 'home', 'defensive', 'reserve'] as const;
/** Rules 2.5 to 2.7 and 9.1. No power of a camp holds a territory that is tagged `never-` and that camp. */
export function tagsOf(at: AtWar): string[] {
  const barred = campsOf(at).map((camp) => `never-${camp}`);
  const own = isThirtyYearsWar(at) ? BONUS_TAGS : [];
  return ['elite-infantry', 'light-cavalry', 'sanctuary', 'untargetable', ...barred, ...own].sort();
}

export const ELECTORS = 7;

const Coordinates = z.strictObject({
  latitude: decimal(50.09).min(-90).max(90),
  longitude: decimal(14.42).min(-180).max(180),
});

export const Territory = z.strictObject({
  id: slug('upper-bohemia'),
  name: text('Upper Bohemia'),
  sourceName: text().nullable().describe("The source's spelling, where ours differs."),
  state: text('Bohemia').nullable().describe('The larger state that it is part of.'),
  region: text('Bohemian Crown'),
  location: text('19-42').nullable().describe("On the board game's map."),
  /** Without one, a standard territory is found on our map by its id. */
  position: Coordinates.optional().describe('Given by house rules.'),
  religions: z.array(Religion).min(1),
  value: between(0, 99, 5).describe("A territory's troop value."),
  valueKind: z.enum(VALUE_KINDS),
  victoryPoints: between(0, 99, 5),
  troops: slug('mercenary'),
  elector: flag(),
  /** Rule 7.4. */
  votesAs: Religion.nullable().optional().describe("An elector's religion when it votes, if not the card's."),
  originalOwner: Power.nullable(),
  historicalHolder: Power.nullable(),
  historicalInfluence: Power.nullable(),
  pro: texts(),
  anti: texts(),
  cities: texts(['Prague']),
  tags: texts(),
});
export type Territory = Of<typeof Territory>;

/** An event or an intrigue. Its `effect` is a rule in decks/events/ or decks/intrigues/, which says what figures it takes. */
export const EffectCard = z.strictObject({
  id: slug(),
  name: text(),
  copies: between(1, 99),
  text: text(),
  effect: slug(),
  amount: between(1, 9).optional(),
  camp: slug().optional(),
});
export type EffectCard = Of<typeof EffectCard>;

export const Captain = z.strictObject({
  name: text('Götz'),
  sourceName: text('Goetz').optional(),
  points: between(0, 99, 3),
  religion: Religion,
});
export type Captain = Of<typeof Captain>;

export const Mercenary = Captain.extend({
  id: slug(),
  leansTo: text().nullable(),
  fief: z.enum(['none', 'one', 'each-battle']),
  replacement: Captain,
});
export type Mercenary = Of<typeof Mercenary>;

/** A campaign's own copy of its war and the four decks. */
export const Material = War.extend({
  territories: z.array(Territory),
  events: z.array(EffectCard),
  intrigues: z.array(EffectCard),
  mercenaries: z.array(Mercenary),
});
export type Material = Of<typeof Material>;

/** What a war has. A rule that needs something that it lacks is absent from it. */
export interface WarFeatures {
  /** And so a crown, elections, assemblies, their calendar and crown points. */
  electors: boolean;
  reserves: boolean;
  alliances: boolean;
  leaders: boolean;
  /** Without one there is no siege. */
  cities: boolean;
  /** The historical start, its handicap, and dynastic bonuses. */
  history: boolean;
}

export function warHas({ material }: { material: Material }): WarFeatures {
  const { territories, words, mercenaries } = material;
  return {
    electors: territories.some(({ elector }) => elector),
    reserves: territories.some(isReserve),
    alliances: words.alliances.length > 0,
    leaders: mercenaries.length > 0,
    cities: territories.some(({ cities }) => cities.length > 0),
    history: hasHistory({ material }),
  };
}

/** The decks of which it has any card. */
export function decksOf({ material }: { material: Material }): Deck[] {
  const cards = [...cardsOf(material).values()];
  return DECKS.filter((deck) => cards.some((card) => card.deck === deck));
}

/** The hired troops, and then the others that its territories give. */
export function troopsOf({ material }: { material: Material }): string[] {
  return [
    ...new Set([material.words.hiredTroops, ...material.territories.map(({ troops }) => troops).sort()]),
  ];
}

/** Rule 2.7: the camps whose powers never hold it. */
export function campsBarredFrom(at: AtWar, { tags }: Territory): string[] {
  return campsOf(at).filter((camp) => tags.includes(`never-${camp}`));
}

export const CardId = idIn('card', (material: Material) => [...cardsOf(material).values()], 'upper-bohemia');
export const TerritoryId = idIn('territory', ({ territories }: Material) => territories, 'upper-bohemia');
export const EventId = idIn('event', ({ events }: Material) => events);
export const IntrigueId = idIn('intrigue', ({ intrigues }: Material) => intrigues);
export const LeaderId = idIn('mercenary', ({ mercenaries }: Material) => mercenaries);

/** A card as a view names it. */
export const Named = shape('HreNamedDto', { id: CardId, name: text('Upper Bohemia') });
export type Named = Of<typeof Named>;

export type Card =
  | ({ deck: 'territory' } & Territory)
  | ({ deck: 'event' | 'intrigue' } & EffectCard)
  | ({ deck: 'mercenary' } & Mercenary);

/** Every card by its id, deck after deck. */
export const cardsOf = perMaterial((material: Material): ReadonlyMap<string, Card> => {
  const cards: Card[] = [
    ...material.territories.map((card) => ({ deck: 'territory' as const, ...card })),
    ...material.events.map((card) => ({ deck: 'event' as const, ...card })),
    ...material.intrigues.map((card) => ({ deck: 'intrigue' as const, ...card })),
    ...material.mercenaries.map((card) => ({ deck: 'mercenary' as const, ...card })),
  ];
  return new Map(cards.map((card) => [card.id, card]));
});

/** For ids that come from the state, and so are known to exist. */
export function cardOf({ material }: { material: Material }, id: string): Card {
  const card = cardsOf(material).get(id);
  if (!card) throw new Error(`The campaign has no card "${id}".`);
  return card;
}

export function territoryOf(position: { material: Material }, id: string): Territory {
  return cardOf(position, id) as Territory;
}

export function nameCard(position: { material: Material }, id: string): Named {
  return { id, name: cardOf(position, id).name };
}

export function copiesOf(card: Card): number {
  return 'copies' in card ? card.copies : 1;
}

/** Rule 3.1. */
export function isRich(territory: Territory): boolean {
  return territory.victoryPoints >= 4;
}

/** Rule 3.1: a dealt hand has at most one rich territory. */
export function hasRoomFor(hand: Territory[], territory: Territory): boolean {
  return !isRich(territory) || !hand.some(isRich);
}

export function isReserve(territory: Territory): boolean {
  return territory.valueKind === 'reserve';
}
