// npm run forecast -- RULESET [NAME]...
// Measures the named entries of data/RULESET/forecasts.json with the built simulator, and rewrites the table in docs/reference/balance.md.
require('reflect-metadata');
require('./load-typescript');
const { execFileSync } = require('node:child_process');
const { readFileSync, writeFileSync } = require('node:fs');
const { measurementsOf } = require('../../src/play/forecasts');
const { forecastTable } = require('./forecast-table');

const MANUAL = 'docs/reference/balance.md';
const [ruleset, ...names] = process.argv.slice(2);

const percent = (share) => (share ? Math.round(1000 * share.rate) / 10 : undefined);

function measure(options) {
  const args = `dist/main.js simulate --ruleset ${ruleset} ${options} --json`.split(' ');
  const report = JSON.parse(execFileSync(process.execPath, args));
  const powers = report.powers.toSorted((a, b) => a.id.localeCompare(b.id));
  return {
    campaigns: report.campaigns,
    wins: Object.fromEntries(powers.map(({ name, wins }) => [name, percent(wins)])),
    earlyLeader: percent(report.earlyLeader.wins) ?? null,
    troopGap: report.troopGap.nineInTen,
    dryPile: percent(report.dryPile),
  };
}

const measurements = measurementsOf(ruleset);
for (const name of names) measurements[name].figures = measure(measurements[name].options);
writeFileSync(`data/${ruleset}/forecasts.json`, `${JSON.stringify(measurements, null, 2)}\n`);

const table = new RegExp(`<!-- data/${ruleset}/forecasts.json -->.*?<!-- end -->`, 's');
writeFileSync(MANUAL, readFileSync(MANUAL, 'utf8').replace(table, forecastTable(ruleset)));
