import { botDice } from '../../src/engine/simulation/simulate-campaign';
import { Dice } from '../../src/dice/dice';
import { botReport } from '../../src/engine/bots';
import { ORGANIZER } from '../../src/engine/seats';

const BATTLES = 6 * 500;

/** The percentage of battles that an attacker with `lead` more troop points wins, with the dice falling evenly on all their faces. */
function wins(lead: number, edge: number, advantages = {}) {
  const armies = { attacker: { id: 'red', troopPoints: 6 + lead }, defender: { id: 'blue', troopPoints: 6 } };
  const reports = Array.from({ length: BATTLES }, (_, battle) => {
    const dice = new Dice(
      (_stream, _number, sides, purpose) =>
        purpose === 'margin' ? (battle % sides) + 1 : Math.ceil((sides * (battle + 1)) / BATTLES),
      'bots',
    );
    return botReport(ORGANIZER, '1', armies, dice, { edge, advantages });
  });
  const won = reports.filter(({ command }: any) => command.input.result.outcome.winner === 'attacker');
  return (100 * won.length) / BATTLES;
}

describe("the bots' battles", () => {
  it.each([0, 0.5, 4, 10])(
    'at an edge of %s, a troop point adds that much to the chance of winning',
    (edge) => {
      const even = wins(0, edge);
      expect(even).toBeCloseTo((100 * 5) / 12, 0);
      expect(wins(1, edge) - even).toBeCloseTo(edge, 0);
      expect(even - wins(-1, edge)).toBeCloseTo(edge, 0);
    },
  );

  it('are fought with dice whose faces are equally likely', () => {
    for (const sides of [6, 10_000]) {
      const rolls = botDice('odds').rollMany(60_000, sides, 'test');
      for (const sixths of [1, 2, 3, 4, 5]) {
        const low = rolls.filter((roll) => roll <= (sides * sixths) / 6);
        expect((100 * low.length) / rolls.length).toBeCloseTo((100 * sixths) / 6, 0);
      }
    }
  });

  it('count an advantage as that many troop points, for either side', () => {
    expect(wins(0, 4, { red: 4 })).toBe(wins(4, 4));
    expect(wins(4, 4, { blue: 4 })).toBe(wins(0, 4));
  });
});
