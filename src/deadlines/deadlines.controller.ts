import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Ctx } from '../access/request-context';
import type { Campaign } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import { CampaignsService } from '../campaigns/campaigns.service';
import type { CampaignResource } from '../campaigns/revision';
import { viewWaits } from '../campaigns/waiting';
import type { PageModel } from '../platform/http/responses';
import { Page, Route } from '../platform/http/route';
import { applyChange, type DeadlineChange, extend, lift, pause, resume, set } from './deadline-changes';
import { DeadlineRuleDto, DeadlinesDto, ExtensionDto, ruleOf, viewDeadlines } from './deadlines.dto';

const PATH = '/admin/campaigns/:c/deadlines';

const DEADLINE_RULE: CampaignResource = ({ campaign }) => {
  const { rule, text } = viewDeadlines(campaign);
  return {
    fields: { ...rule },
    describeChange: (who) => `${who} has changed the deadlines since you last looked. ${text}`,
  };
};

/** The organizer's changes to a campaign's deadlines. Each is told in the chronicle. */
@ApiTags('Desk')
@Controller()
export class DeadlinesController {
  constructor(private readonly campaigns: CampaignsService) {}

  @Route('GET', '/campaigns/:c/deadlines', {
    access: 'readCampaign',
    summary: 'Read how long players have to answer',
    description: "Each wait's own deadline is its `due`.",
    returns: DeadlinesDto,
  })
  read(@Ctx() { campaign }: CampaignContext): DeadlinesDto {
    return viewDeadlines(campaign);
  }

  @Route('PUT', PATH, {
    access: 'runCampaign',
    revises: DEADLINE_RULE,
    summary: 'Set deadlines, after which defaults apply by themselves',
    description: 'What is already waiting gets the whole time from now.',
  })
  set(@Ctx() ctx: CampaignContext, @Body() input: DeadlineRuleDto): Promise<void> {
    return this.apply(ctx, (campaign, now) => set(campaign, ruleOf(input), now));
  }

  @Route('DELETE', PATH, { access: 'runCampaign', revises: DEADLINE_RULE, summary: 'Lift the deadlines' })
  lift(@Ctx() ctx: CampaignContext): Promise<void> {
    return this.apply(ctx, lift);
  }

  @Route('POST', `${PATH}/pause`, { access: 'runCampaign', revises: null, summary: 'Pause the deadlines' })
  pause(@Ctx() ctx: CampaignContext): Promise<void> {
    return this.apply(ctx, pause);
  }

  @Route('POST', `${PATH}/resume`, {
    access: 'runCampaign',
    revises: null,
    summary: 'Let paused deadlines run again',
    description: 'Each wait has at least the time left that it had.',
  })
  resume(@Ctx() ctx: CampaignContext): Promise<void> {
    return this.apply(ctx, resume);
  }

  @Route('POST', `${PATH}/extensions`, {
    access: 'runCampaign',
    revises: null,
    summary: 'Extend one open deadline, or all',
  })
  extend(@Ctx() ctx: CampaignContext, @Body() { days = 0, hours = 0, wait }: ExtensionDto): Promise<void> {
    return this.apply(ctx, (campaign) => extend(campaign, { days, hours }, wait));
  }

  @Page('/admin/campaigns/:c/deadlines', { access: 'runCampaign' })
  overview(@Ctx() { campaign }: CampaignContext): PageModel {
    const waits = viewWaits(campaign).filter((wait) => wait.default !== null);
    const whose = waits.map(({ id, who, text }) => ({ id, label: `${who}: ${text}` }));
    return {
      view: 'desk/deadlines',
      title: 'Deadlines',
      styles: ['desk'],
      ...viewDeadlines(campaign),
      waits,
      whose,
    };
  }

  private apply(
    ctx: CampaignContext,
    change: (campaign: Campaign, now: number) => DeadlineChange,
  ): Promise<void> {
    return this.campaigns.change(ctx, (edit) =>
      applyChange(edit, ctx.actor, change(edit.campaign, Date.now())),
    );
  }
}
