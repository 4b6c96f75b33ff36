import type { Brief, Command, Steward } from '../../../../engine/game';
import type { Question } from '../../../../engine/question';
import { buildArmy, listsFor, scaleOf } from '../armies';
import { onMap, seniorOf } from '../forces';
import { byId, type Material } from '../material';
import { giveOrder } from '../orders';
import { buyReplacement, canBuy, eliminatedUnits } from '../orders-phase';
import { refugesOf } from '../retreats';
import { type Force, type PalatinateState, turnScope } from '../state';
import { musterForce } from './army';
import { Outlook } from './outlook';
import { planMarches } from './plan';
import { leaningOf, TEMPERS } from './tempers';
import { joined, NOBODY, type Troops, troopsOf } from './troops';
import { seatView, type SeatView } from './view';

type Move = Command<unknown, PalatinateState, Material> | undefined;

/** Rule 5: staying on after a draw loses one more unit in six. */
const STAYING_TOLL = 1 / 6;

/** How much more it prizes the objective that its member named, or else one that it draws in secret each turn. */
const ORDERED_AIM = 2;
const DRAWN_AIM = 1.15;

function best<T>(items: T[], worth: (item: T) => number): T {
  const worths = items.map(worth);
  return items[worths.indexOf(Math.max(...worths))]!;
}

function outlookOf(view: SeatView, brief: Brief): Outlook {
  if (view.aim) return new Outlook(view, leaningOf(brief), { area: view.aim, weight: ORDERED_AIM });
  // Without a draw, a player could work out its marches from the map.
  const objectives = view.material.areas.filter(({ objective }) => objective);
  const { id } = brief.dice(turnScope(view.state.turn)).pick(objectives, 'aim');
  return new Outlook(view, leaningOf(brief), { area: id, weight: DRAWN_AIM });
}

/** What these troops would add to an area. */
function gainAt(outlook: Outlook, area: string, troops: Troops): number {
  const standing = outlook.standing(area);
  return outlook.worth(area, joined(standing, troops)) - outlook.worth(area, standing);
}

/** Gold has no other use, so it replaces the strongest unit as soon as a leader can feed it. */
function purchase(view: SeatView, outlook: Outlook): Move {
  const { state, camp } = view;
  if (!view.isTreasurer || !canBuy(state, camp)) return undefined;
  const troops = (id: string): Troops => troopsOf(view, { leaders: [], units: [id] });
  const unit = best(eliminatedUnits(state, camp), ({ id }) => troops(id).points).id;
  const gain = ({ area }: { area: string }): number => gainAt(outlook, area, troops(unit));
  const leader = best(
    onMap(state.leaders).filter(({ side }) => side === camp),
    gain,
  );
  return gain(leader) >= 0 ? buyReplacement({ unit, leader: leader.id }) : undefined;
}

/** Rule 9.4: for an absent member it attacks only with a stand-in, and leads nobody to where a defeat would be his end. */
function mayEnter(
  { state, camp }: SeatView,
  outlook: Outlook,
  { role, hasStandIn }: Brief,
  area: string,
): boolean {
  return role === 'machine' || ((hasStandIn || state.control[area] === camp) && !outlook.isTrap(area, camp));
}

/** It never changes an order that stands, so a member's own are kept, and it comes to an end. */
function nextOrder(view: SeatView, outlook: Outlook, brief: Brief): Move {
  const orders = planMarches(view, outlook, (area) => mayEnter(view, outlook, brief, area));
  const order = orders.find(({ leader }) => view.leaders.includes(leader));
  return order && giveOrder(order);
}

/** It fills each force that its side has left empty, so that a member can put the army on the table. */
function nextArmy(view: SeatView, brief: Brief): Move {
  const { material, state, camp } = view;
  for (const battle of state.battles.filter(({ id, result }) => view.battles.includes(id) && !result)) {
    const army = battle.armies[camp];
    const force = [1, scaleOf(battle)].find((each) => !army.some((part) => part.force === each));
    if (!force) continue;
    const { leaders } = battle.attacker.side === camp ? battle.attacker : battle.defender;
    const senior = seniorOf(view, leaders);
    const [list] = listsFor(material, { side: camp, leaders: senior ? [senior] : [], units: [] });
    const contingent = musterForce(material, list!, force, leaningOf(brief).mix);
    return buildArmy({ battle: battle.id, contingents: [...army, contingent] });
  }
  return undefined;
}

/** To stay is to fight the same battle again, which it weighs against the best place to fall back on. */
function staysOn(view: SeatView, outlook: Outlook, force: Force): boolean {
  const troops = troopsOf(view, force);
  const staying = outlook.worth(force.area, troops) - outlook.worth(force.area, NOBODY);
  const leaving = refugesOf(view, force).map((area) => gainAt(outlook, area, troops));
  return staying - outlook.cost(troops) * STAYING_TOLL > Math.max(0, ...leaving);
}

function choose(view: SeatView, question: Question, brief: Brief): string | undefined {
  const { kind, options, battle } = question;
  const { state } = view;
  if (kind === 'terrain') return leaningOf(brief).ground;
  if (kind === 'after-draw') {
    const { attacker } = byId(state.battles, battle!);
    return brief.role === 'machine' && staysOn(view, outlookOf(view, brief), attacker) ? 'stay' : 'retreat';
  }
  if (kind !== 'retreat') return undefined;
  const areas = options.map(({ id }) => id);
  const retreat = state.retreats.find(
    (each) =>
      each.side === view.camp && each.battle === battle && refugesOf(view, each).join() === areas.join(),
  )!;
  const outlook = outlookOf(view, brief);
  // Friends who have already chosen a refuge will need feeding there too.
  const arriving = (area: string): Troops =>
    state.retreats
      .filter((each) => each === retreat || (each.to === area && each.side === view.camp))
      .reduce((troops, each) => joined(troops, troopsOf(view, each)), NOBODY);
  return best(areas, (area) => gainAt(outlook, area, arriving(area)));
}

export const steward: Steward<PalatinateState, Material, SeatView> = {
  tempers: TEMPERS.map(({ id, name, line }) => ({ id, name, line })),
  view: seatView,

  act(view, brief) {
    if (!brief.questions.some(({ kind }) => kind === 'ready')) return nextArmy(view, brief);
    const outlook = outlookOf(view, brief);
    return purchase(view, outlook) ?? nextOrder(view, outlook, brief);
  },

  answer(view, question, brief) {
    const choice = choose(view, question, brief);
    return choice ? [choice] : question.default;
  },
};
