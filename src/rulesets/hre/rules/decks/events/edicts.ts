import { detail, party } from '../../../../../engine/entry-kind';
import { texts } from '../../../../../engine/shapes';
import { listOf } from '../../../../../engine/words';
import { callDiet } from '../../assemblies/calling';
import { warHas } from '../../cards';
import { cardEntry } from '../../define';
import { mayHold } from '../../hands';
import type { HreGame } from '../../state';
import { campOf, labelOf, powerNames, withArticle } from '../../war';
import { defineEvent, figuresOf } from '../card-rules';
import { generate, territoriesInPile } from '../pile';

const logDrawingOrder = cardEntry(
  'drawing-order',
  detail('politics', 'After an Edict, the dice order the draws from a short pile.', {
    seats: party(texts()).optional(),
  }),
);

/** Rules 6 and 7.6: each player of the card's camp generates a territory, in the dice's order if they run short. */
function enact(game: HreGame, edict: string, scope: string): void {
  const { camp } = figuresOf(game, edict);
  let seats = game.state.players.map((player) => player.seat).filter((seat) => campOf(game, seat) === camp);
  const left = territoriesInPile(game).filter((territory) =>
    seats.every((seat) => mayHold(game, seat, territory)),
  ).length;
  if (left > 0 && left < seats.length) {
    seats = game.dice(scope).sample(seats, 'order of drawing');
    logDrawingOrder(
      game,
      {},
      `Territories run short. The dice order the draws: ${listOf(powerNames(game, seats))}.`,
      { seats },
    );
  }
  for (const seat of seats) generate(game, { seat, scope, cause: edict });
}

export default defineEvent({
  id: 'edict',
  text: ({ camp }, { words }) =>
    `If ${withArticle(words.assembly)} passes it, each ${labelOf(camp!)} power gains a territory from the pile.`,
  takesCamp: true,
  needs: (material) => warHas({ material }).electors,
  apply(game, { event }) {
    callDiet(game, event);
  },
  entries: [logDrawingOrder],
  motion: {
    resolve(game, motion, passed, scope) {
      if (passed) enact(game, motion, scope);
    },
  },
});
