import type { Caller } from '../access/request-context';
import type { Campaign } from '../campaigns/campaign';
import type { CampaignEdit } from '../campaigns/campaign-edit';
import { may } from '../campaigns/policy';
import { viewWaits, type WaitView } from '../campaigns/waiting';
import { sha256 } from '../dice/seed';
import type { Actor } from '../engine/seats';
import { applyDefault, leftToSettle } from '../engine/waits';
import type { Plan } from './plan';

/** What "Settle the night" would do. */
export interface Settlement {
  campaigns: { campaign: Campaign; waits: WaitView[] }[];
  /** Stands for the battles, and not their waits: a player who answers meanwhile only leaves less to do. */
  digest: string;
}

function battlesToSettle(campaign: Campaign): string[] {
  return [...new Set(leftToSettle(campaign).map(({ battle }) => battle!))];
}

/** For those of the night's campaigns whose desk the caller has. */
export function toSettle(plan: Plan, caller: Caller): Settlement {
  const campaigns = plan.campaigns.flatMap(({ campaign }) => {
    const left = may(caller, 'runCampaign', campaign) ? leftToSettle(campaign).map(({ id }) => id) : [];
    if (left.length === 0) return [];
    return { campaign, waits: viewWaits(campaign).filter(({ id }) => left.includes(id)) };
  });
  const seen = campaigns.map(({ campaign }) => [campaign.id, campaign.rollbacks, battlesToSettle(campaign)]);
  return { campaigns, digest: sha256(JSON.stringify(seen)) };
}

/** Applies defaults, and those of the choices that follow, to every battle whose result stands. Returns their ids. */
export function settle(edit: CampaignEdit, actor: Actor): string[] {
  const battles = battlesToSettle(edit.campaign);
  for (;;) {
    const [wait] = leftToSettle(edit.campaign);
    if (!wait) return battles;
    edit.play(actor, applyDefault({ wait: wait.id }));
  }
}
