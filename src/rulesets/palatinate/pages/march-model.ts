import { illegal } from '../../../engine/refusal';
import type { Stakes } from '../../../engine/standings';
import type { PageModel } from '../../../platform/http/responses';
import { drawMap, type Tap } from '../map/draw-map';
import { forceIn, idsOf, leaderOf, onMap, type Placed, standingIn, unitsOf } from '../rules/forces';
import { findLeader, requireOrdersPhase } from '../rules/lookups';
import { MOST_UNITS } from '../rules/losses';
import { byId, enemyOf } from '../rules/material';
import { areaName, leaderName, unitName } from '../rules/names';
import { claimantOf, legalRoutes, ordersInForce, whyCannotMove } from '../rules/orders';
import { seatOf } from '../rules/seats';
import { situationOf } from '../rules/situation';
import { stakesBetween } from '../rules/stakes';
import type { Leader, Order, OrderStep, PalatinatePosition, Unit } from '../rules/state';
import { claimNotes, type OrdersAccess, routeKey, routeName } from './orders-model';

/** The leaders whom these seats can order to march. */
function marchers(position: PalatinatePosition, seats: string[]): Placed<Leader>[] {
  return onMap(position.state.leaders).filter(
    (leader) => seats.includes(seatOf(position, leader.id)) && !whyCannotMove(position, leader),
  );
}

/** The areas of those leaders, for the orders page. */
export function leaderTaps(position: PalatinatePosition, seats: string[]): Tap[] {
  return marchers(position, seats).map(({ id, area }) => ({
    area,
    href: `orders/${id}`,
    label: `Order ${leaderName(position, id)}`,
  }));
}

/** Every area that he can reach, by its shortest route. */
export function routeTaps(position: PalatinatePosition, leader: Placed<Leader>): Tap[] {
  return legalRoutes(position, leader)
    .filter((route) => route.at(-1) !== leader.area)
    .sort((a, b) => a.length - b.length)
    .map((route) => ({
      area: route.at(-1)!,
      href: `?route=${routeKey(route)}`,
      label: `March to ${routeName(position, leader.side, route)}`,
    }));
}

/** The first half of an order given on the map: where he goes. */
export async function routeModel(
  position: PalatinatePosition,
  id: string,
  { seats, orders }: OrdersAccess,
): Promise<PageModel> {
  const leader = findLeader(position, id) as Placed<Leader>;
  requireOrdersPhase(position, undefined, '3.2');
  const held = whyCannotMove(position, leader);
  if (held) throw held;
  const { material, state } = position;
  return {
    view: 'palatinate/route',
    title: `Where does ${leaderName(position, id)} march?`,
    leader: { name: leaderName(position, id), area: areaName(position, leader.area) },

    // The viewer's other leaders in his area, which a tap on it cannot tell apart.
    companions: marchers(position, seats)
      .filter((other) => other.area === leader.area && other.id !== id)
      .map((other) => ({ id: other.id, name: leaderName(position, other.id) })),
    drawing: await drawMap(
      material,
      situationOf(state),
      ordersInForce(position, orders),
      routeTaps(position, leader),
    ),
  };
}

function chosenRoute(position: PalatinatePosition, leader: Placed<Leader>, key: string): string[] {
  const route = legalRoutes(position, leader).find((each) => routeKey(each) === key);
  if (route) return route;
  const text = `That route is not open to ${leaderName(position, leader.id)}. Choose one on the orders page.`;
  throw whyCannotMove(position, leader) ?? illegal('illegal-route', text, '3.1');
}

/** The battle that a march into enemy land would start, were nobody else to move. */
function stakesOfMarch(position: PalatinatePosition, { id, side }: Leader, { to, units }: OrderStep): Stakes {
  const there = forceIn(position.state, to, side);
  const own = {
    ...there,
    leaders: [...new Set([id, ...there.leaders])],
    units: [...new Set([...units, ...there.units])],
  };
  const stakes = stakesBetween(position, own, forceIn(position.state, to, enemyOf(side)));
  return { ...stakes, text: `${stakes.text} Other leaders may yet march in or out.` };
}

/** The second half of an order's form: the units that may march on each step of the chosen route. */
export async function marchModel(
  position: PalatinatePosition,
  id: string,
  key: string,
  orders: Order[],
): Promise<PageModel> {
  const { state, material } = position;
  const leader = findLeader(position, id) as Placed<Leader>;
  requireOrdersPhase(position, undefined, '3.2');
  const route = chosenRoute(position, leader, key);
  const others = ordersInForce(position, orders).filter((order) => order.leader !== id);
  const unclaimed = (area: string): Unit[] =>
    standingIn(state.units, area, leader.side).filter((unit) => !claimantOf(others, unit.id, id));
  const atStart = unclaimed(leader.area);
  const own = unitsOf(position, leader).filter((unit) => atStart.includes(unit));
  const detailOf = (unit: Unit): string | undefined => {
    if (own.includes(unit)) return undefined;
    const ally = leaderOf(position, unit);
    const place = areaName(position, unit.area!);
    return ally ? `With ${leaderName(position, ally)} at ${place}` : `Picked up at ${place}`;
  };
  const saved = orders.find((order) => order.leader === id)?.steps;
  const steps = route.map((to, index) => {
    const from = route[index - 1] ?? leader.area;
    const units = index === 0 ? atStart : [...atStart, ...unclaimed(from)];
    return {
      to,
      title: `${areaName(position, from)} to ${areaName(position, to)}`,
      claims: claimNotes(position, standingIn(state.units, from, leader.side), others, id),
      options: units.map((unit) => ({
        id: unit.id,
        label: unitName(position, unit),
        detail: detailOf(unit),
      })),

      // These start ticked.
      units: (saved?.[index] ?? saved?.at(-1))?.units ?? idsOf(own),
    };
  });
  const end = byId(material.areas, route.at(-1)!);
  return {
    view: 'palatinate/march',
    title: 'Choose the units',
    leader: { id, name: leaderName(position, id), seat: seatOf(position, id) },
    route: routeName(position, leader.side, route),
    detours: legalRoutes(position, leader)
      .filter((other) => other.at(-1) === end.id && routeKey(other) !== key)
      .map((other) => ({
        id: routeKey(other),
        name: other.length > 1 ? `by way of ${areaName(position, other[0]!)}` : 'directly',
      })),
    turn: state.turn,
    steps,

    // Rule 6.1: how many units the last area feeds, and has.
    supply: !end.baseOf && {
      name: end.name,
      most: MOST_UNITS,
      there: end.id === leader.area ? 0 : unclaimed(end.id).length,
    },
    stakes:
      state.control[end.id] === leader.side ? undefined : stakesOfMarch(position, leader, steps.at(-1)!),
    drawing: await drawMap(
      material,
      situationOf(state),
      [...others, { leader: id, steps }],
      routeTaps(position, leader),
    ),
  };
}
