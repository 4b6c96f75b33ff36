import type { Dice } from '../../../dice/dice';
import { confirmResult } from '../../../engine/battle-commands';
import { type BotOdds, DEFAULT_ODDS } from '../../../engine/bot-odds';
import { botAnswer, type BotArmy, botReport } from '../../../engine/bots';
import { answer, type Decision, isAnswered, openDecisions } from '../../../engine/decisions';
import type { BotCommand } from '../../../engine/game';
import { player } from '../../../engine/seats';
import { confirmersOf } from './battle-view';
import { areBarred, forceIn, idsOf, onMap, type Placed, standingIn } from './forces';
import { MOST_UNITS } from './losses';
import { byId, type Camp, enemyOf, type Material } from './material';
import { claimantOf, distancesFrom, giveOrder, legalRoutes, ordersOf, ordersInForce } from './orders';
import { buyReplacement, eliminatedUnits, REPLACEMENT_COST } from './orders-phase';
import { troopPointsOf } from './results';
import { campOf, commanderOf, seatOf, treasurerOf } from './seats';
import type { Battle, Force, Leader, Order, OrderStep, PalatinatePosition, PalatinateState } from './state';
import { standingsOf } from './verdict';

/** How near an enemy leader must be for a bot to guard an objective. */
const THREAT = 3;

/** A bot marches one area further to meet this many fewer troop points. */
const POINTS_PER_AREA = 12;

function objectivesOf({ state, material }: PalatinatePosition, camp: Camp): string[] {
  return idsOf(material.areas.filter(({ id, objective }) => objective && state.control[id] === camp));
}

/** His side's threatened objectives that no other leader will hold. */
function unguarded(position: PalatinatePosition, camp: Camp, friends: Placed<Leader>[]): string[] {
  const enemies = onMap(position.state.leaders).filter((leader) => leader.side !== camp);
  const danger = distancesFrom(
    position.material.areas,
    enemies.map((leader) => leader.area),
    enemyOf(camp),
  );
  return objectivesOf(position, camp).filter(
    (id) => (danger.get(id) ?? Infinity) <= THREAT && !friends.some((friend) => friend.area === id),
  );
}

/** The enemy objectives that are most weakly held for the march, but none where rule 3.6 would keep him out. */
function weakest(position: PalatinatePosition, leader: Placed<Leader>, friends: Placed<Leader>[]): string[] {
  const enemy = enemyOf(leader.side);
  const distances = distancesFrom(position.material.areas, [leader.area], leader.side);
  const cost = (id: string): number =>
    troopPointsOf(position, forceIn(position.state, id, enemy)) +
    POINTS_PER_AREA * (distances.get(id) ?? Infinity);
  const open = objectivesOf(position, enemy).filter(
    (id) => !friends.some((friend) => friend.area === id && areBarred(position, leader.id, friend.id, id)),
  );
  const least = Math.min(...open.map(cost));
  return open.filter((id) => cost(id) === least);
}

/** Only a side that holds three objectives, and so is winning, spares leaders to guard them. */
function isGuarding(position: PalatinatePosition, camp: Camp): boolean {
  return standingsOf(position).some(({ id, leading }) => id === camp && leading);
}

/** Where a bot's leader makes for. `friends` stand where their orders will take them. */
function goalsOf(position: PalatinatePosition, leader: Placed<Leader>, friends: Placed<Leader>[]): string[] {
  const posts = isGuarding(position, leader.side) ? unguarded(position, leader.side, friends) : [];
  return [...posts, ...weakest(position, leader, friends)];
}

/** His side's other leaders, each where his order will take him. */
function friendsOf({ state }: PalatinatePosition, { id, side }: Leader, orders: Order[]): Placed<Leader>[] {
  return onMap(state.leaders)
    .filter((other) => other.side === side && other.id !== id)
    .map((other) => ({
      ...other,
      area: orders.find((order) => order.leader === other.id)?.steps.at(-1)?.to ?? other.area,
    }));
}

/** The one of his `routes` that a leader beside him is already ordered along. */
function comradesRoute(
  { state }: PalatinatePosition,
  leader: Placed<Leader>,
  orders: Order[],
  routes: string[][],
): string[] | undefined {
  const taken = orders
    .filter((order) => byId(state.leaders, order.leader).area === leader.area)
    .map(({ steps }) => steps.map(({ to }) => to).join());
  return routes.find((route) => taken.includes(route.join()));
}

