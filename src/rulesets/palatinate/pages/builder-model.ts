import { viewSheetSide } from '../api/view-sheet';
import { scaleOf } from '../rules/army-limits';
import { forceOf, type PalatinateBattleView } from '../rules/battle-view';
import type { Material, Side } from '../rules/material';

/** A part of the form for each list of each force. Filling in two lists makes them allied halves. */
export function builderModel(material: Material, battle: PalatinateBattleView, side: Side): object {
  const { lists, army, free } = viewSheetSide(material, battle, forceOf(battle, side));
  const forces = Array.from({ length: scaleOf(battle) }, (_, index) => index + 1);
  const countOf = (bought: { id: string; count: number }[] | undefined, id: string): number | undefined =>
    bought?.find((each) => each.id === id)?.count;
  const parts = forces.flatMap((force) =>
    lists.map((list) => {
      const saved = army.contingents.find((each) => each.force === force && each.list === list.id);
      const troops = list.troops.map((troop) => {
        const upgraded = saved?.troops.find((each) => each.id === troop.id)?.upgrades;
        const upgrades = troop.upgrades.map((upgrade) => ({
          ...upgrade,
          count: countOf(upgraded, upgrade.id),
        }));
        return { ...troop, upgrades, count: countOf(saved?.troops, troop.id) };
      });
      return { ...list, force, saved, troops, open: saved !== undefined || lists.length === 1 };
    }),
  );
  return { battle, army, free, parts, allies: lists.length > 1 };
}
