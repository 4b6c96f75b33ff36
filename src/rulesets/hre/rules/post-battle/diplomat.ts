import { type About, battleOf, enemyOf, intrigueOf, winnerOf } from '../battle/battle';
import { territoryOf } from '../cards';
import { hreStep, tell } from '../define';
import { alienable, mayHold } from '../hands';
import { type Power, titleOf } from '../powers';
import { choiceOf, chooseCard, territoryOptions, type Valued } from '../questions';
import type { HrePosition } from '../state';
import { take } from './spoils';

function swappable(position: HrePosition, from: Power, to: Power): Valued[] {
  const territories = alienable(position, from).filter((territory) => mayHold(to, territory));
  return territoryOptions(position, territories);
}

/** Rule 5.5: a winner whose Diplomat was not discarded may swap a territory for one of the loser's. */
export const swapTake = hreStep<About>('swap-take', {
  ask(position, about) {
    const battle = battleOf(position, about.battle);
    const seat = winnerOf(battle);
    if (!seat || intrigueOf(battle, seat)?.id !== 'diplomat') return [];
    const loser = enemyOf(battle, seat);
    if (swappable(position, seat, loser).length === 0) return [];
    const prompt = `Diplomat: swap for one of ${titleOf(loser)}'s territories?`;
    const note = 'You then choose which of yours to give for it.';
    return chooseCard(
      { ...about, seat, kind: 'swap-take', prompt, note },
      swappable(position, loser, seat),
      'none',
    );
  },
  run(game, about, answers) {
    const seat = winnerOf(battleOf(game, about.battle));
    const wanted = seat && choiceOf(answers, seat);
    return wanted ? [swapGive({ ...about, seat, wanted })] : [];
  },
});

export const swapGive = hreStep<About & { seat: Power; wanted: string }>('swap-give', {
  ask(position, { battle, seat, wanted }) {
    const prompt = `Diplomat: choose a territory to give for ${territoryOf(position, wanted).name}.`;
    const own = swappable(position, seat, enemyOf(battleOf(position, battle), seat));
    return chooseCard({ seat, battle, kind: 'swap-give', prompt }, own, 'least');
  },
  run(game, { battle: id, seat, wanted }, answers) {
    const battle = battleOf(game, id);
    tell(game, { seat, battle: id }, 'swap', `${titleOf(seat)}'s Diplomat arranges an exchange.`);
    take(game, battle, seat, wanted);
    take(game, battle, enemyOf(battle, seat), choiceOf(answers, seat)!);
  },
});
