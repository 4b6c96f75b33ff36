import { battleScope } from '../../../engine/battles';
import { otherSide } from '../../../engine/outcome';
import { type Option, singleChoice } from '../../../engine/question';
import { Numeral } from '../../../engine/shapes';
import { capitalized } from '../../../engine/words';
import { byId, CAMP_NAMES } from './material';
import { areaName, forceName } from './names';
import { planRetreats, refugesOf, retreatOf } from './retreats';
import { commanderOf } from './seats';
import { type Battle, NO_ARGS, type PalatinateGame, type PalatinateState, type Retreat, step } from './state';

/** Rule 4.7: what capturing an area gives. */
export function goldFor({ objective }: { objective: boolean }): number {
  return objective ? 2 : 1;
}

/** Rule 4.5: the winner gains the area. */
function capture(game: PalatinateGame, { id, area, attacker: { side } }: Battle): void {
  const { name, objective } = byId(game.material.areas, area);
  const gold = goldFor({ objective });
  game.state.control[area] = side;
  game.state.gold[side] += gold;
  const text = `The ${CAMP_NAMES[side]} capture ${name}${objective ? ', an objective,' : ''} and gain ${gold} gold.`;
  game.log('capture', text, { data: { battle: id, area, side, gold } });
}

/** A retreat for each beaten force, and for the attacker of each drawn battle for which `leaves` is true. */
function retreatsAfter({ battles }: PalatinateState, leaves: (draw: Battle) => boolean): Retreat[] {
  return battles.flatMap((battle) => {
    const { winner } = battle.result!.outcome;
    const force = winner ? battle[otherSide(winner)] : leaves(battle) && battle.attacker;
    return force && force.leaders.length + force.units.length > 0 ? retreatOf(force, battle.id) : [];
  });
}

export const AFTER_DRAW: Option[] = [
  { id: 'retreat', label: 'Retreat', detail: 'To an adjacent friendly area, with no penalty' },
  { id: 'stay', label: 'Stay', detail: 'Fight again next turn; both sides roll for losses with +1' },
];

/** Rule 4.6: after a draw the attacker retreats or stays. By rule 8 he retreats if he can. */
export const chooseAfterDraw = step('choose-after-draw', Numeral, {
  ask(position, id) {
    const { attacker, area } = byId(position.state.battles, id);
    // Assume that every drawn attacker leaves, so that nobody's options depend on who answers first.
    const leaving = retreatsAfter(position.state, () => true);
    if (refugesOf(position, attacker, leaving).length === 0) return [];
    const prompt = `The battle at ${areaName(position, area)} is drawn. Do the attackers retreat or stay?`;
    const asked = { seat: commanderOf(position, attacker), battle: id, kind: 'after-draw', prompt };
    return [singleChoice(asked, AFTER_DRAW, ['retreat'])];
  },
  run(game, id, answers) {
    const battle = byId(game.state.battles, id);
    const [choice] = Object.values(answers).flat();
    battle.afterDraw = choice === 'retreat' ? 'retreat' : 'stay';
    const deed = choice === 'retreat' ? 'break off' : `${choice ? '' : 'have nowhere to go, and '}keep up`;
    const text = `${capitalized(forceName(game, battle.attacker))} ${deed} the fight for ${areaName(game, battle.area)}.`;
    game.log('after-draw', text, { data: { battle: id, choice: battle.afterDraw } });
  },
});

/** Rule 4.4: results take effect together when the last is confirmed. First control, then the draws. */
export const awaitResults = step('await-results', NO_ARGS, {
  held: ({ state }) => state.battles.some((battle) => !battle.result?.confirmed),
  run(game) {
    game.state.phase = 'aftermath';
    for (const battle of game.state.battles) {
      const { winner } = battle.result!.outcome;
      if (winner === 'attacker') capture(game, battle);
      if (winner) continue;
      battle.afterDraw = 'choosing';
      game.schedule(battleScope(battle.id), [chooseAfterDraw(battle.id)]);
    }
  },
});

export const awaitDraws = step('await-draws', NO_ARGS, {
  held: ({ state }) => state.battles.some((battle) => battle.afterDraw === 'choosing'),
  run({ state }) {
    state.retreats = retreatsAfter(state, (draw) => draw.afterDraw === 'retreat');
    return [planRetreats(null)];
  },
});
