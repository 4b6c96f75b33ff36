import { kind, moved } from '../../../../../engine/entry-kind';
import { text } from '../../../../../engine/shapes';
import { cardOf } from '../../cards';
import { cardEntry, hreStep } from '../../define';
import { OF_POWER } from '../../entries';
import { losableTerritories, release, sharesReligion } from '../../hands';
import { choiceOf, chooseCard, territoryOptions } from '../../questions';
import { labelOf, powerName } from '../../war';
import {
  defineEvent,
  EventArgs,
  type EventRule,
  eventRuleOf,
  type Figures,
  figuresOf,
  ignoreEvent,
} from '../card-rules';
import { generate, isShort } from '../pile';

const logLoss = cardEntry(
  'territory-lost',
  kind(['events', 'territories'], 'A power loses a territory to an event.', {
    ...OF_POWER,
    card: moved(text().describe('The territory.')),
    cause: text().describe('The event card.').optional(),
  }),
);

/** Rule 6: the player chooses what to lose, and generates another territory if left with fewer than three. */
export const loseTerritory = hreStep('lose-territory', EventArgs, {
  ask(position, { seat, battle, event }) {
    const prompt = `${cardOf(position, event).name}: choose a territory to lose.`;
    const rule = eventRuleOf(position, event);
    const exposed = losableTerritories(position, seat).filter(
      (each) => rule.canTake?.(position, each, seat) ?? true,
    );
    return chooseCard(
      { seat, battle, kind: 'lose-territory', prompt },
      territoryOptions(position, exposed),
      'least',
    );
  },
  run(game, context, answers) {
    const lost = choiceOf(answers, context.seat);
    if (!lost) return ignoreEvent(game, context);
    release(game, lost);
    const news = `${powerName(game, context.seat)} loses ${cardOf(game, lost).name} to ${cardOf(game, context.event).name}.`;
    logLoss(game, context, news, { card: lost, cause: context.event });
    if (isShort(game, context)) generate(game, context, (territory) => territory.id !== lost);
  },
});

const effect: Pick<EventRule, 'apply' | 'entries' | 'steps' | 'amount'> = {
  amount: { least: 1, most: 3, usual: 1 },
  apply: (game, args) =>
    Array.from({ length: figuresOf(game, args.event).amount }, () => loseTerritory(args)),
  entries: [logLoss],
  steps: [loseTerritory],
};

const some = ({ amount }: Figures): string => `${['one', 'two', 'three'][amount - 1]} of your territories`;

export default [
  defineEvent({ id: 'lose-a-territory', text: (card) => `Give up any ${some(card)}.`, ...effect }),
  defineEvent({
    id: 'mutiny',
    text(card, { words }) {
      const troops = words.hiredTroops === 'mercenary' ? 'mercenaries' : labelOf(words.hiredTroops);
      return `Give up ${some(card)} whose troops are ${troops}.`;
    },
    canTake: ({ material }, territory) => territory.troops === material.words.hiredTroops,
    ...effect,
  }),
  defineEvent({
    id: 'heresy',
    text: (card) => `Give up ${some(card)} that ${card.amount > 1 ? 'do' : 'does'} not share your religion.`,
    canTake: (position, territory, seat) => !sharesReligion(position, territory, seat),
    ...effect,
  }),
];
