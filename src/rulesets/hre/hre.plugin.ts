import { Module } from '@nestjs/common';
import { AccessModule } from '../../access/access.module';
import { BattleOutcomeModule } from '../../battle-outcome/battle-outcome.module';
import { CampaignsModule } from '../../campaigns/campaigns.module';
import type { Place, RulesetPlugin } from '../../campaigns/ruleset-plugin';
import { type Of, shape, slug } from '../../engine/shapes';
import { capitalized } from '../../engine/words';
import { NightsModule } from '../../nights/nights.module';
import { SeatingModule } from '../../seating/seating.module';
import { StewardsModule } from '../../stewards/stewards.module';
import { HreAssembliesController } from './api/assemblies.controller';
import { HreBattle, HreBattlesController } from './api/battles.controller';
import { HreCardsController } from './api/cards.controller';
import { EnteredBattlesController } from './api/entered-battles.controller';
import { HreOrganizerController } from './api/organizer.controller';
import { PairingsController } from './api/pairings.controller';
import { HrePowersController } from './api/powers.controller';
import { HreSettingsDto } from './api/settings.dto';
import { HreStatecraftController } from './api/statecraft.controller';
import { HreTableController } from './api/table.controller';
import { HreTreatiesController } from './api/treaties.controller';
import type { HreContext } from './context';
import { stageDemo } from './demo';
import { hre } from './hre.ruleset';
import { lookOf } from './look/look';
import { HRE_MAP } from './map/draw-map';
import { materialFrom, materialOf, TERRITORIES_CSV, usualSeats } from './material';
import { NEXT_SEASON } from './next-season';
import { ForecastsService } from './own-war/forecasts.service';
import { OwnWarPages } from './own-war/own-war.pages';
import { WarChecksController, WarUploads } from './own-war/war-checks.controller';
import { WarsController } from './own-war/wars.controller';
import { battleSheetOf } from './pages/battle-sheet';
import { HreCardPages } from './pages/cards.pages';
import { creationForm } from './pages/creation';
import { deskOf } from './pages/desk';
import { HreEmpirePages } from './pages/empire.pages';
import { EnteredBattlePages } from './pages/entered-battle.pages';
import { HreMapPages } from './pages/map.pages';
import { HreOfferPages } from './pages/offer.pages';
import { overviewOf, rankingOf } from './pages/overview';
import { PrintPages } from './pages/print.pages';
import { HreTroopsPages } from './pages/troops.pages';
import { viewWar, warOnPages } from './public/war';
import { arrangeBattle } from './rules/battle/opening';
import { type Material, warHas } from './rules/cards';
import { pairSeats, trucesAmong } from './rules/pairings';
import type { HreState } from './rules/state';
import { THE_SIX } from './rules/thirty-years-war/war';
import { SOLO } from './solo';
import { STORED } from './stored';
import { TELLING } from './telling';
import { glossaryOf } from './terms';

@Module({
  imports: [AccessModule, BattleOutcomeModule, CampaignsModule, SeatingModule, StewardsModule, NightsModule],
  // Express tries routes in this order, and pages are asked for most.
  controllers: [
    HreCardPages,
    PrintPages,
    HreEmpirePages,
    HreOfferPages,
    HreMapPages,
    HreTroopsPages,
    EnteredBattlePages,
    HreCardsController,
    HreBattlesController,
    EnteredBattlesController,
    HreTableController,
    HreAssembliesController,
    HrePowersController,
    HreStatecraftController,
    HreTreatiesController,
    HreOrganizerController,
    PairingsController,
    OwnWarPages,
    WarsController,
    WarChecksController,
  ],
  providers: [ForecastsService, WarUploads],
})
export class HreModule {}

/** Five tabs share a phone's width, which leaves one about this many letters. */
const LONGEST_TAB = 8;

function placesOf({ campaign }: HreContext): Place[] {
  const { words, has } = viewWar(campaign.material);
  const votes = `Who votes, and every ${words.assembly} and election.`;
  const lands = words.realm.length > LONGEST_TAB ? 'Lands' : capitalized(words.realm);
  return [
    { href: '/empire', label: lands, note: 'Who holds what.' },
    { href: '/standings', label: 'Standings', note: 'Each power’s score, hand and players.', minor: true },
    ...(campaign.state.settings.treaties
      ? [
          {
            href: '/standings#treaties',
            label: 'Treaties',
            note: 'Who is bound to whom, and your offers.',
            minor: true,
          },
        ]
      : []),
    ...(has.electors
      ? [{ href: '/electors', label: capitalized(words.electors), note: votes, minor: true }]
      : []),
    { href: '/cards', label: 'Cards', note: 'Search them, and see what is left to draw.', minor: true },
    { href: '/rules', label: 'Rules', note: 'How to play, the terms, and the history.', minor: true },
  ];
}

const Summary = shape('HreSummaryDto', {
  emperor: slug().nullish().describe('HRE only, in a war with a crown. Null while the throne is empty.'),
});

export const hrePlugin: RulesetPlugin<HreState, Material> = {
  rules: hre,
  stored: STORED,
  module: HreModule,
  tagline:
    'Two to ten powers fight for territory cards, in the Thirty Years War or another. No map, no turns: play whoever is there.',
  seats: THE_SIX,
  solo: SOLO,
  nextSeason: NEXT_SEASON,
  demoSettings: { preset: 'club-season' },
  stageDemo,
  settings: HreSettingsDto,
  apiDocs: {
    battle: HreBattle,
    tags: {
      'HRE wars': "The shipped wars' tables and workbooks, and the check of a club's own.",
      'HRE cards': 'The card library, the four decks and the hands.',
      'HRE powers': 'The war’s powers, and how they stand.',
      'HRE battles': 'Challenges, and what belongs to the battles of the card campaign.',
      'HRE Diets and elections': 'The electors and their assemblies. Votes are cast as decisions.',
      'HRE leaders and politics': 'Mercenaries, envoys and alliances.',
      'HRE treaties': 'Secret offers, treaties, allies’ contingents and proclamations.',
      'HRE organizer': "The organizer's draws, transfers and other acts in the card campaign.",
    },
    summary: Summary,
  },
  waitPhrases: { 'diet-vote': 'vote is', elect: 'vote is' },
  countedRecords: { diets: 'diet', elections: 'election' },
  houseRules: { name: 'territories.csv', csv: () => TERRITORIES_CSV },
  material: materialFrom,
  wars: {
    material: materialOf,
    idOf: ({ war }) => war,
    titleOf: ({ words }) => words.title,
    seats: usualSeats,
    uploads: WarUploads,
  },
  map: HRE_MAP,
  look: lookOf,
  reference: [
    { href: '/rulesets/hre/rules', label: 'Rules' },
    { href: '/rulesets/hre/cards', label: 'Cards' },
  ],
  places: placesOf,
  glossary: glossaryOf,
  war: warOnPages,
  telling: TELLING,
  summary: ({ campaign }): Of<typeof Summary> =>
    warHas(campaign).electors ? { emperor: campaign.state.emperor } : {},
  creation: creationForm,
  overview: overviewOf,
  ranking: rankingOf,
  battle: battleSheetOf,
  desk: deskOf,
  pairing: { propose: pairSeats, keptApart: trucesAmong, open: arrangeBattle },
};
