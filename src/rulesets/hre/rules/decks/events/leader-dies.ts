import { kind } from '../../../../../engine/entry-kind';
import type { Step } from '../../../../../engine/snapshot';
import { emperorDies } from '../../assemblies/calling';
import { cardOf, warHas } from '../../cards';
import { cardEntry, hreStep } from '../../define';
import { OF_POWER } from '../../entries';
import { playerOf } from '../../hands';
import { choiceOf, chooseCard, troopPointsText } from '../../questions';
import type { HreGame } from '../../state';
import { powerName } from '../../war';
import { defineEvent, EventArgs, figuresOf, ignoreEvent } from '../card-rules';
import { die, leadersOf } from '../mercenaries/leaders';

const logDeath = cardEntry(
  'leader-dies',
  kind('events', 'The dice say whether an event kills a leader.', OF_POWER),
);

const buryLeader = hreStep('bury-leader', EventArgs, {
  ask(position, { seat, battle, event }) {
    const leaders = leadersOf(position, seat).map(({ id, name, points }) => ({
      option: { id, label: name, detail: troopPointsText(points) },
      value: points,
    }));
    const prompt = `${cardOf(position, event).name}: choose which of your leaders it is.`;
    return chooseCard({ seat, battle, kind: 'lose-leader', prompt }, leaders, 'least');
  },
  run(game, context, answers) {
    const leader = choiceOf(answers, context.seat);
    if (leader) die(game, context, leader);
  },
});

/** Rule 6: one of the player's mercenary leaders dies on a roll of the card's amount or less. Otherwise the ruler does. */
function leaderDies(game: HreGame, args: EventArgs): Step[] | void {
  const employs = playerOf(game, args.seat).contracts.length > 0;
  if (employs) {
    const mercenary = game.dice(args.scope).roll(6, 'who dies') <= figuresOf(game, args.event).amount;
    const text = `Death ${mercenary ? 'comes for one of' : 'spares'} ${powerName(game, args.seat)}'s leaders.`;
    logDeath(game, args, text);
    if (mercenary) return [buryLeader(args)];
  }
  if (warHas(game).electors) emperorDies(game);
  else if (!employs) ignoreEvent(game, args);
}

export default defineEvent({
  id: 'leader-dies',
  text({ amount }, material) {
    const otherwise = warHas({ material }).electors ? ` Failing that, the ${material.words.ruler} dies.` : '';
    return `If you employ a mercenary leader, one of them dies on a roll of 1 to ${amount}.${otherwise}`;
  },
  amount: { least: 2, most: 6, usual: 3 },
  needs: (material) => warHas({ material }).leaders || warHas({ material }).electors,
  apply: leaderDies,
  entries: [logDeath],
  steps: [buryLeader],
});
