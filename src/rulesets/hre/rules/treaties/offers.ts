// Rule 16.1. Nothing here is logged, or changes anything public, until an offer is accepted.
import { defineCommand } from '../../../../engine/game';
import { conflict, forbidden, illegal, notFound, Refusal } from '../../../../engine/refusal';
import { knowsSecrets } from '../../../../engine/seats';
import { cardOf } from '../cards';
import { playerOf, playerOutsideBattle } from '../hands';
import type { HreGame, HrePosition } from '../state';
import { type Power, powerName } from '../war';
import { conclude } from './conclude';
import { voteOwedBy } from './promises';
import { forbiddenTerm, requireTreaties, whyForbidden } from './terms';
import {
  ANY,
  closeOffer,
  type Deal,
  type Gift,
  giftsOf,
  hasSecretArticle,
  isParty,
  MOST_OFFERS,
  type Offer,
  type Terms,
} from './treaty';

export interface Proposal {
  to: string;
  give?: Partial<Terms>;
  take?: Partial<Terms>;
  truce?: number;
  note?: string;
  /** The id of an offer from `to`, which this one answers. */
  counters?: string;
}

function termsFrom({ territories = [], intrigue, envoy, contingent, vote }: Partial<Terms> = {}): Terms {
  return {
    territories,
    ...(intrigue && { intrigue }),
    ...(envoy && { envoy }),
    ...(contingent && { contingent }),
    ...(vote && { vote }),
  };
}

export function dealFrom(from: Power, { to, give, take, truce }: Proposal): Deal {
  return { from, to, give: termsFrom(give), take: termsFrom(take), ...(truce && { truce }) };
}

export function openOffers({ state }: HrePosition): Offer[] {
  return state.diplomacy.offers.filter(({ outcome }) => !outcome);
}

/** What only the giver can know to be wrong with its own side, and so only it may be told. */
export function whyCannotGiveOwn(position: HrePosition, { half, giver, terms }: Gift): Refusal | undefined {
  const { intrigue = ANY, vote } = terms;
  const name = powerName(position, giver);
  if (intrigue !== ANY && !playerOf(position, giver).intrigues.includes(intrigue))
    return forbiddenTerm(`${half}.intrigue`, [
      '16.2',
      `${name} does not hold ${cardOf(position, intrigue).name}.`,
    ]);
  if (vote && voteOwedBy(position, giver))
    return forbiddenTerm(`${half}.vote`, ['16.2', `${name} has promised its vote already.`]);
  return undefined;
}

/** Why a party cannot offer or accept this deal. It tells `seat` nothing that is secret from it. */
export function whyCannotAgree(position: HrePosition, deal: Deal, seat: Power): Refusal | undefined {
  return (
    whyForbidden(position, deal) ?? whyCannotGiveOwn(position, giftsOf(deal)[seat === deal.from ? 0 : 1])
  );
}

function negotiator(game: HreGame): Power {
  requireTreaties(game);
  if (!knowsSecrets(game.actor))
    throw forbidden('secret-offers', 'Only a seat’s own player makes and answers offers.', '16.1');
  return game.seat;
}

/** Another pair's offer gets the same refusal as one that was never made. */
function openOffer(game: HreGame, id: string): Offer {
  const seat = negotiator(game);
  const { offers, treaties } = game.state.diplomacy;
  if (treaties.some((each) => each.id === id))
    throw conflict('offer-closed', 'That treaty has been accepted, and is in force.', '16.1');
  const offer = offers.find((each) => each.id === id && isParty(each, seat));
  if (!offer) throw notFound('unknown-offer', 'You have no such offer open.');
  if (!offer.outcome) return offer;
  const text =
    offer.outcome === 'lapsed'
      ? `That offer has lapsed. ${offer.reason}`
      : `That offer was ${offer.outcome}.`;
  throw conflict('offer-closed', text, '16.1');
}

function offerReceived(game: HreGame, id: string): Offer {
  const offer = openOffer(game, id);
  if (offer.to === game.seat) return offer;
  throw forbidden('your-own-offer', `Only ${powerName(game, offer.to)} can answer that offer.`, '16.1');
}

/** Rolled and not counted, since a treaty's id is public and must not tell how many offers went before it. */
function newId(game: HreGame, { from, to }: Deal): string {
  const { offersMade } = game.state.diplomacy;
  const pair = `${from} ${to}`;
  offersMade[pair] = (offersMade[pair] ?? 0) + 1;
  const dice = game.quietDice(`offer/${from}/${to}/${game.rollbacks}-${offersMade[pair]}`);
  const part = (): string => (dice.roll(36 ** 3, 'id') - 1).toString(36).padStart(3, '0');
  return part() + part() + part();
}

