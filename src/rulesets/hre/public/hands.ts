import { z } from 'zod';
import { notFound } from '../../../engine/refusal';
import type { Viewer } from '../../../engine/seats';
import { count, type Of, shape } from '../../../engine/shapes';
import { cardsOf, copiesOf, type Deck, DECKS, decksOf, nameCard, Named } from '../rules/cards';
import { leaderOf } from '../rules/decks/mercenaries/leaders';
import { pileOf } from '../rules/decks/pile';
import { findPlayer, holderOf } from '../rules/hands';
import type { HrePosition, Player } from '../rules/state';
import { Power } from '../rules/war';
import { CardView, viewCard } from './cards';

export const HandView = shape('HreHandDto', {
  seat: Power,
  cards: z.array(CardView),
  hiddenCount: count(1).describe('Intrigues that you may not see.'),
  /** Rule 9.1. */
  influence: z.array(Named).describe('Territories that it influences, which score no VP.'),
});
export type HandView = Of<typeof HandView>;

export const DeckView = shape('HreDeckDto', {
  deck: z.enum(DECKS),
  total: count(86),
  inPile: count(68),
  aside: count(0).describe('On offer, held back or out of the game.'),
  holders: z.array(z.object({ seat: Power, count: count(3) })),
});
export type DeckView = Of<typeof DeckView>;

/** Rule 2.10: everyone sees territories and mercenaries, and how many intrigues. */
export function viewHand(position: HrePosition, player: Player, viewer: Viewer): HandView {
  const { seat, territories, contracts, intrigues } = player;
  const open = viewer.seat === seat || position.state.settings.openHands;
  const cards = [...territories, ...contracts.map(({ leader }) => leader), ...(open ? intrigues : [])].map(
    (id) => {
      const lord = contracts.find(({ fiefs }) => fiefs.includes(id))?.leader;
      return lord
        ? { ...viewCard(position, id), fiefOf: leaderOf(position, lord).name }
        : viewCard(position, id);
    },
  );
  const influence = player.influence.map((id) => nameCard(position, id));
  return { seat, cards, hiddenCount: open ? 0 : intrigues.length, influence };
}

export function viewHands(position: HrePosition, viewer: Viewer): HandView[] {
  return position.state.players.map((player) => viewHand(position, player, viewer));
}

/** For a seat named in an address. */
export function playerAt(position: HrePosition, seat: string): Player {
  const player = findPlayer(position, seat);
  if (!player) throw notFound('unknown-seat', `Nobody plays "${seat}" in this campaign.`);
  return player;
}

function heldOf({ territories, intrigues, contracts }: Player, deck: Deck): number {
  return { territory: territories, event: [], intrigue: intrigues, mercenary: contracts }[deck].length;
}

export function viewDecks(position: HrePosition): DeckView[] {
  const cards = [...cardsOf(position.material).values()];
  return decksOf(position).map((deck) => {
    const total = cards.reduce((sum, card) => sum + (card.deck === deck ? copiesOf(card) : 0), 0);
    const inPile = pileOf(position, deck).length;
    const holders = position.state.players
      .map((player) => ({ seat: player.seat, count: heldOf(player, deck) }))
      .filter(({ count }) => count > 0);
    return {
      deck,
      total,
      inPile,
      aside: holders.reduce((left, { count }) => left - count, total - inPile),
      holders,
    };
  });
}

/** The campaign's own cards as they are now, with who holds each territory and leader. */
export function campaignCards(position: HrePosition): CardView[] {
  return [...cardsOf(position.material).keys()].map((id) => {
    const employer = position.state.players.find(({ contracts }) =>
      contracts.some(({ leader }) => leader === id),
    );
    return { ...viewCard(position, id), holder: (holderOf(position, id) ?? employer)?.seat ?? null };
  });
}
