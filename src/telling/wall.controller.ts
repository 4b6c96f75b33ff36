import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Ctx } from '../access/request-context';
import { type Campaign, isPublic } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { notFound } from '../engine/refusal';
import type { PageModel } from '../platform/http/responses';
import { API, Page, Route } from '../platform/http/route';
import { tag } from '../platform/views/html';
import { EntriesService } from './entries.service';
import { publicStandings } from './players';
import { DisplayDto, WallService } from './wall.service';

/** In pixels, as display.css sets them: a row of the standings, and all that is not a row. */
const ROW_HEIGHT = 54;
const OTHER_HEIGHT = 130;

interface Snippet {
  id: string;
  label: string;
  html: string;
}

/** A page that any site may frame. A member could read a members-only one, but not inside another site. */
function embedPage(campaign: Campaign, view: string, title: string): PageModel {
  if (!isPublic(campaign))
    throw notFound('not-public', 'This campaign is for members only, so nothing of it can be embedded.');
  return { view, title: `${campaign.name}: ${title}`, layout: 'bare', styles: ['display'], framable: true };
}

/** The HTML to paste into a blog. */
function snippetsOf(campaign: Campaign, origin: string, hasMap: boolean): Snippet[] {
  const path = `/campaigns/${campaign.id}`;
  const frame = (part: string, size: string): string =>
    tag(
      'iframe',
      {
        src: `${origin}${path}/embed/${part}`,
        title: `${campaign.name}: ${part}`,
        loading: 'lazy',
        style: `width:100%;border:0;${size}`,
      },
      '',
    );
  const height = OTHER_HEIGHT + ROW_HEIGHT * publicStandings(campaign).length;
  const image = {
    src: `${origin}${API}${path}/map.svg`,
    alt: `${campaign.name}: map`,
    style: 'max-width:100%',
  };
  const maps = [
    { id: 'map', label: 'The map', html: frame('map', 'max-width:720px;aspect-ratio:4/5') },
    { id: 'image', label: 'The map as an image', html: tag('img', image) },
  ];
  return [
    {
      id: 'standings',
      label: 'The standings',
      html: frame('standings', `max-width:480px;height:${height}px`),
    },
    ...(hasMap ? maps : []),
  ];
}

/** More would not fit the screen. */
const MOST_TABLES = 6;

/** The wall display, and what a blog may embed. */
@ApiTags('Campaigns')
@Controller()
export class WallController {
  constructor(
    private readonly wall: WallService,
    private readonly entries: EntriesService,
    private readonly rulesets: RulesetRegistry,
  ) {}

  @Route('GET', '/campaigns/:c/display', {
    access: 'readCampaign',
    summary: 'Read what the wall display shows',
    description: 'The map, the open battles, the standings and the latest news. It is the same for everyone.',
    returns: DisplayDto,
  })
  read(@Ctx() { campaign }: CampaignContext): Promise<DisplayDto> {
    return this.wall.read(campaign);
  }

  @Page('/campaigns/:c/display', { access: 'readCampaign' })
  async page(@Ctx() { campaign }: CampaignContext): Promise<PageModel> {
    const display = await this.wall.read(campaign);
    return {
      ...display,
      view: 'display/wall',
      title: `${campaign.name}: wall display`,
      layout: 'bare',
      styles: ['display'],
      live: true,
      tables: display.tables.slice(0, MOST_TABLES),
      moreTables: Math.max(0, display.tables.length - MOST_TABLES),
    };
  }

  @Page('/campaigns/:c/embed', { access: 'readCampaign' })
  snippets(@Ctx() { campaign, origin }: CampaignContext): PageModel {
    const snippets = isPublic(campaign) ? snippetsOf(campaign, origin, this.rulesets.hasMap(campaign)) : [];
    return { view: 'display/snippets', title: 'For the club’s blog', styles: ['display'], snippets };
  }

  @Page('/campaigns/:c/embed/standings', { access: 'readCampaign' })
  standings(@Ctx() { campaign }: CampaignContext): PageModel {
    return {
      ...embedPage(campaign, 'display/embedded-standings', 'standings'),
      scoreName: this.entries.rulesOf(campaign).scoreName,
      standings: publicStandings(campaign),
    };
  }

  @Page('/campaigns/:c/embed/map', { access: 'readCampaign' })
  map(@Ctx() { campaign }: CampaignContext): PageModel {
    if (!this.rulesets.hasMap(campaign)) throw notFound('no-map', 'This campaign has no map.');
    return embedPage(campaign, 'display/embedded-map', 'map');
  }
}
