import { Injectable } from '@nestjs/common';
import { SERVER_ORGANIZER } from '../access/credential.entity';
import { CredentialsService, madeBy } from '../access/credentials.service';
import { MembersService, type NamedMember } from '../access/members.service';
import { seatOf, seatsOf } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import { battlesIn, type CampaignEdit } from '../campaigns/campaign-edit';
import type { Commanders, People } from '../campaigns/campaign.entity';
import {
  commandersOf,
  everyoneIn,
  isUnfought,
  membersOf,
  namedFor,
  type PeopledPosition,
  withoutCommanders,
} from '../campaigns/people';
import { admit } from '../campaigns/policy';
import { THE_MACHINE } from '../campaigns/steward-seats';
import type { BattleView } from '../engine/battles';
import { addEntry } from '../engine/commands';
import { defineCommand, type Game } from '../engine/game';
import { type Side, SIDES } from '../engine/outcome';
import { type Actor, ORGANIZER, type Seat } from '../engine/seats';
import { listOf } from '../engine/words';
import type { Transaction } from '../platform/storage/transaction';
import { checkRivals } from './rivals';
import { RosterService, SEAT, type Who } from './roster.service';

export const SEAT_MEMBERS_CHANGED = 'seat-members';

/** A seat that waits to be handed over has this member, who is not on the roster. */
const NOBODY = 'nobody';

/** Gives a seat the names of its members, and says in public what changed. Its sealed choices stand. */
const nameSeat = defineCommand(
  'name-seat',
  (game: Game, { seat, name, text }: { seat: string; name: string; text: string }) => {
    game.snapshot.seats = game.snapshot.seats.map((each) => (each.id === seat ? { ...each, name } : each));
    game.log(SEAT_MEMBERS_CHANGED, text, { data: { seat, name } });
  },
  { afterEnd: true },
);

export interface SeatChange {
  seat: string;
  holders: NamedMember[];
  allowRivals?: boolean;
  /** Plays the command that tells everyone. It runs once the new members sit, so that a chat calls on them. */
  tell?: () => void;
}

export function namesOf(members: NamedMember[]): string {
  return listOf(members.map(({ name }) => name));
}

/** A seat as the rules know it. One with no members is a machine power. */
export function seatHeldBy(id: string, holders: NamedMember[]): Seat {
  return holders.length > 0 ? { id, name: namesOf(holders) } : { id, name: THE_MACHINE, steward: 'machine' };
}

/**
 * The commanders once `leaving` have left the seat, and with it its battles. Who fought its past battles is written
 * down first, since those would otherwise pass to its next members. A stand-in stays named behind that record.
 */
async function commandersWithout(edit: CampaignEdit, seat: string, leaving: string[]): Promise<Commanders[]> {
  const { campaign } = edit;
  const { people } = campaign;
  const sides = (await battlesIn(edit)).flatMap((battle) =>
    SIDES.filter((side) => battle.seats[side].includes(seat)).map((side) => ({ battle, side })),
  );
  const records = sides
    .filter(({ battle, side }) => !isUnfought(battle) && !namedFor(people, battle.id, side)?.past)
    .map(({ battle, side }) => ({
      battle: battle.id,
      side,
      members: commandersOf(campaign, battle, side),
      past: true,
    }));
  const isForSeat = (each: Commanders): boolean =>
    !each.past && sides.some(({ battle, side }) => battle.id === each.battle && side === each.side);
  return [...records, ...withoutCommanders(people.commanders, leaving, isForSeat)];
}

/** Naming the commanders of a fought battle corrects its record. That gives no rights, and ends those of anyone left out. */
function commandersWith(
  { commanders }: People,
  battle: BattleView,
  side: Side,
  members: string[],
): Commanders[] {
  const isThisSide = (each: Commanders): boolean => each.battle === battle.id && each.side === side;
  const named = { battle: battle.id, side, members };
  const hadRights = commanders.find((each) => isThisSide(each) && !each.past)?.members ?? [];
  const entries = isUnfought(battle)
    ? [named]
    : [
        { ...named, past: true },
        { ...named, members: members.filter((id) => hadRights.includes(id)) },
      ];
  return [
    ...commanders.filter((each) => !isThisSide(each)),
    ...entries.filter((each) => each.members.length > 0),
  ];
}

/** Keeps track of who sits in which seat. */
@Injectable()
export class SeatingService {
  constructor(
    private readonly members: MembersService,
    private readonly credentials: CredentialsService,
    private readonly roster: RosterService,
  ) {}

  /** Those whom a request names in a campaign. Only whoever may invite a new member may add one. */
  choose(ctx: CampaignContext, { transaction }: CampaignEdit, who: Who, room = SEAT): NamedMember[] {
    if (who.name !== undefined || who.others) admit(ctx, 'grantAccess');
    return this.roster.choose(transaction, who, room);
  }

