import type { Caller } from '../access/request-context';
import { type Campaign, seatsOf } from '../campaigns/campaign';
import { seatsOfMember } from '../campaigns/people';
import { may } from '../campaigns/policy';
import { viewWaits, WaitView } from '../campaigns/waiting';
import { sha256 } from '../dice/seed';
import { BATTLE_PHASES, type BattlePhase } from '../engine/battles';
import { headline, type Side, SIDES } from '../engine/outcome';
import { capitalized, listOf } from '../engine/words';
import { Flag, Nested, OneOf, Slug, Text } from '../platform/http/fields';
import { NamedMemberDto } from '../seating/roster.service';
import { haveSameMembers, isOpen, isToFight, type Plan, type Table } from './plan';
import { claimants } from './share-out';

class NightSideDto {
  @OneOf(SIDES, { nullable: true, description: 'Null until the battle is opened.' }) side!: Side | null;
  @Text({ example: 'Bavaria' }) name!: string;
  @Slug({ list: true, example: ['bavaria'] }) seats!: string[];
  @Nested(NamedMemberDto, { list: true, description: 'Those proposed. None if the battle has to wait.' })
  commanders!: NamedMemberDto[];
  @Nested(NamedMemberDto, { list: true, description: 'Its commanders as things stand.' })
  current!: NamedMemberDto[];
  @Flag({ description: 'Those proposed are its commanders already.' }) settled!: boolean;
  @Flag({ description: 'None of its members or named commanders is coming.' }) absent!: boolean;
  @Flag({ description: 'Machine powers have all its troops, so it needs no commander.' }) machine!: boolean;
  @Flag({ description: 'None of those proposed has troops in it.' }) standIn!: boolean;
}

export class NightTableDto {
  @Text({ example: '3f9a1c07b2e4' }) campaign!: string;
  @Text({ example: 'Winter season' }) campaignName!: string;
  @Text({ nullable: true, description: 'Null for a battle that is only proposed.', example: '3' })
  battle!: string | null;
  @Text({ example: 'Bavaria against Sweden' }) title!: string;
  @Nested(NightSideDto, { list: true }) sides!: NightSideDto[];
  @Flag({ description: 'It was opened on this night, with these commanders.' }) open!: boolean;
  @OneOf(BATTLE_PHASES, { nullable: true }) phase!: BattlePhase | null;
  @Text({ nullable: true, description: 'As reported.', example: 'Tactical victory for Sweden' }) result!:
    string | null;
  @Text({ nullable: true, description: 'Why it has no table.', example: null }) reason!: string | null;
  @Nested(WaitView, { list: true }) waits!: WaitView[];
}

class FriendlyDto {
  @Nested(NamedMemberDto, { list: true }) members!: NamedMemberDto[];
  @Flag({ description: 'It was opened on this night.' }) open!: boolean;
}

class LeftOutDto {
  @Nested(NamedMemberDto) member!: NamedMemberDto;
  @Text({ example: 'Spain: Has fought its share of battles.' }) reason!: string;
}

export class PlanDto {
  @Nested(NightTableDto, { list: true }) tables!: NightTableDto[];
  @Nested(NightTableDto, { list: true, description: 'Open battles that get no table tonight.' })
  waiting!: NightTableDto[];
  @Nested(FriendlyDto, { list: true, description: 'Games outside the campaigns, for whoever is left.' })
  friendlies!: FriendlyDto[];
  @Nested(LeftOutDto, {
    list: true,
    description: 'Who is here and has no battle, or none of their own seat’s.',
  })
  leftOut!: LeftOutDto[];
  @Text({ list: true, example: ['Spain and France have a truce, so they are not paired.'] })
  keptApart!: string[];
}

const playersAt = ({ teams }: Table): string[] => teams?.flat() ?? [];

function isBegun(plan: Plan, game: string[]): boolean {
  return plan.friendlies.some((begun) => haveSameMembers(begun, game));
}

/** What the caller would open: the tables of their own campaigns, and the friendly games. */
export function toOpen(plan: Plan, caller: Caller): { tables: Table[]; count: number; digest: string } {
  const tables = plan.tables.filter(
    (table) => table.teams && !isOpen(table) && may(caller, 'runCampaign', table.campaign),
  );
  const games = plan.games.filter((game) => game.length > 1 && !isBegun(plan, game));
  const seen = tables.map(({ campaign, battle, sides, teams }) => [
    campaign.id,
    campaign.rollbacks,
    battle?.id,
    sides,
    teams,
  ]);
  return { tables, count: tables.length + games.length, digest: sha256(JSON.stringify([seen, games])) };
}

/** Shows a plan with only the campaigns that `shows` lets through. Nothing in it tells of the others. */
export class PlanView {
  private readonly tables: Table[];

  constructor(
    private readonly plan: Plan,
    private readonly shows: (campaign: Campaign) => boolean,
    private readonly named: (members: string[]) => NamedMemberDto[],
  ) {
    this.tables = plan.tables.filter(({ campaign }) => shows(campaign));
  }

