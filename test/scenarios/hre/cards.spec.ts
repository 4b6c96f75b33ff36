import { viewEntry } from '../../../src/engine/log';
import { materialFrom, PRINTED_CARDS, TERRITORIES_CSV } from '../../../src/rulesets/hre/material';
import { setPrices } from '../../../src/rulesets/hre/rules/battle/spending';
import { cardsOf, copiesOf, DECKS } from '../../../src/rulesets/hre/rules/cards';
import { pileOf } from '../../../src/rulesets/hre/rules/decks/pile';
import { drawFor, transfer } from '../../../src/rulesets/hre/rules/organizer-draws';
import { refusalOf } from '../../support/table';
import { campaignWith, duel, type Hands } from './campaign';

describe('2.1 the decks', () => {
  it('hold 86 territories, 13 events, 9 intrigues and 4 mercenaries', () => {
    const cards = [...cardsOf(PRINTED_CARDS).values()];
    const count = (deck: string) =>
      cards.reduce((sum, card) => sum + (card.deck === deck ? copiesOf(card) : 0), 0);
    expect(DECKS.map(count)).toEqual([86, 13, 9, 4]);
  });

  // Six territories are held and the two reserves are out: 78 + 13 + 9 + 4 cards are in the pile.
  it.each([
    [78, 'territory'],
    [79, 'event'],
    [91, 'event'],
    [92, 'intrigue'],
    [100, 'intrigue'],
    [101, 'mercenary'],
    [104, 'mercenary'],
  ])('a roll of %i on the whole pile finds the %s deck', (roll, deck) => {
    const game = campaignWith({ austria: 'tyrol milan savoy', palatine: 'berg mark cleves' });
    game.dice.script(roll, 1);
    expect(game.organizer(drawFor({ seat: 'palatine', reason: 'A test' })).deck).toBe(deck);
  });

  it('2.2 with no territory left, a draw gives nothing and play goes on', () => {
    const game = duel();
    game.player('austria').territories.push(...pileOf(game, 'territory'));
    game.muster('austria', 'bavaria');
    game.decide('austria', 'spy-ring');
    game.answer('austria', 'take-territory', 'artois');
    expect(game.battle().phase).toBe('finished');
    expect(game.lands('bavaria')).toEqual(['bamberg', 'magdeburg']);
  });
});

describe('2.3 to 2.6 troop points', () => {
  const points = (hands: Hands, target?: string, halfReserves = false) => {
    const [attacker, defender] = Object.keys(hands) as ['austria', 'spain'];
    return campaignWith(hands, { halfReserves }).muster(attacker, defender, {}, target).troopPoints;
  };

  it.each<[string, Hands, string | undefined, number, number]>([
    ['plain land gives its value', { austria: 'venice', france: 'artois' }, undefined, 5, 3],
    [
      'home land gives its owner all, and others half rounded up',
      { austria: 'champagne', france: 'picardy' },
      undefined,
      2,
      3,
    ],
    [
      'defensive land gives nothing unless it is the target',
      { austria: 'holland', france: 'geldern' },
      undefined,
      0,
      0,
    ],
    ['defensive land fights as the target', { austria: 'holland', france: 'geldern' }, 'geldern', 0, 4],
    ['reserves give their value', { spain: 'spain', sweden: 'sweden' }, undefined, 10, 12],
    ['the Swiss do not attack', { austria: 'swiss-confederation', france: 'metz' }, undefined, 0, 1],
    ['the Swiss defend', { austria: 'metz', france: 'swiss-confederation' }, undefined, 1, 5],
  ])('%s', (_name, hands, target, attacker, defender) => {
    expect(points(hands, target)).toEqual({ attacker, defender });
  });

  it('halfReserves halves the reserves', () => {
    expect(points({ spain: 'spain', sweden: 'sweden' }, undefined, true)).toEqual({
      attacker: 5,
      defender: 6,
    });
  });

  it('the sheet names the troops of the Swiss and of Transylvania', () => {
    const { armies } = campaignWith({ austria: 'transylvania', france: 'swiss-confederation' }).muster(
      'austria',
      'france',
    );
    expect(armies?.attacker.cards[0]?.reason).toMatch(/light cavalry/);
    expect(armies?.defender.cards[0]?.reason).toMatch(/elite infantry/);
  });

  it('only plain and home land scores', () => {
    const game = campaignWith({ austria: 'artois champagne holland', spain: 'spain swiss-confederation' });
    expect([game.score('austria'), game.score('spain')]).toEqual([6, 0]);
  });
});

