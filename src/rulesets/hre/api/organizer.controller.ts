import { Body, Controller, Param } from '@nestjs/common';
import { ApiNoContentResponse, ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { SeatInvitationsDto } from '../../../access/invitation.dto';
import { Ctx } from '../../../access/request-context';
import { CampaignsService } from '../../../campaigns/campaigns.service';
import { SEAT_HOLDERS } from '../../../campaigns/resources';
import { type Of, shape, slug } from '../../../engine/shapes';
import { OneOf, Slug, Text } from '../../../platform/http/fields';
import { Route } from '../../../platform/http/route';
import { NewSeatDto } from '../../../play/campaign-creation.service';
import { InvitationsService } from '../../../seating/invitations.service';
import { seatHeldBy, SeatingService } from '../../../seating/seating.service';
import { FOR_ORGANIZER, type HreContext } from '../context';
import { CardView, viewCard } from '../public/cards';
import { playerAt } from '../public/hands';
import { setPrices } from '../rules/battle/spending';
import { type Deck, DECKS } from '../rules/cards';
import { isSecret } from '../rules/decks/receive';
import { drawFor, transfer } from '../rules/organizer-draws';
import { join, retire } from '../rules/set-up';
import { ARMY_LIST, TERRITORY_HOLDERS } from './resources';
import { HreArmyListDto } from './settings.dto';

const Drawn = shape('HreDrawnDto', {
  seat: slug('bavaria'),
  deck: z.enum(DECKS),
  card: CardView.nullable().describe('Null for a secret intrigue.'),
});
type Drawn = Of<typeof Drawn>;

class HreReasonedDto {
  @Text({ max: 200, description: 'For the chronicle.', example: 'Best-painted army' }) reason!: string;
}

class HreDrawDto extends HreReasonedDto {
  @Slug({ example: 'bavaria' }) seat!: string;
  @OneOf(DECKS, { optional: true, description: 'With neither `deck` nor `card`, it is the whole pile.' })
  deck?: Deck;
  @Slug({ optional: true, description: 'A card of your choice, or one drawn from a real deck.' })
  card?: string;
}

class HreTransferDto extends HreReasonedDto {
  @Slug({ description: 'A territory.', example: 'mainz' }) card!: string;
  @Slug({ description: 'A seat, or `pile`.', example: 'bavaria' }) to!: string;
}

@ApiTags('HRE organizer')
@Controller()
export class HreOrganizerController {
  constructor(
    private readonly campaigns: CampaignsService,
    private readonly invitations: InvitationsService,
    private readonly seating: SeatingService,
  ) {}

  @Route('POST', '/admin/campaigns/:c/draws', {
    ...FOR_ORGANIZER,
    revises: null,
    summary: 'Draw a card for a player',
    description: 'An event applies, and a mercenary offers service. The player must not be in a battle.',
    returns: Drawn,
  })
  draw(@Ctx() ctx: HreContext, @Body() order: HreDrawDto): Promise<Drawn> {
    return this.campaigns.change(ctx, (edit) => {
      const card = edit.play(ctx.actor, drawFor(order));
      const shown = isSecret(edit.campaign, card) ? null : viewCard(edit.campaign, card.id);
      return { seat: order.seat, deck: card.deck, card: shown };
    });
  }

  @Route('POST', '/admin/campaigns/:c/transfers', {
    ...FOR_ORGANIZER,
    revises: TERRITORY_HOLDERS,
    summary: 'Move a territory',
    description: 'It sets off no other rule. A fief that is moved ceases to be one.',
  })
  transfer(@Ctx() ctx: HreContext, @Body() order: HreTransferDto): Promise<void> {
    return this.campaigns.runOnField(ctx, order.card, transfer(order));
  }

  @Route('PATCH', '/admin/campaigns/:c/prices', {
    ...FOR_ORGANIZER,
    revises: ARMY_LIST,
    summary: 'Change the prices and the base army',
  })
  setPrices(@Ctx() ctx: HreContext, @Body() changes: HreArmyListDto): Promise<void> {
    return this.campaigns.change(ctx, (edit, check) => edit.play(ctx.actor, setPrices(check.merge(changes))));
  }

  @Route('POST', '/admin/campaigns/:c/seats', {
    ...FOR_ORGANIZER,
    access: 'grantAccess',
    revises: null,
    summary: 'Seat a latecomer at a free power',
    returns: SeatInvitationsDto,
    secret: true,
  })
  @ApiNoContentResponse({ description: 'It is a machine power, so there is nobody to invite.' })
  join(@Ctx() ctx: HreContext, @Body() seat: NewSeatDto): Promise<SeatInvitationsDto | undefined> {
    return this.campaigns.change(ctx, async (edit) => {
      const holders = this.seating.choose(ctx, edit, seat);
      const tell = (): void => edit.play(ctx.actor, join(seatHeldBy(seat.id, holders)));
      // Whoever played this power before must not see its new player's secrets.
      await this.seating.replace(edit, { seat: seat.id, holders, tell });
      return this.invitations.issueEach(ctx, edit, seat.id);
    });
  }

  @Route('POST', '/admin/campaigns/:c/seats/:seat/retirement', {
    ...FOR_ORGANIZER,
    revises: SEAT_HOLDERS,
    summary: 'Retire a power, whose cards return to the pile',
  })
  retire(@Ctx() ctx: HreContext, @Param('seat') id: string): Promise<void> {
    return this.campaigns.runOnField(ctx, id, retire({ seat: playerAt(ctx.campaign, id).seat }));
  }
}
