import { Controller, Param, Query } from '@nestjs/common';
import { Ctx } from '../../../access/request-context';
import { ArchiveService } from '../../../campaigns/archive.service';
import { stewardOf } from '../../../campaigns/steward-seats';
import { groupBy } from '../../../engine/group-by';
import { SIDES } from '../../../engine/outcome';
import type { PageModel } from '../../../platform/http/responses';
import { Page } from '../../../platform/http/route';
import { MOST_OTHER_POINTS } from '../api/losses.controller';
import { viewCounters, viewLists, viewUnitTypes } from '../api/view-lists';
import { actorsCamp, type PalatinateContext, ruleset, secretsOf, situationAt } from '../context';
import { isHouseMap, loadMaterial } from '../data/load-material';
import { bodyguardOf, earlierArmies } from '../rules/armies';
import type { PalatinateBattleView } from '../rules/battle-view';
import { byId, CAMP_NAMES, type Material } from '../rules/material';
import { countByType, dateOf } from '../rules/names';
import { lossesOf } from '../rules/points-lost';
import { GLOSSARY } from '../terms';
import { builderModel } from './builder-model';
import { mapModel, mapTablesModel } from './map-model';

function lossesModel(material: Material, battle: PalatinateBattleView): object {
  const losses = lossesOf(material, battle);
  const armies = SIDES.map((role) => {
    const { side } = battle.forces[role];
    const units = losses[role].units.map((unit, index) => ({ ...unit, index }));
    const groups = [...groupBy(units, ({ group }) => group)].map(([title, units]) => ({ title, units }));
    return {
      ...losses[role],
      role,
      side,
      name: CAMP_NAMES[side],
      built: battle.armies[side].length > 0,
      groups,
    };
  });
  return { battle, armies, mostOtherPoints: MOST_OTHER_POINTS };
}

@Controller()
export class PalatinatePages {
  constructor(private readonly archive: ArchiveService) {}

  @Page('/campaigns/:c/map', { access: 'readCampaign', ruleset })
  async map(@Ctx() ctx: PalatinateContext, @Query('turn') turn?: string): Promise<PageModel> {
    const { campaign } = ctx;
    const situation = await situationAt(ctx, this.archive, turn);
    const orders = situation.phase === 'orders' ? secretsOf(ctx).orders : [];
    const turns = Array.from({ length: campaign.state.turn }, (_, index) => index + 1);
    return {
      view: 'palatinate/map-page',
      title: `The map in ${dateOf(situation.turn)}`,
      live: true,
      turns: turns.map((number) => ({ number, date: dateOf(number), current: number === situation.turn })),
      ...(await mapModel(campaign, situation, orders)),
      ...mapTablesModel(campaign, situation),
    };
  }

  @Page('/campaigns/:c/battles/:b/army', { access: 'useSeat', ruleset })
  async army(
    @Ctx() ctx: PalatinateContext,
    @Param('b') id: string,
    @Query('from') from?: string,
  ): Promise<PageModel> {
    const { campaign } = ctx;
    const camp = actorsCamp(ctx)!;
    const battle = await this.archive.battle<PalatinateBattleView>(campaign, id);
    const earlier = earlierArmies(campaign.material, await this.archive.battles(campaign), battle, camp);
    const builder = builderModel(campaign.material, battle, camp, earlier, from);
    // Rule 9.3: a machine's opponent may change its army too, and must keep naming its seat to do so.
    const seat = ctx.actor.seat!;
    const isMachines = stewardOf(campaign, seat) === 'machine' && !ctx.seats.includes(seat);
    return {
      view: 'palatinate/builder',
      title: `${isMachines ? 'The machine’s' : 'Our'} army for ${battle.title}`,
      machine: isMachines && seat,
      ...builder,
    };
  }

  @Page('/campaigns/:c/battles/:b/losses', { access: 'takePart', ruleset, offline: true })
  async losses(@Ctx() { campaign }: PalatinateContext, @Param('b') id: string): Promise<PageModel> {
    const battle = await this.archive.battle<PalatinateBattleView>(campaign, id);
    return {
      view: 'palatinate/losses',
      title: `Units lost at ${battle.title}`,
      live: true,
      ...lossesModel(campaign.material, battle),
    };
  }

  /** It shows the preview that the desk's form has just asked for. */
  @Page('/admin/campaigns/:c/correction', { access: 'runCampaign', ruleset })
  correction(): PageModel {
    return { view: 'palatinate/correction', title: 'Make this correction?' };
  }

  @Page('/rulesets/palatinate/rules', { access: 'visit', offline: true })
  rules(): PageModel {
    return { view: 'palatinate/rules', title: 'Conquest of the Palatinate: the rules', glossary: GLOSSARY };
  }

  @Page('/campaigns/:c/rule-book', { access: 'readCampaign', ruleset, offline: true })
  campaignRules(@Ctx() { campaign }: PalatinateContext): PageModel {
    return { view: 'palatinate/rules', title: 'The rules', houseMap: isHouseMap(campaign.material) };
  }

  @Page('/rulesets/palatinate/armies', { access: 'visit' })
  armies(): PageModel {
    const material = loadMaterial();
    return {
      view: 'palatinate/armies',
      title: 'Leaders and army lists',
      styles: [ruleset],
      lists: viewLists(material),
      unitTypes: viewUnitTypes(material),
      leaders: material.leaders.map(({ list, arrives, ...leader }) => ({
        ...leader,
        list: byId(material.lists, list).name,
        bodyguard: byId(material.troops, bodyguardOf(material, leader.id)).name,
        date: dateOf(arrives.turn),
        area: byId(material.areas, arrives.area).name,
        units: countByType({ material }, arrives.units),
      })),
    };
  }

  @Page('/rulesets/palatinate/counters', { access: 'visit' })
  counters(): PageModel {
    return {
      view: 'palatinate/counters',
      title: 'Counters',
      styles: [ruleset],
      counters: viewCounters(loadMaterial()),
    };
  }
}
