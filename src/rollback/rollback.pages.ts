import { Controller, Query } from '@nestjs/common';
import { type CampaignVisit, Visiting } from '../access/visit';
import type { PageModel } from '../http/answers';
import { wholeNumber } from '../http/paging';
import { Page } from '../http/route';
import { Previews } from './previews';

const POINTS_PER_PAGE = 30;

@Controller()
export class RollbackPages {
  constructor(private readonly previews: Previews) {}

  @Page('/admin/campaigns/:c/rollback', { access: 'organizer' })
  async points(@Visiting() { campaign }: CampaignVisit, @Query('upTo') upTo?: string): Promise<PageModel> {
    const last = wholeNumber('upTo', upTo, 1) ?? campaign.lastSeq;
    const points = await this.previews.points(campaign, last, POINTS_PER_PAGE + 1);
    return {
      view: 'rollback/points',
      title: 'Roll back',
      styles: ['rollback'],
      points: points.slice(0, POINTS_PER_PAGE),
      older: points[POINTS_PER_PAGE]?.toSeq,
    };
  }

  @Page('/admin/campaigns/:c/rollback/preview', { access: 'organizer' })
  async preview(@Visiting() { campaign }: CampaignVisit, @Query('toSeq') toSeq?: string): Promise<PageModel> {
    const preview = await this.previews.preview(campaign, wholeNumber('toSeq', toSeq ?? '', 1)!);
    const [point] = await this.previews.points(campaign, preview.toSeq, 1);
    return {
      view: 'rollback/preview',
      title: `Roll back to entry ${preview.toSeq}?`,
      ...preview,
      lastKept: point?.entries.slice(-1),
      unlisted: preview.undoneCount - preview.undone.length,
    };
  }
}
