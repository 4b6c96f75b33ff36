import type { Step } from '../../../../engine/snapshot';
import type { Card } from '../cards';
import { logEntry } from '../define';
import { gain, playerOf } from '../hands';
import type { HreGame, HrePosition, SeatContext } from '../state';
import { powerName } from '../war';
import { eventRuleOf } from './card-rules';
import { leaderOf } from './mercenaries/leaders';

/** Rule 2.10. */
export function isSecret({ state }: HrePosition, card: Card): boolean {
  return card.deck === 'intrigue' && !state.settings.openHands;
}

/** Rule 5.3: a drawn card reaches its player. A leader's offer of service is for the caller to schedule. */
export function receive(game: HreGame, context: SeatContext, card: Card): Step[] {
  const { seat, scope, battle } = context;
  const who = powerName(game, seat);
  switch (card.deck) {
    case 'territory':
      gain(game, seat, card.id);
      logEntry(game, context, 'territory-gained', `${who} draws ${card.name}.`, { card: card.id });
      return [];
    case 'event':
      logEntry(game, context, 'event', `The event ${card.name} falls to ${who}.`, { card: card.id });
      return eventRuleOf(game, card.id).apply(game, { ...context, event: card.id }) ?? [];
    case 'intrigue': {
      playerOf(game, seat).intrigues.push(card.id);
      const text = `${who} gains an intrigue: ${card.name}.`;
      if (!isSecret(game, card)) logEntry(game, context, 'intrigue-gained', text, { card: card.id });
      else {
        const secret = { seats: [seat], text };
        game.log('intrigue-gained', `${who} gains an intrigue.`, { data: { seat, battle }, secret });
      }
      return [];
    }
    case 'mercenary':
      game.state.seekingService.push({ leader: card.id, scope });
      logEntry(game, context, 'leader-drawn', `${leaderOf(game, card.id).name} offers ${who} his sword.`, {
        card: card.id,
      });
      return [];
  }
}
