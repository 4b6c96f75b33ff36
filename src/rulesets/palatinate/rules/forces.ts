import { type Area, byId, type Camp, compareIds, type Material } from './material';
import type { Force, Leader, MapPosition, PalatinateState, Unit } from './state';

export type Placed<T> = T & { area: string };

export function onMap<T extends Leader | Unit>(pieces: T[]): Placed<T>[] {
  return pieces.filter((piece): piece is Placed<T> => piece.area !== null);
}

export function idsOf(items: { id: string }[]): string[] {
  return items.map((item) => item.id);
}

export function standingIn<T extends Leader | Unit>(pieces: T[], area: string, camp: Camp): T[] {
  return pieces.filter((piece) => piece.area === area && piece.side === camp);
}

export function forceIn(state: Pick<PalatinateState, 'leaders' | 'units'>, area: string, camp: Camp): Force {
  return {
    side: camp,
    area,
    leaders: idsOf(standingIn(state.leaders, area, camp)),
    units: idsOf(standingIn(state.units, area, camp)),
  };
}

/** Moves its leaders and units to an area, or off the map if `to` is null. */
export function moveForce(
  state: PalatinateState,
  force: Pick<Force, 'leaders' | 'units'>,
  to: string | null,
): void {
  for (const id of force.leaders) byId(state.leaders, id).area = to;
  for (const id of force.units) byId(state.units, id).area = to;
}

/** Rule 1.1: the senior leader is the highest rated, with ties broken by id. */
export function seniorOf({ material }: MapPosition, leaders: string[]): string | undefined {
  const rating = (id: string): number => byId(material.leaders, id).rating;
  return leaders.toSorted((a, b) => rating(b) - rating(a) || compareIds(a, b))[0];
}

/** Rule 3.6: Spanish and other Catholic leaders never share an area, but for a base (1.3). */
export function areBarred({ material }: MapPosition, a: string, b: string, area: string): boolean {
  const [one, other] = [byId(material.leaders, a), byId(material.leaders, b)];
  return one.side === other.side && one.seat !== other.seat && !byId(material.areas, area).baseOf;
}

export function isSpanish({ material }: MapPosition, leader: string): boolean {
  return byId(material.leaders, leader).seat === 'spanish';
}

export const STARTS = ['invasion', 'even'] as const;
export type Start = (typeof STARTS)[number];

/** Rule 1.3: who controls each area on turn 1. A house map's own word comes before the start's. */
export function controlAtStart({ areas, leaders }: Material, start: Start): Record<string, Camp> {
  const isOccupied = (id: string): boolean => leaders.some(({ arrives }) => arrives.area === id);
  const byStart = ({ id, objective }: Area): Camp =>
    start === 'even' && !objective && !isOccupied(id) ? 'catholic' : 'protestant';
  return Object.fromEntries(areas.map((area) => [area.id, area.baseOf ?? area.controller ?? byStart(area)]));
}

export interface MusteredUnit extends Pick<Unit, 'id' | 'type' | 'side'> {
  /** The leader who brings it. */
  leader: string;
}

/** Rule 1.4: every special unit of the campaign. A side's units of one type are numbered as they arrive. */
export function musterOf({ leaders }: Material): MusteredUnit[] {
  const units: MusteredUnit[] = [];
  for (const { id, side, arrives } of leaders.toSorted((a, b) => a.arrives.turn - b.arrives.turn)) {
    for (const type of arrives.units) {
      const number = units.filter((unit) => unit.side === side && unit.type === type).length + 1;
      units.push({ id: `${side}-${type}-${number}`, type, side, leader: id });
    }
  }
  return units;
}

/**
 * The leader whom a unit counts as being with: the leader it came with if he is still there, or else the senior one present.
 * By rule 3.1 any friendly leader may take it, so this only decides what is suggested.
 */
export function leaderOf(position: MapPosition, unit: Unit): string | undefined {
  if (unit.area === null) return undefined;
  const present = idsOf(standingIn(position.state.leaders, unit.area, unit.side));
  const last = unit.leader ?? musterOf(position.material).find(({ id }) => id === unit.id)?.leader;
  return present.find((id) => id === last) ?? seniorOf(position, present);
}

export function unitsOf(position: MapPosition, leader: Leader): Unit[] {
  return position.state.units.filter(
    (unit) => unit.area === leader.area && leaderOf(position, unit) === leader.id,
  );
}
