import { isAnswered, openDecisions } from '../../../../engine/decisions';
import { idsOf, onMap } from '../forces';
import type { Camp } from '../material';
import { ordersOf } from '../orders';
import { campOf, commanderOf, seatOf, treasurerOf } from '../seats';
import { marchingOrdersOf } from '../standing-orders';
import type { MapPosition, PalatinatePosition } from '../state';

/** What one seat sees. Rule 1.5: that is everything but the other side's orders. */
export interface SeatView extends MapPosition {
  camp: Camp;
  /** The leaders who take their orders from this seat. */
  leaders: string[];
  /** Its side's leaders who may yet get an order: their seats are not ready, and it has not told them to hold. */
  undecided: string[];
  /** The objective that its standing orders name. */
  aim: string | undefined;
  isTreasurer: boolean;
  /** The battles in which it commands its side's force. */
  battles: string[];
}

export function seatView(position: PalatinatePosition, seat: string): SeatView {
  const { material, state } = position;
  const camp = campOf(position, seat);
  const friends = idsOf(onMap(state.leaders).filter(({ side }) => side === camp));
  const unready = openDecisions(position)
    .filter((decision) => decision.question.kind === 'ready' && !isAnswered(decision))
    .map(({ question }) => question.seat);
  const { hold, aim } = marchingOrdersOf(position, seat);
  const commanded = state.battles.filter(({ attacker, defender }) =>
    [attacker, defender].some((force) => commanderOf(position, force) === seat),
  );
  return {
    material,
    state: { ...state, orders: ordersOf(state, camp) },
    camp,
    leaders: friends.filter((id) => seatOf(position, id) === seat),
    undecided: friends.filter((id) => unready.includes(seatOf(position, id)) && !hold.includes(id)),
    aim,
    isTreasurer: seat === treasurerOf(position, camp),
    battles: idsOf(commanded),
  };
}