/** In attack he keeps with a comrade. Otherwise he makes for the nearest goal, or stays if he can get no nearer. */
function chooseRoute(
  position: PalatinatePosition,
  leader: Placed<Leader>,
  orders: Order[],
  dice: Dice,
): string[] | undefined {
  const { id, side } = leader;
  const friends = friendsOf(position, leader, orders);
  const routes = legalRoutes(position, leader).filter(
    (route) =>
      !friends.some(
        (friend) => route.includes(friend.area) && areBarred(position, id, friend.id, friend.area),
      ),
  );
  const together = !isGuarding(position, side) && comradesRoute(position, leader, orders, routes);
  if (together) return together;
  const distances = distancesFrom(position.material.areas, goalsOf(position, leader, friends), side);
  const distance = (area: string): number => distances.get(area) ?? Infinity;
  const nearest = Math.min(...routes.map((route) => distance(route.at(-1)!)));
  if (nearest >= distance(leader.area)) return undefined;
  return dice.pick(
    routes.filter((each) => distance(each.at(-1)!) === nearest),
    'route',
  );
}

/** Both sides' bots plan alike. He takes as many units as can be fed where he goes; no steps means that he stays. */
export function planOrder(position: PalatinatePosition, leader: Placed<Leader>, dice: Dice): OrderStep[] {
  const { state } = position;
  const { id, side } = leader;
  const orders = ordersInForce(position, ordersOf(state, side));
  const route = chooseRoute(position, leader, orders, dice);
  if (!route) return [];
  const end = route.at(-1)!;
  const unclaimed = (area: string): string[] =>
    idsOf(standingIn(state.units, area, side)).filter((unit) => !claimantOf(orders, unit, id));
  const bound = orders
    .flatMap((order) => order.steps.slice(-1))
    .flatMap((step) => (step.to === end ? step.units : []));
  const room = Math.max(0, MOST_UNITS - unclaimed(end).length - bound.length);
  const taken = unclaimed(leader.area).slice(0, room);
  const onward = [...taken, ...unclaimed(route[0]!)].slice(0, room);
  return route.map((to, index) => ({ to, units: index === 0 ? taken : onward }));
}

type PalatinateBotCommand = BotCommand<PalatinateState, Material>;

function purchase(
  position: PalatinatePosition,
  seat: string,
  dice: Dice,
): PalatinateBotCommand['command'] | undefined {
  const { state } = position;
  const camp = campOf(position, seat);
  if (seat !== treasurerOf(position, camp) || state.gold[camp] < REPLACEMENT_COST) return undefined;
  const units = eliminatedUnits(state, camp);
  const leaders = onMap(state.leaders).filter(
    (leader) => leader.side === camp && standingIn(state.units, leader.area, camp).length < MOST_UNITS,
  );
  if (units.length === 0 || leaders.length === 0) return undefined;
  return buyReplacement({ unit: dice.pick(units, 'unit').id, leader: dice.pick(leaders, 'leader').id });
}

function nextOrder(
  position: PalatinatePosition,
  seat: string,
  dice: Dice,
): PalatinateBotCommand['command'] | undefined {
  const { leaders, orders } = position.state;
  for (const leader of onMap(leaders)) {
    if (seatOf(position, leader.id) !== seat || orders.some((order) => order.leader === leader.id)) continue;
    const steps = planOrder(position, leader, dice);
    if (steps.length > 0) return giveOrder({ leader: leader.id, steps });
  }
  return undefined;
}

/** A seat buys what it can, orders each of its leaders, and then says that it is ready. */
function prepare(position: PalatinatePosition, { id, question }: Decision, dice: Dice): PalatinateBotCommand {
  const { seat } = question;
  const command =
    purchase(position, seat, dice) ??
    nextOrder(position, seat, dice) ??
    answer({ decision: id, choices: question.default });
  return { actor: player(seat), command };
}

function fight(
  position: PalatinatePosition,
  battle: Battle,
  dice: Dice,
  odds: BotOdds,
): PalatinateBotCommand {
  const [confirmer] = confirmersOf(position, battle);
  if (confirmer) return { actor: player(confirmer), command: confirmResult({ battle: battle.id }) };
  const { attacker, defender } = battle;
  const army = (force: Force): BotArmy => ({ id: force.side, troopPoints: troopPointsOf(position, force) });
  const armies = { attacker: army(attacker), defender: army(defender) };
  const wounded = [...attacker.leaders, ...defender.leaders].filter(() => dice.roll(6, 'wound') === 6);
  return botReport(player(commanderOf(position, attacker)), battle.id, armies, dice, odds, wounded);
}

export function bot(position: PalatinatePosition, dice: Dice, odds = DEFAULT_ODDS): PalatinateBotCommand {
  const { phase, battles } = position.state;
  if (phase === 'orders') {
    const unready = openDecisions(position).filter((decision) => !isAnswered(decision));
    return prepare(position, dice.pick(unready, 'seat'), dice);
  }
  const unsettled = battles.filter((battle) => !battle.result?.confirmed);
  return botAnswer(position, dice) ?? fight(position, dice.pick(unsettled, 'battle'), dice, odds);
}
