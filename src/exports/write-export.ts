import { inflateRawSync } from 'node:zlib';
import type { EntityManager } from 'typeorm';
import type { Campaign } from '../campaigns/campaign';
import {
  type CommandRow,
  CommandTable,
  type LogRow,
  LogTable,
  type RecordRow,
  RecordTable,
} from '../storage/campaign-tables';
import { checksumOf } from './checksum';
import { EXPORT_FORMAT, EXPORT_VERSION, type ExportDto } from './export.dto';
import { historyPacker } from './history';

/** A campaign with all its past. Tokens and webhooks belong to the server, and are no part of it. */
export interface WholeCampaign extends Campaign {
  commands: CommandRow[];
  log: LogRow[];
  records: RecordRow[];
}

export async function readWhole(manager: EntityManager, campaign: Campaign): Promise<WholeCampaign> {
  const where = { campaignId: campaign.id };
  return {
    ...campaign,
    commands: await manager.find(CommandTable, { where, order: { version: 'ASC' } }),
    log: await manager.find(LogTable, { where, order: { seq: 'ASC' } }),
    records: await manager.find(RecordTable, { where, order: { kind: 'ASC', number: 'ASC' } }),
  };
}

const iso = (time: number): string => new Date(time).toISOString();

export function writeExport(whole: WholeCampaign): ExportDto {
  const { id, name, ruleset, options, rollbacks, seeds, waiting, material } = whole;
  const pack = historyPacker();
  const document: ExportDto = {
    format: EXPORT_FORMAT,
    version: EXPORT_VERSION,
    checksum: '',
    id,
    name,
    ruleset: ruleset.id,
    options,
    rollbacks,
    seeds,
    waits: Object.entries(waiting).map(([wait, since]) => ({ id: wait, since: iso(since) })),
    material: material as object,
    log: whole.log.map(({ seq, version, undone, entry }) => ({ seq, command: version, undone, ...entry })),
    records: whole.records.map(({ kind, number, version, data }) => ({
      kind,
      number,
      command: version,
      data: data as object,
    })),
    commands: whole.commands.map((command) => ({
      number: command.version,
      at: iso(command.at),
      actor: command.actor,
      name: command.name,
      input: command.input ?? null,
      undone: command.undone,
      snapshot: pack(inflateRawSync(command.snapshot)),
    })),
  };
  return { ...document, checksum: checksumOf(document) };
}
