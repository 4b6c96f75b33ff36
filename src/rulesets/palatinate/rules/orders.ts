import { defineCommand } from '../../../engine/game';
import { forbidden, illegal, Refusal } from '../../../engine/refusal';
import type { Placed } from './forces';
import { findArea, findLeader, findUnit, requireOrdersPhase } from './lookups';
import { type Area, byId, type Camp, compareIds, enemyOf } from './material';
import { areaName, leaderName, unitName } from './names';
import { seatOf, seatTitle } from './seats';
import type { Hold, Leader, Order, OrderStep, PalatinateGame, MapPosition, PalatinateState } from './state';

const HELD: Record<Hold, { why: string; rule?: string }> = {
  wounds: { why: 'he is recovering from his wounds', rule: '5' },
  crisis: { why: 'a dynastic crisis holds him', rule: '2.1' },
  mutiny: { why: 'the Spanish troops are in mutiny', rule: '2.1' },
  organizer: { why: 'the organizer has ruled so' },
};

/** Why this leader can be given no order to march, if he cannot. */
export function whyCannotMove(position: MapPosition, leader: Leader): Refusal | undefined {
  const name = leaderName(position, leader.id);
  if (leader.area === null) return illegal('leader-lost', `${name} is out of the campaign.`, '5');
  if (leader.held?.turn !== position.state.turn) return undefined;
  const { why, rule } = HELD[leader.held.by];
  return illegal('leader-held', `${name} cannot move this turn: ${why}.`, rule);
}

/** Why he may not go on from the areas in `before` to `to`, as an error's code, text and rule. */
export function stepFault(
  position: MapPosition,
  leader: Placed<Leader>,
  before: string[],
  to: string,
): [code: string, text: string, rule: string] | undefined {
  const { control } = position.state;
  const from = byId(position.material.areas, before.at(-1) ?? leader.area);
  const target = byId(position.material.areas, to);
  const name = leaderName(position, leader.id);
  const enemy = enemyOf(leader.side);
  if (!from.neighbours.includes(to)) {
    return ['not-adjacent', `${target.name} does not border on ${from.name}.`, '3.1'];
  }
  if (target.baseOf === enemy) {
    return ['enemy-base', `${name} cannot enter ${target.name}, which is an enemy base.`, '1.3'];
  }
  if (control[from.id] !== enemy) return undefined;
  if (before.length > 0) {
    return ['must-stop', `${name} must stop at ${from.name}, which the enemy controls.`, '3.4'];
  }
  if (control[to] === enemy) {
    const text = `${name} is engaged at ${areaName(position, from.id)}: his first step must be to a friendly area.`;
    return ['must-disengage', text, '3.7'];
  }
  return undefined;
}

/** Every route of one or two areas that he may be ordered along, each one-step route followed by those that extend it. */
export function legalRoutes(position: MapPosition, leader: Placed<Leader>): string[][] {
  if (whyCannotMove(position, leader)) return [];
  const onward = (before: string[]): string[][] =>
    byId(position.material.areas, before.at(-1) ?? leader.area)
      .neighbours.filter((to) => !stepFault(position, leader, before, to))
      .map((to) => [...before, to]);
  return onward([]).flatMap((first) => [first, ...onward(first)]);
}

