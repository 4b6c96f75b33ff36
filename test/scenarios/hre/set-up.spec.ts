import { summonDiet, summonElection } from '../../../src/rulesets/hre/rules/assemblies/calling';
import { cancelBattle } from '../../../src/rulesets/hre/rules/battle/closing';
import { arrangeBattle } from '../../../src/rulesets/hre/rules/battle/opening';
import { pileOf } from '../../../src/rulesets/hre/rules/decks/pile';
import { territoriesOf } from '../../../src/rulesets/hre/rules/hands';
import { transfer } from '../../../src/rulesets/hre/rules/organizer-draws';
import { join, retire } from '../../../src/rulesets/hre/rules/set-up';
import { THE_SIX } from '../../../src/rulesets/hre/rules/thirty-years-war/war';
import { refusalOf, ScriptedDice } from '../../support/table';
import { AUSTRIA, BAVARIA, Campaign, campaignWith, duel, ids } from './campaign';

describe('1 powers', () => {
  it.each([
    [['austria'], 'too-few-players'],
    [['austria', 'venice'], 'unknown-seat'],
    [['austria', 'austria'], 'repeated-seat'],
  ])('1.1 refuses the seats %j', (seats, code) => {
    expect(refusalOf(() => new Campaign(seats)).code).toBe(code);
  });

  it('1.3 Austria is Emperor; without it there is an election', () => {
    expect(new Campaign(['spain', 'austria']).state.emperor).toBe('austria');
    const game = new Campaign(['spain', 'sweden']);
    expect(game.state.emperor).toBeNull();
    expect(game.asked()).toEqual(['spain:stand', 'sweden:stand']);
  });
});

it('settings lie over the preset, and the preset over the defaults', () => {
  const settings = (given: object) => new Campaign(['austria', 'spain', 'france'], given).state.settings;
  expect(settings({})).toMatchObject({
    setup: 'random',
    draws: 'organizer',
    newTerritories: 1,
    battleLimit: 15,
    battlesEach: null,
    sieges: false,
  });
  expect(settings({ preset: 'full-season', sieges: false, envoys: undefined })).toMatchObject({
    ...{ calendar: true, halfReserves: true, envoys: true, alliances: true, sieges: false },
    ...{ draws: 'automatic', battlesEach: 10 },
  });
  expect(settings({ preset: 'full-season', battlesEach: null }).battlesEach).toBeNull();
});

it('3.1 deals three territories, at most one rich, with the reserve among them', () => {
  for (let seed = 0; seed < 60; seed++) {
    const game = new Campaign([...THE_SIX], {}, new ScriptedDice(`deal ${seed}`));
    for (const seat of THE_SIX) {
      const hand = territoriesOf(game, seat);
      expect(hand).toHaveLength(3);
      expect(hand.filter((territory) => territory.victoryPoints >= 4).length).toBeLessThanOrEqual(1);
    }
    expect([game.lands('spain'), game.lands('sweden')]).toEqual([
      expect.arrayContaining(['spain']),
      expect.arrayContaining(['sweden']),
    ]);
  }
});

