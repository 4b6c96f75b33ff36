import {
  describeTerrain,
  EXTRA_TERRAIN,
  type ExtraTerrain,
  type Feature,
  featureOf,
  rollSections,
} from '../../../battle-outcome/rules/terrain';
import { battleScope } from '../../../engine/battles';
import { chooseOne, type Option } from '../../../engine/question';
import { Numeral } from '../../../engine/shapes';
import { byId, CAMP_NAMES } from './material';
import { areaName } from './names';
import { commanderOf } from './seats';
import { type Battle, type PalatinateGame, step } from './state';

const NEEDED: Record<ExtraTerrain, number> = { village: 3, stream: 5 };

export const TERRAIN_OPTIONS: Option[] = [
  ...EXTRA_TERRAIN.map((each) => ({
    id: each,
    label: `Try for a ${each}`,
    detail: `Placed on a d6 of ${NEEDED[each]} or more`,
  })),
  { id: 'none', label: 'No extra terrain' },
];

/** Which roll each section has, by row. The large table keeps the small one's six in its corner. */
const SMALL_TABLE = [
  [0, 1, 2],
  [3, 4, 5],
];
const LARGE_TABLE = [
  [0, 1, 2, 6],
  [3, 4, 5, 7],
  [8, 9, 10, 11],
];

function tableOf(battle: Battle): number[][] {
  return battle.large ? LARGE_TABLE : SMALL_TABLE;
}

export function sectionsOf(battle: Battle): Feature[][] {
  return tableOf(battle).map((row) => row.map((index) => featureOf(battle.terrain[index]!)));
}

/** Rule 4.3: a d6 for each 2 by 2 foot section that has had none yet. */
export function rollTerrain(game: PalatinateGame, battle: Battle): void {
  const count = tableOf(battle).flat().length - battle.terrain.length;
  if (count <= 0) return;
  const rolls = rollSections(game.dice(`${battleScope(battle.id)}/terrain`), count);
  const ground = battle.terrain.length > 0 ? 'The added ground' : 'The ground';
  battle.terrain.push(...rolls);
  const features = describeTerrain(rolls.map(featureOf));
  game.log('terrain', `${ground} at ${areaName(game, battle.area)}: ${features}.`, {
    data: { battle: battle.id },
  });
}

/** Rule 4.3: the defender may try for a village or a stream. A reported result ends the chance. */
export const tryForTerrain = step('try-for-terrain', Numeral, {
  ask(position, id) {
    const battle = byId(position.state.battles, id);
    if (battle.result) return [];
    const prompt = `Will the defenders of ${areaName(position, battle.area)} try for a village or a stream?`;
    const asked = { seat: commanderOf(position, battle.defender), battle: id, kind: 'terrain', prompt };
    return [chooseOne(asked, TERRAIN_OPTIONS)];
  },
  run(game, id, answers) {
    const battle = byId(game.state.battles, id);
    if (battle.result) return;
    const tried = EXTRA_TERRAIN.find((each) => Object.values(answers).flat().includes(each));
    const defenders = `The ${CAMP_NAMES[battle.defender.side]} at ${areaName(game, battle.area)}`;
    const more = { data: { battle: id } };
    if (!tried) return game.log('extra-terrain', `${defenders} take the ground as it is.`, more);
    const roll = game
      .dice(`${battleScope(id)}/extra-terrain`)
      .roll(6, `a ${tried}, on ${NEEDED[tried]} or more`);
    const placed = roll >= NEEDED[tried];
    battle.extraTerrain = { tried, placed };
    game.log('extra-terrain', `${defenders} roll ${roll}, and find ${placed ? 'a' : 'no'} ${tried}.`, more);
  },
});
