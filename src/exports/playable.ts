import { ruleOf } from '../engine/agenda';
import type { BattleView } from '../engine/battles';
import type { Position } from '../engine/game';
import { openWaits } from '../engine/waits';
import { damaged } from './damage';
import type { ExportDto } from './export.dto';

/** Whether the ruleset can derive from a position all that the shared routes give. */
export function isPlayable(position: Position): boolean {
  const { ruleset, snapshot } = position;
  try {
    for (const { steps } of snapshot.agendas) for (const step of steps) ruleOf(position, step);
    for (const { id } of snapshot.seats) ruleset.seatTitle(id);
    const seated = (seat: string): boolean => snapshot.seats.some(({ id }) => id === seat);
    ruleset.standings(position);
    ruleset.battles.open(position);
    return openWaits(position).every((wait) => wait.seats.every(seated));
  } catch {
    return false;
  }
}

/** A past battle must be one that pages can draw, and must not still be open: it would be archived twice. */
export function checkPastBattles({ records }: ExportDto, present: Position): void {
  const open = present.ruleset.battles.open(present);
  for (const { number, data } of records.filter(({ kind }) => kind === 'battle')) {
    const { id, names, seats, leaders } = data as Partial<BattleView>;
    const whole = names && [seats?.attacker, seats?.defender, leaders].every(Array.isArray);
    if (!whole || id !== String(number) || open.some((battle) => battle.id === id)) {
      throw damaged(`The record of battle ${number} is not that of a finished battle.`);
    }
  }
}
