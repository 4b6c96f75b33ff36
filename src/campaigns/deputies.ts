import type { Caller } from '../access/request-context';
import { openDecisions } from '../engine/decisions';
import { letsStandInDecide } from '../engine/standing-orders';
import { membersOf, type PeopledPosition } from './people';

// A deputy is a stand-in to whom a seat leaves its choices in his battle.

/** The seat's deputies in an open battle. */
export function deputiesOf(campaign: PeopledPosition, seat: string, battle: string | undefined): string[] {
  if (battle === undefined || !letsStandInDecide(campaign, seat)) return [];
  const { people, ruleset } = campaign;
  const sides = ruleset.battles.open(campaign).find(({ id }) => id === battle)?.seats;
  const own = membersOf(people, [seat]);
  return people.commanders
    .filter((each) => each.battle === battle && !each.past && sides?.[each.side].includes(seat))
    .flatMap(({ members }) => members.filter((member) => !own.includes(member)));
}

/** Whether the caller is some seat's deputy, even if no choice is open just now. */
export function isDeputy({ member }: Caller, campaign: PeopledPosition): boolean {
  if (!member) return false;
  return campaign.people.commanders.some(
    ({ battle, members }) =>
      members.includes(member.id) &&
      campaign.snapshot.seats.some(({ id }) => deputiesOf(campaign, id, battle).includes(member.id)),
  );
}

/** The open decisions that are left to the caller as a deputy, each with its seat. */
export function leftTo(caller: Caller, campaign: PeopledPosition): { id: string; seat: string }[] {
  if (!isDeputy(caller, campaign)) return [];
  return openDecisions(campaign).flatMap(({ id, question: { seat, battle } }) =>
    deputiesOf(campaign, seat, battle).includes(caller.member!.id) ? { id, seat } : [],
  );
}
