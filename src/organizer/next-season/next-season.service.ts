import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { CredentialEntity } from '../../access/credential.entity';
import { CredentialsService, newId } from '../../access/credentials.service';
import { MembersService } from '../../access/members.service';
import { ArchiveService } from '../../campaigns/archive.service';
import type { Campaign } from '../../campaigns/campaign';
import type { CampaignContext } from '../../campaigns/campaign-context';
import type { CampaignEdit } from '../../campaigns/campaign-edit';
import type { CampaignInvitationsDto } from '../../campaigns/campaign.dto';
import { CampaignsService } from '../../campaigns/campaigns.service';
import { membersOf } from '../../campaigns/people';
import { admit, makersOf } from '../../campaigns/policy';
import { RulesetRegistry } from '../../campaigns/ruleset-registry';
import { refuseTooManySolo } from '../../campaigns/solo-limit';
import { viewDeadlines } from '../../deadlines/deadlines.dto';
import { addEntry } from '../../engine/commands';
import { conflict } from '../../engine/refusal';
import { ORGANIZER } from '../../engine/seats';
import { WebhookStore } from '../../integrations/webhooks/webhook-store';
import type { Transaction } from '../../platform/storage/transaction';
import {
  CampaignCreationService,
  type NewCampaignDto,
  type NewSeatDto,
} from '../../play/campaign-creation.service';
import { InvitationsService } from '../../seating/invitations.service';
import { nextName, type NextSeasonDto } from './next-season.dto';

export function requireFinished({ snapshot }: Campaign): void {
  if (snapshot.status !== 'finished')
    throw conflict('campaign-running', 'The next season can begin only when this one is over.');
}

/** Starts the season that follows a finished campaign. */
@Injectable()
export class NextSeasonService {
  constructor(
    private readonly campaigns: CampaignsService,
    private readonly creation: CampaignCreationService,
    private readonly archive: ArchiveService,
    private readonly rulesets: RulesetRegistry,
    private readonly members: MembersService,
    private readonly credentials: CredentialsService,
    private readonly invitations: InvitationsService,
    private readonly webhooks: WebhookStore,
  ) {}

  /** The last season as a request to start one, with these changes. `first` is that season as it began. */
  plan(last: Campaign, first: Campaign, changes: NextSeasonDto, transaction?: Transaction): NewCampaignDto {
    const { wars, nextSeason } = this.rulesets.forCampaign(last);
    const { visibility, listed = false, battleSystem, timeZone } = last.options;
    const { deadlines = viewDeadlines(last).rule, settings = {}, ...rest } = changes;
    return {
      ...rest,
      ruleset: last.ruleset.id,
      name: changes.name ?? nextName(last.name),
      war: changes.war ?? wars?.idOf(last.material),
      seats: changes.seats ?? this.seatsAfter(last, transaction),
      // Rival seats that are kept had the organizer's word already.
      allowRivals: changes.allowRivals ?? !changes.seats,
      deadlines: deadlines ?? undefined,
      settings: { visibility, listed, battleSystem, timeZone, ...nextSeason.settings(last, first, settings) },
    };
  }

  async start(ctx: CampaignContext, changes: NextSeasonDto): Promise<CampaignInvitationsDto> {
    // One who plays alone has no desk, and may not give himself other rules or an audience this way.
    if (Object.entries(changes).some(([field, value]) => field !== 'name' && value !== undefined))
      admit(ctx, 'grantAccess');
    const first = await this.archive.atStart(ctx.campaign);
    return this.campaigns.change(ctx, async (old) => {
      const { campaign: last, transaction } = old;
      requireFinished(last);
      if (last.options.nextSeason) throw conflict('next-season-begun', 'The next season has begun already.');
      const plan = this.plan(last, first, changes, transaction);
      const players = membersOf(last.people, Object.keys(last.people.seats));
      const keepsMaterial = [changes.war, changes.tables, changes.houseRules].every(
        (each) => each === undefined,
      );
      const created = this.creation.create(
        transaction,
        plan,
        last.options.solo && this.members.find(players[0]!, transaction),
        {
          material: keepsMaterial ? last.material : undefined,
          legacy: this.rulesets.forCampaign(last).nextSeason.legacy?.(last),
        },
      );
      const next = this.campaigns.edit(transaction, created);
      await next.amend({ people: { ...created.people, organizers: last.people.organizers } });
      await this.creation.setDeadlines(next, plan);
      await this.carryCredentials(last, next);

      await old.amend({ options: { ...last.options, nextSeason: created.id } });
      old.play(ctx.actor, addEntry({ type: 'next-season', text: 'The next season has begun.' }));
      if (!last.options.solo) return this.invite(ctx, next);
      await refuseTooManySolo(transaction, ctx);
      return { id: created.id, seats: [], others: [] };
    });
  }

  /** A retired power stays out. A seat whose members have all left the club goes to the machine. */
  private seatsAfter({ snapshot, people, options }: Campaign, transaction?: Transaction): NewSeatDto[] {
    const stays = (id: string): boolean =>
      !!options.solo || this.members.find(id, transaction)!.removedAt === null;
    return snapshot.seats
      .filter(({ retired }) => !retired)
      .map(({ id }) => ({ id, members: people.seats[id]!.filter(stays) }))
      .map(({ id, members }) => (members.length > 0 ? { id, members } : { id, steward: true }));
  }

  /** Nobody who plays on needs one, but whoever has them could take a seat, and so the chronicle tells of them. */
  private invite(ctx: CampaignContext, next: CampaignEdit): CampaignInvitationsDto {
    const text = 'The organizer has an invitation for each player, in case one is needed.';
    next.play(ORGANIZER, addEntry({ type: 'invitation', text }));
    return this.invitations.inviteAll(next.transaction, next.campaign, {
      origin: ctx.origin,
      makers: makersOf(ctx),
    });
  }

  /**
   * A member's sign-in follows by itself. A browser that holds a seat alone gets the same seat, if that is still its
   * member's, and the club's chats go on being told. Each keeps its makers, and so ends with their rights as before.
   * A tool's token or webhook was made for one campaign, and stays with it.
   */
  private async carryCredentials(last: Campaign, { campaign, transaction }: CampaignEdit): Promise<void> {
    const held = await (
      await transaction.manager()
    ).findBy(CredentialEntity, { campaignId: last.id, carrier: In(['browser', 'lent-browser', 'webhook']) });
    for (const credential of held) {
      const { id, scope, seat, memberId, makers } = credential;
      if (scope === 'seat' && membersOf(campaign.people, [seat!]).includes(memberId!))
        this.credentials.repeatIn(transaction, credential, campaign.id);
      const chat = this.webhooks.find({ campaignId: last.id, id }, transaction);
      if (chat && chat.format !== 'json' && !chat.stopped)
        this.webhooks.add(
          transaction,
          { ...chat, id: newId(), campaignId: campaign.id, createdAt: Date.now() },
          makers,
        );
    }
  }
}
