import { Body, Controller, Param } from '@nestjs/common';
import { ApiNoContentResponse, ApiTags } from '@nestjs/swagger';
import { In } from 'typeorm';
import { CredentialsService } from '../../access/credentials.service';
import { SeatInvitationsDto } from '../../access/invitation.dto';
import { type LabelledMember, MembersService, type NamedMember } from '../../access/members.service';
import { Ctx } from '../../access/request-context';
import { type Campaign, seatOf, seatsOf } from '../../campaigns/campaign';
import type { CampaignContext } from '../../campaigns/campaign-context';
import type { CampaignEdit } from '../../campaigns/campaign-edit';
import { CampaignInvitationsDto } from '../../campaigns/campaign.dto';
import { MAX_SEAT_MEMBERS } from '../../campaigns/campaign.entity';
import { CampaignsService } from '../../campaigns/campaigns.service';
import { everyoneIn, rivalSeatsOf, seatlessIn } from '../../campaigns/people';
import { makersOf } from '../../campaigns/policy';
import { SEAT_HOLDERS } from '../../campaigns/resources';
import { stewardOf, THE_MACHINE } from '../../campaigns/steward-seats';
import { restartClocks } from '../../deadlines/deadline-changes';
import { addEntry, clearSealed } from '../../engine/commands';
import { defineCommand, type Game, seatTitle } from '../../engine/game';
import { conflict } from '../../engine/refusal';
import type { Seat } from '../../engine/seats';
import { setSteward } from '../../engine/steward';
import { listOf } from '../../engine/words';
import { Text } from '../../platform/http/fields';
import type { PageModel } from '../../platform/http/responses';
import { Page, Route } from '../../platform/http/route';
import { InvitationsService } from '../../seating/invitations.service';
import { AllowRivals, HoldersDto, MEMBER_ID, NewcomerDto } from '../../seating/roster.service';
import { namesOf, seatHeldBy, SeatingService } from '../../seating/seating.service';

class HandOverDto extends HoldersDto {
  @AllowRivals() allowRivals?: boolean;
}

class SeatMembersDto extends NewcomerDto {
  @Text({
    list: MAX_SEAT_MEMBERS,
    description: 'Ids from the roster. With `name`, a seat has one to four.',
    example: [MEMBER_ID],
  })
  members!: string[];
  @AllowRivals() allowRivals?: boolean;
}

/** The seat keeps all that it holds in the game; only the previous holder's sealed choices are cleared. */
export const handOver = defineCommand(
  'hand-over',
  (game: Game, { id: seat, name, steward }: Seat) => {
    const { title, retired, name: former } = seatOf(game, seat);
    const wasMachine = stewardOf(game, seat) === 'machine';
    if (retired)
      throw conflict('seat-not-playing', `${title} has retired, so there is nothing to hand over.`);
    const handed = game.snapshot.seats.find(({ id }) => id === seat)!;
    handed.name = name;
    setSteward(game, handed, steward);
    clearSealed(game, seat);
    const text = `The organizer hands ${title} over from ${wasMachine ? THE_MACHINE : former} to ${name}. Any sealed choices are cleared.`;
    game.log('hand-over', text, { data: { seat, name } });
  },
  { afterEnd: true },
);

const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/;

/** Someone who has a seat in play, or without one is a stand-in or an organizer. */
interface Participant extends LabelledMember {
  seat?: string;
  /** `alone`: a browser or a token holds the seat, but none is signed in as the member. `left`: they left the club. */
  status: 'signed-in' | 'alone' | 'no-device' | 'left';
  playsRival: boolean;
}

/** Changes who sits in a seat, and invites whoever has no device. */
@ApiTags('Desk')
@Controller()
export class SeatsController {
  constructor(
    private readonly campaigns: CampaignsService,
    private readonly credentials: CredentialsService,
    private readonly invitations: InvitationsService,
    private readonly members: MembersService,
    private readonly seating: SeatingService,
  ) {}

  @Route('POST', '/admin/campaigns/:c/seats/:seat/hand-over', {
    access: 'grantAccess',
    revises: SEAT_HOLDERS,
    summary: 'Hand a seat to someone else, or to the machine',
    description:
      'Its hand stays. Its tokens, browsers and invitations die, its sealed choices are cleared, and its deadlines start afresh.',
    returns: SeatInvitationsDto,
    secret: true,
  })
  @ApiNoContentResponse({ description: 'It is a machine power now, so there is nobody to invite.' })
  handOver(
    @Ctx() ctx: CampaignContext,
    @Param('seat') seat: string,
    @Body() input: HandOverDto,
  ): Promise<SeatInvitationsDto | undefined> {
    return this.campaigns.change(ctx, async (edit, check) => {
      check.overwrite(seat);
      await this.startAfresh(ctx, edit, seat, this.seating.choose(ctx, edit, input), input.allowRivals);
      return this.invitations.issueEach(ctx, edit, seat);
    });
  }

