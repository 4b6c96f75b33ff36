import { Injectable } from '@nestjs/common';
import { type EntityManager, LessThan } from 'typeorm';
import { MembersService } from '../access/members.service';
import type { Caller, RequestContext } from '../access/request-context';
import { ArchiveService } from '../campaigns/archive.service';
import type { Campaign } from '../campaigns/campaign';
import { battlesIn, type CampaignEdit } from '../campaigns/campaign-edit';
import { CampaignStore } from '../campaigns/campaign-store';
import { CampaignsService } from '../campaigns/campaigns.service';
import { commandersOf, everyoneIn } from '../campaigns/people';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { groupBy } from '../engine/group-by';
import { SIDES } from '../engine/outcome';
import { conflict, forbidden } from '../engine/refusal';
import { type Actor, ORGANIZER } from '../engine/seats';
import { DatabaseService } from '../platform/storage/database.service';
import type { Transaction } from '../platform/storage/transaction';
import { SeatingService } from '../seating/seating.service';
import { checkStands, NightChangesService } from './night-changes.service';
import { AttendanceEntity, NightEntity, NightTableEntity } from './night.entity';
import { dayOf, pickNight, refuseOutsider } from './nights.service';
import { type CampaignTonight, haveSameMembers, type Plan, planNight, type Table } from './plan';
import { toOpen } from './plan-view';
import { settle, toSettle } from './settlement';

const LAST_FRIENDLIES = `SELECT memberId, max(startsAt) AS at FROM attendance JOIN nights ON id = nightId
  WHERE friendly IS NOT NULL AND coming AND startsAt < ? GROUP BY memberId`;

/** The chronicle names a campaign's own organizer. */
function organizerOf({ member }: Caller, { people }: Campaign): Actor {
  return member && people.organizers.includes(member.id) ? { ...ORGANIZER, member: member.name } : ORGANIZER;
}

/** Reads what a night's plan depends on, and carries the plan out. */
@Injectable()
export class TonightService {
  constructor(
    private readonly database: DatabaseService,
    private readonly changes: NightChangesService,
    private readonly members: MembersService,
    private readonly seating: SeatingService,
    private readonly store: CampaignStore,
    private readonly campaigns: CampaignsService,
    private readonly archive: ArchiveService,
    private readonly rulesets: RulesetRegistry,
  ) {}

  /** The same for every caller, so show it through `PlanView`. Campaign `also` is in it even if nobody of it is here. */
  async read(caller: Caller, id?: string, also?: string): Promise<{ night?: NightEntity; plan: Plan }> {
    refuseOutsider(caller);
    const night = await pickNight(this.database.reader, id);
    return { night, plan: await this.planFor(night, undefined, also) };
  }

  /** Opens the tables that the caller saw as `digest`: all of them, or none. */
  async open(ctx: RequestContext, id: string | undefined, digest: string): Promise<void> {
    if (!(await this.changes.mayRunNight(ctx)))
      throw forbidden('organizer-only', 'Only an organizer may open tables.');
    return this.changes.write(ctx, async (manager, transaction) => {
      const night = await pickNight(manager, id);
      const plan = await this.planFor(night && checkStands(night), transaction);
      const proposed = toOpen(plan, ctx);
      if (!night || proposed.digest !== digest)
        throw conflict(
          'plan-changed',
          'The tables have changed since you last looked, so this opened nothing. Look at them again.',
        );
      for (const [campaign, tables] of groupBy(proposed.tables, (table) => table.campaign)) {
        const edit = this.campaigns.edit(transaction, campaign);
        for (const table of tables) {
          const battle = await this.openTable(edit, organizerOf(ctx, campaign), table);
          if (!table.opened)
            await manager.upsert(NightTableEntity, { nightId: night.id, campaignId: campaign.id, battle }, [
              'nightId',
              'campaignId',
              'battle',
            ]);
        }
      }
      for (const memberId of plan.here) {
        const game = plan.games.findIndex((players) => players.includes(memberId));
        await manager.update(
          AttendanceEntity,
          { nightId: night.id, memberId, day: dayOf(night) },
          { friendly: game < 0 ? null : game },
        );
      }
    });
  }

