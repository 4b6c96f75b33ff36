import { balanceOf, wilson } from '../../src/engine/simulation/balance';

const result = (winners: string[], earlyLeader: string | null, battles: number) => ({
  places: [
    { id: 'spain', name: 'Spain', score: battles },
    { id: 'sweden', name: 'Sweden', score: 1 },
  ],
  winners,
  earlyLeader,
  battles,
  commands: 10,
  records: { election: 1 },
  troopGaps: Array.from({ length: battles }, (_, gap) => gap),
  tally: {
    events: battles,
    fieldings: 2 * battles,
    forcedFieldings: 1,
    emptyDraws: Math.max(0, battles - 6),
  },
});

describe('the balance report', () => {
  it("gives Wilson's interval", () => {
    expect(wilson(50, 100)).toEqual({
      rate: 0.5,
      low: expect.closeTo(0.4038, 4),
      high: expect.closeTo(0.5962, 4),
    });
    expect(wilson(0, 10).high).toBeCloseTo(0.2775, 4);
  });

  it('divides a shared victory, and counts only campaigns that had an early leader', () => {
    const balance = balanceOf(
      [result(['spain'], 'sweden', 4), result(['spain', 'sweden'], 'spain', 6), result(['spain'], null, 11)],
      { diets: 'diet', elections: 'election' },
    );
    expect(balance.powers.map(({ id, wins }) => [id, wins.rate])).toEqual([
      ['spain', 2.5 / 3],
      ['sweden', 0.5 / 3],
    ]);
    expect(balance.counts).toMatchObject({ diets: { max: 0 }, elections: { mean: 1 } });
    expect(balance.counts.battles).toEqual({ mean: 7, min: 4, max: 11 });
    expect(balance.dryPile).toMatchObject({ rate: 1 / 3 });
    expect(balance.earlyLeader).toMatchObject({ campaigns: 2, wins: { rate: 0.25 } });
  });

  it('gives the gap that nine battles in ten stay within, the share of forced fieldings, and the events', () => {
    const balance = balanceOf([result(['spain'], null, 10), result(['spain'], null, 10)], {});
    expect(balance.troopGap).toEqual({ nineInTen: 8, mean: 4.5, min: 0, max: 9 });
    expect(balance.forcedFieldings!.rate).toBe(2 / 40);
    expect(balance.counts.events!.mean).toBe(10);
  });
});
