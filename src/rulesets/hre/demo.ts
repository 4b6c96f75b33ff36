import type { DemoEdit } from '../../campaigns/ruleset-plugin';
import { player } from '../../engine/seats';
import type { Material } from './rules/cards';
import { battleOfSeat } from './rules/hands';
import type { HrePosition, HreState } from './rules/state';
import { possibleTerms } from './rules/treaties/choices';
import {
  acceptTreaty,
  dealFrom,
  dropOffer,
  offerTreaty,
  openOffers,
  type Proposal,
  whyCannotAgree,
} from './rules/treaties/offers';
import { proclaim } from './rules/treaties/public-acts';

/** An exchange of two lands that the rules allow, or else a truce. */
function proposalTo(position: HrePosition, from: string, to: string): Proposal | undefined {
  const { give, take } = possibleTerms(position, from, to);
  const swaps = give.territories.flatMap((given) =>
    take.territories.map((taken) => ({ to, give: { territories: [given] }, take: { territories: [taken] } })),
  );
  return [...swaps, { to, truce: 1 }].find((each) => !whyCannotAgree(position, dealFrom(from, each), from));
}

/** Adds a truce and a proclamation, and an offer for whichever seat the visitor takes. */
export function stageDemo(edit: DemoEdit<HreState, Material>): void {
  // The bots' own offers are made at random, and seldom make sense.
  for (const { id, from } of openOffers(edit.campaign)) edit.play(player(from), dropOffer({ id }));
  const seats = edit.campaign.state.players.map(({ seat }) => seat);
  const idle = seats.filter((seat) => !battleOfSeat(edit.campaign, seat));
  const pairs = idle.flatMap((from) => idle.filter((to) => to !== from).map((to) => [from, to] as const));
  const [from, to] = pairs.find((pair) => possibleTerms(edit.campaign, ...pair).truce)!;
  const { id } = edit.play(player(from), offerTreaty({ to, truce: 2 }));
  edit.play(player(to), acceptTreaty({ id }));
  edit.play(
    player(from),
    proclaim({ text: 'We have made one peace, and shall have our hands free for a war.' }),
  );
  for (const seat of seats) {
    const sender = idle.find((each) => each !== seat)!;
    const proposal = proposalTo(edit.campaign, sender, seat);
    if (proposal) edit.play(player(sender), offerTreaty({ ...proposal, note: 'This would suit us both.' }));
  }
}
