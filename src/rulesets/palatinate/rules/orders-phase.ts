import { isAnswered, openDecisions } from '../../../engine/decisions';
import { defineCommand } from '../../../engine/game';
import { forbidden, illegal } from '../../../engine/refusal';
import { idsOf, onMap } from './forces';
import { findLeader, findUnit, requireOrdersPhase } from './lookups';
import { carryOutOrders } from './marches';
import { type Camp, CAMP_NAMES, CAMPS } from './material';
import { areaName, dateOf, leaderName, unitName } from './names';
import { campOf, seatOf, seatTitle, treasurerOf } from './seats';
import { NO_ARGS, type PalatinateGame, type PalatinateState, step, type Unit } from './state';

export const REPLACEMENT_COST = 2;

export function eliminatedUnits(state: PalatinateState, camp: Camp): Unit[] {
  return state.units.filter((unit) => unit.side === camp && unit.area === null);
}

export function canBuy(state: PalatinateState, camp: Camp): boolean {
  return (
    state.gold[camp] >= REPLACEMENT_COST &&
    eliminatedUnits(state, camp).length > 0 &&
    onMap(state.leaders).some((leader) => leader.side === camp)
  );
}

/** Rule 2.2: before movement, 2 gold replaces an eliminated unit, which joins any of the side's leaders. */
export const buyReplacement = defineCommand(
  'buy-replacement',
  (game: PalatinateGame, input: { unit: string; leader: string; turn?: number }) => {
    const { state } = game;
    const camp = campOf(game, game.seat);
    const name = CAMP_NAMES[camp];
    const treasurer = treasurerOf(game, camp);
    if (game.seat !== treasurer) {
      throw forbidden('not-treasurer', `${seatTitle(treasurer)} keeps the treasury of the ${name}.`, '1.1');
    }
    requireOrdersPhase(game, input.turn, '2.2');
    if (!onMap(state.leaders).some((leader) => leader.side === camp)) {
      throw illegal('no-leaders', `The ${name} have no leader left, and cannot buy.`, '1.1');
    }
    const unit = findUnit(game, input.unit, 'unit');
    if (!eliminatedUnits(state, camp).includes(unit)) {
      const message = `${unitName(game, unit)} is not an eliminated unit of the ${name}.`;
      throw illegal('not-eliminated', message, '2.2', 'unit');
    }
    const leader = findLeader(game, input.leader, 'leader');
    if (leader.side !== camp || leader.area === null) {
      const message = `${leaderName(game, leader.id)} is not in the field for the ${name}.`;
      throw illegal('not-our-leader', message, '2.2', 'leader');
    }
    if (state.gold[camp] < REPLACEMENT_COST) {
      const message = `A replacement costs ${REPLACEMENT_COST} gold, and the ${name} have ${state.gold[camp]}.`;
      throw illegal('not-enough-gold', message, '2.2');
    }
    state.gold[camp] -= REPLACEMENT_COST;
    unit.area = leader.area;
    unit.leader = leader.id;
    unit.boughtIn = state.turn;
    const joins = `It joins ${leaderName(game, leader.id)} at ${areaName(game, leader.area)}.`;
    game.log(
      'replacement',
      `The ${name} pay ${REPLACEMENT_COST} gold for ${unitName(game, unit)}. ${joins}`,
      {
        data: { side: camp, unit: unit.id, leader: leader.id, area: leader.area },
      },
    );
  },
);

/**
 * Rule 3.2: a seat is awaited if it has a leader in the field, or a treasury that can buy. This is worked out
 * as the turn begins and after a correction, so that a treasurer's last purchase does not close the phase.
 */
export function updateIdleSeats(game: PalatinateGame): void {
  const { state, snapshot } = game;
  const commanders = onMap(state.leaders).map((leader) => seatOf(game, leader.id));
  // With nobody to wait for, all the remaining turns would run off at once.
  const treasuries = CAMPS.filter((camp) => commanders.length === 0 || canBuy(state, camp));
  const awaited = [...commanders, ...treasuries.map((side) => treasurerOf(game, side))];
  // Stewards are ready at once, so the turn must also wait for some member.
  const members = idsOf(snapshot.seats.filter((seat) => !seat.steward));
  if (!members.some((seat) => awaited.includes(seat))) awaited.push(...members);
  state.idleSeats = idsOf(snapshot.seats).filter((seat) => !awaited.includes(seat));
}

/** Rule 3.2: the phase closes when every seat is ready. A saved order counts either way. */
export const awaitOrders = step('await-orders', NO_ARGS, {
  sealed: true,
  ask: ({ state, snapshot }) =>
    snapshot.seats
      .filter(({ id }) => !state.idleSeats?.includes(id))
      .map(({ id }) => ({
        seat: id,
        kind: 'ready',
        prompt: `Give your orders for ${dateOf(state.turn)}, then say that you are ready.`,
        note: 'A leader with no order stays. You can change your orders until every seat is ready.',
        options: [{ id: 'ready', label: 'Ready' }],
        min: 1,
        max: 1,
        default: ['ready'],
        forced: false,
      })),
  run(game) {
    const { state } = game;
    state.phase = 'marches';
    game.log('orders-closed', `The orders of ${dateOf(state.turn)} are closed, and now carried out.`, {
      data: { turn: state.turn },
    });
    carryOutOrders(game);
  },
});

/** Rule 3.2: on the organizer's word, with the orders as they stand. */
export const closeOrders = defineCommand('close-orders', (game: PalatinateGame, input: { turn?: number }) => {
  requireOrdersPhase(game, input.turn, '3.2');
  for (const { question, answers } of openDecisions(game).filter((decision) => !isAnswered(decision))) {
    const { seat, kind } = question;
    answers[seat] = question.default;
    game.log('default', `The organizer closes the orders without waiting for ${seatTitle(seat)}.`, {
      data: { seats: [seat], kind },
    });
  }
});
