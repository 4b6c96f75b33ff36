import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { SERVER_ORGANIZER } from '../access/credential.entity';
import { MembersService, type NamedMember } from '../access/members.service';
import { Ctx, type RequestContext } from '../access/request-context';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { MOST_SOLO_A_DAY, MOST_SOLO_RUNNING, refuseTooManySolo } from '../campaigns/solo-limit';
import { NightChangesService } from '../nights/night-changes.service';
import { Int, Slug, Text } from '../platform/http/fields';
import { Route } from '../platform/http/route';
import { DatabaseService } from '../platform/storage/database.service';
import type { Transaction } from '../platform/storage/transaction';
import { CampaignCreationService } from '../play/campaign-creation.service';
import { soloCampaign } from './solo-campaign';

class NewSoloCampaignDto {
  @Slug() ruleset!: string;
  @Slug({ optional: true, description: 'For a game that has several. Without it, the first.' }) war?: string;
  @Slug({
    optional: true,
    description: 'Your power, or `catholic` or `protestant`. Without it, any.',
    example: 'sweden',
  })
  side?: string;
  @Int({
    optional: true,
    min: 1,
    max: 20,
    description: 'How many you will fight, in a game without turns.',
    example: 6,
  })
  battles?: number;
}

class SoloCampaignDto {
  @Text({ example: '3f9a1c07b2e4' }) id!: string;
  @Slug({ list: true, description: 'Yours. Machine powers have the rest.', example: ['sweden'] })
  seats!: string[];
}

@ApiTags('Campaigns')
@Controller()
export class SoloController {
  constructor(
    private readonly creation: CampaignCreationService,
    private readonly database: DatabaseService,
    private readonly members: MembersService,
    private readonly nights: NightChangesService,
    private readonly rulesets: RulesetRegistry,
  ) {}

  @Route('POST', '/solo-campaigns', {
    access: 'seeClub',
    revises: null,
    summary: 'Start a season to play alone, against machine powers',
    description: `Your own token plays it, and may end, roll back and delete it. A member may have ${MOST_SOLO_RUNNING} running, and begin ${MOST_SOLO_A_DAY} a day.`,
    returns: SoloCampaignDto,
  })
  async create(@Ctx() ctx: RequestContext, @Body() input: NewSoloCampaignDto): Promise<SoloCampaignDto> {
    const timeZone = await this.nights.usualZone();
    const campaign = soloCampaign(this.rulesets.getForInput(input.ruleset), { ...input, timeZone });
    return this.database.write(async (transaction) => {
      const { id } = this.creation.create(transaction, campaign, ctx.member ?? this.organizer(transaction));
      await refuseTooManySolo(transaction, ctx);
      return { id, seats: campaign.seats.flatMap((seat) => (seat.steward ? [] : seat.id)) };
    }, ctx.idempotencyKey);
  }

  /** The server's organizer need not be a member, and so plays as one who is kept off the roster. */
  private organizer(transaction: Transaction): NamedMember {
    return (
      this.members.find(SERVER_ORGANIZER, transaction) ??
      this.members.add(transaction, 'the organizer', Date.now(), SERVER_ORGANIZER)
    );
  }
}
