// What a treaty is worth to each side, in victory points. Whatever a steward gives costs it more than the same thing
// brings when it is received, so that no round of trades leaves it worse off.
import { areAllies } from '../battle/opening';
import { playerOf } from '../hands';
import { votersOn } from '../treaties/terms';
import { CONTINGENT, type Deal, type Gift, giftsOf, otherParty, PERFIDY } from '../treaties/treaty';
import { strandedBy } from '../treaties/watch';
import { isOnMotion } from '../treaties/wording';
import { campOf, type Power } from '../war';
import type { Traits } from './tempers';
import { type SeatView, supposeCrowned, supposeExchange } from './view';
import {
  armyOf,
  battlesAhead,
  INTRIGUE,
  leadOver,
  rivalsOf,
  sum,
  TROOP_POINT,
  worthOf,
  zealFor,
} from './worth';

// These figures are estimates.
const ENVOY = 0.4;
const MARKUP = 1.5;
/** The least that parting with an intrigue or a vote costs. */
const LEAST_PRICE = 0.3;
/** What it may cost to have a motion go the wrong way. */
const MOTION = 2;
/** So many votes carry an assembly. */
const MAJORITY = 4;
const MOST_FOR_TRUCE = 0.5;

/** Rule 16.6. */
export const PRICE_OF_PERFIDY = PERFIDY.victoryPoints + PERFIDY.troopPoints * TROOP_POINT;

export interface Gain {
  /** From what changes hands at once, and so cannot be withheld. */
  goods: number;
  /** From votes and a truce. */
  promises: number;
}

function sayOf(view: SeatView, seat: Power, vote: string): number {
  return Math.min(
    1,
    votersOn(view, isOnMotion(vote)).filter((voter) => voter.seat === seat).length / MAJORITY,
  );
}

/** What the steward's seat gives up by being bound to this vote. */
export function costOfVote(view: SeatView, vote: string): number {
  const lead = leadOver(view, rivalsOf(view));
  const loss = isOnMotion(vote)
    ? MOTION
    : lead(supposeCrowned(view, view.seat)) - lead(supposeCrowned(view, vote));
  return Math.max(LEAST_PRICE, loss * sayOf(view, view.seat, vote));
}

/** Only a vote for its own crown counts, and at half, since it may be broken. */
function worthOfVote(view: SeatView, { giver, receiver, terms: { vote } }: Gift): number {
  if (vote !== receiver) return 0;
  return (
    ((worthOf(supposeCrowned(view, receiver), receiver) - worthOf(view, receiver)) *
      sayOf(view, giver, vote)) /
    2
  );
}

/** A truce is worth most against a stronger army, and nothing where it prevents no battle. */
function worthOfTruce(view: SeatView, deal: Deal, seat: Power, { caution, faith }: Traits): number {
  const other = otherParty(deal, seat);
  if (!deal.truce || areAllies(playerOf(view, seat), playerOf(view, other)) || strandedBy(view, deal))
    return 0;
  const fear = (TROOP_POINT / 4) * (armyOf(view, other) - armyOf(view, seat));
  const kinship = campOf(view, other) === campOf(view, seat) ? faith / 4 : 0;
  return Math.min(MOST_FOR_TRUCE, fear + kinship + caution / 4);
}

function worthOfGoods(view: SeatView, seat: Power, { giver, terms }: Gift): number {
  const intrigue = INTRIGUE * battlesAhead(view, playerOf(view, seat));
  const [envoy, contingent] = [terms.envoy ? ENVOY : 0, terms.contingent ? CONTINGENT * TROOP_POINT : 0];
  if (giver === seat)
    return -MARKUP * (envoy + contingent + (terms.intrigue ? Math.max(LEAST_PRICE, intrigue) : 0));
  // A battle has room for one intrigue.
  return envoy + contingent + (terms.intrigue ? intrigue / (1 + view.intrigueCounts[seat]!) : 0);
}

/** What a party gains by a deal, as far as the steward can see. */
export function gainFrom(view: SeatView, deal: Deal, seat: Power, traits: Traits): Gain {
  const gifts = giftsOf(deal);
  const [own, others] = seat === deal.from ? gifts : [gifts[1], gifts[0]];
  const zeal = ({ terms }: Gift): number => sum(terms.territories.map((id) => zealFor(view, traits, id)));
  const lands = worthOf(supposeExchange(view, deal), seat) - worthOf(view, seat) + zeal(others) - zeal(own);
  const bound = own.terms.vote && seat === view.seat ? costOfVote(view, own.terms.vote) : 0;
  const hoped = worthOfVote(view, others) + worthOfTruce(view, deal, seat, traits);
  // It remembers perfidy against anyone.
  const isTrusted = playerOf(view, others.giver).dealings.broken === 0;
  return {
    goods: lands + sum(gifts.map((gift) => worthOfGoods(view, seat, gift))),
    promises: (isTrusted ? hoped : Math.min(0, hoped)) - bound,
  };
}
