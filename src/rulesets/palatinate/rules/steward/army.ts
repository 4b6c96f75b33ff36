import { FORCE_POINTS, SHOT_PER_PIKE } from '../armies';
import { byId, type Material, type Troop } from '../material';
import type { Contingent } from '../state';
import type { Mix } from './tempers';

function armOf({ arm, type }: Troop): keyof Mix {
  if (/horse/i.test(type)) return 'horse';
  return type === 'Ordnance' ? 'guns' : (arm ?? 'shot');
}

/** Rule 4.2: one force from a list. It buys a unit at a time, for the arm that is furthest below its share. */
export function musterForce(material: Material, list: string, force: number, mix: Mix): Contingent {
  const offered = byId(material.lists, list).troops.map((id) => byId(material.troops, id));
  const bought: Troop[] = [];
  const spent: Mix = { pike: 0, shot: 0, horse: 0, guns: 0 };
  const countOf = (troop: Troop): number => bought.filter((each) => each === troop).length;
  const armed = (arm: Troop['arm']): number => bought.filter((each) => each.arm === arm).length;
  const filled = (troop: Troop): number => spent[armOf(troop)] / mix[armOf(troop)];
  for (let left = FORCE_POINTS; ;) {
    const allowed = offered.filter(
      (troop) =>
        troop.points <= left &&
        countOf(troop) < (troop.most ?? Infinity) &&
        (troop.arm !== 'shot' || armed('shot') < armed('pike') * SHOT_PER_PIKE),
    );
    // Within an arm the kinds take turns, in the list's order.
    const [next] = allowed.sort((a, b) => filled(a) - filled(b) || countOf(a) - countOf(b));
    if (!next) break;
    bought.push(next);
    spent[armOf(next)] += next.points;
    left -= next.points;
  }
  const troops = offered
    .filter(countOf)
    .map((troop) => ({ id: troop.id, count: countOf(troop), upgrades: [] }));
  return { force, list, troops };
}
