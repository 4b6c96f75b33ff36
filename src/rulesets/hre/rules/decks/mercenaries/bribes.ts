import { battleOf, enemyOf } from '../../battle/battle';
import type { Territory } from '../../cards';
import { hreStep, logEntry } from '../../define';
import { leaningCovers, playerOf, release } from '../../hands';
import { choiceOf, chooseCard, type Odds, oddsOf, oddsText } from '../../questions';
import { type HrePosition, InBattle } from '../../state';
import { type Power, powerName } from '../../war';
import { endContract, grantable, type Leader, leadersOf } from './leaders';

export interface Bribe {
  /** "wallenstein:alsace". */
  id: string;
  leader: Leader;
  territory: Territory;
  odds: Odds;
}

/** Rule 8.5: a d6, the territory's VP up to 3, and his leaning must reach 7. One that cannot is not offered. */
export function possibleBribes(
  position: HrePosition,
  seat: Power,
  enemy: Power,
  target: string | null,
): Bribe[] {
  return leadersOf(position, enemy).flatMap((leader) =>
    grantable(position, seat)
      .filter((territory) => territory.id !== target)
      .map((territory) => ({
        id: `${leader.id}:${territory.id}`,
        leader,
        territory,
        odds: oddsOf(7, [
          { reason: 'for the territory', value: Math.min(3, territory.victoryPoints) },
          { reason: 'he leans to you', value: leaningCovers(position, leader.leansTo, seat) ? 1 : 0 },
          {
            reason: 'he leans to his employer',
            value: leaningCovers(position, leader.leansTo, enemy) ? -1 : 0,
          },
        ]),
      }))
      .filter(({ odds }) => odds.chances > 0),
  );
}

function bribesIn(position: HrePosition, { seat, battle: id }: InBattle): Bribe[] {
  const battle = battleOf(position, id);
  return possibleBribes(position, seat, enemyOf(battle, seat), battle.target);
}

export const bribe = hreStep('bribe', InBattle, {
  ask(position, context) {
    const { seat, battle } = context;
    const offers = bribesIn(position, context).map(({ id, leader, territory, odds }) => ({
      option: { id, label: `${territory.name} to ${leader.name}`, detail: oddsText(odds) },
      value: odds.chances,
    }));
    const prompt = "Bribe one of the enemy's leaders?";
    const note =
      'If he accepts, he joins you with the territory as his fief. If he refuses, you lose it to the pile.';
    return chooseCard({ seat, battle, kind: 'bribe', prompt, note }, offers, 'none');
  },
  run(game, context, answers) {
    const { seat, scope, battle } = context;
    const choice = choiceOf(answers, seat);
    if (!choice) return;
    const { leader, territory, odds } = bribesIn(game, context).find((each) => each.id === choice)!;
    const offer = `${powerName(game, seat)} offers ${territory.name} to ${leader.name}, and needs ${odds.needs} or more.`;
    const employer = enemyOf(battleOf(game, battle), seat);
    const facts = { card: leader.id, leader: leader.name, employer, fief: territory.id, needs: odds.needs };
    if (game.dice(scope).roll(6, 'bribe') >= odds.needs) {
      endContract(game, employer, leader.id);
      playerOf(game, seat).contracts.push({ leader: leader.id, fiefs: [territory.id] });
      logEntry(game, context, 'bribe-taken', `${offer} He changes sides.`, facts);
    } else {
      release(game, territory.id);
      logEntry(game, context, 'bribe-refused', `${offer} He refuses, and it goes to the pile.`, facts);
    }
  },
});