  /** Settles the battles that the caller saw as `digest`: all of them, or none. */
  async settle(ctx: RequestContext, id: string | undefined, digest: string): Promise<void> {
    if (!(await this.changes.mayRunNight(ctx)))
      throw forbidden('organizer-only', 'Only an organizer may settle the night.');
    return this.changes.write(ctx, async (manager, transaction) => {
      const left = toSettle(await this.planFor(await pickNight(manager, id), transaction), ctx);
      if (left.digest !== digest)
        throw conflict(
          'settlement-changed',
          'The battles to settle have changed since you last looked, so this settled nothing. Look at them again.',
        );
      for (const { campaign } of left.campaigns)
        settle(this.campaigns.edit(transaction, campaign), organizerOf(ctx, campaign));
    });
  }

  /** Opens the battle if it is only proposed, names its commanders, and returns its id. */
  private async openTable(
    edit: CampaignEdit,
    actor: Actor,
    { battle, sides, teams }: Table,
  ): Promise<string> {
    const { pairing, rules } = this.rulesets.forCampaign(edit.campaign);
    const id = battle?.id ?? edit.play(actor, pairing!.open({ seats: sides.flatMap(({ seats }) => seats) }));
    const opened = rules.battles.open(edit.campaign).find((each) => each.id === id)!;
    for (const side of SIDES) {
      const team = teams![sides.findIndex(({ seats }) => opened.seats[side].includes(seats[0]!))]!;
      if (!haveSameMembers(team, commandersOf(edit.campaign, opened, side)))
        await this.seating.nameCommanders(edit, actor, opened, side, team);
    }
    return id;
  }

  /** With a transaction, it also sees what is not yet committed. */
  private async planFor(night?: NightEntity, transaction?: Transaction, also?: string): Promise<Plan> {
    const manager: EntityManager = (await transaction?.manager()) ?? this.database.reader;
    const before = night?.startsAt ?? Date.now();
    const isHeld = night && !night.cancelled;
    const answers = isHeld
      ? await manager.findBy(AttendanceEntity, { nightId: night.id, day: dayOf(night), coming: true })
      : [];
    const opened = isHeld ? await manager.findBy(NightTableEntity, { nightId: night.id }) : [];
    const here = this.members
      .roster()
      .flatMap(({ id }) => (answers.some(({ memberId }) => memberId === id) ? id : []));

    const campaigns: CampaignTonight[] = [];
    for (const { id, status, people, options } of await this.store.list()) {
      const battles = opened.filter(({ campaignId }) => campaignId === id).map(({ battle }) => battle);
      const isPlayed =
        status === 'running' && !options.solo && everyoneIn(people).some((member) => here.includes(member));
      if (!isPlayed && battles.length === 0 && id !== also) continue;
      const campaign = await (transaction
        ? this.store.findInEvenIfDeleted(transaction, id)
        : this.store.findEvenIfDeleted(id));
      if (campaign.deletedAt === null)
        campaigns.push({ ...(await this.load(campaign, transaction)), opened: battles });
    }

    const inGames = answers
      .filter(({ friendly }) => friendly !== null)
      .sort((a, b) => a.friendly! - b.friendly!);
    const games = groupBy(inGames, ({ friendly }) => friendly);
    const last = await manager.query<{ memberId: string; at: number }[]>(LAST_FRIENDLIES, [before]);
    return planNight({
      here,
      campaigns,
      friendlies: [...games.values()].map((game) => game.map(({ memberId }) => memberId)),
      lastFriendly: new Map(last.map(({ memberId, at }) => [memberId, at])),
      nightsBefore: await manager.countBy(NightEntity, { startsAt: LessThan(before), cancelled: false }),
    });
  }

  private async load(
    campaign: Campaign,
    transaction?: Transaction,
  ): Promise<Omit<CampaignTonight, 'opened'>> {
    const battles = await (transaction
      ? battlesIn(this.campaigns.edit(transaction, campaign))
      : this.archive.battles(campaign));
    return {
      campaign,
      pairing: this.rulesets.forCampaign(campaign).pairing,
      battles: battles.sort((a, b) => Number(a.id) - Number(b.id)),
    };
  }
}
