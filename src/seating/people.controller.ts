import { Body, Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type LabelledMember, MembersService, type NamedMember } from '../access/members.service';
import { Ctx } from '../access/request-context';
import { ArchiveService } from '../campaigns/archive.service';
import type { Campaign } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import { battlesIn } from '../campaigns/campaign-edit';
import { MAX_COMMANDERS } from '../campaigns/campaign.entity';
import { CampaignsService } from '../campaigns/campaigns.service';
import { commandersOf, isUnfought, membersOf } from '../campaigns/people';
import { may, sidesToName } from '../campaigns/policy';
import { COMMANDERS } from '../campaigns/resources';
import type { CampaignResource } from '../campaigns/revision';
import type { BattleView } from '../engine/battles';
import { addEntry } from '../engine/commands';
import { otherSide, type Side, SIDES } from '../engine/outcome';
import { conflict, forbidden, illegal, notFound } from '../engine/refusal';
import { type Actor, ORGANIZER } from '../engine/seats';
import type { PageModel } from '../platform/http/responses';
import { Page, Route } from '../platform/http/route';
import { CommandersDto, MAX_ORGANIZERS, NameCommandersDto, OrganizersDto, PeopleDto } from './people.dto';
import { NamedMemberDto } from './roster.service';
import { namesOf, SeatingService } from './seating.service';
import { viewPeople } from './who-plays';

// A campaign's people lie outside its snapshots, so its history cannot tell who changed them.

const ORGANIZERS: CampaignResource = ({ campaign }) => ({
  fields: { organizers: campaign.people.organizers },
  describeChange: () => 'The organizers have changed since you last looked. Your list would replace them.',
});

function checkRight(ctx: CampaignContext, battle: BattleView, side: Side): void {
  if (sidesToName(ctx, battle).includes(side)) return;
  if (battle.phase === 'cancelled') throw conflict('battle-over', 'That battle was called off.');
  if (!isUnfought(battle))
    throw conflict(
      'battle-over',
      'That battle has been fought. Only the organizer may correct its commanders.',
    );
  throw forbidden('not-your-side', `Only ${battle.names[side]} and the organizer may name its commanders.`);
}

/** A member of an opposing seat could confirm their own report, so they count as being on that side. */
function refuseBothSides(campaign: Campaign, battle: BattleView, side: Side, member: NamedMember): void {
  const sitsOn = (each: Side): boolean => membersOf(campaign.people, battle.seats[each]).includes(member.id);
  const other = otherSide(side);
  if (
    commandersOf(campaign, battle, other).includes(member.id) ||
    (isUnfought(battle) && sitsOn(other) && !sitsOn(side))
  ) {
    const message = `${member.name} is on the side of ${battle.names[other]}, and cannot fight for both.`;
    throw illegal('both-sides', message, undefined, 'members');
  }
}

/** An organizer who plays another seat names commanders as the organizer. */
function actorFor(ctx: CampaignContext, battle: BattleView, side: Side): Actor {
  const { actor, seats, member } = ctx;
  const own = battle.seats[side].filter((seat) => seats.includes(seat));
  if (actor.seat === null || own.includes(actor.seat)) return actor;
  if (!own[0] && !may(ctx, 'runCampaign')) return actor;
  return { ...(own[0] ? { by: 'player', seat: own[0] } : ORGANIZER), member: member?.name };
}

/** A campaign's members: who has each seat, who has the desk, and who fights each side of a battle. */
@ApiTags('Members')
@Controller()
export class PeopleController {
  constructor(
    private readonly members: MembersService,
    private readonly campaigns: CampaignsService,
    private readonly archive: ArchiveService,
    private readonly seating: SeatingService,
  ) {}

  @Route('GET', '/campaigns/:c/people', {
    access: 'readCampaign',
    summary: "Read each seat's members, and the campaign's organizers",
    returns: PeopleDto,
  })
  read(@Ctx() { campaign }: CampaignContext): PeopleDto {
    return viewPeople(campaign, this.members);
  }

  @Route('GET', '/campaigns/:c/roster', {
    access: 'takePart',
    summary: 'List the members who could take a seat or stand in',
    returns: [NamedMemberDto],
  })
  listRoster(): NamedMemberDto[] {
    return this.members.rosterNames();
  }

