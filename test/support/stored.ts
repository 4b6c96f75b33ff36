import { ArchiveService } from '../../src/campaigns/archive.service';
import type { Campaign } from '../../src/campaigns/campaign';
import { CampaignStore } from '../../src/campaigns/campaign-store';
import { RecordEntity } from '../../src/campaigns/campaign.entity';
import { CampaignsService } from '../../src/campaigns/campaigns.service';
import { botDice } from '../../src/engine/simulation/simulate-campaign';
import { PUBLIC } from '../../src/engine/seats';
import { checksumOf } from '../../src/organizer/exports/export-format';
import { DatabaseService } from '../../src/platform/storage/database.service';
import { type Club, ok, type TestCampaign } from './club';

export const SEATS = {
  hre: ['sweden', 'austria', 'bavaria'],
  palatinate: ['spanish', 'imperial', 'protestant'],
};

export const stored = (club: Club, { id }: { id: string }) => club.server.app.get(CampaignStore).find(id);

/** Bots play turns `from` to `to`, each with dice of its own, so that any stretch can be played again. */
export function playBots(club: Club, { id }: { id: string }, from = 0, to = 20_000, seed = 'bots') {
  const { app } = club.server;
  return app.get(DatabaseService).write(async (transaction) => {
    const edit = app
      .get(CampaignsService)
      .edit(transaction, await app.get(CampaignStore).findIn(transaction, id));
    const after: Campaign[] = [];
    for (let turn = from; turn < to && edit.campaign.snapshot.status === 'running'; turn++) {
      const { actor, command } = edit.campaign.ruleset.bot(edit.campaign, botDice(`${seed} ${turn}`));
      edit.play(actor, command);
      after.push(edit.campaign);
    }
    return after;
  });
}

/** All that makes a campaign the same: its state, its records, and what its log says that stands. */
export async function essence(club: Club, { id }: { id: string }) {
  const { app } = club.server;
  const campaign = await stored(club, { id });
  const log = await app.get(ArchiveService).log(campaign, PUBLIC, 0, campaign.lastSeq);
  const records = await app
    .get(DatabaseService)
    .reader.find(RecordEntity, { where: { campaignId: id }, order: { kind: 'ASC', number: 'ASC' } });
  return {
    state: JSON.stringify(campaign.snapshot),
    records: records.map(({ kind, number, data }) => ({ kind, number, data })),
    log: log
      .filter(({ type, undone }) => !undone && !['rollback', 'export'].includes(type))
      .map(({ type, text, data, rolls }) => ({ type, text, data, rolls })),
  };
}

export const lastSeqOf = async (campaign: TestCampaign) => (await campaign.organizer.read('')).lastSeq;

export const rollBack = (campaign: TestCampaign, toSeq: number) =>
  ok(campaign.admin.post('/rollbacks', { toSeq, reason: 'A slip of the thumb' }));

export const exportOf = async (campaign: TestCampaign) => (await ok(campaign.admin.post('/exports'))).body;

/** A changed copy of an export, with the checksum that a forger would give it. */
export function forged(document: any, change: (copy: any) => unknown) {
  const copy = structuredClone(document);
  change(copy);
  return { ...copy, checksum: checksumOf(copy) };
}
