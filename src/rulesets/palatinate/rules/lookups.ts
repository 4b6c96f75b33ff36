import { conflict, illegal, notFound } from '../../../engine/refusal';
import type { Area } from './material';
import { dateOf } from './names';
import type { Leader, MapPosition, Unit } from './state';

// These look up ids that a request gave. An unknown id in the address gets 404. For one in the body,
// pass its `field`: it gets 422, with the error beside that field.

function refuseUnknown(kind: string, id: string, field?: string): never {
  const [code, message] = [`unknown-${kind}`, `There is no ${kind} "${id}" in this campaign.`];
  throw field ? illegal(code, message, undefined, field) : notFound(code, message);
}

export function findArea({ material }: MapPosition, id: string, field?: string): Area {
  return material.areas.find((area) => area.id === id) ?? refuseUnknown('area', id, field);
}

export function findUnit({ state }: MapPosition, id: string, field?: string): Unit {
  return state.units.find((unit) => unit.id === id) ?? refuseUnknown('unit', id, field);
}

export function findLeader({ state, material }: MapPosition, id: string, field?: string): Leader {
  const leader = state.leaders.find((each) => each.id === id);
  if (leader) return leader;
  const { name, arrives } =
    material.leaders.find((each) => each.id === id) ?? refuseUnknown('leader', id, field);
  throw illegal('not-arrived', `${name} does not arrive until ${dateOf(arrives.turn)}.`, '1.4', field);
}

/** A form or a tool may say which turn it means, so that a late one does not act on the next. */
export function requireOrdersPhase({ state }: MapPosition, turn: number | undefined, rule: string): void {
  if (turn !== undefined && turn !== state.turn) {
    throw conflict('stale-turn', `That was meant for turn ${turn}, and it is now turn ${state.turn}.`, rule);
  }
  if (state.phase !== 'orders') {
    throw conflict('orders-closed', `The orders of ${dateOf(state.turn)} have been carried out.`, rule);
  }
}
