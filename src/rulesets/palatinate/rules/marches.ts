import type { Dice } from '../../../dice/dice';
import { areBarred, isSpanish, moveForce, onMap, seniorOf, standingIn } from './forces';
import { byId, type Camp, compareIds, enemyOf } from './material';
import { areaName, leaderName, unitNames } from './names';
import { whyLapsed } from './orders';
import { seatOf } from './seats';
import { type March, type PalatinateGame, type PalatinatePosition, turnDice } from './state';

/** Rule 3.5: each party rolls a d6 plus its best command rating, again on a tie. Gives the losing party. */
export function contest<T extends { leaders: string[] }>(
  game: PalatinateGame,
  dice: Dice,
  [first, second]: [T[], T[]],
  matter: string,
): T[] {
  const throwFor = (party: T[]): { name: string; total: number; text: string } => {
    const leaders = party.flatMap((each) => each.leaders);
    const { name, rating } = byId(game.material.leaders, seniorOf(game, leaders)!);
    const roll = dice.roll(6, `${name}, for ${matter}`);
    return { name, total: roll + rating, text: `${name} ${roll} + ${rating}` };
  };
  const rounds: string[] = [];
  for (;;) {
    const [one, other] = [throwFor(first), throwFor(second)];
    rounds.push(`${one.text} against ${other.text}`);
    if (one.total === other.total) continue;
    const firstWins = one.total > other.total;
    const winner = firstWins ? one.name : other.name;
    game.log('contest', `A contest for ${matter}: ${rounds.join('; then ')}. ${winner} prevails.`);
    return firstWins ? second : first;
  }
}

/** One leader's step, with the units that he would take on it. */
export interface MarchStep {
  leaders: [string];
  side: Camp;
  from: string;
  to: string;
  units: string[];
}

/** The moves of one step that are still going ahead. A halt is never undone. */
class PendingSteps {
  constructor(
    private readonly game: PalatinateGame,
    public moves: MarchStep[],
  ) {}

  /** Rule 3.5: enemies who would cross one border in opposite directions. */
  rollCrossings(): void {
    const { game } = this;
    for (const { from, to } of this.moves.filter((move) => move.side === 'catholic')) {
      const catholics = this.going('catholic', from, to);
      const protestants = this.going('protestant', to, from);
      if (catholics.length === 0 || protestants.length === 0) continue;
      const matter = `the road between ${areaName(game, from)} and ${areaName(game, to)}`;
      const losers = contest(game, turnDice(game, 'marches'), [catholics, protestants], matter);
      this.halt(losers, 'the enemy holds the road');
    }
  }

  /** Rule 3.6 (b): halts one move into an area where a barred leader is staying. Returns false if there is none. */
  haltOneBlocked(): boolean {
    const { game, moves } = this;
    const staying = onMap(game.state.leaders).filter(
      ({ id }) => !moves.some((move) => move.leaders[0] === id),
    );
    for (const move of moves) {
      const { to, leaders } = move;
      const blocker = staying.find(({ id, area }) => area === to && areBarred(game, id, leaders[0], to));
      if (!blocker) continue;
      this.halt([move], `he may not join ${leaderName(game, blocker.id)} at ${areaName(game, to)}`);
      return true;
    }
    return false;
  }

  /** Rule 3.6 (c): rolls for the first area that Spanish and Imperial leaders would both enter. Returns false if there is none. */
  settleOneRace(): boolean {
    const { game, moves } = this;
    const race = moves.find(({ to, leaders }) =>
      moves.some((other) => other.to === to && areBarred(game, leaders[0], other.leaders[0], to)),
    );
    if (!race) return false;
    const entering = moves.filter((move) => move.to === race.to && move.side === 'catholic');
    const spanish = entering.filter((move) => isSpanish(game, move.leaders[0]));
    const imperial = entering.filter((move) => !spanish.includes(move));
    const name = areaName(game, race.to);
    const losers = contest(game, turnDice(game, 'marches'), [spanish, imperial], `quarters at ${name}`);
    this.halt(losers, `his allies have won the quarters at ${name}`);
    return true;
  }

