import { openDecisions } from '../../../src/engine/decisions';
import { botDice } from '../../../src/engine/simulation/simulate-campaign';
import { possibleOrders } from '../../../src/engine/standing-orders';
import { hre } from '../../../src/rulesets/hre/hre.ruleset';
import { materialOf } from '../../../src/rulesets/hre/material';
import { printedCards } from '../../../src/rulesets/hre/public/cards';
import { viewDecks } from '../../../src/rulesets/hre/public/hands';
import { summonDiet, summonElection } from '../../../src/rulesets/hre/rules/assemblies/calling';
import { stakesOf } from '../../../src/rulesets/hre/rules/battle/stakes';
import type { Material } from '../../../src/rulesets/hre/rules/cards';
import { enterAlliance } from '../../../src/rulesets/hre/rules/politics/alliances';
import { type GivenSettings, settingsShown } from '../../../src/rulesets/hre/rules/settings';
import { STORED } from '../../../src/rulesets/hre/stored';
import { TELLING } from '../../../src/rulesets/hre/telling';
import { glossaryOf } from '../../../src/rulesets/hre/terms';
import { refusalOf, ScriptedDice } from '../../support/table';
import { Campaign } from './campaign';

const FIRST_WAR =
  /\b(austria|spain|spanish|bavaria|france|french|swed|palatin|catholic|protestant|lutheran|calvinist|emperor|empire|imperial|elector\b|electors|diet|edict|wallenstein|mansfeld|1618|thirty years|foreign troops|mutiny|diplomat|religious conversion)/i;

const SEATS = ['red-rose', 'white-rose', 'marchers'];
const CLUB: GivenSettings = { preset: 'club-season' };

function lands(count: number, more: (index: number) => string) {
  const rows = Array.from({ length: count }, (_, index) => {
    const faith = ['old', 'new', 'free'][index % 3];
    return `Shire ${index},${1 + (index % 4)},${faith},${more(index)}`;
  });
  return ['name,value,religions,cities,elector', ...rows].join('\n');
}

const POWERS = {
  powers: 'name,faith\nRed Rose,old\nWhite Rose,new\nMarchers,free',
  faiths: 'id,name,camp\nold,Old Blood,loyal\nnew,New Blood,rebel\nfree,Freeborn,rebel',
};

const CARDS = `name,effect,copies,camp,fief
Unpaid Levies,mutiny,2,,
Turncoats,religious-conversion,2,,
Fever,leader-dies,2,,
Attainder,edict,2,loyal,
Herald,diplomat,3,,
Friar,religious-agitator,2,,
Kingmaker,leader,,,each-battle`;

const WORDS = `word,text,camp
title,The Cousins’ War,
realm,Kingdom,
crown,hollow crown,
ruler,Overlord,
elector,county,
assembly,Assize,
election,acclamation,
hired_troops,retained men,
alliance,Rebel Pact,rebel`;

const warOf = (territories: string, cards = CARDS, words = WORDS) =>
  materialOf({ tables: { ...POWERS, territories, cards, words } });

const WITHOUT_ELECTORS = warOf(lands(40, (index) => `Town ${index},`));
const WITH_ELECTORS = warOf(lands(40, (index) => `,${index < 7 ? 'yes' : ''}`));
const BARE = warOf(
  lands(12, () => ','),
  'name,effect',
  'word,text',
);

const start = (material: Material, settings = CLUB, seed = 'roses') =>
  new Campaign(SEATS, settings, new ScriptedDice(seed), material);

/** Plays a season with the random bot, and gives every sentence that a player could have read in it. */
function sentencesOf(material: Material, seed: string) {
  const game = start(material, CLUB, seed);
  const dice = botDice(seed);
  const read: unknown[] = [
    printedCards(material).map(({ name, text }) => [name, text]),
    glossaryOf(material).terms.map(({ name, line }) => [name, line]),
    TELLING.topics(material).map(({ label }) => label),
    possibleOrders(game, SEATS[0]!).map(({ label, note }) => [label, note]),
  ];
  while (game.snapshot.status === 'running') {
    for (const { question } of openDecisions(game)) {
      const options = question.options.map(({ label, detail }) => [label, detail]);
      read.push(question.prompt, question.note, options, hre.stakes!(game, question));
    }
    for (const battle of game.state.battles) read.push(stakesOf(game, battle, battle.attacker));
    const { actor, command } = hre.bot(game, dice);
    game.play(actor, command);
  }
  const name = (id: string) => TELLING.nameOf(game, id);
  for (const { type, text, secret, rolls = [], data = {} } of game.log) {
    const kind = hre.entries[type];
    read.push(text, secret?.text, kind?.line?.(data, name, material), kind?.headline?.(data, name, material));
    read.push(rolls.map(({ purpose }) => purpose));
  }
  read.push(hre.standings(game).map(({ name, breakdown }) => [name, breakdown]));
  expect([...STORED.materialFaults(material), ...STORED.stateFaults(game)]).toEqual([]);
  expect(game.state.battlesFinished).toBe(15);
  return read.flat(3).map((each) => JSON.stringify(each ?? ''));
}

