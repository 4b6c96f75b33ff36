import { Controller, Param, Query } from '@nestjs/common';
import { MembersService } from '../../access/members.service';
import { Ctx, type RequestContext } from '../../access/request-context';
import { ArchiveService } from '../../campaigns/archive.service';
import type { Campaign } from '../../campaigns/campaign';
import type { CampaignContext } from '../../campaigns/campaign-context';
import { CampaignStore } from '../../campaigns/campaign-store';
import { everyoneIn } from '../../campaigns/people';
import { RulesetRegistry } from '../../campaigns/ruleset-registry';
import { viewWaits, type WaitView } from '../../campaigns/waiting';
import { viewDeadlines } from '../../deadlines/deadlines.dto';
import { woundedNames } from '../../engine/battles';
import { openDecisions, viewDecision } from '../../engine/decisions';
import { PUBLIC } from '../../engine/seats';
import { DeliveriesService } from '../../integrations/webhooks/deliveries.service';
import type { PageModel } from '../../platform/http/responses';
import { Page } from '../../platform/http/route';
import { restorableBy } from '../housekeeping/deletion.controller';
import { choicesFor, creationPage } from './creation-page';

/** The home page loads only this many running campaigns, the newest, to show what they are waiting for. */
const MOST_COUNTED = 20;

function longestFirst(campaign: Campaign): WaitView[] {
  return viewWaits(campaign).sort((a, b) => a.since.localeCompare(b.since));
}

/** The organizer's home, the form that starts a campaign, and each campaign's desk. */
@Controller()
export class DeskPages {
  constructor(
    private readonly rulesets: RulesetRegistry,
    private readonly store: CampaignStore,
    private readonly members: MembersService,
    private readonly archive: ArchiveService,
    private readonly deliveries: DeliveriesService,
  ) {}

  @Page('/admin', { access: 'runServer' })
  async home(@Ctx() ctx: RequestContext): Promise<PageModel> {
    const listed = (await this.store.list()).reverse();
    const all = await Promise.all(
      listed
        .filter(({ options }) => !options.solo)
        .map(async (listing) => ({
          ...listing,
          ruleset: this.rulesets.gameOf(await this.store.findEvenIfDeleted(listing.id)),
        })),
    );
    const running = all
      .filter(({ status }) => status === 'running')
      .map(async (listing, index) => ({
        ...listing,
        waits: index < MOST_COUNTED ? longestFirst(await this.store.find(listing.id)) : [],
      }));
    return {
      view: 'desk/home',
      title: 'Organizer',
      styles: ['desk'],
      deleted: await restorableBy(ctx, this.store),
      running: await Promise.all(running),
      solo: listed
        .filter(({ options }) => options.solo)
        .map(({ id, name, people }) => ({
          id,
          name,
          player: this.members.named(everyoneIn(people))[0]!.label,
        })),
      finished: all.filter(({ status }) => status === 'finished'),
      rulesets: this.rulesets.all,
    };
  }

  @Page('/admin/new/:ruleset', { access: 'runServer' })
  creation(@Param('ruleset') id: string, @Query() query: Record<string, unknown>): Promise<PageModel> {
    const plugin = this.rulesets.getForPath(id);
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    return creationPage(plugin, this.members, { timeZone, battleSystem: plugin.battleSystem }, query);
  }

  @Page('/admin/campaigns/:c', { access: 'runCampaign' })
  async overview(@Ctx() ctx: CampaignContext): Promise<PageModel> {
    const { campaign } = ctx;
    const decisions = openDecisions(campaign).map((decision) => viewDecision(decision, PUBLIC));
    const battles = campaign.ruleset.battles.open(campaign);
    const waits = longestFirst(campaign).map((wait) => {
      const about = battles.find(({ id }) => id === wait.battle);
      const choice = decisions.find(({ id }) => id === wait.id);
      return { ...wait, choice, about, wounded: about && woundedNames(about) };
    });
    return {
      view: 'desk/desk',
      title: 'The desk',
      styles: ['desk'],
      live: true,
      waits,
      roster: this.members.rosterNames(),
      recent: await this.archive.recent(campaign, PUBLIC),
      deadlines: viewDeadlines(campaign),
      failingWebhooks: await this.deliveries.failing(campaign.id),
      rulesetModel: await this.rulesets.forCampaign(campaign).desk(ctx, this.archive),
      options: campaign.options,
      ...choicesFor(campaign.options.timeZone),
    };
  }
}
