import { confirmable, type Confirmation } from '../../../../engine/battle-commands';
import { battleScope } from '../../../../engine/battles';
import { defineCommand } from '../../../../engine/game';
import { battleNews } from '../../../../engine/outcome';
import { illegal } from '../../../../engine/refusal';
import type { Step } from '../../../../engine/snapshot';
import { countOf } from '../../../../engine/words';
import { BattleArgs, battleOf, combatants, enemyOf, inBattle, intrigueOf, winnerOf } from '../battle/battle';
import { finishBattle, refillHands } from '../battle/closing';
import { discard } from '../battle/field';
import { settingOf, viewBattle } from '../battle/view';
import { type Card, cardOf, type Deck, decksOf, type Territory, territoryOf } from '../cards';
import { eventRuleOf, figuresOf, intrigueRuleOf } from '../decks/card-rules';
import { greed, marauders, offerService } from '../decks/mercenaries/hire';
import { drawCard, drawTerritory } from '../decks/pile';
import { isSecret, receive } from '../decks/receive';
import { hreStep, logEntry } from '../define';
import { playerOf } from '../hands';
import { namedCard, requireInPile } from '../organizer-draws';
import type { Battle, HreGame, HrePosition } from '../state';
import { type Power, powerName } from '../war';
import { scoreOf } from '../winning/score';
import { shareSpoils, takeBesieged, takeUpset } from './spoils';

function putOnOffer(game: HreGame, battle: Battle, territory: Territory | undefined): void {
  const args = { battle: battle.id };
  if (!territory) return logEntry(game, args, 'pile-empty', 'The pile has no territory left to offer.');
  battle.offer.push(territory.id);
  logEntry(game, args, 'on-offer', `${territory.name} goes on offer.`, { card: territory.id });
}

export const offerTerritory = hreStep('offer-territory', BattleArgs, {
  run(game, args) {
    const battle = battleOf(game, args.battle);
    const entered = battle.entered.shift();
    const dice = game.dice(battleScope(battle.id));
    putOnOffer(game, battle, entered ? territoryOf(game, entered) : drawTerritory(game, dice));
  },
});

function offerTerritories(args: BattleArgs, count: number): Step[] {
  return Array.from({ length: count }, () => offerTerritory(args));
}

/** Rule 5.3: a card that is no territory goes to one of the two players. */
function handOut(game: HreGame, battle: Battle, seat: Power, card: Card): Step[] {
  const context = inBattle(battle, seat);
  if (card.deck === 'mercenary') {
    // Rule 8.1: he is hired last of all.
    game.schedule(context.scope, [
      offerService({ ...context, leader: card.id, next: enemyOf(battle, seat) }),
    ]);
  }
  return receive(game, context, card);
}

/** Rule 5.3: how many territories are generated in a drawn card's place. */
export function territoriesInPlaceOf(position: HrePosition, card: Card): number {
  if (card.deck === 'territory') return 0;
  const brings = card.deck === 'event' && eventRuleOf(position, card.id).bringsTerritories;
  return brings ? figuresOf(position, card.id).amount : 1;
}

/** Rule 5.3: while a territory is owed in place of another card, any card that is not one is skipped. */
function cardsThatCount(position: HrePosition, cards: Card[], draws: number): Card[] {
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
    owed = territoriesInPlaceOf(position, card);
    return true;
  });
}

/** Sets aside the cards that were drawn from a real deck. Dice draw whatever the list leaves open. */
function enterCards(game: HreGame, battle: Battle, ids: string[]): void {
  if (ids.length === 0) return;
  const named = ids.map((id) => namedCard(game, id, 'cards'));
  const cards = cardsThatCount(game, named, game.state.settings.newTerritories);
  // Intrigues are checked last. Otherwise a request that fails on a later card would tell, at no cost,
  // whether an intrigue is in the pile.
  for (const card of cards.toSorted((a, b) => Number(isSecret(game, a)) - Number(isSecret(game, b)))) {
    requireInPile(game, card, 'cards');
    battle.entered.push(card.id);
  }
  battle.entered = cards.map((card) => card.id);
  const text = `The organizer enters ${countOf(ids.length, 'card')} drawn from a real deck.`;
  logEntry(game, { battle: battle.id }, 'real-deck', text);
}

/** Rule 13.3: the deck that each roll of a d6 draws from. A 6 brings nothing. */
const DECK_BY_ROLL: Deck[] = ['event', 'event', 'intrigue', 'intrigue', 'mercenary'];

/** The combatant with the higher score. Dice settle a tie. */
function aheadIn(game: HreGame, battle: Battle): Power {
  const score = (seat: Power): number => scoreOf(game, playerOf(game, seat));
  const best = Math.max(...combatants(battle).map(score));
  const leaders = combatants(battle).filter((seat) => score(seat) === best);
  return game.dice(battleScope(battle.id)).pick(leaders, 'who is ahead');
}

