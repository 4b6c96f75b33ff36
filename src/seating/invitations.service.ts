import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { type CredentialEntity, SERVER_ORGANIZER } from '../access/credential.entity';
import { CredentialsService, type Grant } from '../access/credentials.service';
import { type AcceptedDto, type InvitationDto, SeatInvitationsDto } from '../access/invitation.dto';
import { MembersService } from '../access/members.service';
import type { RequestContext } from '../access/request-context';
import { SessionsService } from '../access/sessions.service';
import { type Campaign, seatOf } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import type { CampaignEdit } from '../campaigns/campaign-edit';
import { CampaignStore } from '../campaigns/campaign-store';
import { CampaignInvitationsDto } from '../campaigns/campaign.dto';
import { CampaignsService } from '../campaigns/campaigns.service';
import { seatlessIn } from '../campaigns/people';
import { holderAt, makersOf } from '../campaigns/policy';
import { stewardOf } from '../campaigns/steward-seats';
import { sha256 } from '../dice/seed';
import { addEntry } from '../engine/commands';
import { conflict, forbidden, illegal, notFound } from '../engine/refusal';
import { ORGANIZER } from '../engine/seats';
import { RateLimitService } from '../platform/http/rate-limit.service';
import { DatabaseService } from '../platform/storage/database.service';
import type { Transaction } from '../platform/storage/transaction';

/** Includes device links and used invitations, since each leaves a stored credential. */
const MAX_INVITATIONS = 100;

/**
 * An invitation is for one member, and signs a browser in as them. If it names a seat, a tool that accepts it gets
 * that seat's token. One with the scope `seat` was passed on by a device that has no more than that seat.
 */
export type Invitation = CredentialEntity & { memberId: string };
type Invitee = Pick<Invitation, 'memberId' | 'makers'> &
  Partial<Pick<Invitation, 'campaignId' | 'seat' | 'scope'>>;

export function signsIn({ scope }: Invitation): boolean {
  return scope === 'member';
}

function seatGrant({ campaignId, seat, memberId }: Invitation): Omit<Grant, 'carrier'> {
  return { scope: 'seat', campaignId, seat, memberId };
}

/** Makes invitations and device links, and trades them for a browser's sign-in or a tool's token. */
@Injectable()
export class InvitationsService {
  constructor(
    private readonly credentials: CredentialsService,
    private readonly members: MembersService,
    private readonly sessions: SessionsService,
    private readonly campaigns: CampaignsService,
    private readonly store: CampaignStore,
    private readonly rateLimit: RateLimitService,
    private readonly database: DatabaseService,
  ) {}

  make(transaction: Transaction, invitee: Invitee, origin: string): InvitationDto {
    const { id, name, removedAt } = this.members.find(invitee.memberId, transaction)!;
    if (this.credentials.countInvitations(transaction, invitee) >= MAX_INVITATIONS) {
      const [who, remedy] = invitee.seat
        ? [`The seat "${invitee.seat}"`, 'handing the seat over, even to the same member']
        : [name, 'ending all the member’s devices'];
      const message = `${who} has had ${MAX_INVITATIONS} invitations and device links. The organizer can withdraw them all by ${remedy}.`;
      throw conflict('too-many-invitations', message);
    }
    // Someone who has left the club may still be named on a seat, but can no longer sign in.
    const scope = removedAt === null ? (invitee.scope ?? 'member') : 'seat';
    const { secret } = this.credentials.grant(transaction, { ...invitee, scope, carrier: 'invitation' });
    const { label } = this.members.named([id], transaction)[0]!;
    const url = `${origin}/invitations/${secret}`;
    return { id: invitee.seat ?? id, name, label, member: id, invitation: secret, url };
  }

  /** An organizer's invitation for one of a seat's members, by default the first. */
  issue(
    ctx: CampaignContext,
    { transaction, campaign }: CampaignEdit,
    seat: string,
    member?: string,
  ): InvitationDto {
    if (stewardOf(campaign, seat) === 'machine')
      throw conflict('machine-power', 'A machine power has no member to invite. Hand it over to one.');
    const memberId = campaign.people.seats[seat]!.find((id) => id === (member ?? id));
    if (!memberId)
      throw illegal('unknown-member', `That seat has no member "${member}".`, undefined, 'member');
    return this.make(
      transaction,
      { campaignId: campaign.id, seat, memberId, makers: makersOf(ctx) },
      ctx.origin,
    );
  }

  /** For all the members of a seat that starts afresh. A machine power has none. */
  issueEach(ctx: CampaignContext, edit: CampaignEdit, seat: string): SeatInvitationsDto | undefined {
    const [first, ...others] = edit.campaign.people.seats[seat]!.map((id) => this.issue(ctx, edit, seat, id));
    return first && { ...first, others };
  }

  /** Invites all who have a part in the campaign and are still in the club, or those of them who `need` it. */
  inviteAll(
    transaction: Transaction,
    { id, snapshot, people }: Campaign,
    { origin, makers }: { origin: string; makers: string[] },
    needs: (member: string, seat?: string) => boolean = () => true,
  ): CampaignInvitationsDto {
    const invite = (memberId: string, seat?: string): InvitationDto[] =>
      needs(memberId, seat)
        ? [this.make(transaction, { campaignId: id, seat: seat ?? null, memberId, makers }, origin)]
        : [];
    const inClub = (member: string): boolean => this.members.find(member, transaction)!.removedAt === null;
    const invitations: CampaignInvitationsDto = { id, seats: [], others: [] };
    for (const { id: seat } of snapshot.seats) {
      const holders = people.seats[seat]!;
      if (holders.length === 0) continue;
      // Only a machine power is without an invitation, even if all a seat's members have left the club.
      const [first = holders[0]!, ...partners] = holders.filter(inClub);
      invitations.seats.push(...invite(first, seat));
      invitations.others.push(...partners.flatMap((member) => invite(member, seat)));
    }
    invitations.others.push(
      ...seatlessIn(people)
        .filter(inClub)
        .flatMap((member) => invite(member)),
    );
    return invitations;
  }

