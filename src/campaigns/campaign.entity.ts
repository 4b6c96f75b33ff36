import { inflateRawSync } from 'node:zlib';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { LogEntry } from '../engine/log';
import type { Side, SystemId } from '../engine/outcome';
import type { Actor } from '../engine/seats';
import type { Snapshot } from '../engine/snapshot';

/** How long a player has to answer: this much time, and then until the clock next shows `timeOfDay`. */
export interface DeadlineRule {
  days: number;
  hours: number;
  timeOfDay: string | null;
}

export interface Deadlines extends DeadlineRule {
  /** When the rule was set. The time allowed for older waits runs from then. */
  setAt: number;
  pausedAt: number | null;
  /** Due times that override the rule. One is ignored if its wait has restarted after `since`, as in a rollback. */
  moved: MovedDeadline[];
}

export interface MovedDeadline {
  wait: string;
  since: number;
  due: number;
  /** It was put back after an outage, which is done only once for each wait. */
  hadGrace?: boolean;
}

/** The settings that every ruleset shares. They never roll back. */
export interface CampaignOptions {
  visibility: 'public' | 'members';
  /** Strangers and search engines may find it. Otherwise only its link leads to it. */
  listed?: boolean;
  battleSystem: SystemId;
  timeZone: string;
  deadlines?: Deadlines;
  /** The organizer's words at the top of Now. */
  notice?: string;
  /** One member started it to play alone. It is no part of the club's nights or lists. */
  solo?: true;
  /** The id of the campaign that followed it. The id may be all that guards that one, so it is never shown or exported. */
  nextSeason?: string;
}

export const MAX_SEAT_MEMBERS = 4;
export const MAX_COMMANDERS = 3;

/** Who fights one side of one battle. */
export interface Commanders {
  battle: string;
  side: Side;
  members: string[];
  /** It only records who fought a past battle, and gives no rights. */
  past?: boolean;
}

/** A campaign's members, by their ids. The rules know only seats, so this lies outside the snapshot. */
export interface People {
  /** A machine power has none. */
  seats: Record<string, string[]>;
  organizers: string[];
  /** A side that is not here is commanded by its seat's members. */
  commanders: Commanders[];
  /** Who is to command a seat's battles while its member is away. It gives no right until a battle opens. */
  standIns?: Record<string, string[]>;
}

export interface Seed {
  value: string;
  /** The organizer chose it, and so can foresee the dice. */
  given: boolean;
  /** The first log entry whose dice come from this seed. */
  fromSeq: number;
}

@Entity('campaigns')
export class CampaignEntity {
  @PrimaryColumn('text') id!: string;
  @Column('text') ruleset!: string;
  @Column('text') name!: string;
  @Column('integer') createdAt!: number;
  /** JSON, left as text so that campaigns with the same cards share one parsed copy. */
  @Column('text') material!: string;
  @Column('simple-json') options!: CampaignOptions;
  @Column('simple-json') people!: People;
  /** The last is in use; the others are public. */
  @Column('simple-json') seeds!: Seed[];
  @Column('integer') rollbacks!: number;
  /** A deleted campaign is hidden, and kept for a while in case it is wanted back. */
  @Column('integer', { nullable: true }) deletedAt!: number | null;
}

/** A played command, with the snapshot after it. The highest `version` is the current one. */
@Entity('commands')
export class CommandEntity {
  @PrimaryColumn('text') campaignId!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('integer') at!: number;
  @Column('simple-json') actor!: Actor;
  @Column('text') name!: string;
  @Column('simple-json') input!: unknown;
  /** Deflated JSON. */
  @Column('blob') snapshot!: Buffer;
  @Column('text') status!: Snapshot['status'];
  @Column('integer') lastSeq!: number;
  /** When each open wait began, by its id. */
  @Column('simple-json') waiting!: Record<string, number>;
  /** How much of their allowance each member has used. A rollback gives none back. */
  @Column('simple-json') spent!: Record<string, number>;
  @Column('boolean') undone!: boolean;
}

export function readSnapshot(row: Pick<CommandEntity, 'snapshot'>): Snapshot {
  return JSON.parse(inflateRawSync(row.snapshot).toString()) as Snapshot;
}

@Entity('log')
export class LogEntryEntity {
  @PrimaryColumn('text') campaignId!: string;
  @PrimaryColumn('integer') seq!: number;
  @Column('integer') version!: number;
  @Column('integer') at!: number;
  @Column('simple-json') entry!: LogEntry;
  @Column('boolean') undone!: boolean;
}

@Entity('records')
export class RecordEntity {
  @PrimaryColumn('text') campaignId!: string;
  @PrimaryColumn('text') kind!: string;
  @PrimaryColumn('integer') number!: number;
  @Column('integer') version!: number;
  @Column('simple-json') data!: unknown;
}
