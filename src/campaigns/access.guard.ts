import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { AuthenticationService } from '../access/authentication.service';
import { MembersService } from '../access/members.service';
import { browserMark, idempotencyKeyOf, type RequestContext } from '../access/request-context';
import { SessionsService } from '../access/sessions.service';
import { forbidden, notFound, Refusal } from '../engine/refusal';
import { Settings } from '../platform/config/settings';
import { queryText } from '../platform/http/paging';
import { OFFLINE_COPY, type RouteMetadata, routeMetadataOf } from '../platform/http/route';
import { type Campaign, isListed } from './campaign';
import { actingOn, type CampaignCaller, type CampaignContext } from './campaign-context';
import { CampaignStore, unknownCampaign } from './campaign-store';
import { admit, holderAt, may, POLICY, seatsOpenTo } from './policy';
import { type CampaignResource, revisionSent } from './revision';
import { hasStewards } from './steward-seats';

/** Finds out who is calling, loads campaign `:c`, and asks the policy. A route that names no permission is closed. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly authentication: AuthenticationService,
    private readonly sessions: SessionsService,
    private readonly store: CampaignStore,
    private readonly members: MembersService,
    private readonly settings: Settings,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const [request, response] = context.getArgs<[Request, Response]>();
    const route = routeMetadataOf(context.getHandler());
    if (!route || (route.kind === 'form' && !request.form))
      throw forbidden('closed', 'This address is closed.');
    response.locals.route = route;
    const caller = this.authentication.identify(request, route);
    // Without this, Back would show a player's secrets after a sign-out or a sitting.
    if (
      caller.lent ||
      caller.credentials.some(({ carrier }) => carrier === 'browser' || route.kind === 'page')
    )
      response.setHeader('Cache-Control', 'no-store');
    const ctx = (request.ctx = Object.assign(caller, {
      params: request.params as Record<string, string>,
      origin: this.settings.publicUrl ?? `${request.protocol}://${request.host}`,
      idempotencyKey: idempotencyKeyOf(request, caller, route.secret ?? false),
      isCopy: request.get(OFFLINE_COPY) !== undefined,
    }));
    // A form that waited on a device must not be sent in the name of whoever has signed in since.
    const keptFor = request.get('X-Kept-For');
    if (keptFor && keptFor !== browserMark(caller))
      throw new Refusal(
        'unauthenticated',
        'signed-out',
        'Whoever filled in this form is no longer signed in.',
      );
    if (ctx.isCopy && (!route.offline || caller.lent))
      throw notFound('not-kept', 'This page is not kept for when there is no signal.');
    if (ctx.params.c === undefined) admit(ctx, route.access);
    else request.ctx = this.enter(request, response, ctx, await this.store.findEvenIfDeleted(ctx.params.c));
    return true;
  }

  private enter(
    request: Request,
    response: Response,
    ctx: RequestContext,
    campaign: Campaign,
  ): CampaignContext {
    const { access, ruleset, evenIfDeleted, revises }: RouteMetadata = response.locals.route;
    const caller = { campaign, seats: seatsOpenTo(ctx, campaign), ...ctx };
    if (campaign.deletedAt !== null && !(evenIfDeleted && may(caller, access))) throw unknownCampaign();
    if (ruleset && ruleset !== campaign.ruleset.id && may(caller, 'readCampaign'))
      throw notFound('other-ruleset', 'This kind of campaign has no such thing.');
    // Against a machine anyone may have two seats to choose from: both of a camp, or both sides of a table.
    const namesSeat = ctx.member !== undefined || POLICY[access].includes('proxy') || hasStewards(campaign);
    const query = { seat: namesSeat ? queryText(request, 'seat') : undefined, as: request.query.as };
    const seatInUse = this.seatInUse(request, response, caller, query.seat);
    admit(caller, access);
    if (access === 'readCampaign' && isListed(campaign)) response.removeHeader('X-Robots-Tag');

    const { params } = ctx;
    const seen = revises ? revisionSent(request) : undefined;
    const revision = seen && { resource: revises as CampaignResource, params, seen };
    const acting = actingOn({ access, params, query }, caller, seatInUse);
    const entered = Object.assign(caller, acting, { rollbacks: request.form?.rollbacks, revision });
    const by = this.nameOfActor(entered);
    return by ? { ...entered, actor: { ...entered.actor, member: by } } : entered;
  }

  /** The name of whoever acts, where the seat alone does not tell it. */
  private nameOfActor(ctx: CampaignContext): string | undefined {
    const { campaign, actor, member } = ctx;
    const { seats, organizers } = campaign.people;
    if (ctx.standIn || (actor.by === 'organizer' && member && organizers.includes(member.id)))
      return member?.name;
    if (actor.by !== 'player' || actor.seat === null || seats[actor.seat]!.length === 1) return undefined;
    const holder = holderAt(ctx, campaign, actor.seat);
    return holder === null ? undefined : this.members.find(holder)!.name;
  }

  /** A form acts for the seat that it was rendered for, even if another tab has changed seats since. */
  private seatInUse(
    request: Request,
    response: Response,
    { campaign, seats }: CampaignCaller,
    requested?: string,
  ): string | undefined {
    const formSeat = (request.form ?? request.refusedForm)?.seat;
    if (formSeat && seats.includes(formSeat)) {
      this.sessions.chooseSeat(response, campaign.id, formSeat);
      return formSeat;
    }
    if (request.form && formSeat === '') return undefined;
    if (request.form && formSeat) {
      throw forbidden('not-your-seat', 'That page was for a seat that this device no longer holds.');
    }
    if (requested !== undefined && seats.includes(requested)) return requested;
    const chosen = this.sessions.chosenSeat(request, campaign.id);
    return seats.find((seat) => seat === chosen) ?? seats.at(-1);
  }
}
