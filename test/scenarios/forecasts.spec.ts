import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/platform/config/paths';
import { forecastFrom } from '../../src/play/forecasts';
import { RULESETS } from '../../src/rulesets';
import { forecastTable } from '../support/forecast-table';

const forecast = (wins: Record<string, number>) =>
  forecastFrom({
    label: 'Trial',
    options: '',
    figures: { campaigns: 100, wins, earlyLeader: null, troopGap: 6 },
  });

describe('a forecast', () => {
  it('names the weakest and the strongest', () => {
    expect(forecast({ Red: 33.4, Blue: 40.6, Green: 26 })).toEqual({
      line: 'Wins among stewards: from 26% (Green) to 41% (Blue).',
      troopLine: 'Nine battles in ten are within 6 troop points.',
    });
  });

  it('warns of more than one and a half even shares, or less than half of one', () => {
    expect(forecast({ Red: 51, Blue: 25, Green: 24 }).warning).toBe('Lopsided: it favours Red.');
    expect(forecast({ Red: 42, Blue: 42, Green: 16 }).warning).toBe('Lopsided: it is hard on Green.');
  });

  it.each(RULESETS.map(({ rules }) => rules.id))(
    'of %s has the figures of docs/reference/balance.md',
    (id) => {
      expect(readFileSync(packagePath('docs', 'reference', 'balance.md'), 'utf8')).toContain(
        forecastTable(id),
      );
    },
  );
});
