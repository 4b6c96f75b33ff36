import { BREITENFELD } from '../../../src/battle-outcome/breitenfeld';
import {
  campaignArmy,
  campaignScenario,
  NO_REINFORCEMENTS,
  type Scenario,
  unitsOf,
} from '../../../src/battle-outcome/rules/by-dice/armies';
import { fightByDice } from '../../../src/battle-outcome/rules/by-dice/fight';
import { survey } from '../../../src/battle-outcome/rules/by-dice/survey';
import { judgeFoughtByDice } from '../../../src/battle-outcome/rules/fast-play/report';
import { sizeOf, takeHits } from '../../../src/battle-outcome/rules/fast-play/stands';
import { ROLES } from '../../../src/battle-outcome/rules/verdict';
import { bulkSource } from '../../../src/dice/bulk';
import { Dice } from '../../../src/dice/dice';
import { makeSeed } from '../../../src/dice/seed';
import { loadedDice } from './table-dice';

const campaign = (attacker: object = {}, defender: object = {}) =>
  campaignScenario(
    { attacker: 'Spain', defender: 'France' },
    { attacker: { ...NO_REINFORCEMENTS, ...attacker }, defender: { ...NO_REINFORCEMENTS, ...defender } },
  );

/** Every die misses, but for those whose purpose matches, which are sixes. */
function fight(scenario: Scenario, sixes?: RegExp) {
  const { dice, counts } = loadedDice((purpose) => (sixes?.test(purpose) ? 6 : 1));
  const battle = fightByDice(scenario, dice);
  return { ...battle, counts, turns: battle.account.filter((line) => line.startsWith('Turn')) };
}

describe('5.3 Breitenfeld', () => {
  const bloodless = fight(BREITENFELD);

  it('fields the source’s armies and bombards three times', () => {
    expect(bloodless.report).toMatchObject({
      attacker: { standsAtStart: 17 * 10 + 9 * 6 },
      defender: { standsAtStart: 12 * 7 + 9 * 4 + 9 * 6 },
    });
    expect(bloodless.counts('bombardment, the Imperials')).toEqual([3 * 12]);
    expect(bloodless.counts('bombardment, the Swedes')).toEqual([3 * 24]);
  });

  it('closes each lane at the slowest pace, and shoots what is in range', () => {
    expect(bloodless.turns[0]).toMatch(
      /left, the lines closed to 6 inches.*centre, the lines closed to 15 inches/,
    );
    // Turn 1: guns alone, and Swedish muskets on the wings. Turn 2: pistols, and muskets in the centre. Turn 3: the centre meets.
    expect(bloodless.counts('fire, the Imperials')).toEqual([6, 30, 68 + 6, 24, 68 + 6]);
    expect(bloodless.counts('fire, the Swedes')).toEqual([40, 6, 32, 40 + 30, 96 + 6, 32 + 24, 96 + 6]);
  });

  it('fights melees with every stand and commander of the lane', () => {
    expect(bloodless.counts('melee, the Imperials').slice(0, 4)).toEqual([
      60 + 2,
      48 + 2,
      60 + 2,
      17 * 16 + 4,
    ]);
  });

  it('stops after turn 12, and equal shares draw', () => {
    expect(bloodless.turns).toHaveLength(12);
    expect(bloodless.outcome).toMatchObject({ winner: null, margin: 'draw' });
  });
});

