import { hasRoomFor, type Territory } from './cards';
import { generate, territoriesInPile } from './decks/pile';
import { mayHold, territoriesOf } from './hands';
import { seasonFor, type SeasonSize } from './season-size';
import type { HreGame, SeatContext } from './state';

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

/**
 * Rule 13.1: each card is drawn among those that leave an even hand possible. If the pile holds no such hand,
 * as under some house rules, any card will do but a second rich one.
 */
export function dealEvenly(game: HreGame, context: SeatContext): void {
  const { seat } = context;
  const reserves = territoriesOf(game, seat).length;
  const { cards, worth, worthBesideReserve } = seasonFor(game.state.playersAtStart);
  const size = { cards, worth: reserves > 0 ? worthBesideReserve : worth };
  for (let held = reserves; held < cards; held++) {
    const hand = territoriesOf(game, seat);
    const pile = territoriesInPile(game).filter(
      (each) => mayHold(game, seat, each) && each.victoryPoints <= size.worth,
    );
    const fitting = oneOfEachWorth(pile)
      .filter((next) => canAdd(hand, next, pile, size))
      .map((each) => each.victoryPoints);
    const allowed = (each: Territory): boolean =>
      fitting.length > 0 ? fitting.includes(each.victoryPoints) : hasRoomFor(hand, each);
    if (!generate(game, context, allowed)) return;
  }
}
