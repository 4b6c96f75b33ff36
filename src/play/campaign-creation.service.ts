import { Injectable } from '@nestjs/common';
import { SERVER_ORGANIZER } from '../access/credential.entity';
import { newId } from '../access/credentials.service';
import type { NamedMember } from '../access/members.service';
import type { RequestContext } from '../access/request-context';
import type { Campaign } from '../campaigns/campaign';
import type { CampaignEdit } from '../campaigns/campaign-edit';
import { CampaignStore } from '../campaigns/campaign-store';
import type { CampaignInvitationsDto } from '../campaigns/campaign.dto';
import { CampaignEntity } from '../campaigns/campaign.entity';
import { CampaignsService } from '../campaigns/campaigns.service';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { applyChange, set } from '../deadlines/deadline-changes';
import { DeadlineRuleDto, ruleOf } from '../deadlines/deadlines.dto';
import { makeSeed, sha256 } from '../dice/seed';
import { start } from '../engine/commands';
import { numberMaterial } from '../engine/formats';
import { defineCommand, type Game } from '../engine/game';
import { blankSnapshot } from '../engine/play';
import { ORGANIZER } from '../engine/seats';
import { AnyObject, Flag, Nested, Slug, Text } from '../platform/http/fields';
import { parseDto } from '../platform/http/parse-dto';
import { DatabaseService } from '../platform/storage/database.service';
import type { Transaction } from '../platform/storage/transaction';
import { InvitationsService } from '../seating/invitations.service';
import { checkRivals } from '../seating/rivals';
import { AllowRivals, HoldersDto, RosterService, SEAT } from '../seating/roster.service';
import { seatHeldBy } from '../seating/seating.service';
import { materialFor, usualSeatsOf } from './choice-of-war';

export class NewSeatDto extends HoldersDto {
  @Slug({ example: 'bavaria' }) id!: string;
}

const Table = (holds: string): PropertyDecorator =>
  Text({ optional: true, raw: true, max: 200_000, description: `${holds}, as CSV.` });

export class WarTablesDto {
  @Table('Who can be played') powers?: string;
  @Table('The faiths and their camps') faiths?: string;
  @Table('The lands. The same as `houseRules`') territories?: string;
  @Table('Events, intrigues and leaders') cards?: string;
  @Table('What the war calls things') words?: string;
}

export const MAX_CAMPAIGN_NAME = 120;

/** What a new campaign and a next season may both choose. */
export class CampaignChoicesDto {
  @AllowRivals() allowRivals?: boolean;

  @Flag({ optional: true, description: 'Makes machine powers of the usual seats that `seats` leaves out.' })
  fillWithMachines?: boolean;
  @AnyObject({ optional: true, description: "The ruleset's settings." }) settings?: object;
  @Text({ optional: true, raw: true, min: 0, max: 1000, description: 'Fixes the dice. Everyone is told.' })
  seed?: string;
  @Table('An edited table of territories or areas') houseRules?: string;
  @Slug({ optional: true, description: 'For a game that has several wars. Without it, the first.' })
  war?: string;
  @Nested(WarTablesDto, { optional: true, description: "Tables that replace that war's own." })
  tables?: WarTablesDto;
}

export class NewCampaignDto extends CampaignChoicesDto {
  @Slug() ruleset!: string;
  @Text({ max: MAX_CAMPAIGN_NAME, example: 'Winter season' }) name!: string;
  @Nested(NewSeatDto, { list: 20 }) seats!: NewSeatDto[];
  @Nested(DeadlineRuleDto, {
    optional: true,
    description: 'How long players have to answer. Without it, no limit.',
  })
  deadlines?: DeadlineRuleDto;
}

/** What a next season takes from the last, and no request can give. */
interface Handed {
  /** In place of the war that the request names. */
  material?: unknown;
  /** The ruleset's `setUp` gets these among its settings. */
  legacy?: object;
}

