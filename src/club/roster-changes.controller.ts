import { Body, Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CredentialsService } from '../access/credentials.service';
import { InvitationDto } from '../access/invitation.dto';
import type { MemberEntity } from '../access/member.entity';
import { MembersService, type NamedMember } from '../access/members.service';
import { Ctx, type RequestContext } from '../access/request-context';
import { type Campaign, seatsOf } from '../campaigns/campaign';
import type { CampaignEdit } from '../campaigns/campaign-edit';
import { CampaignStore } from '../campaigns/campaign-store';
import { CampaignsService } from '../campaigns/campaigns.service';
import { commandersOf, everyoneIn, isUnfought, namedFor, withMembersMapped } from '../campaigns/people';
import { makersOf } from '../campaigns/policy';
import { Seen } from '../campaigns/revision';
import { addEntry } from '../engine/commands';
import { SIDES } from '../engine/outcome';
import { illegal } from '../engine/refusal';
import { ORGANIZER } from '../engine/seats';
import { NightChangesService } from '../nights/night-changes.service';
import type { RevisionFields } from '../platform/http/resource';
import { Route } from '../platform/http/route';
import { DatabaseService } from '../platform/storage/database.service';
import type { Transaction } from '../platform/storage/transaction';
import { InvitationsService } from '../seating/invitations.service';
import { checkRivals } from '../seating/rivals';
import { RosterService } from '../seating/roster.service';
import { SeatingService } from '../seating/seating.service';
import { mergeAuthors } from '../stories/contributions.service';
import { carryBookmarks } from '../telling/bookmark.entity';
import { BatchDto, BatchInvitationsDto } from './batch.dto';
import { ChatIdsDto, MEMBER, MemberNameDto, mergeChanges, MergeDto, NewMemberDto } from './member.dto';

const FOR_ORGANIZER = { access: 'runServer', revises: null } as const;

/** Where neither side has named commanders, the clash is one of seats, which the organizer may allow. */
function refuseCommandingBothSides({ campaign }: CampaignEdit, { id, name }: NamedMember): void {
  const clash = campaign.ruleset.battles
    .open(campaign)
    .filter(
      (battle) => isUnfought(battle) && SIDES.some((side) => namedFor(campaign.people, battle.id, side)),
    )
    .find((battle) => SIDES.every((side) => commandersOf(campaign, battle, side).includes(id)));
  if (!clash) return;
  const message = `${name} would be on both sides of battle ${clash.id} in ${campaign.name}. Change its commanders first.`;
  throw illegal('both-sides', message, undefined, 'into');
}

/** Gives `kept` all that `merged` has in one campaign. */
async function mergeInCampaign(
  edit: CampaignEdit,
  merged: NamedMember,
  kept: NamedMember,
  allowRivals: boolean,
): Promise<void> {
  const { people } = edit.campaign;
  const asKept = (ids: string[]): string[] => [
    ...new Set(ids.map((id) => (id === merged.id ? kept.id : id))),
  ];
  await edit.amend({ people: withMembersMapped(people, asKept) });
  if (![merged, kept].every(({ id }) => everyoneIn(people).includes(id))) return;
  refuseCommandingBothSides(edit, kept);
  checkRivals(edit, kept, allowRivals, 'into');
}

function isPlayedOnlyBy({ options, people }: Campaign, member: string): boolean {
  return (
    !!options.solo &&
    Object.values(people.seats)
      .flat()
      .every((id) => id === member)
  );
}

const isRunning = ({ campaign }: CampaignEdit): boolean => campaign.snapshot.status === 'running';

/** Adds, invites, renames, merges and removes members. Each campaign that this touches tells of it. */
@ApiTags('Members')
@Controller()
export class RosterChangesController {
  constructor(
    private readonly members: MembersService,
    private readonly credentials: CredentialsService,
    private readonly invitations: InvitationsService,
    private readonly campaigns: CampaignsService,
    private readonly store: CampaignStore,
    private readonly seating: SeatingService,
    private readonly roster: RosterService,
    private readonly nights: NightChangesService,
    private readonly database: DatabaseService,
  ) {}