/** Rule 13.3: an event falls on the combatant who is ahead; an intrigue or a mercenary comes to the other. */
export const fortunesOfWar = hreStep('fortunes-of-war', BattleArgs, {
  run(game, args): Step[] | void {
    const battle = battleOf(game, args.battle);
    const dice = game.dice(battleScope(battle.id));
    const deck = DECK_BY_ROLL[dice.roll(6, 'fortunes of war') - 1];
    // Rule 15.4: nor does the roll of a deck that the war lacks.
    if (!deck || !decksOf(game).includes(deck))
      return logEntry(game, args, 'fortunes', 'The fortunes of war bring nothing.');
    const ahead = aheadIn(game, battle);
    const seat = deck === 'event' ? ahead : enemyOf(battle, ahead);
    const context = inBattle(battle, seat);
    const text =
      deck === 'event'
        ? `The fortunes of war bring an event to ${powerName(game, seat)}, who counts as ahead.`
        : `The fortunes of war favour ${powerName(game, seat)}, who counts as behind.`;
    logEntry(game, context, 'fortunes', text);
    const card = drawCard(game, dice, [deck]);
    if (!card)
      return logEntry(
        game,
        context,
        'pile-empty',
        `The pile has no ${deck} left for ${powerName(game, seat)}.`,
        { deck },
      );
    // This card displaces no territory, so only an Economic Boom's second one goes on offer.
    const extra = territoriesInPlaceOf(game, card) - 1;
    return [...handOut(game, battle, seat, card), ...offerTerritories(args, extra)];
  },
});

/** Rules 5.2 and 5.3: a territory goes on offer, and any other card to one of the players by dice. */
export const turnUpCard = hreStep('turn-up-card', BattleArgs, {
  run(game, args): Step[] | void {
    const battle = battleOf(game, args.battle);
    const dice = game.dice(battleScope(battle.id));
    const entered = battle.entered.shift();

    const card = entered ? cardOf(game, entered) : drawCard(game, dice);
    if (!card || card.deck === 'territory') return putOnOffer(game, battle, card);
    const seat = dice.pick(combatants(battle), 'who gets the card');
    return [
      ...handOut(game, battle, seat, card),
      ...offerTerritories(args, territoriesInPlaceOf(game, card)),
    ];
  },
});

/** Rule 5.5. */
function winnersIntrigue(game: HreGame, battle: Battle): Step[] {
  const owner = winnerOf(battle);
  const card = owner && intrigueOf(battle, owner);
  if (!card) return [];
  return intrigueRuleOf(game, card.id).afterVictory?.({ battle: battle.id, owner }) ?? [];
}

/** Rules 5.4 to 5.6. `finishBattle` goes to the end of the agenda, behind any hiring that the draw put there. */
export const afterDraw = hreStep('after-draw', BattleArgs, {
  run(game, args) {
    const battle = battleOf(game, args.battle);
    const sides = combatants(battle).map((seat) => inBattle(battle, seat));
    game.schedule(battleScope(battle.id), [finishBattle(args)]);
    return [
      ...(battleOf(game, args.battle).underdog ? [takeUpset(args)] : []),
      shareSpoils(args),
      ...winnersIntrigue(game, battle),
      ...sides.map(marauders),
      ...sides.map(greed),
      refillHands(args),
    ];
  },
});

/** Rule 4.9: the result stands, and section 5 begins. `cards` are those drawn from a real deck. */
export function confirmAndDraw(game: HreGame, id: string, cards: string[] = []): void {
  const battle = battleOf(game, id);
  const args = { battle: id };
  battle.result!.confirmed = true;
  battle.phase = 'post-battle';
  const view = viewBattle(game, battle);
  const news = battleNews(view.outcome!, view.names, settingOf(view));
  const facts = { winner: winnerOf(battle), margin: view.outcome!.margin };
  logEntry(game, args, 'result-confirmed', `${news} The result of battle ${id} stands.`, facts);
  // Rule 5.1: a fielded intrigue is discarded unless its owner won.
  for (const seat of combatants(battle)) {
    const intrigue = intrigueOf(battle, seat);
    if (intrigue && seat !== winnerOf(battle))
      discard(game, battle, seat, intrigue, 'as it did not win the battle');
  }
  takeBesieged(game, battle);
  enterCards(game, battle, cards);
  const { newTerritories, fortunes } = game.state.settings;
  const draws = Array.from({ length: newTerritories }, () => turnUpCard(args));
  game.schedule(battleScope(id), [...draws, ...(fortunes ? [fortunesOfWar(args)] : []), afterDraw(args)]);
}

export const drawAfterBattle = defineCommand(
  'draw-after-battle',
  (game: HreGame, input: Confirmation & { cards?: string[] }) =>
    confirmAndDraw(game, confirmable(game, input).id, input.cards),
);
