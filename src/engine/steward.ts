import { Dice, type RollSource } from '../dice/dice';
import { answer, type Decision, isAnswered, openDecisions } from './decisions';
import type { Brief, Command, Game, Position, Temper } from './game';
import type { Actor, Seat, StewardRole } from './seats';
import { byOrders } from './standing-orders';

/** Leaves a seat to its steward, or with no role takes it back. The caller logs it. */
export function setSteward(game: Game, seat: Seat, role: StewardRole | undefined): void {
  delete seat.steward;
  delete seat.temper;
  if (role) seat.steward = role;
  const { tempers } = game.ruleset.steward;
  if (role !== 'machine' || tempers.length === 0) return;
  // Dealt round the table from one shuffle, so that the machine powers of a campaign differ.
  const dealt = game.quietDice('steward/tempers').sample(tempers, 'temper');
  const temper = dealt[game.snapshot.seats.indexOf(seat) % dealt.length]!;
  seat.temper = temper.id;
  seat.name = `${temper.name} machine`;
}

export function temperOf({ ruleset, snapshot }: Position, seat: string): Temper | undefined {
  const temper = snapshot.seats.find(({ id }) => id === seat)?.temper;
  return ruleset.steward.tempers.find(({ id }) => id === temper);
}

export interface StewardMove {
  actor: Actor;
  command: Command;
}

/** What stewards need from outside the snapshot. */
export interface StewardContext {
  /** The campaign's dice. A steward's rolls are not logged, since they would betray its sealed choices. */
  source: RollSource;
  /** The seats for whose next battle a stand-in is ready. */
  standIns?: readonly string[];
}

function unanswered(position: Position): Decision[] {
  return openDecisions(position).filter((decision) => !isAnswered(decision));
}

/** What this seat's steward does now, if it has one. It neither reports nor confirms a battle. */
export function stewardMove(
  position: Position,
  seat: Seat,
  { source, standIns = [] }: StewardContext,
  open = unanswered(position),
): StewardMove | undefined {
  if (!seat.steward || seat.retired || position.snapshot.status === 'finished') return undefined;
  const { steward } = position.ruleset;
  const decisions = open.filter(({ question }) => question.seat === seat.id);
  const view = steward.view(position, seat.id);
  const brief: Brief = {
    role: seat.steward,
    temper: seat.temper,
    questions: decisions.map(({ question }) => question),
    hasStandIn: standIns.includes(seat.id),
    dice: (topic) => new Dice(source, `steward/${seat.id}/${topic}`),
  };
  const actor: Actor = { by: 'steward', seat: seat.id };
  const command = steward.act(view, brief);
  if (command) return { actor, command };
  const [decision] = decisions;
  if (!decision) return undefined;
  const { id, question } = decision;
  const choices = steward.answer(view, question, brief);
  // Only a machine power may break its seat's word.
  if (question.promise && seat.steward === 'machine')
    return { actor, command: answer({ decision: id, choices, confirm: true }) };
  return { actor, command: answer({ decision: id, choices: byOrders(position, question, choices) }) };
}

/** The next move of any steward in this position. One that is being asked something goes first. */
export function nextStewardMove(position: Position, context: StewardContext): StewardMove | undefined {
  const seats = position.snapshot.seats.filter((seat) => seat.steward);
  const open = seats.length > 0 ? unanswered(position) : [];
  const asked = seats.filter(({ id }) => open.some(({ question }) => question.seat === id));
  for (const seat of [...asked, ...seats]) {
    const move = stewardMove(position, seat, context, open);
    if (move) return move;
  }
  return undefined;
}
