import { extremesOf, type Figures, measurementsOf } from '../../src/play/forecasts';

const percent = (share?: number | null) => (typeof share === 'number' ? `${share.toFixed(1)}%` : undefined);
const row = (cells: unknown[]) => `| ${cells.join(' | ')} |`;

function columnsOf({ campaigns, wins, earlyLeader, dryPile }: Figures) {
  const evenShare = 100 / Object.keys(wins).length;
  const [most, fewest] = extremesOf(wins).map(
    ([name, share]) => `${name} ${percent(share)} (${(share / evenShare).toFixed(2)})`,
  );
  const columns = Object.entries({
    Seasons: campaigns,
    'Fewest wins': fewest,
    'Most wins': most,
    'Early leader': percent(earlyLeader),
    'Dry pile': percent(dryPile),
  });
  return Object.fromEntries(columns.filter(([, value]) => value !== undefined));
}

/** A ruleset's measured figures, with the two comments that enclose them in docs/reference/balance.md. */
export function forecastTable(ruleset: string) {
  const measurements = Object.values(measurementsOf(ruleset));
  const rows = measurements.map(({ label, figures }): Record<string, unknown> => ({
    '': label,
    ...columnsOf(figures),
  }));
  const headings = [...new Set(rows.flatMap(Object.keys))];
  return [
    `<!-- data/${ruleset}/forecasts.json -->`,
    '',
    row(headings),
    `|${'---|'.repeat(headings.length)}`,
    ...rows.map((each) => row(headings.map((heading) => each[heading] ?? ''))),
    '',
    '<!-- end -->',
  ].join('\n');
}
