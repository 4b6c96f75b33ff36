import type { Ruleset } from '../../../engine/game';
import { awaitDraws, awaitResults, chooseAfterDraw } from './aftermath';
import { openBattles } from './battles';
import { bot } from './bot';
import { PALATINATE_ENTRIES } from './entries';
import { controlAtStart, type Start } from './forces';
import { rollLosses } from './losses';
import type { Material } from './material';
import { forgetOrders } from './orders';
import { awaitOrders } from './orders-phase';
import { battleRules, resultWaits } from './results';
import { awaitRefuges, chooseRefuge, planRetreats, withdrawStranded } from './retreats';
import { checkSeats, seatsOf, seatTitle } from './seats';
import { stakesOfChoice } from './stakes';
import { standingOrders } from './standing-orders';
import type { PalatinatePosition, PalatinateState } from './state';
import { steward } from './steward/steward';
import { tryForTerrain } from './terrain';
import { beginTurn, endEarly, endTurn } from './turn';
import { MATERIAL_UPGRADES, UPGRADES } from './upgrades';
import { holdings, standingsOf } from './verdict';

/** Rule 1.3: the even start leaves the Protestants many weak towns to raid for gold, and this makes up for it. */
const WAR_CHEST = 11;

/** The state does not keep its start, so that is read from the first turn's map and gold. */
export function startOf({ material, state }: PalatinatePosition): Start {
  const invasion = controlAtStart(material, 'invasion');
  const isInvasion = material.areas.every(({ id }) => state.control[id] === invasion[id]);
  return isInvasion && state.gold.catholic <= WAR_CHEST ? 'invasion' : 'even';
}

export const palatinate: Ruleset<PalatinateState, Material> = {
  id: 'palatinate',
  name: 'Conquest of the Palatinate',
  upgrades: UPGRADES,
  entries: PALATINATE_ENTRIES,
  materialUpgrades: MATERIAL_UPGRADES,

  setUp(seats, { start = 'invasion' }: { start?: Start }, material) {
    checkSeats(seats, material);
    return {
      turn: 0,
      phase: 'orders',
      // Rule 2.2: each side starts with 1 gold.
      gold: { catholic: 1 + (start === 'even' ? WAR_CHEST : 0), protestant: 1 },
      control: controlAtStart(material, start),
      leaders: [],
      units: [],
      orders: [],
      marches: [],
      battles: [],
      retreats: [],
      battlesOpened: 0,
    };
  },

  start: (game) => game.schedule('turns', [beginTurn(null)]),

  steps: [
    beginTurn,
    awaitOrders,
    withdrawStranded,
    openBattles,
    tryForTerrain,
    awaitResults,
    chooseAfterDraw,
    awaitDraws,
    planRetreats,
    chooseRefuge,
    awaitRefuges,
    rollLosses,
    endTurn,
  ],

  battles: battleRules,
  waits: resultWaits,
  standingOrders,
  clearSecrets: forgetOrders,
  end: endEarly,
  seatTitle,
  standings: standingsOf,
  seatsOfSide: seatsOf,
  holdings,
  stakes: stakesOfChoice,
  bot,
  steward,
};
