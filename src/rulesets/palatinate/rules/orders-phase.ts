import { defineCommand } from '../../../engine/command';
import { applyDefault, openWaits } from '../../../engine/waits';
import { dateOf } from './calendar';
import { requireOrdersPhase } from './lookups';
import { carryOutOrders } from './marches';
import type { PalatinateGame } from './state';
import { step } from './steps';

/** Rule 3.2: the phase closes when every seat is ready. A saved order counts either way. */
export const awaitOrders = step('await-orders', {
  sealed: true,
  ask: ({ state, snapshot }) =>
    snapshot.seats.map(({ id }) => ({
      seat: id,
      kind: 'ready',
      prompt: `Give your orders for ${dateOf(state.turn)}, then say that you are ready.`,
      note: 'A leader with no order stays. You can change your orders until every seat is ready.',
      options: [{ id: 'ready', label: 'Ready' }],
      min: 1,
      max: 1,
      default: ['ready'],
      forced: false,
    })),
  run(game) {
    const { state } = game;
    state.phase = 'marches';
    game.log('orders-closed', `The orders of ${dateOf(state.turn)} are opened.`, {
      data: { turn: state.turn },
    });
    carryOutOrders(game);
  },
});

/** Rule 3.2: on the organizer's word, with the orders as they stand. */
export const closeOrders = defineCommand('close-orders', (game: PalatinateGame, input: { turn?: number }) => {
  requireOrdersPhase(game, input.turn, '3.2');
  for (const { id, kind } of openWaits(game)) if (kind === 'ready') applyDefault({ wait: id }).run(game);
});
