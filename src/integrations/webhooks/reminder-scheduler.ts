import { Injectable } from '@nestjs/common';
import { In, Not } from 'typeorm';
import type { Campaign } from '../../campaigns/campaign';
import { CampaignStore } from '../../campaigns/campaign-store';
import { CampaignsService } from '../../campaigns/campaigns.service';
import { clockStart, dueByRule, runningDue, waitingSince } from '../../campaigns/due';
import { waitsForPeople } from '../../campaigns/steward-seats';
import { DeadlineSweeper } from '../../deadlines/deadline-scheduler';
import type { Wait } from '../../engine/game';
import { DatabaseService } from '../../platform/storage/database.service';
import { WebhookPublisher } from './webhook-publisher';
import { ReminderEntity } from './webhook.entity';

const DAY_MS = 24 * 60 * 60 * 1000;

interface Reminder {
  wait: Wait;
  at: number;
  row: ReminderEntity;
}

/** A day before the deadline, or half the time allowed if that is less. */
function warningMs(campaign: Campaign, wait: Wait): number {
  const { deadlines, timeZone } = campaign.options;
  const start = clockStart(campaign, deadlines!, wait.id);
  return Math.min(DAY_MS, (dueByRule(start, deadlines!, timeZone) - start) / 2);
}

/** A moved deadline gets another reminder only if that comes after the old deadline. */
function remindersToCome(campaign: Campaign, sent: ReminderEntity[], now: number): Reminder[] {
  return waitsForPeople(campaign).flatMap((wait) => {
    const due = runningDue(campaign, wait);
    if (due === null || due <= now) return [];
    const at = due - warningMs(campaign, wait);
    const since = waitingSince(campaign, wait.id);
    if (sent.some((old) => old.wait === wait.id && old.since === since && at < old.due)) return [];
    return { wait, at, row: { campaignId: campaign.id, wait: wait.id, since, due } };
  });
}

/** Mentions whoever is awaited once more, before their deadline. */
@Injectable()
export class ReminderScheduler extends DeadlineSweeper {
  constructor(
    store: CampaignStore,
    campaigns: CampaignsService,
    private readonly database: DatabaseService,
    private readonly publisher: WebhookPublisher,
  ) {
    super(store, campaigns);
  }

  protected async check(campaignId: string, now: number): Promise<number> {
    const sent = await this.database.reader.findBy(ReminderEntity, { campaignId });
    const next = Math.min(
      ...remindersToCome(await this.store.find(campaignId), sent, now).map(({ at }) => at),
    );
    if (next > now) return next;
    await this.database.write(async (transaction) => {
      const campaign = await this.store.findIn(transaction, campaignId);
      const ripe = remindersToCome(campaign, sent, now).filter(({ at }) => at <= now);
      const stillOpen = Object.keys(campaign.waiting).filter(
        (id) => !ripe.some(({ wait }) => wait.id === id),
      );
      await (await transaction.manager()).delete(ReminderEntity, { campaignId, wait: Not(In(stillOpen)) });
      for (const { row } of ripe) transaction.insert(ReminderEntity, row);
      this.publisher.remind(
        transaction,
        campaign,
        ripe.map(({ wait }) => wait),
      );
    });
    // The next sweep finds the time of the one after.
    return now;
  }
}
