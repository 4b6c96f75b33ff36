import type { Dice } from '../../../dice/dice';
import { type Card, cardOf, type Deck, DECKS, type EffectCard, isReserve, type Territory } from './cards';
import { tell } from './define';
import { gain, mayHold, playerOf } from './hands';
import { titleOf } from './powers';
import { HAND_SIZE, type HreGame, type HrePosition, type Occasion } from './state';

/** Rules 2.1 and 2.4: a reserve is in its power's hand or out of the game. */
export function territoriesInPile({ state, material }: HrePosition): Territory[] {
  const away = new Set<string>();
  const lists = [
    ...state.players.flatMap((player) => [player.territories, player.heldBack]),
    ...state.battles.flatMap((battle) => [battle.offer, battle.entered]),
  ];
  for (const list of lists) for (const id of list) away.add(id);
  return material.territories.filter((territory) => !away.has(territory.id) && !isReserve(territory));
}

function copiesLeft(cards: EffectCard[], away: string[]): string[] {
  return cards.flatMap(({ id, copies }) =>
    Array<string>(copies - away.filter((each) => each === id).length).fill(id),
  );
}

/** The ids of a deck's cards in the pile, one for each copy. Which intrigues are there is secret. */
export function pileOf(position: HrePosition, deck: Deck): string[] {
  const { state, material } = position;
  if (deck === 'territory') return territoriesInPile(position).map((territory) => territory.id);
  // An event goes back as it is turned up.
  if (deck === 'event') return copiesLeft(material.events, []);
  const entered = state.battles.flatMap((battle) => battle.entered);
  if (deck === 'intrigue') {
    return copiesLeft(material.intrigues, [
      ...entered,
      ...state.players.flatMap((player) => player.intrigues),
    ]);
  }
  const away = [
    ...entered,
    ...state.dead,
    ...state.seekingService.map((each) => each.leader),
    ...state.players.flatMap((player) => player.contracts.map((contract) => contract.leader)),
  ];
  return material.mercenaries.map((card) => card.id).filter((id) => !away.includes(id));
}

/** Rule 2.1: one roll finds the deck, weighted by its count, and another the card. */
export function drawCard(
  position: HrePosition,
  dice: Dice,
  decks: readonly Deck[] = DECKS,
  allowed: (id: string) => boolean = () => true,
): Card | undefined {
  const piles = decks.map((deck) => ({ deck, ids: pileOf(position, deck).filter(allowed) }));
  const total = piles.reduce((sum, { ids }) => sum + ids.length, 0);
  if (total === 0) return undefined;
  let place = decks.length > 1 ? dice.roll(total, 'deck') : 1;
  const { deck, ids } = piles.find((pile) => (place -= pile.ids.length) <= 0)!;
  return cardOf(position, dice.pick(ids, deck, deck === 'intrigue' && !position.state.settings.openHands));
}

/** Rule 2.2: with none left, the draw gives nothing. */
export function drawTerritory(
  position: HrePosition,
  dice: Dice,
  allowed: (territory: Territory) => boolean = () => true,
): Territory | undefined {
  const pile = territoriesInPile(position).filter(allowed);
  return pile.length > 0 ? dice.pick(pile, 'territory') : undefined;
}

/** Rules 2.2 and 2.7: generates a territory for a player, and tells whether there was one. */
export function generate(
  game: HreGame,
  occasion: Occasion,
  allowed: (territory: Territory) => boolean = () => true,
): boolean {
  const { seat, scope } = occasion;
  const territory = drawTerritory(game, game.dice(scope), (each) => mayHold(seat, each) && allowed(each));
  if (!territory) {
    tell(game, occasion, 'pile-empty', `The pile has no territory left for ${titleOf(seat)}.`);
    return false;
  }
  gain(game, seat, territory.id);
  tell(game, occasion, 'territory-gained', `${titleOf(seat)} draws ${territory.name}.`, territory.id);
  return true;
}

export function isShort(position: HrePosition, { seat }: Occasion): boolean {
  return playerOf(position, seat).territories.length < HAND_SIZE;
}

export function generateUpToThree(
  game: HreGame,
  occasion: Occasion,
  allowed?: (territory: Territory) => boolean,
): void {
  while (isShort(game, occasion)) if (!generate(game, occasion, allowed)) return;
}
