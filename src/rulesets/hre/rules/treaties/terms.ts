// Rules 16.2 to 16.4: what a treaty may hold. These checks read no secret, so either side may be told of any of them.
import { illegal, type Refusal } from '../../../../engine/refusal';
import { dietVoters, electorsOf } from '../assemblies/assembly';
import { battlesLeft } from '../battle/opening';
import { cardOf, cardsOf, isReserve, territoryOf, warHas } from '../cards';
import { battleOfSeat, battlesFought, findPlayer, isFief, mayHold, playerOf } from '../hands';
import { HAND_SIZE, type HrePosition, type Voter } from '../state';
import { type Power, powerName } from '../war';
import { scoreOf } from '../winning/score';
import { truceBetween } from './promises';
import {
  ANY,
  type Deal,
  type Gift,
  giftsOf,
  MOST_BALANCE,
  MOST_FAVOURS,
  MOST_GAINED,
  type Terms,
} from './treaty';
import { isOnMotion } from './wording';

/** A rule's number, and why it forbids a term. */
type Fault = [rule: string, text: string];

export function requireTreaties({ state }: HrePosition): void {
  if (!state.settings.treaties)
    throw illegal('no-treaties', 'This campaign is played without treaties.', '16');
}

/** Rule 16.4: no more battles are still to be finished than the players could fight at once. */
export function isLastRound({ state: { settings, players, battlesFinished, ending } }: HrePosition): boolean {
  const due = players.reduce(
    (sum, each) => sum + Math.max(0, (settings.battlesEach ?? Infinity) - battlesFought(each)),
    0,
  );
  const toFinish = Math.min(settings.battleLimit - battlesFinished, Math.floor(due / 2));
  return ending || toFinish <= Math.floor(players.length / 2);
}

/** Rules 16.4 and 16.8: some help goes only to a power that is not ahead of its giver. */
export function isAhead(position: HrePosition, seat: Power, other: Power): boolean {
  return scoreOf(position, playerOf(position, seat)) > scoreOf(position, playerOf(position, other));
}

/** Besides any that it is in. */
export function hasBattleLeft(position: HrePosition, seat: Power): boolean {
  const begun = battlesFought(playerOf(position, seat)) + (battleOfSeat(position, seat) ? 1 : 0);
  return battlesLeft(position) > 0 && begun < (position.state.settings.battlesEach ?? Infinity);
}

/** Who votes in the sitting assembly if it is of this kind, or else would in the next one. */
export function votersOn(position: HrePosition, onMotion: boolean): Voter[] {
  const [sitting] = position.state.assemblies;
  if (sitting?.voters && (sitting.motion !== null) === onMotion)
    return sitting.voters.filter(({ retired }) => !retired);
  return onMotion ? dietVoters(position) : electorsOf(position);
}

function territoryFault(position: HrePosition, { giver, receiver }: Gift, id: string): Fault | undefined {
  const card = cardsOf(position.material).get(id);
  if (card?.deck !== 'territory') return ['16.2', `There is no territory "${id}".`];
  const player = playerOf(position, giver);
  if (!player.territories.includes(id))
    return ['16.2', `${powerName(position, giver)} does not hold ${card.name}.`];
  if (isReserve(card)) return ['16.3', `${card.name} is a reserve, and cannot be given.`];
  if (isFief(player, id)) return ['16.3', `${card.name} is a fief, and cannot be given.`];
  if (!mayHold(position, receiver, card))
    return ['2.7', `${powerName(position, receiver)} can never hold ${card.name}.`];
  if (position.state.heirs) return ['17.3', `${card.name} cannot change hands until the hands are dealt.`];
  if (isLastRound(position)) return ['16.4', `${card.name} cannot change hands in the season's last round.`];
  return undefined;
}

/** For each term that is in a gift, what forbids it. */
const FAULTS: Record<keyof Terms, (position: HrePosition, gift: Gift) => Fault | undefined> = {
  territories(position, gift) {
    const { territories } = gift.terms;
    if (new Set(territories).size < territories.length) return ['16.2', 'Name each territory only once.'];
    return territories.map((id) => territoryFault(position, gift, id)).find(Boolean);
  },
  intrigue(position, { giver, terms: { intrigue } }) {
    if (intrigue !== ANY && cardsOf(position.material).get(intrigue!)?.deck !== 'intrigue')
      return ['16.2', `There is no intrigue "${intrigue}".`];
    const [name, { intrigues }] = [powerName(position, giver), playerOf(position, giver)];
    if (intrigues.length === 0) return ['16.2', `${name} holds no intrigue.`];
    const isSeenToLack =
      position.state.settings.openHands && intrigue !== ANY && !intrigues.includes(intrigue!);
    return isSeenToLack ? ['16.2', `${name} does not hold ${cardOf(position, intrigue!).name}.`] : undefined;
  },
  envoy(position, { giver, receiver }) {
    if (!position.state.settings.envoys) return ['9.1', 'This campaign is played without envoys.'];
    if (!playerOf(position, giver).envoy) return ['16.2', `${powerName(position, giver)} has no envoy.`];
    const hasOne = playerOf(position, receiver).envoy;
    return hasOne
      ? ['9.1', `${powerName(position, receiver)} has an envoy, and can keep only one.`]
      : undefined;
  },
  contingent(position, { giver, receiver }) {
    const done = [giver, receiver].find((seat) => !hasBattleLeft(position, seat));
    if (done) return ['16.2', `${powerName(position, done)} has no battle left for a contingent.`];
    const isAway = position.state.diplomacy.detachments.some(
      ({ seat, cause }) => seat === giver && cause === 'sent',
    );
    return isAway
      ? ['16.2', `${powerName(position, giver)} has sent a contingent from its next battle already.`]
      : undefined;
  },
  vote(position, { giver, terms }) {
    const { words } = position.material;
    const vote = terms.vote!;
    if (!warHas(position).electors) return ['15.4', `Nobody has a vote in ${words.title}.`];
    const onMotion = isOnMotion(vote);
    if (!onMotion && !findPlayer(position, vote))
      return ['16.2', `A vote is "for" or "against" a motion, or for a power in play. "${vote}" is neither.`];
    if (!votersOn(position, onMotion).some(({ seat }) => seat === giver))
      return [
        '16.2',
        `${powerName(position, giver)} has no vote in the ${onMotion ? words.assembly : words.election}.`,
      ];
    const candidates = position.state.assemblies[0]?.candidates ?? [];
    const isOut = !onMotion && candidates.length > 0 && !candidates.includes(vote);
    return isOut
      ? ['16.2', `No vote can go to ${powerName(position, vote)}, which is not a candidate.`]
      : undefined;
  },
};

