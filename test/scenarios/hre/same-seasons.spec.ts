import { createHash } from 'node:crypto';
import { botDice } from '../../../src/engine/simulation/simulate-campaign';
import { openDecisions } from '../../../src/engine/decisions';
import { Playthrough } from '../../../src/engine/playthrough';
import { hre } from '../../../src/rulesets/hre/hre.ruleset';
import { PRINTED_CARDS } from '../../../src/rulesets/hre/material';
import { ScriptedDice } from '../../support/table';

// The digests were taken before powers, faiths and words became material. Each covers three seasons of random
// bots: every sentence and roll of the log, every question asked, and the standings.

const SEATS = ['austria', 'spain', 'bavaria', 'france', 'sweden', 'palatine'].map((id) => ({ id, name: id }));

const PRINTED = {
  setup: 'random',
  draws: 'organizer',
  newTerritories: 1,
  battleLimit: 30,
  battlesEach: null,
  targetScore: null,
  openHands: false,
  halfReserves: false,
  calendar: false,
  envoys: false,
  alliances: false,
  sieges: false,
  subsidies: false,
  fortunes: false,
  upsets: false,
  crownPoints: 0,
  handicap: false,
  dynasticBonus: false,
};
const FULL = {
  ...PRINTED,
  draws: 'automatic',
  battlesEach: 10,
  halfReserves: true,
  calendar: true,
  envoys: true,
  alliances: true,
  sieges: true,
};
const HISTORICAL = { ...FULL, setup: 'historical', dynasticBonus: true };
const CLUB = { ...FULL, setup: 'even', subsidies: true, fortunes: true, upsets: true, crownPoints: 3 };

function digestOf(settings: object) {
  const hash = createHash('sha256');
  const add = (...parts: unknown[]) => hash.update(JSON.stringify(parts));
  for (const seed of ['one', 'two', 'three']) {
    const game = new Playthrough(hre, PRINTED_CARDS, SEATS, settings, new ScriptedDice(seed).source);
    const dice = botDice(seed);
    while (game.snapshot.status === 'running') {
      for (const { question } of openDecisions(game))
        add(
          question.prompt,
          question.note,
          question.options.map(({ label, detail }) => [label, detail]),
        );
      const { actor, command } = hre.bot(game, dice);
      game.play(actor, command);
    }
    for (const { text, secret, rolls } of game.log) add(text, secret?.text, rolls);
    for (const { name, score, rank, breakdown } of hre.standings(game)) add(name, score, rank, breakdown);
  }
  return hash.digest('hex').slice(0, 16);
}

it.each([
  ['as printed', PRINTED, 'dfda57151b756b8d'],
  ['from 1618, with dynastic bonuses', HISTORICAL, 'af4597e53982db4d'],
  ['as a club season', CLUB, 'bb16b2c3e71cf2e2'],
])('the same seed and moves give the same Thirty Years War %s', (_name, settings, digest) => {
  expect(digestOf(settings)).toBe(digest);
});
