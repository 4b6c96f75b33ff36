import { z } from 'zod';
import { battleScope } from '../../../../engine/battles';
import { otherSide, type Side } from '../../../../engine/outcome';
import { conflict } from '../../../../engine/refusal';
import { Numeral, type Of } from '../../../../engine/shapes';
import type { Battle, FieldedCard, HrePosition, InBattle } from '../state';
import type { Power } from '../war';

/** The arguments of a step that is about a whole battle. */
export const BattleArgs = z.object({ battle: Numeral });
export type BattleArgs = Of<typeof BattleArgs>;

export function battleOf({ state }: HrePosition, id: string): Battle {
  const battle = state.battles.find((each) => each.id === id);
  if (!battle) throw conflict('battle-over', `Battle ${id} is over.`);
  return battle;
}

/** The attacker first. */
export function combatants(battle: Battle): [Power, Power] {
  return [battle.attacker, battle.defender];
}

export function sideOf(battle: Battle, seat: Power): Side {
  return battle.attacker === seat ? 'attacker' : 'defender';
}

export function enemyOf(battle: Battle, seat: Power): Power {
  return battle[otherSide(sideOf(battle, seat))];
}

export function winnerOf(battle: Battle): Power | null {
  const side = battle.result?.outcome.winner;
  return side ? battle[side] : null;
}

export function loserOf(battle: Battle): Power | null {
  const winner = winnerOf(battle);
  return winner && enemyOf(battle, winner);
}

export function fieldedBy(battle: Battle, seat: Power): FieldedCard[] {
  return battle.fielded?.[sideOf(battle, seat)] ?? [];
}

/** The intrigue that a player fielded, unless a spy ring has foiled it. */
export function intrigueOf(battle: Battle, seat: Power): FieldedCard | undefined {
  return fieldedBy(battle, seat).find((card) => card.deck === 'intrigue' && !card.negatedBy);
}

export function inBattle({ id }: Battle, seat: Power): InBattle {
  return { seat, scope: battleScope(id), battle: id };
}
