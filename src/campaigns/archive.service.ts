import { Injectable } from '@nestjs/common';
import { Between, LessThanOrEqual, MoreThan, Raw } from 'typeorm';
import type { BattleView } from '../engine/battles';
import { readRecord, upgrade } from '../engine/formats';
import type { Season } from '../engine/honours';
import { type LogEntry, LogEntryView, SEAT_JOINED, viewEntry } from '../engine/log';
import { notFound } from '../engine/refusal';
import { PUBLIC, type Viewer } from '../engine/seats';
import { count, flag, type Of, shape, text } from '../engine/shapes';
import type { RecordKind, RecordTypes, Snapshot } from '../engine/snapshot';
import { DatabaseService } from '../platform/storage/database.service';
import type { Campaign } from './campaign';
import { CommandEntity, LogEntryEntity, readSnapshot, RecordEntity } from './campaign.entity';

const RECENT_ENTRIES = 20;

export const LogItem = shape('LogEntryDto', {
  seq: count(7),
  at: text('2026-12-24T19:30:00.000Z'),
  ...LogEntryView.shape,
  undone: flag().describe('A rollback undid it.'),
});
export type LogItem = Of<typeof LogItem>;

/** ISO times. */
export interface BattleDates {
  openedAt: string;
  /** When it was finished or cancelled. Null while it is open. */
  finishedAt: string | null;
}

// A rollback frees a battle's number, so the last opening under a number is the one in force.
const OPENINGS = `
  SELECT json_extract(entry, '$.data.battle') AS battle, at FROM log
  WHERE campaignId = ? AND seq <= ? AND json_extract(entry, '$.type') = 'battle-opened' ORDER BY seq`;

// CROSS JOIN makes SQLite start from the records. Left to choose, it reads every record again for each command.
const ENDINGS = `
  SELECT CAST(number AS TEXT) AS battle, at FROM records CROSS JOIN commands USING (campaignId, version)
  WHERE campaignId = ? AND version <= ? AND kind = 'battle'`;

export function viewLogRow(
  { seq, at, undone, entry }: LogEntryEntity,
  viewer: Viewer,
  seedIsPublic: boolean,
): LogItem {
  return { seq, at: new Date(at).toISOString(), ...viewEntry(entry, viewer, seedIsPublic), undone };
}

/** A campaign's past: its log, its earlier states and what its rules archived, up to the version that the request sees. */
@Injectable()
export class ArchiveService {
  constructor(private readonly database: DatabaseService) {}

  async log(campaign: Campaign, viewer: Viewer, after: number, limit: number): Promise<LogItem[]> {
    const where = {
      campaignId: campaign.id,
      seq: Between(after + 1, Math.min(after + limit, campaign.lastSeq)),
    };
    const entities = await this.database.reader.find(LogEntryEntity, { where, order: { seq: 'ASC' } });
    return this.view(campaign, viewer, entities);
  }

  /** The public entries of one battle that no rollback has undone, oldest first. */
  async entriesOf({ id, lastSeq }: Campaign, battle: string): Promise<LogEntryView[]> {
    const rows = await this.database.reader.query<{ entry: string }[]>(
      `SELECT entry FROM log WHERE campaignId = ? AND seq <= ? AND NOT undone
       AND json_extract(entry, '$.data.battle') = ? ORDER BY seq`,
      [id, lastSeq, battle],
    );
    return rows.map(({ entry }) => viewEntry(JSON.parse(entry) as LogEntry, PUBLIC, false));
  }

  /** Rows of the log, oldest first, as this viewer may read them. */
  async view(campaign: Campaign, viewer: Viewer, entities: LogEntryEntity[]): Promise<LogItem[]> {
    const { seat } = viewer;
    const firstSecret = entities.find(({ entry }) => seat !== null && entry.secret?.seats.includes(seat));
    const joinedAt = firstSecret ? await this.lastJoinAfter(campaign, seat!, firstSecret.seq) : 0;
    const seedIsPublic = campaign.snapshot.status === 'finished';
    return entities.map((entity) =>
      viewLogRow(entity, entity.seq > joinedAt ? viewer : PUBLIC, seedIsPublic),
    );
  }

