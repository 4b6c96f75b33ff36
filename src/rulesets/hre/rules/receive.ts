import type { Step } from '../../../engine/snapshot';
import type { Card } from './cards';
import { tell } from './define';
import { applyEvent } from './events';
import { gain, playerOf } from './hands';
import { leaderOf } from './mercenaries/leaders';
import { titleOf } from './powers';
import type { HreGame, HrePosition, Occasion } from './state';

/** Rule 2.10. */
export function isSecret({ state }: HrePosition, card: Card): boolean {
  return card.deck === 'intrigue' && !state.settings.openHands;
}

/** Rule 5.3: a drawn card reaches its player. A leader's offer of service is for the caller to schedule. */
export function receive(game: HreGame, occasion: Occasion, card: Card): Step[] {
  const { seat, scope, battle } = occasion;
  const who = titleOf(seat);
  switch (card.deck) {
    case 'territory':
      gain(game, seat, card.id);
      tell(game, occasion, 'territory-gained', `${who} draws ${card.name}.`, card.id);
      return [];
    case 'event':
      tell(game, occasion, 'event', `${card.name} falls to ${who}.`, card.id);
      return applyEvent(game, occasion, card.id);
    case 'intrigue': {
      playerOf(game, seat).intrigues.push(card.id);
      const text = `${who} gains an intrigue: ${card.name}.`;
      if (!isSecret(game, card)) tell(game, occasion, 'intrigue-gained', text, card.id);
      else {
        const secret = { seats: [seat], text };
        game.log('intrigue-gained', `${who} gains an intrigue.`, { data: { seat, battle }, secret });
      }
      return [];
    }
    case 'mercenary':
      game.state.seekingService.push({ leader: card.id, scope });
      tell(
        game,
        occasion,
        'leader-drawn',
        `${leaderOf(game, card.id).name} offers ${who} his sword.`,
        card.id,
      );
      return [];
  }
}
