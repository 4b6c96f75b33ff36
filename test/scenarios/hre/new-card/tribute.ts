import { kind } from '../../../../src/engine/entry-kind';
import { cardOf } from '../../../../src/rulesets/hre/rules/cards';
import { defineEvent, EventArgs } from '../../../../src/rulesets/hre/rules/decks/card-rules';
import { cardEntry, hreStep } from '../../../../src/rulesets/hre/rules/define';
import { OF_POWER } from '../../../../src/rulesets/hre/rules/entries';
import { gain, losableTerritories } from '../../../../src/rulesets/hre/rules/hands';
import { choiceOf, chooseCard, territoryOptions } from '../../../../src/rulesets/hre/rules/questions';
import { powerName } from '../../../../src/rulesets/hre/rules/war';

const logTribute = cardEntry('tribute', kind('events', 'A power pays tribute.', OF_POWER));

const payTribute = hreStep('pay-tribute', EventArgs, {
  ask(position, { seat, battle }) {
    const header = { seat, battle, kind: 'tribute', prompt: 'Choose a territory to give to the Emperor.' };
    return chooseCard(header, territoryOptions(position, losableTerritories(position, seat)), 'least');
  },
  run(game, args, answers) {
    const territory = choiceOf(answers, args.seat);
    if (!territory || !game.state.emperor) return;
    gain(game, game.state.emperor, territory);
    logTribute(
      game,
      args,
      `${powerName(game, args.seat)} gives ${cardOf(game, territory).name} to the Emperor.`,
    );
  },
});

export default defineEvent({
  id: 'tribute',
  text: 'Give one of your territories to the Emperor.',
  apply: (_game, args) => [payTribute(args)],
  entries: [logTribute],
  steps: [payTribute],
});
