import { botDice } from '../../../src/engine/simulation/simulate-campaign';
import { hre } from '../../../src/rulesets/hre/hre.ruleset';
import { PRINTED_CARDS } from '../../../src/rulesets/hre/material';
import { territoryOf } from '../../../src/rulesets/hre/rules/cards';
import { territoriesOf } from '../../../src/rulesets/hre/rules/hands';
import { pairUp } from '../../../src/rulesets/hre/rules/pairings';
import { envoyOdds } from '../../../src/rulesets/hre/rules/politics/envoys';
import { freePowers, join } from '../../../src/rulesets/hre/rules/set-up';
import type { GivenSettings } from '../../../src/rulesets/hre/rules/settings';
import { refusalOf, ScriptedDice } from '../../support/table';
import { Campaign, CARDS_OF_1_0_0 } from './campaign';

const SIX = ['austria', 'spain', 'bavaria', 'france', 'sweden', 'palatine'];
const FOUR = ['denmark', 'saxony', 'brandenburg', 'united-provinces'];
const TEN = [...SIX, ...FOUR];
const CLUB: GivenSettings = { preset: 'club-season' };

const worthOf = (game: Campaign, seat: string) =>
  territoriesOf(game, seat).reduce((sum, { victoryPoints }) => sum + victoryPoints, 0);

describe('four more powers (15.1)', () => {
  it('have their faiths, and no reserve', () => {
    expect(PRINTED_CARDS.powers.slice(6).map(({ id, faith }) => `${id} ${faith}`)).toEqual([
      'denmark LU',
      'saxony LU',
      'brandenburg CV',
      'united-provinces CV',
    ]);
    const game = new Campaign(FOUR);
    const kinds = FOUR.flatMap((seat) => territoriesOf(game, seat).map(({ valueKind }) => valueKind));
    expect(kinds).toHaveLength(12);
    expect(kinds).not.toContain('reserve');
  });

  it('count the leanings to them', () => {
    const game = new Campaign(TEN);
    const reasons = (seat: string) =>
      envoyOdds(game, seat, territoryOf(game, 'pomerania')).modifiers.map(({ reason }) => reason);
    expect(reasons('brandenburg')).toContain('it is for you');
    expect(reasons('united-provinces')).not.toContain('it is for you');
  });

  it('can come late, and are dealt as the others were', () => {
    const game = new Campaign(SIX, CLUB);
    expect(freePowers(game)).toEqual(FOUR);
    game.organizer(join({ id: 'united-provinces', name: 'Maurits' }));
    expect(game.log.map(({ text }) => text)).toContain('United Provinces enters the war.');
    expect([game.lands('united-provinces').length, worthOf(game, 'united-provinces')]).toEqual([5, 8]);
  });

  it('are not in a campaign that began without them', () => {
    const game = new Campaign(SIX, {}, undefined, CARDS_OF_1_0_0);
    expect(freePowers(game)).toEqual([]);
    expect(refusalOf(() => game.organizer(join({ id: 'saxony', name: 'Georg' }))).code).toBe('unknown-seat');
  });

  it.each<GivenSettings>([{ setup: 'historical' }, { dynasticBonus: true }])(
    'have no part in %j (15.2)',
    (settings) => {
      expect(refusalOf(() => new Campaign(['austria', 'denmark'], settings)).details.rule).toBe('15.2');
      const game = new Campaign(SIX.slice(1), settings);
      expect(freePowers(game)).toEqual(['austria']);
      expect(refusalOf(() => game.organizer(join({ id: 'saxony', name: 'Georg' }))).details.rule).toBe(
        '15.2',
      );
    },
  );
});

describe('past six powers (15.3)', () => {
  it.each([
    // Players; the cards of a hand and their worth; battles each and in all.
    [6, 5, 8, 10, 30],
    [7, 4, 7, 8, 28],
    [8, 4, 7, 8, 32],
    [9, 3, 5, 8, 36],
    [10, 3, 5, 8, 40],
  ])(
    '%i players are dealt %i cards worth %i, and fight %i battles each',
    (players, cards, worth, each, all) => {
      const game = new Campaign(TEN.slice(0, players), CLUB);
      expect(game.state.settings).toMatchObject({ battlesEach: each, battleLimit: all });
      for (const { seat, territories } of game.state.players) {
        expect(territories).toHaveLength(cards);
        if (seat !== 'spain' && seat !== 'sweden') expect(worthOf(game, seat)).toBe(worth);
      }
    },
  );

  it('ten are paired for five tables, none with whom it has met', () => {
    const game = new Campaign(TEN);
    const met = TEN.slice(1).map((seat, index) => ({
      id: `${index + 1}`,
      attacker: TEN[index]!,
      defender: seat,
    }));
    const { pairings, unpaired } = pairUp(game, game.state.players, met);
    expect(pairings.flatMap(({ seats }) => seats).sort()).toEqual(TEN.toSorted());
    expect(pairings.map(({ meetings }) => meetings)).toEqual([0, 0, 0, 0, 0]);
    expect(unpaired).toEqual([]);
  });

  it('ten play a season to its end, with every assembly of the calendar', () => {
    const game = new Campaign(TEN, CLUB, new ScriptedDice('ten'));
    const dice = botDice('ten');
    while (game.snapshot.status === 'running') {
      const { actor, command } = hre.bot(game, dice);
      game.play(actor, command);
    }
    expect(game.state.battlesFinished).toBe(40);
    expect(new Set(game.assemblies('diet').map(({ motion }) => motion)).size).toBe(3);
    expect(game.assemblies('election').length).toBeGreaterThan(0);
  });
});
