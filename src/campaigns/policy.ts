import { type CredentialEntity, SERVER_ORGANIZER } from '../access/credential.entity';
import type { Caller } from '../access/request-context';
import type { BattleView } from '../engine/battles';
import { otherSide, type Side, SIDES } from '../engine/outcome';
import { forbidden, Refusal } from '../engine/refusal';
import { letsStandInDecide } from '../engine/standing-orders';
import type { Permission } from '../platform/http/route';
import { type Campaign, isListed, isPublic } from './campaign';
import { isDeputy } from './deputies';
import { everyoneIn, isUnfought, seatsOfMember } from './people';
import { isMachineSide, isUncommanded } from './steward-seats';

/** Who may do what. Routes, uploads, streams and pages all ask this table, by `may` or `admit`. */
export const POLICY: Record<Permission, Part[]> = {
  visit: ['anyone'],
  signIn: ['owner'],
  seeClub: ['member', 'organizer'],
  manageMember: ['self', 'organizer'],
  linkDevice: ['self'],
  runServer: ['organizer'],

  findCampaign: ['finder'],
  readCampaign: ['reader'],
  readDecisions: ['player', 'borrower', 'deputy', 'desk'],
  readOrders: ['player', 'borrower'],
  answer: ['player', 'borrower', 'deputy', 'proxy'],
  decide: ['player', 'borrower', 'proxy'],
  play: ['player', 'standIn', 'proxy'],
  useSeat: ['player', 'standIn'],
  takePart: ['player', 'standIn', 'desk'],
  tellStory: ['player', 'readingMember', 'desk'],
  manageSeat: ['player'],
  keepCampaign: ['desk', 'soloist'],
  renewCampaign: ['desk', 'soloist'],
  runCampaign: ['desk'],
  grantAccess: ['desk'],
};

/** These make or end credentials. A named token has neither, or it would outlive its revocation in what it made. */
export const IN_PERSON: Permission[] = ['manageSeat', 'renewCampaign', 'grantAccess'];

const SITTING_MINUTES = 20;

/** A campaign as lists have it. Only a whole `Campaign` tells of stand-ins and sittings. */
type Listing = Pick<Campaign, 'id' | 'people' | 'options'>;
/** A request's context names its campaign, and from its address the member `m`, battle `b` and decision `id`. */
type Asker = Caller & { campaign?: Listing; params?: Record<string, string> };
type Test = (caller: Asker, campaign?: Listing | Campaign) => boolean;

const inCampaign =
  (test: (caller: Asker, campaign: Listing | Campaign) => boolean): Test =>
  (caller, campaign) =>
    campaign !== undefined && test(caller, campaign);

/** The parts that a caller can have, each with its words for the API's description. */
export const PARTS = {
  anyone: ['anyone', () => true],
  owner: ['anyone', ({ lent }) => !lent],
  organizer: ['the server’s organizer', ({ serverOrganizer }) => serverOrganizer],
  member: ['the club’s members', ({ member }) => member !== undefined],
  self: ['that member', ({ member, params }) => member !== undefined && member.id === params?.m],
  finder: ['anyone if the campaign is listed, or else whoever has a part in it', inCampaign(finds)],
  reader: ['anyone, or in a members-only campaign whoever has a part in it', inCampaign(reads)],
  readingMember: [
    'a member who may read the campaign',
    inCampaign((caller, each) => !!caller.member && reads(caller, each)),
  ],
  player: ['a seat', inCampaign((caller, each) => seatsHeld(caller, each).length > 0)],
  standIn: ['a commander named for that battle', inCampaign(standsIn)],
  deputy: [
    'a stand-in to whom a seat leaves that battle’s choices',
    inCampaign((caller, each) => 'snapshot' in each && isDeputy(caller, each)),
  ],
  borrower: ['a device that is lent to a seat', inCampaign(borrows)],
  desk: ['the campaign’s organizers', inCampaign(hasDesk)],
  soloist: ['the member who plays it alone', inCampaign(playsAlone)],
  proxy: ['an organizer who names a seat', inCampaign(hasDesk)],
} satisfies Record<string, [words: string, Test]>;

export type Part = keyof typeof PARTS;

