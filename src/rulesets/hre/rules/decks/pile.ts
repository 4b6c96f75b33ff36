import type { Dice } from '../../../../dice/dice';
import {
  campsBarredFrom,
  type Card,
  cardOf,
  type Deck,
  DECKS,
  type EffectCard,
  isReserve,
  type Territory,
} from '../cards';
import { logEntry } from '../define';
import { gain, mayHold, playerOf } from '../hands';
import { HAND_SIZE, type HreGame, type HrePosition, type SeatContext } from '../state';
import { type AtWar, faithName, labelOf, powerName, withArticle } from '../war';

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

/** Rules 2.2 and 2.7: generates a territory for a player, and returns false if none was left. `cause` is an event card. */
export function generate(
  game: HreGame,
  context: SeatContext & { cause?: string },
  allowed: (territory: Territory) => boolean = () => true,
): boolean {
  const { seat, scope } = context;
  const territory = drawTerritory(
    game,
    game.dice(scope),
    (each) => mayHold(game, seat, each) && allowed(each),
  );
  if (!territory) {
    logEntry(game, context, 'pile-empty', `The pile has no territory left for ${powerName(game, seat)}.`);
    return false;
  }
  gain(game, seat, territory.id);
  logEntry(game, context, 'territory-gained', `${powerName(game, seat)} draws ${territory.name}.`, {
    card: territory.id,
    cause: context.cause,
  });
  return true;
}

export function isShort(position: HrePosition, { seat }: SeatContext): boolean {
  return playerOf(position, seat).territories.length < HAND_SIZE;
}

export function refillToThree(
  game: HreGame,
  context: SeatContext,
  allowed?: (territory: Territory) => boolean,
): void {
  while (isShort(game, context)) if (!generate(game, context, allowed)) return;
}

/** Rules 2.3 to 2.7 and 9.1: a territory's special rules, in words. */
export function territoryText(at: AtWar, territory: Territory): string {
  const { valueKind, value, originalOwner, tags, votesAs } = territory;
  const byKind = {
    plain: '',
    home: `Home land of ${powerName(at, originalOwner ?? '')}: gives others ${Math.ceil(value / 2)}.`,
    defensive: `Fights only ${tags.includes('untargetable') ? 'when its holder defends' : 'as the target'}.`,
    reserve: 'A reserve, never won or lost.',
  };
  const notes = [
    byKind[valueKind],
    votesAs && `Non-aligned, it votes as ${withArticle(faithName(at, votesAs))}.`,
    tags.includes('untargetable') && 'Cannot be targeted.',
    tags.includes('elite-infantry') && 'Supplies elite infantry.',
    tags.includes('light-cavalry') && 'Supplies light cavalry.',
    ...campsBarredFrom(at, territory).map((camp) => `No ${labelOf(camp)} power holds it.`),
    tags.includes('sanctuary') && 'A sanctuary: to target it costs your envoys 1.',
  ];
  return notes.filter(Boolean).join(' ');
}
