import { join } from 'node:path';
import { ORGANIZER } from '../../../src/engine/seats';
import { CARD_FOLDERS, CARD_RULES, loadCardRules } from '../../../src/rulesets/hre/hre.ruleset';
import { PRINTED_CARDS } from '../../../src/rulesets/hre/material';
import {
  CardRegistry,
  completeDecks,
  defineEvent,
  EventArgs,
} from '../../../src/rulesets/hre/rules/decks/card-rules';
import { hreStep } from '../../../src/rulesets/hre/rules/define';
import { playerOf } from '../../../src/rulesets/hre/rules/hands';
import { drawFor } from '../../../src/rulesets/hre/rules/organizer-draws';
import { createHreRuleset } from '../../../src/rulesets/hre/rules/ruleset';
import { STORED } from '../../../src/rulesets/hre/stored';
import { ScriptedDice, Table } from '../../support/table';
import { CARDS_OF_1_0_0 } from './campaign';

const TRIBUTE = { id: 'tribute', name: 'Tribute', copies: 1, effect: 'tribute' };
const withTribute = { ...PRINTED_CARDS, events: [...PRINTED_CARDS.events, TRIBUTE] };

it('an event with a choice needs only its line of data and one file', () => {
  const rules = loadCardRules([...CARD_FOLDERS, join(__dirname, 'new-card')]);
  const material = completeDecks(withTribute, rules);
  expect(material.events.at(-1)).toEqual({
    ...TRIBUTE,
    text: 'Give one of your territories to the Emperor.',
  });
  const seats = ['austria', 'bavaria'].map((id) => ({ id, name: id }));
  const game = new Table(createHreRuleset(rules), material, seats, {}, new ScriptedDice().source);
  playerOf(game, 'austria').territories = ['tyrol'];
  playerOf(game, 'bavaria').territories = ['artois', 'bamberg'];
  game.play(ORGANIZER, drawFor({ seat: 'bavaria', card: 'tribute', reason: 'A test' }));
  expect(game.decision('bavaria', 'tribute').default).toEqual(['bamberg']);
  game.answer('bavaria', 'tribute', 'artois');
  expect(game.state.players.map((player) => player.territories)).toEqual([['tyrol', 'artois'], ['bamberg']]);
  expect(game.ruleset.entries.tribute!.meaning).toBe('A power pays tribute.');
});

it('a card without a rule stops the start, and says where its file belongs', () => {
  expect(() => completeDecks(withTribute, CARD_RULES)).toThrow(
    'The event "tribute" has no rule. Add its file to src/rulesets/hre/rules/decks/events/.',
  );
  expect(() =>
    completeDecks({ ...PRINTED_CARDS, intrigues: [{ ...TRIBUTE, effect: 'mutiny' }] }, CARD_RULES),
  ).toThrow('The intrigue "mutiny" has no rule.');
});

it('two rules for one card, or two steps of one name, stop the start', () => {
  const rule = defineEvent({
    id: 'tribute',
    text: '',
    apply: () => [],
    steps: [hreStep('field', EventArgs, { run: () => [] })],
  });
  expect(() => new CardRegistry([rule, rule])).toThrow('The effect "tribute" has two rules.');
  expect(() => createHreRuleset(new CardRegistry([rule]))).toThrow('Two steps are named "field".');
});

it("every card of release 1.0.0 has a rule, and every card's step that it could save", () => {
  const { events, intrigues } = PRINTED_CARDS;
  expect(CARDS_OF_1_0_0).toMatchObject({ events, intrigues });
  expect(CARD_RULES.steps.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['lose-territory', 'convert', 'bury-leader', 'swap-take', 'swap-give']),
  );
});

it('an import is faulted for a card without a rule', () => {
  const material = { ...PRINTED_CARDS, events: [...PRINTED_CARDS.events, { ...TRIBUTE, text: 'Pay.' }] };
  expect([...STORED.materialFaults(material)]).toEqual(['The event "tribute" has no rule']);
});
