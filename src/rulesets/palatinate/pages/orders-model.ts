import { countOf } from '../../../engine/words';
import { idsOf, onMap, type Placed, unitsOf } from '../rules/forces';
import { type Camp, CAMP_NAMES } from '../rules/material';
import { areaName, leaderName, unitName, unitNames } from '../rules/names';
import { claimantOf, legalRoutes, ordersInForce, whyCannotMove } from '../rules/orders';
import { canBuy, eliminatedUnits, REPLACEMENT_COST } from '../rules/orders-phase';
import { seatOf, treasurerOf } from '../rules/seats';
import type { Leader, Order, PalatinatePosition, Unit } from '../rules/state';

/** The seats that the viewer may give orders for, and the orders that he may see. The organizer has every seat, and no orders. */
export interface OrdersAccess {
  seats: string[];
  orders: Order[];
}

export function routeKey(route: string[]): string {
  return route.join(',');
}

export function routeName(position: PalatinatePosition, camp: Camp, route: string[]): string {
  const attack = position.state.control[route.at(-1)!] !== camp;
  return route.map((id) => areaName(position, id)).join(' → ') + (attack ? ' (attack)' : '');
}

/** Says which of these units other leaders' orders take, and so why `leader` cannot have them. */
export function claimNotes(
  position: PalatinatePosition,
  units: Unit[],
  orders: Order[],
  leader: string,
): string[] {
  return orders.flatMap((order) => {
    const taken = idsOf(units).filter((unit) => claimantOf([order], unit, leader));
    if (taken.length === 0) return [];
    return `${leaderName(position, order.leader)}'s order already takes ${unitNames(position, taken)}.`;
  });
}

function leaderModel(
  position: PalatinatePosition,
  leader: Placed<Leader>,
  { seats, orders }: OrdersAccess,
): object {
  const { id, area, side } = leader;
  const seat = seatOf(position, id);
  const steps = orders.find((order) => order.leader === id)?.steps ?? [];
  const own = unitsOf(position, leader);
  const routes = seats.includes(seat) ? legalRoutes(position, leader) : [];
  return {
    id,
    seat,
    name: leaderName(position, id),
    place: `${areaName(position, area)}, ${countOf(own.length, 'unit')}`,
    claims: claimNotes(position, own, ordersInForce(position, orders), id),
    engaged: position.state.control[area] !== side,
    held: whyCannotMove(position, leader)?.message,
    steps: steps.map(({ to, units }) => ({ to: areaName(position, to), units: unitNames(position, units) })),
    mayOrder: seats.includes(seat),
    routes: routes.map((route) => ({ id: routeKey(route), label: routeName(position, side, route) })),
    route: routeKey(steps.map((step) => step.to)),
  };
}

function treasuryModel(
  position: PalatinatePosition,
  camp: Camp,
  inField: Placed<Leader>[],
  { seats }: OrdersAccess,
): object {
  const { state } = position;
  const treasurer = treasurerOf(position, camp);
  const units = eliminatedUnits(state, camp).map((unit) => ({ id: unit.id, name: unitName(position, unit) }));
  const leaders = inField.map(({ id, area }) => ({
    id,
    name: `${leaderName(position, id)} at ${areaName(position, area)}`,
  }));
  const gold = state.gold[camp];
  const mayBuy = seats.includes(treasurer) && canBuy(state, camp);
  return { gold, cost: REPLACEMENT_COST, treasurer, units, leaders, mayBuy };
}

/** One side's leaders, those that the viewer commands first, and its treasury. */
export function sideModel(position: PalatinatePosition, camp: Camp, access: OrdersAccess): object {
  const commanded = ({ id }: Leader): number => Number(access.seats.includes(seatOf(position, id)));
  const leaders = onMap(position.state.leaders)
    .filter((leader) => leader.side === camp)
    .sort((a, b) => commanded(b) - commanded(a));
  return {
    name: CAMP_NAMES[camp],
    leaders: leaders.map((leader) => leaderModel(position, leader, access)),
    treasury: treasuryModel(position, camp, leaders, access),
  };
}
