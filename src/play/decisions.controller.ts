import { Body, Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Ctx } from '../access/request-context';
import type { Campaign } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import { CampaignsService } from '../campaigns/campaigns.service';
import { may } from '../campaigns/policy';
import { ANSWER } from '../campaigns/resources';
import { DatedDecision, decisionsOf, viewDated, viewWaits, WaitView } from '../campaigns/waiting';
import { answer, openDecisions } from '../engine/decisions';
import { conflict, forbidden } from '../engine/refusal';
import type { Actor } from '../engine/seats';
import { applyDefault } from '../engine/waits';
import { Flag, Text } from '../platform/http/fields';
import { Route } from '../platform/http/route';

class AnswerDto {
  @Text({ list: true, description: 'Option ids.', example: ['upper-bohemia'] }) choices!: string[];

  @Text({
    list: true,
    optional: true,
    description: 'The ids of decisions of your other seats that take the same answer.',
    example: [],
  })
  also?: string[];

  @Flag({
    optional: true,
    description: 'Breaks the decision’s `promise`. Without it, that is refused as `perfidy`.',
  })
  confirm?: boolean;
}

/** The caller, in whichever of his own seats this open decision belongs to. */
function actorFor(ctx: CampaignContext, campaign: Campaign, id: string): Actor {
  const seat = openDecisions(campaign).find((decision) => decision.id === id)?.question.seat;
  if (seat === undefined) throw conflict('decision-closed', `The decision "${id}" is not open.`);
  if (ctx.actor.by !== 'player' || !may(ctx, 'useSeat') || !ctx.seats.includes(seat))
    throw forbidden('not-your-decision', `The decision "${id}" does not belong to a seat of yours.`);
  return { ...ctx.actor, seat };
}

@ApiTags('Decisions')
@Controller()
export class DecisionsController {
  constructor(private readonly campaigns: CampaignsService) {}

  @Route('GET', '/campaigns/:c/decisions', {
    access: 'readDecisions',
    summary: 'List your open decisions',
    description:
      "A stand-in also gets those that are left to him. The organizer gets every seat's, without secret options or standing answers.",
    returns: [DatedDecision],
  })
  list(@Ctx() { campaign, actor, viewer }: CampaignContext): DatedDecision[] {
    if (actor.seat !== null || actor.by === 'player') return decisionsOf(campaign, actor.seat, viewer);
    return openDecisions(campaign).map((decision) => viewDated(campaign, decision, viewer));
  }

  @Route('PUT', '/campaigns/:c/decisions/:id/answer', {
    access: 'answer',
    revises: ANSWER,
    summary: 'Answer a decision',
    description: 'Send the ids of its `options`. Where `min` is 0, an empty list declines.',
  })
  answer(
    @Ctx() ctx: CampaignContext,
    @Param('id') decision: string,
    @Body() { choices, also = [], confirm }: AnswerDto,
  ): Promise<void> {
    return this.campaigns.change(ctx, (edit) => {
      for (const id of also) edit.play(actorFor(ctx, edit.campaign, id), answer({ decision: id, choices }));
      edit.play(ctx.actor, answer({ decision, choices, confirm }));
    });
  }

  @Route('GET', '/campaigns/:c/waits', {
    access: 'readCampaign',
    summary: 'List what the campaign is waiting for',
    returns: [WaitView],
  })
  waits(@Ctx() { campaign }: CampaignContext): WaitView[] {
    return viewWaits(campaign);
  }

  @Route('POST', '/admin/campaigns/:c/waits/:id/default', {
    access: 'runCampaign',
    revises: null,
    summary: "Apply a silent player's default",
  })
  applyDefault(@Ctx() ctx: CampaignContext, @Param('id') wait: string): Promise<void> {
    return this.campaigns.run(ctx, applyDefault({ wait }));
  }
}
