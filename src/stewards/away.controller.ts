import { Body, Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { MembersService } from '../access/members.service';
import { Ctx } from '../access/request-context';
import { seatOf, seatsOf } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import { CampaignsService } from '../campaigns/campaigns.service';
import { may } from '../campaigns/policy';
import type { CampaignResource } from '../campaigns/revision';
import { defineCommand, type Game } from '../engine/game';
import { conflict, forbidden, illegal } from '../engine/refusal';
import { type Actor, ORGANIZER, player } from '../engine/seats';
import { setSteward } from '../engine/steward';
import { Flag, Text } from '../platform/http/fields';
import { Route } from '../platform/http/route';
import { MEMBER_ID } from '../seating/roster.service';
import { SeatingService } from '../seating/seating.service';

class AwayDto {
  @Flag({ description: 'True leaves the seat to its steward, and false takes it back.' }) on!: boolean;

  @Text({
    optional: true,
    description:
      "A member's id, to command its battles meanwhile. Without a stand-in it declines challenges.",
    example: MEMBER_ID,
  })
  standIn?: string;
}

const AWAY: CampaignResource = ({ campaign }) => ({
  fields: Object.fromEntries(
    seatsOf(campaign).map(({ id, name, steward }) => [id, [name, steward, campaign.people.standIns?.[id]]]),
  ),
  describeChange: (who) => `${who} has changed who plays this seat since you last looked.`,
});

const setAway = defineCommand('set-away', (game: Game, { seat, on, standIn }: AwayDto & { seat: string }) => {
  setSteward(
    game,
    game.snapshot.seats.find(({ id }) => id === seat)!,
    on ? 'away' : undefined,
  );
  const { title, name } = seatOf(game, seat);
  const battles = standIn ? ` ${standIn} stands in at the table.` : '';
  const text = on
    ? `${title} is left to its steward, in the absence of ${name}.${battles}`
    : `${title} goes back from its steward to ${name}.`;
  game.log('away', text, { data: { seat, on } });
});

function actorAt(ctx: CampaignContext, seat: string): Actor {
  if (ctx.seats.includes(seat)) return ctx.actor.seat === seat ? ctx.actor : player(seat);
  if (may(ctx, 'runCampaign'))
    return ctx.actor.seat === null ? ctx.actor : { ...ORGANIZER, member: ctx.member?.name };
  throw forbidden(
    'not-your-seat',
    'Only a seat’s own members and the organizer can leave it to its steward.',
  );
}

/** A member leaves their seat to its steward, and takes it back. */
@ApiTags('Members')
@Controller()
export class AwayController {
  constructor(
    private readonly campaigns: CampaignsService,
    private readonly members: MembersService,
    private readonly seating: SeatingService,
  ) {}

  @Route('PUT', '/campaigns/:c/seats/:seat/steward', {
    access: 'takePart',
    revises: AWAY,
    summary: 'Leave a seat to its steward, or take it back',
    description:
      'For that seat or an organizer. Its members keep it. A machine power is made, and given to a member, by a hand-over.',
  })
  set(@Ctx() ctx: CampaignContext, @Param('seat') seat: string, @Body() input: AwayDto): Promise<void> {
    const { on } = input;
    return this.campaigns.change(ctx, async (edit, check) => {
      const { people } = edit.campaign;
      const { title, steward, retired } = seatOf(edit.campaign, seat);
      const actor = actorAt(ctx, seat);
      if (retired) throw conflict('seat-not-playing', `${title} has retired from this campaign.`);
      if (steward === 'machine' && on) return;
      if (steward === 'machine')
        throw conflict('machine-power', `${title} has no member to take it back. Hand it over to one.`);

      const standIns = on && input.standIn ? [input.standIn] : [];
      const [standIn] = this.members.chosen(edit.transaction, standIns, 'standIn');
      if (standIn && people.seats[seat]!.includes(standIn.id))
        throw illegal(
          'own-seat',
          `${standIn.name} plays ${title}. Choose someone else to stand in.`,
          undefined,
          'standIn',
        );
      if (on === (steward === 'away') && (!on || standIn?.id === people.standIns?.[seat]?.[0])) return;

      check.overwrite(seat);
      await this.seating.change(edit, { standIns: { ...people.standIns, [seat]: standIns } });
      edit.play(actor, setAway({ seat, on, standIn: standIn?.name }));
    });
  }
}
