import { DateTime } from 'luxon';
import { inReadingOrder } from '../../engine/plain-text';
import { shorten } from './messages';
import type { PushSubscription, SentAlert } from './webhook.entity';

/** Nothing is pushed outside these hours, in the zone of the campaign or the club night. */
const DAY = { from: 8, until: 22 };
/** With these, a message stays well below the 3,993 bytes that every push service takes (RFC 8291). */
const MAX_TITLE = 100;
const MAX_TEXT = 400;

/** One thing that a member should know of now. It goes to their own phones alone. */
export interface Alert extends SentAlert {
  title: string;
  text: string;
  /** The page with its form. */
  url: string;
  zone: string;
  /** Set on news, which is not told to a phone that subscribed later. */
  happenedAt?: number;
}

/** A member's alerts, the most pressing first, and how many things wait for them. */
export interface Inbox {
  alerts: Alert[];
  count: number;
}

/** What views/assets/push-worker.js is sent. It takes the place of the message before. */
export interface PushMessage {
  title: string;
  body: string;
  url: string;
  count: number;
  /** It only takes back the message before, and makes no sound. */
  withdrawal?: true;
}

function isDaytime(zone: string, now: number): boolean {
  const { hour } = DateTime.fromMillis(now, { zone });
  return hour >= DAY.from && hour < DAY.until;
}

/** Safari ends a subscription after a few pushes that show nothing, so its messages cannot be taken back. */
function canWithdraw({ url }: PushSubscription): boolean {
  return !new URL(url).hostname.endsWith('.push.apple.com');
}

function worded([first, ...others]: Alert[]): Omit<PushMessage, 'count'> {
  if (!first) return { title: 'Kurfürst', body: 'That no longer waits for you.', url: '/' };
  const more = new Set(others.map(({ url }) => url).filter((url) => url !== first.url)).size;
  return {
    title: inReadingOrder(shorten(first.title, MAX_TITLE)),
    body: inReadingOrder(shorten(first.text, MAX_TEXT)) + (more > 0 ? `\nAnd ${more} more.` : ''),
    url: first.url,
  };
}

/** The one message that brings a phone up to date, and all that it has then been told. Nothing if none is due. */
export function nextMessage(
  subscription: PushSubscription,
  { alerts, count }: Inbox,
  now: number,
): { message: PushMessage; told: SentAlert[] } | undefined {
  const { phone, createdAt } = subscription;
  const known = alerts.filter(({ key }) => phone.told.some((each) => each.key === key));
  const fresh = alerts.filter(
    (alert) =>
      !known.includes(alert) && isDaytime(alert.zone, now) && (alert.happenedAt ?? Infinity) > createdAt,
  );
  const current = [...fresh, ...known];
  const isOutdated = phone.told.some(
    ({ key, withdrawnIn }) =>
      withdrawnIn && isDaytime(withdrawnIn, now) && !known.some((each) => each.key === key),
  );
  if (fresh.length === 0 && !(isOutdated && canWithdraw(subscription))) return undefined;
  const shown = current.filter((alert) => fresh.includes(alert) || alert.happenedAt === undefined);
  return {
    message: { ...worded(shown), count, ...(fresh.length === 0 && { withdrawal: true }) },
    told: current.map(({ key, withdrawnIn }) => ({ key, withdrawnIn })),
  };
}