/** The deal that `from` proposes. It throws the refusal if the rules forbid it. */
export function checkedDeal(position: HrePosition, from: Power, proposal: Proposal): Deal {
  requireTreaties(position);
  if (playerOf(position, proposal.to, 'to') === playerOf(position, from))
    throw illegal('same-seat', 'A power cannot treat with itself.', '16.1', 'to');
  const deal = dealFrom(from, proposal);
  const refusal = whyCannotAgree(position, deal, from);
  if (refusal) throw refusal;
  return deal;
}

export const offerTreaty = defineCommand('offer-treaty', (game: HreGame, proposal: Proposal): Offer => {
  const from = negotiator(game);
  const deal = checkedDeal(game, from, proposal);
  const { to } = deal;
  const countered = proposal.counters === undefined ? undefined : offerReceived(game, proposal.counters);
  if (countered && countered.from !== to)
    throw illegal('wrong-party', `That offer came from ${powerName(game, countered.from)}.`, '16.1', 'to');
  const isEarlier = (each: Offer): boolean => each.from === from && each.to === to;
  const open = openOffers(game).filter(isEarlier);
  // The same terms sent again, as after Back, renew the offer, so that they cannot be accepted twice.
  const renewed = open.find((each) => JSON.stringify(dealFrom(from, each)) === JSON.stringify(deal));
  if (!renewed && open.length >= MOST_OFFERS) {
    const text = `${powerName(game, to)} has yet to answer ${MOST_OFFERS} offers of yours. Withdraw one first.`;
    throw conflict('too-many-offers', text, '16.1');
  }
  if (countered) closeOffer(game, countered, 'countered');
  const { diplomacy, battlesFinished } = game.state;
  const offer = {
    id: renewed?.id ?? newId(game, deal),
    ...deal,
    ...(proposal.note && { note: proposal.note }),
    dated: battlesFinished,
  };
  const isReplaced = (each: Offer): boolean => each === renewed || (isEarlier(each) && !!each.outcome);
  diplomacy.offers = [...diplomacy.offers.filter((each) => !isReplaced(each)), offer];
  return offer;
});

/** Its maker withdraws an offer, or the other declines it. Only a steward gives a reason. */
export const dropOffer = defineCommand(
  'drop-offer',
  (game: HreGame, { id, reason }: { id: string; reason?: string }) => {
    const offer = openOffer(game, id);
    closeOffer(game, offer, offer.from === game.seat ? 'withdrawn' : 'declined', reason);
  },
);

/**
 * If only the offers lapsed that a treaty has really made impossible, their receivers would learn which intrigue it
 * passed, or whose vote it promised. So all lapse that it might have.
 */
function lapseOnSecrets(game: HreGame, made: Deal): void {
  for (const offer of openOffers(game)) {
    const gave = giftsOf(made).find(({ giver }) => giver === offer.from);
    const name = powerName(game, offer.from);
    if (gave?.terms.intrigue && offer.give.intrigue)
      closeOffer(game, offer, 'lapsed', `${name} has since given an intrigue away.`);
    else if (gave && hasSecretArticle(made) && offer.give.vote)
      closeOffer(game, offer, 'lapsed', `${name} offered its vote, and has since signed a secret article.`);
  }
}

/** `intrigue` is the one to give, where the offer asks for any. */
export const acceptTreaty = defineCommand(
  'accept-treaty',
  (game: HreGame, { id, intrigue }: { id: string; intrigue?: string }) => {
    const offer = offerReceived(game, id);
    for (const seat of [offer.to, offer.from]) playerOutsideBattle(game, seat, '16.1');
    const deal =
      intrigue && offer.take.intrigue === ANY ? { ...offer, take: { ...offer.take, intrigue } } : offer;
    const refusal = whyCannotAgree(game, deal, offer.to);
    if (refusal) throw new Refusal('conflict', refusal.code, refusal.message, { rule: refusal.details.rule });
    closeOffer(game, offer, 'accepted');
    conclude(game, id, deal);
    lapseOnSecrets(game, deal);
  },
);

/** An offer lapses when a term can no longer be kept. Two rounds after it has closed, it is forgotten. */
export function lapseOffers(game: HreGame): void {
  const { diplomacy, battlesFinished, players } = game.state;
  for (const offer of openOffers(game)) {
    const refusal = whyCannotAgree(game, offer, offer.from);
    if (refusal) closeOffer(game, offer, 'lapsed', refusal.message);
  }
  diplomacy.offers = diplomacy.offers.filter(
    ({ outcome, dated }) => !outcome || battlesFinished - dated < players.length,
  );
}

/** When a seat changes hands or retires. */
export function forgetOffers({ state: { diplomacy } }: HreGame, seat: string): void {
  diplomacy.offers = diplomacy.offers.filter((offer) => !isParty(offer, seat));
}
