import { Injectable, type OnModuleInit } from '@nestjs/common';
import { conflict, notFound } from '../engine/refusal';
import { Database } from '../storage/database';
import type { Transaction } from '../storage/transaction';
import { type WebhookRow, WebhookTable } from '../storage/webhook-tables';

const MAX_PER_CAMPAIGN = 10;

export type WebhookKey = Pick<WebhookRow, 'campaignId' | 'id'>;

/** Every webhook, mirrored in memory, so that a command learns of them without a query. */
@Injectable()
export class Webhooks implements OnModuleInit {
  private readonly byCampaign = new Map<string, WebhookRow[]>();

  constructor(private readonly database: Database) {}

  async onModuleInit(): Promise<void> {
    const rows = await this.database.reader.find(WebhookTable, { order: { createdAt: 'ASC' } });
    for (const row of rows) this.byCampaign.set(row.campaignId, [...this.of(row.campaignId), row]);
  }

  all(): WebhookRow[] {
    return [...this.byCampaign.values()].flat();
  }

  /** As committed, or as a transaction sees them. */
  of(campaignId: string, transaction?: Transaction): WebhookRow[] {
    const staged = transaction?.staged<WebhookRow[]>(`webhooks ${campaignId}`);
    return staged ?? this.byCampaign.get(campaignId) ?? [];
  }

  find({ campaignId, id }: WebhookKey, transaction?: Transaction): WebhookRow | undefined {
    return this.of(campaignId, transaction).find((row) => row.id === id);
  }

  get(key: WebhookKey, transaction?: Transaction): WebhookRow {
    const row = this.find(key, transaction);
    if (!row) throw notFound('unknown-webhook', `This campaign has no webhook "${key.id}".`);
    return row;
  }

  add(transaction: Transaction, row: WebhookRow): void {
    if (this.of(row.campaignId, transaction).length >= MAX_PER_CAMPAIGN) {
      throw conflict('too-many-webhooks', `A campaign has at most ${MAX_PER_CAMPAIGN} webhooks. Remove one.`);
    }
    transaction.insert(WebhookTable, row);
    this.mirror(transaction, row, (rows) => [...rows, row]);
  }

  async update(transaction: Transaction, key: WebhookKey, changes: Partial<WebhookRow>): Promise<void> {
    await (await transaction.manager()).update(WebhookTable, { id: key.id }, changes);
    this.mirror(transaction, key, (rows) =>
      rows.map((row) => (row.id === key.id ? { ...row, ...changes } : row)),
    );
  }

  /** Its deliveries go with it. */
  async remove(transaction: Transaction, key: WebhookKey): Promise<void> {
    const { id } = this.get(key, transaction);
    await (await transaction.manager()).delete(WebhookTable, { id });
    this.mirror(transaction, key, (rows) => rows.filter((row) => row.id !== id));
  }

  private mirror(
    transaction: Transaction,
    { campaignId }: WebhookKey,
    change: (rows: WebhookRow[]) => WebhookRow[],
  ): void {
    const rows = change(this.of(campaignId, transaction));
    transaction.stage(`webhooks ${campaignId}`, rows);
    transaction.afterCommit(() => this.byCampaign.set(campaignId, rows));
  }
}