  @Route('PATCH', '/members/:m/chat', {
    access: 'manageMember',
    revises: MEMBER,
    summary: 'Set or clear a Discord or Slack id',
  })
  setChatIds(
    @Ctx() ctx: RequestContext,
    @Param('m') id: string,
    @Body() ids: ChatIdsDto,
    @Seen() seen?: RevisionFields,
  ): Promise<void> {
    return this.change(ctx, id, async (transaction, member) => {
      const { discordId = member.discordId, slackId = member.slackId } = mergeChanges(member, ids, seen);
      await this.members.update(transaction, member, { discordId, slackId });
    });
  }

  @Route('POST', '/admin/members', {
    ...FOR_ORGANIZER,
    summary: 'Add a member to the roster',
    description:
      'Accepting the invitation gives a token for all their seats, now and later. With several in one campaign, `?seat=` picks one.',
    returns: InvitationDto,
    secret: true,
  })
  add(@Ctx() ctx: RequestContext, @Body() input: NewMemberDto): Promise<InvitationDto> {
    return this.database.write((transaction) => {
      const [member] = this.roster.choose(transaction, input, { most: 1, what: 'An invitation' });
      return this.invitationFor(ctx, transaction, member!);
    }, ctx.idempotencyKey);
  }

  @Route('POST', '/admin/members/batches', {
    ...FOR_ORGANIZER,
    summary: 'Add a list of members to the roster',
    description: 'Either all are added, each with an invitation, or none.',
    returns: BatchInvitationsDto,
    secret: true,
  })
  addBatch(@Ctx() ctx: RequestContext, @Body() { names, namesakes }: BatchDto): Promise<BatchInvitationsDto> {
    return this.database.write((transaction) => {
      const { added, skipped } = this.roster.addAll(transaction, names, namesakes);
      const invite = ({ id }: NamedMember): InvitationDto =>
        this.invitations.make(transaction, { memberId: id, makers: makersOf(ctx) }, ctx.origin);
      return Promise.resolve({ items: added.map(invite), skipped });
    }, ctx.idempotencyKey);
  }

  @Route('POST', '/admin/members/:m/invitations', {
    ...FOR_ORGANIZER,
    summary: 'Make a new invitation for a member',
    description: 'It opens all their seats, so the chronicle of each running campaign tells of it.',
    returns: InvitationDto,
    secret: true,
  })
  invite(@Ctx() ctx: RequestContext, @Param('m') id: string): Promise<InvitationDto> {
    return this.change(ctx, id, (transaction, member) => this.invitationFor(ctx, transaction, member));
  }

  @Route('PATCH', '/admin/members/:m', { ...FOR_ORGANIZER, revises: MEMBER, summary: 'Rename a member' })
  rename(
    @Ctx() ctx: RequestContext,
    @Param('m') id: string,
    @Body() input: MemberNameDto,
    @Seen() seen?: RevisionFields,
  ): Promise<void> {
    return this.change(ctx, id, async (transaction, member) => {
      const { name } = mergeChanges(member, input, seen);
      if (name === member.name) return;
      await this.members.update(transaction, member, { name });
      for (const edit of await this.editsNaming(transaction, id))
        this.seating.announce(edit, ORGANIZER, `The organizer renames ${member.name} as ${name}.`);
    });
  }

  /** Each device keeps its kind: one that held a single seat still holds that seat alone. */
  @Route('POST', '/admin/members/:m/merge', {
    ...FOR_ORGANIZER,
    summary: 'Merge a member into another',
    description: 'Their seats, desks, battles and devices pass to the other. It cannot be undone.',
  })
  merge(
    @Ctx() ctx: RequestContext,
    @Param('m') id: string,
    @Body() { into, allowRivals = false }: MergeDto,
  ): Promise<void> {
    return this.change(ctx, id, async (transaction, merged) => {
      const kept = this.members.chosen(transaction, [into], 'into')[0]!;
      if (into === id)
        throw illegal('same-member', 'Choose another member to merge with.', undefined, 'into');
      const text = `The organizer merges the members ${merged.name} and ${kept.name}, who are one person.`;
      for (const edit of await this.editsNaming(transaction, id, into)) {
        await mergeInCampaign(edit, merged, kept, allowRivals);
        this.seating.announce(edit, ORGANIZER, text);
      }
      await this.credentials.passOn(transaction, id, into);
      await this.members.update(transaction, kept, {
        discordId: kept.discordId ?? merged.discordId,
        slackId: kept.slackId ?? merged.slackId,
      });
      await this.nights.carryAnswers(transaction, id, into);
      await carryBookmarks(transaction, id, into);
      await mergeAuthors(transaction, id, into);
      await this.strikeOff(transaction, merged);
    });
  }

