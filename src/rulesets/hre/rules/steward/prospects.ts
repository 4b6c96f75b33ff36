// What a steward expects from a battle, for each army that it could field.
import { chanceOfWinning, DECIDED, DEFAULT_EDGE } from '../../../../engine/bot-odds';
import { otherSide } from '../../../../engine/outcome';
import { enemyOf, sideOf } from '../battle/battle';
import { fieldable, negate } from '../battle/field';
import { strongestArmy } from '../battle/strengths';
import { troopPoints } from '../battle/troops';
import { type Deck, isReserve, type Territory, territoryOf } from '../cards';
import { intrigueRuleOf } from '../decks/card-rules';
import { leaderOf } from '../decks/mercenaries/leaders';
import { territoriesInPile } from '../decks/pile';
import { losableTerritories, mayHold, playerOf } from '../hands';
import { type Battle, type FieldedCard, HAND_SIZE } from '../state';
import type { Power } from '../war';
import type { Traits } from './tempers';
import { type SeatView, supposeContract } from './view';
import { best, intrigueWorth, sum, threatsTo, worthOf } from './worth';

/** In troop points: an intrigue whose effect it cannot work out, such as the enemy's hidden one. */
const UNKNOWN_INTRIGUE = 1;
/** How likely an enemy is to field a rich land that is not the target. */
const FIELDS_RICHEST = 0.8;
/** Rule 8.3. */
const RAMPAGE = 2 / 6;

/** What stays the same however the battle is fought. */
export interface Outlook {
  view: SeatView;
  traits: Traits;
  enemy: Power;
  threat: number;
  /** For each number of victory points, the chance that the new territory on offer has so many. */
  offers: [points: number, chance: number][];
}

export function outlookOf(view: SeatView, battle: Battle, traits: Traits): Outlook {
  const enemy = enemyOf(battle, view.seat);
  const pile = territoriesInPile(view);
  const offers = new Map<number, number>(pile.length > 0 ? [] : [[0, 1]]);
  for (const { victoryPoints } of pile)
    offers.set(victoryPoints, (offers.get(victoryPoints) ?? 0) + 1 / pile.length);
  return { view, traits, enemy, threat: threatsTo(view)[enemy]!, offers: [...offers] };
}

function pointsIn(lands: Territory[]): number[] {
  return lands.map((land) => land.victoryPoints);
}

/** The victory points of the richest land in this army that a winner could take. */
function prizeIn(view: SeatView, army: FieldedCard[], winner: Power): number {
  const lands = army.filter(({ deck }) => deck === 'territory').map(({ id }) => territoryOf(view, id));
  return Math.max(0, ...pointsIn(lands.filter((land) => !isReserve(land) && mayHold(view, winner, land))));
}

/** Rules 5.4, 9.1, 9.3 and 13.6: the points that a winner can expect to gain, and the loser to lose. */
function spoilsOf({ view, offers }: Outlook, battle: Battle, winner: Power, prize: number): [number, number] {
  const influenced = view.state.settings.envoys ? playerOf(view, winner).influence : [];
  const byInfluence = Math.max(0, ...influenced.map((id) => territoryOf(view, id).victoryPoints));
  const besieges = battle.siege && winner === battle.attacker;
  const outright = besieges ? territoryOf(view, battle.target!).victoryPoints : prize;
  let [gain, loss] = [0, 0];
  for (const [offer, chance] of offers) {
    const pick = Math.max(offer, byInfluence);
    if (besieges || battle.underdog === winner) {
      gain += chance * (outright + pick);
      loss += chance * outright;
    } else {
      gain += chance * Math.max(prize, pick);
      // A loser who gives up a land gets the one on offer.
      if (prize >= pick) loss += chance * (prize - offer);
    }
  }
  return [gain, loss];
}

/** The troop points that an intrigue would take from this army, read from the steps that its rule gives. */
function troopsNegated(
  { view, enemy }: Outlook,
  battle: Battle,
  card: FieldedCard,
  army: FieldedCard[],
): number {
  const rule = intrigueRuleOf(view, card.id);
  const exposed = army
    .filter((each) => rule.canNegate?.(view, each, enemy) ?? true)
    .map(({ points }) => points);
  exposed.sort((a, b) => a - b);
  const negated = (rule.beforeBattle?.({ battle: battle.id, owner: view.seat }) ?? []).map(
    ({ kind, args }) => {
      if (kind !== negate.kind) return UNKNOWN_INTRIGUE;
      return ((args as { picker: string }).picker === 'owner' ? exposed.pop() : exposed.shift()) ?? 0;
    },
  );
  return sum(negated);
}

/** What fielding a card brings besides its own troops. The last three are in victory points. */
interface SideEffects {
  negates: number;
  ifWon: number;
  ifLost: number;
  always: number;
}

const NONE: SideEffects = { negates: 0, ifWon: 0, ifLost: 0, always: 0 };

