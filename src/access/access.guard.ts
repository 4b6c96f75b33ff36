import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import type { Campaign } from '../campaigns/campaign';
import { CampaignStore } from '../campaigns/campaign-store';
import { Settings } from '../config/settings';
import { forbidden, notFound, Refusal } from '../engine/refusal';
import { type Actor, ORGANIZER, player, PUBLIC } from '../engine/seats';
import { queryText } from '../http/paging';
import { type RouteRule, ruleOfRoute } from '../http/route';
import { Browsers } from './browsers';
import { type Caller, Callers, mayRead, seatsHeld } from './callers';
import { claimOf } from './claim';
import type { CampaignVisit, Visit } from './visit';

const NEEDS_SEAT = 'This is for the players of this campaign. Open your invitation on this device first.';

/** A route that declares no access rule is closed. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly callers: Callers,
    private readonly browsers: Browsers,
    private readonly store: CampaignStore,
    private readonly settings: Settings,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.getArgByIndex<Request>(0);
    const rule = ruleOfRoute(context.getHandler());
    if (!rule || (rule.kind === 'form' && !request.form))
      throw forbidden('closed', 'This address is closed.');
    const token = rule.returns === 'csv' ? queryText(request, 'token') : undefined;
    const caller = token ? this.callers.identifyReader(request, token) : this.callers.identify(request);
    const origin = this.settings.publicUrl ?? `${request.protocol}://${request.host}`;
    const visit: Visit = { origin, claim: claimOf(request, caller, rule.secret ?? false), ...caller };
    request.visit = visit;
    if (rule.access === 'organizer' && !caller.organizer) {
      throw denial(caller, 'organizer-only', 'Only the organizer may do this.');
    }
    const id = request.params.c;
    if (typeof id === 'string') request.visit = this.enter(request, rule, visit, await this.store.find(id));
    else if (rule.access !== 'open' && rule.access !== 'organizer')
      throw new Error(`${request.path} names no campaign.`);
    return true;
  }

  private enter(request: Request, rule: RouteRule, visit: Visit, campaign: Campaign): CampaignVisit {
    if (!mayRead(visit, campaign)) throw denial(visit, 'members-only', NEEDS_SEAT);
    if (rule.ruleset && rule.ruleset !== campaign.ruleset.id) {
      throw notFound('other-ruleset', `A ${campaign.ruleset.name} campaign has no such thing.`);
    }
    const seats = seatsHeld(visit, campaign.id);
    const chosen = this.browsers.chosenSeat(request, campaign.id);
    const actor = actorFor(
      request,
      rule,
      visit,
      seats,
      seats.find((seat) => seat === chosen) ?? seats.at(-1),
    );
    const viewer = actor.by === 'player' ? { seat: actor.seat } : PUBLIC;
    return { campaign, seats, actor, viewer, rollbacks: request.form?.rollbacks, ...visit };
  }
}

function actorFor(
  request: Request,
  { access }: RouteRule,
  caller: Caller,
  seats: string[],
  own?: string,
): Actor {
  if (access === 'organizer') return ORGANIZER;
  if (access === 'viewer' || access === 'open') return { by: 'player', seat: own ?? null };
  const named = access === 'seat' ? queryText(request, 'seat') : undefined;
  if (named !== undefined) {
    if (seats.includes(named)) return player(named);
    if (caller.organizer) return { by: 'organizer', seat: named };
    throw denial(caller, 'not-your-seat', 'Only the organizer may act for another seat.');
  }
  // An organizer who also plays acts as a player, unless the form says otherwise.
  if (access === 'participant' && caller.organizer && (!own || request.query.as === 'organizer'))
    return ORGANIZER;
  if (own) return player(own);
  const hint = access === 'seat' ? ' To act for one, add ?seat= and its id.' : '';
  throw denial(caller, 'seat-needed', caller.organizer ? `This is for a player.${hint}` : NEEDS_SEAT);
}

function denial(caller: Caller, code: string, message: string): Refusal {
  return new Refusal(caller.credentials.length > 0 ? 'forbidden' : 'unauthenticated', code, message);
}
