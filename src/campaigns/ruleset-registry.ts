import { Injectable } from '@nestjs/common';
import { malformed, notFound } from '../engine/refusal';
import type { RulesetPlugin } from './ruleset-plugin';

/** The installed rulesets. */
@Injectable()
export class RulesetRegistry {
  readonly all: RulesetPlugin[] = [];

  register(plugins: readonly RulesetPlugin[]): this {
    this.all.push(...plugins);
    return this;
  }

  find(id: string): RulesetPlugin | undefined {
    return this.all.find((plugin) => plugin.rules.id === id);
  }

  /** For an id in a request's body or a command's option. An unknown one gets 400. */
  getForInput(id: string): RulesetPlugin {
    const plugin = this.find(id);
    if (plugin) return plugin;
    const message = `"ruleset" must be one of: ${this.all.map((each) => each.rules.id).join(', ')}.`;
    throw malformed('unknown-ruleset', message, [{ field: 'ruleset', message }]);
  }

  /** For an id in a URL. An unknown one gets 404. */
  getForPath(id: string): RulesetPlugin {
    const plugin = this.find(id);
    if (!plugin) throw notFound('unknown-ruleset', `There is no ruleset "${id}".`);
    return plugin;
  }

  forCampaign(campaign: { ruleset: { id: string } }): RulesetPlugin {
    return this.find(campaign.ruleset.id)!;
  }

  /** What a campaign plays: its war, if its ruleset has several. */
  gameOf(campaign: { ruleset: { id: string }; material: unknown }): string {
    const { wars, rules } = this.forCampaign(campaign);
    return wars?.titleOf(campaign.material) ?? rules.name;
  }

  hasMap(campaign: { ruleset: { id: string }; material: unknown }): boolean {
    const { map } = this.forCampaign(campaign);
    return !!map && (map.isDrawn?.(campaign.material) ?? true);
  }
}
