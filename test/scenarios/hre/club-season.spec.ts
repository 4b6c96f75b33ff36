import { hre } from '../../../src/rulesets/hre/hre.ruleset';
import { materialFrom } from '../../../src/rulesets/hre/material';
import { viewCard } from '../../../src/rulesets/hre/public/cards';
import { summonElection } from '../../../src/rulesets/hre/rules/assemblies/calling';
import { battleOf } from '../../../src/rulesets/hre/rules/battle/battle';
import { stakesOf } from '../../../src/rulesets/hre/rules/battle/stakes';
import { pileOf } from '../../../src/rulesets/hre/rules/decks/pile';
import { territoriesOf } from '../../../src/rulesets/hre/rules/hands';
import { join } from '../../../src/rulesets/hre/rules/set-up';
import type { GivenSettings } from '../../../src/rulesets/hre/rules/settings';
import { HANDICAPS_AFTER_DEAL } from '../../../src/rulesets/hre/rules/thirty-years-war/handicap';
import { THE_SIX } from '../../../src/rulesets/hre/rules/thirty-years-war/war';
import type { Power } from '../../../src/rulesets/hre/rules/war';
import { refusalOf, ScriptedDice } from '../../support/table';
import { Campaign, campaignWith, duel } from './campaign';

const said = (game: Campaign, type: string) =>
  game.log.filter((entry) => entry.type === type).map((entry) => entry.text);
const breakdown = (game: Campaign, seat: Power) =>
  (hre.standings(game).find(({ id }) => id === seat) as any).breakdown;

it('section 13 is off by default, and the club season lays it over the full season', () => {
  const settings = (given: GivenSettings) => new Campaign(['austria', 'spain'], given).state.settings;
  const off = {
    setup: 'random',
    subsidies: false,
    fortunes: false,
    upsets: false,
    underdogSubsidy: 0,
    equalTerms: false,
    crownPoints: 0,
    handicap: false,
  };
  expect(settings({})).toMatchObject(off);
  expect(settings({ preset: 'full-season' })).toMatchObject(off);
  expect(settings({ preset: 'club-season' })).toEqual({
    ...settings({ preset: 'full-season' }),
    ...{ setup: 'even', subsidies: true, fortunes: true, upsets: true, crownPoints: 3 },
    ...{ underdogSubsidy: 2, equalTerms: true, treaties: true },
  });
});

describe('13.1 an even deal', () => {
  function expectEvenHand(game: Campaign, seat: Power) {
    const hand = territoriesOf(game, seat);
    const hasReserve = seat === 'spain' || seat === 'sweden';
    expect(hand).toHaveLength(5);
    expect(game.lands(seat).includes(seat)).toBe(hasReserve);
    expect(game.score(seat)).toBe(hasReserve ? 5 : 8);
    expect(hand.filter((each) => each.victoryPoints >= 4).length).toBeLessThan(2);
  }

  /** House rules with this many territories, each of 3 VP. */
  const threes = (count: number) =>
    materialFrom(
      [
        'id,name,religions,value,value_kind,victory_points,troops,elector',
        ...Array.from({ length: count }, (_, n) => `land-${n},Land ${n},RC,3,plain,3,french,${n < 7}`),
      ].join('\n'),
    );

  it('gives five territories worth 8 VP, or a reserve and four worth 5, at most one of them rich', () => {
    for (let seed = 0; seed < 20; seed++) {
      const game = new Campaign([...THE_SIX], { setup: 'even' }, new ScriptedDice(`even ${seed}`));
      for (const seat of THE_SIX) expectEvenHand(game, seat);
    }
  });

  it('is also a latecomer’s', () => {
    const game = new Campaign(['austria', 'spain'], { setup: 'even' });
    for (const id of ['france', 'sweden'] as const) {
      game.organizer(join({ id, name: id }));
      expectEvenHand(game, id);
    }
  });

  it('refills a hand only to three', () => {
    const game = campaignWith({ austria: 'tyrol milan savoy', bavaria: 'bamberg' }, { setup: 'even' });
    game.fight('austria', 'bavaria', 'austria', 'venice');
    expect(game.lands('bavaria')).toHaveLength(3);
  });

  it('deals any five if no hand is worth 8, and refuses a table that cannot give five each', () => {
    const start = (count: number) => new Campaign([...THE_SIX], { setup: 'even' }, undefined, threes(count));
    const game = start(30);
    expect(THE_SIX.map((seat) => game.score(seat))).toEqual(Array(6).fill(15));
    expect(refusalOf(() => start(29)).code).toBe('too-few-territories');
  });
});

