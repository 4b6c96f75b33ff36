import { kind } from '../../../../../engine/entry-kind';
import { BattleArgs, battleOf, enemyOf, intrigueOf, winnerOf } from '../../battle/battle';
import { TerritoryId, territoryOf } from '../../cards';
import { cardEntry, hreStep } from '../../define';
import { OF_POWER } from '../../entries';
import { losableTerritories, mayHold } from '../../hands';
import { take } from '../../post-battle/spoils';
import { choiceOf, chooseCard, territoryOptions, type ValuedOption } from '../../questions';
import type { Battle, HrePosition } from '../../state';
import { Power, powerName } from '../../war';
import { defineIntrigue } from '../card-rules';

const logSwap = cardEntry(
  'swap',
  kind(['intrigues', 'territories'], "A power's Diplomat arranges an exchange of territories.", OF_POWER),
);

/** A war names the card as it likes. */
function nameOf(battle: Battle, owner: Power): string {
  return intrigueOf(battle, owner)!.name;
}

function swappable(position: HrePosition, from: Power, to: Power): ValuedOption[] {
  const territories = losableTerritories(position, from).filter((territory) =>
    mayHold(position, to, territory),
  );
  return territoryOptions(position, territories);
}

/** Rule 5.5: a winner whose Diplomat was not discarded may swap a territory for one of the loser's. */
const swapTake = hreStep('swap-take', BattleArgs, {
  ask(position, args) {
    const battle = battleOf(position, args.battle);
    const seat = winnerOf(battle)!;
    const loser = enemyOf(battle, seat);
    if (swappable(position, seat, loser).length === 0) return [];
    const prompt = `${nameOf(battle, seat)}: swap for one of ${powerName(position, loser)}'s territories?`;
    const note = 'You then choose which of yours to give for it.';
    return chooseCard(
      { ...args, seat, kind: 'swap-take', prompt, note },
      swappable(position, loser, seat),
      'none',
    );
  },
  run(game, args, answers) {
    const seat = winnerOf(battleOf(game, args.battle))!;
    const wanted = choiceOf(answers, seat);
    return wanted ? [swapGive({ ...args, seat, wanted })] : [];
  },
});

const swapGive = hreStep('swap-give', BattleArgs.extend({ seat: Power, wanted: TerritoryId }), {
  ask(position, { battle, seat, wanted }) {
    const prompt = `${nameOf(battleOf(position, battle), seat)}: choose a territory to give for ${territoryOf(position, wanted).name}.`;
    const own = swappable(position, seat, enemyOf(battleOf(position, battle), seat));
    return chooseCard({ seat, battle, kind: 'swap-give', prompt }, own, 'least');
  },
  run(game, { battle: id, seat, wanted }, answers) {
    const battle = battleOf(game, id);
    logSwap(
      game,
      { seat, battle: id },
      `${powerName(game, seat)}'s ${nameOf(battle, seat)} arranges an exchange.`,
    );
    take(game, battle, seat, wanted);
    take(game, battle, enemyOf(battle, seat), choiceOf(answers, seat)!);
  },
});

export default defineIntrigue({
  id: 'diplomat',
  text: "If you win, you may exchange one of your territories for one of the loser's, fielded or not.",
  afterVictory: ({ battle }) => [swapTake({ battle })],
  entries: [logSwap],
  steps: [swapTake, swapGive],
});
