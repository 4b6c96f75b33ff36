import { z } from 'zod';
import { requireOneOf } from '../../../engine/refusal';
import { count, type Of, shape, text, whole } from '../../../engine/shapes';
import { foldedWords } from '../../../engine/words';
import { OneOf, Text } from '../../../platform/http/fields';
import { parseDto } from '../../../platform/http/parse-dto';
import { locatorPointOf } from '../map/base-map';
import {
  Captain,
  type Card,
  cardOf,
  cardsOf,
  copiesOf,
  DECKS,
  type Material,
  Named,
  Territory,
  territoryOf,
  troopsOf,
} from '../rules/cards';
import { TERMS } from '../rules/decks/mercenaries/hire';
import { type Leader, leaderOf } from '../rules/decks/mercenaries/leaders';
import { territoryText } from '../rules/decks/pile';
import { religionsOf, troopValueOf } from '../rules/hands';
import type { HrePosition } from '../rules/state';
import { type AtWar, leaningName, Power, Religion } from '../rules/war';

/** A card of any deck, as the API gives it and the partial `hre/card` draws it. */
export const CardView = shape('HreCardDto', {
  ...Territory.partial().shape,
  ...Named.shape,
  deck: z.enum(DECKS),
  copies: count(1),
  text: text().describe('Its rule, in words.'),
  religions: z.array(Religion).optional().describe('Of a territory or a mercenary.'),
  mapPoint: z
    .object({ x: whole(1010), y: whole(650) })
    .nullish()
    .describe(
      "Where a territory lies on the Empire's map, in the units of `map.svg`. Null on any other map.",
    ),
  points: count()
    .optional()
    .describe('The troop points of a mercenary, or of a reserve under `halfReserves`.'),
  replacement: Captain.nullish().describe('Who follows a mercenary on his death.'),
  fiefOf: text().optional().describe('In a hand: the leader whose fief it is.'),
  holder: Power.nullish().describe("In a campaign's library. Always null for an intrigue."),
});
export type CardView = Of<typeof CardView>;

export class HreCardFilterDto {
  @Text({
    optional: true,
    min: 0,
    max: 100,
    description: 'Words of a name in either spelling, a region or a city.',
  })
  q?: string;
  @OneOf(DECKS, { optional: true, description: 'Only cards of this deck.' }) deck?: string;
  @Text({ optional: true, description: 'Only cards of this faith, by its id in the war.', example: 'RC' })
  religion?: string;
  @Text({ optional: true, description: 'Only cards that give these troops.', example: 'mercenary' })
  troops?: string;
}

/** The filter in a query that may also hold paging, or a form's empty boxes. */
export function filterFrom(
  material: Material,
  { q, deck, religion, troops }: Record<string, unknown>,
): HreCardFilterDto {
  const given = Object.entries({ q, deck, religion, troops }).filter(([, value]) => value);
  const filter = parseDto(HreCardFilterDto, Object.fromEntries(given));
  if (filter.religion)
    requireOneOf(
      'religion',
      filter.religion,
      material.faiths.map(({ id }) => id),
    );
  if (filter.troops) requireOneOf('troops', filter.troops, troopsOf({ material }));
  return filter;
}

function viewLeader(
  at: AtWar,
  { id, name, sourceName, points, religion, leansTo, fief, replacement }: Leader,
): CardView {
  const leaning = leansTo ? ` Leans to ${leaningName(at, leansTo)}.` : '';
  return {
    id,
    name,
    sourceName: sourceName ?? null,
    deck: 'mercenary',
    copies: 1,
    text: TERMS[fief] + leaning,
    religions: [religion],
    points,
    replacement,
  };
}

function viewPrinted(at: { material: Material }, card: Card): CardView {
  if (card.deck === 'mercenary') return viewLeader(at, card);
  if (card.deck === 'territory')
    return {
      ...card,
      copies: copiesOf(card),
      text: territoryText(at, card),
      mapPoint: locatorPointOf(at.material.territories, card),
    };
  const { deck, id, name, copies, text } = card;
  return { deck, id, name, copies, text };
}

const printed = new WeakMap<Card, CardView>();

function asPrinted(at: { material: Material }, card: Card): CardView {
  if (!printed.has(card)) printed.set(card, viewPrinted(at, card));
  return printed.get(card)!;
}

/** Every card as it is printed, one entry for all its copies. */
export function printedCards(material: Material): CardView[] {
  return [...cardsOf(material).values()].map((card) => asPrinted({ material }, card));
}

/** Rules 2.4 and 13.7: a reserve shows what the campaign's settings make of it. */
export function withReserveRule(position: HrePosition, view: CardView): CardView {
  if (view.valueKind !== 'reserve') return view;
  const { equalTerms, halfReserves } = position.state.settings;
  if (equalTerms) return { ...view, text: 'A reserve, and so out of a game on equal terms.' };
  if (!halfReserves) return view;
  const points = troopValueOf(position, territoryOf(position, view.id));
  return { ...view, points, text: `${view.text} Half reserves: it gives ${points}, not ${view.value}.` };
}

/** A card as play has left it: converted, or turned to its replacement. */
export function viewCard(position: HrePosition, id: string): CardView {
  const card = cardOf(position, id);
  if (card.deck === 'mercenary') return viewLeader(position, leaderOf(position, id));
  if (card.deck !== 'territory') return asPrinted(position, card);
  const religions = religionsOf(position, card);
  const converted = { ...card, religions, votesAs: null };
  return withReserveRule(
    position,
    religions === card.religions ? asPrinted(position, card) : viewPrinted(position, converted),
  );
}

/** Rule 2.9: a search finds our spelling and the source's, with or without accents. */
export function searchCards(
  material: Material,
  cards: CardView[],
  { q, deck, religion, troops }: HreCardFilterDto,
): CardView[] {
  const words = foldedWords(q ?? '');
  if (q?.trim() && words.length === 0) return [];
  return cards.filter((card) => {
    const { id, name, sourceName, state, region, cities = [], replacement, elector } = card;
    const text = foldedWords(
      [
        id,
        name,
        sourceName,
        state,
        region,
        ...cities,
        replacement?.name,
        replacement?.sourceName,
        elector ? material.words.elector : '',
      ].join(' '),
    ).join(' ');
    return (
      words.every((word) => text.includes(word)) &&
      (!deck || card.deck === deck) &&
      (!troops || card.troops === troops) &&
      (!religion || (card.religions?.some((each) => each === religion) ?? false))
    );
  });
}