describe('13.2 subsidies', () => {
  const STRONG = 'venice savoy milan';

  it('give the weaker side half the difference, rounded down', () => {
    const game = duel('venice', '', { subsidies: true });
    const { troopPoints, armies } = game.muster('austria', 'bavaria', { austria: STRONG });
    // 5 + 4 + 2 against 1 + 2 + 3.
    expect(troopPoints).toEqual({ attacker: 11, defender: 6 + 2 });
    expect([armies!.attacker.subsidy, armies!.defender.subsidy]).toEqual([undefined, 2]);
    expect(armies!.defender.origins).toContainEqual({ origin: 'Subsidy', points: 2 });
    expect(said(game, 'subsidy')).toEqual(['Bavaria is outnumbered, and gets a subsidy of 2 troop points.']);
  });

  it('give nothing for a difference of one, or without the setting', () => {
    const close = duel('', '', { subsidies: true });
    expect(close.muster('austria', 'bavaria').troopPoints).toEqual({ attacker: 7, defender: 6 });
    expect(said(close, 'subsidy')).toEqual([]);
    const printed = duel('venice').muster('austria', 'bavaria', { austria: STRONG });
    expect(printed.troopPoints).toEqual({ attacker: 11, defender: 6 });
  });

  it('leave an intrigue its full effect', () => {
    const game = duel('venice', 'saboteurs', { subsidies: true });
    game.muster('austria', 'bavaria', { austria: STRONG, bavaria: 'artois magdeburg saboteurs' });
    game.answer('bavaria', 'negate', 'venice');
    expect(game.battle().troopPoints).toEqual({ attacker: 11 - 5, defender: 5 + 3 });
  });

  it('leave walls their full effect', () => {
    const game = duel('venice', '', { subsidies: true, sieges: true });
    game.open('austria', 'bavaria');
    game.answer('austria', 'target', 'magdeburg');
    game.answer('austria', 'siege', 'yes');
    game.defaults('field');
    expect(game.battle().troopPoints).toEqual({ attacker: 11, defender: 6 + 2 + 2 });
  });
});

describe('13.3 fortunes of war', () => {
  /** Bavaria beats Austria, who leads by 7 to 6, and Mark goes on offer. Then come these rolls. */
  function afterBattle(rolls: (game: Campaign) => number[], bavaria = '') {
    const game = duel('', bavaria, { fortunes: true });
    game.muster('austria', 'bavaria');
    game.dice.script(...rolls(game));
    game.decide('bavaria', 'mark');
    return game;
  }
  const event = (game: Campaign, id: string) => pileOf(game, 'event').indexOf(id) + 1;

  it.each([1, 2])('on a %i, an event falls on the higher score, and brings no territory', (roll) => {
    const game = afterBattle((game) => [roll, event(game, 'plague')]);
    expect(game.asked()).toEqual(['austria:lose-territory']);
    expect(game.battle().offer.map(({ id }) => id)).toEqual(['mark']);
  });

  it('an Economic Boom adds one territory to the offer', () => {
    expect(afterBattle((game) => [1, event(game, 'economic-boom')]).battle().offer).toHaveLength(2);
  });

  it.each([3, 4])('on a %i, the lower score gets an intrigue, in secret', (roll) => {
    const game = afterBattle((game) => [roll, pileOf(game, 'intrigue').indexOf('diplomat') + 1]);
    expect([game.player('austria').intrigues, game.player('bavaria').intrigues]).toEqual([[], ['diplomat']]);
    expect(game.log.map((entry) => entry.text).join()).not.toContain('Diplomat');
  });

  it('on a 5, a mercenary offers the lower score his service, after the spoils', () => {
    const game = afterBattle(() => [5]);
    game.defaults('take-territory');
    expect(game.asked()).toEqual(['bavaria:hire']);
  });

  it('on a 6, nothing comes', () => {
    const game = afterBattle(() => [6]);
    expect(said(game, 'fortunes')).toEqual(['The fortunes of war bring nothing.']);
    expect(game.asked()).toEqual(['bavaria:take-territory']);
  });

  it.each([
    [1, 'austria'],
    [2, 'bavaria'],
  ])('dice settle equal scores: a %i puts %s ahead', (roll, seat) => {
    const game = afterBattle((game) => [1, roll, event(game, 'plague')], 'metz');
    expect(game.asked()).toEqual([`${seat}:lose-territory`]);
  });
});

