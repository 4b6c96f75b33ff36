import { Body, Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { z } from 'zod';
import { Ctx } from '../../../access/request-context';
import { ArchiveService } from '../../../campaigns/archive.service';
import { CampaignsService } from '../../../campaigns/campaigns.service';
import { correspondentOf } from '../../../campaigns/letters';
import { type Of, shape, whole } from '../../../engine/shapes';
import { Flag, Int, Nested, Slug, Text } from '../../../platform/http/fields';
import { Route } from '../../../platform/http/route';
import { FOR_SEATS, FOR_VIEWERS, type HreContext } from '../context';
import { scoresAfter, treatiesSeenBy } from '../public/treaties';
import { acceptTreaty, checkedDeal, dropOffer, offerTreaty, type Proposal } from '../rules/treaties/offers';
import { aidAlly, proclaim } from '../rules/treaties/public-acts';
import {
  ANY,
  LONGEST_TEXT,
  LONGEST_TRUCE,
  MOST_PROCLAMATIONS,
  MOST_TERRITORIES,
  type Terms,
  TreatyView,
} from '../rules/treaties/treaty';
import { viewOffer } from '../rules/treaties/wording';
import { Power } from '../rules/war';

/** No organizer may act for a seat here, since he would see its offers. */
const FOR_OWN_SEAT = { access: 'useSeat', ruleset: 'hre', revises: null } as const;

class HreGivenTermsDto implements Partial<Terms> {
  @Slug({ optional: true, list: MOST_TERRITORIES, example: ['pomerania'] }) territories?: string[];
  @Transform(({ value }: { value: unknown }) => (value === true ? ANY : value === false ? undefined : value))
  @Slug({
    optional: true,
    description: 'A card, or `any` (or true) for one that its giver chooses.',
    example: ANY,
  })
  intrigue?: string;
  @Flag({ optional: true }) envoy?: boolean;
  @Flag({ optional: true, description: 'Moves 2 troop points from its giver’s next battle to the other’s.' })
  contingent?: boolean;
  @Slug({
    optional: true,
    description:
      '`for` or `against` in the sitting or next Diet, or a candidate in the sitting or next election.',
    example: 'for',
  })
  vote?: string;
}

export class HreNewTreatyDto implements Proposal {
  @Slug({ example: 'bavaria' }) to!: string;
  @Nested(HreGivenTermsDto, { optional: true, description: 'What you give.' }) give?: HreGivenTermsDto;
  @Nested(HreGivenTermsDto, { optional: true, description: 'What you ask for.' }) take?: HreGivenTermsDto;
  @Int({
    optional: true,
    min: 1,
    max: LONGEST_TRUCE,
    description: 'Until each has fought so many more battles.',
  })
  truce?: number;
  @Text({ optional: true, min: 0, max: LONGEST_TEXT, example: 'Let us keep the peace until spring.' })
  note?: string;
  @Slug({
    optional: true,
    description: 'The id of an offer to you, which this one replaces.',
    example: 'k3x9q2m7c',
  })
  counters?: string;
}

class HreAcceptanceDto {
  @Slug({
    optional: true,
    description:
      'The one that you give, if the offer asks for any. Without it, the one that you have held longest.',
    example: 'spy-ring',
  })
  intrigue?: string;
}

class HreContingentDto {
  @Slug({ description: 'An ally.', example: 'spain' }) to!: string;
}

class HreProclamationDto {
  @Text({ max: LONGEST_TEXT, example: 'Sweden comes as a friend of German liberty.' }) text!: string;
}

const TreatyPreview = shape('HreTreatyPreviewDto', {
  scores: z.array(z.object({ seat: Power, before: whole(8), after: whole(10) })).describe('Yours first.'),
});
type TreatyPreview = Of<typeof TreatyPreview>;

@ApiTags('HRE treaties')
@Controller()
export class HreTreatiesController {
  constructor(
    private readonly archive: ArchiveService,
    private readonly campaigns: CampaignsService,
  ) {}

  @Route('GET', '/campaigns/:c/treaties', {
    ...FOR_VIEWERS,
    summary: 'List the treaties, and your own offers',
    description:
      'An offer that came to nothing stays for about two rounds, or until its maker sends that seat another.',
    returns: [TreatyView],
  })
  async list(@Ctx() ctx: HreContext): Promise<TreatyView[]> {
    const { campaign } = ctx;
    return [
      ...treatiesSeenBy(campaign, correspondentOf(ctx)),
      ...(await this.archive.records(campaign, 'treaty')),
    ];
  }

  @Route('POST', '/campaigns/:c/treaties', {
    ...FOR_OWN_SEAT,
    summary: 'Offer a treaty, or counter one',
    description: 'Only the two seats learn of it. A machine power answers once neither is in a battle.',
    returns: TreatyView,
  })
  offer(@Ctx() ctx: HreContext, @Body() input: HreNewTreatyDto): Promise<TreatyView> {
    return this.campaigns.change(ctx, (edit) =>
      viewOffer(edit.campaign, edit.play(ctx.actor, offerTreaty(input))),
    );
  }

  @Route('POST', '/campaigns/:c/treaty-preview', {
    ...FOR_OWN_SEAT,
    summary: 'See what an offer would do to both scores, without sending it',
    returns: TreatyPreview,
    status: 200,
  })
  preview(@Ctx() { campaign, actor }: HreContext, @Body() input: HreNewTreatyDto): TreatyPreview {
    return { scores: scoresAfter(campaign, checkedDeal(campaign, actor.seat!, input)) };
  }

  @Route('POST', '/campaigns/:c/treaties/:treaty/acceptance', { ...FOR_OWN_SEAT, summary: 'Accept an offer' })
  accept(
    @Ctx() ctx: HreContext,
    @Param('treaty') id: string,
    @Body() { intrigue }: HreAcceptanceDto,
  ): Promise<void> {
    return this.campaigns.run(ctx, acceptTreaty({ id, intrigue }));
  }

  @Route('DELETE', '/campaigns/:c/treaties/:treaty', {
    ...FOR_OWN_SEAT,
    summary: 'Withdraw your offer, or decline another’s',
  })
  drop(@Ctx() ctx: HreContext, @Param('treaty') id: string): Promise<void> {
    return this.campaigns.run(ctx, dropOffer({ id }));
  }

  @Route('POST', '/campaigns/:c/contingents', {
    ...FOR_SEATS,
    revises: null,
    summary: 'Send an ally a contingent, at no cost',
  })
  aid(@Ctx() ctx: HreContext, @Body() input: HreContingentDto): Promise<void> {
    return this.campaigns.run(ctx, aidAlly(input));
  }

  @Route('POST', '/campaigns/:c/proclamations', {
    ...FOR_SEATS,
    revises: null,
    summary: 'Issue a proclamation',
    description: `At most ${MOST_PROCLAMATIONS} between two of your battles.`,
  })
  proclaim(@Ctx() ctx: HreContext, @Body() input: HreProclamationDto): Promise<void> {
    return this.campaigns.run(ctx, proclaim(input));
  }
}
