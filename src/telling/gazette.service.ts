import { Injectable } from '@nestjs/common';
import { MembersService } from '../access/members.service';
import { ArchiveService } from '../campaigns/archive.service';
import { type Campaign, isPublic } from '../campaigns/campaign';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { SEAT_JOINED } from '../engine/log';
import { NightsService } from '../nights/nights.service';
import { API } from '../platform/http/route';
import { DatabaseService } from '../platform/storage/database.service';
import { TemplatesService } from '../platform/views/templates.service';
import { AlbumsService } from '../stories/albums.service';
import { briefOf, type Draft, draftsOf, excerptOf, inOrder, newLeader, type Period } from './articles';
import { byDate, dateInWords, dateOf, type Span } from './dates';
import { EntriesService } from './entries.service';
import type { ArticleDto, GazetteCopyDto, GazetteDto, GazetteListingDto } from './gazette.dto';
import { gazetteMarkdown } from './markdown';
import { commandedSides, publicStandings } from './players';
import { after, anyOf, isNewsworthy, loggedDuring, ofKinds, RESULT_TYPES, typeIn } from './selection';

// The newest are read. The bounds keep an issue and the list quick to make, however long the campaign.
const MOST_ENTRIES = 1500;
const MOST_NIGHTS = 200;
/** A club's season has fewer battles than this. In a longer one the lesser battles get a line each. */
const MOST_BATTLE_ARTICLES = 40;
const MOST_EVENT_ARTICLES = 12;
const MOST_BRIEFS = 200;

/** How far play had come in each quarter of an hour. In every time zone a night ends on one. */
const PROGRESS = `
  SELECT max(at) AS at, max(lastSeq) AS seq FROM commands
  WHERE campaignId = ? AND version <= ? AND NOT undone GROUP BY at / 900000`;

/** Writes the gazette. It is never told who is asking, so it can show nobody's secrets. */
@Injectable()
export class GazetteService {
  constructor(
    private readonly albums: AlbumsService,
    private readonly archive: ArchiveService,
    private readonly database: DatabaseService,
    private readonly entries: EntriesService,
    private readonly members: MembersService,
    private readonly nights: NightsService,
    private readonly rulesets: RulesetRegistry,
    private readonly templates: TemplatesService,
  ) {}

  /** `origin` begins each address. A page gives none. */
  async issue(campaign: Campaign, span: Span, origin = ''): Promise<GazetteDto> {
    const [last] = await this.entries.search(campaign, [loggedDuring(0, span.end)], 'DESC', 1);
    const end = last?.at ?? 0;
    const period = await this.period(
      await this.archive.at(campaign, span.start - 1),
      await this.archive.at(campaign, end),
    );
    const { rules, before, then, entries } = period;
    const { drafts, briefs } = draftsOf(period);
    const all = inOrder([...drafts, ...(span.kind === 'season' ? [] : newLeader(period))]);
    const printed = await this.printed(campaign, all);
    const lesser = all.filter((draft) => !printed.includes(draft));
    briefs.push(...lesser.map(briefOf));
    // A latecomer has gained nothing against the score of the seat's earlier player.
    const joined = entries.flatMap(({ type, data }) => (type === SEAT_JOINED ? data.seat : []));
    const earlier = publicStandings(before).filter(({ id }) => !joined.includes(id));
    const path = `/campaigns/${campaign.id}`;
    return {
      name: campaign.name,
      title: span.title,
      url: `${origin}${path}/gazette${span.query}`,
      articles: await this.articles(campaign, printed, origin),
      briefs: briefs
        .sort((a, b) => a.seq - b.seq)
        .slice(-MOST_BRIEFS)
        .map(({ text }) => text),
      abridged: entries.length === MOST_ENTRIES || briefs.length > MOST_BRIEFS,
      map: this.rulesets.hasMap(campaign)
        ? `${origin}${API}${path}/map.svg?at=${new Date(end).toISOString()}`
        : null,
      final: then.snapshot.status === 'finished',
      scoreName: rules.scoreName,
      standings: publicStandings(then).map((place) => ({
        ...place,
        change: place.score - (earlier.find(({ id }) => id === place.id)?.score ?? place.score),
      })),
    };
  }

