import { randomBytes } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type FindOptionsWhere, Like } from 'typeorm';
import { sha256 } from '../dice/seed';
import { Refusal } from '../engine/refusal';
import { DatabaseService } from '../platform/storage/database.service';
import type { Transaction } from '../platform/storage/transaction';
import { CredentialEntity } from './credential.entity';

export type Grant = Pick<CredentialEntity, 'carrier' | 'scope'> &
  Partial<Pick<CredentialEntity, 'id' | 'campaignId' | 'seat' | 'memberId' | 'makers' | 'decision' | 'name'>>;

type RevocationListener = (transaction: Transaction, credential: CredentialEntity) => Promise<void>;

const BLANK = {
  campaignId: null,
  seat: null,
  memberId: null,
  makers: [],
  decision: null,
  name: null,
  pin: null,
  wrongPins: 0,
};

export function madeBy(maker: string): FindOptionsWhere<CredentialEntity> {
  return { makers: Like(`%${maker}%`) };
}

export function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

export function newId(): string {
  return randomBytes(6).toString('hex');
}

type Invitee = Pick<Grant, 'campaignId' | 'seat' | 'memberId'>;

/** Invitations are counted for each seat, and those without a seat for each member. */
function inviteeKey({ campaignId, seat, memberId }: Invitee): string {
  return seat ? `invitations ${campaignId} ${seat}` : `invitations ${memberId}`;
}

const isInvitation = ({ carrier }: CredentialEntity): boolean => carrier.endsWith('invitation');

function add(index: Map<string, CredentialEntity[]>, key: string, credential: CredentialEntity): void {
  index.set(key, [...(index.get(key) ?? []), credential]);
}

function remove(index: Map<string, CredentialEntity[]>, key: string, { id }: CredentialEntity): void {
  const left = (index.get(key) ?? []).filter((credential) => credential.id !== id);
  if (left.length > 0) index.set(key, left);
  else index.delete(key);
}

/** Every token, browser and invitation, stored as a hash and mirrored in memory once committed. */
@Injectable()
export class CredentialsService implements OnModuleInit {
  private readonly byHash = new Map<string, CredentialEntity[]>();
  private readonly invitations = new Map<string, CredentialEntity[]>();
  private readonly listeners: RevocationListener[] = [];

  constructor(private readonly database: DatabaseService) {}

  async onModuleInit(): Promise<void> {
    const credentials = await this.database.reader.find(CredentialEntity, { order: { createdAt: 'ASC' } });
    for (const credential of credentials) this.remember(credential);
  }

  findBySecret(secret: string): CredentialEntity[] {
    return this.byHash.get(sha256(secret)) ?? [];
  }

  /** A calendar's key is its stored `hash` itself: it is shown again and again, and opens only what the database holds. */
  findCalendar(key: string): CredentialEntity | undefined {
    return this.byHash.get(key)?.find(({ carrier }) => carrier === 'calendar');
  }

  list(where: FindOptionsWhere<CredentialEntity>): Promise<CredentialEntity[]> {
    return this.database.reader.find(CredentialEntity, { where, order: { createdAt: 'ASC' } });
  }

  grant(
    transaction: Transaction,
    grant: Grant,
    secret = newSecret(),
  ): { credential: CredentialEntity; secret: string } {
    const credential = { ...BLANK, id: newId(), ...grant, hash: sha256(secret), createdAt: Date.now() };
    transaction.insert(CredentialEntity, credential);
    const key = inviteeKey(credential);
    if (isInvitation(credential)) transaction.stage(key, (transaction.staged<number>(key) ?? 0) + 1);
    transaction.afterCommit(() => this.remember(credential));
    return { credential, secret };
  }

  /** Gives whatever holds this credential the same in another campaign. */
  repeatIn(transaction: Transaction, credential: CredentialEntity, campaignId: string): void {
    const repeated = { ...credential, id: newId(), campaignId };
    transaction.insert(CredentialEntity, repeated);
    transaction.afterCommit(() => this.remember(repeated));
  }

  /** Returns the credentials as they were. */
  async update(
    transaction: Transaction,
    where: FindOptionsWhere<CredentialEntity>,
    changes: Partial<CredentialEntity>,
  ): Promise<CredentialEntity[]> {
    const credentials = await this.takeOut(transaction, where);
    await (await transaction.manager()).update(CredentialEntity, where, changes);
    transaction.afterCommit(() => credentials.forEach((each) => this.remember({ ...each, ...changes })));
    return credentials;
  }

  /** Ends credentials for good, and returns them. Their ids are kept, so that no restore brings them back. */
  async revoke(
    transaction: Transaction,
    where: FindOptionsWhere<CredentialEntity>,
  ): Promise<CredentialEntity[]> {
    const credentials = await this.takeOut(transaction, where);
    const manager = await transaction.manager();
    await manager.delete(CredentialEntity, where);
    for (const credential of credentials) {
      await manager.query('INSERT OR IGNORE INTO revocations VALUES (?)', [credential.id]);
      for (const listener of this.listeners) await listener(transaction, credential);
      if (credential.scope === 'desk') await this.revoke(transaction, madeBy(credential.id));
    }
    return credentials;
  }

  /** The listener runs inside the transaction that revokes. */
  onRevoked(listener: RevocationListener): void {
    this.listeners.push(listener);
  }

  /** Gives one member all that another has, and all that they made. */
  async passOn(transaction: Transaction, from: string, to: string): Promise<void> {
    await this.update(transaction, { memberId: from }, { memberId: to });
    for (const { id, makers } of await (await transaction.manager()).findBy(CredentialEntity, madeBy(from)))
      await this.update(transaction, { id }, { makers: makers.map((each) => (each === from ? to : each)) });
  }

  exists({ id, hash }: CredentialEntity): boolean {
    return !!this.byHash.get(hash)?.some((credential) => credential.id === id);
  }

  /** A credential may be revoked while its request waits in the write queue. */
  refuseRevoked(transaction: Transaction, { credentials }: { credentials: CredentialEntity[] }): void {
    if (!credentials.every((credential) => this.isStillValid(transaction, credential)))
      throw new Refusal('unauthenticated', 'unknown-token', 'Your access has just been revoked.');
  }

  private isStillValid(transaction: Transaction, credential: CredentialEntity): boolean {
    return !transaction.staged(`revoked ${credential.id}`) && this.exists(credential);
  }

  /** Counts used invitations too, and those made in this transaction but not yet committed. */
  countInvitations(transaction: Transaction, invitee: Invitee): number {
    const key = inviteeKey(invitee);
    const valid = (this.invitations.get(key) ?? []).filter((credential) =>
      this.isStillValid(transaction, credential),
    );
    return valid.length + (transaction.staged<number>(key) ?? 0);
  }

  /** Finds credentials that are about to change or end. Requests that rest on them and are still waiting will fail. */
  private async takeOut(
    transaction: Transaction,
    where: FindOptionsWhere<CredentialEntity>,
  ): Promise<CredentialEntity[]> {
    const credentials = await (await transaction.manager()).findBy(CredentialEntity, where);
    for (const { id } of credentials) transaction.stage(`revoked ${id}`, true);
    transaction.afterCommit(() => credentials.forEach((credential) => this.forget(credential)));
    return credentials;
  }

  private remember(credential: CredentialEntity): void {
    add(this.byHash, credential.hash, credential);
    if (isInvitation(credential)) add(this.invitations, inviteeKey(credential), credential);
  }

  private forget(credential: CredentialEntity): void {
    remove(this.byHash, credential.hash, credential);
    remove(this.invitations, inviteeKey(credential), credential);
  }
}
