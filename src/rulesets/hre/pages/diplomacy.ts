// What Now and Standings show of section 16.
import { correspondentOf } from '../../../campaigns/letters';
import { openDecisions } from '../../../engine/decisions';
import { capitalized } from '../../../engine/words';
import type { HreContext } from '../context';
import { viewCard } from '../public/cards';
import { alliesToAid, bondsSeenBy, scoresAfter, votesToAsk } from '../public/treaties';
import { battleOfSeat, findPlayer, playerOf } from '../rules/hands';
import type { HrePosition } from '../rules/state';
import { answerText } from '../rules/treaties/letters';
import { openOffers, whyCannotAgree } from '../rules/treaties/offers';
import { proclamationsLeft } from '../rules/treaties/public-acts';
import { ANY, CONTINGENT, type Deal, LONGEST_TEXT, type Offer } from '../rules/treaties/treaty';
import { strandedBy } from '../rules/treaties/watch';
import { isOnMotion, viewOffer, voteText } from '../rules/treaties/wording';
import { type Power, powerName } from '../rules/war';

/** The seat for which the caller can make and answer offers, if any. */
export function negotiatorOf(ctx: HreContext): Power | undefined {
  const { campaign } = ctx;
  const isOn = campaign.state.settings.treaties && campaign.snapshot.status === 'running';
  return isOn ? findPlayer(campaign, correspondentOf(ctx) ?? '')?.seat : undefined;
}

/** Rule 16.1. */
function battleInTheWay(position: HrePosition, { from, to }: Offer): string | undefined {
  const battle = battleOfSeat(position, from) ?? battleOfSeat(position, to);
  return battle && `It can be accepted once battle ${battle.id} is over.`;
}

/** Rule 16.7, told before anyone pays for such a truce. */
export function truceWarning(position: HrePosition, parties: Pick<Deal, 'from' | 'to'>): string | undefined {
  const stranded = strandedBy(position, parties);
  return (
    stranded && `A truce would end at once, as ${powerName(position, stranded)} has nobody else to fight.`
  );
}

/** The contexts of the partial `hre/offer`, for the offers that wait for the caller's answer. */
export function offersReceived(ctx: HreContext): object[] {
  const { campaign } = ctx;
  const seat = negotiatorOf(ctx);
  return openOffers(campaign)
    .filter(({ to }) => to === seat)
    .map((offer) => {
      const intrigues =
        offer.take.intrigue === ANY ? [...new Set(playerOf(campaign, offer.to).intrigues)] : [];
      const obstacle = whyCannotAgree(campaign, offer, offer.to)?.message ?? battleInTheWay(campaign, offer);
      return {
        ...viewOffer(campaign, offer),
        lands: [...offer.give.territories, ...offer.take.territories].map((id) => viewCard(campaign, id)),
        scores: scoresAfter(campaign, offer).reverse(),
        obstacle,
        warning: offer.truce && truceWarning(campaign, offer),
        // The last vote closes the ballot, so an offer for it must be read before it is cast.
        comesFirst: !obstacle && !!offer.take.vote && campaign.state.assemblies.length > 0,
        intrigues: intrigues.map((id) => viewCard(campaign, id)),
      };
    });
}

/** Newest first, with the answers to those that are closed. */
function offersSent(position: HrePosition, seat: Power): object[] {
  return position.state.diplomacy.offers
    .filter((offer) => offer.from === seat && (!offer.outcome || answerText(position, offer)))
    .map((offer) => ({
      ...viewOffer(position, offer),
      answer: answerText(position, offer),
      obstacle: battleInTheWay(position, offer),
    }))
    .reverse();
}

/** The context of the partial `hre/treaties/bonds`. */
export function bondsOf(ctx: HreContext): object | undefined {
  const { campaign } = ctx;
  const { settings, players } = campaign.state;
  if (!settings.treaties) return undefined;
  const seat = negotiatorOf(ctx);
  return {
    ...bondsSeenBy(campaign, correspondentOf(ctx)),
    perfidies: players.flatMap(({ seat: wronged, dealings }) =>
      dealings.wrongedBy.map((by) => ({ by, wronged })),
    ),
    own: seat && {
      received: offersReceived(ctx),
      sent: offersSent(campaign, seat),
      rivals: players.map((player) => player.seat).filter((rival) => rival !== seat),
      allies: alliesToAid(campaign, seat),
      contingent: CONTINGENT,
      mayProclaim: proclamationsLeft(playerOf(campaign, seat)) > 0,
      longest: LONGEST_TEXT,
    },
  };
}

/** The context of the partial `hre/canvass`: while a ballot is open, whose votes the caller could ask for. */
export function canvassOf(ctx: HreContext): object | undefined {
  const { campaign } = ctx;
  const seat = negotiatorOf(ctx);
  const [sitting] = campaign.state.assemblies;
  if (!seat || !sitting?.voters || !(sitting.motion || sitting.candidates.length > 0)) return undefined;
  const { motion, candidates } = sitting;
  const wanted = motion ? ['for', 'against'] : candidates.includes(seat) ? [seat] : candidates;
  const labelOf = (vote: string): string =>
    isOnMotion(vote) ? capitalized(vote) : `For ${powerName(campaign, vote)}`;
  const rivals = votesToAsk(campaign, seat, !!motion).map((rival) => ({
    ...rival,
    promised: rival.promised && voteText(campaign, rival.promised),
    stands: candidates.includes(rival.seat),
    asks: wanted.map((vote) => ({ vote, label: labelOf(vote) })),
  }));
  const ballot = openDecisions(campaign).find(
    ({ question }) => question.seat === seat && ['diet-vote', 'elect'].includes(question.kind),
  );
  return rivals.length > 0 ? { rivals, decision: ballot?.id } : undefined;
}
