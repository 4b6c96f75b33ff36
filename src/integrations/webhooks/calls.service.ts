import { Injectable } from '@nestjs/common';
import { MembersService } from '../../access/members.service';
import { type Campaign, seatOf } from '../../campaigns/campaign';
import type { Played } from '../../campaigns/campaign-edit';
import { runningDue } from '../../campaigns/due';
import { deputiesOf } from '../../campaigns/deputies';
import { membersOf, namedFor } from '../../campaigns/people';
import type { WaitPhrases } from '../../campaigns/ruleset-plugin';
import { RulesetRegistry } from '../../campaigns/ruleset-registry';
import { waitsForPeople } from '../../campaigns/steward-seats';
import type { Wait } from '../../engine/game';
import { SIDES } from '../../engine/outcome';
import { listOf } from '../../engine/words';
import type { Transaction } from '../../platform/storage/transaction';
import { dueText } from '../../platform/views/text-helpers';
import type { ChatFormat, ChatLine } from './messages';

/** The phrases for the kinds of wait that every ruleset has. */
const SHARED_WAIT_PHRASES: WaitPhrases = { result: 'report is', confirmation: 'confirmation is' };

interface Call extends ChatLine {
  battle?: string;
}

/** Those named to fight for the seat in the wait's battle. A stand-in cannot answer the seat's own decisions. */
function commandersAt(
  campaign: Campaign,
  { battle: id, decision }: Wait,
  seat: string,
): string[] | undefined {
  const battle = campaign.ruleset.battles.open(campaign).find((each) => each.id === id);
  const side = SIDES.find((each) => battle?.seats[each].includes(seat));
  const named = side && namedFor(campaign.people, id!, side)?.members;
  const deciders = [...campaign.people.seats[seat]!, ...deputiesOf(campaign, seat, id)];
  const able = named?.filter((member) => !decision || deciders.includes(member));
  return able?.length ? able : undefined;
}

/** The members who are called on for a wait. */
export function awaitedMembers(campaign: Campaign, wait: Wait): string[] {
  const { people } = campaign;
  const ids = wait.seats.flatMap((seat) => commandersAt(campaign, wait, seat) ?? membersOf(people, [seat]));
  return [...new Set(wait.seats.length > 0 ? ids : people.organizers)];
}

/** Words the call on whoever a wait is for. It reads only the wait, which is public, so a mention betrays nothing. */
@Injectable()
export class CallsService {
  constructor(
    private readonly members: MembersService,
    private readonly rulesets: RulesetRegistry,
  ) {}

  /** The calls of a command: on each new wait, and on anyone who has just taken over an older one. */
  after({ transaction, campaign, newWaits, formerPeople }: Played, format: ChatFormat): Call[] {
    const call = (wait: Wait): Call => ({
      ...this.line(transaction, campaign, wait, format),
      battle: wait.battle,
    });
    if (formerPeople === campaign.people) return newWaits.map(call);
    return waitsForPeople(campaign).flatMap((wait) => {
      if (newWaits.some(({ id }) => id === wait.id)) return call(wait);
      const told = this.line(transaction, { ...campaign, people: formerPeople }, wait, format).mentions;
      const now = call(wait);
      const mentions = now.mentions.filter((id) => !told.includes(id));
      return mentions.length > 0 ? { ...now, mentions } : [];
    });
  }

  line(transaction: Transaction, campaign: Campaign, wait: Wait, format: ChatFormat): ChatLine {
    const mentions = awaitedMembers(campaign, wait).flatMap(
      (id) => this.members.find(id, transaction)![`${format}Id`] ?? [],
    );
    return { text: this.withDue(transaction, campaign, wait), mentions };
  }

  withDue(transaction: Transaction | undefined, campaign: Campaign, wait: Wait): string {
    const due = runningDue(campaign, wait);
    const by = due === null ? '' : ` Due ${dueText(due, campaign.options.timeZone)}.`;
    return this.sentence(transaction, campaign, wait) + by;
  }

  sentence(transaction: Transaction | undefined, campaign: Campaign, wait: Wait): string {
    const { seats, kind, text } = wait;
    if (seats.length === 0) return `The organizer is awaited. ${text}`;
    const who = seats.map((seat) => {
      const { name, title } = seatOf(campaign, seat);
      const commanders = commandersAt(campaign, wait, seat);
      const names = commanders && this.members.named(commanders, transaction).map((member) => member.name);
      return `${names?.join(' & ') ?? name} as ${title}`;
    });
    const phrase = this.rulesets.forCampaign(campaign).waitPhrases?.[kind] ?? SHARED_WAIT_PHRASES[kind];
    return `${listOf(who)}, your ${phrase ?? 'choice is'} awaited. ${text}`;
  }
}