  invite(ctx: CampaignContext, seat: string, member?: string): Promise<InvitationDto> {
    return this.campaigns.change(ctx, (edit, check) => {
      check.overwrite(seat);
      const text = `The organizer makes a new invitation for ${seatOf(edit.campaign, seat).title}.`;
      edit.play(ctx.actor, addEntry({ type: 'invitation', text, data: { seat } }));
      return this.issue(ctx, edit, seat, member);
    });
  }

  /** The link passes on no more than the caller has. */
  linkDevice(ctx: CampaignContext): Promise<InvitationDto> {
    const seat = ctx.actor.seat!;
    const memberId = holderAt(ctx, ctx.campaign, seat)!;
    const scope = memberId === ctx.member?.id ? 'member' : 'seat';
    return this.campaigns.change(ctx, ({ transaction, campaign }) =>
      this.make(transaction, { campaignId: campaign.id, seat, memberId, scope, makers: [] }, ctx.origin),
    );
  }

  /** Finds an invitation by its code, even a used one. */
  find(request: Request, code: string): Invitation {
    const credential = this.credentials
      .findBySecret(code)
      .find((each) => each.carrier.endsWith('invitation'));
    if (credential) return credential as Invitation;
    this.rateLimit.countToken(request, false);
    throw notFound(
      'unknown-invitation',
      'This invitation is unknown or withdrawn. Ask the organizer for a new one.',
    );
  }

  acceptForTool(ctx: RequestContext, invitation: Invitation): Promise<AcceptedDto> {
    const { campaignId, seat, memberId } = invitation;
    return this.database.write(async (transaction) => {
      await this.spend(transaction, invitation);
      if (seat === null) await this.answerForOtherCampaigns(transaction, invitation);
      const grant = seat === null ? ({ scope: 'member', memberId } as const) : seatGrant(invitation);
      const { secret: token } = this.credentials.grant(transaction, { ...grant, carrier: 'token' });
      return {
        id: seat ?? memberId,
        token,
        member: memberId,
        ...(seat !== null && { campaign: campaignId!, seat }),
      };
    }, ctx.idempotencyKey);
  }

  acceptInBrowser(ctx: RequestContext, request: Request, invitation: Invitation): Promise<void> {
    const { memberId } = invitation;
    return this.database.write(async (transaction) => {
      await this.spend(transaction, invitation);
      const secret = await this.sessions.renewSecret(transaction, request);
      if (!signsIn(invitation))
        this.credentials.grant(transaction, { ...seatGrant(invitation), carrier: 'browser' }, secret);
      if (!signsIn(invitation) || ctx.member?.id === memberId) return;
      await this.answerForOtherCampaigns(transaction, invitation);
      // A browser is one member at a time.
      await this.credentials.revoke(transaction, { hash: sha256(secret), scope: 'member' });
      this.credentials.grant(transaction, { scope: 'member', memberId, carrier: 'browser' }, secret);
    });
  }

  /** A campaign's own organizer could open the invitation too, so it must lead no further than their campaign. */
  async leadsTooFar(invitation: Invitation, manager = this.database.reader): Promise<boolean> {
    const { makers, memberId, campaignId } = invitation;
    if (!signsIn(invitation) || makers.every((maker) => maker === SERVER_ORGANIZER)) return false;
    return (await this.store.idsNaming(manager, memberId)).some((id) => id !== campaignId);
  }

  /** A sign-in by a campaign's invitation opens the member's other campaigns too, whose chronicles never told of it. */
  private async answerForOtherCampaigns(transaction: Transaction, invitation: Invitation): Promise<void> {
    const { memberId, campaignId, makers } = invitation;
    if (campaignId === null || makers.length === 0) return;
    const { name } = this.members.find(memberId, transaction)!;
    const manager = await transaction.manager();
    if (await this.leadsTooFar(invitation, manager)) {
      const message = `${name} plays in other campaigns too, so this invitation cannot sign a browser in. Make a link on another of your devices, or ask the server’s organizer.`;
      throw forbidden('plays-elsewhere', message);
    }
    const text = `A device signs in as ${name}, by the organizer’s invitation to another campaign.`;
    for (const id of await this.store.idsNaming(manager, memberId)) {
      const campaign = await this.store.findInEvenIfDeleted(transaction, id);
      if (id !== campaignId && campaign.snapshot.status === 'running')
        this.campaigns.edit(transaction, campaign).play(ORGANIZER, addEntry({ type: 'invitation', text }));
    }
  }

  /** An invitation to a deleted campaign is refused, and so stays unused in case that is restored. */
  private async spend(transaction: Transaction, { id, campaignId, memberId }: Invitation): Promise<void> {
    if (campaignId !== null) await this.store.findIn(transaction, campaignId);
    const unused = { id, memberId, carrier: 'invitation' } as const;
    if ((await this.credentials.update(transaction, unused, { carrier: 'used-invitation' })).length === 0)
      throw conflict('invitation-used', 'This invitation has been used. Ask the organizer for a new one.');
  }
}
