import { illegal } from '../../../../engine/refusal';
import { countOf } from '../../../../engine/words';
import type { Card } from '../cards';
import { tell } from '../define';
import { BOOM_TERRITORIES, ECONOMIC_BOOM } from '../events';
import { namedCard, requireInPile } from '../organizer-draws';
import { isSecret } from '../receive';
import type { Battle, HreGame } from '../state';

/** Rule 5.3: how many territories are generated in a drawn card's place. */
export function territoriesInPlaceOf(card: Card): number {
  if (card.deck === 'territory') return 0;
  return card.id === ECONOMIC_BOOM ? BOOM_TERRITORIES : 1;
}

/** Leaves out those that rule 5.3 passes over on the way to a territory. */
function cardsThatCount(cards: Card[], draws: number): Card[] {
  let owed = 0;
  return cards.filter((card, index) => {
    if (owed > 0) {
      if (card.deck === 'territory') owed--;
      return card.deck === 'territory';
    }
    if (draws-- === 0) {
      const text = `The draw is complete after ${countOf(index, 'card')}, but ${cards.length} were entered.`;
      throw illegal('too-many-cards', text, '5.2', 'cards');
    }
    owed = territoriesInPlaceOf(card);
    return true;
  });
}

/** Sets aside the cards that were drawn from a real deck. Dice draw whatever the list leaves open. */
export function enterCards(game: HreGame, battle: Battle, ids: string[]): void {
  if (ids.length === 0) return;
  const named = ids.map((id) => namedCard(game, id, 'cards'));
  const cards = cardsThatCount(named, game.state.settings.newTerritories);
  // Secret cards come last, so that no request which is sure to fail can probe the pile for one.
  for (const card of cards.toSorted((a, b) => Number(isSecret(game, a)) - Number(isSecret(game, b)))) {
    requireInPile(game, card, 'cards');
    battle.entered.push(card.id);
  }
  battle.entered = cards.map((card) => card.id);
  const text = `The organizer enters ${countOf(ids.length, 'card')} drawn from a real deck.`;
  tell(game, { battle: battle.id }, 'real-deck', text);
}