  /** The end of the log, oldest first. A page with this as `recent` shows the entries that its last form added. */
  recent(campaign: Campaign, viewer: Viewer): Promise<LogItem[]> {
    return this.log(campaign, viewer, Math.max(0, campaign.lastSeq - RECENT_ENTRIES), RECENT_ENTRIES);
  }

  /** All of them, or those archived since the version `after`. */
  async records<K extends RecordKind>(
    { id, version, ruleset }: Campaign,
    kind: K,
    after = 0,
  ): Promise<RecordTypes[K][]> {
    const where = { campaignId: id, kind, version: Between(after + 1, version) };
    const entities = await this.database.reader.find(RecordEntity, { where, order: { number: 'ASC' } });
    return entities.map((entity) => readRecord(ruleset, kind, entity.data));
  }

  async record<K extends RecordKind>(
    { id, ruleset }: Campaign,
    kind: K,
    number: number,
  ): Promise<RecordTypes[K] | undefined> {
    const entity = await this.database.reader.findOneBy(RecordEntity, { campaignId: id, kind, number });
    return entity ? readRecord(ruleset, kind, entity.data) : undefined;
  }

  /** The battles that ended after the version `after`, in the order in which they did, and then the open ones. */
  async history<T extends BattleView>(campaign: Campaign, after = 0): Promise<T[]> {
    const rows = await this.database.reader.query<{ data: string }[]>(
      `SELECT data FROM records WHERE campaignId = ? AND kind = 'battle' AND version > ? AND version <= ?
       ORDER BY version, number`,
      [campaign.id, after, campaign.version],
    );
    return [
      ...rows.map(({ data }) => JSON.parse(data) as T),
      ...(campaign.ruleset.battles.open(campaign) as T[]),
    ];
  }

  /** The whole record, for the honours. */
  async season(campaign: Campaign): Promise<Season> {
    const { id, version, lastSeq, ruleset } = campaign;
    const entries = await this.database.reader.query<{ type: string; data: string | null }[]>(
      `SELECT entry ->> '$.type' AS type, entry -> '$.data' AS data FROM log
       WHERE campaignId = ? AND seq <= ? AND NOT undone ORDER BY seq`,
      [id, lastSeq],
    );
    const records = await this.database.reader.find(RecordEntity, {
      where: { campaignId: id, version: LessThanOrEqual(version) },
      order: { version: 'ASC', number: 'ASC' },
    });
    return {
      position: campaign,
      entries: entries.map(({ type, data }) => ({
        type,
        data: JSON.parse(data ?? '{}') as LogEntry['data'],
      })),
      records: records.map(({ kind, number, data }) => ({
        kind,
        number,
        data: readRecord(ruleset, kind as RecordKind, data),
      })),
    };
  }

  /** Open and past, by their numbers. */
  async battles<T extends BattleView>(campaign: Campaign): Promise<T[]> {
    return (await this.history<T>(campaign)).sort((a, b) => Number(a.id) - Number(b.id));
  }

  async battle<T extends BattleView>(campaign: Campaign, id: string): Promise<T> {
    const open = campaign.ruleset.battles.open(campaign).find((battle) => battle.id === id);
    const battle =
      open ?? (/^[1-9]\d{0,8}$/.test(id) ? await this.record(campaign, 'battle', Number(id)) : undefined);
    if (!battle) throw notFound('unknown-battle', `This campaign has no battle "${id}".`);
    return battle as T;
  }

  async datedBattles(campaign: Campaign): Promise<(BattleView & BattleDates)[]> {
    return this.withDates(campaign, await this.battles(campaign));
  }

  async datedBattle(campaign: Campaign, id: string): Promise<BattleView & BattleDates> {
    return (await this.withDates(campaign, [await this.battle(campaign, id)]))[0]!;
  }

  /** The rules have no clock, so a battle's dates are those of the commands that opened and archived it. */
  async withDates<T extends BattleView>(campaign: Campaign, battles: T[]): Promise<(T & BattleDates)[]> {
    const opened = await this.timesByBattle(OPENINGS, campaign.id, campaign.lastSeq);
    const ended = await this.timesByBattle(ENDINGS, campaign.id, campaign.version);
    // Only an export that was edited can lack a battle's first entry.
    const created = new Date(campaign.createdAt).toISOString();
    return battles.map((battle) => ({
      ...battle,
      openedAt: opened.get(battle.id) ?? ended.get(battle.id) ?? created,
      finishedAt: ended.get(battle.id) ?? null,
    }));
  }

