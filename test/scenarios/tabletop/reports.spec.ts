import fc from 'fast-check';
import { judge, type Report } from '../../../src/battle-outcome/rules/judge';
import { refusalOf } from '../../support/table';

const verdict = (report: Report) => {
  const { winner, margin } = judge(report);
  return winner ? `${winner} ${margin}` : margin;
};

function expectContradiction(report: Report, field: string, words: RegExp) {
  expect(refusalOf(() => judge(report))).toMatchObject({
    kind: 'illegal',
    code: 'contradictory-report',
    message: expect.stringMatching(words),
    details: { errors: [{ field }] },
  });
}

describe('1 declared', () => {
  it('takes the players at their word', () => {
    expect(verdict({ system: 'declared', winner: 'defender', margin: 'decisive' })).toBe('defender decisive');
    expect(judge({ system: 'declared', margin: 'draw' })).toMatchObject({ winner: null, margin: 'draw' });
  });

  it('refuses a draw with a winner and a victory without one', () => {
    expectContradiction({ system: 'declared', winner: 'attacker', margin: 'draw' }, 'winner', /draw cannot/);
    expectContradiction({ system: 'declared', winner: null, margin: 'tactical' }, 'winner', /needs a winner/);
  });
});

describe('2 pike-and-shotte', () => {
  const army = { battalia: 4, broken: 0, objectives: 0, pointsLost: 0 };
  const report = (attacker: object, defender: object): Report => ({
    system: 'pike-and-shotte',
    attacker: { ...army, ...attacker },
    defender: { ...army, ...defender },
  });

  it.each([
    ['exactly half broken', { broken: 2 }, {}, 'defender decisive'],
    ['just under half', { battalia: 5, broken: 2 }, {}, 'draw'],
    ['just over half', {}, { battalia: 5, broken: 3 }, 'attacker decisive'],
    ['both broken', { broken: 2, objectives: 2 }, { broken: 4 }, 'draw'],
    ['broken, with both objectives', { broken: 2, objectives: 2 }, { pointsLost: 900 }, 'defender decisive'],
    ['both objectives, at any cost', { objectives: 2, pointsLost: 900 }, {}, 'attacker tactical'],
    ['one objective', {}, { objectives: 1 }, 'draw'],
    ['exactly 1.5 times', { pointsLost: 150 }, { pointsLost: 100 }, 'defender tactical'],
    ['just under 1.5 times', { pointsLost: 149 }, { pointsLost: 100 }, 'draw'],
    ['any loss against none', {}, { pointsLost: 1 }, 'attacker tactical'],
    ['none against none', {}, {}, 'draw'],
  ])('%s', (_name, attacker, defender, expected) =>
    expect(verdict(report(attacker, defender))).toBe(expected),
  );

  it('gives the reason with the sides’ names', () => {
    expect(judge(report({ broken: 2 }, {}), { attacker: 'Spain', defender: 'France' }).reason).toBe(
      'Spain broke, with 2 of 4 battalia broken.',
    );
  });

  it('refuses more broken than fielded, and three objectives', () => {
    expectContradiction(report({}, { broken: 5 }), 'defender.broken', /fielded 4/);
    expectContradiction(report({ objectives: 2 }, { objectives: 1 }), 'defender.objectives', /only 2/);
  });
});

describe('3 lutzen', () => {
  const none = { horse: 0, foot: 0, artillery: 0, leaders: 0 };
  const report = (swedish: object, imperial: object): Report => ({
    system: 'lutzen',
    swedes: 'defender',
    defender: { ...none, ...swedish },
    attacker: { ...none, ...imperial },
  });

  it.each([
    [-1, 'attacker decisive'],
    [0, 'attacker tactical'],
    [24, 'attacker tactical'],
    [25, 'draw'],
    [50, 'draw'],
    [51, 'defender tactical'],
    [90, 'defender tactical'],
    [91, 'defender decisive'],
  ])('a Swedish lead of %i', (lead, expected) => {
    expect(verdict(report({ foot: 10 }, { horse: 10 + lead }))).toBe(expected);
  });

  it('scores the historical battle as the scenario does', () => {
    const outcome = judge({
      system: 'lutzen',
      swedes: 'attacker',
      attacker: { horse: 120, foot: 30, artillery: 0, leaders: 20 },
      defender: { horse: 180, foot: 0, artillery: 70, leaders: 5 },
    });
    expect(outcome).toMatchObject({ winner: 'attacker', margin: 'tactical' });
    expect(outcome.reason).toMatch(/255.*170.*85/);
  });

  it.each([
    ['horse', 220, 230],
    ['foot', 80, 75],
    ['artillery', 60, 70],
  ])('allows the loss of all the %s and no more', (arm, swedish, imperial) => {
    expect(() => judge(report({ [arm]: swedish }, { [arm]: imperial }))).not.toThrow();
    expectContradiction(
      report({ [arm]: swedish + 1 }, {}),
      `defender.${arm}`,
      RegExp(`Swedes have ${swedish}`),
    );
    expectContradiction(
      report({}, { [arm]: imperial + 1 }),
      `attacker.${arm}`,
      RegExp(`Imperials have ${imperial}`),
    );
  });
});

describe('4 renaissance', () => {
  const army = (formationsHalved: number, baggageLost = false, commanderLost = false) => ({
    formationsHalved,
    baggageLost,
    commanderLost,
  });

  it.each([
    ['retire against attack', army(3), army(0), 'defender decisive'],
    ['retire against engage', army(0, true), army(1, true, true), 'attacker decisive'],
    ['retire against hold', army(2, false, true), army(0, true, true), 'defender tactical'],
    ['hold against attack', army(2), army(0), 'draw'],
    ['both retire', army(3), army(7, true), 'draw'],
  ])('%s', (_name, attacker, defender, expected) => {
    expect(verdict({ system: 'renaissance', attacker, defender })).toBe(expected);
  });
});

describe('5.1 fast-play', () => {
  const report = (a: number[], d: number[]): Report => ({
    system: 'fast-play',
    attacker: { standsAtStart: a[0]!, standsAtEnd: a[1]! },
    defender: { standsAtStart: d[0]!, standsAtEnd: d[1]! },
  });

  it.each([
    ['exactly half left', [100, 50], [100, 51], 'defender decisive'],
    ['just over half left', [101, 51], [100, 51], 'draw'],
    ['both down to half, alike', [100, 50], [100, 40], 'draw'],
    ['both down to half, one by 1.5 times', [100, 50], [100, 25], 'attacker tactical'],
    ['exactly 1.5 times the share', [70, 49], [210, 168], 'defender tactical'],
    ['just under 1.5 times', [1000, 701], [100, 80], 'draw'],
    ['any loss against none', [100, 100], [100, 99], 'attacker tactical'],
    ['none against none', [100, 100], [60, 60], 'draw'],
  ])('%s', (_name, attacker, defender, expected) =>
    expect(verdict(report(attacker, defender))).toBe(expected),
  );

  it('refuses an army that grew', () => {
    expectContradiction(report([10, 11], [10, 5]), 'attacker.standsAtEnd', /began with 10/);
  });

  it('gives the mirrored verdict when the sides change places', () => {
    const strength = fc
      .tuple(fc.integer({ min: 1, max: 40 }), fc.nat(40))
      .filter(([start, end]) => end <= start);
    const swap = (text: string) =>
      text.replace(/attacker|defender/, (side) => (side === 'attacker' ? 'defender' : 'attacker'));
    fc.assert(
      fc.property(strength, strength, (a, d) => verdict(report(a, d)) === swap(verdict(report(d, a)))),
      { seed: 1631 },
    );
  });
});
