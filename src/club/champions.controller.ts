import { Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { MembersService } from '../access/members.service';
import { type Caller, Ctx, type RequestContext } from '../access/request-context';
import { championsOf } from '../campaigns/campaign';
import { type CampaignListing, CampaignStore } from '../campaigns/campaign-store';
import { membersOf } from '../campaigns/people';
import { may } from '../campaigns/policy';
import { Nested, Slug, Text } from '../platform/http/fields';
import type { PageModel } from '../platform/http/responses';
import { Page, Route } from '../platform/http/route';
import { NamedMemberDto } from '../seating/roster.service';

const SEASONS_A_PAGE = 30;

class ChampionDto {
  @Slug({ description: 'Its place in the standings.', example: 'bavaria' }) id!: string;
  @Text({ example: 'Bavaria' }) name!: string;
  @Nested(NamedMemberDto, { list: true, description: 'None for a machine power.' })
  members!: NamedMemberDto[];
}

class ChampionshipDto {
  @Text({ description: "The campaign's.", example: '3f9a1c07b2e4' }) id!: string;
  @Text({ example: 'Winter season' }) name!: string;
  @Nested(ChampionDto, { list: true, description: 'Several, if they shared the victory.' })
  champions!: ChampionDto[];
}

/** The roll of champions. */
@ApiTags('Members')
@Controller()
export class ChampionsController {
  constructor(
    private readonly store: CampaignStore,
    private readonly members: MembersService,
  ) {}

  @Route('GET', '/champions', {
    access: 'visit',
    summary: 'List who won each finished campaign, the newest first',
    description: 'Of the campaigns that `GET /campaigns` lists for you, but for solo seasons.',
    returns: [ChampionshipDto],
  })
  async list(@Ctx() caller: RequestContext): Promise<ChampionshipDto[]> {
    return this.championships(await this.finished(caller));
  }

  @Page('/champions', { access: 'visit' })
  async page(@Ctx() caller: RequestContext, @Query('before') before?: unknown): Promise<PageModel> {
    const finished = await this.finished(caller);
    const rest = finished.slice(finished.findIndex(({ id }) => id === before) + 1);
    return {
      view: 'club/champions',
      title: 'The roll of champions',
      seasons: await this.championships(rest.slice(0, SEASONS_A_PAGE)),
      onRoster: this.members.rosterNames().map(({ id }) => id),
      before: rest.length > SEASONS_A_PAGE && rest[SEASONS_A_PAGE - 1]!.id,
    };
  }

  private async finished(caller: Caller): Promise<CampaignListing[]> {
    return (await this.store.list())
      .filter((each) => each.status === 'finished' && !each.options.solo && may(caller, 'findCampaign', each))
      .reverse();
  }

  private async championships(listings: CampaignListing[]): Promise<ChampionshipDto[]> {
    const seasons: ChampionshipDto[] = [];
    // One at a time, so that other requests get their turn.
    for (const { id, name } of listings) {
      const campaign = await this.store.find(id);
      const champions = championsOf(campaign).map(({ seats, ...place }) => ({
        ...place,
        members: this.members.named(membersOf(campaign.people, seats)),
      }));
      seasons.push({ id, name, champions });
    }
    return seasons;
  }
}
