import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Campaign } from '../campaigns/campaign';
import type { LogEntryEntity } from '../campaigns/campaign.entity';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import type { TellingRules } from '../campaigns/telling-rules';
import type { EntryKind, Headline } from '../engine/entry-kind';
import type { LogEntry } from '../engine/log';
import { withFullStop } from '../engine/words';
import { DatabaseService } from '../platform/storage/database.service';
import { allOf, type Condition, IN_FORCE, kindOf, upTo } from './selection';

/** A log entry as it is told outside the chronicle. It holds nothing secret. */
export interface Told extends Pick<LogEntryEntity, 'seq' | 'version' | 'at'> {
  type: string;
  kind: EntryKind;
  data: Record<string, unknown>;
  battle: string | null;
  text: string;
  headline?: Headline;
}

type Row = Omit<LogEntryEntity, 'entry' | 'undone'> & { entry: string; undone: number };

/** A paragraph for each battle, and one for each other command. Entries before and after a rollback never share one. */
export function paragraphsOf(entries: Told[]): { seq: number; text: string }[] {
  const paragraphs = new Map<string, { seq: number; text: string }>();
  let rollbacks = 0;
  for (const { seq, version, type, battle, text } of entries) {
    if (type === 'rollback') rollbacks++;
    const key = battle ? `battle ${battle} after ${rollbacks}` : `command ${version}`;
    const paragraph = paragraphs.get(key);
    if (paragraph) paragraph.text += ` ${text}`;
    else paragraphs.set(key, { seq, text });
  }
  return [...paragraphs.values()];
}

/** Finds log entries, and words them as their kinds declare. */
@Injectable()
export class EntriesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly rulesets: RulesetRegistry,
  ) {}

  rulesOf(campaign: Campaign): TellingRules {
    return this.rulesets.forCampaign(campaign).telling;
  }

  /** The first or the last rows that meet every condition. Inside a write, pass its manager. */
  async search(
    { id, lastSeq }: Campaign,
    conditions: Condition[],
    order: 'ASC' | 'DESC',
    limit: number,
    manager: Pick<EntityManager, 'query'> = this.database.reader,
  ): Promise<LogEntryEntity[]> {
    const { sql, values } = allOf(upTo(lastSeq), ...conditions);
    const rows = await manager.query<Row[]>(
      `SELECT * FROM log WHERE campaignId = ? AND ${sql} ORDER BY seq ${order} LIMIT ?`,
      [id, ...values, limit],
    );
    return rows.map((row) => ({
      ...row,
      entry: JSON.parse(row.entry) as LogEntry,
      undone: row.undone === 1,
    }));
  }

  /** The latest that meet every condition and that no rollback has undone, oldest first. */
  async latest(
    campaign: Campaign,
    conditions: Condition[],
    limit: number,
    manager?: EntityManager,
  ): Promise<Told[]> {
    const rows = await this.search(campaign, [IN_FORCE, ...conditions], 'DESC', limit, manager);
    return this.tell(campaign, rows.reverse());
  }

  tell(campaign: Campaign, rows: LogEntryEntity[]): Told[] {
    const rules = this.rulesOf(campaign);
    const name = (id: string): string => rules.nameOf(campaign, id);
    return rows.map(({ seq, version, at, entry: { type, text, data = {} } }) => {
      const kind = kindOf(campaign, type);
      const line = kind.line?.(data, name, campaign.material);
      return {
        ...{ seq, version, at, type, kind, data },
        battle: typeof data.battle === 'string' ? data.battle : null,
        text: line ? withFullStop(line) : text,
        headline: kind.headline?.(data, name, campaign.material),
      };
    });
  }
}
