import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { LessThanOrEqual } from 'typeorm';
import { Database } from '../storage/database';
import type { Transaction } from '../storage/transaction';
import { type DeliveryRow, DeliveryTable, type WebhookRow } from '../storage/webhook-tables';
import type { Verdict } from './retries';
import type { DeliveryDto } from './webhook.dto';
import { Webhooks } from './webhooks';

const KEPT = 50;

function viewDelivery({ id, createdAt, summary, status, attempts, result }: DeliveryRow): DeliveryDto {
  return { id, createdAt: new Date(createdAt).toISOString(), summary, status, attempts, result };
}

/** Each webhook's queue, and the last of what has left it. */
@Injectable()
export class Deliveries {
  constructor(
    private readonly database: Database,
    private readonly webhooks: Webhooks,
  ) {}

  add(transaction: Transaction, webhookId: string, summary: string, body: string): DeliveryDto {
    const message = { id: `msg_${randomBytes(12).toString('hex')}`, webhookId, summary, body };
    const row: DeliveryRow = {
      ...message,
      createdAt: Date.now(),
      status: 'pending',
      attempts: 0,
      result: null,
    };
    transaction.insert(DeliveryTable, row);
    return viewDelivery(row);
  }

  next(webhookId: string): Promise<DeliveryRow | null> {
    const where = { webhookId, status: 'pending' as const };
    return this.database.reader.findOne(DeliveryTable, { where, order: { number: 'ASC' } });
  }

  /** Oldest first. */
  async list(webhookId: string): Promise<DeliveryDto[]> {
    const rows = await this.database.reader.find(DeliveryTable, {
      where: { webhookId },
      order: { number: 'ASC' },
    });
    return rows.map(viewDelivery);
  }

  record(
    webhook: WebhookRow,
    { number }: DeliveryRow,
    { pauseMs, gone, ...attempt }: Verdict,
  ): Promise<void> {
    const webhookId = webhook.id;
    return this.database.write(async (transaction) => {
      const manager = await transaction.manager();
      // With its webhook's id, since the number is free for another once that webhook is removed.
      await manager.update(DeliveryTable, { webhookId, number }, attempt);
      if (gone) {
        const unsent = { status: 'failed', result: 'Not sent: the receiver is gone.' } as const;
        await manager.update(DeliveryTable, { webhookId, status: 'pending' }, unsent);
      }
      if (gone || pauseMs > 0) {
        await this.webhooks.update(transaction, webhook, {
          pausedUntil: Date.now() + pauseMs,
          stopped: gone,
        });
      }
      // Messages leave in order, so none before this one is still pending.
      const [old] = await manager.find(DeliveryTable, {
        select: { number: true },
        where: { webhookId, number: LessThanOrEqual(number!) },
        order: { number: 'DESC' },
        skip: KEPT,
        take: 1,
      });
      if (old) await manager.delete(DeliveryTable, { webhookId, number: LessThanOrEqual(old.number!) });
    });
  }
}
