// Rule 16.10: how a machine power treats.
import type { Brief } from '../../../../engine/game';
import { battleOfSeat, losableTerritories, playerOf } from '../hands';
import type { HreCommand } from '../state';
import {
  acceptTreaty,
  dealFrom,
  dropOffer,
  offerTreaty,
  openOffers,
  type Proposal,
  whyCannotAgree,
} from '../treaties/offers';
import { votesPromisedIn } from '../treaties/promises';
import { aidAlly, whyCannotAid } from '../treaties/public-acts';
import { balanceFor } from '../treaties/terms';
import { ANY, type Deal, isParty, MOST_ALLIED_POINTS, otherParty } from '../treaties/treaty';
import type { Power } from '../war';
import { scoreOf } from '../winning/score';
import { gainFrom } from './bargains';
import { isMachine } from './pace';
import { EVEN, type Traits } from './tempers';
import { type SeatView, supposeExchange } from './view';
import { best, rivalsOf, threatsTo, zealFor } from './worth';

/** The least gain, in victory points, for which it signs. */
const MARGIN = 0.05;

const REASONS = {
  wronged: 'You have broken your word to us once. We will not treat with you again.',
  ground: 'We give up no victory points, for any price.',
  hand: 'We tell nobody which intrigues we hold. Ask for any.',
  article: 'We sign no second secret article while one is open.',
  goods: 'You ask for more than you give, and promises do not make up for it.',
  perfidy: 'Your word has been broken before, so your promises count for nothing.',
  poor: 'It is not worth our while. Offer more, or ask for less.',
  rival: 'You would gain too much by it, and we too little.',
};

/** These come before any reckoning. None depends on a secret, so that its answer betrays none. */
function objectionOnPrinciple(view: SeatView, deal: Deal): string | undefined {
  const { seat, state } = view;
  const self = playerOf(view, seat);
  const { intrigue = ANY, vote } = seat === deal.from ? deal.give : deal.take;
  if (self.dealings.wrongedBy.includes(otherParty(deal, seat))) return REASONS.wronged;
  const after = supposeExchange(view, deal);
  if (balanceFor(view, deal, seat) < 0 || scoreOf(after, playerOf(after, seat)) < scoreOf(view, self))
    return REASONS.ground;
  if (intrigue !== ANY && !state.settings.openHands) return REASONS.hand;
  const hasArticle = state.diplomacy.treaties.some(
    (each) => isParty(each, seat) && votesPromisedIn(each).length > 0,
  );
  return vote && hasArticle ? REASONS.article : undefined;
}

function gainOfOther(view: SeatView, deal: Deal): number {
  const { goods, promises } = gainFrom(view, deal, otherParty(deal, view.seat), EVEN);
  return goods + promises;
}

/** Why it will not sign, in its own words. */
function objectionTo(view: SeatView, deal: Deal, traits: Traits): string | undefined {
  const principle = objectionOnPrinciple(view, deal);
  if (principle) return principle;
  const other = otherParty(deal, view.seat);
  const { goods, promises } = gainFrom(view, deal, view.seat, traits);
  if (goods < 0) return REASONS.goods;
  if (goods + promises < MARGIN) {
    const promised = deal.truce ?? (other === deal.from ? deal.give : deal.take).vote;
    return promised && playerOf(view, other).dealings.broken > 0 ? REASONS.perfidy : REASONS.poor;
  }
  const envy = threatsTo(view)[other]! * Math.max(0, gainOfOther(view, deal));
  return goods + promises - envy < MARGIN ? REASONS.rival : undefined;
}

/** It answers offers, and withdraws its own once it would no longer make it or has waited two rounds. */
function attend(view: SeatView, traits: Traits): HreCommand | undefined {
  const { seat, state } = view;
  for (const offer of openOffers(view)) {
    const { id, from, dated } = offer;
    const reason = objectionTo(view, offer, traits);
    if (from === seat) {
      if (reason || state.battlesFinished - dated >= state.players.length) return dropOffer({ id });
    } else if (reason) return dropOffer({ id, reason });
    else if (!battleOfSeat(view, from)) return acceptTreaty({ id });
  }
  return undefined;
}

/** In the order in which it tries them: a land that it covets for one that scores the same, and then a truce. */
function proposalsTo(view: SeatView, to: Power, traits: Traits): Proposal[] {
  const coveted = losableTerritories(view, to).filter(
    ({ id, elector, originalOwner }) =>
      elector || originalOwner === view.seat || zealFor(view, traits, id) > 0,
  );
  const exchanges = losableTerritories(view, view.seat).flatMap((own) =>
    coveted
      .filter((land) => land.victoryPoints === own.victoryPoints)
      .map((land) => ({
        to,
        give: { territories: [own.id], contingent: true },
        take: { territories: [land.id] },
        note: `We have long wanted ${land.name}, and will send you troops besides.`,
      })),
  );
  // A longer one, or several, would keep machine powers from staying level with the members (14.3).
  const hasTruce = view.state.diplomacy.treaties.some(
    (each) => each.truceUntil && (isParty(each, view.seat) || isParty(each, to)),
  );
  const truce = { to, truce: isMachine(view, to) ? 1 : 2, note: 'We both have other enemies.' };
  return hasTruce ? exchanges : [...exchanges, truce];
}

/** The powers take turns, one to each finished battle, so that each speaks about once in two rounds. */
function propose(view: SeatView, brief: Brief, traits: Traits): HreCommand | undefined {
  const { seat, state } = view;
  const { players, battlesFinished, diplomacy } = state;
  if (battlesFinished === 0 || players[battlesFinished % players.length]!.seat !== seat) return undefined;
  if (diplomacy.offers.some(({ from }) => from === seat) || state.challenges.length > 0) return undefined;
  const to = brief.dice(`treaty-${battlesFinished}`).pick(rivalsOf(view), 'rival');
  const isAway = view.snapshot.seats.some(({ id, steward }) => id === to && steward === 'away');
  if (isAway || battleOfSeat(view, to)) return undefined;
  const proposal = proposalsTo(view, to, traits).find((each) => {
    const deal = dealFrom(seat, each);
    return (
      !whyCannotAgree(view, deal, seat) &&
      gainOfOther(view, deal) > MARGIN &&
      !objectionTo(view, deal, traits)
    );
  });
  return proposal && offerTreaty(proposal);
}

/** Rule 16.8: while it can still score by that, it aids the ally that threatens it least. */
function aid(view: SeatView): HreCommand | undefined {
  const self = playerOf(view, view.seat);
  if (!self.alliance || self.dealings.aidedAlly || self.dealings.alliedPoints >= MOST_ALLIED_POINTS)
    return undefined;
  const allies = view.state.players.filter(
    (each) => each !== self && each.alliance === self.alliance && !whyCannotAid(view, self, each),
  );
  const ally = best(allies, (each) => -scoreOf(view, each));
  return ally && aidAlly({ to: ally.seat });
}

export function treat(view: SeatView, brief: Brief, traits: Traits): HreCommand | undefined {
  if (!view.state.settings.treaties) return undefined;
  return attend(view, traits) ?? aid(view) ?? propose(view, brief, traits);
}