it('13.4 the crown scores for an Emperor who was elected, while he wears it', () => {
  const game = duel('', '', { crownPoints: 3 });
  const scores = () => [game.score('austria'), game.score('bavaria')];
  expect(scores()).toEqual([7, 6]);
  game.organizer(summonElection());
  game.answer('austria', 'stand', 'no');
  game.answer('bavaria', 'stand', 'yes');
  game.defaults();
  expect(scores()).toEqual([7, 6 + 3]);
  expect(breakdown(game, 'bavaria')).toContainEqual({ label: 'Elected Emperor', points: 3 });
  game.organizer(summonElection());
  expect(scores()).toEqual([7, 6]);
});

it('13.4 a crown that no elector voted for scores nothing', () => {
  const hands = { austria: 'trier mainz cologne upper-bohemia', bavaria: 'bamberg magdeburg artois' };
  const game = campaignWith(hands, { crownPoints: 3 });
  const before = game.score('bavaria');
  game.organizer(summonElection());
  game.answer('austria', 'stand', 'no');
  game.answer('bavaria', 'stand', 'yes');
  // Rule 7.4: with no Protestant standing, the three Protestant electors abstain too.
  game.answer('austria', 'elect', 'abstain');
  expect([game.state.emperor, game.score('bavaria')]).toEqual(['bavaria', before]);
  expect(game.log.at(-1)!.text).toBe("Bavaria takes the crown unopposed, but with no elector's vote.");
});

describe('13.5 the handicap', () => {
  const in1618 = (settings: GivenSettings) =>
    new Campaign(['austria', 'bavaria'], { setup: 'historical', ...settings });

  it.each<[GivenSettings, number, number]>([
    [{ preset: 'club-season' }, 0.4, 2],
    [{ preset: 'club-season', dynasticBonus: true }, 0.8, -4],
    [{ preset: 'club-season', dynasticBonus: true, treaties: false }, 0.9, -4],
    [{ preset: 'full-season', handicap: true, dynasticBonus: true }, 2.1, -10],
    [{ handicap: true }, 0.6, 3],
    [{ handicap: true, dynasticBonus: true }, 1.4, -7],
  ])('with %j, five battles at %f make %i for Bavaria, the fraction dropped', (settings, rate, points) => {
    const game = in1618(settings);
    expect(game.score('bavaria')).toBe(0);
    game.player('bavaria').record = { won: 2, drawn: 1, lost: 2 };
    expect(game.score('bavaria')).toBe(points);
    expect(breakdown(game, 'bavaria')).toContainEqual({ label: `Handicap (${rate} a battle)`, points });
  });

  it('comes with dynastic bonuses in a club season, which then starts everyone at 0', () => {
    const game = new Campaign([...THE_SIX], { preset: 'club-season', dynasticBonus: true });
    expect(game.state.settings).toMatchObject({ setup: 'even', handicap: true });
    expect(THE_SIX.map((seat) => game.score(seat))).toEqual([0, 0, 0, 0, 0, 0]);
    game.player('bavaria').record = { won: 4, drawn: 2, lost: 4 };
    expect(game.score('bavaria')).toBe(HANDICAPS_AFTER_DEAL.bavaria);
  });

  it('halves the reserves, unless the organizer says otherwise', () => {
    expect(in1618({ handicap: true }).state.settings.halfReserves).toBe(true);
    expect(in1618({ handicap: true, halfReserves: false }).state.settings.halfReserves).toBe(false);
  });

  it('can be left out of a club season, and is refused with nothing to even out', () => {
    expect(in1618({ preset: 'club-season', handicap: false }).state.settings.handicap).toBe(false);
    expect(refusalOf(() => in1618({ setup: 'even', handicap: true })).code).toBe('handicap-needs-historical');
  });
});

