import { readFileSync } from 'node:fs';
import { Controller, Query } from '@nestjs/common';
import { ApiQuery, ApiTags } from '@nestjs/swagger';
import { DateTime } from 'luxon';
import { Ctx } from '../access/request-context';
import { ArchiveService } from '../campaigns/archive.service';
import type { Campaign } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { malformed, notFound } from '../engine/refusal';
import { packagePath } from '../platform/config/paths';
import { wholeNumber } from '../platform/http/paging';
import { SvgImage } from '../platform/http/responses';
import { Route } from '../platform/http/route';
import { TemplatesService } from '../platform/views/templates.service';

/** The labels are measured for this face, so a file that stands alone carries it. */
const FONT = readFileSync(
  require.resolve('@fontsource/eb-garamond/files/eb-garamond-latin-700-normal.woff2'),
);
const FONT_FACE = `@font-face{font-family:Garamond;font-weight:700;src:url(data:font/woff2;base64,${FONT.toString('base64')})}`;

/** One of these characters, which a user's text may hold, would make the whole file unreadable. */
const NOT_IN_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** The style sheets of a ruleset's map, for its `<style>` element. */
function mapStyles(ruleset: string): string {
  const sheets = ['map', `${ruleset}-map`].map((name) =>
    readFileSync(packagePath('views', 'assets', `${name}.css`), 'utf8'),
  );
  return `<![CDATA[${FONT_FACE}${sheets.join('')}]]>`;
}

/** The public map of a campaign of any ruleset, as an SVG file that stands alone. */
@ApiTags('Campaigns')
@Controller()
export class MapsController {
  constructor(
    private readonly archive: ArchiveService,
    private readonly rulesets: RulesetRegistry,
    private readonly templates: TemplatesService,
  ) {}

  @Route('GET', '/campaigns/:c/map.svg', {
    access: 'readCampaign',
    summary: 'Draw the map',
    description:
      'A file that stands alone, and shows only public facts. Each place has `data-territory` with any `data-holder` or `data-influence`, or `data-area` with `data-controller`.',
    returns: 'svg',
    example: '<svg xmlns="http://www.w3.org/2000/svg">…</svg>',
  })
  @ApiQuery({
    name: 'at',
    required: false,
    schema: { type: 'string', format: 'date-time' },
    description: 'The map as it stood at this time, without what a rollback has undone since.',
  })
  async svg(@Ctx() { campaign }: CampaignContext, @Query() query: Record<string, string>): Promise<SvgImage> {
    if (query.at === undefined) return this.draw(campaign, query);
    const at = DateTime.fromISO(query.at, { zone: campaign.options.timeZone });
    if (!at.isValid) throw malformed('invalid-input', '"at" must be a time, such as 2026-12-17T22:00:00Z.');
    return this.draw(await this.archive.at(campaign, at.toMillis()));
  }

  /** The present map, unless `query` names an earlier point in the ruleset's own terms. */
  private async draw(campaign: Campaign, query: Record<string, string | undefined> = {}): Promise<SvgImage> {
    const { map, rules } = this.rulesets.forCampaign(campaign);
    if (!map || !this.rulesets.hasMap(campaign)) throw notFound('no-map', 'This campaign has no map.');
    const point = wholeNumber(map.point.name, query[map.point.name], map.point.least);
    const drawing = await map.draw(campaign, point, this.archive);
    const svg = this.templates.render(`${rules.id}/map`, { ...drawing, css: mapStyles(rules.id) });
    return new SvgImage(svg.replace(NOT_IN_XML, '').trim());
  }
}
