import { Controller, Param, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { CredentialsService } from '../access/credentials.service';
import { MembersService, unknownMember } from '../access/members.service';
import { Ctx, type RequestContext } from '../access/request-context';
import { SessionsService } from '../access/sessions.service';
import { ArchiveService } from '../campaigns/archive.service';
import { championsOf } from '../campaigns/campaign';
import { CampaignStore } from '../campaigns/campaign-store';
import { commandersOf, everyoneIn, isUnfought, seatsOfMember } from '../campaigns/people';
import { may } from '../campaigns/policy';
import type { BattleView } from '../engine/battles';
import { seatTitle } from '../engine/game';
import { type Side, SIDES } from '../engine/outcome';
import type { PageModel } from '../platform/http/responses';
import { FormAction, Page, Route } from '../platform/http/route';
import { NamedMemberDto } from '../seating/roster.service';
import { HonoursService } from '../telling/honours.service';
import { DeviceDto, devicesOf } from './devices.controller';
import {
  type MemberBattleDto,
  type MemberCampaignDto,
  MemberDto,
  type MemberRecordDto,
  revisionOfMember,
} from './member.dto';

function resultFor(battle: BattleView, side: Side): MemberBattleDto['result'] {
  const { outcome } = battle;
  if (!outcome || (isUnfought(battle) && !battle.result?.confirmed)) return null;
  if (outcome.winner === null) return 'drawn';
  return outcome.winner === side ? 'won' : 'lost';
}

function recordOf(campaigns: MemberCampaignDto[]): MemberRecordDto {
  const record = { won: 0, drawn: 0, lost: 0 };
  for (const { result } of campaigns.flatMap(({ battles }) => battles)) if (result) record[result]++;
  return record;
}

interface DeviceLine extends DeviceDto {
  /** What it opens, in words. */
  opens: string;
  current: boolean;
}

/** The roster, and each member's record across seasons. */
@ApiTags('Members')
@Controller()
export class MembersController {
  constructor(
    private readonly members: MembersService,
    private readonly store: CampaignStore,
    private readonly archive: ArchiveService,
    private readonly credentials: CredentialsService,
    private readonly honours: HonoursService,
    private readonly sessions: SessionsService,
  ) {}

  @Route('GET', '/members', {
    access: 'seeClub',
    summary: 'List the roster, by name',
    returns: [NamedMemberDto],
  })
  list(): NamedMemberDto[] {
    return this.members.rosterNames();
  }

  /** Outside the club, a member is only as visible as the campaigns that they play in. An unlisted one is counted, but not named. */
  @Route('GET', '/members/:m', {
    access: 'visit',
    summary: "Read a member's battles, record and honours",
    description: 'Outside the club, a member who plays in no campaign that you may read answers 404.',
    returns: MemberDto,
  })
  async read(@Ctx() caller: RequestContext, @Param('m') id: string): Promise<MemberDto> {
    const member = this.members.onRoster(id);
    const { discordId, slackId } = member;
    const visible = (await this.store.list()).filter(
      (each) =>
        !each.options.solo &&
        everyoneIn(each.people).includes(id) &&
        (may(caller, 'manageMember') || may(caller, 'readCampaign', each)),
    );
    const inClub = may(caller, 'seeClub');
    if (!inClub && visible.length === 0) throw unknownMember(id);
    const campaigns: MemberCampaignDto[] = [];
    // One at a time, so that other requests get their turn between long campaigns.
    for (const each of visible) campaigns.push(await this.partIn(each.id, id));
    return {
      ...this.members.named([id])[0]!,
      record: recordOf(campaigns),
      campaigns: campaigns.filter(
        (_, index) => may(caller, 'manageMember') || may(caller, 'findCampaign', visible[index]),
      ),
      ...(inClub && { chat: { discordId, slackId } }),
      ...(may(caller, 'manageMember') && { revision: revisionOfMember(member) }),
    };
  }

  @Page('/members', { access: 'seeClub' })
  async rosterPage(@Ctx() ctx: RequestContext): Promise<PageModel> {
    const members = this.members.rosterNames().map((member) => ({ ...member, plays: [] as string[] }));
    const byId = new Map(members.map((member) => [member.id, member]));
    for (const listed of (await this.store.list()).filter(
      (each) => !each.options.solo && may(ctx, 'findCampaign', each),
    )) {
      const campaign = await this.store.find(listed.id);
      for (const [seat, ids] of Object.entries(listed.people.seats))
        for (const id of ids) byId.get(id)?.plays.unshift(`${seatTitle(campaign, seat)} in ${listed.name}`);
    }
    return { view: 'club/roster', title: 'Members', styles: ['desk', 'paper'], roster: members };
  }

  @Page('/members/:m', { access: 'visit' })
  async memberPage(@Ctx() ctx: RequestContext, @Param('m') id: string): Promise<PageModel> {
    const member = await this.read(ctx, id);
    return {
      view: 'club/member',
      title: member.label,
      member: { ...member, campaigns: member.campaigns.toReversed() },
      own: ctx.member?.id === id,
      devices: may(ctx, 'manageMember') ? await this.deviceLines(ctx, id) : undefined,
      others: may(ctx, 'runServer') ? this.members.rosterNames().filter((other) => other.id !== id) : [],
    };
  }

  @FormAction('/browser/member/leave', { access: 'seeClub' })
  signOut(@Ctx() { member }: RequestContext, @Req() request: Request): Promise<void> {
    return this.sessions.signOut(request, ...(member ? [{ memberId: member.id }] : []));
  }

  private async deviceLines(ctx: RequestContext, id: string): Promise<DeviceLine[]> {
    const campaigns = await this.store.list();
    const opens = async ({ kind, campaign, seat }: DeviceDto): Promise<string> => {
      if (kind === 'calendar') return 'The times and places of club nights';
      if (campaign === null) return 'Every seat and battle';
      const listed = campaigns.find((each) => each.id === campaign);
      if (!listed) return 'A deleted campaign';
      if (seat === null) return listed.name;
      return `${seatTitle(await this.store.find(campaign), seat)} in ${listed.name}`;
    };
    const lines = (await devicesOf(id, this.credentials)).map(async (device) => ({
      ...device,
      opens: await opens(device),
      current: ctx.credentials.some((credential) => credential.id === device.id),
    }));
    return Promise.all(lines);
  }

  private async partIn(id: string, member: string): Promise<MemberCampaignDto> {
    const campaign = await this.store.find(id);
    const battles = (await this.archive.history(campaign))
      .filter(({ phase }) => phase !== 'cancelled')
      .flatMap((battle) =>
        SIDES.filter((side) => commandersOf(campaign, battle, side).includes(member)).map((side) => ({
          id: battle.id,
          title: battle.title,
          foughtFor: battle.names[side],
          result: resultFor(battle, side),
        })),
      );
    const held = seatsOfMember(campaign.people, member);
    const champions = campaign.snapshot.status === 'finished' ? championsOf(campaign) : [];
    return {
      id,
      name: campaign.name,
      seats: held.map((seat) => seatTitle(campaign, seat)),
      battles,
      champion: champions.some(({ seats }) => seats.some((seat) => held.includes(seat))),
      honours: (await this.honours.of(campaign)).filter(({ seat }) => held.includes(seat)),
    };
  }
}
