import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Ctx, type RequestContext } from '../../access/request-context';
import type { CampaignContext } from '../../campaigns/campaign-context';
import { CampaignStore, unknownCampaign } from '../../campaigns/campaign-store';
import { CampaignsService } from '../../campaigns/campaigns.service';
import { may } from '../../campaigns/policy';
import { refuseTooManySolo } from '../../campaigns/solo-limit';
import { afterDeletion } from '../../deadlines/deadline-changes';
import { addEntry } from '../../engine/commands';
import { conflict } from '../../engine/refusal';
import { Text } from '../../platform/http/fields';
import type { PageModel } from '../../platform/http/responses';
import { Page, Route } from '../../platform/http/route';
import { DatabaseService } from '../../platform/storage/database.service';
import { dueText } from '../../platform/views/text-helpers';

const DAYS_KEPT = 30;

export function purgeTime(deletedAt: number): number {
  return deletedAt + DAYS_KEPT * 24 * 60 * 60 * 1000;
}

class DeletedCampaignDto {
  @Text({ example: '3f9a1c07b2e4' }) id!: string;
  @Text({ example: 'Winter season' }) name!: string;
  @Text({ example: 'Europe/London' }) timeZone!: string;
  @Text({ example: '2027-01-06T20:00:00.000Z' }) deletedAt!: string;
  @Text({ description: 'It can be restored until then.', example: '2027-02-05T20:00:00.000Z' })
  purgeAt!: string;
}

/** The deleted campaigns that the caller could restore. */
export async function restorableBy(caller: Caller, store: CampaignStore): Promise<DeletedCampaignDto[]> {
  const own = (await store.listEvenIfDeleted()).filter((listing) => may(caller, 'keepCampaign', listing));
  return own.flatMap(({ id, name, options, deletedAt }) => {
    if (deletedAt === null || purgeTime(deletedAt) <= Date.now()) return [];
    return {
      id,
      name,
      timeZone: options.timeZone,
      deletedAt: new Date(deletedAt).toISOString(),
      purgeAt: new Date(purgeTime(deletedAt)).toISOString(),
    };
  });
}

/** Deleting only marks a campaign, which `CampaignStore` then hides. `PurgeScheduler` removes it later. */
@ApiTags('Campaigns')
@Controller()
export class DeletionController {
  constructor(
    private readonly campaigns: CampaignsService,
    private readonly store: CampaignStore,
    private readonly database: DatabaseService,
  ) {}

  @Route('GET', '/deleted-campaigns', {
    access: 'seeClub',
    summary: 'List the deleted campaigns that you could restore',
    returns: [DeletedCampaignDto],
  })
  list(@Ctx() ctx: RequestContext): Promise<DeletedCampaignDto[]> {
    return restorableBy(ctx, this.store);
  }

  @Page('/deleted-campaigns', { access: 'seeClub' })
  async page(@Ctx() ctx: RequestContext): Promise<PageModel> {
    return { view: 'housekeeping/deleted', title: 'Deleted campaigns', deleted: await this.list(ctx) };
  }

  @Route('DELETE', '/admin/campaigns/:c', {
    access: 'keepCampaign',
    revises: null,
    summary: 'Delete a campaign',
    description: `It answers 404 until it is restored. After ${DAYS_KEPT} days it is gone for good.`,
  })
  delete(@Ctx() ctx: CampaignContext): Promise<void> {
    return this.campaigns.change(ctx, async (edit) => {
      await edit.amend({ deletedAt: Date.now() });
      // The season before it may then be given another.
      const previous = await this.store.findPreviousIn(edit.transaction, edit.campaign.id);
      if (previous)
        await this.campaigns
          .edit(edit.transaction, previous)
          .amend({ options: { ...previous.options, nextSeason: undefined } });
    });
  }

  @Route('POST', '/admin/campaigns/:c/restoration', {
    access: 'keepCampaign',
    evenIfDeleted: true,
    revises: null,
    summary: 'Restore a deleted campaign',
    description: 'Its tokens and invitations work again, and each deadline has the time that it had left.',
  })
  restore(@Ctx() ctx: CampaignContext): Promise<void> {
    return this.database.write(async (transaction) => {
      const campaign = await this.store.findInEvenIfDeleted(transaction, ctx.campaign.id);
      const { deletedAt, options } = campaign;
      const now = Date.now();
      if (deletedAt === null) throw conflict('not-deleted', 'This campaign is not deleted.');
      if (purgeTime(deletedAt) <= now) throw unknownCampaign();

      const edit = this.campaigns.edit(transaction, campaign);
      const deadlines = afterDeletion(campaign, deletedAt, now);
      await edit.amend({ deletedAt: null, options: { ...options, deadlines } });
      const since = dueText(deletedAt, options.timeZone);
      const text = `The organizer restores the campaign, which was deleted on ${since}.${deadlines ? ' Its deadlines stood still meanwhile.' : ''}`;
      edit.play(ctx.actor, addEntry({ type: 'restored', text }));
      if (options.solo) await refuseTooManySolo(transaction, ctx);
    }, ctx.idempotencyKey);
  }
}