describe('5.3 the lanes', () => {
  it('makes Imperial horse fire their pistols for a turn before they charge', () => {
    const turnOfContact = (drill: 'swedish' | 'imperial') => {
      const scenario = campaign();
      scenario.attacker.drill = scenario.defender.drill = drill;
      return fight(scenario).turns.findIndex((turn) => turn.includes('On the left, the lines met')) + 1;
    };
    expect([turnOfContact('swedish'), turnOfContact('imperial')]).toEqual([1, 2]);
  });

  it('sends a winning wing to the centre on the next turn', () => {
    const { turns, counts } = fight(campaign({}, { battalions: 4 }), /melee, Spain/);
    expect(turns[0]).toMatch(/On the left.*Spain swept the enemy away/);
    expect(turns[1]).toMatch(/On the left, Spain wheeled in/);
    expect(counts('melee, Spain')).toEqual([24, 24, 60 + 48 + 2]);
  });

  it('captures the guns when the centre falls, and ends with that turn', () => {
    const { turns, outcome } = fight(campaign(), /melee, Spain/);
    expect(turns).toHaveLength(2);
    expect(turns[1]).toMatch(/took 2 guns/);
    expect(outcome).toMatchObject({ winner: 'attacker', margin: 'decisive' });
  });

  it('puts each hit on the largest unit, ties in list order, and removes a last stand', () => {
    const units = [...unitsOf('commandedMuskets', 2), ...unitsOf('cavalry', 1)];
    expect([takeHits(units, 3), ...units.map(sizeOf)]).toEqual([3, 3, 4, 4]);
    expect([takeHits(units, 6), ...units.map(sizeOf)]).toEqual([7, 0, 2, 2]);
  });

  it.each([
    [51, 52, 'defender', 'tactical'],
    [50, 51, 'defender', 'decisive'],
    [50, 49, 'attacker', 'tactical'],
    [40, 40, null, 'draw'],
  ])('judges %i against %i left of 100', (attacker, defender, winner, margin) => {
    const left = (standsAtEnd: number) => ({ standsAtStart: 100, standsAtEnd });
    const report = { system: 'fast-play' as const, attacker: left(attacker), defender: left(defender) };
    expect(judgeFoughtByDice(report, ROLES)).toMatchObject({ winner, margin });
  });
});

describe('5.4 in a campaign', () => {
  it('adds troop points to the battalions in turn, pike then shot', () => {
    const { centre } = campaignArmy('Spain', { ...NO_REINFORCEMENTS, stands: 8 });
    expect(centre.units.map(({ pike, shot }) => `${pike}+${shot}`)).toEqual([
      '4+5',
      '4+5',
      '4+4',
      '4+4',
      '4+4',
      '4+4',
    ]);
  });

  it('adds battalions and guns to the centre, and other units to the wings in turn', () => {
    const army = campaignArmy('Spain', {
      ...NO_REINFORCEMENTS,
      battalions: 1,
      cavalry: 1,
      commandedMuskets: 1,
      guns: 2,
    });
    expect([army.left, army.centre, army.right].map(({ units }) => units.map(sizeOf))).toEqual([
      [6, 6, 6],
      [7, 7, 7, 7, 7, 7, 7],
      [6, 6, 4],
    ]);
    expect(army.guns).toBe(4);
  });

  it('has both sides shoot at once', () => {
    const { report } = fight(campaign(), /fire/);
    expect(report.attacker).toEqual(report.defender);
    expect(report.attacker.standsAtEnd).toBeLessThan(33);
  });

  it('reports a named leader who falls as wounded, and rolls for him no more', () => {
    const leaders = [
      { id: 'tilly', name: 'Tilly' },
      { id: 'spinola', name: 'Spinola' },
    ];
    const { wounded, counts } = fight(campaign({ leaders }), /Tilly|general of France/);
    expect(wounded).toEqual(['tilly']);
    expect(counts('the fate of Tilly')).toEqual([1]);
  });

  it('favours neither of two equal armies, and the stronger of two unequal ones', () => {
    const dice = new Dice(bulkSource(makeSeed('fair')), 'survey');
    const [equal, some, more] = [0, 3, 10].map((stands) => survey(campaign({ stands }), 1000, dice));
    const wins = (side: { decisive: number; tactical: number }) => side.decisive + side.tactical;
    // Three standard errors of the difference in 1,000 battles.
    expect(Math.abs(wins(equal!.attacker) - wins(equal!.defender))).toBeLessThan(95);
    expect(wins(some!.attacker)).toBeGreaterThan(wins(equal!.attacker));
    expect(wins(more!.attacker)).toBeGreaterThan(wins(some!.attacker));
  });
});
