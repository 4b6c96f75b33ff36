import { kind } from '../../../../../engine/entry-kind';
import { eitherOf } from '../../../../../engine/words';
import { callDiet } from '../../assemblies/calling';
import { type Material, type Territory, warHas } from '../../cards';
import { defineEvent } from '../../decks/card-rules';
import { cardEntry } from '../../define';
import type { Battle, HrePosition } from '../../state';
import { type AtWar, labelOf, type Power, withArticle } from '../../war';
import { nameInSentence } from '../war';

const logLifting = cardEntry('ban-lifted', kind('politics', 'The Ban on Foreign Troops ends.', {}));

const BAN = 'ban-on-foreign-troops';
const EMPIRE: Power[] = ['austria', 'bavaria', 'palatine'];
const FOREIGN = ['spanish', 'french', 'swedish'];

/** Rule 6: whether a battle that opens now is fought under the Ban. */
export function banApplies({ state }: HrePosition, defender: Power): boolean {
  return state.ban && EMPIRE.includes(defender);
}

export function isBanned(battle: Battle, territory: Territory): boolean {
  return battle.ban && FOREIGN.includes(territory.troops);
}

export const BAN_APPLIES = 'The Ban on Foreign Troops applies';

function whatIsBanned(at: AtWar): string {
  const defenders = EMPIRE.map((id) => nameInSentence(at, id));
  return `neither side fields ${eitherOf(FOREIGN.map(labelOf))} troops when ${eitherOf(defenders)} defends`;
}

/** Its line in the glossary, if the war has the card. */
export function banTerms(material: Material): { id: string; name: string; line: string }[] {
  const line = `While it is in force, ${whatIsBanned({ material })}.`;
  const card = material.events.find(({ effect }) => effect === BAN);
  return card ? [{ id: 'ban', name: card.name, line }] : [];
}

export default defineEvent({
  id: BAN,
  text: (_card, material) =>
    `If ${withArticle(material.words.assembly)} passes it, ${whatIsBanned({ material })}.`,
  needs: (material) => warHas({ material }).history && warHas({ material }).electors,
  apply(game, { event }) {
    callDiet(game, event);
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
