import { troopPointsOf } from '../results';
import type { Force, MapPosition } from '../state';

/** One side's strength in one area. */
export interface Troops {
  points: number;
  leaders: number;
  units: number;
}

export const NOBODY: Troops = { points: 0, leaders: 0, units: 0 };

export function joined(troops: Troops, more: Troops, sign = 1): Troops {
  return {
    points: troops.points + sign * more.points,
    leaders: troops.leaders + sign * more.leaders,
    units: troops.units + sign * more.units,
  };
}

/** One number for a strength, to look it up by. No side has a hundred leaders or units. */
export function keyOf({ points, leaders, units }: Troops): number {
  return (points * 100 + leaders) * 100 + units;
}

export function troopsOf(position: MapPosition, force: Pick<Force, 'leaders' | 'units'>): Troops {
  return { points: troopPointsOf(position, force), leaders: force.leaders.length, units: force.units.length };
}
