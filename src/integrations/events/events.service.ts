import { type BeforeApplicationShutdown, Injectable, Logger } from '@nestjs/common';
import type { Response } from 'express';
import { CredentialsService } from '../../access/credentials.service';
import type { Caller, RequestContext } from '../../access/request-context';
import { ArchiveService } from '../../campaigns/archive.service';
import type { Campaign } from '../../campaigns/campaign';
import type { CampaignContext } from '../../campaigns/campaign-context';
import { CampaignStore, isUnknownCampaign } from '../../campaigns/campaign-store';
import { CampaignsService } from '../../campaigns/campaigns.service';
import { lettersFor } from '../../campaigns/letters';
import { may } from '../../campaigns/policy';
import { groupBy } from '../../engine/group-by';
import { conflict, Refusal } from '../../engine/refusal';
import { PUBLIC } from '../../engine/seats';
import { NightsService } from '../../nights/nights.service';
import { CHANGE_EVENT, eventOf, EventStream } from './event-stream';

export const MAX_STREAMS = 1000;
export const MAX_STREAMS_PER_ADDRESS = 600;
const ROUND_MS = 200;
const ENTRIES_PER_READ = 200;
/** How long a round spends on readers that are far behind. The rest wait their turn. */
const CATCH_UP_MS = 40;

/** Any open stream. One that is no `Reader` follows the whole club. */
interface Listener {
  stream: EventStream;
  address?: string;
  caller: Caller;
  /** Stands for the changes without an entry that it has been told of. Unset if it did not ask for them. */
  quietChanges?: string;
}

/** It follows one campaign's log. */
interface Reader extends Listener {
  campaignId: string;
  /** The last entry that it was sent. */
  seq: number;
  /** When it was last sent entries, or else opened. */
  fedAt: number;
}

const isReader = (listener: Listener): listener is Reader => 'campaignId' in listener;

/** Readers of one campaign who are so close together that one read of the log serves them all. */
interface Group {
  campaign: Campaign;
  readers: Reader[];
}

function waitingSince({ readers }: Group): number {
  return Math.min(...readers.map(({ fedAt }) => fedAt));
}

/**
 * Feeds the open streams. Five times a second it compares each with its campaign as last committed, which is in
 * memory. So a command does next to no work for its readers, and live and resumed streams take the same way.
 */
@Injectable()
export class EventsService implements BeforeApplicationShutdown {
  private readonly logger = new Logger('Events');
  private readonly listeners = new Set<Listener>();
  /** The campaigns that have logged something since the last round. */
  private readonly logged = new Map<string, Campaign>();
  private nextRound?: NodeJS.Timeout;

  constructor(
    private readonly credentials: CredentialsService,
    private readonly store: CampaignStore,
    private readonly archive: ArchiveService,
    private readonly nights: NightsService,
    campaigns: CampaignsService,
  ) {
    campaigns.onPlayed(({ transaction, campaign, entries }) => {
      if (entries.length > 0 && this.listeners.size > 0)
        transaction.afterCommit(() => this.logged.set(campaign.id, campaign));
    });
  }

  open(ctx: CampaignContext, response: Response, options: { after?: number; changes: boolean }): void {
    const { campaign } = ctx;
    const seq = options.after ?? campaign.lastSeq;
    if (seq > campaign.lastSeq) {
      const message = `The log ends at ${campaign.lastSeq}, before ${seq}. If a backup was restored, start again from 0.`;
      throw conflict('unknown-event', message);
    }
    const quietChanges = options.changes ? this.quietChangesFor(ctx, campaign) : undefined;
    const stream = this.add(ctx, response, { campaignId: campaign.id, seq, fedAt: Date.now(), quietChanges });
    // An id alone is no event, but it is sent back on reconnecting. Without it, a quiet start could leave a gap.
    if (options.after === undefined) stream?.write(`id: ${seq}\n\n`);
  }

  openForClub(ctx: RequestContext, response: Response, after = this.nights.changes): void {
    this.add(ctx, response, { quietChanges: String(after) });
  }

  beforeApplicationShutdown(): void {
    clearTimeout(this.nextRound);
    for (const reader of this.listeners) this.end(reader);
  }

  private add(ctx: RequestContext, response: Response, position: Partial<Reader>): EventStream | undefined {
    const { ip: address, method } = response.req;
    this.refuseTooMany(address);
    const stream = new EventStream(response);
    if (method === 'HEAD' || response.destroyed) return void stream.end();
    const caller = { credentials: ctx.credentials, member: ctx.member, serverOrganizer: ctx.serverOrganizer };
    const listener = { stream, address, caller, ...position };
    this.listeners.add(listener);
    response.on('close', () => this.listeners.delete(listener));
    this.planRound();
    return stream;
  }

