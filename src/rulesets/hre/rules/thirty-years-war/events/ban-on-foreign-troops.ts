import { kind } from '../../../../../engine/entry-kind';
import { callDiet } from '../../assemblies/calling';
import { type Territory, warHas } from '../../cards';
import { defineEvent } from '../../decks/card-rules';
import { cardEntry } from '../../define';
import type { Battle, HrePosition, Motion } from '../../state';
import type { Power } from '../../war';
import { isThirtyYearsWar } from '../war';

const logLifting = cardEntry('ban-lifted', kind('politics', 'The Ban on Foreign Troops ends.', {}));

const EMPIRE: Power[] = ['austria', 'bavaria', 'palatine'];
const FOREIGN = ['spanish', 'french', 'swedish'];

/** Rule 6: whether a battle that opens now is fought under the Ban. */
export function banApplies({ state }: HrePosition, defender: Power): boolean {
  return state.ban && EMPIRE.includes(defender);
}

export function isBanned(battle: Battle, territory: Territory): boolean {
  return battle.ban && FOREIGN.includes(territory.troops);
}

export default defineEvent({
  id: 'ban-on-foreign-troops',
  text: 'If a Diet passes it, neither side fields Spanish, French or Swedish troops when Austria, Bavaria or the Palatine defends.',
  needs: (material) => isThirtyYearsWar({ material }) && warHas({ material }).electors,
  apply(game, { event }) {
    callDiet(game, event as Motion);
  },
  entries: [logLifting],
  motion: {
    // Rule 6: the Ban lasts until a later Diet on it fails.
    resolve(game, _motion, passed) {
      if (game.state.ban && !passed) logLifting(game, {}, 'The Ban on Foreign Troops is no longer in force.');
      game.state.ban = passed;
    },
  },
});
