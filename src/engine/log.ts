import { z } from 'zod';
import type { Roll } from '../dice/dice';
import type { Viewer } from './seats';
import { count, flag, type Of, shape, text } from './shapes';

/** Every entry has a public text, so that no gap in the numbering betrays a secret. */
export interface LogEntry {
  type: string;
  text: string;
  /** Public facts for tools, such as `battle` or `seat`. */
  data?: Record<string, unknown>;
  /** What these seats read in place of `text`. */
  secret?: { seats: string[]; text: string };
  rolls?: Roll[];
  /** The actor's `member`, or "the steward", on the first entry of a command. */
  by?: string;
}

/** The type of the entry, with `data.seat`, that seats a latecomer. The seat's earlier secrets are not theirs to read. */
export const SEAT_JOINED = 'joined';

const RollView = shape('RollDto', {
  stream: text('battle-1'),
  number: count(1).describe("The first value's number in its stream."),
  sides: count(6),
  purpose: text('who attacks'),
  values: z.array(count()).nullable().describe('Null for a secret roll, until the end.'),
  secret: flag().optional(),
});

export const LogEntryView = z.object({
  type: text('battle-opened'),
  text: text('Sweden attacks Bavaria.'),
  data: z.record(text(), z.unknown()).describe('Public facts, which vary with `type`.'),
  rolls: z.array(RollView),
  by: text()
    .optional()
    .describe("Who acted: a shared seat's member, a stand-in, a campaign's organizer or the steward."),
});
export type LogEntryView = Of<typeof LogEntryView>;

/** Even its owner does not see a secret roll early: its value would tell what is missing from the pile. */
export function viewEntry(entry: LogEntry, viewer: Viewer, seedIsPublic: boolean): LogEntryView {
  const { secret } = entry;
  const { text } = secret && viewer.seat !== null && secret.seats.includes(viewer.seat) ? secret : entry;
  return {
    type: entry.type,
    text,
    data: entry.data ?? {},
    ...(entry.by && { by: entry.by }),
    rolls: (entry.rolls ?? []).map((roll) =>
      roll.secret && !seedIsPublic ? { ...roll, values: null } : roll,
    ),
  };
}
