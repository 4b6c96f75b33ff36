import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Ctx, type RequestContext } from '../access/request-context';
import { isListed, seatsOf, viewSeeds } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import { CampaignStore } from '../campaigns/campaign-store';
import {
  CampaignDto,
  CampaignInvitationsDto,
  CampaignListingDto,
  SharedSettingsDto,
} from '../campaigns/campaign.dto';
import type { CampaignOptions } from '../campaigns/campaign.entity';
import { CampaignsService } from '../campaigns/campaigns.service';
import { may } from '../campaigns/policy';
import { SHARED_SETTINGS } from '../campaigns/resources';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { endCampaign, addEntry } from '../engine/commands';
import { SYSTEM_NAMES } from '../engine/outcome';
import { Route } from '../platform/http/route';
import { CampaignCreationService, NewCampaignDto } from './campaign-creation.service';

/** What the chronicle says when the organizer saves the settings that all rulesets share. */
function optionsText(options: CampaignOptions): string {
  const { visibility, battleSystem, timeZone } = options;
  return [
    'The organizer saves the settings.',
    `${visibility === 'public' ? 'Anyone' : 'Only members'} may watch,`,
    `battles offer the ${SYSTEM_NAMES[battleSystem]} report first,`,
    `and the time zone is ${timeZone.replaceAll('_', ' ')}.`,
    ...(isListed({ options }) ? ['Strangers can find the campaign on the front page.'] : []),
  ].join(' ');
}

/** Starts, lists, describes and ends campaigns, and changes the settings that all rulesets share. */
@ApiTags('Campaigns')
@Controller()
export class CampaignsController {
  constructor(
    private readonly campaigns: CampaignsService,
    private readonly creation: CampaignCreationService,
    private readonly store: CampaignStore,
    private readonly rulesets: RulesetRegistry,
  ) {}

  @Route('POST', '/admin/campaigns', {
    access: 'runServer',
    revises: null,
    summary: 'Start a campaign',
    returns: CampaignInvitationsDto,
    secret: true,
  })
  create(@Ctx() ctx: RequestContext, @Body() input: NewCampaignDto): Promise<CampaignInvitationsDto> {
    return this.creation.createAndInvite(ctx, input);
  }

  @Route('GET', '/campaigns', {
    access: 'visit',
    summary: 'List the campaigns that are listed, and those in which you have a part',
    returns: [CampaignListingDto],
  })
  async list(@Ctx() ctx: RequestContext): Promise<CampaignListingDto[]> {
    const found = (await this.store.list()).filter((campaign) => may(ctx, 'findCampaign', campaign));
    return found.map(({ id, name, ruleset, status }) => ({ id, name, ruleset, status }));
  }

  @Route('GET', '/campaigns/:c', { access: 'readCampaign', summary: 'Read a campaign', returns: CampaignDto })
  read(@Ctx() ctx: CampaignContext): CampaignDto {
    const { campaign } = ctx;
    const { id, name, ruleset, snapshot, lastSeq } = campaign;
    const {
      deadlines: _deadlines,
      solo: _solo,
      nextSeason: _nextSeason,
      notice = null,
      ...options
    } = campaign.options;
    return {
      id,
      name,
      ruleset: ruleset.id,
      status: snapshot.status,
      notice,
      seats: seatsOf(campaign),
      options: { listed: false, ...options },
      seeds: viewSeeds(campaign),
      places: ruleset
        .standings(campaign)
        .map(({ id, name, score, leading }) => ({ id, name, score, leading })),
      lastSeq,
      ...this.rulesets.forCampaign(campaign).summary?.(ctx),
    };
  }

  @Route('PATCH', '/admin/campaigns/:c/options', {
    access: 'runCampaign',
    revises: SHARED_SETTINGS,
    summary: 'Change the settings that all rulesets share',
  })
  setOptions(@Ctx() ctx: CampaignContext, @Body() changes: SharedSettingsDto): Promise<void> {
    return this.campaigns.change(ctx, async (edit, check) => {
      const options = { ...edit.campaign.options, ...check.merge(changes) };
      await edit.amend({ options });
      const { visibility, battleSystem, timeZone } = options;
      const text = optionsText(options);
      edit.play(ctx.actor, addEntry({ type: 'options', text, data: { visibility, battleSystem, timeZone } }));
    });
  }

  @Route('POST', '/admin/campaigns/:c/end', {
    access: 'keepCampaign',
    revises: null,
    summary: 'End a campaign',
  })
  end(@Ctx() ctx: CampaignContext): Promise<void> {
    return this.campaigns.run(ctx, endCampaign());
  }
}
