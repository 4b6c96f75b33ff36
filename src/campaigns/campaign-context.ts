import type { RequestContext } from '../access/request-context';
import { openDecisions } from '../engine/decisions';
import { SIDES } from '../engine/outcome';
import { type Actor, ORGANIZER, player, PUBLIC, type Viewer } from '../engine/seats';
import type { RevisionFields } from '../platform/http/resource';
import type { Permission } from '../platform/http/route';
import type { Campaign } from './campaign';
import { isDeputy, leftTo } from './deputies';
import { commandsOf, denial, isForOrganizers, may, needsSeat, POLICY, seatsOpenTo } from './policy';
import type { CampaignResource } from './revision';
import { seatAcrossTable } from './steward-seats';

/** A caller, with their rights in one campaign. */
export interface CampaignCaller<S = unknown, M = unknown> extends RequestContext {
  /** As last committed. It is shared: never change it. */
  campaign: Campaign<S, M>;
  /** The seats that the caller holds in it. */
  seats: string[];
}

/** The context of a request to a route with a `:c`. */
export interface CampaignContext<S = unknown, M = unknown> extends CampaignCaller<S, M> {
  viewer: Viewer;
  actor: Actor;
  /** The caller acts for a seat that is not theirs, as a commander in the battle or decision that the route names. */
  standIn: boolean;
  /** How many rollbacks there had been when the form was rendered. */
  rollbacks?: number;
  /** What the sender last saw of the resource that the route revises. */
  revision?: { resource: CampaignResource; params: Record<string, string>; seen: RevisionFields };
}

export function isCampaignContext(ctx: RequestContext | undefined): ctx is CampaignContext {
  return ctx !== undefined && 'campaign' in ctx;
}

/** What of a request decides who acts. */
interface ActingRequest {
  access: Permission;
  params: { b?: string; id?: string };
  query: { seat?: string; as?: unknown };
}

/** Who acts on a route, and whose secrets it may show. The caller is now playing as `seatInUse`. */
export function actingOn(
  request: ActingRequest,
  caller: CampaignCaller,
  seatInUse?: string,
): Pick<CampaignContext, 'actor' | 'viewer' | 'standIn'> {
  const left = leftTo(caller, caller.campaign);
  const decides = left.map(({ id }) => id);
  const seeing = (seat: string | null): Viewer => (caller.isCopy ? PUBLIC : { seat, decides });
  const own = seeing(seatInUse ?? null);
  const deputed = request.access === 'answer' ? left.find(({ id }) => id === request.params.id) : undefined;
  const commanded = deputed?.seat ?? seatCommanded(request, caller, seatInUse);
  if (commanded) return { actor: player(commanded), viewer: own, standIn: !caller.seats.includes(commanded) };
  // On a page a borrower sees the seat's secrets, but is offered none of its actions.
  if (caller.lent && !POLICY[request.access].includes('borrower'))
    return { actor: { by: 'player', seat: null }, viewer: own, standIn: false };
  const actor = actorOf(request, caller, seatInUse);
  // An organizer may act for a seat, but never sees its secrets.
  return { actor, viewer: actor.by === 'player' ? seeing(actor.seat) : PUBLIC, standIn: false };
}

function actorOf({ access, query }: ActingRequest, caller: CampaignCaller, seatInUse?: string): Actor {
  if (isForOrganizers(access)) return ORGANIZER;
  const parts = POLICY[access];
  // A deputy gets no seat here. He may list his decisions, or be told by the rules that one has closed.
  const asDeputy = parts.includes('deputy') && isDeputy(caller, caller.campaign);
  if (parts.includes('proxy') && query.seat !== undefined) {
    if (caller.seats.includes(query.seat)) return player(query.seat);
    if (may(caller, 'runCampaign')) return { by: 'organizer', seat: query.seat };
    if (asDeputy) return { by: 'player', seat: null };
    throw denial(caller, 'not-your-seat', 'Only the organizer may act for another seat.');
  }
  // An organizer who also plays acts as a player, unless the form says otherwise.
  if (parts.includes('desk') && (!seatInUse || query.as === 'organizer') && may(caller, 'runCampaign'))
    return ORGANIZER;
  if (seatInUse) return player(seatInUse);
  if (parts.includes('player') && !parts.includes('readingMember') && !asDeputy)
    throw needsSeat(caller, access);
  return { by: 'player', seat: null };
}

/** On the routes of one battle, its named commanders act for a seat of their side, and a machine's opponent for that. */
function seatCommanded(
  { access, params, query }: ActingRequest,
  caller: CampaignCaller,
  seatInUse?: string,
): string | undefined {
  if (params.b === undefined || isForOrganizers(access)) return undefined;
  if (query.as === 'organizer' && may(caller, 'runCampaign')) return undefined;
  if (query.seat !== undefined && POLICY[access].includes('standIn')) {
    const battle = caller.campaign.ruleset.battles.open(caller.campaign).find(({ id }) => id === params.b);
    if (battle && query.seat === seatAcrossTable(caller.campaign, battle, caller.seats)) return query.seat;
  }
  const command = commandsOf(caller, caller.campaign).find(({ battle }) => battle.id === params.b);
  if (!command) return undefined;
  const { battle, side } = command;
  if (SIDES.some((each) => battle.seats[each].includes(seatInUse ?? ''))) return undefined;
  return battle.seats[side].find((seat) => seat === (query.seat ?? seat));
}

/** False if the caller lost a seat, a battle or the desk while their request waited in the write queue. */
export function keepsRights(ctx: CampaignContext, now: Campaign): boolean {
  const { id: decision = '' } = ctx.params;
  if (ctx.standIn && ctx.viewer.decides?.includes(decision))
    return (
      leftTo(ctx, now).some(({ id }) => id === decision) ||
      openDecisions(now).every(({ id }) => id !== decision)
    );
  if (now.people === ctx.campaign.people) return true;
  const { by, seat } = ctx.actor;
  if (by === 'organizer') return may(ctx, 'keepCampaign', now);
  if (ctx.standIn) return commandsOf(ctx, now).length >= commandsOf(ctx, ctx.campaign).length;
  return seat === null || seatsOpenTo(ctx, now).includes(seat);
}
