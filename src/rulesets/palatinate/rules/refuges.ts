import { areBarred, standingIn } from './forces';
import { byId, enemyOf } from './material';
import type { Force, PalatinatePosition, Retreat } from './state';

export function wouldClash(
  position: PalatinatePosition,
  force: Force,
  others: string[],
  area: string,
): boolean {
  return force.leaders.some((one) => others.some((other) => areBarred(position, one, other, area)));
}

/**
 * Rule 4.5: the adjacent friendly areas where no enemy leader remains, and 3.6 is kept.
 * Leaders who are themselves retreating block nobody, until they have won an area to go to.
 */
export function refugesOf(
  position: PalatinatePosition,
  force: Force,
  retreats: Retreat[] = position.state.retreats,
): string[] {
  const { state, material } = position;
  const remaining = state.leaders.map((leader) => {
    const retreat = retreats.find(({ leaders }) => leaders.includes(leader.id));
    return retreat ? { ...leader, area: retreat.settled ? retreat.to : null } : leader;
  });
  return byId(material.areas, force.area).neighbours.filter((area) => {
    if (state.control[area] !== force.side) return false;
    if (standingIn(remaining, area, enemyOf(force.side)).length > 0) return false;
    const friends = standingIn(remaining, area, force.side).map((leader) => leader.id);
    return !wouldClash(position, force, friends, area);
  });
}

export function retreatOf(force: Force, battle?: string): Retreat {
  return { ...force, battle, to: null, settled: false };
}