  @Route('PUT', '/admin/campaigns/:c/organizers', {
    access: 'grantAccess',
    revises: ORGANIZERS,
    summary: "Give members this campaign's desk",
    description:
      'They get no other desk. Whoever is left out loses it, with the tokens, invitations, webhooks and sittings that they made there.',
  })
  setOrganizers(@Ctx() ctx: CampaignContext, @Body() input: OrganizersDto): Promise<void> {
    return this.campaigns.change(ctx, async (edit) => {
      const organizers = this.seating.choose(ctx, edit, input, { most: MAX_ORGANIZERS, what: 'A desk' });
      await this.seating.change(edit, { organizers: organizers.map(({ id }) => id) });
      const text =
        organizers.length > 0
          ? `The campaign’s desk is given to ${namesOf(organizers)}.`
          : 'The campaign’s desk is left to the server’s organizer alone.';
      edit.play(ctx.actor, addEntry({ type: 'organizers', text }));
    });
  }

  @Route('GET', '/campaigns/:c/battles/:b/commanders', {
    access: 'readCampaign',
    summary: "Read a battle's commanders",
    returns: CommandersDto,
  })
  async readCommanders(@Ctx() { campaign }: CampaignContext, @Param('b') id: string): Promise<CommandersDto> {
    const battle = await this.archive.battle(campaign, id);
    const of = (side: Side): LabelledMember[] => this.members.named(commandersOf(campaign, battle, side));
    return { attacker: of('attacker'), defender: of('defender') };
  }

  @Route('PUT', '/campaigns/:c/battles/:b/commanders', {
    access: 'takePart',
    revises: COMMANDERS,
    summary: "Name one side's commanders",
    description:
      "That side's seats and the organizer may, and so may the opponent of a steward that has no commander. A commander from outside the seat can use this battle's aids, choose the army and report, and sees none of the seat's secrets.",
  })
  name(@Ctx() ctx: CampaignContext, @Param('b') id: string, @Body() input: NameCommandersDto): Promise<void> {
    const { side } = input;
    return this.campaigns.change(ctx, async (edit, check) => {
      check.overwrite(side);
      const { campaign } = edit;
      const battle = (await battlesIn(edit)).find((each) => each.id === id);
      if (!battle) throw notFound('unknown-battle', `This campaign has no battle "${id}".`);
      checkRight({ ...ctx, campaign }, battle, side);
      const chosen = this.seating.choose(ctx, edit, input, { most: MAX_COMMANDERS, what: 'A side' });
      for (const member of chosen) refuseBothSides(campaign, battle, side, member);

      const members = chosen.map((member) => member.id);
      await this.seating.nameCommanders(edit, actorFor(ctx, battle, side), battle, side, members);
    });
  }

  @Page('/admin/campaigns/:c/organizers', { access: 'runCampaign' })
  organizers(@Ctx() { campaign }: CampaignContext): PageModel {
    return {
      view: 'club/organizers',
      title: 'Organizers',
      styles: ['desk'],
      roster: this.members.rosterNames(),
      chosen: campaign.people.organizers,
    };
  }

  @Page('/campaigns/:c/battles/:b/commanders', { access: 'readCampaign' })
  async commanders(@Ctx() ctx: CampaignContext, @Param('b') id: string): Promise<PageModel> {
    const { campaign } = ctx;
    const battle = await this.archive.battle(campaign, id);
    const commanders = await this.readCommanders(ctx, id);
    const own = sidesToName(ctx, battle);
    const roster = own.length > 0 ? this.members.rosterNames() : [];
    const sides = SIDES.map((side) => {
      const opponents = commandersOf(campaign, battle, otherSide(side));
      return {
        side,
        name: battle.names[side],
        commanders: commanders[side],
        chosen: commandersOf(campaign, battle, side),
        mayName: own.includes(side),
        candidates: roster.filter((member) => !opponents.includes(member.id)),
      };
    });
    return { view: 'club/commanders', title: `Commanders of ${battle.title}`, battle, sides, roster };
  }
}
