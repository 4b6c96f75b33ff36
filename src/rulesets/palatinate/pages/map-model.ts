import { capitalized, listOf } from '../../../engine/words';
import { viewMap } from '../api/view-map';
import { drawMap, type Tap } from '../map/draw-map';
import { forceIn } from '../rules/forces';
import { marcherName } from '../rules/marches';
import { byId, CAMP_NAMES, CAMPS } from '../rules/material';
import { areaName, dateOf, LAST_TURN, leaderName, unitName } from '../rules/names';
import { ordersInForce } from '../rules/orders';
import type { BattleMark, Situation } from '../rules/situation';
import type { March, Order, PalatinatePosition } from '../rules/state';

const PHASE_NAMES: Record<Situation['phase'], string> = {
  orders: 'Orders',
  marches: 'Marches',
  battles: 'Battles',
  aftermath: 'Retreats and losses',
  over: 'As it ended',
};

function resultOf({ winner, margin }: BattleMark): string {
  if (!margin) return 'Not decided';
  return winner ? `${capitalized(margin)} victory for the ${CAMP_NAMES[winner]}` : 'A draw';
}

function marchText(position: PalatinatePosition, march: March): string {
  const { from, steps, taken } = march;
  const [made, missed] = [steps.slice(0, taken), steps.slice(taken)].map((part) =>
    part.map((step) => areaName(position, step.to)).join(' and '),
  );
  const deed = made
    ? `marched from ${areaName(position, from)} to ${made}`
    : `stayed at ${areaName(position, from)}`;
  return `${marcherName(position, march)} ${deed}${missed ? `, halted on his way to ${missed}` : ''}.`;
}

/** The context of the partial `palatinate/standings`. */
export function standingsModel(position: PalatinatePosition, situation: Situation): object {
  const { turn, gold } = situation;
  return {
    standings: viewMap(position, situation).standings.map((side) => ({ ...side, gold: gold[side.id] })),
    // These standings are the campaign's verdict.
    final: position.state.phase === 'over' && turn === position.state.turn,
  };
}

/** The drawn map with the turn's heading. `orders` are those that the viewer may see. */
export async function mapModel(
  position: PalatinatePosition,
  situation: Situation,
  orders: Order[],
  taps?: Tap[],
): Promise<object> {
  const { turn, phase, battles, marches } = situation;
  return {
    heading: { turn, lastTurn: LAST_TURN, date: dateOf(turn), phase: PHASE_NAMES[phase] },
    ...standingsModel(position, situation),
    drawing: await drawMap(position.material, situation, ordersInForce(position, orders), taps),
    battles: battles.map((mark) => ({
      id: mark.id,
      area: areaName(position, mark.area),
      result: resultOf(mark),
    })),
    marches: marches.map((march) => marchText(position, march)),
  };
}

/** The map's facts as tables. */
export function mapTablesModel(position: PalatinatePosition, situation: Situation): object {
  const { areas, leaders, eliminated } = viewMap(position, situation);
  const forcesIn = (area: string): object[] =>
    CAMPS.map((camp) => forceIn(situation, area, camp))
      .filter((force) => force.leaders.length + force.units.length > 0)
      .map((force) => ({
        side: force.side,
        leaders: listOf(force.leaders.map((id) => leaderName(position, id))),
        units: force.units.map((id) => unitName(position, byId(situation.units, id))).join(', '),
      }));
  return {
    areas: areas
      .map((area) => ({
        ...area,
        neighbours: area.neighbours.map((id) => areaName(position, id)).join(', '),
        forces: forcesIn(area.id),
        battle: situation.battles.find((battle) => battle.area === area.id),
      }))
      .sort((a, b) => a.name.localeCompare(b.name, 'en')),
    leaders: leaders.map((leader) => ({
      ...leader,
      area: leader.area && areaName(position, leader.area),
      arrives: dateOf(byId(position.material.leaders, leader.id).arrives.turn),
    })),
    eliminated,
  };
}
