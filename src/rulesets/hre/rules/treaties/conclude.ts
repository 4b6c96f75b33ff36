// Rule 16.5: an accepted offer is carried out.
import { openDecisions } from '../../../../engine/decisions';
import { battlesFought, gain, playerOf } from '../hands';
import type { HreGame } from '../state';
import { powerName } from '../war';
import { balanceFor, favoursIn, termsIn } from './terms';
import { ANY, type Deal, type Gift, giftsOf, hasSecretArticle, type Terms, type Treaty } from './treaty';
import { termsText, viewTreaty } from './wording';

/** An intrigue that nobody named is the one that its giver has held longest. */
function named(game: HreGame, { giver, terms }: Gift): Terms {
  return terms.intrigue === ANY ? { ...terms, intrigue: playerOf(game, giver).intrigues[0] } : terms;
}

function unnamed({ state }: HreGame, terms: Terms): Terms {
  return terms.intrigue && !state.settings.openHands ? { ...terms, intrigue: ANY } : terms;
}

function handOver(game: HreGame, { giver, receiver, terms }: Gift, treaty: number): void {
  const [from, to] = [playerOf(game, giver), playerOf(game, receiver)];
  for (const id of terms.territories) gain(game, receiver, id);
  if (terms.intrigue) to.intrigues.push(...from.intrigues.splice(from.intrigues.indexOf(terms.intrigue), 1));
  if (terms.envoy) [from.envoy, to.envoy] = [false, true];
  to.dealings.favours += favoursIn(terms).length;
  if (terms.contingent)
    game.state.diplomacy.detachments.push(
      { seat: giver, other: receiver, cause: 'sent', treaty },
      { seat: receiver, other: giver, cause: 'received', treaty },
    );
}

/** A vote that was sealed before it was promised would otherwise be perfidy without a warning. */
function resealVote(game: HreGame, { giver, terms }: Gift): void {
  if (!terms.vote) return;
  for (const { question, answers } of openDecisions(game))
    if (question.seat === giver && question.promise && answers[giver])
      answers[giver] = [question.promise.choice];
}

function announce(game: HreGame, treaty: Treaty, deal: Deal): void {
  const { from, to, give, take, truce, number, text } = viewTreaty(game, treaty, null);
  const opening = `${powerName(game, from)} and ${powerName(game, to)} make a treaty.`;
  const whole = termsText(game, deal);
  game.log('treaty-made', `${opening} ${text}`, {
    data: {
      seat: from,
      to,
      treaty: number!,
      given: give.territories,
      taken: take.territories,
      gives: termsIn(give),
      takes: termsIn(take),
      truce,
      secretArticle: hasSecretArticle(deal),
    },
    ...(whole !== text && { secret: { seats: [from, to], text: `${opening} ${whole}` } }),
  });
}

export function conclude(game: HreGame, id: string, agreed: Deal): void {
  const { diplomacy } = game.state;
  const { from, to, truce } = agreed;
  const [give, take] = giftsOf(agreed).map((gift) => named(game, gift)) as [Terms, Terms];
  const deal = { from, to, give, take, truce };
  const parties = [playerOf(game, from), playerOf(game, to)];
  const treaty: Treaty = {
    id,
    number: ++diplomacy.treatiesMade,
    ...deal,
    give: unnamed(game, give),
    take: unnamed(game, take),
    truceUntil: truce ? parties.map((player) => battlesFought(player) + truce) : undefined,
    counted: [],
  };
  diplomacy.treaties.push(treaty);
  for (const { seat, dealings } of parties) {
    dealings.made++;
    dealings.gained += Math.max(0, balanceFor(game, deal, seat));
  }
  for (const gift of giftsOf(deal)) {
    handOver(game, gift, treaty.number);
    resealVote(game, gift);
  }
  announce(game, treaty, deal);
}
