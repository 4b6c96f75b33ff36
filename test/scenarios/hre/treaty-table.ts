import type { GivenSettings } from '../../../src/rulesets/hre/rules/settings';
import { acceptTreaty, offerTreaty, type Proposal } from '../../../src/rulesets/hre/rules/treaties/offers';
import { type Campaign, campaignWith, type Hands } from './campaign';

/** With their VP: Mainz and Trier are electors, and Austria wears the crown. */
const HANDS = {
  austria: 'tyrol milan savoy mainz', // 1 2 4 1
  bavaria: 'bamberg magdeburg artois trier', // 1 2 3 1
  sweden: 'sweden halberstadt pomerania holstein', // its reserve, 2 1 5
  france: 'alsace metz venice', // 1 1 5
};

/** Four powers with treaties, and these cards besides their usual lands. */
export function congress(more: Hands = {}, settings: GivenSettings = {}) {
  const hands = Object.entries(HANDS).map(([seat, lands]) => [seat, `${lands} ${more[seat] ?? ''}`]);
  return campaignWith(Object.fromEntries(hands), {
    treaties: true,
    envoys: true,
    alliances: true,
    ...settings,
  });
}

export const lands = (...territories: string[]) => ({ territories });

export function offer(campaign: Campaign, from: string, proposal: Proposal) {
  return campaign.as(from, offerTreaty(proposal)).id;
}

export function sign(campaign: Campaign, from: string, proposal: Proposal) {
  const id = offer(campaign, from, proposal);
  campaign.as(proposal.to, acceptTreaty({ id }));
  return id;
}