export function may(caller: Asker, permission: Permission, campaign = caller.campaign): boolean {
  return hasPart(caller, permission, campaign) && !(IN_PERSON.includes(permission) && isNamedToken(caller));
}

/** Throws the refusal that tells the caller what they lack. */
export function admit(caller: Asker, permission: Permission, campaign = caller.campaign): void {
  if (may(caller, permission, campaign)) return;
  const parts = POLICY[permission];
  if (caller.lent)
    throw forbidden(
      'in-sitting',
      'This device is lent for one choice, and can do nothing else until it is taken back.',
    );
  if (hasPart(caller, permission, campaign))
    throw forbidden('api-token', 'A named API token cannot manage tokens or make invitations.');
  if (parts.includes('self') && may(caller, 'seeClub'))
    throw forbidden('not-you', `Only ${parts.map((part) => PARTS[part][0]).join(' and ')} may do this.`);
  if (parts.includes('self') || parts.includes('member'))
    throw denial(
      caller,
      'member-needed',
      'This is for the club’s members. Open your own invitation on this device first.',
    );
  if (isForOrganizers(permission)) throw denial(caller, 'organizer-only', 'Only the organizer may do this.');
  throw may(caller, 'readCampaign', campaign)
    ? needsSeat(caller, permission, campaign)
    : denial(caller, 'members-only', FOR_PLAYERS);
}

const FOR_PLAYERS = 'This is for the players of this campaign. Open your invitation on this device first.';

export function needsSeat(caller: Asker, permission: Permission, campaign = caller.campaign): Refusal {
  const hint = POLICY[permission].includes('proxy') ? ' To act for one, add ?seat= and its id.' : '';
  const message = may(caller, 'runCampaign', campaign) ? `This is for a player.${hint}` : FOR_PLAYERS;
  return denial(caller, 'seat-needed', message);
}

/** 401 for a caller whom nobody knows, and 403 for one who is known. */
export function denial(caller: Caller, code: string, message: string): Refusal {
  return new Refusal(caller.credentials.length > 0 ? 'forbidden' : 'unauthenticated', code, message);
}

export function isForOrganizers(permission: Permission): boolean {
  return POLICY[permission].every((part) => ['organizer', 'desk', 'soloist'].includes(part));
}

/** The `makers` of what the caller makes as an organizer. What a desk's token makes ends with that token too. */
export function makersOf({ serverOrganizer, member, credentials }: Caller): string[] {
  if (serverOrganizer) return [SERVER_ORGANIZER];
  return member ? [member.id] : credentials.flatMap(({ id, makers }) => [id, ...makers]);
}

/** The member's seats, those that the caller has a credential for, and those in which the organizer plays alone. */
export function seatsHeld(
  { member, credentials, serverOrganizer }: Caller,
  { id, people }: Listing,
): string[] {
  const granted = credentials.filter(({ scope, campaignId }) => scope === 'seat' && campaignId === id);
  const own = member ? seatsOfMember(people, member.id) : [];
  const alone = serverOrganizer ? seatsOfMember(people, SERVER_ORGANIZER) : [];
  return [...new Set([...own, ...alone, ...granted.map(({ seat }) => seat!)])];
}

/** An earlier release's cookie, or a link from a seat's token, holds a seat without signing its member in. */
export function holdsSeatAlone({ member, credentials }: Caller): boolean {
  return !member && credentials.some(({ scope }) => scope === 'seat');
}

/** The seats whose secrets the caller may see now. A sitting opens its seat until its choice is made. */
export function seatsOpenTo(caller: Caller, campaign: Campaign): string[] {
  const { sitting } = caller.lent ?? {};
  return sitting && isOpen(sitting, campaign) ? [sitting.seat!] : seatsHeld(caller, campaign);
}

/** Which of a seat's members the caller is. Null for a token that an organizer made for the seat. */
export function holderAt(
  { member, credentials }: Caller,
  { id, people }: Listing,
  seat: string,
): string | null {
  const granted = credentials.filter((each) => each.campaignId === id && each.seat === seat);
  // A token from a campaign's organizer is listed as its maker's, who need not be one of the seat's members.
  const candidates = [member?.id, ...granted.map(({ memberId }) => memberId)];
  return candidates.find((each) => each && people.seats[seat]?.includes(each)) ?? null;
}

