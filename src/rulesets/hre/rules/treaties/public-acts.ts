// What section 16 lets a player do openly, and with nobody's consent.
import { defineCommand } from '../../../../engine/game';
import { conflict, illegal, type Refusal, stillInBattle } from '../../../../engine/refusal';
import { areAllies } from '../battle/opening';
import { logEntry } from '../define';
import { battleOfSeat, playerOf } from '../hands';
import type { HreGame, HrePosition, Player } from '../state';
import { powerName } from '../war';
import { hasBattleLeft, isAhead, requireTreaties } from './terms';
import { CONTINGENT, MOST_PROCLAMATIONS } from './treaty';

/** Rule 16.8. */
export function whyCannotAid(position: HrePosition, sender: Player, ally: Player): Refusal | undefined {
  const name = powerName(position, ally.seat);
  if (sender === ally || !areAllies(sender, ally))
    return illegal('not-allies', `${name} is not your ally.`, '16.8', 'to');
  const battle = battleOfSeat(position, sender.seat);
  if (battle) return stillInBattle(powerName(position, sender.seat), battle.id, '16.8');
  if (sender.dealings.aidedAlly)
    return conflict(
      'contingent-sent',
      'You have sent an ally a contingent. You can send another after your next battle.',
      '16.8',
    );
  if (isAhead(position, ally.seat, sender.seat))
    return conflict(
      'ally-ahead',
      `${name} is ahead of you, and so cannot be sent a contingent for nothing.`,
      '16.8',
    );
  return hasBattleLeft(position, ally.seat)
    ? undefined
    : conflict('no-more-battles', `${name} has no battle left.`, '16.8');
}

export const aidAlly = defineCommand('aid-ally', (game: HreGame, { to }: { to: string }) => {
  requireTreaties(game);
  const sender = playerOf(game, game.seat);
  const refusal = whyCannotAid(game, sender, playerOf(game, to, 'to'));
  if (refusal) throw refusal;
  sender.dealings.aidedAlly = true;
  game.state.diplomacy.detachments.push({ seat: to, other: sender.seat, cause: 'ally' });
  const text = `${powerName(game, sender.seat)} sends its ally ${powerName(game, to)} ${CONTINGENT} troop points for its next battle.`;
  logEntry(game, sender, 'ally-aided', text, { ally: to });
});

/** Rule 16.9. */
export function proclamationsLeft({ dealings }: Player): number {
  return MOST_PROCLAMATIONS - dealings.proclamations;
}

export const proclaim = defineCommand('proclaim', (game: HreGame, { text }: { text: string }) => {
  requireTreaties(game);
  const player = playerOf(game, game.seat);
  if (proclamationsLeft(player) <= 0) {
    const why = `You have issued ${MOST_PROCLAMATIONS} proclamations. You can issue more after your next battle.`;
    throw conflict('too-many-proclamations', why, '16.9');
  }
  player.dealings.proclamations++;
  logEntry(game, player, 'proclamation', `${powerName(game, player.seat)} proclaims: “${text}”`, { text });
});
