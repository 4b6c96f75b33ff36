import { Body, Controller, Query, Req } from '@nestjs/common';
import { ApiQuery, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Ctx } from '../access/request-context';
import { LogItem } from '../campaigns/archive.service';
import type { CampaignContext } from '../campaigns/campaign-context';
import { Nested, Text } from '../platform/http/fields';
import { queryText, wholeNumber, WholeQuery } from '../platform/http/paging';
import type { PageModel } from '../platform/http/responses';
import { Page, Route } from '../platform/http/route';
import { type ChronicleFilter, ChronicleService, FILTERS } from './chronicle.service';
import { BookmarkDto, MemberNewsDto } from './news.dto';
import { NewsService } from './news.service';

class LogDto {
  @Nested(LogItem, { list: true }) items!: LogItem[];
  @Text({ optional: true, description: 'Given when there is more: send it as `cursor`.' })
  nextCursor?: string;
}

const MAX_ENTRIES = 1000;

/** A form sends an empty value for "all". */
function filterOf(request: Request): ChronicleFilter {
  const given = FILTERS.map((name) => [name, queryText(request, name)]).filter(([, value]) => value);
  return Object.fromEntries(given) as ChronicleFilter;
}

/** The chronicle, and what is new in it for one member. */
@ApiTags('Campaigns')
@Controller()
export class ChronicleController {
  constructor(
    private readonly chronicle: ChronicleService,
    private readonly news: NewsService,
  ) {}

  @Route('GET', '/campaigns/:c/log', {
    access: 'readCampaign',
    summary: 'Read the chronicle',
    returns: LogDto,
  })
  @ApiQuery({ name: 'cursor', required: false, type: String, description: "The last page's `nextCursor`." })
  @ApiQuery({
    name: 'power',
    required: false,
    type: String,
    description: 'Only entries about this seat or side, and its battles.',
  })
  @ApiQuery({
    name: 'battle',
    required: false,
    schema: { type: 'integer', minimum: 1 },
    description: 'Only entries of this battle.',
  })
  @ApiQuery({
    name: 'kind',
    required: false,
    type: String,
    description:
      "Only one of the ruleset's groups of entries, such as `results`. A wrong one is refused with the list.",
  })
  @ApiQuery({ name: 'type', required: false, type: String, description: 'Only entries of this `type`.' })
  log(
    @Ctx() ctx: CampaignContext,
    @Req() request: Request,
    @WholeQuery('after', { min: 0, description: 'Only entries with a higher `seq`.' }) after?: number,
    @Query('cursor') cursor?: string,
    @WholeQuery('limit', { min: 1, description: `A page never has over ${MAX_ENTRIES}.` })
    limit = MAX_ENTRIES,
  ): Promise<LogDto> {
    const from = wholeNumber('cursor', cursor, 0) ?? after ?? 0;
    return this.chronicle.list(ctx, filterOf(request), from, Math.min(limit, MAX_ENTRIES));
  }

  @Page('/campaigns/:c/chronicle', { access: 'readCampaign' })
  page(
    @Ctx() ctx: CampaignContext,
    @Req() request: Request,
    @Query('upTo') upTo?: string,
  ): Promise<PageModel> {
    return this.chronicle.page(ctx, filterOf(request), wholeNumber('upTo', upTo, 1));
  }

  @Route('GET', '/campaigns/:c/news', {
    access: 'useSeat',
    summary: 'Read your news',
    description:
      'What has happened to you since your bookmark. Only its letters are secret, and reading it moves nothing.',
    returns: MemberNewsDto,
  })
  readNews(@Ctx() ctx: CampaignContext): Promise<MemberNewsDto> {
    return this.news.read(ctx);
  }

  @Route('PUT', '/campaigns/:c/news/bookmark', {
    access: 'useSeat',
    revises: null,
    summary: 'Mark your news as read',
    description: 'Each member has one bookmark in a campaign, on all their devices. It only moves forward.',
  })
  markNews(@Ctx() ctx: CampaignContext, @Body() input: BookmarkDto): Promise<void> {
    return this.news.mark(ctx, input);
  }
}
