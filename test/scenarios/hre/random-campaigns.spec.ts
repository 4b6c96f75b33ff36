import assert from 'node:assert/strict';
import { botDice } from '../../../src/engine/simulation/simulate-campaign';
import type { Dice } from '../../../src/dice/dice';
import { openDecisions } from '../../../src/engine/decisions';
import { faultOf, withoutSecrets } from '../../../src/engine/question';
import { Refusal } from '../../../src/engine/refusal';
import { applyDefault, openWaits } from '../../../src/engine/waits';
import { hre } from '../../../src/rulesets/hre/hre.ruleset';
import { materialFrom, PRINTED_CARDS } from '../../../src/rulesets/hre/material';
import { alliesToAid } from '../../../src/rulesets/hre/public/treaties';
import { cancelAssembly } from '../../../src/rulesets/hre/rules/assemblies/assembly';
import { summonElection } from '../../../src/rulesets/hre/rules/assemblies/calling';
import { cancelBattle } from '../../../src/rulesets/hre/rules/battle/closing';
import { cardsOf, copiesOf, DECKS } from '../../../src/rulesets/hre/rules/cards';
import { pileOf } from '../../../src/rulesets/hre/rules/decks/pile';
import { findPlayer, mayHold, territoriesOf } from '../../../src/rulesets/hre/rules/hands';
import { drawFor, transfer } from '../../../src/rulesets/hre/rules/organizer-draws';
import { join, retire } from '../../../src/rulesets/hre/rules/set-up';
import { type GivenSettings, SETUPS } from '../../../src/rulesets/hre/rules/settings';
import { THE_SIX } from '../../../src/rulesets/hre/rules/thirty-years-war/war';
import { truceBetween } from '../../../src/rulesets/hre/rules/treaties/promises';
import { aidAlly } from '../../../src/rulesets/hre/rules/treaties/public-acts';
import { ScriptedDice } from '../../support/table';
import { Campaign } from './campaign';

/** No territory that the rules know by name, state or tag, and few enough that the pile runs dry. */
const TINY = materialFrom(
  [
    'id,name,religions,value,value_kind,victory_points,troops,elector',
    ...Array.from(
      { length: 19 },
      (_, n) =>
        `${n ? `land-${n}` : 'constructor'},Land ${n},${['RC', 'LU|CV', 'M'][n % 3]},2,plain,2,french,${n < 7}`,
    ),
  ].join('\n'),
);

function randomSettings(dice: Dice): GivenSettings {
  const flags = ['openHands', 'halfReserves', 'calendar', 'envoys', 'alliances', 'sieges', 'dynasticBonus'];
  return {
    ...Object.fromEntries(flags.map((flag) => [flag, dice.pick([true, false], flag)])),
    setup: dice.pick(['random', 'historical'] as const, 'setup'),
    draws: dice.pick(['organizer', 'automatic'] as const, 'draws'),
    newTerritories: dice.roll(3, 'new territories'),
    battlesEach: dice.pick([null, 3, 10], 'battles each'),
    targetScore: dice.pick([null, null, 25], 'target score'),
    treaties: dice.pick([true, false], 'treaties'),
  };
}

