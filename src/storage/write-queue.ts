import type { DataSource } from 'typeorm';
import { isOutage } from './driver';
import { Batch, Transaction } from './transaction';

export type Job<T> = (transaction: Transaction) => T | Promise<T>;

interface Queued {
  job: Job<unknown>;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

const JOBS_PER_COMMIT = 64;

/** TypeORM shares one connection, so writes run one at a time. None is answered before its commit. */
export class WriteQueue {
  private readonly queue: Queued[] = [];
  private running?: Promise<void>;

  constructor(private readonly writer: DataSource) {}

  push<T>(job: Job<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.queue.push({ job, resolve, reject });
      this.running ??= this.run();
    });
  }

  async drained(): Promise<void> {
    await this.running;
  }

  private async run(): Promise<void> {
    while (this.queue.length > 0) {
      try {
        await this.writer.query('BEGIN IMMEDIATE');
      } catch (error) {
        for (const queued of this.queue.splice(0)) queued.reject(error);
        continue;
      }
      await this.commit(this.queue.splice(0, JOBS_PER_COMMIT));
    }
    this.running = undefined;
  }

  private async commit(jobs: Queued[]): Promise<void> {
    const batch = new Batch(this.writer);
    const answers: (() => void)[] = [];
    try {
      for (const queued of jobs) answers.push(await attempt(queued, batch));
      await batch.rows.flush();
      await this.writer.query('COMMIT');
    } catch (error) {
      // SQLite may have rolled back already, and then refuses to again.
      await this.writer.query('ROLLBACK').catch(() => undefined);
      for (const queued of jobs) queued.reject(error);
      return;
    }
    for (const callback of [...batch.callbacks, ...answers]) callback();
  }
}

/** Runs one job, and gives back the way to answer it. */
async function attempt(queued: Queued, batch: Batch): Promise<() => void> {
  const transaction = new Transaction(batch);
  try {
    const value = await queued.job(transaction);
    await transaction.keep();
    return () => queued.resolve(value);
  } catch (error) {
    if (batch.broken || isOutage(error)) throw error;
    await transaction.drop();
    return () => queued.reject(error);
  }
}
