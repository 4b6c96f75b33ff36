import type { Option, StandingOrder } from '../../../engine/question';
import { ordersOf } from '../../../engine/standing-orders';
import { AFTER_DRAW } from './aftermath';
import { onMap } from './forces';
import { enemyOf } from './material';
import { leaderName } from './names';
import { campOf, seatOf } from './seats';
import type { PalatinatePosition } from './state';
import { TERRAIN_OPTIONS } from './terrain';

const MOST_REFUGES = 3;

/** An order that answers the questions of the kind that is its id. */
function answering(id: string, label: string, options: Option[], max = 1): StandingOrder {
  return { id, label, options, max, answers: ({ kind }) => kind === id };
}

/** Rule 9.5. */
export function standingOrders(position: PalatinatePosition, seat: string): StandingOrder[] {
  const { material, state } = position;
  const areas = material.areas
    .filter(({ baseOf }) => baseOf !== enemyOf(campOf(position, seat)))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const named = ({ id, name }: { id: string; name: string }): Option => ({ id, label: name });
  const leaders = onMap(state.leaders)
    .filter(({ id }) => seatOf(position, id) === seat)
    .map(({ id }) => ({ id, label: leaderName(position, id) }));
  return [
    {
      id: 'aim',
      label: 'The objective that matters most',
      note: 'Your steward counts it twice, in attack and in defence.',
      options: areas.filter(({ objective }) => objective).map(named),
      max: 1,
    },
    {
      id: 'hold',
      label: 'Leaders who stay where they are',
      note: 'Your steward gives them no march.',
      options: leaders,
      max: leaders.length,
    },
    answering('terrain', 'When you defend', TERRAIN_OPTIONS),
    answering('after-draw', 'When your attack is drawn', AFTER_DRAW),
    answering('retreat', 'Where to retreat to, if you can', areas.map(named), MOST_REFUGES),
  ];
}

/** The standing orders that answer no question, and that only the seat's steward follows. */
export function marchingOrdersOf(
  position: PalatinatePosition,
  seat: string,
): { hold: string[]; aim?: string } {
  const { hold = [], aim = [] } = ordersOf(position, seat);
  return { hold, aim: aim[0] };
}
