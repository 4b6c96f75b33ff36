import { tablePlan } from '../../../battle-outcome/table-plan';
import type { ArchiveService } from '../../../campaigns/archive.service';
import { may } from '../../../campaigns/policy';
import { seatAcrossTable } from '../../../campaigns/steward-seats';
import { SIDES } from '../../../engine/outcome';
import { listOf } from '../../../engine/words';
import { RESULT_TYPES } from '../../../telling/selection';
import { type ListView, type SheetSide, viewSheet } from '../api/view-lists';
import { actorsCamp, type PalatinateContext } from '../context';
import { goldFor } from '../rules/aftermath';
import type { PalatinateBattleView } from '../rules/battle-view';
import { PALATINATE_ENTRIES } from '../rules/entries';
import { idsOf } from '../rules/forces';
import { byId, type Material, type Troop } from '../rules/material';
import { areaName, countByType, times } from '../rules/names';
import { refugesOf } from '../rules/retreats';
import type { PalatinatePosition } from '../rules/state';

/** What a battle's result led to, as the chronicle tells it. */
async function consequencesModel(
  { campaign }: PalatinateContext,
  { id, phase }: PalatinateBattleView,
  archive: ArchiveService,
): Promise<object> {
  const entries = phase === 'battle' ? [] : await archive.entriesOf(campaign, id);
  const result = entries.findLastIndex(({ type }) => RESULT_TYPES.includes(type));
  return {
    // Rule 4.4: the result is confirmed, but takes effect only with the turn's last.
    pending: phase === 'post-battle' && campaign.state.phase === 'battles',
    // The shared kinds tell of choices and desks, and not of the war.
    texts: entries
      .filter(({ type }, index) => result >= 0 && index > result && type in PALATINATE_ENTRIES)
      .map(({ text }) => text),
  };
}

function stakesModel(position: PalatinatePosition, view: PalatinateBattleView): object {
  const area = byId(position.material.areas, view.area);
  const battle = view.phase === 'battle' ? byId(position.state.battles, view.id) : undefined;
  // Where each force could fall back as the map stands. A bare garrison has nothing to withdraw.
  const retreats = SIDES.flatMap((side) => {
    const force = battle?.[side];
    if (!force || force.leaders.length + force.units.length === 0) return [];
    return { name: view.names[side], to: refugesOf(position, force).map((id) => areaName(position, id)) };
  });
  return { area: area.name, objective: area.objective, gold: goldFor(area), retreats };
}

/** Several lists as one table, so that the sheet stays on one page. Troops that not all have say whose they are. */
function mergedTroops(material: Material, lists: ListView[]): object[] {
  return material.troops.flatMap(({ id }) => {
    const having = lists.filter((list) => idsOf(list.troops).includes(id));
    if (having.length === 0) return [];
    const only = having.length < lists.length ? listOf(having.map((list) => list.name)) : null;
    return { ...byId(having[0]!.troops, id), only };
  });
}

/** Each contingent in a line. Its troops' figures are in one table, so that four allied halves fit the page. */
function rostersOf(material: Material, { army }: SheetSide): object[] {
  return army.contingents.map(({ force, list, troops, points, allowed }) => ({
    title: `${byId(material.lists, list).name}${force > 1 ? ', second force' : ''}, ${points} of ${allowed} points`,
    troops: troops.map(({ id, count, upgrades }) => {
      const troop = byId(material.troops, id);
      const taken = upgrades.map((each) => times(each.count, byId(troop.upgrades!, each.id).name));
      return times(count, troop.name) + (taken.length > 0 ? ` (${taken.join('; ')})` : '');
    }),
  }));
}

function boughtTroops(material: Material, { army }: SheetSide): Troop[] {
  const bought = army.contingents.flatMap(({ troops }) => idsOf(troops));
  const troops = material.troops.filter(({ id }) => bought.includes(id));
  // One row a name: the League's and the Emperor's cuirassiers are two troops with the same figures.
  return [...new Map(troops.map((troop) => [troop.name, { ...troop, upgrades: [] }])).values()];
}

function armyLink({ army }: SheetSide): object {
  const isChosen = army.contingents.length > 0;
  return { href: '/army', label: `${isChosen ? 'Change' : 'Build'} our army`, isChosen };
}

export async function sheetModel(
  ctx: PalatinateContext,
  battle: PalatinateBattleView,
  archive: ArchiveService,
): Promise<object> {
  const { material } = ctx.campaign;
  const sheet = viewSheet(material, battle);
  const open = battle.phase === 'battle';
  const own = SIDES.map((role) => sheet[role]).find(({ side }) => side === actorsCamp(ctx));
  return {
    battle,
    army: open && own && armyLink(own),
    machineArmy: seatAcrossTable(ctx.campaign, battle, ctx.seats) && { href: '/army' },
    consequences: await consequencesModel(ctx, battle, archive),
    plan: tablePlan(battle.terrain, battle.large ? 4 : 3),
    effects: sheet.effects,
    stakes: stakesModel(ctx.campaign, battle),
    system: ctx.campaign.options.battleSystem,
    mayResize: open && !battle.result && (may(ctx, 'runCampaign') || actorsCamp(ctx) !== null),
    sides: SIDES.map((role) => {
      const side = sheet[role];
      return {
        ...side,
        role,
        listNames: side.lists.map((list) => list.name),
        units: countByType(
          ctx.campaign,
          battle.forces[role].units.map((unit) => unit.type),
        ),
        offered: mergedTroops(material, side.lists),
        rosters: rostersOf(material, side),
        bought: boughtTroops(material, side),
      };
    }),
  };
}