/** The open battles in which the caller is a named commander. */
export function commandsOf({ member }: Caller, campaign: Campaign): { battle: BattleView; side: Side }[] {
  const named = campaign.people.commanders.filter(
    ({ members, past }) => member && !past && members.includes(member.id),
  );
  const open = named.length > 0 ? campaign.ruleset.battles.open(campaign) : [];
  return named.flatMap(({ battle: id, side }) =>
    open.filter((battle) => battle.id === id).map((battle) => ({ battle, side })),
  );
}

/** The sides whose commanders the caller may name. Once a battle is fought, only an organizer corrects them. */
export function sidesToName(caller: Caller & { campaign: Campaign }, battle: BattleView): Side[] {
  if (battle.phase === 'cancelled') return [];
  if (may(caller, 'runCampaign')) return [...SIDES];
  const { campaign } = caller;
  const held = isUnfought(battle) ? seatsHeld(caller, campaign) : [];
  const isOn = (side: Side): boolean => battle.seats[side].some((seat) => held.includes(seat));
  // A steward's opponent may find it a stand-in, but not be rid of one who could dispute a report.
  // Nor may he choose one who would see the seat's cards and make its choices.
  const isOpenToRival = (side: Side): boolean =>
    !battle.seats[side].some((seat) => letsStandInDecide(campaign, seat)) &&
    (isUncommanded(campaign, battle, side) || (isMachineSide(campaign, battle, side) && !battle.result));
  return SIDES.filter((side) => isOn(side) || (isOn(otherSide(side)) && isOpenToRival(side)));
}

function hasPart(caller: Asker, permission: Permission, campaign?: Listing): boolean {
  return POLICY[permission].some((part) => (PARTS[part][1] as Test)(caller, campaign));
}

function isNamedToken({ credentials }: Caller): boolean {
  return credentials.some(({ name }) => name !== null);
}

function hasDesk({ serverOrganizer, member, credentials }: Caller, { id, people }: Listing): boolean {
  if (serverOrganizer || (member && people.organizers.includes(member.id))) return true;
  return credentials.some(({ scope, campaignId }) => scope === 'desk' && campaignId === id);
}

function playsAlone({ member }: Caller, { options, people }: Listing): boolean {
  return !!options.solo && !!member && seatsOfMember(people, member.id).length > 0;
}

/** The desk, a seat, a battle that is not yet history, or any token of the campaign. */
function belongs(caller: Caller, campaign: Listing): boolean {
  const { member, credentials } = caller;
  return (
    hasDesk(caller, campaign) ||
    credentials.some(({ campaignId }) => campaignId === campaign.id) ||
    seatsHeld(caller, campaign).length > 0 ||
    campaign.people.commanders.some(({ members, past }) => member && !past && members.includes(member.id))
  );
}

function reads(caller: Caller, campaign: Listing): boolean {
  return isPublic(campaign) || belongs(caller, campaign);
}

/** Its id is all that it takes to read a public campaign, so a list must not name it to everyone. */
function finds(caller: Caller, campaign: Listing): boolean {
  const isNamed = everyoneIn(campaign.people).some((id) => id === caller.member?.id);
  if (campaign.options.solo) return isNamed || seatsHeld(caller, campaign).length > 0;
  return isListed(campaign) || belongs(caller, campaign) || (isNamed && isPublic(campaign));
}

function standsIn(caller: Asker, campaign: Listing | Campaign): boolean {
  return (
    'snapshot' in campaign &&
    commandsOf(caller, campaign).some(({ battle }) => battle.id === caller.params?.b)
  );
}

function borrows({ lent, params }: Asker, campaign: Listing | Campaign): boolean {
  const sitting = lent?.sitting;
  if (!sitting || !('snapshot' in campaign)) return false;
  return isOpen(sitting, campaign) && (params?.id ?? sitting.decision) === sitting.decision;
}

/** A choice that is asked again later does not reopen its sitting. */
function isOpen({ campaignId, decision, createdAt }: CredentialEntity, campaign: Campaign): boolean {
  const since = campaignId === campaign.id ? campaign.waiting[decision!] : undefined;
  return since !== undefined && since <= createdAt && Date.now() < createdAt + SITTING_MINUTES * 60_000;
}
