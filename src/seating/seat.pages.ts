import { Body, Controller, Param, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { MembersService } from '../access/members.service';
import { Ctx, type RequestContext } from '../access/request-context';
import { SessionsService } from '../access/sessions.service';
import { areOnOneSide, seatOf } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import { CampaignStore } from '../campaigns/campaign-store';
import { holderAt, seatsHeld } from '../campaigns/policy';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { seatTitle } from '../engine/game';
import { forbidden } from '../engine/refusal';
import { Slug } from '../platform/http/fields';
import { type PageModel, Redirect } from '../platform/http/responses';
import { FormAction, Page } from '../platform/http/route';
import { InvitationsService, signsIn } from './invitations.service';

class SeatChoiceDto {
  @Slug() seat!: string;
}

/** The pages and forms with which a browser accepts an invitation, switches seats and signs out. */
@Controller()
export class SeatPages {
  constructor(
    private readonly rulesets: RulesetRegistry,
    private readonly invitations: InvitationsService,
    private readonly members: MembersService,
    private readonly sessions: SessionsService,
    private readonly store: CampaignStore,
  ) {}

  /** Opening it changes nothing, because chat apps fetch links ahead. */
  @Page('/invitations/:code', { access: 'signIn' })
  async invitation(
    @Ctx() ctx: RequestContext,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
    @Param('code') code: string,
  ): Promise<PageModel | Redirect> {
    const invitation = this.invitations.find(request, code);
    const { campaignId, seat, carrier, memberId } = invitation;
    // The page holds the invitation's code.
    response.setHeader('Cache-Control', 'no-store');
    const campaign = campaignId === null ? undefined : await this.store.find(campaignId);
    const used = carrier === 'used-invitation';
    const isInvitee = ctx.member?.id === memberId;
    const hasSeat = campaign !== undefined && seatsHeld(ctx, campaign).includes(seat!);
    const next = campaign ? `/campaigns/${campaign.id}` : '/';
    if (used && hasSeat) this.sessions.chooseSeat(response, campaign.id, seat!);
    if (used && (hasSeat || isInvitee)) return new Redirect(next);

    const replaces = signsIn(invitation) && !isInvitee ? ctx.member?.name : undefined;
    const afterwards = replaces ? { ...ctx, member: undefined } : ctx;
    return {
      view: 'pages/invitation',
      title: 'Your invitation',
      code,
      used,
      next,
      invitee: this.members.named([memberId])[0]!.label,
      held: signsIn(invitation) ? isInvitee : hasSeat,
      replaces,
      leadsTooFar: !isInvitee && (await this.invitations.leadsTooFar(invitation)),
      place: campaign &&
        seat !== null && {
          name: campaign.name,
          ruleset: this.rulesets.gameOf(campaign),
          seat: seatOf(campaign, seat).title,
          rivals: seatsHeld(afterwards, campaign)
            .filter((other) => !areOnOneSide(campaign, other, seat))
            .map((other) => seatTitle(campaign, other)),
        },
    };
  }

  /** Its result tells the next page to greet the member. */
  @FormAction('/browser/invitations/:code', { access: 'signIn' })
  async accept(
    @Ctx() ctx: RequestContext,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
    @Param('code') code: string,
  ): Promise<{ welcome: true }> {
    const invitation = this.invitations.find(request, code);
    await this.invitations.acceptInBrowser(ctx, request, invitation);
    if (invitation.seat !== null) this.sessions.chooseSeat(response, invitation.campaignId!, invitation.seat);
    return { welcome: true };
  }

  @FormAction('/browser/campaigns/:c/seat', { access: 'manageSeat' })
  chooseSeat(
    @Ctx() ctx: CampaignContext,
    @Res({ passthrough: true }) response: Response,
    @Body() { seat }: SeatChoiceDto,
  ): void {
    if (!ctx.seats.includes(seat)) throw forbidden('not-your-seat', 'This device does not hold that seat.');
    this.sessions.chooseSeat(response, ctx.campaign.id, seat);
  }

  /** A seat that the browser has as a member is left by signing the member out. */
  @FormAction('/browser/campaigns/:c/leave', { access: 'manageSeat' })
  leave(@Ctx() ctx: CampaignContext, @Req() request: Request): Promise<void> {
    const seat = ctx.actor.seat!;
    const asMember = holderAt(ctx, ctx.campaign, seat) === ctx.member?.id;
    const rights = [
      { campaignId: ctx.campaign.id, seat },
      ...(asMember ? [{ scope: 'member' as const }] : []),
    ];
    return this.sessions.signOut(request, ...rights);
  }
}
