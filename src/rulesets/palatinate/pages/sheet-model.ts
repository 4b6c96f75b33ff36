import { SIDES as ROLES } from '../../../battle-outcome/outcome';
import { listOf } from '../../../engine/words';
import type { ArmyListDto } from '../api/lists.dto';
import type { SheetSideDto } from '../api/sheet.dto';
import { viewSheet } from '../api/view-sheet';
import { costOf } from '../rules/army-limits';
import type { PalatinateBattleView } from '../rules/battle-view';
import { idsOf } from '../rules/forces';
import { byId, type Material } from '../rules/material';
import { unitName } from '../rules/names';
import { type PalatinateVisit, viewersSide } from '../visit';
import { tablePlan } from './table-plan';

/** Several lists as one table, so that the sheet stays on one page. Troops that not all have say whose they are. */
function mergedTroops(material: Material, lists: ArmyListDto[]): object[] {
  return material.troops.flatMap(({ id }) => {
    const having = lists.filter((list) => idsOf(list.troops).includes(id));
    if (having.length === 0) return [];
    const only = having.length < lists.length ? listOf(having.map((list) => list.name)) : null;
    return { ...byId(having[0]!.troops, id), only };
  });
}

function boughtTroops(material: Material, { army }: SheetSideDto): object[] {
  return army.contingents.map(({ force, list, troops, points, allowed }) => ({
    title: `${byId(material.lists, list).name}${force > 1 ? ', second force' : ''}: ${points} of ${allowed} points`,
    troops: troops.map((purchase) => {
      const troop = byId(material.troops, purchase.id);
      const taken = purchase.upgrades.map(({ id, count }) => `${count} × ${byId(troop.upgrades!, id).name}`);
      return {
        ...troop,
        upgrades: [],
        taken: taken.join(', '),
        count: purchase.count,
        points: costOf(troop, purchase),
      };
    }),
  }));
}

export function sheetModel(visit: PalatinateVisit, battle: PalatinateBattleView): object {
  const { material } = visit.campaign;
  const sheet = viewSheet(material, battle);
  const open = battle.phase === 'battle';
  return {
    battle,
    plan: tablePlan(battle),
    effects: sheet.effects,
    mayResize: open && (visit.organizer || viewersSide(visit) !== null),
    sides: ROLES.map((role) => {
      const side = sheet[role];
      return {
        ...side,
        role,
        listNames: side.lists.map((list) => list.name),
        units: battle.forces[role].units.map((unit) => unitName(visit.campaign, unit)),
        offered: mergedTroops(material, side.lists),
        bought: boughtTroops(material, side),
        mayBuild: open && viewersSide(visit) === side.side,
      };
    }),
  };
}
