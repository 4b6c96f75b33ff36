import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';
import { upgrade, upgradeMaterial } from '../engine/formats';
import type { Ruleset } from '../engine/game';
import { notFound, Refusal } from '../engine/refusal';
import type { Snapshot } from '../engine/snapshot';
import { Settings } from '../platform/config/settings';
import { DatabaseService } from '../platform/storage/database.service';
import type { Transaction } from '../platform/storage/transaction';
import { Allowance } from './allowance';
import type { Campaign, Head } from './campaign';
import { CampaignEntity, CommandEntity, readSnapshot } from './campaign.entity';
import { RulesetRegistry } from './ruleset-registry';

export type CampaignListing = Pick<
  CampaignEntity,
  'id' | 'name' | 'ruleset' | 'options' | 'people' | 'deletedAt'
> &
  Pick<CommandEntity, 'status'>;

export function unknownCampaign(): Refusal {
  return notFound('unknown-campaign', 'There is no such campaign.');
}

export function isUnknownCampaign(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'unknown-campaign';
}

function refuseDeleted(campaign: Campaign): Campaign {
  if (campaign.deletedAt !== null) throw unknownCampaign();
  return campaign;
}

/**
 * Loads campaigns, and keeps those in use in memory. The cache is filled only by what is committed.
 * A deleted campaign is neither found nor listed, except by the methods that say so.
 */
@Injectable()
export class CampaignStore {
  /** How much each member may store. */
  readonly allowance: Allowance;
  private readonly cache = new LRUCache<string, Campaign>({ max: 1500 });
  private readonly materials = new LRUCache<string, object, Ruleset>({
    max: 20,
    memoMethod: (text, _stale, { context }) => upgradeMaterial(context, JSON.parse(text) as object),
  });

  constructor(
    private readonly database: DatabaseService,
    private readonly rulesets: RulesetRegistry,
    settings: Settings,
  ) {
    this.allowance = new Allowance(settings.actionsPerMember);
  }

  async find(id: string): Promise<Campaign> {
    return refuseDeleted(await this.findEvenIfDeleted(id));
  }

  async findEvenIfDeleted(id: string): Promise<Campaign> {
    const cached = this.cache.get(id);
    if (cached) return cached;
    const loaded = await this.load(this.database.reader, id);
    // A command may have been committed meanwhile.
    if (!this.cache.has(id)) this.cache.set(id, loaded);
    return this.cache.get(id)!;
  }

  /** Includes the changes of earlier commands in this transaction, which are not yet committed. */
  async findIn(transaction: Transaction, id: string): Promise<Campaign> {
    return refuseDeleted(await this.findInEvenIfDeleted(transaction, id));
  }

  async findInEvenIfDeleted(transaction: Transaction, id: string): Promise<Campaign> {
    return (
      transaction.staged<Campaign>(id) ?? this.cache.get(id) ?? this.load(await transaction.manager(), id)
    );
  }

  stage(transaction: Transaction, campaign: Campaign): void {
    transaction.stage(campaign.id, campaign);
    transaction.afterCommit(() => this.cache.set(campaign.id, campaign));
  }

  /** Drops a purged campaign from memory. */
  forget(transaction: Transaction, id: string): void {
    transaction.afterCommit(() => this.cache.delete(id));
  }

  /** Oldest first. */
  async list(): Promise<CampaignListing[]> {
    return (await this.listEvenIfDeleted()).filter(({ deletedAt }) => deletedAt === null);
  }

  async listEvenIfDeleted(): Promise<CampaignListing[]> {
    const rows = await this.database.reader.query<
      (Omit<CampaignListing, 'options' | 'people'> & Record<'options' | 'people', string>)[]
    >(
      `SELECT id, name, ruleset, options, people, "deletedAt",
        (SELECT status FROM commands WHERE "campaignId" = campaigns.id ORDER BY version DESC LIMIT 1) AS status
       FROM campaigns ORDER BY "createdAt", id`,
    );
    return rows.map((row) => ({
      ...row,
      options: JSON.parse(row.options) as CampaignEntity['options'],
      people: JSON.parse(row.people) as CampaignEntity['people'],
    }));
  }

  /** The running campaigns whose last command was a steward's. Only in those can stewards have been interrupted. */
  async idsLastPlayedBySteward(): Promise<string[]> {
    const rows = await this.database.reader.query<{ id: string }[]>(
      `SELECT id FROM campaigns WHERE "deletedAt" IS NULL AND
        (SELECT status = 'running' AND actor ->> '$.by' = 'steward'
          FROM commands WHERE "campaignId" = campaigns.id ORDER BY version DESC LIMIT 1)`,
    );
    return rows.map(({ id }) => id);
  }

  /** The campaigns in which a member has a seat, the desk or a battle, oldest first. Deleted ones count. */
  async idsNaming(manager: EntityManager, member: string): Promise<string[]> {
    const rows = await manager.query<{ id: string }[]>(
      `SELECT id FROM campaigns WHERE EXISTS (SELECT 1 FROM json_tree(people) WHERE atom = ?) ORDER BY "createdAt", id`,
      [member],
    );
    return rows.map(({ id }) => id);
  }

  /** The campaign whose next season this is, even a deleted one. */
  async findPreviousIn(transaction: Transaction, id: string): Promise<Campaign | undefined> {
    const [previous] = await (
      await transaction.manager()
    ).query<{ id: string }[]>(`SELECT id FROM campaigns WHERE options ->> '$.nextSeason' = ?`, [id]);
    return previous && this.findInEvenIfDeleted(transaction, previous.id);
  }

  assemble(row: CampaignEntity, head: Head, stored: Snapshot): Campaign {
    const ruleset = this.rulesets.find(row.ruleset)!.rules;
    const snapshot = upgrade(ruleset, stored);
    const { version, lastSeq, waiting, spent } = head;
    const position = {
      ruleset,
      material: this.materials.memo(row.material, { context: ruleset }),
      snapshot,
      state: snapshot.state,
    };
    return { ...row, ...position, version, lastSeq, waiting, spent, quietChanges: 0 };
  }

  private async load(manager: EntityManager, id: string): Promise<Campaign> {
    const row = await manager.findOneBy(CampaignEntity, { id });
    if (!row) throw unknownCampaign();
    const head = await manager.findOneOrFail(CommandEntity, {
      where: { campaignId: id },
      order: { version: 'DESC' },
    });
    return this.assemble(row, head, readSnapshot(head));
  }
}
