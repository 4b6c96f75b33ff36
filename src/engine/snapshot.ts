import { z } from 'zod';
import type { BattleView } from './battles';
import { Seat } from './seats';
import { count, type Of, text, texts } from './shapes';

/** Something still to do, as data: `kind` names its rule, which declares the shape of `args`. */
export const Step = z.object({ kind: text(), args: z.unknown().optional() });
export type Step = Of<typeof Step>;

/** Option ids by seat. */
export const Answers = z.record(text(), texts());
export type Answers = Of<typeof Answers>;

/** One seat's standing orders: by each order's id, the ids of its options, the most wanted first. */
export const Orders = z.record(text(), texts());
export type Orders = Of<typeof Orders>;

export const Agenda = z.object({
  id: text(),
  steps: z.array(Step),
  /** Set while the first step waits for answers. */
  asking: z.object({ number: count(), answers: Answers }).optional(),
});
export type Agenda = Of<typeof Agenda>;

/** The whole present of a campaign, as plain JSON. A rollback restores all of it but the standing orders. */
export const Snapshot = z.object({
  format: count().min(1),
  status: z.enum(['running', 'finished']),
  seats: z.array(Seat).min(1),
  /** Its ruleset declares its shape. */
  state: z.object({}),
  agendas: z.array(Agenda),
  /** How many steps have asked so far; it numbers the decisions. */
  asked: count(),
  /** The last roll's number, for each stream still in use. */
  streams: z.record(text(), count()),
  /** Dice rolled in all streams, so that a missing roll shows. */
  rolled: count(),
  /** Table aids' sheets, keyed like streams. */
  aids: z.record(text(), z.unknown()),
  /** By seat. */
  standingOrders: z.record(text(), Orders).optional(),
});
export type Snapshot<S = unknown> = Omit<Of<typeof Snapshot>, 'state'> & { state: S };

/** The data of each kind of archived record. A ruleset adds its own kinds with `declare module`. */
export interface RecordTypes {
  battle: BattleView;
}

export type RecordKind = keyof RecordTypes;

/** A finished battle, assembly or turn. It is public, written once, and listed by `number`. */
export interface ArchivedRecord<T = unknown> {
  kind: string;
  number: number;
  data: T;
}

/** Like JSON, it drops undefined fields, so that a command sees what it would after a restart. It is quicker than parsing. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = {} as T;
  for (const name in value) if (value[name] !== undefined) copy[name] = copyOf(value[name]);
  return copy;
}