  /** Now shows a member the next club night, so its changes count for them. Letters count only for their readers. */
  private quietChangesFor(caller: Caller, campaign: Campaign): string {
    const count = campaign.quietChanges + (may(caller, 'seeClub') ? this.nights.changes : 0);
    return [count, ...lettersFor(caller, campaign).map(({ id }) => id)].join();
  }

  private refuseTooMany(address?: string): void {
    const fromThere = [...this.listeners].filter((reader) => reader.address === address).length;
    if (this.listeners.size < MAX_STREAMS && fromThere < MAX_STREAMS_PER_ADDRESS) return;
    const message = `The limit is ${MAX_STREAMS} open streams, and ${MAX_STREAMS_PER_ADDRESS} from one address.`;
    throw new Refusal('too-many', 'too-many-streams', message);
  }

  private planRound(delay = ROUND_MS): void {
    if (this.listeners.size > 0) this.nextRound ??= setTimeout(() => void this.round(), delay);
  }

  /** Those who follow live come first, so that nobody can hold up their news by asking for old entries. */
  private async round(): Promise<void> {
    const began = performance.now();
    const farBehind: Group[] = [];
    this.tendClub();
    for (const [id, readers] of groupBy(
      [...this.listeners].filter(isReader),
      ({ campaignId }) => campaignId,
    )) {
      await this.endOnFailure(readers, async () => {
        const campaign = await this.store.find(id);
        for (const reader of readers)
          this.tend(
            reader,
            may(reader.caller, 'readCampaign', campaign),
            this.quietChangesFor(reader.caller, campaign),
          );
        const behind = readers.filter(({ stream, seq }) => stream.isReady && seq < campaign.lastSeq);
        const readsNeeded = ({ seq }: Reader): number =>
          Math.ceil((campaign.lastSeq - seq) / ENTRIES_PER_READ);
        for (const [reads, group] of groupBy(behind, readsNeeded)) {
          if (reads === 1) await this.feed({ campaign, readers: group });
          else farBehind.push({ campaign, readers: group });
        }
      });
    }
    farBehind.sort((a, b) => waitingSince(a) - waitingSince(b));
    const until = performance.now() + CATCH_UP_MS;
    for (const group of farBehind) {
      if (performance.now() < until) await this.endOnFailure(group.readers, () => this.feed(group));
    }
    this.nextRound = undefined;
    this.planRound(Math.max(0, began + ROUND_MS - performance.now()));
  }

  private tendClub(): void {
    const logged = [...this.logged.values()];
    this.logged.clear();
    for (const listener of [...this.listeners].filter((each) => !isReader(each))) {
      // No count is empty, so this listener is told.
      if (logged.some((campaign) => may(listener.caller, 'findCampaign', campaign)))
        listener.quietChanges = '';
      this.tend(listener, may(listener.caller, 'seeClub'), String(this.nights.changes));
    }
  }

  private tend(listener: Listener, isAllowed: boolean, changes: string): void {
    const { caller, stream, quietChanges } = listener;
    const isKnown = caller.credentials.every((credential) => this.credentials.exists(credential));
    if (!isKnown || !isAllowed) return this.end(listener);
    stream.tend();
    if (!stream.isReady || quietChanges === undefined || quietChanges === changes) return;
    stream.write(CHANGE_EVENT);
    listener.quietChanges = changes;
  }

  private async feed({ campaign, readers }: Group): Promise<void> {
    const after = Math.min(...readers.map(({ seq }) => seq));
    const events = (await this.archive.log(campaign, PUBLIC, after, ENTRIES_PER_READ)).map(eventOf);
    const bytes = Buffer.from(events.join(''));
    // Where each event begins in `bytes`, so that a reader can be sent just those that it lacks.
    const starts = [0];
    for (const event of events) starts.push(starts.at(-1)! + Buffer.byteLength(event));
    for (const reader of readers.filter(({ stream }) => stream.isReady)) {
      reader.stream.write(bytes.subarray(starts[reader.seq - after]));
      reader.seq = after + events.length;
      reader.fedAt = Date.now();
    }
  }

  /** A reader learns the cause when it reconnects. */
  private async endOnFailure(readers: Reader[], work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (err) {
      if (!isUnknownCampaign(err))
        this.logger.error({ msg: 'A stream failed.', campaign: readers[0]!.campaignId, err });
      for (const reader of readers) this.end(reader);
    }
  }

  private end(listener: Listener): void {
    this.listeners.delete(listener);
    listener.stream.end();
  }
}
