import { Controller, Param } from '@nestjs/common';
import { Ctx } from '../../../access/request-context';
import { ArchiveService } from '../../../campaigns/archive.service';
import { notFound } from '../../../engine/refusal';
import type { PageModel } from '../../../platform/http/responses';
import { Page } from '../../../platform/http/route';
import { FOR_VIEWERS, type HreContext } from '../context';
import { lookOf } from '../look/look';
import { historiesOf, PRINTED_CARDS } from '../material';
import { houseRulesOf } from '../public/house-rules';
import { viewHand } from '../public/hands';
import { assembliesOf, viewPower, viewStandings } from '../public/powers';
import { warOnPages } from '../public/war';
import { ABSTAIN, type AssemblyView, electorsOf, tally } from '../rules/assemblies/assembly';
import type { HreBattleView } from '../rules/battle/view';
import { warHas } from '../rules/cards';
import { findPlayer, holderOf } from '../rules/hands';
import { SEASON_SIZES } from '../rules/season-size';
import { foughtIn } from '../rules/set-up';
import type { Ballot } from '../rules/state';
import {
  type HandicapCase,
  type Handicaps,
  HANDICAPS,
  HANDICAPS_AFTER_DEAL,
} from '../rules/thirty-years-war/handicap';
import { RELEASED_WAR } from '../rules/thirty-years-war/war';
import { allianceName, pluralOf } from '../rules/war';
import { glossaryOf } from '../terms';
import { negotiatorOf } from './diplomacy';
import { rulebookOf } from './rulebook';
import { settingsInForce } from './settings';
import { treatyRules } from './treaty-rules';

function counted(ballot: Ballot): object {
  const { candidates, votes } = ballot;
  const options =
    candidates.length > 0 ? candidates.filter((each) => tally(votes, each) > 0) : ['for', 'against'];
  return {
    ...ballot,
    totals: [...options, ABSTAIN].map((vote) => ({ vote, count: tally(votes, vote) })),
  };
}

/** A Diet or an election as the electors page shows it. */
export function withTotals(assembly: AssemblyView): { ballots: object[]; byDice: boolean } {
  const { winner, ballots } = assembly;
  const { candidates = [], votes = [] } = ballots.at(-1) ?? {};
  // Rule 7.5: the run-off was tied too.
  const byDice =
    !!winner && candidates.some((rival) => rival !== winner && tally(votes, rival) === tally(votes, winner));
  return { ...assembly, ballots: ballots.map(counted), byDice };
}

/** Each power's points for a battle, under each heading. */
function table(caption: string, columns: [heading: string, figures: Handicaps][]): object {
  return {
    caption,
    headings: columns.map(([heading]) => heading),
    rows: RELEASED_WAR.powers.map(({ id: power, name }) => ({
      power: name,
      points: columns.map(([, figures]) => figures[power]! / 10),
    })),
  };
}

const HANDICAP_CASES: Record<HandicapCase, string> = {
  'club-season': 'with fortunes of war and treaties (club season)',
  'no-treaties': 'with fortunes of war, without treaties',
  'full-season': 'without fortunes of war, with envoys (full season)',
  'as-printed': 'without fortunes of war or envoys (as printed)',
};

/** Rule 13.5, for the rules page. */
const HANDICAP_TABLES = [
  ...(Object.keys(HANDICAPS) as HandicapCase[]).map((each) =>
    table(`Historical, ${HANDICAP_CASES[each]}`, [
      ['Without bonuses', HANDICAPS[each].plain],
      ['With bonuses', HANDICAPS[each].dynastic],
    ]),
  ),
  table('After a deal', [['With bonuses', HANDICAPS_AFTER_DEAL]]),
];

@Controller()
export class HreEmpirePages {
  constructor(private readonly archive: ArchiveService) {}

  @Page('/campaigns/:c/electors', FOR_VIEWERS)
  async electors(@Ctx() { campaign }: HreContext): Promise<PageModel> {
    if (!warHas(campaign).electors) throw notFound('not-in-this-war', 'Nobody has a vote in this war.');
    const diets = await assembliesOf(this.archive, campaign, 'diet');
    const elections = await assembliesOf(this.archive, campaign, 'election');
    // Rule 7.2: the votes are fixed when an assembly opens.
    const fixed = campaign.state.assemblies[0]?.voters;
    return {
      view: 'hre/electors',
      title: `The ${pluralOf(campaign.material.words.elector)}`,
      live: true,
      emperor: campaign.state.emperor,
      ban: campaign.state.ban,
      equalTerms: campaign.state.settings.equalTerms,
      sitting: !!fixed,
      electors: electorsOf(campaign).map((elector) => ({
        ...(fixed?.find(({ voter }) => voter === elector.voter) ?? elector),
        held: !!holderOf(campaign, elector.voter),
      })),
      assemblies: [...diets, ...elections].sort((a, b) => Number(b.id) - Number(a.id)).map(withTotals),
    };
  }

  @Page('/campaigns/:c/powers/:seat', FOR_VIEWERS)
  async power(@Ctx() ctx: HreContext, @Param('seat') id: string): Promise<PageModel> {
    const { campaign, viewer } = ctx;
    const power = viewPower(campaign, id);
    const player = findPlayer(campaign, id);
    const battles = (await this.archive.history<HreBattleView>(campaign))
      .filter((battle) =>
        player ? foughtIn(player, battle) : battle.attacker === id || battle.defender === id,
      )
      .map((battle) => ({ ...battle, won: battle.outcome?.winner && battle[battle.outcome.winner] === id }));
    return {
      view: 'hre/power',
      title: power.name,
      power,
      history: historiesOf(campaign.material).find((each) => each.id === id)?.history,
      allianceName: power.alliance && allianceName(campaign, power.alliance),
      mayOffer: !!player && ![undefined, id].includes(negotiatorOf(ctx)),
      hand: player && viewHand(campaign, player, viewer),
      standing: viewStandings(campaign).find(({ seat }) => seat === id),
      battles: battles.reverse(),
    };
  }

  @Page('/rulesets/hre/rules', { access: 'visit', offline: true })
  printedRules(): PageModel {
    return {
      view: 'hre/rules',
      title: 'Rules of the Holy Roman Empire',
      glossary: glossaryOf(PRINTED_CARDS),
      war: warOnPages(PRINTED_CARDS),
      book: rulebookOf(PRINTED_CARDS),
      seasons: SEASON_SIZES,
      styles: ['hre'],
      look: lookOf(PRINTED_CARDS),
      histories: historiesOf(PRINTED_CARDS),
      handicaps: HANDICAP_TABLES,
      treaties: treatyRules(PRINTED_CARDS, { envoys: true, alliances: true }),
    };
  }

  @Page('/campaigns/:c/rules', { ...FOR_VIEWERS, offline: true })
  rules(@Ctx() { campaign }: HreContext): PageModel {
    return {
      view: 'hre/rules',
      title: 'The rules',
      war: warOnPages(campaign.material),
      book: rulebookOf(campaign.material),
      settings: settingsInForce(campaign),
      treaties: campaign.state.settings.treaties && treatyRules(campaign.material, campaign.state.settings),
      seasons: SEASON_SIZES,
      handicaps: warHas(campaign).history && HANDICAP_TABLES,
      histories: historiesOf(campaign.material),
      houseRules: houseRulesOf(campaign.material),
    };
  }
}
