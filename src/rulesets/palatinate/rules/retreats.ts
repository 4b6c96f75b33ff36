import type { Step } from '../../../engine/snapshot';
import { capitalized, countOf } from '../../../engine/words';
import { areBarred, forceIn, isSpanish, moveForce, standingIn } from './forces';
import { contest } from './marches';
import { AreaId, byId, compareIds, enemyOf } from './material';
import { areaName, forceName } from './names';
import { commanderOf } from './seats';
import {
  type Battle,
  type Force,
  NO_ARGS,
  type PalatinateGame,
  type MapPosition,
  type Retreat,
  step,
  turnDice,
} from './state';

function wouldClash(position: MapPosition, force: Force, others: string[], area: string): boolean {
  return force.leaders.some((one) => others.some((other) => areBarred(position, one, other, area)));
}

/**
 * Rule 4.5: the adjacent friendly areas where no enemy leader remains, and 3.6 is kept.
 * Leaders who are themselves retreating block nobody, until they have won an area to go to.
 */
export function refugesOf(
  position: MapPosition,
  force: Force,
  retreats: Retreat[] = position.state.retreats,
): string[] {
  const { state, material } = position;
  const remaining = state.leaders.map((leader) => {
    const retreat = retreats.find(({ leaders }) => leaders.includes(leader.id));
    return retreat ? { ...leader, area: retreat.settled ? retreat.to : null } : leader;
  });
  return byId(material.areas, force.area).neighbours.filter((area) => {
    if (state.control[area] !== force.side) return false;
    if (standingIn(remaining, area, enemyOf(force.side)).length > 0) return false;
    const friends = standingIn(remaining, area, force.side).map((leader) => leader.id);
    return !wouldClash(position, force, friends, area);
  });
}

export function retreatOf(force: Force, battle?: string): Retreat {
  return { ...force, battle, to: null, settled: false };
}

/** Only one side can be retreating from an area: the one that does not control it. */
function retreatFrom({ state }: MapPosition, area: string): Retreat {
  return state.retreats.find((retreat) => retreat.area === area)!;
}

type RetreatEntry = 'retreat' | 'retreat-barred' | 'engagement' | 'force-eliminated';

function logRetreat(game: PalatinateGame, type: RetreatEntry, retreat: Retreat, fate: string): void {
  const { side, area, to, battle, leaders, units } = retreat;
  const stranded = battle === undefined ? ', left on enemy ground without a leader,' : '';
  game.log(type, `${capitalized(forceName(game, retreat))}${stranded} ${fate}.`, {
    data: { side, area, to, battle, leaders, units },
  });
}

/** Rule 4.5, with rule 8's default: the area with the fewest friendly special units, ties by id. */
export const chooseRefuge = step('choose-refuge', AreaId, {
  ask(position, from) {
    const retreat = retreatFrom(position, from);
    const crowd = (area: string): number => standingIn(position.state.units, area, retreat.side).length;
    const refuges = refugesOf(position, retreat);
    return [
      {
        seat: commanderOf(position, retreat),
        kind: 'retreat',
        prompt: `Where do ${forceName(position, retreat)} retreat to from ${areaName(position, from)}?`,
        options: refuges.map((id) => ({
          id,
          label: areaName(position, id),
          detail: `${countOf(crowd(id), 'friendly unit')} there`,
        })),
        min: 1,
        max: 1,
        default: refuges.toSorted((a, b) => crowd(a) - crowd(b) || compareIds(a, b)).slice(0, 1),
        battle: retreat.battle,
      },
    ];
  },
  run(game, from, answers) {
    retreatFrom(game, from).to = Object.values(answers).flat()[0]!;
  },
});

