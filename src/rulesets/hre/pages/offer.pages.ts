import { Controller, Param, Req } from '@nestjs/common';
import type { Request } from 'express';
import { Ctx } from '../../../access/request-context';
import { notFound } from '../../../engine/refusal';
import { capitalized, countOf } from '../../../engine/words';
import { queryText } from '../../../platform/http/paging';
import { type PageModel, Redirect } from '../../../platform/http/responses';
import { Page } from '../../../platform/http/route';
import type { HreContext } from '../context';
import { viewCard } from '../public/cards';
import { playerAt } from '../public/hands';
import { scoresAfter } from '../public/treaties';
import { viewAssembly } from '../rules/assemblies/assembly';
import type { HrePosition } from '../rules/state';
import { type Givable, possibleTerms } from '../rules/treaties/choices';
import { dealFrom, type Proposal } from '../rules/treaties/offers';
import { isAhead, isLastRound } from '../rules/treaties/terms';
import * as treaty from '../rules/treaties/treaty';
import { voteText } from '../rules/treaties/wording';
import { powerName } from '../rules/war';
import { negotiatorOf, truceWarning } from './diplomacy';

const TRUCES = Array.from({ length: treaty.LONGEST_TRUCE }, (_, index) => ({
  id: String(index + 1),
  label: `For ${countOf(index + 1, 'battle')} each`,
}));

/** An earlier offer between the two, as `seat` would put it. One that is open and the rival's is countered. */
function draftAfter(offer: treaty.Offer, seat: string): Proposal {
  const { id, from, to, give, take, truce, outcome } = offer;
  if (from === seat) return { to, give, take, truce };
  return { to: from, give: take, take: give, truce, counters: outcome ? undefined : id };
}

/** Rule 16.2: a vote is for the sitting assembly, or else for one whose motion nobody knows yet. */
function voteHint(position: HrePosition): string {
  const [sitting] = position.state.assemblies;
  return sitting
    ? `Now sitting: ${viewAssembly(position, sitting).title}.`
    : 'No ballot is open, so a promise waits for the next.';
}

/** One side's cards and promises, with those of the draft ticked. */
function sideOf(position: HrePosition, givable: Givable, terms: treaty.Terms): object {
  const { territories, intrigues, envoy, contingent, votes } = givable;
  // The other side may have named an intrigue that this one cannot, or left it unnamed.
  const intrigue = terms.intrigue && (intrigues.find((id) => id === terms.intrigue) ?? intrigues[0]);
  return {
    territories: territories
      .map((id) => viewCard(position, id))
      .sort((a, b) => b.victoryPoints! - a.victoryPoints!),
    intrigues: intrigues.map((id) =>
      id === treaty.ANY ? { id, name: 'An intrigue', text: 'They choose which.' } : viewCard(position, id),
    ),
    envoy,
    contingent: contingent && treaty.CONTINGENT,
    votes: votes.map((id) => ({ id, label: capitalized(voteText(position, id)) })),
    isEmpty: [...territories, ...intrigues, ...votes].length === 0 && !envoy && !contingent,
    ticked: {
      ...terms,
      intrigue: intrigue ?? '',
      envoy: String(terms.envoy),
      contingent: String(terms.contingent),
    },
  };
}

@Controller()
export class HreOfferPages {
  /** `?after=` fills the form in from an earlier offer, and `?vote=` asks for that vote. */
  @Page('/campaigns/:c/powers/:seat/offer', { access: 'useSeat', ruleset: 'hre' })
  offer(@Ctx() ctx: HreContext, @Param('seat') id: string, @Req() request: Request): PageModel | Redirect {
    const { campaign } = ctx;
    if (!campaign.state.settings.treaties)
      throw notFound('no-treaties', 'This campaign is played without treaties.');
    const { seat: to } = playerAt(campaign, id);
    const seat = negotiatorOf(ctx);
    if (!seat || seat === to) return new Redirect(`/campaigns/${campaign.id}/standings`);
    const earlier = campaign.state.diplomacy.offers.find(
      (offer) =>
        offer.id === queryText(request, 'after') && [seat, to].every((each) => treaty.isParty(offer, each)),
    );
    const draft = earlier ? draftAfter(earlier, seat) : { to, take: { vote: queryText(request, 'vote') } };
    const deal = dealFrom(seat, draft);
    const possible = possibleTerms(campaign, seat, to);
    const name = powerName(campaign, to);
    return {
      view: 'hre/treaties/compose',
      title: `${draft.counters ? 'A counter-offer' : 'An offer'} to ${name}`,
      to,
      name,
      counters: draft.counters,
      give: sideOf(campaign, possible.give, deal.give),
      take: sideOf(campaign, possible.take, deal.take),
      truces: possible.truce && TRUCES,
      truce: deal.truce,
      truceWarning: truceWarning(campaign, deal),
      voteHint: voteHint(campaign),
      // The cards of a closed offer may have changed hands since.
      scores: scoresAfter(campaign, earlier?.outcome ? dealFrom(seat, { to }) : deal),
      isLastRound: isLastRound(campaign),
      awaitsDeal: !!campaign.state.heirs,
      isAhead: isAhead(campaign, seat, to),
      isBehind: isAhead(campaign, to, seat),
      limits: { lands: treaty.MOST_TERRITORIES, balance: treaty.MOST_BALANCE, note: treaty.LONGEST_TEXT },
    };
  }
}
