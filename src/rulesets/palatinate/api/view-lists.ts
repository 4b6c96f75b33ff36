import { SHOT_PER_PIKE } from '../rules/army-limits';
import { byId, type Material, type Troop } from '../rules/material';
import type { ArmyListDto, ListedTroopDto, SpecialUnitTypeDto } from './lists.dto';

function viewTroop({ most, arm, upgrades = [], ...troop }: Troop): ListedTroopDto {
  return {
    ...troop,
    limit: arm === 'shot' ? `at most ${SHOT_PER_PIKE} per pike unit` : most ? `at most ${most}` : null,
    upgrades: upgrades.map(({ id, name, points, most }) => ({
      id,
      name,
      points,
      limit: most === undefined ? 'any' : `up to ${most}`,
    })),
  };
}

export function viewList(material: Material, id: string): ArmyListDto {
  const list = byId(material.lists, id);
  return { ...list, troops: list.troops.map((troop) => viewTroop(byId(material.troops, troop))) };
}

export function viewLists(material: Material): ArmyListDto[] {
  return material.lists.map(({ id }) => viewList(material, id));
}

export function viewUnitTypes(material: Material): SpecialUnitTypeDto[] {
  return material.unitTypes.map(({ id, name, troops }) => ({ id, name, troops }));
}
