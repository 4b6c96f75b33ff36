// Rule 16.6: truces and promised votes, and what it costs to break them.
import type { Question } from '../../../../engine/question';
import { logEntry } from '../define';
import { findPlayer, playerOf } from '../hands';
import type { Assembly, HreGame, HrePosition, Vote } from '../state';
import { type Power, powerName } from '../war';
import {
  closeOffer,
  type Gift,
  giftsOf,
  isParty,
  otherParty,
  PERFIDY,
  type Treaty,
  type TREATY_OUTCOMES,
} from './treaty';
import { isOnMotion, viewTreaty, voteText } from './wording';

export function truceBetween({ state }: HrePosition, one: Power, other: Power): Treaty | undefined {
  return state.diplomacy.treaties.find(
    (each) => each.truceUntil && isParty(each, one) && isParty(each, other),
  );
}

export interface PromisedVote extends Gift {
  treaty: Treaty;
  vote: string;
}

/** Those not yet counted. They are secret. */
export function votesPromisedIn(treaty: Treaty): PromisedVote[] {
  return giftsOf(treaty).flatMap((gift) => {
    const { vote } = gift.terms;
    return vote && !treaty.counted.includes(gift.half) ? { ...gift, treaty, vote } : [];
  });
}

/** A power owes one vote at most. */
export function voteOwedBy({ state }: HrePosition, seat: Power): PromisedVote | undefined {
  return state.diplomacy.treaties.flatMap(votesPromisedIn).find(({ giver }) => giver === seat);
}

export function perfidyWarning(position: HrePosition, act: string, wronged: Power): string {
  const name = powerName(position, wronged);
  return `${act} is perfidy. It is proclaimed, costs you ${PERFIDY.victoryPoints} VP, and gives ${name} ${PERFIDY.troopPoints} troop points in its next battle against you.`;
}

/** A ballot paper, with the vote that its seat has promised if that is on it. */
export function withPromise(position: HrePosition, paper: Question): Question {
  const owed = voteOwedBy(position, paper.seat);
  if (!owed || !paper.options.some(({ id }) => id === owed.vote)) return paper;
  const promised = `You promised ${powerName(position, owed.receiver)} to vote ${voteText(position, owed.vote)}.`;
  const warning = `${promised} ${perfidyWarning(position, 'Any other vote', owed.receiver)}`;
  return { ...paper, promise: { choice: owed.vote, warning } };
}

/** A vote in it that was never counted stays secret. */
export function endTreaty(
  game: HreGame,
  treaty: Treaty,
  outcome: (typeof TREATY_OUTCOMES)[number],
  brokenBy?: Power[],
): void {
  const { diplomacy } = game.state;
  diplomacy.treaties = diplomacy.treaties.filter((each) => each !== treaty);
  for (const seat of [treaty.from, treaty.to]) {
    const player = findPlayer(game, seat);
    if (player && outcome !== 'void' && !brokenBy?.includes(seat)) player.dealings.kept++;
  }
  game.archive('treaty', treaty.number, {
    ...viewTreaty(game, treaty, null),
    status: 'ended',
    outcome,
    brokenBy,
  });
}

function punish(game: HreGame, treaty: Treaty, seat: Power, promise: 'truce' | 'vote', deed: string): void {
  const wronged = otherParty(treaty, seat);
  playerOf(game, seat).dealings.broken++;
  const { wrongedBy } = playerOf(game, wronged).dealings;
  if (!wrongedBy.includes(seat)) wrongedBy.push(seat);
  game.state.diplomacy.detachments.push({ seat: wronged, other: seat, cause: 'perfidy' });
  const cost = `It loses ${PERFIDY.victoryPoints} VP, and ${powerName(game, wronged)} gets ${PERFIDY.troopPoints} troop points in their next battle.`;
  const text = `Perfidy! ${powerName(game, seat)} ${deed}. ${cost}`;
  logEntry(game, { seat }, 'perfidy', text, { wronged, treaty: treaty.number, promise });
}

export function breakTruce(game: HreGame, treaty: Treaty, seat: Power): void {
  punish(game, treaty, seat, 'truce', `breaks its truce with ${powerName(game, otherParty(treaty, seat))}`);
  endTreaty(game, treaty, 'broken', [seat]);
}

/** Returns whether it was broken. */
function countPromise(game: HreGame, promise: PromisedVote, cast: string | undefined): boolean {
  const { treaty, half, giver: seat, receiver, vote } = promise;
  treaty.counted.push(half);
  const promised = `promised ${powerName(game, receiver)} to vote ${voteText(game, vote)}`;
  if (cast !== undefined && cast !== vote) {
    punish(game, treaty, seat, 'vote', `had ${promised}, and did not`);
    return true;
  }
  const text = `A secret article comes to light: ${powerName(game, seat)} had ${promised}, and ${cast ? 'did' : 'could not'}.`;
  logEntry(game, { seat }, 'article-counted', text, {
    to: receiver,
    treaty: treaty.number,
    vote,
    cast: !!cast,
  });
  return false;
}

/** Rule 16.1: an offer that was made for this ballot must not be accepted later, and bind the next. */
function lapseOffersOfVotes(game: HreGame, onMotion: boolean, runOff: Power[]): void {
  const isPast = ({ terms: { vote } }: Gift): boolean =>
    !!vote && isOnMotion(vote) === onMotion && !runOff.includes(vote);
  for (const offer of game.state.diplomacy.offers)
    if (!offer.outcome && giftsOf(offer).some(isPast))
      closeOffer(game, offer, 'lapsed', 'The votes have been counted.');
}

/**
 * After a ballot. A promise waits for an assembly of its kind, and holds on through a run-off that its candidate
 * reaches. There is no blame if the candidate does not stand, or the giver has no vote.
 */
export function countPromises(game: HreGame, { motion, ballots }: Assembly, runOff: Power[] = []): void {
  const { candidates, votes } = ballots.at(-1)!;
  const castBy = (seat: Power): Vote | undefined => votes.find((each) => each.seat === seat && !each.retired);
  for (const treaty of game.state.diplomacy.treaties) {
    const brokenBy: Power[] = [];
    for (const promise of votesPromisedIn(treaty)) {
      const { giver, vote } = promise;
      if (isOnMotion(vote) !== (motion !== null)) continue;
      const cast = motion || candidates.includes(vote) ? castBy(giver)?.vote : undefined;
      if (cast === vote && runOff.includes(vote)) continue;
      if (countPromise(game, promise, cast)) brokenBy.push(giver);
    }
    if (brokenBy.length > 0) endTreaty(game, treaty, 'broken', brokenBy);
  }
  lapseOffersOfVotes(game, motion !== null, runOff);
}

/** No promise or offer outlasts the season. */
export function closeDiplomacy(game: HreGame): void {
  const { diplomacy } = game.state;
  for (const treaty of diplomacy.treaties) endTreaty(game, treaty, 'kept');
  diplomacy.offers = [];
  diplomacy.detachments = [];
}
