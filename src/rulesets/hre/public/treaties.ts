// What pages and the API show of section 16. Each takes the seat that is looking, and shows it no other's secret.
import { playerOf } from '../rules/hands';
import type { HrePosition } from '../rules/state';
import { supposeExchange, viewOf } from '../rules/steward/view';
import { lineOf } from '../rules/treaties/detachments';
import { voteOwedBy } from '../rules/treaties/promises';
import { whyCannotAid } from '../rules/treaties/public-acts';
import { votersOn } from '../rules/treaties/terms';
import { type Deal, type Detachment, isParty, type TreatyView } from '../rules/treaties/treaty';
import { truceLeft } from '../rules/treaties/watch';
import { viewOffer, viewTreaty } from '../rules/treaties/wording';
import type { Power } from '../rules/war';
import { scoreOf } from '../rules/winning/score';

/** The seat's own offers, open or lately closed, and then the treaties in force. Those that have ended are archived. */
export function treatiesSeenBy(position: HrePosition, seat: string | null): TreatyView[] {
  const { offers, treaties } = position.state.diplomacy;
  return [
    ...offers
      .filter((offer) => isParty(offer, seat) && offer.outcome !== 'accepted')
      .map((offer) => viewOffer(position, offer)),
    ...treaties.map((treaty) => viewTreaty(position, treaty, seat)),
  ];
}

/** Both parties' scores before and after a deal that the rules allow, its offerer first. */
export function scoresAfter(
  position: HrePosition,
  deal: Deal,
): { seat: Power; before: number; after: number }[] {
  const after = supposeExchange(viewOf(position, deal.from), deal);
  return [deal.from, deal.to].map((seat) => ({
    seat,
    before: scoreOf(position, playerOf(position, seat)),
    after: scoreOf(after, playerOf(after, seat)),
  }));
}

export interface Bonds {
  /** With the battles that `from` and `to` must each still fight under its truce, if that holds. */
  treaties: (TreatyView & { truceLeft?: number[] })[];
  /** Troop points that wait for a battle, or are in one. */
  detachments: (Detachment & { origin: string; points: number })[];
}

/** Who is bound to whom. Alliances are listed elsewhere. */
export function bondsSeenBy(position: HrePosition, seat: string | null): Bonds {
  const { treaties, detachments } = position.state.diplomacy;
  return {
    treaties: treaties.map((treaty) => ({
      ...viewTreaty(position, treaty, seat),
      truceLeft: treaty.truceUntil && truceLeft(position, treaty),
    })),
    detachments: detachments.map((each) => ({ ...each, ...lineOf(position, each) })),
  };
}

/** The rivals with a vote on a motion or in an election, most votes first. `promised` is what one owes this seat. */
export function votesToAsk(
  position: HrePosition,
  seat: Power,
  onMotion: boolean,
): { seat: Power; votes: number; promised?: string }[] {
  const voters = votersOn(position, onMotion);
  return position.state.players
    .map(({ seat: rival }) => {
      const owed = voteOwedBy(position, rival);
      const votes = voters.filter((voter) => voter.seat === rival).length;
      return { seat: rival, votes, promised: owed?.receiver === seat ? owed.vote : undefined };
    })
    .filter((rival) => rival.seat !== seat && rival.votes > 0)
    .sort((a, b) => b.votes - a.votes);
}

/** The allies to whom the seat can send a contingent now. */
export function alliesToAid(position: HrePosition, seat: Power): Power[] {
  const { players, settings } = position.state;
  const sender = playerOf(position, seat);
  return players
    .filter((ally) => settings.treaties && !whyCannotAid(position, sender, ally))
    .map((ally) => ally.seat);
}
