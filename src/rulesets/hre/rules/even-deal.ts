import { hasRoomFor, isReserve, type Territory } from './cards';
import { generate, territoriesInPile } from './decks/pile';
import { mayHold, territoriesOf } from './hands';
import { seasonFor, type SeasonSize } from './season-size';
import type { HreGame, HrePosition, SeatContext } from './state';
import type { Power } from './war';

type Size = Pick<SeasonSize, 'cards' | 'worth'>;

/** Whether cards from the pile can bring this hand to exactly this size. */
function canComplete(hand: Territory[], pile: Territory[], size: Size): boolean {
  const missing = hand.reduce((left, each) => left - each.victoryPoints, size.worth);
  if (hand.length === size.cards || missing < 0) return missing === 0;
  return oneOfEachWorth(pile).some((next) => canAdd(hand, next, pile, size));
}

function canAdd(hand: Territory[], next: Territory, pile: Territory[], size: Size): boolean {
  const rest = pile.filter((each) => each !== next);
  return hasRoomFor(hand, next) && canComplete([...hand, next], rest, size);
}

/** Territories of equal VP complete a hand equally well, so only one of them need be tried. */
function oneOfEachWorth(pile: Territory[]): Territory[] {
  return [...new Map(pile.map((each) => [each.victoryPoints, each])).values()];
}

function sizeFor(position: HrePosition, seat: Power): Size {
  const { cards, worth, worthBesideReserve } = seasonFor(position.state.playersAtStart);
  return { cards, worth: territoriesOf(position, seat).some(isReserve) ? worthBesideReserve : worth };
}

function pileFor(position: HrePosition, seat: Power, size: Size): Territory[] {
  return territoriesInPile(position).filter(
    (each) => mayHold(position, seat, each) && each.victoryPoints <= size.worth,
  );
}

/** Whether an even hand can still be dealt to a power that takes this territory from the pile. */
export function leavesEvenHand(position: HrePosition, seat: Power, territory: Territory): boolean {
  const size = sizeFor(position, seat);
  return canAdd(territoriesOf(position, seat), territory, pileFor(position, seat, size), size);
}

/**
 * Rule 13.1: each card is drawn among those that leave an even hand possible. If the pile holds no such hand,
 * as under some house rules, any card will do but a second rich one.
 */
export function dealEvenly(game: HreGame, context: SeatContext): void {
  const { seat } = context;
  const size = sizeFor(game, seat);
  for (let held = territoriesOf(game, seat).length; held < size.cards; held++) {
    const hand = territoriesOf(game, seat);
    const pile = pileFor(game, seat, size);
    const fitting = oneOfEachWorth(pile)
      .filter((next) => canAdd(hand, next, pile, size))
      .map((each) => each.victoryPoints);
    const allowed = (each: Territory): boolean =>
      fitting.length > 0 ? fitting.includes(each.victoryPoints) : hasRoomFor(hand, each);
    if (!generate(game, context, allowed)) return;
  }
}