  /** Their name stays on past battles, retired seats and finished campaigns. */
  @Route('DELETE', '/admin/members/:m', {
    ...FOR_ORGANIZER,
    summary: 'Remove a member from the club',
    description:
      'All their devices end, and their running solo seasons are deleted. It is refused if it would leave a seat in play empty.',
  })
  remove(@Ctx() ctx: RequestContext, @Param('m') id: string): Promise<void> {
    return this.change(ctx, id, async (transaction, member) => {
      for (const edit of await this.editsNaming(transaction, id)) {
        await this.seating.dismiss(edit, [id]);
        if (!isRunning(edit)) continue;
        if (isPlayedOnlyBy(edit.campaign, id))
          await edit.amend({ deletedAt: edit.campaign.deletedAt ?? Date.now() });
        await this.unseat(edit, member);
        this.seating.announce(edit, ORGANIZER, `The organizer removes ${member.name} from the club.`);
      }
      await this.credentials.revoke(transaction, { memberId: id });
      await this.strikeOff(transaction, member);
    });
  }

  /** The organizer could open the invitation too, so every running campaign of the member's is told. */
  private async invitationFor(
    ctx: RequestContext,
    transaction: Transaction,
    { id, name }: NamedMember,
  ): Promise<InvitationDto> {
    const text = `The organizer makes a new invitation for ${name}.`;
    for (const edit of (await this.editsNaming(transaction, id)).filter(isRunning))
      edit.play(ORGANIZER, addEntry({ type: 'invitation', text }));
    return this.invitations.make(transaction, { memberId: id, makers: makersOf(ctx) }, ctx.origin);
  }

  private async unseat(edit: CampaignEdit, member: MemberEntity): Promise<void> {
    const { people, name, deletedAt } = edit.campaign;
    for (const { id, title, retired } of seatsOf(edit.campaign)) {
      if (retired || !people.seats[id]!.includes(member.id)) continue;
      const others = people.seats[id]!.filter((each) => each !== member.id);
      if (others.length === 0) {
        // A deleted campaign's seat cannot be handed over until it is restored, so it keeps the name.
        if (deletedAt !== null) continue;
        const message = `Without ${member.name}, ${title} in ${name} would be left empty. Give that seat to someone else first.`;
        throw illegal('empty-seat', message);
      }
      await this.seating.seat(edit, { seat: id, holders: this.members.named(others, edit.transaction) });
    }
  }

  private async strikeOff(transaction: Transaction, member: MemberEntity): Promise<void> {
    await this.nights.dropAnswers(transaction, member.id);
    await this.members.update(transaction, member, { removedAt: Date.now(), discordId: null, slackId: null });
  }

  private change<T>(
    ctx: RequestContext,
    id: string,
    work: (transaction: Transaction, member: MemberEntity) => Promise<T>,
  ): Promise<T> {
    return this.database.write(
      (transaction) => work(transaction, this.members.onRoster(id, transaction)),
      ctx.idempotencyKey,
    );
  }

  private async editsNaming(transaction: Transaction, ...members: string[]): Promise<CampaignEdit[]> {
    const ids: string[] = [];
    for (const member of members)
      ids.push(...(await this.store.idsNaming(await transaction.manager(), member)));
    const edits: CampaignEdit[] = [];
    for (const id of new Set(ids))
      edits.push(this.campaigns.edit(transaction, await this.store.findInEvenIfDeleted(transaction, id)));
    return edits;
  }
}
