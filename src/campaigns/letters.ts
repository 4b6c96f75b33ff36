import type { Caller } from '../access/request-context';
import type { Letter } from '../engine/game';
import type { Campaign } from './campaign';
import type { CampaignContext } from './campaign-context';
import { seatsHeld } from './policy';

/** Like the letters themselves, its offers and promises reach neither a lent device nor a page's offline copy. */
export function correspondentOf(ctx: CampaignContext): string | null {
  return ctx.lent || ctx.isCopy ? null : ctx.viewer.seat;
}

/** The letters to the seats that the caller holds. A lent device holds none. */
export function lettersFor(caller: Caller & { isCopy?: boolean }, campaign: Campaign): Letter[] {
  const letters = caller.isCopy ? [] : (campaign.ruleset.letters?.(campaign) ?? []);
  return letters.filter(({ to }) => seatsHeld(caller, campaign).includes(to));
}
