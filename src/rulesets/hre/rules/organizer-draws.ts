import { defineCommand } from '../../../engine/game';
import { conflict, illegal } from '../../../engine/refusal';
import { capitalized } from '../../../engine/words';
import { type Card, cardOf, cardsOf, type Deck, DECKS, isReserve } from './cards';
import { eventRuleOf, figuresOf } from './decks/card-rules';
import { offerService } from './decks/mercenaries/hire';
import { drawCard, generate, pileOf } from './decks/pile';
import { receive } from './decks/receive';
import { closeScope, hreStep, logEntry } from './define';
import { gain, holderOf, mayHold, playerOutsideBattle, release } from './hands';
import { type HreGame, type HrePosition, SeatContext } from './state';
import { campOf, labelOf, type Power, powerName, withArticle } from './war';

export function namedCard({ material }: HrePosition, id: string, field: string): Card {
  const card = cardsOf(material).get(id);
  if (!card) throw illegal('unknown-card', `There is no card "${id}".`, undefined, field);
  return card;
}

export function requireInPile(position: HrePosition, card: Card, field: string): void {
  if (!pileOf(position, card.deck).includes(card.id)) {
    throw illegal('not-in-pile', `${card.name} is not in the pile.`, '2.1', field);
  }
}

function mayReceive(position: HrePosition, seat: Power, card: Card): boolean {
  return card.deck !== 'territory' || mayHold(position, seat, card);
}

function requireMayReceive(position: HrePosition, seat: Power, card: Card): void {
  if (mayReceive(position, seat, card)) return;
  const camp = campOf(position, seat)!;
  const text = `${capitalized(withArticle(labelOf(camp)))} power never holds ${card.name}.`;
  throw illegal(`never-${camp}`, text, '2.7', 'card');
}

export function closeDraw(game: HreGame, { scope }: SeatContext): void {
  game.state.draws = game.state.draws.filter((draw) => draw.scope !== scope);
  closeScope(game, scope);
}

export const finishDraw = hreStep('finish-draw', SeatContext, { run: closeDraw });

interface DrawOrder {
  seat: string;
  deck?: Deck;
  card?: string;
  reason: string;
}

function cardFor(game: HreGame, { seat, scope }: SeatContext, { deck, card: id }: DrawOrder): Card {
  if (id) {
    const card = namedCard(game, id, 'card');
    if (deck && deck !== card.deck) {
      throw illegal('wrong-deck', `${card.name} is not in the ${deck} deck.`, undefined, 'card');
    }
    requireMayReceive(game, seat, card);
    requireInPile(game, card, 'card');
    return card;
  }
  const allowed = (each: string): boolean => mayReceive(game, seat, cardOf(game, each));
  const card = drawCard(game, game.dice(scope), deck ? [deck] : DECKS, allowed);
  if (!card)
    throw conflict(
      'pile-empty',
      `The pile has no ${deck ?? 'card'} left for ${powerName(game, seat)}.`,
      '2.2',
    );
  return card;
}

/** The organizer draws for a player outside a battle. There is no offer, so an Economic Boom's territories go to that player. */
export const drawFor = defineCommand('draw', (game: HreGame, order: DrawOrder): Card => {
  const { seat } = playerOutsideBattle(game, order.seat, undefined, 'seat');
  const context = { seat, scope: `draw-${++game.state.numbered.draw}` };
  const how = order.card
    ? 'names a card'
    : `draws from the ${order.deck ? `${order.deck} deck` : 'whole pile'}`;
  logEntry(
    game,
    context,
    'organizer-draw',
    `The organizer ${how} for ${powerName(game, seat)}. Reason: ${order.reason}`,
    { reason: order.reason },
  );
  const card = cardFor(game, context, order);
  const steps = receive(game, context, card);
  if (card.deck === 'mercenary') steps.push(offerService({ ...context, leader: card.id }));
  const brings = card.deck === 'event' && eventRuleOf(game, card.id).bringsTerritories;
  const territories = brings ? figuresOf(game, card.id).amount : 0;
  for (let i = 0; i < territories; i++) generate(game, context);
  game.state.draws.push(context);
  game.schedule(context.scope, [...steps, finishDraw(context)]);
  return card;
});

/** The organizer moves a territory, and no other rule is set off. */
export const transfer = defineCommand(
  'transfer',
  (game: HreGame, order: { card: string; to: string; reason: string }) => {
    const card = namedCard(game, order.card, 'card');
    if (card.deck !== 'territory') {
      throw illegal('not-a-territory', `${card.name} is not a territory.`, undefined, 'card');
    }
    if (isReserve(card))
      throw illegal('reserve', `${card.name} is a reserve, and never moves.`, '2.4', 'card');
    const to = order.to === 'pile' ? undefined : playerOutsideBattle(game, order.to, undefined, 'to').seat;
    const from = holderOf(game, card.id)?.seat;
    if (from) playerOutsideBattle(game, from);
    const battle = game.state.battles.find((each) => [...each.offer, ...each.entered].includes(card.id));
    if (battle) throw conflict('on-offer', `${card.name} is among the spoils of battle ${battle.id}.`);
    const place = (seat?: Power): string => (seat ? powerName(game, seat) : 'the pile');
    if (to ? to === from : pileOf(game, 'territory').includes(card.id)) {
      throw illegal('already-there', `${card.name} is already with ${place(to)}.`, undefined, 'to');
    }
    if (to) {
      requireMayReceive(game, to, card);
      gain(game, to, card.id);
    } else release(game, card.id);
    const text = `The organizer moves ${card.name} from ${place(from)} to ${place(to)}. Reason: ${order.reason}`;
    logEntry(game, { seat: to ?? from }, 'transfer', text, {
      card: card.id,
      from: from ?? 'pile',
      to: to ?? 'pile',
      reason: order.reason,
    });
  },
);
