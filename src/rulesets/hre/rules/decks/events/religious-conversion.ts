import { kind } from '../../../../../engine/entry-kind';
import { text } from '../../../../../engine/shapes';
import { cardOf, territoryOf } from '../../cards';
import { cardEntry, hreStep } from '../../define';
import { OF_POWER } from '../../entries';
import { sharesReligion, territoriesOf } from '../../hands';
import { choiceOf, chooseCard, territoryOptions } from '../../questions';
import { faithName, faithOf } from '../../war';
import { defineEvent, EventArgs, ignoreEvent } from '../card-rules';

const logConversion = cardEntry(
  'converted',
  kind('events', 'A territory changes its religion.', {
    ...OF_POWER,
    card: text(),
    religion: text().optional(),
  }),
);

/** Rule 6: the territory keeps the new religion whoever holds it later. */
const convert = hreStep('convert', EventArgs, {
  ask(position, { seat, battle, event }) {
    const prompt = `${cardOf(position, event).name}: choose a territory to turn ${faithName(position, faithOf(position, seat))}.`;
    const heretics = territoriesOf(position, seat).filter((each) => !sharesReligion(position, each, seat));
    return chooseCard(
      { seat, battle, kind: 'convert', prompt },
      territoryOptions(position, heretics),
      'most',
    );
  },
  run(game, context, answers) {
    const territory = choiceOf(answers, context.seat);
    if (!territory) return ignoreEvent(game, context);
    const religion = faithOf(game, context.seat);
    const others = game.state.conversions.filter((each) => each.territory !== territory);
    game.state.conversions = [...others, { territory, religion }];
    const news = `${territoryOf(game, territory).name} turns ${faithName(game, religion)}.`;
    logConversion(game, context, news, { card: territory, religion });
  },
});

export default defineEvent({
  id: 'religious-conversion',
  text: 'One of your territories that does not share your religion adopts it for good.',
  apply: (_game, args) => [convert(args)],
  entries: [logConversion],
  steps: [convert],
});