  /** While one member stays, the seat's sealed choices stand. Replacing everybody is a hand-over. */
  @Route('PUT', '/admin/campaigns/:c/seats/:seat/members', {
    access: 'runCampaign',
    revises: SEAT_HOLDERS,
    summary: "Set a seat's members",
    description:
      'Each of them sees its secrets and acts for it, and whoever is left out no longer can. Replacing everybody is a hand-over.',
  })
  setMembers(
    @Ctx() ctx: CampaignContext,
    @Param('seat') seat: string,
    @Body() input: SeatMembersDto,
  ): Promise<void> {
    const { allowRivals } = input;
    return this.campaigns.change(ctx, async (edit, check) => {
      check.overwrite(seat);
      const { title, retired } = seatOf(edit.campaign, seat);
      if (retired) throw conflict('seat-not-playing', `${title} has retired, so nobody can join it.`);
      const holders = this.seating.choose(ctx, edit, input);
      const former = this.members.named(edit.campaign.people.seats[seat]!, edit.transaction);
      const leaving = former.filter(({ id }) => !holders.some((each) => each.id === id));
      const joining = holders.filter(({ id }) => !former.some((each) => each.id === id));
      if (leaving.length === former.length) return this.startAfresh(ctx, edit, seat, holders, allowRivals);
      const changes = [
        ...(joining.length > 0 ? [`adds ${namesOf(joining)} to`] : []),
        ...(leaving.length > 0 ? [`takes ${namesOf(leaving)} off`] : []),
      ];
      if (changes.length === 0) return;
      const tell = (): void =>
        this.seating.announce(edit, ctx.actor, `The organizer ${listOf(changes)} ${title}.`);
      await this.seating.seat(edit, { seat, holders, allowRivals, tell });
    });
  }

  @Route('POST', '/admin/campaigns/:c/invitations', {
    access: 'grantAccess',
    revises: null,
    summary: 'Make a new invitation for everyone who has no device',
    description:
      'That is, for each such member of a seat in play, stand-in and organizer. The chronicle tells of this.',
    returns: CampaignInvitationsDto,
    secret: true,
  })
  inviteAll(@Ctx() ctx: CampaignContext): Promise<CampaignInvitationsDto> {
    return this.campaigns.change(ctx, async (edit) => {
      const { campaign, transaction } = edit;
      const due = (await this.participants(campaign)).filter(({ status }) => status === 'no-device');
      if (due.length === 0) throw conflict('no-free-seat', 'Every seat is taken.');
      const seats = [...new Set(due.flatMap(({ seat }) => seat ?? []))];
      const whom = due.map(({ seat, name }) => (seat ? seatTitle(campaign, seat) : name));
      const text = `The organizer makes a new invitation for ${listOf([...new Set(whom)])}.`;
      edit.play(ctx.actor, addEntry({ type: 'invitation', text, data: { seats } }));
      const needs = (member: string, seat?: string): boolean =>
        due.some((each) => each.id === member && each.seat === seat);
      const inviter = { origin: ctx.origin, makers: makersOf(ctx) };
      return this.invitations.inviteAll(transaction, campaign, inviter, needs);
    });
  }

  @Page('/admin/campaigns/:c/seats', { access: 'runCampaign' })
  async overview(@Ctx() { campaign, origin }: CampaignContext): Promise<PageModel> {
    const participants = await this.participants(campaign);
    const ids = (keep: (each: Participant) => boolean): string[] =>
      participants.filter(keep).map(({ id }) => id);
    return {
      view: 'desk/seats',
      title: 'Seats and invitations',
      styles: ['desk', 'paper'],
      seats: seatsOf(campaign).map((seat) => ({
        ...seat,
        members: participants.filter((each) => each.seat === seat.id),
        memberIds: campaign.people.seats[seat.id],
      })),
      seatless: participants.filter(({ seat }) => seat === undefined),
      roster: this.members.rosterNames(),
      withoutDevice: ids(({ status }) => status === 'no-device'),
      needLink: ids(({ status }) => status === 'no-device' || status === 'alone'),
      anySignedIn: participants.some(({ status }) => status === 'signed-in'),
      // Invitations made at a loopback address would open on no other device.
      local: LOOPBACK.test(origin),
    };
  }

  private async startAfresh(
    { actor }: CampaignContext,
    edit: CampaignEdit,
    seat: string,
    holders: NamedMember[],
    allowRivals?: boolean,
  ): Promise<void> {
    await restartClocks(edit, seat, Date.now());
    const tell = (): void => edit.play(actor, handOver(seatHeldBy(seat, holders)));
    await this.seating.replace(edit, { seat, holders, allowRivals, tell });
  }

  private async participants(campaign: Campaign): Promise<Participant[]> {
    const { people } = campaign;
    const credentials = await this.credentials.list({ memberId: In(everyoneIn(people)) });
    // An invitation or a calendar holds no seat, and nor does a named token, which belongs to a program.
    const devices = credentials.filter(
      ({ carrier, name }) => ['browser', 'lent-browser', 'token'].includes(carrier) && name === null,
    );
    const statusOf = (member: string, seat?: string): Participant['status'] => {
      const own = devices.filter(({ memberId }) => memberId === member);
      if (this.members.find(member)!.removedAt !== null) return 'left';
      if (own.some(({ scope }) => scope === 'member')) return 'signed-in';
      return own.some((each) => each.campaignId === campaign.id && each.seat === seat)
        ? 'alone'
        : 'no-device';
    };
    const describe = (ids: string[], seat?: string): Participant[] =>
      this.members.named(ids).map((member) => ({
        ...member,
        seat,
        status: statusOf(member.id, seat),
        playsRival: rivalSeatsOf(campaign, member.id).length > 0,
      }));
    const inPlay = seatsOf(campaign).filter(({ retired }) => !retired);
    return [...inPlay.flatMap(({ id }) => describe(people.seats[id]!, id)), ...describe(seatlessIn(people))];
  }
}
