// What section 16 stores, and its figures.
import { z } from 'zod';
import {
  between,
  checkedAgainst,
  count,
  flag,
  Numeral,
  type Of,
  shape,
  slug,
  text,
} from '../../../../engine/shapes';
import { type Material, TerritoryId } from '../cards';
import { Power } from '../war';

/** Rule 16.2. */
export const MOST_TERRITORIES = 2;
export const LONGEST_TRUCE = 3;
export const CONTINGENT = 2;
/** Rule 16.4, in VP. */
export const MOST_BALANCE = 2;
export const MOST_GAINED = 4;
/** Rule 16.4: the intrigues, envoys and contingents that treaties may bring a power in a season. */
export const MOST_FAVOURS = 3;
/** Rule 16.6: the VP that the breaker loses, and the troop points that the wronged power gets. */
export const PERFIDY = { victoryPoints: 2, troopPoints: 2 };
/** Rule 16.8. */
export const MOST_ALLIED_POINTS = 2;
/** Rules 16.1 and 16.9: the characters of a note or a proclamation. */
export const LONGEST_TEXT = 280;
/** Rule 16.1: open at once, from one power to another. */
export const MOST_OFFERS = 3;
/** Rule 16.9: between two of a power's battles. */
export const MOST_PROCLAMATIONS = 3;

/** Stands for an intrigue that is not named. */
export const ANY = 'any';

/** What one side gives. */
export const Terms = shape('HreTermsDto', {
  territories: z.array(TerritoryId).max(MOST_TERRITORIES),
  intrigue: checkedAgainst(slug(ANY), (id, { intrigues }: Material) =>
    id === ANY || intrigues.some((card) => card.id === id) ? undefined : `There is no intrigue "${id}"`,
  )
    .optional()
    .describe('A card, or `any` where it is not named.'),
  envoy: flag().optional(),
  contingent: flag().optional(),
  vote: slug('for').optional().describe('`for` or `against` a motion, or a candidate.'),
});
export type Terms = Of<typeof Terms>;

/** `from` gives `give`, and `to` gives `take`. */
export const Deal = z.object({
  from: Power.meta({ example: 'sweden' }),
  to: Power.meta({ example: 'bavaria' }),
  give: Terms,
  take: Terms,
  truce: between(1, LONGEST_TRUCE).optional().describe('Until each has fought so many more battles.'),
});
export type Deal = Of<typeof Deal>;

export const HALVES = ['give', 'take'] as const;
export type Half = (typeof HALVES)[number];

/** One side of a deal. */
export interface Gift {
  half: Half;
  giver: Power;
  receiver: Power;
  terms: Terms;
}

export function giftsOf({ from, to, give, take }: Deal): [Gift, Gift] {
  return [
    { half: 'give', giver: from, receiver: to, terms: give },
    { half: 'take', giver: to, receiver: from, terms: take },
  ];
}

export function isParty({ from, to }: Pick<Deal, 'from' | 'to'>, seat: string | null): boolean {
  return seat === from || seat === to;
}

export function otherParty({ from, to }: Deal, seat: Power): Power {
  return seat === from ? to : from;
}

export function hasSecretArticle({ give, take }: Deal): boolean {
  return give.vote !== undefined || take.vote !== undefined;
}

const TreatyId = slug('k3x9q2m7c');

export const OFFER_OUTCOMES = ['accepted', 'declined', 'countered', 'withdrawn', 'lapsed'] as const;
export const TREATY_OUTCOMES = ['kept', 'broken', 'void'] as const;

/** Rule 16.1: all of it is secret. One that is closed stays a while, so that both sides can read why. */
export const Offer = Deal.extend({
  id: TreatyId,
  note: text().optional(),
  /** How many battles were finished when it was made, and once it is closed, when it was closed. */
  dated: count(),
  outcome: z.enum(OFFER_OUTCOMES).optional(),
  reason: text().optional(),
});
export type Offer = Of<typeof Offer>;

export function closeOffer(
  { state }: { state: { battlesFinished: number } },
  offer: Offer,
  outcome: Offer['outcome'],
  reason?: string,
): void {
  Object.assign(offer, { outcome, dated: state.battlesFinished }, reason && { reason });
}

/** An accepted offer, whose id it keeps. Its intrigues are unnamed, so that only a vote in it is secret. */
export const Treaty = Deal.extend({
  id: TreatyId,
  number: count(),
  /** While the truce holds: how many battles `from` and `to` will have fought when it is over. */
  truceUntil: z.array(count()).length(2).optional(),
  /** The halves whose votes have been counted, and so are no longer secret. */
  counted: z.array(z.enum(HALVES)),
});
export type Treaty = Of<typeof Treaty>;

/** Troop points that a power's next battle gains or loses, because of `other`. */
export const Detachment = z.object({
  seat: Power,
  other: Power,
  /** Rules 16.2, 16.2, 16.8 and 16.6. The last waits for a battle against `other`. */
  cause: z.enum(['sent', 'received', 'ally', 'perfidy']),
  treaty: count().optional(),
  /** Set when that battle opens. */
  battle: Numeral.optional(),
});
export type Detachment = Of<typeof Detachment>;

/** A power's public record under section 16. */
export const Dealings = z.object({
  made: count(),
  kept: count(),
  broken: count(),
  /** Rule 16.4: the VP that treaties have brought it. What others cost it is not taken off. */
  gained: count(),
  /** Rule 16.4: the intrigues, envoys and contingents that treaties have brought it. */
  favours: count(),
  /** Rule 16.8. */
  alliedPoints: count(),
  /** Who has broken a promise to it. */
  wrongedBy: z.array(Power),
  /** These two start again after each of its battles. */
  aidedAlly: flag(),
  proclamations: count(),
});
export type Dealings = Of<typeof Dealings>;

export function noDealings(): Dealings {
  return {
    made: 0,
    kept: 0,
    broken: 0,
    gained: 0,
    favours: 0,
    alliedPoints: 0,
    wrongedBy: [],
    aidedAlly: false,
    proclamations: 0,
  };
}

export const Diplomacy = z.object({
  offers: z.array(Offer),
  /** How many offers each power has made to each other, as "from to". It is as secret as they are. */
  offersMade: z.record(text(), count()),
  /** Those in force. One that has ended is archived. */
  treaties: z.array(Treaty),
  treatiesMade: count(),
  detachments: z.array(Detachment),
});
export type Diplomacy = Of<typeof Diplomacy>;

export function noDiplomacy(): Diplomacy {
  return { offers: [], offersMade: {}, treaties: [], treatiesMade: 0, detachments: [] };
}

/** An offer or a treaty, as one viewer may see it. */
export const TreatyView = shape('HreTreatyDto', {
  id: TreatyId,
  status: z.enum(['offered', 'in-force', 'ended']),
  ...Deal.shape,
  text: text('Sweden gives Pomerania. They swear a truce for 2 battles each.').describe(
    'The terms in words.',
  ),
  number: count(1).optional().describe('Of one that was accepted. The chronicle knows it by this.'),
  secretArticle: flag().describe(
    'It holds a promised vote, which only its two seats see until it is counted.',
  ),
  note: text().optional().describe('Of an offer.'),
  outcome: z
    .enum([...OFFER_OUTCOMES, ...TREATY_OUTCOMES])
    .optional()
    .describe('Of one that has ended.'),
  reason: text().optional().describe('Why an offer lapsed, or why a steward declined it.'),
  brokenBy: z.array(Power).optional(),
});
export type TreatyView = Of<typeof TreatyView>;

declare module '../../../../engine/snapshot' {
  interface RecordTypes {
    treaty: TreatyView;
  }
}
