import { Injectable } from '@nestjs/common';
import type { Campaign } from '../campaigns/campaign';
import type { Played } from '../campaigns/campaign-edit';
import { Campaigns } from '../campaigns/campaigns';
import { Settings } from '../config/settings';
import type { Transaction } from '../storage/transaction';
import type { WebhookRow } from '../storage/webhook-tables';
import { Courier } from './courier';
import { Deliveries } from './deliveries';
import { bodiesOf, summaryOf } from './messages';
import { newsOf, type WebhookEventDto } from './news';
import type { DeliveryDto } from './webhook.dto';
import { Webhooks } from './webhooks';

/** Queues each command's news in that command's own transaction. */
@Injectable()
export class Herald {
  constructor(
    campaigns: Campaigns,
    private readonly webhooks: Webhooks,
    private readonly deliveries: Deliveries,
    private readonly courier: Courier,
    private readonly settings: Settings,
  ) {
    campaigns.onPlayed((played) => this.announce(played));
  }

  test(transaction: Transaction, campaign: Campaign, webhook: WebhookRow): DeliveryDto {
    return this.queue('webhook.test', webhook, { transaction, campaign, entries: [], newWaits: [] })[0]!;
  }

  private announce(played: Played): void {
    for (const webhook of this.webhooks.of(played.campaign.id, played.transaction)) {
      const entries = webhook.waitsOnly ? [] : played.entries;
      // A command with nothing public, such as a changed secret choice, must not even show that it happened.
      if (webhook.stopped || entries.length + played.newWaits.length === 0) continue;
      this.queue('campaign.changed', webhook, { ...played, entries });
    }
  }

  private queue(type: WebhookEventDto['type'], webhook: WebhookRow, played: Played): DeliveryDto[] {
    const { transaction, campaign, entries, newWaits } = played;
    const data = newsOf(campaign, this.settings.publicUrl ?? webhook.origin, entries, newWaits);
    const event = { type, timestamp: new Date().toISOString(), data };
    const summary = summaryOf(event);
    transaction.afterCommit(() => this.courier.wake(webhook));
    return bodiesOf(event, webhook.format).map((body) =>
      this.deliveries.add(transaction, webhook.id, summary, body),
    );
  }
}
