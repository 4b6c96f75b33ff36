// Rules 16.2, 16.6 and 16.8: the troop points that contingents and perfidy add to a battle, or take from it.
import { combatants, enemyOf, winnerOf } from '../battle/battle';
import { logEntry } from '../define';
import { findPlayer, playerOf } from '../hands';
import type { Battle, HreGame, HrePosition } from '../state';
import { type Power, powerName } from '../war';
import { CONTINGENT, type Detachment, MOST_ALLIED_POINTS, PERFIDY } from './treaty';

const CAUSES = {
  sent: { points: -CONTINGENT, label: 'Contingent sent to' },
  received: { points: CONTINGENT, label: 'Contingent from' },
  ally: { points: CONTINGENT, label: 'Allied contingent from' },
  perfidy: { points: PERFIDY.troopPoints, label: 'The perfidy of' },
};

/** As a line of the battle sheet. */
export function lineOf(
  position: HrePosition,
  { cause, other }: Detachment,
): { origin: string; points: number } {
  return { origin: `${CAUSES[cause].label} ${powerName(position, other)}`, points: CAUSES[cause].points };
}

export function detachmentsIn({ state }: HrePosition, { id }: Battle, seat: Power): Detachment[] {
  return state.diplomacy.detachments.filter((each) => each.battle === id && each.seat === seat);
}

export function detachedPoints(position: HrePosition, battle: Battle, seat: Power): number {
  return detachmentsIn(position, battle, seat).reduce((sum, { cause }) => sum + CAUSES[cause].points, 0);
}

/** As a battle opens. What is granted later waits for the next. An ally's troops do not march against their sender. */
export function callUpDetachments({ state }: HreGame, battle: Battle): void {
  for (const detachment of state.diplomacy.detachments) {
    const { seat, other, cause } = detachment;
    if (!combatants(battle).includes(seat)) continue;
    const isAgainstOther = enemyOf(battle, seat) === other;
    if (cause === 'perfidy' ? isAgainstOther : cause !== 'ally' || !isAgainstOther)
      detachment.battle = battle.id;
  }
}

/** A cancelled battle counts for nothing, so they wait for the next. */
export function recallDetachments({ state }: HreGame, { id }: Battle): void {
  for (const detachment of state.diplomacy.detachments)
    if (detachment.battle === id) delete detachment.battle;
}

/** After a finished battle. Rule 16.8: whoever sent the winner an allied contingent scores. */
export function spendDetachments(game: HreGame, battle: Battle): void {
  const winner = winnerOf(battle);
  for (const { other: seat, cause } of winner ? detachmentsIn(game, battle, winner) : []) {
    const dealings = findPlayer(game, seat)?.dealings;
    if (cause !== 'ally' || !dealings || dealings.alliedPoints >= MOST_ALLIED_POINTS) continue;
    dealings.alliedPoints++;
    const text = `${powerName(game, seat)} scores 1 VP, as its contingent shared in ${powerName(game, winner!)}'s victory.`;
    logEntry(game, { seat, battle: battle.id }, 'allied-victory', text, { ally: winner! });
  }
  const { diplomacy } = game.state;
  diplomacy.detachments = diplomacy.detachments.filter((each) => each.battle !== battle.id);
  for (const seat of combatants(battle))
    Object.assign(playerOf(game, seat).dealings, { aidedAlly: false, proclamations: 0 });
}
