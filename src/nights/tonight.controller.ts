import { Body, Controller, Param, Req } from '@nestjs/common';
import { ApiQuery, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { MembersService } from '../access/members.service';
import { Ctx, type RequestContext } from '../access/request-context';
import { type Campaign, seatsOf } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import { CampaignStore } from '../campaigns/campaign-store';
import { may } from '../campaigns/policy';
import { COMMANDERS, REPORT } from '../campaigns/resources';
import { type CampaignResource, encodeRevision } from '../campaigns/revision';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { woundedNames } from '../engine/battles';
import { notFound } from '../engine/refusal';
import { ORGANIZER, PUBLIC } from '../engine/seats';
import { Nested, Text } from '../platform/http/fields';
import { queryText } from '../platform/http/paging';
import { type PageModel, Redirect } from '../platform/http/responses';
import { Page, Route } from '../platform/http/route';
import { NightChangesService } from './night-changes.service';
import { NightDto } from './night.dto';
import type { NightEntity } from './night.entity';
import { isOver, isToday, NightsService, TODAY } from './nights.service';
import type { Plan } from './plan';
import { type NightTableDto, PlanDto, PlanView, toOpen } from './plan-view';
import { toSettle } from './settlement';
import { sortedBy } from './share-out';
import { TonightService } from './tonight.service';

class TonightDto extends PlanDto {
  @Nested(NightDto, { nullable: true, description: 'Those who are `coming` count as here.' })
  night!: NightDto | null;
  @Text({
    nullable: true,
    description: 'Stands for the tables that you would open. Null if there are none.',
    example: '9f2c41…',
  })
  plan!: string | null;
  @Text({
    nullable: true,
    description: 'Stands for the battles that you would settle. Null if there are none.',
    example: '5be07d…',
  })
  settlement!: string | null;
}

class NightTablesDto extends PlanDto {
  @Nested(NightDto) night!: NightDto;
}

class OpenTablesDto {
  @Text({ description: 'From `GET /tonight`.', example: '9f2c41…' }) plan!: string;
}

class SettleNightDto {
  @Text({ description: 'From `GET /tonight`.', example: '5be07d…' }) settlement!: string;
}

/** The page offers to open any battle in only so many campaigns besides tonight's, the newest. */
const MOST_OTHER_CAMPAIGNS = 10;

const FOR_MEMBERS = { access: 'seeClub', revises: null } as const;

const NightQuery = (): MethodDecorator =>
  ApiQuery({
    name: 'night',
    required: false,
    type: String,
    description: `Its id, or \`${TODAY}\` even if none is planned. Without it, today's night or else the next.`,
  });

const nightIn = (request: Request): string | undefined => queryText(request, 'night');

/** Who is here on a club night, and the tables of all the club's campaigns. */
@ApiTags('Club nights')
@Controller()
export class TonightController {
  constructor(
    private readonly tonight: TonightService,
    private readonly nights: NightsService,
    private readonly changes: NightChangesService,
    private readonly members: MembersService,
    private readonly store: CampaignStore,
    private readonly rulesets: RulesetRegistry,
  ) {}

  @Route('GET', '/tonight', {
    access: 'seeClub',
    summary: "Read a night's tables, open and proposed",
    description: 'It leaves out the campaigns that you may not find.',
    returns: TonightDto,
  })
  @NightQuery()
  async read(@Ctx() ctx: RequestContext, @Req() request: Request): Promise<TonightDto> {
    const { night, plan } = await this.tonight.read(ctx, nightIn(request));
    return this.view(ctx, night, plan);
  }

  @Route('PUT', '/tonight/members/:m', {
    ...FOR_MEMBERS,
    summary: 'Tick a member as here',
    description: 'Only an organizer may tick someone else. With no night planned, this begins one.',
  })
  @NightQuery()
  tick(@Ctx() ctx: RequestContext, @Param('m') member: string, @Req() request: Request): Promise<void> {
    return this.changes.tick(ctx, nightIn(request), member);
  }

  @Route('DELETE', '/tonight/members/:m', {
    ...FOR_MEMBERS,
    summary: 'Untick a member',
    description: 'They then count as not having answered.',
  })
  @NightQuery()
  untick(@Ctx() ctx: RequestContext, @Param('m') member: string, @Req() request: Request): Promise<void> {
    return this.changes.untick(ctx, nightIn(request), member);
  }

  @Route('POST', '/tonight/tables', {
    ...FOR_MEMBERS,
    summary: 'Open the proposed tables',
    description:
      'It opens the battles and names the commanders, in the campaigns whose desk you have. If the plan has changed, you get 409 and nothing is opened.',
  })
  @NightQuery()
  open(@Ctx() ctx: RequestContext, @Body() { plan }: OpenTablesDto, @Req() request: Request): Promise<void> {
    return this.tonight.open(ctx, nightIn(request), plan);
  }

  @Route('POST', '/tonight/settlement', {
    ...FOR_MEMBERS,
    summary: 'Settle the night',
    description:
      'It makes the settlement of each of the night’s campaigns whose desk you have. If the battles to settle have changed, you get 409 and none is settled.',
  })
  @NightQuery()
  settle(@Ctx() ctx: RequestContext, @Body() seen: SettleNightDto, @Req() request: Request): Promise<void> {
    return this.tonight.settle(ctx, nightIn(request), seen.settlement);
  }

  @Route('GET', '/admin/campaigns/:c/tables', {
    access: 'runCampaign',
    summary: "Read one campaign's part of a night's plan",
    description: "Its tables are those still to be fought. A desk's token is refused, as it is no member.",
    returns: NightTablesDto,
  })
  @NightQuery()
  async ofCampaign(@Ctx() ctx: CampaignContext, @Req() request: Request): Promise<NightTablesDto> {
    const { night, plan } = await this.tonight.read(ctx, nightIn(request), ctx.campaign.id);
    if (!night) throw notFound('unknown-night', 'No club night is planned.');
    const { tables, waiting, ...rest } = this.show(plan, ({ id }) => id === ctx.campaign.id);
    return {
      night: await this.nights.read(ctx, night.id),
      tables: tables.filter(({ result }) => !result),
      waiting: waiting.filter(({ result }) => !result),
      ...rest,
    };
  }

  @Page('/tonight', { access: 'seeClub', offline: true })
  async page(@Ctx() ctx: RequestContext, @Req() request: Request): Promise<PageModel> {
    const live = this.nights.live();
    const { night: stored, plan } = await this.tonight.read(ctx, nightIn(request));
    const { night, tables, waiting, friendlies, leftOut, keptApart } = await this.view(ctx, stored, plan);
    const isPast = stored && isOver(stored.startsAt);
    const stands = !night?.cancelled && !isPast;
    const runs = stands && (await this.changes.mayRunNight(ctx));
    const hasReader = (members: { id: string }[]): boolean => members.some(({ id }) => id === ctx.member?.id);
    const games = [
      ...tables.map((table) => ({
        ...this.withForms(ctx, plan, table),
        isOwn: table.sides.some(({ commanders }) => hasReader(commanders)),
      })),
      ...friendlies.map((game) => ({ ...game, isOwn: hasReader(game.members), result: null })),
    ];
    return {
      view: 'nights/tonight',
      title: 'Tonight',
      styles: ['nights'],
      ...live,
      night,
      query: `?night=${night?.id ?? TODAY}`,
      isPast,
      isAhead: stored && !isToday(stored),
      stands,
      runs,
      // Until a table is open, an organizer's first job is the register.
      registerFirst: runs && !games.some(({ open }) => open),
      isHere: hasReader(night?.coming ?? []),
      roster: this.members.rosterNames().map((member) => ({
        ...member,
        here: plan.here.includes(member.id),
        cannotCome: night?.notComing.some(({ id }) => id === member.id),
      })),
      toOpen: runs && toOpen(plan, ctx),
      toSettle: toSettle(plan, ctx),
      games: sortedBy(games, ({ isOwn, result }) => [!isOwn, !!result]),
      waiting: waiting.map((table) => this.withForms(ctx, plan, table)),
      leftOut,
      keptApart,
      arranged: runs && (await this.arrangedBy(ctx, plan)),
    };
  }

  @Page('/admin/campaigns/:c/tables', { access: 'runCampaign' })
  fromTables(@Req() request: Request): Redirect {
    const night = nightIn(request);
    return new Redirect(night === undefined ? '/tonight' : `/tonight?night=${encodeURIComponent(night)}`);
  }

  @Page('/admin/campaigns/:c/pairings', { access: 'runCampaign' })
  fromPairings(): Redirect {
    return new Redirect('/tonight');
  }

  private async view(ctx: RequestContext, night: NightEntity | undefined, plan: Plan): Promise<TonightDto> {
    const { count, digest } = toOpen(plan, ctx);
    const left = toSettle(plan, ctx);
    return {
      night: night ? await this.nights.read(ctx, night.id) : null,
      ...this.show(plan, (campaign) => may(ctx, 'findCampaign', campaign)),
      plan: count > 0 && (await this.changes.mayRunNight(ctx)) ? digest : null,
      settlement: left.campaigns.length > 0 ? left.digest : null,
    };
  }

  private show(plan: Plan, shows: (campaign: Campaign) => boolean): PlanDto {
    return new PlanView(plan, shows, (ids) => this.members.named(ids)).toDto();
  }

  /** The page lies outside any one campaign, so the form helper cannot read the revisions for it. */
  private withForms(
    ctx: RequestContext,
    plan: Plan,
    table: NightTableDto,
  ): NightTableDto & { desk?: object } {
    const { campaign, pairing, battles } = plan.campaigns.find(
      (each) => each.campaign.id === table.campaign,
    )!;
    const battle = battles.find(({ id, phase }) => id === table.battle && phase !== 'finished');
    if (!battle || !may(ctx, 'runCampaign', campaign)) return table;
    const revisionOf = (resource: CampaignResource): string =>
      encodeRevision(
        resource({ campaign, params: { b: battle.id }, actor: ORGANIZER, viewer: PUBLIC })?.fields ?? {},
      );
    const desk = {
      rollbacks: campaign.rollbacks,
      report: revisionOf(REPORT),
      commanders: revisionOf(COMMANDERS),
      wounded: woundedNames(battle),
      mayCancel: pairing !== undefined,
      chosen: table.sides.map(({ commanders, current }) =>
        (table.reason ? current : commanders).map(({ id }) => id),
      ),
    };
    return { ...table, desk };
  }

  /** The caller's campaigns in which an organizer opens battles, each with its seats that are in none. */
  private async arrangedBy(ctx: RequestContext, plan: Plan): Promise<object[]> {
    const listed = (await this.store.list())
      .filter(
        (each) =>
          each.status === 'running' &&
          !each.options.solo &&
          may(ctx, 'runCampaign', each) &&
          this.rulesets.find(each.ruleset)!.pairing,
      )
      .reverse()
      .filter(({ id }, index) => index < MOST_OTHER_CAMPAIGNS || plan.paired.has(id));
    const campaigns = await Promise.all(listed.map(({ id }) => this.store.find(id)));
    return campaigns.flatMap((campaign) => {
      const busy = campaign.ruleset.battles
        .open(campaign)
        .flatMap(({ attacker, defender }) => [attacker, defender]);
      const idle = seatsOf(campaign)
        .filter(({ id, retired }) => !retired && !busy.includes(id))
        .map(({ id, title, name }) => ({ id, label: `${title} (${name})` }));
      return idle.length > 1
        ? { id: campaign.id, name: campaign.name, rollbacks: campaign.rollbacks, idle }
        : [];
    });
  }
}