  toDto(): PlanDto {
    const { plan, tables, named } = this;
    return {
      tables: tables.filter(({ teams }) => teams).map((table) => this.table(table)),
      waiting: tables.filter(({ teams, battle }) => !teams && battle).map((table) => this.table(table)),
      friendlies: plan.games.map((game) => ({ members: named(game), open: isBegun(plan, game) })),
      leftOut: named(plan.here).flatMap((member) => {
        const reason = this.whyLeftOut(member.id);
        return reason ? { member, reason } : [];
      }),
      keptApart: plan.campaigns.flatMap(({ campaign, pairing }) => {
        const paired = this.shows(campaign) && plan.paired.get(campaign.id);
        return paired ? pairing!.keptApart(campaign, paired.seats) : [];
      }),
    };
  }

  private table(table: Table): NightTableDto {
    const { campaign, battle, sides, teams } = table;
    return {
      campaign: campaign.id,
      campaignName: campaign.name,
      battle: battle?.id ?? null,
      title: battle?.title ?? `${sides[0].name} and ${sides[1].name}`,
      sides: sides.map((each, at) => ({
        side: each.side,
        name: each.name,
        seats: each.seats,
        commanders: this.named(teams?.[at] ?? []),
        current: this.named(each.current),
        settled: haveSameMembers(each.current, teams?.[at] ?? []),
        machine: each.isMachine,
        standIn: !!teams?.[at]!.length && teams[at].every((member) => !each.own.includes(member)),
        absent: !each.isMachine && !claimants(each).some((member) => this.plan.here.includes(member)),
      })),
      open: isOpen(table),
      phase: battle?.phase ?? null,
      result: battle?.result ? headline(battle.result.outcome, battle.names) : null,
      reason: teams ? null : this.whyWaiting(table),
      waits: viewWaits(campaign).filter((wait) => battle && wait.battle === battle.id),
    };
  }

  private whyWaiting(table: Table): string {
    if (!isToFight(table)) return 'It is fought, and has yet to be settled.';
    const { here, tables } = this.plan;
    const isHere = (member: string): boolean => here.includes(member);
    if (!table.sides.flatMap(claimants).some(isHere)) return 'Nobody of either side is here.';
    // Someone who has only joined a side is not what holds another battle up.
    const busy = tables
      .filter(isToFight)
      .flatMap(
        ({ teams, sides }) =>
          teams?.flatMap((team, at) =>
            team.filter((member, place) => place === 0 || sides[at]!.named.includes(member)),
          ) ?? [],
      );
    const lacks = table.sides.map(({ name, named, own, isMachine }) => {
      const players = (named.some(isHere) ? named : own).filter(isHere);
      if (players.length === 0 && isMachine) return '';
      if (players.length === 0) return `Nobody is here to command ${name}, or free to stand in.`;
      if (!players.every((member) => busy.includes(member))) return '';
      const names = listOf(this.named(players).map(({ name, label = name }) => label));
      return `${names} ${players.length > 1 ? 'are' : 'is'} at another table.`;
    });
    return lacks.join(' ').trim() || 'Too few are free to command both sides.';
  }

  private whyLeftOut(member: string): string | undefined {
    const own = this.plan.tables.filter((table) => playersAt(table).includes(member));
    const isElsewhere = own.some((table) => !this.tables.includes(table));
    if (!isElsewhere && own.some(({ sides }) => sides.some((side) => side.own.includes(member))))
      return undefined;
    const reasons = this.plan.campaigns
      .map(({ campaign }) => campaign)
      .filter((campaign) => this.shows(campaign) && campaign.snapshot.status === 'running')
      .flatMap((campaign) =>
        seatsOf(campaign)
          .filter(({ id, retired }) => !retired && seatsOfMember(campaign.people, member).includes(id))
          .map(({ id, title }) => `${title}: ${this.whyNoBattle(campaign, id, member)}`),
      );
    // Someone at a table that is not shown is missed only by the campaigns that they have a seat in.
    if (isElsewhere) return reasons.length > 0 ? 'Plays at another table.' : undefined;
    if (reasons.length > 0) return reasons.join(' ');
    return own.length > 0 ? undefined : 'No battle has room for another commander.';
  }

  private whyNoBattle(campaign: Campaign, seat: string, member: string): string {
    const waits = viewWaits(campaign);
    const waitingFor = (battle: string | null): string => {
      const wait = waits.find((each) => each.battle === battle) ?? waits[0];
      return wait ? ` It waits for ${wait.who}: ${wait.text}` : '';
    };
    const inCampaign = this.tables.filter(
      (table) => table.campaign === campaign && table.battle?.phase !== 'finished',
    );
    const battles = inCampaign.filter(({ sides }) =>
      sides.some((side) => side.seats.includes(seat) && side.own.includes(member)),
    );
    const table = battles.find(isToFight) ?? battles[0];
    if (table) {
      const { battle, teams } = table;
      const which = battle ? `battle ${battle.id}` : 'its battle';
      if (!isToFight(table)) return `${capitalized(which)} has yet to be settled.${waitingFor(battle!.id)}`;
      return teams
        ? `Others command in ${which}.`
        : `${capitalized(which)} has to wait. ${this.whyWaiting(table)}`;
    }
    const paired = this.plan.paired.get(campaign.id);
    if (paired)
      return (
        paired.unpaired.find((each) => each.seat === seat)?.reason ?? 'Its members are needed elsewhere.'
      );
    return inCampaign.length > 0
      ? 'It has no troops in a battle.'
      : `No battle is open yet.${waitingFor(null)}`;
  }
}
