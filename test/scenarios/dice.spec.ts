import { createHash, createHmac } from 'node:crypto';
import { Dice, type Roll } from '../../src/dice/dice';
import { makeSeed, seededSource } from '../../src/dice/seed';

const seed = makeSeed('Breitenfeld');

describe('the dice', () => {
  it('can be checked by anyone with the published formula', () => {
    const key = createHash('sha256').update('Breitenfeld').digest('hex');
    const word = createHmac('sha256', key).update('battle-1:3:0').digest().readUInt32BE(0);
    expect(seededSource(seed)('battle-1', 3, 6, '')).toBe((word % 6) + 1);
  });

  it('favour no face, even where a plain remainder would', () => {
    // With 3 * 2^30 sides, a remainder of a 32-bit word falls in the lowest third half of the time.
    const sides = 3 * 2 ** 30;
    const rolls = new Dice(seededSource(seed), 'wide').rollMany(6000, sides, '');
    expect(rolls.filter((value) => value <= sides / 3).length / 6000).toBeCloseTo(1 / 3, 1);
  });

  it('are not shifted by rolls in another stream', () => {
    const counters = {};
    new Dice(seededSource(seed), 'free', counters).rollMany(5, 6, '');
    const after = new Dice(seededSource(seed), 'battle-1', counters).rollMany(20, 6, '');
    expect(after).toEqual(new Dice(seededSource(seed), 'battle-1').rollMany(20, 6, ''));
  });

  it('number and report every roll', () => {
    const rolls: Roll[] = [];
    const dice = new Dice(
      () => 2,
      'turn-1',
      {},
      (roll) => rolls.push(roll),
    );
    dice.rollMany(3, 6, 'volley');
    expect(dice.pick(['a', 'b', 'c'], 'card', true)).toBe('b');
    expect(rolls).toEqual([
      { stream: 'turn-1', number: 1, sides: 6, purpose: 'volley', values: [2, 2, 2] },
      { stream: 'turn-1', number: 4, sides: 3, purpose: 'card', values: [2], secret: true },
    ]);
  });
});
