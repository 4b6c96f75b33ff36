import { Module } from '@nestjs/common';
import { SharedSettingsDto } from '../../campaigns/campaign.dto';
import { CampaignsModule } from '../../campaigns/campaigns.module';
import type { RulesetPlugin } from '../../campaigns/ruleset-plugin';
import { OneOf } from '../../platform/http/fields';
import { servedBattle } from '../../play/battles.controller';
import { ArmiesController } from './api/armies.controller';
import { CorrectionsController } from './api/corrections.controller';
import { ListsController } from './api/lists.controller';
import { LossesController } from './api/losses.controller';
import { MapController } from './api/map.controller';
import { OrdersController } from './api/orders.controller';
import { situationAt, situationIn } from './context';
import { AREAS_CSV, loadMaterial } from './data/load-material';
import { drawMap } from './map/draw-map';
import { standingsModel } from './pages/map-model';
import { OrdersPages } from './pages/orders.pages';
import { PalatinatePages } from './pages/palatinate.pages';
import { creationModel, deskModel, overviewModel } from './pages/partials';
import { sheetModel } from './pages/sheet-model';
import { PalatinateBattleView } from './rules/battle-view';
import { idsOf, type Start, STARTS } from './rules/forces';
import { MAIN_SEATS, type Material } from './rules/material';
import { palatinate, startOf } from './rules/ruleset';
import type { PalatinateState } from './rules/state';
import { STORED } from './stored';
import { TELLING } from './telling';
import { GLOSSARY } from './terms';

@Module({
  imports: [CampaignsModule],
  controllers: [
    MapController,
    OrdersController,
    ArmiesController,
    LossesController,
    CorrectionsController,
    ListsController,
    PalatinatePages,
    OrdersPages,
  ],
})
export class PalatinateModule {}

class PalatinateSettingsDto extends SharedSettingsDto {
  @OneOf(STARTS, {
    optional: true,
    description:
      'Who controls the map on turn 1. With `invasion`, the default, the Protestants hold it all; with `even`, only the objectives and where their leaders stand, and the Catholics have 11 more gold.',
  })
  start?: Start;
}

export const palatinatePlugin: RulesetPlugin<PalatinateState, Material> = {
  rules: palatinate,
  stored: STORED,
  module: PalatinateModule,
  tagline: 'Eight seasons of secret orders on a map of the Rhine, 1620 to 1622, for three players or more.',
  seats: MAIN_SEATS,
  solo: {
    games: [
      {
        name: palatinate.name,
        sides: [
          { id: 'catholic', name: 'the Catholics', seats: ['spanish', 'imperial'] },
          { id: 'protestant', name: 'the Protestants', seats: ['protestant'] },
        ],
      },
    ],
    settings: () => ({ start: 'even' }),
  },
  nextSeason: {
    settings: (_last, first, changes) => ({ start: startOf(first), ...changes }),
    seatOrder: ({ leaders }) => [...MAIN_SEATS, ...idsOf(leaders)],
  },
  settings: PalatinateSettingsDto,
  battleSystem: 'pike-and-shotte',
  apiDocs: {
    battle: servedBattle('PalatinateBattleDto', PalatinateBattleView),
    tags: {
      Palatinate: 'The map, orders, purchases, armies and corrections of the area campaign.',
    },
  },
  waitPhrases: { ready: 'orders are' },
  houseRules: { name: 'areas.csv', csv: () => AREAS_CSV },
  material: loadMaterial,
  map: {
    point: { name: 'turn', least: 1, description: 'Palatinate: an earlier turn, as it ended.' },
    draw: async (campaign, turn, archive) =>
      drawMap(campaign.material, await situationIn(campaign, archive, turn), []),
  },
  reference: [
    { href: '/rulesets/palatinate/rules', label: 'Rules' },
    { href: '/rulesets/palatinate/armies', label: 'Leaders and army lists' },
    { href: '/rulesets/palatinate/counters', label: 'Counters' },
  ],

  places: ({ viewer, campaign }) => [
    { href: '/map', label: 'Map', note: 'Every area and force, in any turn.' },
    ...(viewer.seat !== null && campaign.snapshot.status === 'running'
      ? [{ href: '/orders', label: 'Orders', note: 'Your side’s marches and purchases.' }]
      : []),
    { href: '/standings', label: 'Standings', note: 'Who leads, and who plays each seat.', minor: true },
    { href: '/rule-book', label: 'Rules', note: 'How to play, the terms, and the real war.', minor: true },
  ],
  glossary: () => GLOSSARY,
  telling: TELLING,

  creation: creationModel,
  overview: overviewModel,
  ranking: async (ctx, archive) => standingsModel(ctx.campaign, await situationAt(ctx, archive)),
  battle: (ctx, battle, archive) => sheetModel(ctx, battle as PalatinateBattleView, archive),
  desk: ({ campaign }) => deskModel(campaign),
};