  /** This and the next three give an earlier snapshot whole, secrets and all: show only its public facts. */
  atStart<S, M>(campaign: Campaign<S, M>): Promise<Campaign<S, M>> {
    return this.afterCommand(campaign, 1);
  }

  /** At a time, leaving out what a rollback has undone since. A time before the start gives the start. */
  async at<S, M>(campaign: Campaign<S, M>, time: number): Promise<Campaign<S, M>> {
    const command = await this.database.reader.findOne(CommandEntity, {
      where: { campaignId: campaign.id, at: LessThanOrEqual(time), undone: false },
      order: { version: 'DESC' },
    });
    return command ? after(campaign, command) : this.atStart(campaign);
  }

  /** Just after a record was archived, if it has been. */
  async afterRecord<S, M>(
    campaign: Campaign<S, M>,
    kind: RecordKind,
    number: number,
  ): Promise<Campaign<S, M> | undefined> {
    const record = await this.database.reader.findOneBy(RecordEntity, {
      campaignId: campaign.id,
      kind,
      number,
    });
    return record ? this.afterCommand(campaign, record.version) : undefined;
  }

  /** Just after the command that logged an entry, even if a rollback has undone that since. */
  async afterEntry<S, M>(campaign: Campaign<S, M>, seq: number): Promise<Campaign<S, M>> {
    const entry = await this.database.reader.findOneByOrFail(LogEntryEntity, {
      campaignId: campaign.id,
      seq,
    });
    return this.afterCommand(campaign, entry.version);
  }

  /** Each time that a latecomer took a seat, oldest first, with the campaign as it was just after. */
  async joins<S, M>(campaign: Campaign<S, M>): Promise<{ seat: string; joined: Campaign<S, M> }[]> {
    const rows = await this.database.reader.query<{ seat: string; version: number }[]>(
      `SELECT json_extract(entry, '$.data.seat') AS seat, version FROM log
       WHERE campaignId = ? AND seq <= ? AND NOT undone AND json_extract(entry, '$.type') = ? ORDER BY seq`,
      [campaign.id, campaign.lastSeq, SEAT_JOINED],
    );
    return Promise.all(
      rows.map(async ({ seat, version }) => ({ seat, joined: await this.afterCommand(campaign, version) })),
    );
  }

  private async afterCommand<S, M>(campaign: Campaign<S, M>, version: number): Promise<Campaign<S, M>> {
    const where = { campaignId: campaign.id, version };
    return after(campaign, await this.database.reader.findOneByOrFail(CommandEntity, where));
  }

  private async timesByBattle(sql: string, campaignId: string, upTo: number): Promise<Map<string, string>> {
    const rows = await this.database.reader.query<{ battle: string; at: number }[]>(sql, [campaignId, upTo]);
    return new Map(rows.map(({ battle, at }) => [battle, new Date(at).toISOString()]));
  }

  /** The `seq` at which a latecomer last took the seat, or 0. An undone entry counts, as a rollback may leave them seated. */
  private async lastJoinAfter({ id }: Campaign, seat: string, seq: number): Promise<number> {
    const entry = Raw(
      (column) =>
        `json_extract(${column}, '$.type') = :type AND json_extract(${column}, '$.data.seat') = :seat`,
      { type: SEAT_JOINED, seat },
    );
    const join = await this.database.reader.findOne(LogEntryEntity, {
      where: { campaignId: id, seq: MoreThan(seq), entry },
      order: { seq: 'DESC' },
    });
    return join?.seq ?? 0;
  }
}

function after<S, M>(campaign: Campaign<S, M>, command: CommandEntity): Campaign<S, M> {
  const { version, lastSeq, waiting, spent } = command;
  const snapshot = upgrade(campaign.ruleset, readSnapshot(command)) as Snapshot<S>;
  return { ...campaign, version, lastSeq, waiting, spent, snapshot, state: snapshot.state };
}
