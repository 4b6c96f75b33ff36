import type { RollSource } from '../dice/dice';
import { runAgendas } from './agenda';
import type { DeclaredEntry } from './entry-types';
import { currentFormat } from './formats';
import { type Command, Game, type Position, type Ruleset, seatTitle } from './game';
import { conflict, illegal } from './refusal';
import type { Actor, Seat } from './seats';
import type { Snapshot } from './snapshot';

/** The snapshot on which `start` is played. */
export function blankSnapshot<S, M>(
  ruleset: Ruleset<S, M>,
  seats: Seat[],
  settings: object,
  material: M,
): Snapshot<S> {
  const twice = seats.find((seat, index) => seats.findIndex((other) => other.id === seat.id) < index);
  if (twice) throw illegal('repeated-seat', `The seat "${twice.id}" is given twice.`, undefined, 'seats');
  return {
    format: currentFormat(ruleset),
    status: 'running',
    seats: seats.map(({ id, name, steward }) => ({ id, name, ...(steward && { steward }) })),
    state: ruleset.setUp(seats, settings, material),
    agendas: [],
    asked: 0,
    streams: {},
    rolled: 0,
    aids: {},
  };
}

/** Plays one command on `position`, changing it in place. After a refusal it must be thrown away. */
export function play<R, S, M>(
  position: Omit<Position<S, M>, 'state'>,
  actor: Actor,
  command: Command<R, S, M>,
  source: RollSource,
): { game: Game<S, M>; result: R } {
  const game = new Game(position, actor, source);
  const { ruleset, snapshot } = game;
  if (snapshot.status === 'finished' && !command.afterEnd)
    throw conflict('campaign-over', 'The campaign is over.');
  if (actor.seat !== null) requirePlaying(game, actor.seat);
  const result = command.run(game);
  runAgendas(game);
  if (ruleset.afterCommand && snapshot.status === 'running') {
    ruleset.afterCommand(game);
    runAgendas(game);
  }
  game.logLooseRolls();
  if (actor.seat !== null && actor.by === 'organizer') logActedFor(game, actor.seat, command.name);
  const by = actor.by === 'steward' ? 'the steward' : actor.member;
  if (by && game.entries[0]) game.entries[0].by = by;
  return { game, result };
}

function requirePlaying(game: Game, id: string): void {
  const seat = game.snapshot.seats.find((each) => each.id === id);
  if (!seat) throw conflict('seat-not-playing', `Nobody plays "${id}" in this campaign.`);
  if (seat.retired)
    throw conflict('seat-not-playing', `${seatTitle(game, id)} has retired from this campaign.`);
}

/** Goes before the command's own entries, which tell what was done. A secret act has none. */
function logActedFor(game: Game, seat: string, command: string): void {
  const { entries } = game;
  const text = `The organizer ${entries.length > 0 ? 'acts' : 'enters a choice'} for ${seatTitle(game, seat)}.`;
  entries.unshift({ type: 'acted-for', text, data: { seat, command } } satisfies DeclaredEntry);
}