const startCampaign = defineCommand(
  'start',
  (game: Game, input: { seedHash: string; seedGiven: boolean }) => {
    const warning = input.seedGiven ? ' The organizer chose the seed, and so can foresee the dice.' : '';
    game.log('campaign-started', `The campaign begins, and its dice are sealed.${warning}`, { data: input });
    start().run(game);
  },
);

/** Starts campaigns. */
@Injectable()
export class CampaignCreationService {
  constructor(
    private readonly rulesets: RulesetRegistry,
    private readonly store: CampaignStore,
    private readonly campaigns: CampaignsService,
    private readonly invitations: InvitationsService,
    private readonly roster: RosterService,
    private readonly database: DatabaseService,
  ) {}

  createAndInvite(ctx: RequestContext, input: NewCampaignDto): Promise<CampaignInvitationsDto> {
    return this.database.write(async (transaction) => {
      const edit = this.campaigns.edit(transaction, this.create(transaction, input));
      await this.setDeadlines(edit, input);
      return this.inviteAll(transaction, edit.campaign, ctx.origin);
    }, ctx.idempotencyKey);
  }

  async setDeadlines(edit: CampaignEdit, { deadlines }: NewCampaignDto): Promise<void> {
    if (deadlines) await applyChange(edit, ORGANIZER, set(edit.campaign, ruleOf(deadlines), Date.now()));
  }

  /** With a `soloist` it is a solo season, in which they take every seat that is not a machine's. */
  create(
    transaction: Transaction,
    input: NewCampaignDto,
    soloist?: NamedMember,
    handed: Handed = {},
  ): Campaign {
    const plugin = this.rulesets.getForInput(input.ruleset);
    const settings = parseDto(plugin.settings, input.settings, 'settings.');
    const {
      visibility = 'public',
      listed = false,
      battleSystem = plugin.battleSystem ?? 'declared',
      timeZone = 'UTC',
      ...rulesetSettings
    } = settings;
    const material = handed.material ?? materialFor(plugin, input).material;
    const seed = { value: makeSeed(input.seed), given: input.seed !== undefined, fromSeq: 1 };
    const chosen = soloist
      ? input.seats.map(({ steward }) => (steward ? [] : [soloist]))
      : this.roster.chooseEach(transaction, input.seats, SEAT, (index) => `seats.${index}.`);
    const empty = usualSeatsOf(plugin, material).filter(
      (id) => input.fillWithMachines && !input.seats.some((seat) => seat.id === id),
    );
    const seated = [
      ...input.seats.map(({ id }, index) => ({ id, holders: chosen[index]! })),
      ...empty.map((id) => ({ id, holders: [] })),
    ];
    const entity: CampaignEntity = {
      id: newId(),
      ruleset: input.ruleset,
      name: input.name,
      createdAt: Date.now(),
      material: JSON.stringify(numberMaterial(plugin.rules, material as object)),
      options: { visibility, listed, battleSystem, timeZone, ...(soloist && { solo: true }) },
      people: {
        seats: Object.fromEntries(seated.map(({ id, holders }) => [id, holders.map((member) => member.id)])),
        organizers: [],
        commanders: [],
      },
      seeds: [seed],
      rollbacks: 0,
      deletedAt: null,
    };
    const seats = seated.map(({ id, holders }) => seatHeldBy(id, holders));
    const blank = blankSnapshot(plugin.rules, seats, { ...rulesetSettings, ...handed.legacy }, material);
    transaction.insert(CampaignEntity, entity);
    const edit = this.campaigns.edit(
      transaction,
      this.store.assemble(entity, { version: 0, lastSeq: 0, waiting: {}, spent: {} }, blank),
    );
    edit.play(ORGANIZER, startCampaign({ seedHash: sha256(seed.value), seedGiven: seed.given }));
    for (const member of new Set(seated.flatMap(({ holders }) => holders)))
      checkRivals(edit, member, input.allowRivals ?? false, 'seats');
    return edit.campaign;
  }

  inviteAll(transaction: Transaction, campaign: Campaign, origin: string): CampaignInvitationsDto {
    return this.invitations.inviteAll(transaction, campaign, { origin, makers: [SERVER_ORGANIZER] });
  }
}
