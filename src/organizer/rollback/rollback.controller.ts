import { Body, Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { In } from 'typeorm';
import { Ctx } from '../../access/request-context';
import { LogItem, viewLogRow } from '../../campaigns/archive.service';
import type { Campaign } from '../../campaigns/campaign';
import type { CampaignContext } from '../../campaigns/campaign-context';
import { LogEntryEntity } from '../../campaigns/campaign.entity';
import { CampaignsService } from '../../campaigns/campaigns.service';
import { refuseTooManySolo } from '../../campaigns/solo-limit';
import { PUBLIC } from '../../engine/seats';
import { Flag, Int, Nested, Slug } from '../../platform/http/fields';
import { wholeNumber, WholeQuery } from '../../platform/http/paging';
import type { PageModel } from '../../platform/http/responses';
import { Page, Route } from '../../platform/http/route';
import { DatabaseService } from '../../platform/storage/database.service';
import { SeatingService } from '../../seating/seating.service';
import { planRollback } from './rollback-plan';
import { RollbackDto, RollbackService } from './rollback.service';

const MAX_PREVIEWED = 200;

class RollbackPreviewDto {
  @Int({ description: 'The last entry that is kept.', example: 12 }) toSeq!: number;
  @Int({ description: 'The newest entry now.', example: 15 }) lastSeq!: number;
  @Int({ description: 'How many entries would be undone.', example: 3 }) undoneCount!: number;
  @Nested(LogItem, {
    list: true,
    description: `The first ${MAX_PREVIEWED} of them, as the public reads them.`,
  })
  undone!: LogItem[];
  @Flag({ description: 'The finished campaign would run again, with a new seed.' }) reopens!: boolean;
  @Slug({ list: true, description: 'Latecomers, who would lose their seats and tokens.' }) leaving!: string[];
  @Slug({ list: true, description: 'Seats that stay with their new holders, without sealed choices.' })
  handedOver!: string[];
  @Slug({ list: true, description: 'Seats that would play again, without a member who has left the club.' })
  vacated!: string[];
}

const POINTS_PER_PAGE = 30;

/** A moment to which the campaign can be rolled back: just after the command that logged these entries. */
interface RollbackPoint {
  toSeq: number;
  entries: LogItem[];
}

function publicItems({ snapshot }: Campaign, logEntries: LogEntryEntity[]): LogItem[] {
  return logEntries.map((logEntry) => viewLogRow(logEntry, PUBLIC, snapshot.status === 'finished'));
}

/** Previews and performs rollbacks. A command that logged nothing is a player's secret, so no preview shows it. */
@ApiTags('Rollbacks and exports')
@Controller()
export class RollbackController {
  constructor(
    private readonly database: DatabaseService,
    private readonly campaigns: CampaignsService,
    private readonly rollbacks: RollbackService,
    private readonly seating: SeatingService,
  ) {}

  @Route('POST', '/admin/campaigns/:c/rollbacks', {
    access: 'keepCampaign',
    revises: null,
    summary: 'Roll a campaign back',
    description:
      'The log keeps what was undone. Open decisions get new ids, and the same commands roll the same dice.',
  })
  rollBack(@Ctx() ctx: CampaignContext, @Body() input: RollbackDto): Promise<void> {
    return this.campaigns.change(ctx, async (edit) => {
      await this.rollbacks.rollBack(edit, input);
      if (edit.campaign.options.solo) await refuseTooManySolo(edit.transaction, ctx);
    });
  }

  @Route('GET', '/admin/campaigns/:c/rollbacks/preview', {
    access: 'keepCampaign',
    summary: 'See what a rollback would undo',
    returns: RollbackPreviewDto,
  })
  async preview(
    @Ctx() { campaign }: CampaignContext,
    @WholeQuery('toSeq', { min: 1, required: true, description: 'The last log entry to keep.' })
    toSeq: number,
  ): Promise<RollbackPreviewDto> {
    const { kept, snapshot, undone, reopens, leaving, handedOver } = await planRollback(
      this.database.reader,
      campaign,
      toSeq,
    );
    const shown = await this.database.reader.find(LogEntryEntity, {
      where: { campaignId: campaign.id, seq: In(undone.slice(0, MAX_PREVIEWED).map(({ seq }) => seq)) },
      order: { seq: 'ASC' },
    });
    return {
      toSeq: kept.lastSeq,
      lastSeq: campaign.lastSeq,
      undoneCount: undone.length,
      undone: publicItems(campaign, shown),
      reopens,
      leaving: leaving.map(({ id }) => id),
      handedOver: handedOver.map(({ id }) => id),
      vacated: snapshot.seats
        .filter(({ id }) => this.seating.removedFrom({ ...campaign, snapshot }, id).length > 0)
        .map(({ id }) => id),
    };
  }

  @Page('/admin/campaigns/:c/rollback/preview', { access: 'keepCampaign' })
  async previewPage(@Ctx() ctx: CampaignContext, @Query('toSeq') toSeq?: string): Promise<PageModel> {
    const preview = await this.preview(ctx, wholeNumber('toSeq', toSeq ?? '', 1)!);
    const [point] = await this.findPoints(ctx.campaign, preview.toSeq, 1);
    return {
      view: 'rollback/preview',
      title: `Roll back to entry ${preview.toSeq}?`,
      ...preview,
      lastKept: point?.entries.slice(-1),
      unlisted: preview.undoneCount - preview.undone.length,
    };
  }

  @Page('/admin/campaigns/:c/rollback', { access: 'keepCampaign' })
  async pointsPage(@Ctx() { campaign }: CampaignContext, @Query('upTo') upTo?: string): Promise<PageModel> {
    const newest = wholeNumber('upTo', upTo, 1) ?? campaign.lastSeq;
    const points = await this.findPoints(campaign, newest, POINTS_PER_PAGE + 1);
    return {
      view: 'rollback/points',
      title: 'Roll back',
      styles: ['rollback'],
      points: points.slice(0, POINTS_PER_PAGE),
      older: points[POINTS_PER_PAGE]?.toSeq,
    };
  }

  /** The newest `limit` points up to an entry, newest first. */
  private async findPoints(campaign: Campaign, upTo: number, limit: number): Promise<RollbackPoint[]> {
    const { reader } = this.database;
    const newest = await reader.query<{ version: number }[]>(
      `SELECT DISTINCT version FROM log JOIN commands USING ("campaignId", version)
       WHERE "campaignId" = ? AND seq <= ? AND NOT commands.undone ORDER BY seq DESC LIMIT ?`,
      [campaign.id, upTo, limit],
    );
    const logEntries = await reader.find(LogEntryEntity, {
      where: { campaignId: campaign.id, version: In(newest.map(({ version }) => version)) },
      order: { seq: 'ASC' },
    });
    return newest.map(({ version }) => {
      const own = logEntries.filter((logEntry) => logEntry.version === version);
      return { toSeq: own.at(-1)!.seq, entries: publicItems(campaign, own) };
    });
  }
}
