import { Body, Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { MembersService } from '../../access/members.service';
import { Ctx } from '../../access/request-context';
import { ArchiveService } from '../../campaigns/archive.service';
import { isListed } from '../../campaigns/campaign';
import type { CampaignContext } from '../../campaigns/campaign-context';
import { CampaignStore } from '../../campaigns/campaign-store';
import { CampaignInvitationsDto, CampaignListingDto } from '../../campaigns/campaign.dto';
import { may } from '../../campaigns/policy';
import { RulesetRegistry } from '../../campaigns/ruleset-registry';
import { viewDeadlines } from '../../deadlines/deadlines.dto';
import { notFound } from '../../engine/refusal';
import { type PageModel, Redirect } from '../../platform/http/responses';
import { Page, Route } from '../../platform/http/route';
import { encodeForm } from '../../platform/views/sent-form';
import { materialFor, usualSeatsOf } from '../../play/choice-of-war';
import { creationPage } from '../desk/creation-page';
import { NextSeasonDto } from './next-season.dto';
import { NextSeasonService, requireFinished } from './next-season.service';

@ApiTags('Campaigns')
@Controller()
export class NextSeasonController {
  constructor(
    private readonly seasons: NextSeasonService,
    private readonly store: CampaignStore,
    private readonly archive: ArchiveService,
    private readonly rulesets: RulesetRegistry,
    private readonly members: MembersService,
  ) {}

  @Route('POST', '/admin/campaigns/:c/next-season', {
    access: 'renewCampaign',
    revises: null,
    summary: 'Start the season that follows a finished campaign',
    description:
      'What the body leaves out is kept. `settings` change the last season’s, unless they name a preset to start from. A campaign has one next season: a second request gets 409. A solo season’s player may send only `name`, and gets no invitations.',
    returns: CampaignInvitationsDto,
    secret: true,
  })
  start(@Ctx() ctx: CampaignContext, @Body() changes: NextSeasonDto): Promise<CampaignInvitationsDto> {
    return this.seasons.start(ctx, changes);
  }

  @Route('GET', '/campaigns/:c/next-season', {
    access: 'readCampaign',
    summary: 'Find the season that followed this one',
    returns: CampaignListingDto,
  })
  async read(@Ctx() ctx: CampaignContext): Promise<CampaignListingDto> {
    const { nextSeason } = ctx.campaign.options;
    const next = nextSeason === undefined ? undefined : await this.store.find(nextSeason);
    // Whoever was given the link to one season may follow it on. A stranger who only found a listed one may not.
    if (!next || !may(ctx, isListed(ctx.campaign) ? 'findCampaign' : 'readCampaign', next))
      throw notFound('no-next-season', 'This campaign has no next season that is open to you.');
    return { id: next.id, name: next.name, ruleset: next.ruleset.id, status: next.snapshot.status };
  }

  @Page('/campaigns/:c/next-season', { access: 'readCampaign' })
  async follow(@Ctx() ctx: CampaignContext): Promise<Redirect> {
    return new Redirect(`/campaigns/${(await this.read(ctx)).id}`);
  }

  /** The form that starts a campaign, filled in from the last one. */
  @Page('/admin/campaigns/:c/next-season', { access: 'grantAccess' })
  async page(@Ctx() { campaign }: CampaignContext, @Query('war') war?: string): Promise<PageModel> {
    requireFinished(campaign);
    const plugin = this.rulesets.forCampaign(campaign);
    const material = war === undefined ? campaign.material : materialFor(plugin, { war }).material;
    const { name, seats, settings, deadlines } = this.seasons.plan(
      campaign,
      await this.archive.atStart(campaign),
      {},
    );
    const inOrder = plugin.nextSeason.seatOrder(material).map((id) => seats.find((seat) => seat.id === id));
    const kept = {
      id: JSON.stringify(deadlines ?? null),
      label: `As before: ${viewDeadlines(campaign).text}`,
    };
    const page = await creationPage(plugin, this.members, campaign.options, { war }, material);
    return {
      ...page,
      title: 'The next season',
      previous: campaign.name,
      keepsMaterial: war === undefined,
      hasMoreSeats: seats.some(({ id }) => !usualSeatsOf(plugin, material).includes(id)),
      deadlines: [kept, ...page.deadlines, ...(deadlines ? [{ id: 'null', label: 'No limit' }] : [])],
      filled: encodeForm({ name, seats: inOrder, settings, deadlines: kept.id }),
    };
  }
}
