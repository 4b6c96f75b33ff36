import type { EntityManager } from 'typeorm';
import { upgrade } from '../engine/formats';
import { seatTitle } from '../engine/game';
import { Refusal } from '../engine/refusal';
import type { Actor } from '../engine/seats';
import type { ResourceView } from '../platform/http/resource';
import { CommandEntity, readSnapshot } from './campaign.entity';
import { type CampaignResource, encodeRevision, type ResourceRequest, RevisionCheck } from './revision';

/** Finds the command that gave these fields their present values, by a binary search of the campaign's history. */
async function lastEditor(
  manager: EntityManager,
  resource: CampaignResource,
  request: ResourceRequest,
  names: string[],
): Promise<Actor> {
  const { campaign } = request;
  const command = (version: number): Promise<CommandEntity> =>
    manager.findOneByOrFail(CommandEntity, { campaignId: campaign.id, version });
  const present = resource(request)?.fields;
  const differedAfter = async (version: number): Promise<boolean> => {
    const snapshot = upgrade(campaign.ruleset, readSnapshot(await command(version)));
    const then = resource({ ...request, campaign: { ...campaign, snapshot, state: snapshot.state } });
    return new RevisionCheck(then?.fields, present).changed.some((name) => names.includes(name));
  };
  // Search back from the present in doubling steps, since an older state may equal the present by chance.
  let [before, after] = [campaign.version - 1, campaign.version];
  for (let step = 2; before > 0 && !(await differedAfter(before)); step *= 2) {
    [before, after] = [Math.max(0, before - step), before];
  }
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (await differedAfter(middle)) before = middle;
    else after = middle;
  }
  return (await command(after)).actor;
}

function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'ticked this' : 'unticked this';
  if (typeof value === 'number') return `changed this to ${value}`;
  return typeof value === 'string' && value !== '' ? `changed this to “${value}”` : 'cleared this';
}

/** Says what `who` changed, and gives the revision with which the request would go ahead. */
export function refusalOfChange(
  view: ResourceView,
  who: string,
  { conflicts, clashes, merged }: RevisionCheck,
): Refusal {
  return new Refusal('conflict', 'stale-revision', view.describeChange(who, conflicts), {
    errors: Object.entries(clashes).map(([field, value]) => ({
      field,
      message: `${who} has ${inWords(value)}.`,
    })),
    revision: encodeRevision(view.fields),
    merged,
  });
}

/** The same for a campaign's resource, whose history tells who changed it. */
export async function staleRefusal(
  manager: EntityManager,
  resource: CampaignResource,
  request: ResourceRequest,
  check: RevisionCheck,
): Promise<Refusal> {
  const { by, seat, member } = await lastEditor(manager, resource, request, check.conflicts);
  const role = by === 'player' ? seatTitle(request.campaign, seat!) : `The ${by}`;
  return refusalOfChange(resource(request)!, member ? `${role} (${member})` : role, check);
}
