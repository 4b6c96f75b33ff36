import Handlebars from 'handlebars';
import { DateTime } from 'luxon';
import QRCode from 'qrcode';
import type { BattlePhase } from '../../engine/battles';
import { headline, type Outcome, type Side } from '../../engine/outcome';
import { canReorder, inReadingOrder } from '../../engine/plain-text';
import { capitalized, countOf, listOf } from '../../engine/words';
import type { Permission } from '../http/route';
import { tag } from './html';
import { type Options, split } from './page-data';

const PHASE_NAMES: Record<BattlePhase, string> = {
  'pre-battle': 'Mustering',
  battle: 'On the table',
  'post-battle': 'Aftermath',
  finished: 'Finished',
  cancelled: 'Cancelled',
};

const DECLARATIONS: Pick<Outcome, 'winner' | 'margin'>[] = [
  { winner: 'attacker', margin: 'decisive' },
  { winner: 'attacker', margin: 'tactical' },
  { winner: null, margin: 'draw' },
  { winner: 'defender', margin: 'tactical' },
  { winner: 'defender', margin: 'decisive' },
];

function declaration({ winner = null, margin }: Partial<Outcome> = {}): string {
  return JSON.stringify({ winner, margin });
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ORDINAL_ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };

/** "spy-ring" becomes "Spy ring". */
const words = (id: string): string => capitalized(id.replaceAll('-', ' '));

const truthy = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

/** A link begins with the request's Host header, and a long one would be slow to encode and too fine to scan. */
const MAX_QR_LENGTH = 400;

function qrCode(text: string): string {
  if (text.length > MAX_QR_LENGTH) return '';
  const { size, data } = QRCode.create(text).modules;
  const path = [...data].map((dark, index) =>
    dark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : '',
  );
  const margin = 4;
  const side = size + 2 * margin;
  const attributes = {
    class: 'qr',
    role: 'img',
    'aria-label': 'QR code of the link',
    viewBox: `${-margin} ${-margin} ${side} ${side}`,
  };
  const ground = tag('rect', { x: -margin, y: -margin, width: side, height: side, fill: '#fff' }, '');
  return tag(
    'svg',
    attributes,
    ground + tag('path', { d: path.join(''), fill: '#000', 'shape-rendering': 'crispEdges' }, ''),
  );
}

/** Only the text between tags changes: a field's value must come back as it was rendered. */
function htmlInReadingOrder(html: string): string {
  return canReorder(html) ? html.replace(/(?<=^|>)[^<]+/g, inReadingOrder) : html;
}

export const textHelpers = {
  /** `{{#inReadingOrder}}…{{/inReadingOrder}}`: no user's text inside can reorder what follows it. */
  inReadingOrder(this: unknown, { fn }: Handlebars.HelperOptions): string {
    return htmlInReadingOrder(fn(this));
  },
  eq: (a: unknown, b: unknown): boolean => a === b,
  gt: (a: number, b: number): boolean => a > b,
  not: (value: unknown): boolean => !truthy(value),
  and: (...args: unknown[]): boolean => split(args)[0].every(truthy),
  or: (...args: unknown[]): unknown => split(args)[0].find(truthy),
  either: (test: unknown, yes: unknown, no: unknown): unknown => (truthy(test) ? yes : no),
  includes: (list: unknown[] | undefined, item: unknown): boolean => list?.includes(item) ?? false,
  add: (a: number, b: number): number => a + b,
  concat: (...args: unknown[]): string => split(args)[0].join(''),
  array: (...args: unknown[]): unknown[] => split(args)[0],
  object: ({ hash }: Options): object => hash,
  json: (value: unknown): string => JSON.stringify(value),
  encode: (text: string): string => encodeURIComponent(text),
  join: (list: unknown[], separator: unknown): string =>
    list.join(typeof separator === 'string' ? separator : ', '),
  listOf: (words: string[]): string => listOf(words),
  countOf: (count: number, one: string, many: unknown): string =>
    countOf(count, one, typeof many === 'string' ? many : undefined),
  signed: (value: number): string => (value > 0 ? `+${value}` : String(value).replace('-', '−')),
  words,
  /** A power or a faith as its war names it. Any other id is put in `words`. */
  named: (id: string, { data: { campaign, root } }: Options): string =>
    (campaign ?? root)?.war?.names?.get(id) ?? words(id),
  outlineOf: (id: string, { data: { campaign, root } }: Options): string | undefined =>
    (campaign ?? root)?.war?.outlines?.get(id),
  ordinal: (place: number): string => place + ORDINAL_ENDINGS[ORDINALS.select(place)]!,
  /** Plain text, with the game's terms linked to their explanations. */
  explained(text: string | null, { data: { campaign, root } }: Options): Handlebars.SafeString {
    const glossary = campaign?.glossary ?? root!.glossary!;
    return new Handlebars.SafeString(glossary.link(text ?? '', campaign ? campaign.url + glossary.page : ''));
  },
  /** The five results that the sides can declare, as the options of a `spread` field. */
  declarations: (names: Record<Side, string>): object[] =>
    DECLARATIONS.map((each) => ({ id: declaration(each), label: headline(each, names) })),
  declaration,
  phaseName: (phase: BattlePhase): string => PHASE_NAMES[phase],
  may: (permission: Permission, { data }: Options): boolean => data.may(permission),
  seatOf: (id: string, { data }: Options): object | undefined =>
    data.campaign?.seats.find((seat) => seat.id === id),
  fileSize: (bytes: number): string =>
    bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`,
  qr: (text: string): Handlebars.SafeString => new Handlebars.SafeString(qrCode(text)),
};

/** A deadline as pages and chats give it: "6 Jan 2027, 20:00 (Europe/London)". Its reader may be in another zone. */
export function dueText(time: number, zone: string): string {
  return `${DateTime.fromMillis(time, { zone, locale: 'en' }).toFormat('d MMM yyyy, HH:mm')} (${zone})`;
}

const TIME_ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')];

/** A time zone may go by an alias that is not listed. It is added, or saving the form would change the zone. */
export function timeZoneChoices(current: string): string[] {
  return TIME_ZONES.includes(current) ? TIME_ZONES : [current, ...TIME_ZONES];
}

export const timeHelpers = {
  /** An ISO time, in the campaign's zone. */
  when: (time: string, { data }: Options): string =>
    DateTime.fromISO(time, { zone: data.campaign?.timeZone, locale: 'en' }).toFormat('d MMM yyyy, HH:mm'),
  monthOf: (time: string, { data }: Options): string =>
    DateTime.fromISO(time, { zone: data.campaign?.timeZone, locale: 'en' }).toFormat('MMMM yyyy'),
  dueText: (time: string, { data }: Options): string => dueText(Date.parse(time), data.campaign!.timeZone),
  /** The same, outside a campaign. */
  timeIn: (time: string, zone: string): string => dueText(Date.parse(time), zone),
  /** "in 2 days", rounded down. */
  ahead: (time: string): string =>
    Date.parse(time) - Date.now() < 60_000
      ? 'any moment now'
      : DateTime.fromISO(time, { locale: 'en' }).toRelative()!,
  ago: (time: string): string =>
    Date.now() - Date.parse(time) < 60_000
      ? 'just now'
      : DateTime.fromISO(time, { locale: 'en' }).toRelative()!,
};
