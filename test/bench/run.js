// `npm run bench -- [PART...] [--against DIR] [--work TEXT] [--path TEXT]`. docs/speed.md describes the parts and their goals.
const { existsSync, mkdtempSync, rmSync } = require('node:fs');
const { cpus, tmpdir } = require('node:os');
const { join, resolve } = require('node:path');
const { parseArgs } = require('node:util');
const { album } = require('./album');
const { collusion } = require('./collusion');
const { costliest } = require('./costliest');
const { lone } = require('./lone');
const { pages } = require('./pages');
const { growth, rates } = require('./rates');
const { repeat } = require('./repeat');
const { THIS_CHECKOUT, serve, stockIn } = require('./servers');
const { decisions, simulation } = require('./simulation');
const { strangers, streams } = require('./streams');
const { weight } = require('./weight');
const { WORK } = require('./work');

const PARTS = {
  lone,
  rates,
  growth,
  pages,
  streams,
  strangers,
  costliest,
  album,
  weight,
  repeat,
  simulation,
  decisions,
  collusion,
};

function otherCheckout(folder) {
  const checkout = resolve(folder);
  for (const file of ['dist/main.js', 'test/bench/stock.js']) {
    if (!existsSync(join(checkout, file)))
      throw new Error(`--against needs a built checkout: ${checkout} has no ${file}.`);
  }
  return { checkout, name: require(join(checkout, 'package.json')).version };
}

function readArguments() {
  const options = {
    against: { type: 'string' },
    work: { type: 'string', default: '' },
    path: { type: 'string', default: '' },
  };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown)
    throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  const works = Object.keys(WORK).filter((name) => name.toLowerCase().includes(values.work.toLowerCase()));
  if (works.length === 0) throw new Error(`--work matches none of: ${Object.keys(WORK).join('; ')}.`);
  const parts = positionals.length > 0 ? positionals : Object.keys(PARTS);
  return { parts, works, path: values.path, against: values.against && otherCheckout(values.against) };
}

/** A part calls `start` for each server that it needs. They and their databases are gone when it ends. */
async function runPart(part, options) {
  const folder = mkdtempSync(join(tmpdir(), 'kurfurst-bench-'));
  const servers = [];
  const startOn = async (checkout, fill) => {
    const path = join(folder, `${servers.length}.sqlite`);
    servers.push({ ...fill(path), ...(await serve(checkout, path)) });
    return servers.at(-1);
  };
  const start = ({ count, battles }, checkout = THIS_CHECKOUT) =>
    startOn(checkout, (path) => ({ campaigns: stockIn(checkout, 'stock', path, count, battles) }));
  const startSeasons = (battles) =>
    startOn(THIS_CHECKOUT, (path) => stockIn(THIS_CHECKOUT, 'stockSeasons', path, battles));
  try {
    await part({ ...options, folder, start, startSeasons });
  } finally {
    for (const server of servers) await server.stop();
    rmSync(folder, { recursive: true });
  }
}

async function main() {
  if (process.platform !== 'linux')
    throw new Error('The benchmark needs Linux: it reads CPU time and memory from /proc.');
  const { parts, ...options } = readArguments();
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}.\n`);
  for (const name of parts) await runPart(PARTS[name], options);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