  /** An issue as text to paste into another site. */
  async copy(campaign: Campaign, span: Span, origin: string): Promise<GazetteCopyDto> {
    const gazette = await this.issue(campaign, span, origin);
    const html = this.templates
      .render('gazette/pasted', gazette)
      // Markdown would take an indented line for code.
      .replace(/\n\s+/g, '\n')
      // Blogs read `[gallery]` and `{% include %}` as commands, even in HTML.
      .replaceAll('[', '&#91;')
      .replaceAll('{', '&#123;');
    return { html, markdown: gazetteMarkdown(gazette), picturesShow: isPublic(campaign) };
  }

  /** Newest first: every night with news, and every club night that was held while the campaign ran. */
  async issues(campaign: Campaign, origin = ''): Promise<GazetteListingDto[]> {
    const { id, version, options, snapshot, createdAt } = campaign;
    const progress = await this.database.reader.query<{ at: number; seq: number }[]>(PROGRESS, [id, version]);
    const nights = [...byDate(progress, options.timeZone)].map(([date, marks]) => ({
      date,
      ...marks.at(-1)!,
    }));
    const news = new Map<string, Draft[]>();
    let before = await this.archive.afterEntry(campaign, nights.at(-MOST_NIGHTS - 1)?.seq ?? 1);
    for (const { date, seq } of nights.slice(-MOST_NIGHTS)) {
      const then = await this.archive.afterEntry(campaign, seq);
      const period = await this.period(before, then);
      if (period.entries.length > 0)
        news.set(date, inOrder([...draftsOf(period).drafts, ...newLeader(period)]));
      before = then;
    }
    const end = snapshot.status === 'finished' ? nights.at(-1)!.at : Date.now();
    const first = dateOf(createdAt, options.timeZone);
    const held = (await this.nights.dates())
      .filter(({ cancelled, startsAt }) => !cancelled && Date.parse(startsAt) <= end)
      .map(({ startsAt }) => dateOf(Date.parse(startsAt), options.timeZone))
      .filter((date) => date >= first);
    return [...new Set([...news.keys(), ...held])]
      .sort()
      .reverse()
      .map((date) => ({
        id: date,
        title: dateInWords(date),
        url: `${origin}/campaigns/${id}/gazette?from=${date}`,
        clubNight: held.includes(date),
        battles: news.get(date)?.filter(({ battle }) => battle).length ?? 0,
        headline: news.get(date)?.[0]?.headline.text ?? null,
      }));
  }

  private async period(before: Campaign, then: Campaign): Promise<Period> {
    const wanted = anyOf(ofKinds(then, isNewsworthy), typeIn(RESULT_TYPES));
    const entries = await this.entries.latest(then, [after(before.lastSeq), wanted], MOST_ENTRIES);
    const battles = entries[0] ? await this.archive.history(then, entries[0].version - 1) : [];
    return { rules: this.entries.rulesOf(then), before, then, battles, entries };
  }

  /** The lead, the greatest events (of equals, the latest), the battles with a story or a photo, and then the greatest battles. */
  private async printed(campaign: Campaign, drafts: Draft[]): Promise<Draft[]> {
    const withAlbum = await this.albums.battlesTold(campaign);
    const precedence = (draft: Draft): number =>
      draft === drafts[0] ? 2 : Number(withAlbum.has(draft.battle!.id));
    const battles = drafts
      .filter(({ battle }) => battle)
      .sort((a, b) => precedence(b) - precedence(a) || b.headline.rank - a.headline.rank)
      .slice(0, MOST_BATTLE_ARTICLES);
    const events = drafts
      .filter(({ battle }) => !battle)
      .sort((a, b) => a.headline.rank - b.headline.rank)
      .slice(-MOST_EVENT_ARTICLES);
    return drafts.filter((draft, index) => index === 0 || battles.includes(draft) || events.includes(draft));
  }

  private async articles(campaign: Campaign, drafts: Draft[], origin: string): Promise<ArticleDto[]> {
    const albums = await this.albums.byBattle(
      campaign,
      drafts.flatMap(({ battle }) => battle?.id ?? []),
    );
    return drafts.map(({ headline, at, paragraphs, battle }) => {
      const album = battle && albums.get(battle.id);
      return {
        headline: headline.text,
        weight: headline.rank,
        date: dateOf(at, campaign.options.timeZone),
        paragraphs,
        battle: battle?.id ?? null,
        url: battle ? `${origin}/campaigns/${campaign.id}/battles/${battle.id}` : null,
        sides: battle ? commandedSides(campaign, battle, this.members) : [],
        ...(album ? excerptOf(album, albums.size, origin) : { stories: [], photos: [], abridged: false }),
      };
    });
  }
}
