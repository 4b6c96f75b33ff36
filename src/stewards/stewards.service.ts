import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { MembersService } from '../access/members.service';
import type { Campaign } from '../campaigns/campaign';
import type { CampaignEdit } from '../campaigns/campaign-edit';
import { CampaignStore, isUnknownCampaign } from '../campaigns/campaign-store';
import { CampaignsService } from '../campaigns/campaigns.service';
import { membersOf } from '../campaigns/people';
import { hasStewards, stewardOf } from '../campaigns/steward-seats';
import { seatTitle } from '../engine/game';
import { illegal } from '../engine/refusal';
import { DatabaseService } from '../platform/storage/database.service';
import type { Transaction } from '../platform/storage/transaction';
import { type Round, StewardMoves } from './steward-moves';

/** Stewards begin no further move in one write after this long. */
const SLICE_MS = 25;
/** Far more than any round needs. It stops a steward that would move for ever. */
const MOST_MOVES = 500;
const RETRY_AFTER_MS = 5000;

function newRound(campaignId: string): Round {
  return { campaignId, moves: 0, failed: new Set(), offered: new Map() };
}

/**
 * Has the stewards move after each command. They begin in that command's own write, so that the next page already shows
 * their answers, and go on in short writes between which other requests get their turn.
 */
@Injectable()
export class StewardsService implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger('Stewards');
  /** The rounds that each write has begun or goes on with. */
  private readonly rounds = new WeakMap<Transaction, Round[]>();
  /** By campaign, the timer of the round that is to go on. */
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private stopped = false;

  constructor(
    private readonly campaigns: CampaignsService,
    private readonly database: DatabaseService,
    private readonly members: MembersService,
    private readonly moves: StewardMoves,
    private readonly store: CampaignStore,
  ) {
    campaigns.onPlayed(({ transaction, campaign }) => this.wake(transaction, campaign));
  }

  async onApplicationBootstrap(): Promise<void> {
    for (const id of await this.store.idsLastPlayedBySteward()) this.goOnLater(newRound(id));
  }

  onModuleDestroy(): void {
    this.stopped = true;
    for (const timer of this.timers.values()) clearTimeout(timer);
  }

  /** Its stewards, if it has any, move at the end of this write. */
  wake(transaction: Transaction, campaign: Campaign): void {
    if (hasStewards(campaign) && !this.roundIn(transaction, campaign.id))
      this.join(transaction, newRound(campaign.id));
  }

  /** In the write of a challenge: names who would command for the steward that is challenged. */
  offerStandIn(
    { transaction, campaign }: CampaignEdit,
    seat: string,
    member: string,
    challenger: string,
  ): void {
    const [standIn] = this.members.chosen(transaction, [member], 'standIn');
    if (!stewardOf(campaign, seat))
      throw illegal(
        'not-away',
        `${seatTitle(campaign, seat)} is not away, and names its own stand-ins.`,
        undefined,
        'standIn',
      );
    if (membersOf(campaign.people, [challenger]).includes(member))
      throw illegal('both-sides', `${standIn!.name} cannot fight for both sides.`, undefined, 'standIn');
    this.roundIn(transaction, campaign.id)!.offered.set(seat, member);
  }

  private roundIn(transaction: Transaction, id: string): Round | undefined {
    return this.rounds.get(transaction)?.find(({ campaignId }) => campaignId === id);
  }

  private join(transaction: Transaction, round: Round): void {
    this.rounds.set(transaction, [...(this.rounds.get(transaction) ?? []), round]);
    transaction.atEnd(() => this.playSlice(transaction, round));
  }

  private async playSlice(transaction: Transaction, round: Round): Promise<void> {
    const campaign = await this.store.findInEvenIfDeleted(transaction, round.campaignId);
    if (campaign.deletedAt !== null) return;
    const edit = this.campaigns.edit(transaction, campaign);
    const until = performance.now() + SLICE_MS;
    while (await this.moves.playNext(edit, round)) {
      if (++round.moves >= MOST_MOVES)
        return this.logger.error({
          msg: 'Stewards were stopped after too many moves.',
          campaign: campaign.id,
        });
      if (performance.now() > until) return transaction.afterCommit(() => this.goOnLater(round));
    }
  }

  private goOnLater(round: Round, delay = 0): void {
    if (this.stopped) return;
    clearTimeout(this.timers.get(round.campaignId));
    this.timers.set(round.campaignId, setTimeout(() => void this.goOn(round), delay).unref());
  }

  private async goOn(round: Round): Promise<void> {
    const { campaignId } = round;
    this.timers.delete(campaignId);
    try {
      await this.database.write((transaction) => this.join(transaction, round));
    } catch (err) {
      if (isUnknownCampaign(err)) return;
      this.logger.error({ msg: 'The stewards’ moves could not be stored.', campaign: campaignId, err });
      if (++round.moves < MOST_MOVES) this.goOnLater(round, RETRY_AFTER_MS);
    }
  }
}
