import { Controller, Query } from '@nestjs/common';
import { ApiQuery, ApiTags } from '@nestjs/swagger';
import { DateTime } from 'luxon';
import { LessThanOrEqual, MoreThanOrEqual } from 'typeorm';
import { type CampaignVisit, Visiting } from '../access/visit';
import type { Campaign } from '../campaigns/campaign';
import { malformed } from '../engine/refusal';
import type { PageModel } from '../http/answers';
import { Text } from '../http/fields';
import { Page, Route } from '../http/route';
import { LogTable } from '../storage/campaign-tables';
import { Database } from '../storage/database';
import { writeDigest } from './digest';

class DigestDto {
  @Text({ example: '2026-12-17' }) since!: string;
  @Text({ example: '# Winter season\n\nNews since Thursday 17 December 2026.\n' }) markdown!: string;
}

function startOfDay(date: string | undefined, zone: string): DateTime<true> {
  const day = date
    ? DateTime.fromFormat(date, 'yyyy-MM-dd', { zone })
    : DateTime.local({ zone }).minus({ weeks: 1 });
  if (!day.isValid) throw malformed('invalid-input', '"since" must be a date, such as 2026-12-17.');
  return day.startOf('day');
}

@ApiTags('Desk')
@Controller()
export class DigestController {
  constructor(private readonly database: Database) {}

  @Route('GET', '/admin/campaigns/:c/digest', {
    access: 'organizer',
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
  read(@Visiting() { campaign }: CampaignVisit, @Query('since') since?: string): Promise<DigestDto> {
    return this.digest(campaign, since);
  }

  @Page('/admin/campaigns/:c/digest', { access: 'organizer' })
  async page(@Visiting() { campaign }: CampaignVisit, @Query('since') since?: string): Promise<PageModel> {
    return {
      view: 'desk/digest',
      title: 'Digest',
      styles: ['desk'],
      ...(await this.digest(campaign, since)),
    };
  }

  private async digest(campaign: Campaign, date?: string): Promise<DigestDto> {
    const since = startOfDay(date, campaign.options.timeZone);
    const rows = await this.database.reader.find(LogTable, {
      where: {
        campaignId: campaign.id,
        seq: LessThanOrEqual(campaign.lastSeq),
        at: MoreThanOrEqual(since.toMillis()),
      },
      order: { seq: 'ASC' },
    });
    return { since: since.toISODate(), markdown: writeDigest(campaign, since, rows) };
  }
}
