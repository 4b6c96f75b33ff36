// Rule 16.1: what the two seats are told of an offer.
import type { Letter, LetterRules } from '../../../../engine/game';
import type { Material } from '../cards';
import type { HrePosition, HreState } from '../state';
import { powerName } from '../war';
import type { Offer } from './treaty';

/** For the offer's maker. Nothing if he withdrew it, or if a counter-offer is its answer. */
export function answerText(position: HrePosition, { to, outcome, reason }: Offer): string | undefined {
  const name = powerName(position, to);
  if (outcome === 'lapsed') return `Your offer to ${name} has lapsed. ${reason}`;
  if (outcome !== 'accepted' && outcome !== 'declined') return undefined;
  return `${name} has ${outcome} your offer${reason ? `: “${reason}”` : '.'}`;
}

function lettersAbout(position: HrePosition, offer: Offer): Letter[] {
  const { id, from, to, outcome, reason } = offer;
  const name = powerName(position, from);
  if (!outcome) return [{ id, from, to, text: `${name} offers you a treaty.`, asks: true }];
  const answer = answerText(position, offer);
  const sent = answer ? [{ id: `${id}-answer`, from: to, to: from, text: answer, asks: false }] : [];
  if (outcome === 'lapsed')
    sent.push({
      id: `${id}-lapse`,
      from,
      to,
      text: `The offer from ${name} has lapsed. ${reason}`,
      asks: false,
    });
  return sent;
}

export const letters: LetterRules<HreState, Material> = {
  all: (position) => position.state.diplomacy.offers.flatMap((offer) => lettersAbout(position, offer)),
  commands: ['offer-treaty', 'drop-offer'],
  erase({ diplomacy }) {
    diplomacy.offers = [];
    diplomacy.offersMade = {};
  },
};
