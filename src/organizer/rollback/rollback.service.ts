import { Injectable } from '@nestjs/common';
import { In, MoreThan, Not } from 'typeorm';
import { MembersService } from '../../access/members.service';
import { battlesIn, type CampaignEdit } from '../../campaigns/campaign-edit';
import { CommandEntity, LogEntryEntity, type People, RecordEntity } from '../../campaigns/campaign.entity';
import { everyoneIn, isUnfought } from '../../campaigns/people';
import { makeSeed, sha256 } from '../../dice/seed';
import { clearSealed } from '../../engine/commands';
import { defineCommand, type Game } from '../../engine/game';
import { conflict } from '../../engine/refusal';
import { ORGANIZER, type Seat, type StewardRole } from '../../engine/seats';
import type { Snapshot } from '../../engine/snapshot';
import { setSteward } from '../../engine/steward';
import { Int, Text } from '../../platform/http/fields';
import { tellOfRivalsRestored } from '../../seating/rivals';
import { SeatingService } from '../../seating/seating.service';
import { setAsideUndoneStories } from '../../stories/contributions.service';
import { planRollback, type RollbackPlan } from './rollback-plan';

export class RollbackDto {
  @Int({ min: 1, description: 'The last log entry to keep, with the rest of its command.', example: 12 })
  toSeq!: number;
  @Text({ max: 500, description: 'Everyone reads it.', example: 'The wrong side was entered as the winner.' })
  reason!: string;
  @Int({
    optional: true,
    min: 1,
    description: "The preview's `lastSeq`. If the log has grown since, nothing is done.",
  })
  lastSeq?: number;
}

interface RollbackCommandInput {
  toSeq: number;
  reason: string;
  /** The hash of the new seed, if a finished campaign is reopened. */
  seedHash?: string;
  newHolders: Seat[];
  /** Seats whose members have changed in part, or have been renamed. */
  renamed: Seat[];
  /** Who is away and which seats are machine powers now. Like the seats' members, these stay. */
  stewards: Record<string, StewardRole | undefined>;
  /** The present ones. They are what a member wants now, so no rollback takes them back. */
  standingOrders: Snapshot['standingOrders'];
}

/** Is played on the earlier snapshot, so that its result becomes the campaign's current state. */
const rollbackCommand = defineCommand(
  'rollback',
  (game: Game, { newHolders, renamed, stewards, standingOrders = {}, ...data }: RollbackCommandInput) => {
    for (const { id, name } of [...newHolders, ...renamed])
      game.snapshot.seats.find((seat) => seat.id === id)!.name = name;
    for (const seat of game.snapshot.seats)
      if (seat.steward !== stewards[seat.id]) setSteward(game, seat, stewards[seat.id]);
    for (const { id } of newHolders) clearSealed(game, id);
    const kept = Object.entries(standingOrders).filter(([seat]) =>
      game.snapshot.seats.some(({ id }) => id === seat),
    );
    game.snapshot.standingOrders = kept.length > 0 ? Object.fromEntries(kept) : undefined;
    const reopened = data.seedHash ? ' It is open again, with a new seed.' : '';
    const text = `The organizer rolls the campaign back to entry ${data.toSeq}.${reopened} Reason: ${data.reason}`;
    game.log('rollback', text, { data });
  },
  { afterEnd: true },
);

/**
 * Members keep their seats, unless the seat itself is undone. An undone battle's number will be given to another,
 * which must not inherit its commanders, and a battle that is to be fought again has no past.
 */
async function peopleAfterRollback(edit: CampaignEdit): Promise<People> {
  const { people, snapshot } = edit.campaign;
  const battles = await battlesIn(edit);
  return {
    ...people,
    seats: Object.fromEntries(snapshot.seats.map(({ id }) => [id, people.seats[id]!])),
    commanders: people.commanders.filter(({ battle: id, past }) =>
      battles.some((battle) => battle.id === id && !(past && isUnfought(battle))),
    ),
  };
}

async function undoLaterCommands(
  { campaign, transaction }: CampaignEdit,
  { kept, lasting }: RollbackPlan,
): Promise<void> {
  const manager = await transaction.manager();
  const later = { campaignId: campaign.id, version: MoreThan(kept.version) };
  await manager.update(CommandEntity, later, { undone: true });
  await manager.update(
    LogEntryEntity,
    { ...later, seq: Not(In(lasting.map(({ seq }) => seq))) },
    { undone: true },
  );
  await manager.delete(RecordEntity, later);
}

@Injectable()
export class RollbackService {
  constructor(
    private readonly seating: SeatingService,
    private readonly members: MembersService,
  ) {}

  async rollBack(edit: CampaignEdit, input: RollbackDto): Promise<void> {
    const { campaign, transaction } = edit;
    if (input.lastSeq !== undefined && input.lastSeq !== campaign.lastSeq) {
      throw conflict(
        'stale-preview',
        'More has happened since the preview. Look again at what would be undone.',
      );
    }
    const plan = await planRollback(await transaction.manager(), campaign, input.toSeq);
    await undoLaterCommands(edit, plan);

    const seed = plan.reopens
      ? { value: makeSeed(), given: false, fromSeq: campaign.lastSeq + 1 }
      : undefined;
    await edit.amend({
      rollbacks: campaign.rollbacks + 1,
      seeds: seed ? [...campaign.seeds, seed] : campaign.seeds,
    });
    const commandInput = {
      toSeq: plan.kept.lastSeq,
      reason: input.reason,
      ...(seed && { seedHash: sha256(seed.value) }),
      newHolders: plan.handedOver.map(({ id, name }) => ({ id, name })),
      renamed: plan.renamed.map(({ id, name }) => ({ id, name })),
      stewards: Object.fromEntries(campaign.snapshot.seats.map(({ id, steward }) => [id, steward])),
      standingOrders: campaign.snapshot.standingOrders,
    };
    edit.play(ORGANIZER, rollbackCommand(commandInput), plan.snapshot);
    await this.seating.change(edit, await peopleAfterRollback(edit));
    await this.seating.dropRemoved(edit);
    await setAsideUndoneStories(edit);
    tellOfRivalsRestored(edit, campaign, this.members.named(everyoneIn(campaign.people), transaction));
  }
}
