import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { MembersService } from '../access/members.service';
import { Ctx } from '../access/request-context';
import type { CampaignContext } from '../campaigns/campaign-context';
import { CampaignsService } from '../campaigns/campaigns.service';
import type { CampaignResource } from '../campaigns/revision';
import { stewardOf } from '../campaigns/steward-seats';
import type { Position } from '../engine/game';
import { count, type Of, shape, slug, text, texts } from '../engine/shapes';
import { giveStandingOrders, ordersOf, possibleOrders } from '../engine/standing-orders';
import { Nested, Slug, Text } from '../platform/http/fields';
import type { PageModel } from '../platform/http/responses';
import { Page, Route } from '../platform/http/route';

const MOST_ORDERS = 100;

class GivenOrderDto {
  @Slug({ example: 'hire' }) id!: string;
  @Text({ list: 10, optional: true, description: 'Option ids, the most wanted first.', example: ['yes'] })
  choices?: string[];
}

class GivenOrdersDto {
  @Nested(GivenOrderDto, { list: MOST_ORDERS, description: 'An order that is left out is withdrawn.' })
  orders!: GivenOrderDto[];
}

const StandingOrderView = shape('StandingOrderDto', {
  id: slug('hire'),
  label: text('A mercenary leader'),
  note: text().nullable(),
  options: z.array(z.object({ id: text('yes'), label: text('Hire him') })),
  max: count(1).describe('How many options may be ranked.'),
  choices: texts().describe('Your order, the most wanted first. Empty if you have given none.'),
});
type StandingOrderView = Of<typeof StandingOrderView>;

/** A choice that is no longer an option, such as a card since lost, is left out. */
function viewOrders(position: Position, seat: string): StandingOrderView[] {
  const given = ordersOf(position, seat);
  return possibleOrders(position, seat).map(({ id, label, note, options, max }) => ({
    id,
    label,
    note: note ?? null,
    options: options.map(({ id, label }) => ({ id, label })),
    max,
    choices: (given[id] ?? []).filter((choice) => options.some((option) => option.id === choice)),
  }));
}

/** Each rank is a select and an item of the request. The command joins the items that have the same id. */
function asFolds(orders: StandingOrderView[]): object[] {
  let item = 0;
  return orders.map((order) => {
    const { label, options, choices, max } = order;
    const chosen = choices.map((choice) => options.find(({ id }) => id === choice)!.label);
    const length = Math.min(max, options.length);
    const names = Array.from({ length }, (_, rank) => (length > 1 ? `Choice ${rank + 1}` : 'Your order'));
    return {
      ...order,
      summary: chosen.length > 0 ? `${label}: ${chosen.join('; ')}` : label,
      ranks: names.map((name, rank) => ({ name, path: `orders.${item++}`, choice: choices[rank] })),
    };
  });
}

/** A device that is lent for one choice has a viewer but no actor, and must not read the orders from their revision. */
const STANDING_ORDERS: CampaignResource = ({ campaign, actor, viewer }) => {
  if (viewer.seat === null || viewer.seat !== actor.seat) return undefined;
  return {
    fields: ordersOf(campaign, viewer.seat),
    describeChange: (who) =>
      `${who} has changed the standing orders since you last looked. Yours would replace them.`,
  };
};

/** What a seat wants done when it does not answer. No organizer may act for it here. */
@ApiTags('Decisions')
@Controller()
export class StandingOrdersController {
  constructor(
    private readonly campaigns: CampaignsService,
    private readonly members: MembersService,
  ) {}

  @Route('GET', '/campaigns/:c/standing-orders', {
    access: 'useSeat',
    summary: 'List the standing orders that you can give, and those that you have given',
    returns: [StandingOrderView],
  })
  list(@Ctx() { campaign, viewer }: CampaignContext): StandingOrderView[] {
    return viewOrders(campaign, viewer.seat!);
  }

  @Route('PUT', '/campaigns/:c/standing-orders', {
    access: 'useSeat',
    revises: STANDING_ORDERS,
    summary: 'Replace your standing orders',
    description:
      'Your steward, a deadline and the organizer’s default follow them where they are legal. Nobody else sees them. The order `stand-in` lets whoever commands for you in a battle read and answer your decisions in it.',
  })
  give(@Ctx() ctx: CampaignContext, @Body() input: GivenOrdersDto): Promise<void> {
    return this.campaigns.run(ctx, giveStandingOrders(input));
  }

  @Page('/campaigns/:c/seat', { access: 'manageSeat' })
  page(@Ctx() { campaign, viewer }: CampaignContext): PageModel {
    const seat = viewer.seat!;
    const { seats, standIns } = campaign.people;
    return {
      view: 'pages/seat',
      title: 'Your seat',
      isAway: stewardOf(campaign, seat) === 'away',
      standIn: standIns?.[seat]?.[0],
      others: this.members.rosterNames().filter(({ id }) => !seats[seat]!.includes(id)),
      orders: campaign.options.solo ? [] : asFolds(viewOrders(campaign, seat)),
    };
  }
}