/** Steps from the nearest of `starts`, for a side that cannot pass through the enemy's bases. */
export function distancesFrom(areas: Area[], starts: string[], camp: Camp): Map<string, number> {
  const distances = new Map(starts.map((id) => [id, 0]));
  for (const [id, distance] of distances) {
    const { baseOf, neighbours } = byId(areas, id);
    if (baseOf === enemyOf(camp)) continue;
    for (const next of neighbours) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

const MOST_STEPS = 2;

/** Rule 3.1: a unit marches on from the last step, or is picked up where it stood before movement. */
function checkUnits(position: MapPosition, leader: Placed<Leader>, steps: OrderStep[], index: number): void {
  const field = `steps.${index}.units`;
  const { units } = steps[index]!;
  const last = steps[index - 1];
  const from = last?.to ?? leader.area;
  for (const [place, id] of units.entries()) {
    const unit = findUnit(position, id, field);
    const refuse = (code: string, cause: string): Refusal =>
      illegal(code, `${unitName(position, unit)} ${cause}.`, '3.1', field);
    if (unit.side !== leader.side) throw refuse('enemy-unit', 'belongs to the enemy');
    if (units.indexOf(id) < place) throw refuse('repeated-unit', 'is named twice in one step');
    if (unit.area !== from && !last?.units.includes(id)) {
      throw refuse('unit-not-there', `is not at ${areaName(position, from)} to march from there`);
    }
  }
}

/** Throws if the order is illegal in itself. It reads no other order, so its refusals reveal no secret. */
function checkOrder(position: MapPosition, { leader: id, steps }: Order): void {
  const leader = byId(position.state.leaders, id) as Placed<Leader>;
  const held = whyCannotMove(position, leader);
  if (held) throw held;
  if (steps.length > MOST_STEPS) {
    throw illegal('too-far', `A leader moves at most two areas, not ${steps.length}.`, '3.1', 'steps');
  }
  steps.forEach(({ to }, index) => {
    const field = `steps.${index}.to`;
    const before = steps.slice(0, index).map((step) => step.to);
    const fault = stepFault(position, leader, before, findArea(position, to, field).id);
    if (fault) throw illegal(...fault, field);
    checkUnits(position, leader, steps, index);
  });
}

/** Why a saved order can no longer be carried out: the organizer may have corrected the map since. */
export function whyLapsed(position: MapPosition, order: Order): string | undefined {
  try {
    checkOrder(position, order);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** The orders that can still be carried out. Only these hold their units against other orders. */
export function ordersInForce(position: MapPosition, orders: Order[]): Order[] {
  return orders.filter((order) => !whyLapsed(position, order));
}

export function takesUnit(order: Order, unit: string): boolean {
  return order.steps.some((step) => step.units.includes(unit));
}

/** Rule 1.5: a side's saved orders, which only that side may be shown. */
export function ordersOf(state: PalatinateState, camp: Camp): Order[] {
  return state.orders.filter((order) => byId(state.leaders, order.leader).side === camp);
}

/** The other leader whose order takes this unit. */
export function claimantOf(orders: Order[], unit: string, leader: string): string | undefined {
  return orders.find((order) => order.leader !== leader && takesUnit(order, unit))?.leader;
}

/**
 * Rule 3.3: no two orders claim one unit. To refuse the organizer would tell him of the side's other
 * orders, so his order is taken without that unit.
 */
function withoutClaimed(game: PalatinateGame, { leader, steps }: Order): OrderStep[] {
  const standing = ordersInForce(game, game.state.orders);
  return steps.map(({ to, units }, index) => ({
    to,
    units: units.filter((id) => {
      const claimant = claimantOf(standing, id, leader);
      if (!claimant || game.actor.by !== 'player') return !claimant;
      const text = `${unitName(game, byId(game.state.units, id))} already marches with ${leaderName(game, claimant)}.`;
      throw illegal('unit-claimed', text, '3.3', `steps.${index}.units`);
    }),
  }));
}

/** Rules 3.1 to 3.3. With no steps he stays. Nothing is logged: even the number of orders is secret. */
export const giveOrder = defineCommand(
  'give-order',
  (game: PalatinateGame, input: Order & { turn?: number }) => {
    const { state, material } = game;
    const { leader } = input;
    const owner = material.leaders.some(({ id }) => id === leader) ? seatOf(game, leader) : game.seat;
    if (owner !== game.seat) {
      const text = `${leaderName(game, leader)} takes his orders from ${seatTitle(owner)}.`;
      throw forbidden('not-your-leader', text, '1.1');
    }
    findLeader(game, leader);
    requireOrdersPhase(game, input.turn, '3.2');
    let orders = state.orders.filter((order) => order.leader !== leader);
    if (input.steps.length > 0) {
      checkOrder(game, input);
      const steps = withoutClaimed(game, input);
      const taken = steps.flatMap((step) => step.units);
      // A lapsed order that names one of these units goes, or a later correction could revive its claim.
      orders = orders.filter((order) => !taken.some((unit) => takesUnit(order, unit)));
      orders.push({ leader, steps });
    }
    state.orders = orders.sort((a, b) => compareIds(a.leader, b.leader));
  },
);

export function forgetOrders(game: PalatinateGame, seat: string): void {
  game.state.orders = game.state.orders.filter((order) => seatOf(game, order.leader) !== seat);
}
