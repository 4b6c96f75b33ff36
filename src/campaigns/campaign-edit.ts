import { deflateRawSync } from 'node:zlib';
import type { DiceService } from '../dice/dice.service';
import type { BattleView } from '../engine/battles';
import type { Command, Game, Wait } from '../engine/game';
import { play } from '../engine/play';
import { Refusal } from '../engine/refusal';
import type { Actor } from '../engine/seats';
import { copyOf, type ArchivedRecord, type Snapshot } from '../engine/snapshot';
import { openWaits } from '../engine/waits';
import type { Transaction } from '../platform/storage/transaction';
import type { Campaign } from './campaign';
import type { CampaignStore } from './campaign-store';
import { CampaignEntity, CommandEntity, LogEntryEntity, type People, RecordEntity } from './campaign.entity';
import { refuseMachinesAlone, waitForPeople } from './steward-seats';
import { withHoldUp } from './waiting';

/** A command that has just been played, and is not yet committed. */
export interface Played {
  transaction: Transaction;
  campaign: Campaign;
  entries: LogEntryEntity[];
  records: ArchivedRecord[];
  /** The waits that this command opened, but for those that a steward will end. */
  newWaits: Wait[];
  /** The people before the change that this command tells of, if it tells of one. */
  formerPeople: People;
}

export interface EditServices {
  store: CampaignStore;
  dice: DiceService;
  listeners: ((played: Played) => void)[];
}

// Snapshots are a few kilobytes: zlib's default tables take longer to clear than the work itself.
const COMPRESSION = { level: 1, windowBits: 12, memLevel: 5, chunkSize: 2048 };

export function packSnapshot(snapshot: Snapshot): Buffer {
  return deflateRawSync(JSON.stringify(snapshot), COMPRESSION);
}

/** Changes one campaign within one transaction, and holds its state so far. */
export class CampaignEdit<S = unknown, M = unknown> {
  /** The time stored with the last command that this edit played. */
  playedAt = 0;
  private formerPeople: People;

  constructor(
    public campaign: Campaign<S, M>,
    readonly transaction: Transaction,
    private readonly services: EditServices,
  ) {
    this.formerPeople = campaign.people;
  }

  /** Plays a command on the latest snapshot. A rollback passes an earlier one as `from`. */
  play<R>(actor: Actor, command: Command<R, S, M>, from?: Snapshot<S>): R {
    const { game, result } = this.playOn(from ?? copyOf(this.campaign.snapshot), actor, command);
    refuseMachinesAlone(game);
    this.append(game, command, from ? {} : this.campaign.waiting);
    if (command.public && game.entries.length === 0) this.refreshPages();
    return result;
  }

  /** Tells open pages of a public change that has no log entry. Never call it for a secret one. */
  refreshPages(): void {
    this.campaign = { ...this.campaign, quietChanges: this.campaign.quietChanges + 1 };
    this.services.store.stage(this.transaction, this.campaign);
  }

  /** Changes the campaign's own row. That is outside the snapshot, so a rollback does not undo it. */
  async amend(
    changes: Partial<
      Pick<CampaignEntity, 'name' | 'options' | 'people' | 'seeds' | 'rollbacks' | 'deletedAt'>
    >,
  ): Promise<void> {
    await (await this.transaction.manager()).update(CampaignEntity, { id: this.campaign.id }, changes);
    this.campaign = { ...this.campaign, ...changes };
    this.services.store.stage(this.transaction, this.campaign);
  }

  private playOn<R>(
    snapshot: Snapshot<S>,
    actor: Actor,
    command: Command<R, S, M>,
  ): { game: Game<S, M>; result: R } {
    const { ruleset, material, rollbacks, seeds } = this.campaign;
    const source = this.services.dice.source(seeds.at(-1)!.value);
    try {
      return play({ ruleset, material, rollbacks, snapshot }, actor, command, source);
    } catch (error) {
      throw error instanceof Refusal ? withHoldUp(this.campaign, error) : error;
    }
  }

  private append(game: Game<S, M>, command: Command<unknown, S, M>, waited: Campaign['waiting']): void {
    const { name, input } = command;
    const { transaction } = this;
    const { snapshot, state, actor } = game;
    const at = Date.now();
    this.playedAt = at;
    // The version is part of the key, so a command played on a stale snapshot cannot be stored.
    const stamp = { campaignId: this.campaign.id, version: this.campaign.version + 1 };
    let { lastSeq } = this.campaign;
    const entries = game.entries.map((entry): LogEntryEntity => ({
      seq: ++lastSeq,
      at,
      entry,
      undone: false,
      ...stamp,
    }));
    const waits = openWaits(game);
    const waiting = Object.fromEntries(waits.map(({ id }) => [id, waited[id] ?? at]));
    const spent = this.services.store.allowance.charge({ before: this.campaign, command, game, waits });
    const after = { status: snapshot.status, lastSeq, waiting, spent, snapshot: packSnapshot(snapshot) };
    transaction.insert(CommandEntity, { at, actor, name, input, undone: false, ...stamp, ...after });
    for (const row of entries) transaction.insert(LogEntryEntity, row);
    for (const record of game.records) transaction.insert(RecordEntity, { ...stamp, ...record });

    this.campaign = { ...this.campaign, snapshot, state, version: stamp.version, lastSeq, waiting, spent };
    this.services.store.stage(transaction, this.campaign);
    const { campaign, formerPeople } = this;
    const newWaits = waits
      .filter(({ id }) => waited[id] === undefined)
      .flatMap((wait) => waitForPeople(campaign, wait) ?? []);
    this.formerPeople = campaign.people;
    for (const listener of this.services.listeners)
      listener({ transaction, campaign, entries, records: game.records, newWaits, formerPeople });
  }
}

/** Past and open battles as the transaction has left them. `ArchiveService` sees only what is committed. */
export async function battlesIn({ campaign, transaction }: CampaignEdit): Promise<BattleView[]> {
  const manager = await transaction.manager();
  const records = await manager.findBy(RecordEntity, { campaignId: campaign.id, kind: 'battle' });
  return [...records.map(({ data }) => data as BattleView), ...campaign.ruleset.battles.open(campaign)];
}
