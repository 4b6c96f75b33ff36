import type { DeclaredEntry } from './entry-types';
import { defineCommand, type Game } from './game';
import { setSteward } from './steward';

export const start = defineCommand('start', (game: Game, _input: void) => {
  for (const seat of game.snapshot.seats) setSteward(game, seat, seat.steward);
  game.ruleset.start(game);
});

export const endCampaign = defineCommand('end-campaign', (game: Game, _input: void) =>
  game.ruleset.end(game),
);

/** Puts in the public log something that was done around the game, such as an export. */
export const addEntry = defineCommand(
  // The name under which stored campaigns and exports have this command.
  'notice',
  (game: Game, input: DeclaredEntry) => game.logUnchecked(input.type, input.text, { data: input.data }),
  { afterEnd: true },
);

/** Deletes a seat's sealed answers, standing orders and other secret choices, before someone else takes the seat. */
export function clearSealed(game: Game, seat: string): void {
  for (const { asking } of game.snapshot.agendas) delete asking?.answers[seat];
  delete game.snapshot.standingOrders?.[seat];
  game.ruleset.clearSecrets?.(game, seat);
}
