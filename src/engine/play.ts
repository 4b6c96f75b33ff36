import type { RollSource } from '../dice/dice';
import { runAgendas } from './agenda';
import type { Move } from './command';
import { Game, type Position } from './game';
import { conflict, illegal } from './refusal';
import type { Ruleset } from './ruleset';
import type { Actor, Seat } from './seats';
import type { Snapshot } from './snapshot';

function currentFormat(ruleset: Ruleset): number {
  return ruleset.upgrades.length + 1;
}

export function upgrade(ruleset: Ruleset, snapshot: Snapshot): Snapshot {
  if (snapshot.format > currentFormat(ruleset)) {
    throw illegal('newer-format', 'This campaign was saved by a newer Kurfürst. Upgrade to open it.');
  }
  const steps = ruleset.upgrades.slice(snapshot.format - 1);
  return steps.reduce((old, step) => ({ ...step(old), format: old.format + 1 }), snapshot);
}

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
    seats: seats.map(({ id, name }) => ({ id, name })),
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
  move: Move<R, S, M>,
  source: RollSource,
): { game: Game<S, M>; result: R } {
  const game = new Game(position, actor, source);
  const { ruleset, snapshot } = game;
  if (snapshot.status === 'finished' && !move.afterEnd)
    throw conflict('campaign-over', 'The campaign is over.');
  if (actor.seat !== null) admit(game, actor.seat, move.name);
  const result = move.run(game);
  runAgendas(game);
  if (ruleset.afterCommand && snapshot.status === 'running') {
    ruleset.afterCommand(game);
    runAgendas(game);
  }
  game.logLooseRolls();
  return { game, result };
}

function admit(game: Game, seat: string, command: string): void {
  if (!game.snapshot.seats.some((each) => each.id === seat && !each.retired)) {
    throw conflict('seat-not-playing', `Nobody plays "${seat}" in this campaign.`);
  }
  if (game.actor.by === 'organizer') {
    const text = `The organizer acts for ${game.ruleset.seatTitle(seat)} (${command.replaceAll('-', ' ')}).`;
    game.log('acted-for', text, { data: { seat, command } });
  }
}