  private going(camp: Camp, from: string, to: string): MarchStep[] {
    return this.moves.filter((move) => move.side === camp && move.from === from && move.to === to);
  }

  private halt(halted: MarchStep[], cause: string): void {
    const { game } = this;
    this.moves = this.moves.filter((move) => !halted.includes(move));
    for (const { leaders, from } of halted) {
      const text = `${leaderName(game, leaders[0])} halts at ${areaName(game, from)}: ${cause}.`;
      game.log('halt', text, { data: { leader: leaders[0], area: from } });
    }
  }
}

/** Rule 3.6: the moves of one step that go ahead, judged all together and lowest area id first. */
function resolveHalts(game: PalatinateGame, moves: MarchStep[]): MarchStep[] {
  const byArea = moves.toSorted((a, b) => compareIds(a.to, b.to) || compareIds(a.from, b.from));
  const pending = new PendingSteps(game, byArea);
  pending.rollCrossings();
  while (pending.haltOneBlocked() || pending.settleOneRace());
  return pending.moves;
}

export function marcherName(position: PalatinatePosition, { leader, byMachine }: March): string {
  return leaderName(position, leader) + (byMachine ? ' (machine)' : '');
}

function revealOrders(game: PalatinateGame): March[] {
  const { state } = game;
  const orders = state.orders.splice(0);
  return orders.flatMap((order) => {
    const { leader } = order;
    const lapse = whyLapsed(game, order);
    const byMachine = byId(game.snapshot.seats, seatOf(game, leader)).steward === 'machine';
    if (!lapse)
      return { from: byId(state.leaders, leader).area!, taken: 0, ...order, ...(byMachine && { byMachine }) };
    game.log('halt', `${leaderName(game, leader)}'s order no longer holds. ${lapse}`, { data: { leader } });
    return [];
  });
}

function takeStep(game: PalatinateGame, marches: March[]): void {
  const { state } = game;
  const moves = marches.map(({ leader, steps, taken }): MarchStep => {
    const { side, area } = byId(state.leaders, leader);
    return { leaders: [leader], side, from: area!, ...steps[taken]! };
  });
  for (const move of resolveHalts(game, moves)) {
    const { leaders, from, to, units } = move;
    const [leader] = leaders;
    moveForce(state, move, to);
    for (const id of units) byId(state.units, id).leader = leader;
    const march = marches.find((each) => each.leader === leader)!;
    march.taken++;
    const company = units.length > 0 ? `with ${unitNames(game, units)}` : 'alone';
    const text = `${marcherName(game, march)} marches from ${areaName(game, from)} to ${areaName(game, to)} ${company}.`;
    game.log('march', text, { data: { leader, from, to, units } });
  }
}

/** Rule 3.4: he stops if he ends the first step in an area with an enemy leader. */
function goesOn(game: PalatinateGame, { leader, steps, taken }: March): boolean {
  if (taken === 0 || steps.length < 2) return false;
  const { leaders } = game.state;
  const area = steps[0]!.to;
  if (standingIn(leaders, area, enemyOf(byId(leaders, leader).side)).length === 0) return true;
  const text = `${leaderName(game, leader)} halts at ${areaName(game, area)}: the enemy is there.`;
  game.log('halt', text, { data: { leader, area } });
  return false;
}

/** Rule 3.4: all leaders take their first step together, then their second. */
export function carryOutOrders(game: PalatinateGame): void {
  const marches = revealOrders(game);
  game.state.marches = marches;
  if (marches.length === 0) game.log('no-marches', 'Every leader stays where he is.');
  takeStep(game, marches);
  const onward = marches.filter((march) => goesOn(game, march));
  takeStep(game, onward);
}