const matching = (sentences: string[], words: RegExp) => [
  ...new Set(sentences.filter((each) => words.test(each))),
];

describe('a made-up war is played to its end in its own words', () => {
  it('without electors, and so with no crown or vote', () => {
    const read = sentencesOf(WITHOUT_ELECTORS, 'one');
    expect(matching(read, FIRST_WAR)).toEqual([]);
    expect(matching(read, /crown|throne|\bvot|elect|overlord|assize|attainder|calendar|reserve/i)).toEqual(
      [],
    );
    expect(read.join()).toMatch(/Red Rose (challenges|attacks) (White Rose|Marchers)/);
    expect(read.join()).toContain('Retained Men troops');
    expect(read.join()).toContain('Peace in the Kingdom');
  });

  it('with electors', () => {
    const read = sentencesOf(WITH_ELECTORS, 'two');
    expect(matching(read, FIRST_WAR)).toEqual([]);
    for (const sentence of [
      'The throne is empty. An acclamation is called.',
      'Vote for an Overlord.',
      'The counties vote.',
      'An Assize on the Attainder is called.',
      'takes the hollow crown',
    ])
      expect(read.join()).toContain(sentence);
  });

  it('with nothing but a few lands, although the pile runs dry', () => {
    const read = sentencesOf(BARE, 'three');
    expect(matching(read, FIRST_WAR)).toEqual([]);
    expect(matching(read, /leader|fief|siege|alliance|no (intrigue|event|mercenary) left/i)).toEqual([]);
    expect(read.join()).toContain('The pile has no territory left to offer.');
  });
});

describe('a rule that needs what the war lacks is absent (15.4)', () => {
  it('from its decks', () => {
    expect(WITHOUT_ELECTORS.events.map(({ name }) => name)).toEqual(['Unpaid Levies', 'Turncoats', 'Fever']);
    expect(viewDecks(start(BARE)).map(({ deck }) => deck)).toEqual(['territory']);
  });

  it('from a preset, which keeps the rest', () => {
    const game = start(BARE);
    const off = { calendar: false, crownPoints: 0, halfReserves: false, alliances: false, sieges: false };
    expect(game.state.settings).toMatchObject({ ...off, setup: 'random', envoys: true, subsidies: true });
    expect(Object.keys(settingsShown(game)).filter((name) => name in off)).toEqual([]);
    expect(start(WITHOUT_ELECTORS).state.settings).toMatchObject({
      setup: 'even',
      sieges: true,
      alliances: true,
    });
  });

  it.each([
    ['calendar', true, 'electors'],
    ['crownPoints', 2, 'electors'],
    ['halfReserves', true, 'reserves'],
    ['alliances', true, 'alliances'],
    ['sieges', true, 'cities'],
    ['dynasticBonus', true, 'historical start'],
    ['handicap', true, 'historical start'],
    ['setup', 'historical', 'historical start'],
  ])('and asking for %s is refused with the cause', (name, value, lacked) => {
    const refusal = refusalOf(() => start(BARE, { [name]: value }));
    expect(refusal.message).toContain(`has no ${lacked}.`);
    expect(refusal.details.errors![0]!.field).toBe(`settings.${name}`);
  });

  it('and the organizer can call no vote', () => {
    const game = start(WITHOUT_ELECTORS);
    expect(refusalOf(() => game.organizer(summonElection())).code).toBe('not-in-this-war');
    expect(refusalOf(() => game.organizer(summonDiet({ motion: 'attainder' }))).code).toBe('not-in-this-war');
  });
});

it('an alliance of one camp admits no other (9.2)', () => {
  const game = start(WITHOUT_ELECTORS);
  const enter = (seat: string, alliance = 'rebel-pact') => game.as(seat, enterAlliance({ alliance }));
  expect(refusalOf(() => enter('red-rose')).code).toBe('wrong-camp');
  expect(refusalOf(() => enter('marchers', 'catholic-league')).message).toContain('one of: rebel-pact.');
  expect(enter('marchers')).toBe('founded');
});
