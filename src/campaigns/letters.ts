import type { Caller } from '../access/request-context';
import type { Letter } from '../engine/game';
import type { Campaign } from './campaign';
import type { CampaignContext } from './campaign-context';
import { seatsHeld } from './policy';

/** The seat whose offers and secret articles may be shown. A lent device and a page's offline copy get none. */
export function correspondentOf(ctx: CampaignContext): string | null {
  return ctx.lent || ctx.isCopy ? null : ctx.viewer.seat;
}

/** The letters to the seats that the caller holds. A lent device holds none. */
export function lettersFor(caller: Caller & { isCopy?: boolean }, campaign: Campaign): Letter[] {
  const letters = caller.isCopy ? [] : (campaign.ruleset.letters?.all(campaign) ?? []);
  return letters.filter(({ to }) => seatsHeld(caller, campaign).includes(to));
}

/** Those that wait for the caller's answer. */
export function offersFor(caller: Caller, campaign: Campaign): Letter[] {
  return lettersFor(caller, campaign).filter(({ asks }) => asks);
}
