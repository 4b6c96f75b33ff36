import { z } from 'zod';
import { flag, type Of, text } from './shapes';

/** Why a steward plays a seat: it is a machine power with no member, or its member is away. */
export const STEWARD_ROLES = ['machine', 'away'] as const;
export type StewardRole = (typeof STEWARD_ROLES)[number];

export const Seat = z.object({
  id: text(),
  /** The names of its members. */
  name: text(),
  retired: flag().optional(),
  steward: z.enum(STEWARD_ROLES).optional(),
  /** A machine power's, as an id among its ruleset's tempers. */
  temper: text().optional(),
});
export type Seat = Of<typeof Seat>;

/** Who gives a command. A `seat` with any other `by` than `player` means acting for that player. */
export interface Actor {
  by: 'player' | 'organizer' | 'deadline' | 'steward';
  seat: string | null;
  /** Their name, if the seat alone does not tell it: a seat-mate, a stand-in or a campaign's own organizer. */
  member?: string;
}

export const ORGANIZER: Actor = { by: 'organizer', seat: null };
export const DEADLINE: Actor = { by: 'deadline', seat: null };

export function player(seat: string): Actor {
  return { by: 'player', seat };
}

/** A seat's player and its steward know its secrets. The organizer who acts for it does not. */
export function knowsSecrets({ by }: Actor): boolean {
  return by === 'player' || by === 'steward';
}

/** Whose secrets may be shown: one seat's, or nobody's. The organizer's view has no seat. */
export interface Viewer {
  seat: string | null;
  /** The ids of other seats' decisions that are left to this stand-in. He sees what they show, and no more. */
  decides?: string[];
}

export const PUBLIC: Viewer = { seat: null };
