import type { ArchiveService } from '../../../campaigns/archive.service';
import { decisionsOf } from '../../../campaigns/waiting';
import { countOf, listOf } from '../../../engine/words';
import { forecastsOf } from '../../../play/forecasts';
import { type PalatinateContext, secretsOf, situationAt, viewersCamp } from '../context';
import { loadMaterial } from '../data/load-material';
import type { Start } from '../rules/forces';
import { CAMP_NAMES, CAMPS, MAIN_SEATS } from '../rules/material';
import { areaName, leaderName, unitName } from '../rules/names';
import { seatTitle } from '../rules/seats';
import type { PalatinatePosition } from '../rules/state';
import { mapModel } from './map-model';

function startChoice(id: Start, label: string, detail: string): object {
  const { line, warning } = forecastsOf('palatinate')[id]!;
  return { id, label, detail, note: line, warning };
}

export function creationModel(): object {
  const { leaders } = loadMaterial();
  const names = (seat: string): string =>
    listOf(leaders.filter((each) => each.seat === seat).map((each) => each.name));
  return {
    seats: MAIN_SEATS.map((id) => ({ id, title: seatTitle(id), leaders: names(id) })),
    leaders,
    starts: [
      startChoice(
        'even',
        'Even',
        'Our own variant: the Protestants hold only the five objectives and where their leaders stand, and the Catholics have 11 more gold.',
      ),
      startChoice('invasion', 'Invasion', 'The Protestants hold all 21 areas, and the Catholics march in.'),
    ],
  };
}

export async function overviewModel(ctx: PalatinateContext, archive: ArchiveService): Promise<object> {
  const { orders, warnings } = secretsOf(ctx);
  const situation = await situationAt(ctx, archive);
  const given = `Your side has given ${orders.length > 0 ? countOf(orders.length, 'order') : 'no orders yet'}.`;
  const idle = ctx.seats.every((seat) => ctx.campaign.state.idleSeats?.includes(seat));
  const isReady = decisionsOf(ctx.campaign, ctx.viewer.seat, ctx.viewer).some(({ answered }) => answered);
  // The campaign's page shows this panel above the decisions.
  const callToAction = {
    text: idle ? `You have no leader in the field, so the turn does not wait for you. ${given}` : given,
    notes: warnings.map((warning) => warning.text),
    href: '/orders',
    urgent: !idle && orders.length === 0 && !isReady,
    label: idle || orders.length > 0 ? 'See the orders' : 'Give orders',
  };
  return {
    ...(await mapModel(ctx.campaign, situation, orders)),
    callToAction: situation.phase === 'orders' && viewersCamp(ctx) ? callToAction : null,
  };
}

/** The choices of the organizer's correction forms, each saying how things stand now. */
export function deskModel(position: PalatinatePosition): object {
  const { state, material } = position;
  const where = (area: string | null): string => (area === null ? 'off the map' : areaName(position, area));
  const areas = material.areas.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  return {
    turn: state.turn,
    takingOrders: state.phase === 'orders',
    sides: CAMPS.map((id) => ({ id, name: CAMP_NAMES[id] })),
    treasuries: CAMPS.map((id) => ({ id, name: `${CAMP_NAMES[id]} (${state.gold[id]} gold)` })),
    // As JSON, so that off the map (null) is told apart from no choice.
    places: [{ id: null, name: 'Off the map' }, ...areas].map(({ id, name }) => ({
      id: JSON.stringify(id),
      name,
    })),
    towns: areas
      .filter((area) => !area.baseOf)
      .map(({ id, name }) => ({ id, name: `${name} (${CAMP_NAMES[state.control[id]!]})` })),
    leaders: state.leaders.map(({ id, area }) => ({
      id,
      name: `${leaderName(position, id)} (${where(area)})`,
    })),
    units: state.units
      .map((unit) => ({
        id: unit.id,
        name: `${CAMP_NAMES[unit.side]}: ${unitName(position, unit)} (${where(unit.area)})`,
      }))
      .sort((a, b) => a.name.localeCompare(b.name, 'en')),
  };
}