  /** The one way to take a seat or a desk from anyone: all that they made or hold by that right ends with it. */
  async change(edit: CampaignEdit, changes: Partial<People>): Promise<void> {
    const { id: campaignId, people: before } = edit.campaign;
    const people = { ...before, ...changes };
    await edit.amend({ people });
    const lostDesks = before.organizers.filter((id) => !people.organizers.includes(id)).map(madeBy);
    const lostSeats = Object.entries(before.seats).flatMap(([seat, holders]) => {
      if (!Object.hasOwn(people.seats, seat)) return [{ seat }];
      return holders
        .filter((id) => !people.seats[seat]!.includes(id))
        .map((memberId) => ({ seat, memberId }));
    });
    for (const lost of [...lostDesks, ...lostSeats])
      await this.credentials.revoke(edit.transaction, { ...lost, campaignId });
  }

  /** Whoever leaves loses their tokens and devices for the seat, and its open battles. */
  async seat(edit: CampaignEdit, { seat, holders, allowRivals = false, tell }: SeatChange): Promise<void> {
    const { people } = edit.campaign;
    const [before, after] = [membersOf(people, [seat]), holders.map(({ id }) => id)];
    const leaving = before.filter((id) => !after.includes(id));
    const commanders = Object.hasOwn(people.seats, seat)
      ? await commandersWithout(edit, seat, leaving)
      : people.commanders;
    await this.change(edit, { seats: { ...people.seats, [seat]: after }, commanders });
    tell?.();
    for (const holder of holders.filter(({ id }) => !before.includes(id)))
      checkRivals(edit, holder, allowRivals, 'members');
  }

  /** Names one side's commanders, and tells everyone. With none, its seats' own members command. */
  async nameCommanders(
    edit: CampaignEdit,
    actor: Actor,
    battle: BattleView,
    side: Side,
    members: string[],
  ): Promise<void> {
    await this.change(edit, { commanders: commandersWith(edit.campaign.people, battle, side, members) });
    const names = namesOf(this.members.named(commandersOf(edit.campaign, battle, side), edit.transaction));
    const text = `In battle ${battle.id}, the command of ${battle.names[side]} goes to ${names || THE_MACHINE}.`;
    edit.play(actor, addEntry({ type: 'commanders', text, data: { battle: battle.id, side } }));
  }

  /** Tells everyone of a change of members, and gives each seat that it touched its members' names. */
  announce(edit: CampaignEdit, actor: Actor, text: string): void {
    const { people } = edit.campaign;
    const renamed = seatsOf(edit.campaign).flatMap(({ id, title, name: former }) => {
      const name = namesOf(this.members.named(people.seats[id]!, edit.transaction));
      return name === former || name === ''
        ? []
        : [{ seat: id, name, text: `${text} ${title} is played by ${name}.` }];
    });
    for (const input of renamed) edit.play(actor, nameSeat(input));
    if (renamed.length === 0) edit.play(actor, addEntry({ type: 'members', text }));
  }

  /** Takes the desk and every battle still to be fought from members. */
  dismiss(edit: CampaignEdit, members: string[]): Promise<void> {
    const { people, ruleset } = edit.campaign;
    const unfought = ruleset.battles.open(edit.campaign).filter(isUnfought);
    const isToCome = ({ battle }: Commanders): boolean => unfought.some(({ id }) => id === battle);
    return this.change(edit, {
      organizers: people.organizers.filter((id) => !members.includes(id)),
      commanders: withoutCommanders(people.commanders, members, isToCome),
    });
  }

  /** Those who have left the club, among the members of a seat that is in play. */
  removedFrom(campaign: PeopledPosition, seat: string, transaction?: Transaction): NamedMember[] {
    if (campaign.snapshot.status !== 'running' || seatOf(campaign, seat).retired) return [];
    const members = campaign.people.seats[seat]!.map((id) => this.members.find(id, transaction)!);
    return members.filter(
      ({ id, name, removedAt }) => removedAt !== null && name !== NOBODY && id !== SERVER_ORGANIZER,
    );
  }

  /**
   * A rollback can bring a seat or a battle back into play whose member has left the club since.
   * They do not get it back, and a seat with nobody else waits to be handed over.
   */
  async dropRemoved(edit: CampaignEdit): Promise<void> {
    const { campaign, transaction } = edit;
    const isRemoved = (id: string): boolean => this.members.find(id, transaction)!.removedAt !== null;
    await this.dismiss(edit, everyoneIn(campaign.people).filter(isRemoved));
    for (const { id: seat, title } of seatsOf(campaign)) {
      const leaving = this.removedFrom(campaign, seat, transaction);
      if (leaving.length === 0) continue;
      const staying = campaign.people.seats[seat]!.filter((id) => !isRemoved(id));
      if (staying.length === 0) staying.push(this.members.add(transaction, NOBODY, Date.now()).id);
      await this.seat(edit, { seat, holders: this.members.named(staying, transaction) });
      this.announce(edit, ORGANIZER, `${title} does not go back to ${namesOf(leaving)}, who left the club.`);
    }
  }

  /** For a seat that starts afresh: nothing that was granted for it before works any longer. */
  async replace(edit: CampaignEdit, change: SeatChange): Promise<void> {
    await this.seat(edit, change);
    await this.credentials.revoke(edit.transaction, { campaignId: edit.campaign.id, seat: change.seat });
  }
}