describe('2.4 and 2.5 what cannot be targeted', () => {
  it('the Swiss can be won, and a reserve cannot', () => {
    const game = campaignWith({ austria: 'tyrol milan savoy', spain: 'spain swiss-confederation metz' });
    game.open('austria', 'spain');
    expect(game.options('austria', 'target')).toEqual(['metz']);
    game.defaults();
    game.decide('austria', 'berg');
    expect(game.options('austria', 'take-territory')).toEqual(['berg', 'metz', 'swiss-confederation']);
  });

  it("an absent power's reserve is out of the game", () => {
    const game = duel();
    expect(refusalOf(() => game.give('austria', 'sweden')).code).toBe('not-in-pile');
    expect(refusalOf(() => game.organizer(transfer({ card: 'spain', to: 'austria', reason: '' }))).code).toBe(
      'reserve',
    );
  });
});

describe('2.7 Halberstadt', () => {
  it('is never drawn for, given to or moved to a Catholic', () => {
    const game = duel();
    const command = transfer({ card: 'halberstadt', to: 'austria', reason: '' });
    expect(refusalOf(() => game.give('austria', 'halberstadt')).code).toBe('never-catholic');
    expect(refusalOf(() => game.organizer(command)).code).toBe('never-catholic');
    game
      .player('bavaria')
      .territories.push(...pileOf(game, 'territory').filter((id) => id !== 'halberstadt'));
    expect(
      refusalOf(() => game.organizer(drawFor({ seat: 'austria', deck: 'territory', reason: '' }))).code,
    ).toBe('pile-empty');
  });

  it("is left out of a Catholic's picks", () => {
    const game = campaignWith({ austria: 'tyrol milan savoy', palatine: 'halberstadt berg mark' });
    game.muster('austria', 'palatine');
    game.decide('austria', 'metz');
    expect(game.options('austria', 'take-territory')).toEqual(['berg', 'mark', 'metz']);
  });
});

it('2.8 the organizer changes a price and the base army, and the rest stand', () => {
  const game = duel();
  game.organizer(setPrices({ prices: { gendarmes: 4 }, baseArmy: 'Two tercios' }));
  expect(game.state.settings).toMatchObject({
    baseArmy: 'Two tercios',
    prices: { lightArtillery: 1, reiters: 2, eliteInfantry: 3, gendarmes: 4 },
  });
});

describe('2.10 intrigues in the log', () => {
  const draw = (openHands: boolean) => {
    const game = duel('', '', { openHands });
    game.dice.script(6);
    game.organizer(drawFor({ seat: 'austria', deck: 'intrigue', reason: '' }));
    return (seat: string | null) => viewEntry(game.log.at(-1)!, { seat }, false);
  };

  it('are named to their holder alone, and their roll to nobody', () => {
    const read = draw(false);
    expect(read('austria').text).toContain('Spy Master');
    expect(JSON.stringify([read('bavaria'), read(null)])).not.toMatch(/spy.master/i);
    expect(read(null).rolls).toMatchObject([{ sides: 9, values: null }]);
  });

  it('are named to all with openHands', () => {
    expect(draw(true)(null).text).toContain('Spy Master');
  });
});

describe('a house-rules table', () => {
  const faults = (csv: string) =>
    refusalOf(() => materialFrom(csv)).details.errors!.map((error) => error.message);

  it('has every fault named by row, column and cause', () => {
    const csv = TERRITORIES_CSV.replace(',RC,1,plain', ',Jedi,x,home')
      .replace('\nanhalt,', '\nalsace,')
      .replace('\nansbach,', '\nfamine,')
      .replace('\nartois,', '\nemperor,')
      .replace('mercenary,,,palatine,,protestant', ',,,spain,,protestant');
    expect(faults(csv)).toEqual([
      expect.stringMatching(/^Row 2, column religions: "Jedi"/),
      expect.stringMatching(/^Row 2, column value: "x"/),
      expect.stringMatching(/^Row 2, column original_owner: A home territory needs/),
      'Row 3, column id: "alsace" is already used by row 2.',
      'Row 4, column id: "famine" is already used by a card of another deck.',
      'Row 5, column id: "emperor" is already used by the campaign itself.',
      expect.stringMatching(/^Row 30, column historical_holder: spain is Catholic/),
    ]);
  });

  it('needs seven electors or none, and enough cards to deal', () => {
    const csv = TERRITORIES_CSV.replace('mercenary,,', 'mercenary,yes,');
    expect(faults(csv.split('\n').slice(0, 5).join('\n'))).toEqual([
      expect.stringMatching(/exactly 7 territories, or none; it marks 1/),
      expect.stringMatching(/at least 18 territories .* there are 4/),
    ]);
  });

  it('gives a power one reserve at most', () => {
    const csv = TERRITORIES_CSV.replace('swedish,,sweden,sweden', 'swedish,,spain,spain');
    expect(faults(csv)).toEqual([expect.stringMatching(/column value_kind: spain already has a reserve/)]);
  });
});
