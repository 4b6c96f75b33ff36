import { randomBytes } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { FindOptionsWhere } from 'typeorm';
import { sha256 } from '../dice/seed';
import { type CredentialRow, CredentialTable } from '../storage/access-tables';
import { Database } from '../storage/database';
import type { Transaction } from '../storage/transaction';

export type Grant = Pick<CredentialRow, 'carrier' | 'role'> &
  Partial<Pick<CredentialRow, 'campaignId' | 'seat' | 'name'>>;

export function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

export function newId(): string {
  return randomBytes(6).toString('hex');
}

/** Every token, browser and invitation, stored as a hash and mirrored in memory once committed. */
@Injectable()
export class Credentials implements OnModuleInit {
  private readonly byHash = new Map<string, CredentialRow[]>();

  constructor(private readonly database: Database) {}

  async onModuleInit(): Promise<void> {
    const rows = await this.database.reader.find(CredentialTable, { order: { createdAt: 'ASC' } });
    for (const row of rows) this.remember(row);
  }

  heldBy(secret: string): CredentialRow[] {
    return this.byHash.get(sha256(secret)) ?? [];
  }

  list(where: FindOptionsWhere<CredentialRow>): Promise<CredentialRow[]> {
    return this.database.reader.find(CredentialTable, { where, order: { createdAt: 'ASC' } });
  }

  grant(
    transaction: Transaction,
    grant: Grant,
    secret = newSecret(),
  ): { row: CredentialRow; secret: string } {
    const blank = { campaignId: null, seat: null, name: null };
    const row = { ...blank, ...grant, id: newId(), hash: sha256(secret), createdAt: Date.now() };
    this.store(transaction, row);
    return { row, secret };
  }

  store(transaction: Transaction, row: CredentialRow): void {
    transaction.insert(CredentialTable, row);
    transaction.afterCommit(() => this.remember(row));
  }

  /** Gives back what it revoked. */
  async revoke(transaction: Transaction, where: FindOptionsWhere<CredentialRow>): Promise<CredentialRow[]> {
    const manager = await transaction.manager();
    const rows = await manager.findBy(CredentialTable, where);
    await manager.delete(CredentialTable, where);
    for (const { id } of rows) transaction.stage(`revoked ${id}`, true);
    transaction.afterCommit(() => rows.forEach((row) => this.forget(row)));
    return rows;
  }

  /** It may have been revoked while its request waited in the write queue. */
  stands(transaction: Transaction, { id, hash }: CredentialRow): boolean {
    return !transaction.staged(`revoked ${id}`) && !!this.byHash.get(hash)?.some((row) => row.id === id);
  }

  private remember(row: CredentialRow): void {
    this.byHash.set(row.hash, [...(this.byHash.get(row.hash) ?? []), row]);
  }

  private forget({ id, hash }: CredentialRow): void {
    const left = (this.byHash.get(hash) ?? []).filter((row) => row.id !== id);
    if (left.length > 0) this.byHash.set(hash, left);
    else this.byHash.delete(hash);
  }
}
