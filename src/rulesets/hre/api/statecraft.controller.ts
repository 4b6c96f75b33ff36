import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Ctx } from '../../../access/request-context';
import { CampaignsService } from '../../../campaigns/campaigns.service';
import { between, flag, type Of, shape } from '../../../engine/shapes';
import { Slug } from '../../../platform/http/fields';
import { Route } from '../../../platform/http/route';
import { FOR_SEATS, type HreContext } from '../context';
import { playerAt } from '../public/hands';
import { assassinationRisks, bribeRisks, envoyRisks, Risk } from '../public/odds';
import { assassinate, dismiss } from '../rules/decks/mercenaries/leaders';
import { enterAlliance, leaveAlliance } from '../rules/politics/alliances';
import { sendEnvoy } from '../rules/politics/envoys';
import type { Alliance } from '../rules/war';
import { FOUNDED_ALLIANCES, OWN_ALLIANCE, OWN_LEADERS } from './resources';

const Risks = shape('HreOddsDto', {
  envoys: z.array(Risk),
  bribes: z.array(Risk),
  assassinations: z.array(Risk),
});
type Risks = Of<typeof Risks>;

const Attempt = shape('HreAttemptDto', { roll: between(1, 6, 5), succeeded: flag() });
type Attempt = Of<typeof Attempt>;

const Application = shape('HreApplicationDto', {
  status: z
    .enum(['founded', 'asked'])
    .describe('If `asked`, the sponsor has a decision of the kind `admit`.'),
});
type Application = Of<typeof Application>;

class HreEnvoyDto {
  @Slug({ example: 'mainz' }) territory!: string;
}

class HreLeaderChoiceDto {
  @Slug({ description: "The card's id, which a replacement keeps.", example: 'wallenstein' }) leader!: string;
}

class HreMembershipDto {
  @Slug({ description: 'One that `GET /campaigns/{c}/alliances` lists.', example: 'catholic-league' })
  alliance!: Alliance;
  @Slug({ optional: true, description: 'The member to ask for consent, if not the first.', example: 'spain' })
  sponsor?: string;
}

/** What a player does between battles. */
@ApiTags('HRE leaders and politics')
@Controller()
export class HreStatecraftController {
  constructor(private readonly campaigns: CampaignsService) {}

  @Route('GET', '/campaigns/:c/odds', {
    ...FOR_SEATS,
    summary: 'Read the odds and stakes of your envoys, bribes and assassinations',
    returns: Risks,
  })
  odds(@Ctx() { campaign, actor }: HreContext): Risks {
    const { seat } = playerAt(campaign, actor.seat!);
    return {
      envoys: envoyRisks(campaign, seat),
      bribes: bribeRisks(campaign, seat),
      assassinations: assassinationRisks(campaign, seat),
    };
  }

  @Route('POST', '/campaigns/:c/dismissals', {
    ...FOR_SEATS,
    revises: OWN_LEADERS,
    summary: 'Dismiss a leader, who takes his fiefs to the pile',
  })
  dismiss(@Ctx() ctx: HreContext, @Body() input: HreLeaderChoiceDto): Promise<void> {
    return this.campaigns.runOnField(ctx, input.leader, dismiss(input));
  }

  @Route('POST', '/campaigns/:c/assassinations', {
    ...FOR_SEATS,
    revises: OWN_LEADERS,
    summary: 'Try to have one of your leaders killed',
    returns: Attempt,
  })
  assassinate(@Ctx() ctx: HreContext, @Body() input: HreLeaderChoiceDto): Promise<Attempt> {
    return this.campaigns.runOnField(ctx, input.leader, assassinate(input));
  }

  @Route('POST', '/campaigns/:c/envoys', {
    ...FOR_SEATS,
    revises: null,
    summary: 'Send your envoy',
    returns: Attempt,
  })
  sendEnvoy(@Ctx() ctx: HreContext, @Body() input: HreEnvoyDto): Promise<Attempt> {
    return this.campaigns.run(ctx, sendEnvoy(input));
  }

  @Route('PUT', '/campaigns/:c/alliance', {
    ...FOR_SEATS,
    revises: FOUNDED_ALLIANCES,
    summary: 'Found a free alliance, or ask to join one',
    returns: Application,
  })
  enter(@Ctx() ctx: HreContext, @Body() input: HreMembershipDto): Promise<Application> {
    return this.campaigns.change(ctx, (edit, check) => {
      check.overwrite(input.alliance);
      return { status: edit.play(ctx.actor, enterAlliance(input)) };
    });
  }

  @Route('DELETE', '/campaigns/:c/alliance', {
    ...FOR_SEATS,
    revises: OWN_ALLIANCE,
    summary: 'Leave your alliance, or withdraw your request to join one',
  })
  leave(@Ctx() ctx: HreContext): Promise<void> {
    return this.campaigns.run(ctx, leaveAlliance());
  }
}
