import { playerOf } from '../hands';
import type { HrePosition } from '../state';
import type { Power } from '../war';
import { dealFrom, whyCannotGiveOwn } from './offers';
import { whyCannotGive, whyNoTruce } from './terms';
import { ANY, type Gift, giftsOf, type Terms } from './treaty';

/** The values that each of one side's terms can have. Rules 16.3 and 16.4 may still forbid some together. */
export interface Givable {
  territories: string[];
  /** Only `any`, for a hand that the seat cannot see. */
  intrigues: string[];
  envoy: boolean;
  contingent: boolean;
  votes: string[];
}

function givable(position: HrePosition, gift: Gift): Givable {
  const { players, settings } = position.state;
  const isOwn = gift.half === 'give';
  const allows = (term: Partial<Terms>): boolean => {
    const tried = { ...gift, terms: { ...gift.terms, ...term } };
    return !whyCannotGive(position, tried) && !(isOwn && whyCannotGiveOwn(position, tried));
  };
  const { territories, intrigues } = playerOf(position, gift.giver);
  return {
    territories: territories.filter((id) => allows({ territories: [id] })),
    intrigues: (isOwn || settings.openHands ? [...new Set(intrigues)] : [ANY]).filter((intrigue) =>
      allows({ intrigue }),
    ),
    envoy: allows({ envoy: true }),
    contingent: allows({ contingent: true }),
    votes: ['for', 'against', ...players.map(({ seat }) => seat)].filter((vote) => allows({ vote })),
  };
}

/** What `seat` could put in an offer to `to`, from what it may know. */
export function possibleTerms(
  position: HrePosition,
  seat: Power,
  to: Power,
): { give: Givable; take: Givable; truce: boolean } {
  const [give, take] = giftsOf(dealFrom(seat, { to }));
  return {
    give: givable(position, give),
    take: givable(position, take),
    truce: !whyNoTruce(position, seat, to),
  };
}
