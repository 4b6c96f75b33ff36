import { Body, Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Ctx } from '../../../access/request-context';
import { CampaignsService } from '../../../campaigns/campaigns.service';
import { REPORT } from '../../../campaigns/resources';
import { Numeral, type Of, shape } from '../../../engine/shapes';
import { Flag, Slug, Text } from '../../../platform/http/fields';
import { Route } from '../../../platform/http/route';
import { ConfirmationDto, servedBattle } from '../../../play/battles.controller';
import { MEMBER_ID } from '../../../seating/roster.service';
import { StewardsService } from '../../../stewards/stewards.service';
import { FOR_ORGANIZER, FOR_SEATS, FOR_VIEWERS, type HreContext } from '../context';
import { battleOf } from '../rules/battle/battle';
import { cancelBattle } from '../rules/battle/closing';
import { arrangeBattle, challenge, withdrawChallenge } from '../rules/battle/opening';
import { HreBattleView, viewBattle } from '../rules/battle/view';
import { drawAfterBattle } from '../rules/post-battle/draw';
import type { Challenge } from '../rules/state';
import { Power } from '../rules/war';

export const HreBattle = servedBattle('HreBattleDto', HreBattleView);

const ChallengeView = shape('HreChallengeDto', {
  id: Numeral,
  challenger: Power.meta({ example: 'sweden' }),
  opponent: Power.meta({ example: 'bavaria' }),
});
type ChallengeView = Of<typeof ChallengeView>;

function viewChallenge({ number, challenger, opponent }: Challenge): ChallengeView {
  return { id: String(number), challenger, opponent };
}

class HreNewChallengeDto {
  @Slug({ example: 'bavaria' }) opponent!: string;

  @Text({
    optional: true,
    description: "A member's id, to command for a rival who is away or a machine.",
    example: MEMBER_ID,
  })
  standIn?: string;

  @Flag({
    optional: true,
    description: 'Breaks a truce with the rival. Without it, that is refused as `perfidy`.',
  })
  confirm?: boolean;
}

class HreNewBattleDto {
  @Slug({ list: 2, minItems: 2, example: ['sweden', 'bavaria'] })
  seats!: string[];
}

class HreRealDeckDto extends ConfirmationDto {
  @Slug({
    optional: true,
    list: true,
    description: 'Those drawn from a real deck, in order. Dice draw whatever the list leaves open.',
    example: ['spy-ring', 'mainz'],
  })
  cards?: string[];
}

class HreCancellationDto {
  @Text({ optional: true, max: 200, example: 'The hall was closed' }) reason?: string;
}

@ApiTags('HRE battles')
@Controller()
export class HreBattlesController {
  constructor(
    private readonly campaigns: CampaignsService,
    private readonly stewards: StewardsService,
  ) {}

  @Route('GET', '/campaigns/:c/challenges', {
    ...FOR_VIEWERS,
    summary: 'List the open challenges',
    returns: [ChallengeView],
  })
  challenges(@Ctx() { campaign }: HreContext): ChallengeView[] {
    return campaign.state.challenges.map(viewChallenge);
  }

  @Route('POST', '/campaigns/:c/challenges', {
    ...FOR_SEATS,
    revises: null,
    summary: 'Challenge a rival',
    description:
      'The rival gets a decision of the kind `challenge`, with the options `accept` and `decline`.',
    returns: ChallengeView,
  })
  challenge(
    @Ctx() ctx: HreContext,
    @Body() { opponent, standIn, confirm }: HreNewChallengeDto,
  ): Promise<ChallengeView> {
    return this.campaigns.change(ctx, (edit) => {
      const made = edit.play(ctx.actor, challenge({ opponent, confirm }));
      if (standIn) this.stewards.offerStandIn(edit, opponent, standIn, made.challenger);
      return viewChallenge(made);
    });
  }

  @Route('DELETE', '/campaigns/:c/challenges/:challenge', {
    ...FOR_SEATS,
    revises: null,
    summary: 'Withdraw your challenge',
  })
  withdraw(@Ctx() ctx: HreContext, @Param('challenge') id: string): Promise<void> {
    return this.campaigns.run(ctx, withdrawChallenge({ id }));
  }

  @Route('POST', '/admin/campaigns/:c/battles', {
    ...FOR_ORGANIZER,
    revises: null,
    summary: 'Open a battle for two players',
    returns: HreBattle,
  })
  open(@Ctx() ctx: HreContext, @Body() input: HreNewBattleDto): Promise<Of<typeof HreBattle>> {
    return this.campaigns.change(ctx, (edit) => {
      const id = edit.play(ctx.actor, arrangeBattle(input));
      const battle = viewBattle(edit.campaign, battleOf(edit.campaign, id));
      return { ...battle, openedAt: new Date(edit.playedAt).toISOString(), finishedAt: null };
    });
  }

  @Route('POST', '/admin/campaigns/:c/battles/:b/draw', {
    ...FOR_ORGANIZER,
    revises: REPORT,
    summary: 'Confirm the result and make the post-battle draw',
  })
  draw(@Ctx() ctx: HreContext, @Param('b') battle: string, @Body() input: HreRealDeckDto): Promise<void> {
    return this.campaigns.runOnBattle(ctx, battle, drawAfterBattle({ ...input, battle }));
  }

  @Route('POST', '/admin/campaigns/:c/battles/:b/cancellation', {
    ...FOR_ORGANIZER,
    revises: REPORT,
    summary: 'Cancel an unfinished battle',
    description: 'It counts for nothing. Bribes, and whatever else has already happened in it, stand.',
  })
  cancel(
    @Ctx() ctx: HreContext,
    @Param('b') battle: string,
    @Body() { reason }: HreCancellationDto,
  ): Promise<void> {
    return this.campaigns.runOnBattle(ctx, battle, cancelBattle({ battle, reason }));
  }
}
