// What a position is worth to a power, in victory points at the end of the season. To weigh a move, suppose it
// (view.ts) and compare.
import { battlesLeft, newBattle } from '../battle/opening';
import { troopsFrom } from '../battle/troops';
import { territoryOf } from '../cards';
import { leadersOf } from '../decks/mercenaries/leaders';
import { battleOfSeat, battlesFought, nonFiefsOf, playerOf, sharesReligion } from '../hands';
import { HAND_SIZE, type HrePosition, type Player } from '../state';
import type { Power } from '../war';
import { scoreOf } from '../winning/score';
import type { Traits } from './tempers';
import type { SeatView } from './view';

// These figures are estimates. Try a change with `kurfurst simulate --bots random --steward SEAT`.
/** One more troop point, for each battle still to come. Subsidies give half of it back to the enemy. */
export const TROOP_POINT = 0.2;
/** An intrigue in the hand, for each battle still to come. */
export const INTRIGUE = 0.2;
const VOTE = 0.4;
/** The share of its battles that a power can expect to win. */
const WINS = 0.42;
/** What a winner would take if it influenced nothing. */
const USUAL_SPOIL = 2;
/** A rival this many points further ahead is nearly three times the threat. */
const THREAT_SCALE = 5;

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The first of those that are worth most. */
export function best<T>(items: readonly T[], worth: (item: T) => number): T | undefined {
  const worths = items.map(worth);
  return items[worths.indexOf(Math.max(...worths))];
}

/** Rule 10.2: how many battles a season has for each power. */
export function shareOfBattles({ state: { settings, players } }: HrePosition): number {
  return Math.min(settings.battlesEach ?? Infinity, Math.floor((2 * settings.battleLimit) / players.length));
}

/** How many more battles a power can expect to field cards in. */
export function battlesAhead(view: SeatView, player: Player): number {
  const battle = battleOfSeat(view, player.seat);
  const later = shareOfBattles(view) - battlesFought(player) - (battle ? 1 : 0);
  return Math.max(0, Math.min(later, battlesLeft(view))) + (battle && !battle.fielded ? 1 : 0);
}

/** Rule 4.4: the troop points of its three strongest cards, of which one at most is a leader. */
export function armyOf(view: SeatView, seat: Power): number {
  const battle = { ...newBattle(view, '', seat, ''), ban: view.state.ban };
  const points = nonFiefsOf(view, seat).map((land) => troopsFrom(view, battle, seat, land).points);
  points.push(Math.max(0, ...leadersOf(view, seat).map((leader) => leader.points)));
  return sum(points.sort((a, b) => b - a).slice(0, HAND_SIZE));
}

/** Rule 9.1: each win lets it take one land that it influences, the richest first. */
function influenceWorth(view: SeatView, { influence }: Player, battles: number): number {
  if (!view.state.settings.envoys) return 0;
  const premiums = influence.map((id) => Math.max(0, territoryOf(view, id).victoryPoints - USUAL_SPOIL));
  const chanceOfTaking = (place: number): number => Math.max(0, Math.min(1, WINS * battles - place));
  return sum(premiums.sort((a, b) => b - a).map((premium, place) => premium * chanceOfTaking(place)));
}

export function intrigueWorth(view: SeatView, seat: Power): number {
  return (INTRIGUE * battlesAhead(view, playerOf(view, seat))) / Math.max(1, view.intrigueCounts[seat]!);
}

/** Its score, and what its troops, intrigues, influence and votes should add to that. */
export function worthOf(view: SeatView, seat: Power): number {
  const { settings, emperor } = view.state;
  const player = playerOf(view, seat);
  const battles = battlesAhead(view, player);
  const troops = TROOP_POINT * (settings.subsidies ? 0.5 : 1) * armyOf(view, seat);
  const intrigues = view.intrigueCounts[seat]! > 0 ? INTRIGUE : 0;
  const electors = [...player.territories, ...player.influence].filter((id) => territoryOf(view, id).elector);
  const votes = electors.length + (emperor === seat ? 1 : 0);
  return (
    scoreOf(view, player) +
    battles * (troops + intrigues) +
    influenceWorth(view, player, battles) +
    VOTE * votes
  );
}

export function zealFor(view: SeatView, { faith }: Traits, territory: string): number {
  return faith > 0 && sharesReligion(view, territoryOf(view, territory), view.seat) ? faith : 0;
}

export function rivalsOf({ state, seat }: SeatView): Power[] {
  return state.players.map((player) => player.seat).filter((each) => each !== seat);
}

/** How much each rival's gain counts against the seat. They add up to 1, and the leader's counts most. */
export function threatsTo(view: SeatView): Record<Power, number> {
  const rivals = view.state.players.filter(({ seat }) => seat !== view.seat);
  const weights = rivals.map((rival) => Math.exp(scoreOf(view, rival) / THREAT_SCALE));
  const total = sum(weights);
  return Object.fromEntries(rivals.map(({ seat }, index) => [seat, weights[index]! / total]));
}

/** Gives the measure of a supposed view: the seat's own worth, less that of these rivals by their threat. */
export function leadOver(view: SeatView, rivals: Power[]): (supposed: SeatView) => number {
  const threats = threatsTo(view);
  return (supposed) =>
    worthOf(supposed, view.seat) - sum(rivals.map((rival) => threats[rival]! * worthOf(supposed, rival)));
}