/** Something that an organizer might try at any moment, whether or not it is allowed then. */
function meddle(game: Campaign, dice: Dice) {
  const seat = dice.pick(THE_SIX, 'seat');
  const card = dice.pick(game.material.territories, 'card').id;
  const moves = [
    drawFor({ seat, reason: '' }),
    drawFor({ seat, deck: 'event', reason: '' }),
    drawFor({ seat, deck: 'intrigue', reason: '' }),
    drawFor({ seat, deck: 'mercenary', reason: '' }),
    transfer({ card, to: dice.pick([seat, 'pile'], 'to'), reason: '' }),
    applyDefault({ wait: openWaits(game)[0]?.id ?? '' }),
    cancelBattle({ battle: game.state.battles[0]?.id ?? '' }),
    cancelAssembly({ id: String(game.state.numbered.assembly) }),
    summonElection(),
    dice.pick([join({ id: seat, name: seat }), retire({ seat })], 'seats'),
  ];
  try {
    game.organizer<unknown>(dice.pick(moves, 'move'));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** The bot sends an ally a contingent too seldom for these few seasons. */
function aidAllies(game: Campaign) {
  for (const { seat } of game.snapshot.status === 'running' ? game.state.players : []) {
    const [to] = alliesToAid(game, seat);
    if (to) game.as(seat, aidAlly({ to }));
  }
}

function checkPosition(game: Campaign) {
  const { players, battles, seekingService, dead, settings } = game.state;
  // Rules 2.4 and 13.7.
  const outOfGame = game.material.territories.filter(
    (each) =>
      each.valueKind === 'reserve' &&
      (settings.equalTerms || !players.some(({ seat }) => seat === each.originalOwner)),
  );
  const found = [
    ...DECKS.flatMap((deck) => pileOf(game, deck)),
    ...players.flatMap((each) => [...each.territories, ...each.heldBack, ...each.intrigues]),
    ...players.flatMap((each) => each.contracts.map(({ leader }) => leader)),
    ...battles.flatMap((battle) => battle.offer),
    ...seekingService.map(({ leader }) => leader),
    ...dead,
    ...outOfGame.map(({ id }) => id),
  ];
  const all = [...cardsOf(game.material).values()].flatMap((card) => Array(copiesOf(card)).fill(card.id));
  assert.equal(found.sort().join(), all.sort().join());
  for (const { seat, territories, contracts, influence } of players) {
    assert(territoriesOf(game, seat).every((territory) => mayHold(game, seat, territory)));
    assert(contracts.every(({ fiefs }) => fiefs.every((fief) => territories.includes(fief))));
    assert(influence.every((id) => players.every((other) => !other.territories.includes(id))));
  }
  // Rules 16.4 and 16.7, and no promise of a power that has gone.
  const { offers, treaties } = game.state.diplomacy;
  assert(
    players.every(
      ({ dealings }) => dealings.gained <= 4 && dealings.favours <= 3 && dealings.alliedPoints <= 2,
    ),
  );
  assert(battles.every(({ attacker, defender }) => !truceBetween(game, attacker, defender)));
  assert([...offers, ...treaties].every(({ from, to }) => findPlayer(game, from) && findPlayer(game, to)));
  for (const { question } of openDecisions(game))
    assert.equal(faultOf(withoutSecrets(question), question.default), undefined);
}

const seen = new Set<string>();
let mostBattlesAtOnce = 0;

function playOut(
  seed: string,
  settings: (dice: Dice) => GivenSettings,
  meddling: boolean,
  material = PRINTED_CARDS,
) {
  const dice = botDice(`${seed}`);
  const seats = dice.sample(THE_SIX, 'seats', 1 + dice.roll(5, 'players'));
  const game = new Campaign(seats, settings(dice), new ScriptedDice(seed), material);
  for (let commands = 0; game.snapshot.status === 'running'; commands++) {
    assert(commands < 5000, 'It does not end.');
    if (meddling && dice.roll(8, 'meddle') === 1) meddle(game, dice);
    else {
      const { actor, command } = hre.bot(game, dice);
      game.play(actor, command);
    }
    if (commands % 10 === 0) aidAllies(game);
    checkPosition(game);
    mostBattlesAtOnce = Math.max(mostBattlesAtOnce, game.state.battles.length);
  }
  const rolls = game.rollIds();
  expect([new Set(rolls).size, rolls.length]).toEqual([game.snapshot.rolled, game.snapshot.rolled]);
  expect(game.log.at(-1)).toMatchObject({
    type: 'campaign-finished',
    data: { winners: expect.arrayContaining([hre.standings(game)[0]!.id]) },
  });
  expect(game.archived('treaty')).toHaveLength(game.log.filter(({ type }) => type === 'treaty-made').length);
  for (const entry of game.log) seen.add(entry.type);
}

describe('seeded random campaigns reach a winner, keep every card and repeat no roll', () => {
  const seeds = (name: string, count: number) => Array.from({ length: count }, (_, n) => `${name} ${n}`);

  it.each(seeds('as printed', 6))('%s', (seed) => playOut(seed, () => ({}), false));
  it.each(seeds('full season', 6))('%s', (seed) => playOut(seed, () => ({ preset: 'full-season' }), false));
  it.each(seeds('any settings, a meddling organizer', Number(process.env.CAMPAIGNS ?? 25)))('%s', (seed) =>
    playOut(seed, randomSettings, true),
  );
  it.each(seeds('club season, a meddling organizer', Number(process.env.CAMPAIGNS ?? 6)))('%s', (seed) =>
    playOut(seed, (dice) => ({ preset: 'club-season', setup: dice.pick(SETUPS, 'setup') }), true),
  );
  it.each(seeds('house rules with few cards', Number(process.env.CAMPAIGNS ?? 8)))('%s', (seed) =>
    playOut(seed, randomSettings, true, TINY),
  );

  it('between them, met every optional action and an empty pile, with three battles open at once', () => {
    const expected = [
      ...[
        'challenge-declined',
        'challenge-withdrawn',
        'siege',
        'bribe-taken',
        'bribe-refused',
        'negated',
        'swap',
      ],
      ...['leader-hired', 'leader-dismissed', 'assassination', 'marauders', 'fief-granted', 'envoy'],
      ...['alliance-joined', 'alliance-left', 'diet-closed', 'run-off', 'joined', 'retired', 'pile-empty'],
      ...['treaty-made', 'perfidy', 'article-counted', 'truce-ended', 'ally-aided', 'proclamation'],
      'allied-victory',
    ];
    expect(expected.filter((type) => !seen.has(type))).toEqual([]);
    expect(mostBattlesAtOnce).toBe(3);
  });
});
