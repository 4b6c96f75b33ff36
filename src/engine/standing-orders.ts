import { defineCommand, type Game, type Position } from './game';
import { faultOf, type Question, type StandingOrder } from './question';
import { illegal } from './refusal';
import type { Orders } from './snapshot';

/** The one order that every ruleset has. */
const STAND_IN: StandingOrder = {
  id: 'stand-in',
  label: 'Your stand-in in a battle',
  note: 'Whoever is named to command for you then sees what that battle’s choices show, such as the cards that you could field. This one order is no secret.',
  options: [{ id: 'decides', label: 'Makes that battle’s choices' }],
  max: 1,
};

/** As the seat last gave them. Only that seat and its steward may read them. */
export function ordersOf({ snapshot }: Position, seat: string): Orders {
  return snapshot.standingOrders?.[seat] ?? {};
}

export function letsStandInDecide(position: Position, seat: string): boolean {
  return STAND_IN.id in ordersOf(position, seat);
}

/** What the seat can give orders about just now. */
export function possibleOrders(position: Position, seat: string): StandingOrder[] {
  const { snapshot, ruleset } = position;
  const isPlaying =
    snapshot.status === 'running' && snapshot.seats.some(({ id, retired }) => id === seat && !retired);
  const orders = isPlaying ? [STAND_IN, ...(ruleset.standingOrders?.(position, seat) ?? [])] : [];
  return orders.filter(({ options }) => options.length > 0);
}

/** The legal answer that keeps the earliest of these options. */
function firstLegal(
  question: Question,
  [next, ...rest]: string[],
  kept: string[] = [],
): string[] | undefined {
  if (next === undefined || kept.length === question.max) return faultOf(question, kept) ? undefined : kept;
  return firstLegal(question, rest, [...kept, next]) ?? firstLegal(question, rest, kept);
}

/** As much of the seat's orders as is legal, filled up from the answer that would be given without them. A promise comes before both. */
export function byOrders(position: Position, question: Question, otherwise = question.default): string[] {
  if (question.promise) return [question.promise.choice];
  const given = ordersOf(position, question.seat);
  if (Object.keys(given).length === 0) return otherwise;
  const wanted = possibleOrders(position, question.seat)
    .flatMap((order) => (order.answers?.(question) && given[order.id]) || [])
    .filter((id) => question.options.some((option) => option.id === id));
  if (wanted.length === 0) return otherwise;
  return firstLegal(question, [...new Set([...wanted, ...otherwise, ...question.default])]) ?? otherwise;
}

function checked(order: StandingOrder, choices: string[], field: string): string[] {
  const refuse = (code: string, text: string): never => {
    throw illegal(code, `${order.label}: ${text}`, undefined, field);
  };
  const stray = choices.find((choice) => !order.options.some(({ id }) => id === choice));
  if (stray !== undefined) refuse('unknown-option', `"${stray}" is not one of the options now open.`);
  if (new Set(choices).size < choices.length) refuse('repeated-option', 'choose each option only once.');
  if (choices.length > order.max)
    refuse('wrong-number-of-choices', `choose at most ${order.max}; you chose ${choices.length}.`);
  return choices;
}

/** Replaces all the seat's orders. It logs nothing: that a seat has any is its secret too. */
export const giveStandingOrders = defineCommand(
  'standing-orders',
  (game: Game, input: { orders: { id: string; choices?: string[] }[] }) => {
    const possible = possibleOrders(game, game.seat);
    const orders: Orders = {};
    for (const [index, { id, choices = [] }] of input.orders.entries()) {
      if (choices.length === 0) continue;
      const order = possible.find((each) => each.id === id);
      if (!order)
        throw illegal('unknown-order', `You can give no order "${id}".`, undefined, `orders.${index}.id`);
      orders[id] = checked(order, [...(orders[id] ?? []), ...choices], `orders.${index}.choices`);
    }
    game.snapshot.standingOrders = { ...game.snapshot.standingOrders, [game.seat]: orders };
  },
);
