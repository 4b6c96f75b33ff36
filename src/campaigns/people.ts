import type { BattleView } from '../engine/battles';
import type { Position } from '../engine/game';
import type { Side } from '../engine/outcome';
import { areOnOneSide, seatsOf, type TitledSeat } from './campaign';
import type { Commanders, People } from './campaign.entity';

export type PeopledPosition = Position & { people: People };

/** A seat that has yet to join has none. */
export function membersOf({ seats }: People, ids: string[]): string[] {
  return [...new Set(ids.flatMap((id) => (Object.hasOwn(seats, id) ? seats[id]! : [])))];
}

export function seatsOfMember({ seats }: People, member: string): string[] {
  return Object.keys(seats).filter((seat) => seats[seat]!.includes(member));
}

/** Everyone whom the campaign names, past commanders included. */
export function everyoneIn({ seats, organizers, commanders }: People): string[] {
  const lists = [...Object.values(seats), organizers, ...commanders.map(({ members }) => members)];
  return [...new Set(lists.flat())];
}

export function withMembersMapped(people: People, map: (members: string[]) => string[]): People {
  const bySeat = (lists: People['seats']): People['seats'] =>
    Object.fromEntries(Object.entries(lists).map(([seat, members]) => [seat, map(members)]));
  return {
    seats: bySeat(people.seats),
    ...(people.standIns && { standIns: bySeat(people.standIns) }),
    organizers: map(people.organizers),
    commanders: people.commanders
      .map((each) => ({ ...each, members: map(each.members) }))
      .filter(({ members, past }) => past || members.length > 0),
  };
}

/** Takes members off those sides for which `applies` holds. */
export function withoutCommanders(
  commanders: Commanders[],
  leaving: string[],
  applies: (side: Commanders) => boolean,
): Commanders[] {
  return commanders
    .map((each) =>
      applies(each) ? { ...each, members: each.members.filter((id) => !leaving.includes(id)) } : each,
    )
    .filter(({ members, past }) => past || members.length > 0);
}

/** The campaign's organizers and stand-ins, unless they have a seat too. */
export function seatlessIn(people: People): string[] {
  const named = people.commanders.flatMap(({ members, past }) => (past ? [] : members));
  return [...new Set([...people.organizers, ...named])].filter(
    (id) => seatsOfMember(people, id).length === 0,
  );
}

/** A side may have two entries. The record of who fought then comes first, and the stand-ins' rights behind it. */
export function namedFor({ commanders }: People, battle: string, side: Side): Commanders | undefined {
  return commanders.find((each) => each.battle === battle && each.side === side);
}

/** Those who are named for the side, or else the members of the seats that fight on it. */
export function commandersOf(campaign: PeopledPosition, battle: BattleView, side: Side): string[] {
  const { people, ruleset } = campaign;
  const named = namedFor(people, battle.id, side);
  return (
    named?.members ??
    membersOf(people, ruleset.battles.fighters?.(campaign, battle, side) ?? battle.seats[side])
  );
}

/** Whether the armies have still to fight, or their result to be settled. */
export function isUnfought({ phase }: BattleView): boolean {
  return phase === 'pre-battle' || phase === 'battle';
}

/** The member's seats if some of them are rivals, and otherwise none. */
export function rivalSeatsOf(campaign: PeopledPosition, member: string): TitledSeat[] {
  const held = seatsOfMember(campaign.people, member);
  if (held.length < 2) return [];
  const seats = seatsOf(campaign).filter(({ id, retired }) => held.includes(id) && !retired);
  return seats.slice(1).every(({ id }) => areOnOneSide(campaign, seats[0]!.id, id)) ? [] : seats;
}
