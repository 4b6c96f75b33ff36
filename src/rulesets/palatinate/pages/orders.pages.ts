import { Controller, Param, Query } from '@nestjs/common';
import { Ctx } from '../../../access/request-context';
import { decisionsOf, soloDecisions, viewWaits } from '../../../campaigns/waiting';
import type { PageModel } from '../../../platform/http/responses';
import { Page } from '../../../platform/http/route';
import { type PalatinateContext, ruleset, secretsOf, viewersCamp } from '../context';
import { idsOf } from '../rules/forces';
import { CAMPS } from '../rules/material';
import { dateOf } from '../rules/names';
import { campOf } from '../rules/seats';
import { situationOf } from '../rules/situation';
import { mapModel } from './map-model';
import { leaderTaps, marchModel, routeModel } from './march-model';
import { type OrdersAccess, sideModel } from './orders-model';

/** `acting`: the organizer enters the orders. A member may also hold seats of the other side, which do not count. */
function accessOf(ctx: PalatinateContext, acting: boolean): OrdersAccess {
  const { campaign } = ctx;
  if (acting) return { seats: idsOf(campaign.snapshot.seats), orders: [] };
  const seats = ctx.seats.filter((seat) => campOf(campaign, seat) === viewersCamp(ctx));
  return { seats, orders: secretsOf(ctx).orders };
}

async function ordersPage(ctx: PalatinateContext, acting: boolean): Promise<PageModel> {
  const { campaign, viewer } = ctx;
  const { state } = campaign;
  const access = accessOf(ctx, acting);
  const open = state.phase === 'orders';
  const taps = open ? leaderTaps(campaign, access.seats) : [];
  const seats = acting ? [] : access.seats;
  const decisions = campaign.options.solo
    ? soloDecisions(campaign, seats)
    : seats.flatMap((seat) => decisionsOf(campaign, seat, viewer));
  return {
    view: 'palatinate/orders',
    title: `Orders for ${dateOf(state.turn)}`,
    live: true,
    open,
    acting,
    turn: state.turn,
    warnings: secretsOf(ctx).warnings,
    decisions: decisions.filter(({ kind }) => kind === 'ready'),
    waits: campaign.options.solo ? [] : viewWaits(campaign),
    board: await mapModel(campaign, situationOf(state), access.orders, taps),
    sides: (acting ? CAMPS : [viewersCamp(ctx)!]).map((side) => sideModel(campaign, side, access)),
  };
}

/** With no route yet, the map on which to choose one. */
async function marchPage(
  ctx: PalatinateContext,
  leader: string,
  route: string | undefined,
  acting: boolean,
): Promise<PageModel> {
  const access = accessOf(ctx, acting);
  const page =
    route === undefined
      ? routeModel(ctx.campaign, leader, access)
      : marchModel(ctx.campaign, leader, route, access.orders);
  return { ...(await page), acting };
}

/** A player's orders, and the same forms for the organizer, who is shown no orders. */
@Controller()
export class OrdersPages {
  @Page('/campaigns/:c/orders', { access: 'readOrders', ruleset })
  orders(@Ctx() ctx: PalatinateContext): Promise<PageModel> {
    return ordersPage(ctx, false);
  }

  @Page('/campaigns/:c/orders/:leader', { access: 'readOrders', ruleset })
  march(
    @Ctx() ctx: PalatinateContext,
    @Param('leader') leader: string,
    @Query('route') route?: string,
  ): Promise<PageModel> {
    return marchPage(ctx, leader, route, false);
  }

  @Page('/admin/campaigns/:c/orders', { access: 'runCampaign', ruleset })
  ordersForOthers(@Ctx() ctx: PalatinateContext): Promise<PageModel> {
    return ordersPage(ctx, true);
  }

  @Page('/admin/campaigns/:c/orders/:leader', { access: 'runCampaign', ruleset })
  marchForAnother(
    @Ctx() ctx: PalatinateContext,
    @Param('leader') leader: string,
    @Query('route') route?: string,
  ): Promise<PageModel> {
    return marchPage(ctx, leader, route, true);
  }
}
