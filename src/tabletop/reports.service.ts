import { Injectable } from '@nestjs/common';
import { BattleOutcomeService } from '../battle-outcome/battle-outcome.service';
import type { JudgedReportDto, SentReport } from '../battle-outcome/dto/report.dto';
import type { FoughtBattle } from '../battle-outcome/rules/by-dice/fight';
import { countsOf, figuresInWords, leadersHit } from '../battle-outcome/rules/counts';
import { ArchiveService } from '../campaigns/archive.service';
import type { CampaignContext } from '../campaigns/campaign-context';
import { CampaignsService } from '../campaigns/campaigns.service';
import { describeReport } from '../campaigns/resources';
import type { CampaignResource, RevisionCheck } from '../campaigns/revision';
import { machineSideAgainst } from '../campaigns/steward-seats';
import { battleAtTable, reportResult } from '../engine/battle-commands';
import type { BattleView } from '../engine/battles';
import type { Game } from '../engine/game';
import { conflict } from '../engine/refusal';
import { flatten } from '../platform/http/resource';

/** What a report is written over and made from: the standing report, and all that was counted at the table. */
export const REPORT_AND_COUNTS: CampaignResource = ({ campaign, params }) => {
  const battle = campaign.ruleset.battles.open(campaign).find(({ id }) => id === params.b);
  if (!battle) return undefined;
  const counts = countsOf(campaign, battle);
  const hit = leadersHit(campaign, battle);
  const newFigures = (changed: string[]): string[] => [
    ...counts.flatMap(({ system, figures }) =>
      [...figuresInWords(figures, battle.names)].flatMap(([path, words]) =>
        changed.includes(`${system}.${path}`) ? words : [],
      ),
    ),
    ...battle.leaders
      .filter(({ id }) => changed.includes(`hit.${id}`))
      .map(({ id, name }) => `${name} is ${hit.includes(id) ? 'hit' : 'unhurt'}.`),
  ];
  return {
    fields: {
      report: battle.result?.report,
      wounded: battle.result?.wounded,
      ...flatten(Object.fromEntries(counts.map(({ system, figures }) => [system, figures]))),
      ...Object.fromEntries(hit.map((id) => [`hit.${id}`, true])),
    },
    describeChange(who, changed) {
      const figures = newFigures(changed).join(' ');
      if (changed.includes('report') || changed.includes('wounded'))
        return `${describeReport(who, battle)}${figures && ` The table’s figures have changed too. ${figures}`}`;
      return `${who} has changed the figures at the table since you last looked. ${figures} Your report now has the new ones, unless you had typed your own. Check it, and send it again.`;
    },
  };
};

/**
 * A report is its sender's word, so new figures are never slipped into it. Any that differ from it are a conflict,
 * and the refusal carries them for the form to show.
 */
function checkAgainstCounts(
  { report, wounded }: SentReport,
  { leaders }: BattleView,
  check: RevisionCheck,
): void {
  check.overwrite('report', 'wounded');
  const newest = <T>(name: string, sent: T, path: string): T => {
    const now = check.mergeField(name, sent, path);
    if (now !== sent) check.overwrite(name);
    return now;
  };
  for (const [path, sent] of Object.entries(flatten(report))) newest(`${report.system}.${path}`, sent, path);
  const ticked = leaders.filter(({ id }) => newest(`hit.${id}`, wounded.includes(id) || null, 'wounded'));
  if ('wounded' in check.merged) check.merged.wounded = ticked.map(({ id }) => id);
}

/** A battle's result, reported from the table or fought by dice. */
@Injectable()
export class ReportsService {
  constructor(
    private readonly outcomes: BattleOutcomeService,
    private readonly archive: ArchiveService,
    private readonly campaigns: CampaignsService,
  ) {}

  async preview({ campaign }: CampaignContext, battle: string, sent: SentReport): Promise<JudgedReportDto> {
    const { names } = await this.archive.battle(campaign, battle);
    return { ...sent, outcome: this.outcomes.judge(sent.report, names) };
  }

  /** Judges a report in the battle's own names, and hands the result to the ruleset. */
  report(ctx: CampaignContext, id: string, sent: SentReport): Promise<void> {
    return this.campaigns.runOnBattle(ctx, id, (check) => ({
      name: 'report-result',
      input: { battle: id, ...sent },
      run: (game: Game): void => {
        const battle = battleAtTable(game, id);
        checkAgainstCounts(sent, battle, check);
        const outcome = this.outcomes.judge(sent.report, battle.names);
        reportResult({ battle: id, result: { ...sent, outcome } }).run(game);
      },
    }));
  }

  /** Tabletop 5.4: the organizer may have any battle fought by dice, and a player one against a machine power. */
  fightByDice(ctx: CampaignContext, id: string): Promise<FoughtBattle> {
    const fight = this.outcomes.fight(id);
    const run = (game: Game): FoughtBattle => {
      const { seat } = game.actor;
      const battle = battleAtTable(game, id);
      if (seat !== null && !machineSideAgainst(game, battle, [seat]))
        throw conflict(
          'not-a-machine',
          'Only the organizer can have the dice fight a battle between members.',
        );
      if (seat !== null && battle.result)
        throw conflict('already-fought', 'This battle has a result, so the dice cannot fight it.');
      return fight.run(game);
    };
    return this.campaigns.runOnBattle(ctx, id, { ...fight, run });
  }
}
