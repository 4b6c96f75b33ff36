import type { BattleView } from '../engine/battles';
import type { Position, Wait } from '../engine/game';
import { otherSide, type Side, SIDES } from '../engine/outcome';
import { illegal } from '../engine/refusal';
import type { StewardRole } from '../engine/seats';
import { openWaits } from '../engine/waits';
import { deputiesOf } from './deputies';
import { namedFor, type PeopledPosition } from './people';

/** Who commands a side that has no members. */
export const THE_MACHINE = 'the machine';

export function namesOrMachine(names: string[]): string[] {
  return names.length > 0 ? names : [THE_MACHINE];
}

export function stewardOf({ snapshot }: Position, seat: string): StewardRole | undefined {
  return snapshot.seats.find(({ id }) => id === seat)?.steward;
}

export function hasStewards({ snapshot }: Position): boolean {
  return snapshot.seats.some(({ steward }) => steward);
}

/** Machine powers never play on by themselves. */
export function refuseMachinesAlone({ snapshot }: Position): void {
  const playing = snapshot.seats.filter(({ retired }) => !retired);
  if (playing.length === 0 || playing.some(({ steward }) => steward !== 'machine')) return;
  const message = 'That would leave only machine powers. A campaign needs at least one seat with a member.';
  throw illegal('no-member', message, undefined, 'seats');
}

/** The seats that have troops on this side. */
export function fightersOf(position: Position, battle: BattleView, side: Side): string[] {
  return position.ruleset.battles.fighters?.(position, battle, side) ?? battle.seats[side];
}

export function isMachineSide(position: Position, battle: BattleView, side: Side): boolean {
  return fightersOf(position, battle, side).every((seat) => stewardOf(position, seat) === 'machine');
}

/** Stewards have all the side's troops, and nobody stands in for them. */
export function isUncommanded(campaign: PeopledPosition, battle: BattleView, side: Side): boolean {
  return (
    !namedFor(campaign.people, battle.id, side) &&
    fightersOf(campaign, battle, side).every((seat) => stewardOf(campaign, seat))
  );
}

export function isBetweenMachines(campaign: PeopledPosition, battle: BattleView): boolean {
  return SIDES.every(
    (side) => isMachineSide(campaign, battle, side) && isUncommanded(campaign, battle, side),
  );
}

/** The machine's side, if one of these seats is on the other. */
export function machineSideAgainst(
  position: Position,
  battle: BattleView,
  seats: string[],
): Side | undefined {
  if (battle.phase !== 'battle' || !hasStewards(position)) return undefined;
  const isOn = (side: Side): boolean => battle.seats[side].some((seat) => seats.includes(seat));
  return SIDES.find((side) => isOn(otherSide(side)) && isMachineSide(position, battle, side));
}

/** The machine's seat that these seats may play too at the table, since nobody stands in for it. */
export function seatAcrossTable(
  campaign: PeopledPosition,
  battle: BattleView,
  seats: string[],
): string | undefined {
  const side = machineSideAgainst(campaign, battle, seats);
  return side && isUncommanded(campaign, battle, side) ? fightersOf(campaign, battle, side)[0] : undefined;
}

/** The open waits for which somebody is to be called. */
export function waitsForPeople(campaign: PeopledPosition): Wait[] {
  return openWaits(campaign).flatMap((wait) => waitForPeople(campaign, wait) ?? []);
}

function battleOf(position: Position, wait: Wait): BattleView | undefined {
  return position.ruleset.battles.open(position).find(({ id }) => id === wait.battle);
}

/** Someone who does not hold the seat can end this wait for it. */
export function hasStandIn(campaign: PeopledPosition, wait: Wait, seat: string): boolean {
  if (wait.decision) return deputiesOf(campaign, seat, wait.battle).length > 0;
  const battle = battleOf(campaign, wait);
  return SIDES.some(
    (side) => battle?.seats[side].includes(seat) && namedFor(campaign.people, battle.id, side),
  );
}

/** The wait without the seats for which nobody needs calling. Undefined if the stewards will end it by themselves. */
export function waitForPeople(campaign: PeopledPosition, wait: Wait): Wait | undefined {
  if (!hasStewards(campaign)) return wait;
  const battle = battleOf(campaign, wait);
  if (wait.seats.length === 0) return battle && isBetweenMachines(campaign, battle) ? undefined : wait;

  const present = wait.seats.filter((seat) => !stewardOf(campaign, seat) || hasStandIn(campaign, wait, seat));
  // A steward cannot fight at a table, so with nobody else there that waits for the member who is away.
  const away = wait.seats.filter((seat) => wait.kind === 'result' && stewardOf(campaign, seat) === 'away');
  const seats = present.length > 0 ? present : away;
  return seats.length > 0 ? { ...wait, seats } : undefined;
}
