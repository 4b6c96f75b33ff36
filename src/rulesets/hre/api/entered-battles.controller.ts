import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Ctx } from '../../../access/request-context';
import { BattleOutcomeService } from '../../../battle-outcome/battle-outcome.service';
import { parseReport, ReportField } from '../../../battle-outcome/dto/report.dto';
import { battlesIn } from '../../../campaigns/campaign-edit';
import { CampaignsService } from '../../../campaigns/campaigns.service';
import type { BattleResult } from '../../../engine/outcome';
import { Refusal } from '../../../engine/refusal';
import type { Of } from '../../../engine/shapes';
import { Flag, Nested, Slug } from '../../../platform/http/fields';
import { Route } from '../../../platform/http/route';
import { FOR_ORGANIZER, type HreContext } from '../context';
import { enterBattle } from '../rules/battle/afterwards';
import type { HreBattleView } from '../rules/battle/view';
import { powerName } from '../rules/war';
import { HreBattle } from './battles.controller';
import { BATTLES_FOUGHT } from './resources';

class HreEnteredSideDto {
  @Slug({ example: 'sweden' }) seat!: string;
  @Slug({
    optional: true,
    list: true,
    description:
      'Its territories, the target among them, and its leader. With `openHands`, its intrigue too.',
    example: ['pomerania', 'mainz', 'arnim'],
  })
  cards?: string[];
  @Flag({
    optional: true,
    default: false,
    description:
      'It fielded an intrigue besides `cards`. Its holder gets a decision of the kind `name-intrigue`, for which the result waits.',
  })
  intrigue?: boolean;
}

class HreEnteredBattleDto {
  @Nested(HreEnteredSideDto) attacker!: HreEnteredSideDto;
  @Nested(HreEnteredSideDto, { example: { seat: 'bavaria', cards: ['bamberg', 'magdeburg', 'artois'] } })
  defender!: HreEnteredSideDto;
  @Slug({ optional: true, example: 'magdeburg' }) target?: string;
  @Flag({ optional: true, default: false }) siege?: boolean;
  @ReportField() result!: object;
  @Flag({
    optional: true,
    default: true,
    description:
      'The result stands, and the dice draw. False leaves it reported, as for a draw from a real deck.',
  })
  confirm?: boolean;
}

@ApiTags('HRE battles')
@Controller()
export class EnteredBattlesController {
  constructor(
    private readonly campaigns: CampaignsService,
    private readonly outcomes: BattleOutcomeService,
  ) {}

  @Route('POST', '/admin/campaigns/:c/entered-battles', {
    ...FOR_ORGANIZER,
    revises: BATTLES_FOUGHT,
    summary: 'Enter a whole battle that was fought without phones',
    description:
      'It is taken or refused whole, by the rules of any other battle. What follows a battle is then asked as usual.',
    returns: HreBattle,
  })
  enter(@Ctx() ctx: HreContext, @Body() input: HreEnteredBattleDto): Promise<Of<typeof HreBattle>> {
    const result = this.judge(ctx, input);
    return this.campaigns.change(ctx, async (edit, check) => {
      check.overwrite(input.attacker.seat, input.defender.seat);
      const id = edit.play(ctx.actor, enterBattle({ ...input, result }));
      const battle = (await battlesIn(edit)).find((each) => each.id === id) as HreBattleView;
      const now = new Date(edit.playedAt).toISOString();
      return { ...battle, openedAt: now, finishedAt: battle.phase === 'finished' ? now : null };
    });
  }

  private judge({ campaign }: HreContext, { attacker, defender, result }: HreEnteredBattleDto): BattleResult {
    const sent = parseReport(result, 'result.');
    const names = {
      attacker: powerName(campaign, attacker.seat),
      defender: powerName(campaign, defender.seat),
    };
    try {
      return { ...sent, outcome: this.outcomes.judge(sent.report, names) };
    } catch (error) {
      // The judge names a field by its place in the report.
      if (error instanceof Refusal)
        for (const each of error.details.errors ?? []) each.field = `result.${each.field}`;
      throw error;
    }
  }
}
