// The speed of the rules and the stewards without a server.
const { execFileSync } = require('node:child_process');
const { join } = require('node:path');
const { median, percentile, printTable, verdict, whole } = require('./report');
const { THIS_CHECKOUT } = require('./servers');

const MOST_SECONDS = 60;
const MOST_MS = 20;
const SEASONS = 5;
const SETTINGS = { hre: { preset: 'club-season' }, palatinate: { start: 'even' } };

const built = (path) => require(join(THIS_CHECKOUT, 'dist', path));

function simulation() {
  const args = ['simulate', '--campaigns', '1000', '--set', 'preset=club-season'];
  const began = performance.now();
  execFileSync(process.execPath, [join(THIS_CHECKOUT, 'dist/main.js'), ...args]);
  const seconds = (performance.now() - began) / 1000;
  printTable(
    ['Simulation', 'Seconds', `Under ${MOST_SECONDS}`],
    [['1,000 club seasons of six stewards', whole(seconds), verdict(seconds < MOST_SECONDS)]],
  );
}

function timeOf(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** How long each move took to find, in ms, over whole campaigns with a steward in every seat. */
function timesOfMoves(plugin) {
  const { botDice } = built('engine/simulation/simulate-campaign');
  const { makeSeed, seededSource } = built('dice/seed');
  const { Playthrough } = built('engine/playthrough');
  const { nextStewardMove } = built('engine/steward');
  const { rules } = plugin;
  const seats = plugin.seats.map((id) => ({ id, name: 'Bot', steward: 'machine' }));
  const times = [];
  for (let season = 0; season < SEASONS; season++) {
    const source = seededSource(makeSeed(`bench ${season}`));
    const game = new Playthrough(rules, plugin.material(), seats, SETTINGS[rules.id], source);
    const dice = botDice(`bench ${season}`);
    while (game.snapshot.status === 'running') {
      const findMove = () => nextStewardMove(game, { source });
      const move = findMove();
      // It is a pure function, so the better of two more runs leaves out the collector's and compiler's pauses.
      if (move) times.push(Math.min(timeOf(findMove), timeOf(findMove)));
      const { actor, command } = move ?? rules.bot(game, dice);
      game.play(actor, command);
    }
  }
  return times;
}

function decisions() {
  require('reflect-metadata');
  const rows = built('rulesets').RULESETS.map((plugin) => {
    const times = timesOfMoves(plugin);
    const figures = [median(times), percentile(times, 0.99), Math.max(...times)];
    return [
      plugin.rules.name,
      whole(times.length),
      ...figures.map((ms) => ms.toFixed(2)),
      verdict(figures[2] < MOST_MS),
    ];
  });
  printTable(
    ["A steward's decision", 'Decisions', 'Median, ms', '99 in 100', 'Slowest', `Under ${MOST_MS}`],
    rows,
  );
}

module.exports = { simulation, decisions };
