import { Body, Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Ctx } from '../access/request-context';
import { BattleOutcomeService } from '../battle-outcome/battle-outcome.service';
import { FoughtBattleDto, JudgedReportDto, parseReport, ReportBody } from '../battle-outcome/dto/report.dto';
import type { CampaignContext } from '../campaigns/campaign-context';
import { REPORT } from '../campaigns/resources';
import { Outcome } from '../engine/outcome';
import { Route } from '../platform/http/route';
import { REPORT_AND_COUNTS, ReportsService } from './reports.service';

@ApiTags('Battles')
@Controller()
export class ResultsController {
  constructor(
    private readonly outcomes: BattleOutcomeService,
    private readonly reports: ReportsService,
  ) {}

  @Route('POST', '/battle-outcomes', {
    access: 'visit',
    revises: null,
    summary: 'Judge a report, storing nothing',
    returns: Outcome,
    status: 200,
  })
  @ReportBody()
  judge(@Body() body: unknown): Outcome {
    return this.outcomes.judge(parseReport(body).report);
  }

  @Route('POST', '/campaigns/:c/battles/:b/result-preview', {
    access: 'takePart',
    revises: null,
    summary: "Judge a report in the battle's own names, without sending it",
    returns: JudgedReportDto,
    status: 200,
  })
  @ReportBody()
  preview(
    @Ctx() ctx: CampaignContext,
    @Param('b') id: string,
    @Body() body: unknown,
  ): Promise<JudgedReportDto> {
    return this.reports.preview(ctx, id, parseReport(body));
  }

  @Route('PUT', '/campaigns/:c/battles/:b/result', {
    access: 'takePart',
    revises: REPORT_AND_COUNTS,
    summary: "Report or amend a battle's result",
    description:
      'For either side or the organizer, while the battle is in its `battle` phase. Its revision covers the figures of the table aids and of ticked losses, so a report made from older ones gets 409.',
  })
  @ReportBody()
  report(@Ctx() ctx: CampaignContext, @Param('b') battle: string, @Body() body: unknown): Promise<void> {
    return this.reports.report(ctx, battle, parseReport(body));
  }

  @Route('POST', '/campaigns/:c/battles/:b/fight', {
    access: 'play',
    revises: REPORT,
    summary: 'Fight your battle against a machine power by dice',
    description: 'The result stands at once, unless someone stands in for the machine and so confirms it.',
    returns: FoughtBattleDto,
  })
  fightMachine(@Ctx() ctx: CampaignContext, @Param('b') battle: string): Promise<FoughtBattleDto> {
    return this.reports.fightByDice(ctx, battle);
  }

  @Route('POST', '/admin/campaigns/:c/battles/:b/fight', {
    access: 'runCampaign',
    revises: REPORT,
    summary: 'Fight a battle by dice, and report its result',
    description: 'A second fight, or a player’s report over this one, gets 409 `already-fought`.',
    returns: FoughtBattleDto,
  })
  fight(@Ctx() ctx: CampaignContext, @Param('b') battle: string): Promise<FoughtBattleDto> {
    return this.reports.fightByDice(ctx, battle);
  }
}