describe('3.2 and 3.3 the historical set-up', () => {
  const historical = (...seats: string[]) =>
    new Campaign(seats.length ? seats : [...THE_SIX], { setup: 'historical' });
  const ALLIES = ids('friesland geldern holland holstein schleswig');

  it('hands out the lands, influence and Mansfeld, and everyone starts on 0', () => {
    const game = historical();
    expect(game.lands('spain')).toEqual(ids('alsace artois brabant franche-comte luxembourg milan spain'));
    expect(game.player('austria').influence).toEqual(['cologne', 'mainz', 'trier']);
    expect(game.player('palatine').contracts).toEqual([{ leader: 'mansfeld', fiefs: [] }]);
    expect(THE_SIX.map((seat) => game.score(seat))).toEqual([0, 0, 0, 0, 0, 0]);
  });

  it('fills short hands from what nobody influences', () => {
    for (let seed = 0; seed < 60; seed++) {
      const game = new Campaign([...THE_SIX], { setup: 'historical' }, new ScriptedDice(`fill ${seed}`));
      expect([game.lands('bavaria').length, game.lands('sweden').length]).toEqual([3, 3]);
      expect(game.state.players.flatMap((player) => player.influence)).toHaveLength(9);
    }
  });

  it("leaves an absent power's cards in the pile", () => {
    const game = historical('austria', 'spain');
    expect(pileOf(game, 'territory')).toEqual(expect.arrayContaining(['picardy', ...ALLIES]));
    expect(pileOf(game, 'mercenary')).toContain('mansfeld');
  });

  it('France defends in its first battle only', () => {
    const game = historical();
    game.organizer(arrangeBattle({ seats: ['france', 'spain'] }));
    expect(game.battle().defender).toBe('france');
    game.defaults();
    game.decide(null, pileOf(game, 'territory')[0]);
    game.open('france', 'spain');
    expect(game.battle().attacker).toBe('france');
  });

  it("the Dutch and the Danes join after the Palatine's first battle, and add nothing to its score", () => {
    const game = historical('austria', 'palatine');
    expect(pileOf(game, 'territory').filter((id) => ALLIES.includes(id))).toEqual([]);
    game.organizer(cancelBattle({ battle: game.open('austria', 'palatine') }));
    expect(game.lands('palatine')).not.toContain('holland');
    game.muster('austria', 'palatine');
    game.dice.script(1);
    game.decide(null, 'berg');
    expect(game.lands('palatine')).toEqual(expect.arrayContaining(ALLIES));
    expect([game.score('austria'), game.score('palatine')]).toEqual([1, 0]);
  });

  describe('Sweden', () => {
    it('may target only Poland at first', () => {
      const game = historical('austria', 'sweden');
      game.open('sweden', 'austria');
      expect(game.options('sweden', 'target')).toEqual(
        ids('greater-poland lithuania little-poland pomerelia poznan'),
      );
    });

    it.each<[string, (game: Campaign) => void, boolean]>([
      ['after attacking', (game) => game.fight('sweden', 'austria', null), false],
      ['after defending', (game) => game.fight('austria', 'sweden', null), true],
      [
        'holding Poznań',
        (game) => game.organizer(transfer({ card: 'poznan', to: 'sweden', reason: '' })),
        true,
      ],
    ])('%s, is bound or free', (_name, before, free) => {
      const game = historical('austria', 'sweden');
      before(game);
      game.open('sweden', 'austria');
      expect(game.options('sweden', 'target').includes('tyrol')).toBe(free);
    });
  });
});

describe('3.4 latecomers and retirement', () => {
  const trio = () =>
    campaignWith({ austria: `${AUSTRIA} mainz arnim diplomat`, bavaria: `${BAVARIA} trier`, spain: 'spain' });

  it('a latecomer takes a free power and three cards; the battle limit stands', () => {
    const game = duel();
    game.organizer(join({ id: 'sweden', name: 'Eva' }));
    expect(game.lands('sweden')).toHaveLength(3);
    expect(game.lands('sweden')).toContain('sweden');
    expect(game.state.settings.battleLimit).toBe(10);
    expect(refusalOf(() => game.organizer(join({ id: 'austria', name: 'Max' }))).code).toBe('seat-taken');
  });

  it('a latecomer to a historical campaign starts on 0', () => {
    const game = new Campaign(['austria', 'spain'], { setup: 'historical' });
    game.organizer(join({ id: 'france', name: 'Eva' }));
    expect([game.lands('france').length, game.score('france')]).toEqual([3, 0]);
  });

  it('a retiring Emperor returns every card, and there is an election', () => {
    const game = trio();
    game.organizer(retire({ seat: 'austria' }));
    expect(pileOf(game, 'territory')).toEqual(expect.arrayContaining(ids(AUSTRIA)));
    expect([pileOf(game, 'intrigue').length, pileOf(game, 'mercenary').length]).toEqual([9, 4]);
    expect(game.asked()).toEqual(['bavaria:stand', 'spain:stand']);
  });

  it('nobody retires from a battle, or leaves a single player', () => {
    const game = trio();
    game.open('austria', 'bavaria');
    expect(refusalOf(() => game.organizer(retire({ seat: 'austria' }))).code).toBe('in-battle');
    expect(refusalOf(() => duel().organizer(retire({ seat: 'austria' }))).code).toBe('too-few-players');
  });

  it('the vote of a power that retires from an open Diet is an abstention', () => {
    const game = trio();
    game.organizer(summonDiet({ motion: 'ban-on-foreign-troops' }));
    game.answer('bavaria', 'diet-vote', 'for');
    game.organizer(retire({ seat: 'bavaria' }));
    game.answer('austria', 'diet-vote', 'abstain');
    expect(game.assemblies('diet')[0]?.passed).toBe(false);
  });

  it('when the only candidate retires, the others are asked to stand again', () => {
    const game = trio();
    game.organizer(summonElection());
    game.answer('spain', 'stand', 'yes');
    game.defaults('stand');
    game.organizer(retire({ seat: 'spain' }));
    expect(game.asked()).toEqual(['austria:stand', 'bavaria:stand']);
  });
});