/** Rules 4.5 and 4.6: with nowhere to go, an attacker who drew stays, and any other force is eliminated. */
function dealWithTrapped(game: PalatinateGame): void {
  const { state } = game;
  const drawOf = ({ battle }: Retreat): Battle | undefined =>
    state.battles.find(({ id, afterDraw }) => id === battle && afterDraw);
  for (;;) {
    const trapped = state.retreats.filter((retreat) => refugesOf(game, retreat).length === 0);
    // One who stays may close another's way, so those are dealt with first, one at a time.
    const retreat = trapped.find(drawOf) ?? trapped[0];
    if (!retreat) return;
    state.retreats = state.retreats.filter((each) => each !== retreat);
    const cause = `have no way out of ${areaName(game, retreat.area)}`;
    const draw = drawOf(retreat);
    if (draw) draw.afterDraw = 'stay';
    else moveForce(state, retreat, null);
    logRetreat(
      game,
      draw ? 'engagement' : 'force-eliminated',
      retreat,
      `${cause}, and ${draw ? 'stay' : 'are eliminated'}`,
    );
  }
}

/** Rule 4.5: of a Spanish and an Imperial force, the one with no alternative takes the area, or they roll. */
function settleDisputes(game: PalatinateGame): void {
  const { retreats } = game.state;
  const isDisputed = (retreat: Retreat): boolean =>
    retreats.some(
      (other) => other.to === retreat.to && wouldClash(game, retreat, other.leaders, retreat.to!),
    );
  const disputed = retreats.filter(isDisputed);
  for (const retreat of retreats) retreat.settled = !disputed.includes(retreat);
  for (const area of [...new Set(disputed.map((retreat) => retreat.to!))].sort(compareIds)) {
    const rivals = disputed.filter((retreat) => retreat.to === area);
    const spanish = rivals.filter((retreat) => isSpanish(game, retreat.leaders[0]!));
    const parties: [Retreat[], Retreat[]] = [spanish, rivals.filter((retreat) => !spanish.includes(retreat))];
    const free = parties.filter((party) => party.every((retreat) => refugesOf(game, retreat).length > 1));
    const name = areaName(game, area);
    const losers =
      free.length === 1 ? free[0]! : contest(game, turnDice(game, 'retreats'), parties, `refuge at ${name}`);
    for (const retreat of rivals) retreat.settled = !losers.includes(retreat);
    for (const retreat of losers)
      logRetreat(game, 'retreat-barred', retreat, `must leave ${name} to their allies`);
  }
}

/** All forces choose at once, those who lose a dispute choose again, and then all move together. */
export const planRetreats = step('plan-retreats', NO_ARGS, {
  run(game): Step[] {
    const { state } = game;
    dealWithTrapped(game);
    for (const retreat of state.retreats) {
      if (retreat.settled && refugesOf(game, retreat).includes(retreat.to!)) continue;
      Object.assign(retreat, { to: null, settled: false });
      game.schedule(`retreat-${retreat.area}`, [chooseRefuge(retreat.area)]);
    }
    if (state.retreats.some((retreat) => !retreat.settled)) return [awaitRefuges(null)];
    for (const retreat of state.retreats.splice(0)) {
      moveForce(state, retreat, retreat.to);
      logRetreat(
        game,
        'retreat',
        retreat,
        `retreat from ${areaName(game, retreat.area)} to ${areaName(game, retreat.to!)}`,
      );
    }
    return [];
  },
});

export const awaitRefuges = step('await-refuges', NO_ARGS, {
  held: ({ state }) => state.retreats.some((retreat) => retreat.to === null),
  run(game): Step[] {
    settleDisputes(game);
    return [planRetreats(null)];
  },
});

/** Rule 3.7: units in an enemy area without a leader of their own retreat. */
export const withdrawStranded = step('withdraw-stranded', NO_ARGS, {
  run({ state, material }) {
    state.retreats = material.areas
      .map(({ id }) => forceIn(state, id, enemyOf(state.control[id]!)))
      .filter(({ leaders, units }) => leaders.length === 0 && units.length > 0)
      .map((force) => retreatOf(force));
    return [planRetreats(null)];
  },
});