describe('13.6 upsets', () => {
  /** Austria leads by 10 to 6. */
  const fourAhead = (settings: GivenSettings = { upsets: true }) => duel('metz berg trier', '', settings);
  const FIELDED = { austria: 'savoy milan tyrol' };

  it('a winner who began 4 behind takes a fielded territory, and then picks first', () => {
    const game = fourAhead();
    expect(game.score('austria') - game.score('bavaria')).toBe(4);
    expect(game.muster('austria', 'bavaria', FIELDED).underdog).toBe('bavaria');
    expect(said(game, 'underdog')).toEqual([expect.stringContaining('Bavaria is 4 points behind')]);
    expect(stakesOf(game, battleOf(game, '1'), 'bavaria').win).toEqual([
      'It takes Tyrol (1 VP), Milan (2 VP) or Savoy (4 VP), and then the new territory.',
    ]);
    game.decide('bavaria', 'mark');
    expect(game.options('bavaria', 'take-territory')).toEqual(['milan', 'savoy', 'tyrol']);
    game.answer('bavaria', 'take-territory', 'savoy');
    expect(game.lands('bavaria')).toEqual(['artois', 'bamberg', 'magdeburg', 'mark', 'savoy']);
    expect(game.battle().phase).toBe('finished');
  });

  it('there is no underdog at 3 behind, or without the setting', () => {
    expect(duel('metz berg', '', { upsets: true }).muster('austria', 'bavaria').underdog).toBeUndefined();
    expect(fourAhead({}).muster('austria', 'bavaria').underdog).toBeUndefined();
  });

  it.each([
    ['austria', 2],
    [null, 1],
  ] as const)('a result for %s gives no more than usual', (winner, spoils) => {
    const game = fourAhead();
    game.fight('austria', 'bavaria', winner, 'mark');
    expect(game.battle().spoils).toHaveLength(spoils);
  });

  it('a besieger takes the target instead', () => {
    const game = fourAhead({ upsets: true, sieges: true });
    game.open('bavaria', 'austria');
    game.answer('bavaria', 'target', 'savoy');
    game.answer('bavaria', 'siege', 'yes');
    game.defaults('field');
    game.decide('bavaria', 'mark');
    expect(game.battle().spoils.map(({ territory }) => territory.id)).toEqual(['savoy', 'mark']);
  });
});

describe('13.7 equal terms', () => {
  it('leave the reserves out, so that every hand is worth the same, a latecomer’s too', () => {
    const game = new Campaign(['austria', 'sweden'], { preset: 'club-season' });
    game.organizer(join({ id: 'spain', name: 'Spain' }));
    for (const seat of ['austria', 'sweden', 'spain']) {
      expect(game.lands(seat)).not.toContain(seat);
      expect([game.lands(seat).length, game.score(seat)]).toEqual([5, 8]);
    }
    expect(pileOf(game, 'territory')).not.toContain('sweden');
    expect(viewCard(game, 'sweden').text).toContain('out of a game on equal terms');
  });

  it('are off in a club season that starts in 1618', () => {
    const game = new Campaign(['austria', 'sweden'], { preset: 'club-season', setup: 'historical' });
    expect(game.lands('sweden')).toContain('sweden');
  });

  it.each([
    [false, 'austria'],
    [true, 'sweden'],
  ])('if %s, four non-aligned Catholics against Sweden’s three electors crown %s', (equalTerms, emperor) => {
    const hands = { austria: 'tyrol', sweden: 'saxony-electorate brandenburg-electorate lower-palatine' };
    const game = campaignWith(hands, { equalTerms });
    game.organizer(summonElection());
    for (const seat of ['austria', 'sweden']) game.answer(seat, 'stand', 'yes');
    game.answer('sweden', 'elect', 'sweden');
    expect(game.state.emperor).toBe(emperor);
  });
});

describe('13.8 the underdog’s subsidy', () => {
  const settings = { upsets: true, subsidies: true, underdogSubsidy: 2 };

  it('comes on top of half the gap', () => {
    const game = duel('venice', '', settings);
    // 5 + 4 + 2 against 1 + 2 + 3.
    const { troopPoints } = game.muster('austria', 'bavaria', { austria: 'venice savoy milan' });
    expect(troopPoints).toEqual({ attacker: 11, defender: 6 + 2 + 2 });
    expect(said(game, 'subsidy')).toEqual(['Bavaria is the underdog, and gets a subsidy of 4 troop points.']);
  });

  it('is not for a side that is only 3 behind', () => {
    const game = duel('metz berg', '', settings);
    const { troopPoints } = game.muster('austria', 'bavaria', { austria: 'savoy milan tyrol' });
    expect(troopPoints).toEqual({ attacker: 7, defender: 6 });
  });
});
