import { Controller, Param, Query } from '@nestjs/common';
import { Credentials } from '../access/credentials';
import { type CampaignVisit, Visiting } from '../access/visit';
import { SYSTEMS } from '../battle-outcome/outcome';
import { Archive } from '../campaigns/archive';
import { seatsOf } from '../campaigns/campaign';
import { CampaignStore } from '../campaigns/campaign-store';
import { Plugins } from '../campaigns/plugin';
import { viewWaits } from '../campaigns/waiting';
import { openDecisions, viewDecision } from '../engine/decisions';
import { notFound } from '../engine/refusal';
import type { PageModel } from '../http/answers';
import { Page } from '../http/route';

const CHOICES = { systems: SYSTEMS, timeZones: ['UTC', ...Intl.supportedValuesOf('timeZone')] };

@Controller()
export class DeskPages {
  constructor(
    private readonly plugins: Plugins,
    private readonly store: CampaignStore,
    private readonly archive: Archive,
    private readonly credentials: Credentials,
  ) {}

  @Page('/admin', { access: 'organizer' })
  async home(): Promise<PageModel> {
    const campaigns = (await this.store.list()).reverse();
    return { view: 'desk/home', title: 'Organizer', campaigns, rulesets: this.plugins.all };
  }

  @Page('/admin/new/:ruleset', { access: 'organizer' })
  async creation(@Param('ruleset') id: string, @Query() query: Record<string, unknown>): Promise<PageModel> {
    const plugin = this.plugins.find(id);
    if (!plugin) throw notFound('unknown-ruleset', `There is no ruleset "${id}".`);
    const options = { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    const own = await plugin.creation(query);
    return {
      view: 'desk/creation',
      title: `New campaign: ${plugin.rules.name}`,
      plugin,
      own,
      options,
      ...CHOICES,
    };
  }

  @Page('/admin/campaigns/:c', { access: 'organizer' })
  async desk(@Visiting() visit: CampaignVisit): Promise<PageModel> {
    const { campaign, viewer } = visit;
    const decisions = openDecisions(campaign).map((decision) => viewDecision(decision, viewer));
    const waits = viewWaits(campaign).map((wait) => ({
      ...wait,
      choice: decisions.find(({ id }) => id === wait.id),
    }));
    const own = await this.plugins.of(campaign).desk(visit, this.archive);
    return {
      view: 'desk/desk',
      title: 'The desk',
      live: true,
      waits,
      own,
      options: campaign.options,
      ...CHOICES,
    };
  }

  @Page('/admin/campaigns/:c/seats', { access: 'organizer' })
  async seats(@Visiting() { campaign }: CampaignVisit): Promise<PageModel> {
    const rows = await this.credentials.list({ campaignId: campaign.id, carrier: 'used-invitation' });
    const seats = seatsOf(campaign).map((seat) => ({
      ...seat,
      taken: rows.some((row) => row.seat === seat.id),
    }));
    return { view: 'desk/seats', title: 'Seats and invitations', seats };
  }
}
