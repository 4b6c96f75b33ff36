import { Injectable } from '@nestjs/common';
import { ArchiveService } from '../campaigns/archive.service';
import type { Campaign } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import { lettersFor } from '../campaigns/letters';
import { seatsOfMember } from '../campaigns/people';
import { holderAt } from '../campaigns/policy';
import type { NewsLine } from '../campaigns/telling-rules';
import { SEAT_JOINED } from '../engine/log';
import { illegal } from '../engine/refusal';
import { DatabaseService } from '../platform/storage/database.service';
import { BookmarkEntity } from './bookmark.entity';
import { EntriesService } from './entries.service';
import { isQuoted, tellNews } from './news';
import type { BookmarkDto, MemberNewsDto, NewsItemDto, SideNewsDto } from './news.dto';
import {
  after,
  allOf,
  anyOf,
  concerning,
  concernsEveryone,
  factIn,
  naming,
  ofKinds,
  type Party,
  sidesOf,
  typeIn,
} from './selection';

const MOST_ENTRIES = 300;

/** The rest are folded away, so that Now stays short on a phone. */
const ITEMS_SHOWN = 2;
/** The player's last battle, and the two that the machine powers fought meanwhile. */
const ITEMS_SHOWN_ALONE = 3;

const TAGS: Record<NewsLine['kind'], { tag: string; tone: 'good' | 'bad' | 'plain' }> = {
  won: { tag: 'Won', tone: 'good' },
  drawn: { tag: 'Drawn', tone: 'plain' },
  lost: { tag: 'Lost', tone: 'bad' },
  gained: { tag: 'Gained', tone: 'good' },
  taken: { tag: 'Taken', tone: 'bad' },
  forfeited: { tag: 'Gone', tone: 'bad' },
  crowned: { tag: 'Crown', tone: 'good' },
  deposed: { tag: 'Crown', tone: 'bad' },
  notice: { tag: 'News', tone: 'plain' },
};

/** Whose news it is, and all the seats that they play. */
function readerOf(ctx: CampaignContext): { reader: string; seats: string[] } {
  const seat = ctx.viewer.seat!;
  const member = holderAt(ctx, ctx.campaign, seat);
  if (member === null) return { reader: `seat:${seat}`, seats: [seat] };
  return { reader: member, seats: [seat, ...seatsOfMember(ctx.campaign.people, member)] };
}

/** Tells a member what has happened to them since their bookmark. Only they move it, so no news goes unread. */
@Injectable()
export class NewsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly archive: ArchiveService,
    private readonly entries: EntriesService,
  ) {}

  async read(ctx: CampaignContext): Promise<MemberNewsDto> {
    const { campaign } = ctx;
    const { reader, seats } = readerOf(ctx);
    const bookmark = await this.database.reader.findOneBy(BookmarkEntity, {
      campaignId: campaign.id,
      reader,
    });
    // Another of their devices may have moved it since this request loaded the campaign.
    const since = Math.min(bookmark?.seq ?? 0, campaign.lastSeq);
    const own = sidesOf(campaign).filter((side) => side.seats.some((seat) => seats.includes(seat)));
    const sides = await Promise.all(own.map((side) => this.newsOf(campaign, side, since)));
    const letters = lettersFor(ctx, campaign).filter(
      ({ id, asks }) => asks || !bookmark?.letters.includes(id),
    );
    return { since, lastSeq: campaign.lastSeq, firstVisit: bookmark === null, sides, letters };
  }

  /** The context of the partial `news/news`, with only the sides that have news. */
  async model(ctx: CampaignContext): Promise<object> {
    const news = await this.read(ctx);
    const shown = ctx.campaign.options.solo ? ITEMS_SHOWN_ALONE : ITEMS_SHOWN;
    // A letter that asks something has a form of its own on the page.
    const letters = news.letters.filter(({ asks }) => !asks);
    const lettersTo = ({ id }: SideNewsDto): NewsItemDto[] =>
      letters
        .filter(({ to }) => to === id)
        .map(({ text }) => ({ kind: 'notice', text, details: [], battle: null }));
    const sides = news.sides
      .map((side) => ({ ...side, items: [...lettersTo(side), ...side.items] }))
      .filter(({ items, before, after }) => items.length > 0 || before.score !== after.score)
      .map((side) => {
        const items = side.items.map((item) => ({ ...item, ...TAGS[item.kind] }));
        return { ...side, shown: items.slice(0, shown), folded: items.slice(shown) };
      });
    return { ...news, scoreName: this.entries.rulesOf(ctx.campaign).scoreName, sides, letters };
  }

  async mark(ctx: CampaignContext, { seq, letters }: BookmarkDto): Promise<void> {
    const { id, lastSeq } = ctx.campaign;
    if (seq > lastSeq)
      throw illegal('unknown-entry', `The chronicle ends at entry ${lastSeq}.`, undefined, 'seq');
    await this.database.write(async (transaction) => {
      const manager = await transaction.manager();
      const key = { campaignId: id, reader: readerOf(ctx).reader };
      // A stale page must not bring back news that was read on another.
      const earlier = await manager.findOneBy(BookmarkEntity, key);
      const read = lettersFor(ctx, ctx.campaign)
        .map((letter) => letter.id)
        .filter((letter) => !letters || letters.includes(letter) || earlier?.letters.includes(letter));
      const bookmark = { ...key, seq: Math.max(seq, earlier?.seq ?? 0), letters: read };
      await manager.upsert(BookmarkEntity, bookmark, ['campaignId', 'reader']);
    }, ctx.idempotencyKey);
  }

  private async newsOf(campaign: Campaign, side: Party, bookmark: number): Promise<SideNewsDto> {
    const rules = this.entries.rulesOf(campaign);
    // A latecomer's news begins when they joined, and anyone else's after the deal.
    const joins = [after(bookmark), typeIn([SEAT_JOINED]), factIn('seat', side.seats)];
    const [joined] = await this.entries.latest(campaign, joins, 1);
    const before = await this.archive.afterEntry(campaign, joined?.seq ?? Math.max(bookmark, 1));
    const held = before.ruleset.holdings(before).filter(({ holder }) => holder === side.id);
    const wanted = anyOf(
      // A rival's gain may be the side's loss, though the entry does not name it.
      naming(
        campaign,
        'moves',
        held.map(({ id }) => id),
      ),
      ofKinds(campaign, (kind) => isQuoted(kind) && concernsEveryone(kind)),
      allOf(
        ofKinds(campaign, (kind) => isQuoted(kind) || kind.moves.length > 0),
        concerning(campaign, rules, side),
      ),
    );
    const entries = await this.entries.latest(campaign, [after(before.lastSeq), wanted], MOST_ENTRIES);
    const battles = await this.archive.history(campaign, before.version);
    const tellsOfRivals = campaign.options.solo ?? false;
    return tellNews({
      rules,
      side,
      before,
      now: campaign,
      battles,
      entries: entries.reverse(),
      tellsOfRivals,
    });
  }
}