export function termsIn(terms: Terms): (keyof Terms)[] {
  const names = Object.keys(FAULTS) as (keyof Terms)[];
  return names.filter((name) => (name === 'territories' ? terms.territories.length > 0 : terms[name]));
}

export function favoursIn(terms: Terms): (keyof Terms)[] {
  return (['intrigue', 'envoy', 'contingent'] as const).filter((name) => terms[name]);
}

/** Rule 16.4. It names the first favour that is one too many. */
function whyNoMoreFavours(position: HrePosition, { half, receiver, terms }: Gift): Refusal | undefined {
  const { favours } = playerOf(position, receiver).dealings;
  const extra = favoursIn(terms)[MOST_FAVOURS - favours];
  if (!extra) return undefined;
  const text = `Treaties may bring a power ${MOST_FAVOURS} intrigues, envoys or contingents in a season, and ${powerName(position, receiver)} has had ${favours}.`;
  return forbiddenTerm(`${half}.${extra}`, ['16.4', text]);
}

/** `field` is the term's path in an offer, such as `give.envoy`. */
export function forbiddenTerm(field: string, [rule, text]: Fault): Refusal {
  return illegal('forbidden-term', text, rule, field);
}

/** Why one side cannot give this, whatever it gets for it. */
export function whyCannotGive(position: HrePosition, gift: Gift): Refusal | undefined {
  for (const name of termsIn(gift.terms)) {
    const fault = FAULTS[name](position, gift);
    if (fault) return forbiddenTerm(`${gift.half}.${name}`, fault);
  }
  return whyNoMoreFavours(position, gift);
}

export function whyNoTruce(position: HrePosition, one: Power, other: Power): Refusal | undefined {
  const names = `${powerName(position, one)} and ${powerName(position, other)}`;
  if (truceBetween(position, one, other))
    return forbiddenTerm('truce', ['16.2', `${names} have a truce already.`]);
  if (hasBattleLeft(position, one) && hasBattleLeft(position, other)) return undefined;
  return forbiddenTerm('truce', ['16.2', `${names} have no battle left for a truce to prevent.`]);
}

/** Rule 16.4: the VP of the territories that a party gets, less those that it gives. */
export function balanceFor(position: HrePosition, deal: Deal, seat: Power): number {
  const worth = ({ territories }: Terms): number =>
    territories.reduce((sum, id) => sum + territoryOf(position, id).victoryPoints, 0);
  const forOfferer = worth(deal.take) - worth(deal.give);
  return seat === deal.from ? forOfferer : 0 - forOfferer;
}

function exchangeFault(
  position: HrePosition,
  deal: Deal,
  { giver, receiver, terms }: Gift,
  back: Terms,
): Fault | undefined {
  const lost = terms.territories.length - back.territories.length;
  if (lost > 0 && playerOf(position, giver).territories.length - lost < HAND_SIZE)
    return ['16.3', `${powerName(position, giver)} would be left with fewer than three territories.`];
  const gain = balanceFor(position, deal, receiver);
  const gains = `${powerName(position, receiver)} would gain ${gain} VP in territories`;
  if (gain > MOST_BALANCE) return ['16.4', `${gains}. A treaty moves at most ${MOST_BALANCE} on balance.`];
  if (gain > 0 && isAhead(position, receiver, giver))
    return [
      '16.4',
      `${gains}, and is ahead of ${powerName(position, giver)}. Only a power that is not ahead may gain.`,
    ];
  const { gained } = playerOf(position, receiver).dealings;
  if (gained + gain > MOST_GAINED)
    return [
      '16.4',
      `${gains}, and has gained ${gained} by treaties already. A season allows ${MOST_GAINED}.`,
    ];
  return undefined;
}

/** Why this deal between two players cannot be made now. The refusal names the term. */
export function whyForbidden(position: HrePosition, deal: Deal): Refusal | undefined {
  const { from, to, give, take, truce } = deal;
  if (!truce && termsIn(give).length + termsIn(take).length === 0)
    return illegal('empty-treaty', 'A treaty needs at least one term.', '16.2');
  const gifts = giftsOf(deal);
  const refusal = whyCannotGive(position, gifts[0]) ?? whyCannotGive(position, gifts[1]);
  if (refusal) return refusal;
  for (const gift of gifts) {
    const fault = exchangeFault(position, deal, gift, gift.half === 'give' ? take : give);
    if (fault) return forbiddenTerm(`${gift.half}.territories`, fault);
  }
  return truce ? whyNoTruce(position, from, to) : undefined;
}