function sideEffectsOf(outlook: Outlook, battle: Battle, card: FieldedCard, foe: FieldedCard[]): SideEffects {
  if (card.deck === 'territory') return NONE;
  const { view, enemy, threat, traits } = outlook;
  const { seat } = view;
  const own = pointsIn(losableTerritories(view, seat));
  const cheapest = own.length > 0 ? Math.min(...own) : 0;
  if (card.deck === 'mercenary') {
    // Rules 8.3 and 8.4.
    const service = worthOf(view, seat) - worthOf(supposeContract(view, seat, card.id, null), seat);
    const always = leaderOf(view, card.id).fief === 'each-battle' ? -cheapest : 0;
    return { ...NONE, ifLost: -RAMPAGE * (service + cheapest), always };
  }
  // Rule 5.5: what acts after a victory is taken to be as good as an exchange of lands.
  const exchange = Math.max(cheapest, ...pointsIn(losableTerritories(view, enemy))) - cheapest;
  // Rule 5.1: only a winner keeps it.
  const keeping = intrigueWorth(view, seat);
  return {
    negates: troopsNegated(outlook, battle, card, foe),
    ifWon: keeping + (intrigueRuleOf(view, card.id).afterVictory ? exchange * (1 + threat) : 0),
    ifLost: 0,
    always: traits.schemes - keeping,
  };
}

/** Gives the victory points that the seat can expect from each army, against the enemy's strongest. */
export function prospectsIn(outlook: Outlook, battle: Battle): (army: FieldedCard[]) => number {
  const { view, enemy, threat, traits } = outlook;
  const side = sideOf(battle, view.seat);
  const foe = strongestArmy(view, battle, enemy);
  const hidden = view.intrigueCounts[enemy]! > 0 ? UNKNOWN_INTRIGUE : 0;
  const sure = prizeIn(
    view,
    foe.filter(({ id }) => id === battle.target),
    view.seat,
  );
  const prize = sure + FIELDS_RICHEST * (prizeIn(view, foe, view.seat) - sure);
  const [gain, enemyLoss] = spoilsOf(outlook, battle, view.seat, prize);
  const known = new Map<FieldedCard, SideEffects>();
  return (army) => {
    const fielded =
      side === 'attacker' ? { attacker: army, defender: foe } : { attacker: foe, defender: army };
    const points = troopPoints(view, { ...battle, fielded });
    const [enemyGain, loss] = spoilsOf(outlook, battle, enemy, prizeIn(view, army, enemy));
    let lead = points[side] - points[otherSide(side)] - hidden;
    let ifWon = gain + threat * enemyLoss;
    let ifLost = -traits.caution * (loss + threat * enemyGain);
    let always = 0;
    for (const card of army) {
      if (!known.has(card)) known.set(card, sideEffectsOf(outlook, battle, card, foe));
      const effects = known.get(card)!;
      lead += effects.negates;
      ifWon += effects.ifWon;
      ifLost += effects.ifLost;
      always += effects.always;
    }
    const chance = chanceOfWinning(lead, DEFAULT_EDGE);
    return DECIDED * (chance * ifWon + (1 - chance) * ifLost) + always;
  };
}

function setsOf<T>(items: T[], size: number): T[][] {
  if (size === 0) return [[]];
  if (size === 1) return items.map((item) => [item]);
  return items.flatMap((item, index) =>
    setsOf(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

/** Leaves out each land that three others match in troops and in cheapness, so that a big hand has few armies to weigh. */
function worthFielding({ view, enemy }: Outlook, lands: FieldedCard[]): FieldedCard[] {
  const ranked = lands
    .map((card) => ({ card, risk: prizeIn(view, [card], enemy) }))
    .sort((a, b) => b.card.points - a.card.points || a.risk - b.risk);
  return ranked
    .filter(
      ({ risk }, place) => ranked.slice(0, place).filter((other) => other.risk <= risk).length < HAND_SIZE,
    )
    .map(({ card }) => card);
}

/** Rules 4.3 and 4.4: of the armies that have the target, and at most one leader and one intrigue, the most promising. */
export function bestArmy(outlook: Outlook, battle: Battle, size: number): FieldedCard[] | undefined {
  const cards = fieldable(outlook.view, battle, outlook.view.seat);
  const target = cards.filter(({ id }) => id === battle.target);
  const others = (deck: Deck): FieldedCard[] =>
    cards.filter((card) => card.deck === deck && card !== target[0]);
  const oneOrNone = (deck: Deck): FieldedCard[][] => [[], ...setsOf(others(deck), 1)];
  const lands = worthFielding(outlook, others('territory'));
  const armies = oneOrNone('mercenary')
    .flatMap((leader) => oneOrNone('intrigue').map((intrigue) => [...target, ...leader, ...intrigue]))
    .flatMap((core) => setsOf(lands, size - core.length).map((rest) => [...core, ...rest]));
  return best(armies, prospectsIn(outlook, battle));
}
