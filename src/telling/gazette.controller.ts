import { applyDecorators, Controller, Query } from '@nestjs/common';
import { ApiQuery, ApiTags } from '@nestjs/swagger';
import { Ctx } from '../access/request-context';
import type { CampaignContext } from '../campaigns/campaign-context';
import { groupBy } from '../engine/group-by';
import type { LinkPreview, PageModel } from '../platform/http/responses';
import { Page, Route } from '../platform/http/route';
import { dateInWords, dateOf, spanOf } from './dates';
import { DigestDto, DigestService } from './digest.service';
import { type ArticleDto, GazetteCopyDto, GazetteDto, GazetteListingDto } from './gazette.dto';
import { GazetteService } from './gazette.service';

const BRIEFS_BESIDE_MAP = 6;
const GREAT_DAYS = 6;
const STYLES = ['display', 'gazette'];

function previewOf({ title, articles, url }: GazetteDto): LinkPreview {
  const [lead] = articles;
  return {
    title: lead?.headline ?? 'The Gazette',
    description: `${title}. ${lead?.paragraphs[0] ?? 'The map and the standings.'}`,
    path: url,
    photo: articles.flatMap(({ photos }) => photos)[0]?.url,
  };
}

/** A season's greatest headlines, in order of time. Any treaty outranks a battle, so half are kept for battles. */
function greatDays(articles: ArticleDto[]): { headline: string; date: string; dateline: string }[] {
  const ranked = articles.toSorted((a, b) => b.weight - a.weight);
  const battles = ranked.filter(({ battle }) => battle).slice(0, GREAT_DAYS / 2);
  const greatest = [...new Set([...battles, ...ranked])].slice(0, GREAT_DAYS);
  return articles
    .filter((article) => greatest.includes(article))
    .map(({ headline, date }) => ({ headline, date, dateline: dateInWords(date) }));
}

function TakesDates(): MethodDecorator {
  const date = { required: false, schema: { type: 'string', format: 'date' } };
  return applyDecorators(
    ApiQuery({
      name: 'from',
      ...date,
      description:
        "The first night. A night runs from 06:00 to 06:00 in the campaign's zone. With no date, the whole season.",
    }),
    ApiQuery({ name: 'to', ...date, description: 'The last night. Without it, the same as `from`.' }),
  );
}

@ApiTags('Campaigns')
@Controller()
export class GazetteController {
  constructor(private readonly gazettes: GazetteService) {}

  @Route('GET', '/campaigns/:c/gazettes', {
    access: 'readCampaign',
    summary: "List the gazette's issues",
    description: 'Newest first: each night with news, and each club night.',
    returns: [GazetteListingDto],
  })
  list(@Ctx() { campaign, origin }: CampaignContext): Promise<GazetteListingDto[]> {
    return this.gazettes.issues(campaign, origin);
  }

  @Route('GET', '/campaigns/:c/gazette', {
    access: 'readCampaign',
    summary: 'Read an issue of the gazette',
    description: 'It holds public facts only, and nothing that a rollback undid.',
    returns: GazetteDto,
  })
  @TakesDates()
  read(
    @Ctx() { campaign, origin }: CampaignContext,
    @Query('from') from?: string,
    @Query('to') to?: string,
  ): Promise<GazetteDto> {
    return this.gazettes.issue(campaign, spanOf(campaign, from, to), origin);
  }

  @Route('GET', '/campaigns/:c/gazette/copy', {
    access: 'readCampaign',
    summary: 'Get an issue as HTML and Markdown, for a blog',
    returns: GazetteCopyDto,
  })
  @TakesDates()
  copy(
    @Ctx() { campaign, origin }: CampaignContext,
    @Query('from') from?: string,
    @Query('to') to?: string,
  ): Promise<GazetteCopyDto> {
    return this.gazettes.copy(campaign, spanOf(campaign, from, to), origin);
  }

  @Page('/campaigns/:c/gazettes', { access: 'readCampaign' })
  async listPage(@Ctx() { campaign }: CampaignContext): Promise<PageModel> {
    return {
      view: 'gazette/index',
      title: 'The Gazette',
      styles: STYLES,
      season: spanOf(campaign).title,
      issues: await this.gazettes.issues(campaign),
      tonight: dateOf(Date.now(), campaign.options.timeZone),
    };
  }

  @Page('/campaigns/:c/gazette', { access: 'readCampaign' })
  async issuePage(
    @Ctx() { campaign }: CampaignContext,
    @Query('from') from?: string,
    @Query('to') to?: string,
  ): Promise<PageModel> {
    const span = spanOf(campaign, from, to);
    const gazette = await this.gazettes.issue(campaign, span);
    const [lead, ...rest] = gazette.articles;
    const datelineOf = (date: string): string | false => span.kind !== 'night' && dateInWords(date);
    const nights = groupBy(rest, ({ date }) => date);
    return {
      ...gazette,
      view: 'gazette/issue',
      title: `The Gazette: ${span.title}`,
      styles: STYLES,
      preview: previewOf(gazette),
      span,
      isSeason: span.kind === 'season',
      briefsBesideMap: span.kind !== 'season' && gazette.briefs.length <= BRIEFS_BESIDE_MAP,
      greatDays: span.kind === 'season' && greatDays(rest),
      lead: lead && { ...lead, dateline: datelineOf(lead.date) },
      nights: [...nights].map(([date, articles]) => ({ date, dateline: datelineOf(date), articles })),
    };
  }

  @Page('/campaigns/:c/gazette/copy', { access: 'readCampaign' })
  async copyPage(
    @Ctx() { campaign, origin }: CampaignContext,
    @Query('from') from?: string,
    @Query('to') to?: string,
  ): Promise<PageModel> {
    const span = spanOf(campaign, from, to);
    const copy = await this.gazettes.copy(campaign, span, origin);
    return { view: 'gazette/copy', title: 'Copy the gazette', styles: STYLES, span, ...copy };
  }
}

@ApiTags('Desk')
@Controller()
export class DigestController {
  constructor(private readonly digests: DigestService) {}

  @Route('GET', '/admin/campaigns/:c/digest', {
    access: 'runCampaign',
    summary: 'Write a digest in Markdown',
    description: 'It holds public facts only.',
    returns: DigestDto,
  })
  @ApiQuery({
    name: 'since',
    required: false,
    schema: { type: 'string', format: 'date' },
    description: "The first day, in the campaign's time zone. Without it, a week ago.",
  })
  read(@Ctx() { campaign, origin }: CampaignContext, @Query('since') since?: string): Promise<DigestDto> {
    return this.digests.write(campaign, origin, since);
  }

  @Page('/admin/campaigns/:c/digest', { access: 'runCampaign' })
  async page(
    @Ctx() { campaign, origin }: CampaignContext,
    @Query('since') since?: string,
  ): Promise<PageModel & DigestDto> {
    return {
      view: 'desk/digest',
      title: 'Digest',
      styles: ['desk'],
      ...(await this.digests.write(campaign, origin, since)),
    };
  }
}
