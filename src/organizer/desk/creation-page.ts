import type { MembersService } from '../../access/members.service';
import type { CampaignOptions } from '../../campaigns/campaign.entity';
import { spanText } from '../../campaigns/due';
import type { RulesetPlugin } from '../../campaigns/ruleset-plugin';
import { SYSTEM_OPTIONS } from '../../engine/outcome';
import type { PageModel } from '../../platform/http/responses';
import { timeZoneChoices } from '../../platform/views/text-helpers';

/** The second is chosen at first: it ends one night's choices well before the next weekly night. */
const PROPOSED_DEADLINES = [1, 3, 7].map((days) => ({
  id: JSON.stringify({ days, timeOfDay: '20:00' }),
  label: `${spanText({ days, hours: 0 })}, and then until 20:00`,
}));

/** What the partial `desk/options` offers. */
export function choicesFor(timeZone: string): object {
  return { systems: SYSTEM_OPTIONS, timeZones: timeZoneChoices(timeZone) };
}

/** The form that starts a campaign. A next season gives the `material` that it is for. */
export async function creationPage(
  plugin: RulesetPlugin,
  members: MembersService,
  options: Pick<CampaignOptions, 'timeZone'> & Partial<CampaignOptions>,
  query: Record<string, unknown>,
  material?: unknown,
): Promise<PageModel & { deadlines: object[] }> {
  return {
    view: 'desk/creation',
    // Where there are several wars, the page begins with that choice.
    title: plugin.wars ? 'New campaign' : `New campaign: ${plugin.rules.name}`,
    styles: ['desk', plugin.rules.id],
    plugin,
    roster: members.rosterNames(),
    rulesetModel: await plugin.creation(query, material),
    deadlines: PROPOSED_DEADLINES,
    options,
    ...choicesFor(options.timeZone),
  };
}
