import { DateTime } from 'luxon';
import type { LogItem } from '../campaigns/archive';
import { type Campaign, seatsOf } from '../campaigns/campaign';
import { viewWaits } from '../campaigns/waiting';
import { plainMarkdown } from './markdown';

/** Entries about the paperwork, not the war. The chronicle keeps them. */
const PAPERWORK = new Set([
  'sealed',
  'only-choice',
  'choice-lapsed',
  'dice',
  'free-roll',
  'table-aid',
  'invitation',
  'options',
]);

const DAY = 'cccc d MMMM yyyy';

function section(heading: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : [`## ${heading}`, lines.map((line) => `- ${line}`).join('\n')];
}

function local({ options }: Campaign, time: string, format: string): string {
  return DateTime.fromISO(time, { zone: options.timeZone, locale: 'en' }).toFormat(format);
}

function news(campaign: Campaign, entries: LogItem[]): string[] {
  const days = new Map<string, string[]>();
  for (const { at, type, text, undone } of entries) {
    if (undone || PAPERWORK.has(type)) continue;
    const day = local(campaign, at, DAY);
    if (!days.has(day)) days.set(day, []);
    days.get(day)!.push(plainMarkdown(text));
  }
  return days.size === 0
    ? ['Nothing has happened.']
    : [...days].flatMap(([day, lines]) => section(day, lines));
}

function standings(campaign: Campaign): string[] {
  const seats = seatsOf(campaign);
  const lines = campaign.ruleset.standings(campaign).map(({ id, name, score, leading }) => {
    const holder = seats.find((seat) => seat.id === id)?.name;
    const who = plainMarkdown(holder === undefined ? name : `${name} (${holder})`);
    return `${leading ? `**${who}**` : who}: ${score}`;
  });
  return section(campaign.snapshot.status === 'finished' ? 'Final standings' : 'Standings', lines);
}

function waiting(campaign: Campaign): string[] {
  const lines = viewWaits(campaign).map(({ who, text, due }) => {
    const by = due === null ? '' : ` Due ${local(campaign, due, "cccc d MMMM 'at' HH:mm")}.`;
    return plainMarkdown(`${who}: ${text}`) + by;
  });
  return section('Waiting for', lines);
}

/** The public news since a day, the standings and what is awaited, to paste into a forum. */
export function writeDigest(campaign: Campaign, since: DateTime, entries: LogItem[]): string {
  const blocks = [
    `# ${plainMarkdown(campaign.name)}`,
    `News since ${since.toFormat(DAY, { locale: 'en' })}.`,
    ...standings(campaign),
    ...news(campaign, entries),
    ...waiting(campaign),
  ];
  return `${blocks.join('\n\n')}\n`;
}
