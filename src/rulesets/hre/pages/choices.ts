import { decisionsOf } from '../../../campaigns/waiting';
import { viewCard } from '../public/cards';
import type { HreVisit } from '../visit';

const OF_CARDS = [
  'target',
  'field',
  'negate',
  'take-territory',
  'lose-territory',
  'convert',
  'lose-leader',
  'grant-fief',
  'swap-take',
  'swap-give',
];

/** By decision, the viewer's options that are cards, each with its face. */
export function choicesOf({ campaign, viewer }: HreVisit): object {
  return Object.fromEntries(
    decisionsOf(campaign, viewer.seat, viewer)
      .filter(({ kind }) => OF_CARDS.includes(kind))
      .map(({ id, options }) => [
        id,
        options.map((option) => ({ option, card: viewCard(campaign, option.id) })),
      ]),
  );
}
