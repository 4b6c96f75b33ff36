import { countOf, listOf } from '../../../../engine/words';
import { cardOf, type Material } from '../cards';
import { type AtWar, powerName } from '../war';
import {
  ANY,
  type Deal,
  type Gift,
  giftsOf,
  type Half,
  HALVES,
  isParty,
  type Offer,
  hasSecretArticle,
  type Treaty,
  type TreatyView,
} from './treaty';

type At = AtWar & { material: Material };

export function isOnMotion(vote: string): boolean {
  return vote === 'for' || vote === 'against';
}

/** "for Spain as Emperor", "against the motion in the Diet". */
export function voteText(at: At, vote: string): string {
  const { assembly, ruler } = at.material.words;
  return isOnMotion(vote)
    ? `${vote} the motion in the ${assembly}`
    : `for ${powerName(at, vote)} as ${ruler}`;
}

function giftText(
  at: At,
  { giver, terms: { territories, intrigue, envoy, contingent, vote } }: Gift,
): string[] {
  const things = territories.map((id) => cardOf(at, id).name);
  if (intrigue) things.push(intrigue === ANY ? 'an intrigue' : `the intrigue ${cardOf(at, intrigue).name}`);
  if (envoy) things.push('its envoy');
  if (contingent) things.push('a contingent');
  const acts = things.length > 0 ? [`gives ${listOf(things)}`] : [];
  if (vote) acts.push(`promises to vote ${voteText(at, vote)}`);
  return acts.length > 0 ? [`${powerName(at, giver)} ${acts.join(', and ')}.`] : [];
}

export function termsText(at: At, deal: Deal, hidesArticle = false): string {
  const sentences = giftsOf(deal).flatMap((gift) => giftText(at, gift));
  if (deal.truce) sentences.push(`They swear a truce for ${countOf(deal.truce, 'battle')} each.`);
  if (hidesArticle) sentences.push('There is a secret article.');
  return sentences.join(' ');
}

/** Only for its two seats. */
export function viewOffer(at: At, offer: Offer): TreatyView {
  const { id, from, to, give, take, truce, note, outcome, reason } = offer;
  const [status, text] = [outcome ? 'ended' : 'offered', termsText(at, offer)] as const;
  return {
    id,
    status,
    from,
    to,
    give,
    take,
    truce,
    text,
    secretArticle: hasSecretArticle(offer),
    note,
    outcome,
    reason,
  };
}

/** The halves whose votes are not yet counted. */
function secretHalves(treaty: Treaty): Half[] {
  return HALVES.filter((half) => treaty[half].vote && !treaty.counted.includes(half));
}

/** Rule 16.5: other seats see no vote until it is counted, nor which side has promised it. */
export function seenBy(treaty: Treaty, seat: string | null): Treaty {
  const seen = { ...treaty };
  for (const half of isParty(treaty, seat) ? [] : secretHalves(treaty)) {
    const { vote: _secret, ...terms } = treaty[half];
    seen[half] = terms;
  }
  return seen;
}

export function viewTreaty(at: At, treaty: Treaty, seat: string | null): TreatyView {
  const seen = seenBy(treaty, seat);
  const { id, number, from, to, give, take, truce } = seen;
  const secretArticle = secretHalves(treaty).length > 0;
  const text = termsText(at, seen, secretArticle && !isParty(treaty, seat));
  return { id, status: 'in-force', from, to, give, take, truce, text, number, secretArticle };
}
