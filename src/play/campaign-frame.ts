import { type Campaign, seatsOf, type TitledSeat } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import type { CampaignOptions } from '../campaigns/campaign.entity';
import { offersFor } from '../campaigns/letters';
import { may } from '../campaigns/policy';
import type { Link, Place, RulesetPlugin } from '../campaigns/ruleset-plugin';
import { openWaits } from '../engine/waits';
import { API } from '../platform/http/route';
import type { Glossary } from '../platform/views/glossary';

/** Five tabs fit a phone in one row. Now and More are always two of them. */
const FREE_TABS = 3;

export interface Tab extends Link {
  /** Its `aria-current`: `page` on its own page, `true` on a page that it leads to. */
  current: 'page' | 'true' | false;
}

/** To give every campaign a new page, add it here. The More page then lists it. */
const SHARED_PLACES: Place[] = [
  { href: '/battles', label: 'Battles', note: 'Those under way, and every result.' },
  { href: '/chronicle', label: 'Chronicle', note: 'All that has happened, with the rolls.' },
  { href: '/gazettes', label: 'Gazette', note: 'Each night’s news, to print or post.', minor: true },
  { href: '/dice', label: 'Dice', note: 'Roll where everyone can see.', minor: true },
];

const HONOURS: Place = { href: '/honours', label: 'Honours', note: 'One for each who fought.', minor: true };

const OWN_SEAT: Place = {
  href: '/seat',
  label: 'Your seat',
  note: 'Go away for a while, leave orders, add a device or sign out.',
  minor: true,
};

/** Every page of a campaign that this caller may open, in the order in which they get the tabs. */
function placesOf(ctx: CampaignContext, plugin: RulesetPlugin): Place[] {
  const places = [
    ...plugin.places(ctx),
    ...SHARED_PLACES,
    ...(ctx.campaign.snapshot.status === 'finished' ? [HONOURS] : []),
    ...(may(ctx, 'manageSeat') ? [OWN_SEAT] : []),
  ];
  return places.map((place) => ({ ...place, href: `/campaigns/${ctx.campaign.id}${place.href}` }));
}

function tabsOf(ctx: CampaignContext, plugin: RulesetPlugin, path: string): Tab[] {
  const url = `/campaigns/${ctx.campaign.id}`;
  const desk = may(ctx, 'runCampaign') ? [{ href: `/admin${url}`, label: 'Desk' }] : [];
  const wanted = placesOf(ctx, plugin).filter((place) => !place.minor);
  const between = [...wanted.slice(0, FREE_TABS - desk.length), ...desk];
  const now = { href: url, label: 'Now' };
  const more = { href: `${url}/more`, label: 'More' };
  const open = path === url ? now : (between.find(({ href }) => `${path}/`.startsWith(`${href}/`)) ?? more);
  return [now, ...between, more].map(({ href, label }) => ({
    href,
    label,
    current: href === open.href && (href === path ? 'page' : 'true'),
  }));
}

/** The pages that have no tab. */
export function morePlaces(ctx: CampaignContext, plugin: RulesetPlugin): Place[] {
  const tabs = tabsOf(ctx, plugin, '');
  return placesOf(ctx, plugin).filter(({ href }) => !tabs.some((tab) => tab.href === href));
}

/** What every template of a campaign can read, as `@campaign`. */
export interface CampaignFrame extends CampaignOptions {
  id: string;
  name: string;
  ruleset: string;
  finished: boolean;
  rollbacks: number;
  lastSeq: number;
  /** The path prefixes of its pages, desk, API and admin API. */
  url: string;
  desk: string;
  api: string;
  admin: string;
  seats: TitledSeat[];
  /** The seats that this browser holds, each with the number of things that wait for it. */
  held: (TitledSeat & { waiting: number; current: boolean })[];
  tabs: (Tab & { badge?: number })[];
  glossary: Glossary;
  war?: object;
}

/** Finding the waits words every open question, so their seats are kept for all the pages of one state. */
const awaited = new WeakMap<Campaign, string[]>();

function countWaits(campaign: Campaign, seat: string): number {
  if (!awaited.has(campaign))
    awaited.set(
      campaign,
      openWaits(campaign).flatMap(({ seats }) => seats),
    );
  return awaited.get(campaign)!.filter((each) => each === seat).length;
}

export function campaignFrame(ctx: CampaignContext, plugin: RulesetPlugin, path: string): CampaignFrame {
  const { campaign, viewer } = ctx;
  const { id, name, options, rollbacks, lastSeq } = campaign;
  const url = `/campaigns/${id}`;
  const seats = seatsOf(campaign);
  const offers = offersFor(ctx, campaign);
  const waiting = (seat: string): number =>
    countWaits(campaign, seat) + offers.filter(({ to }) => to === seat).length;
  const held = seats
    .filter((seat) => ctx.seats.includes(seat.id))
    .map((seat) => ({ waiting: waiting(seat.id), current: seat.id === viewer.seat, ...seat }));
  const [now, ...tabs] = tabsOf(ctx, plugin, path);
  return {
    id,
    name,
    ruleset: campaign.ruleset.id,
    finished: campaign.snapshot.status === 'finished',
    rollbacks,
    lastSeq,
    url,
    desk: `/admin${url}`,
    api: API + url,
    admin: `${API}/admin${url}`,
    seats,
    held,
    tabs: [{ ...now!, badge: held.find((seat) => seat.current)?.waiting }, ...tabs],
    glossary: plugin.glossary(campaign.material),
    war: plugin.war?.(campaign.material),
    ...options,
  };
}
