import { endCampaign } from '../../../src/engine/commands';
import { openWaits } from '../../../src/engine/waits';
import { hre } from '../../../src/rulesets/hre/hre.ruleset';
import { summonDiet } from '../../../src/rulesets/hre/rules/assemblies/calling';
import { cancelBattle } from '../../../src/rulesets/hre/rules/battle/closing';
import { arrangeBattle, challenge } from '../../../src/rulesets/hre/rules/battle/opening';
import { THE_SIX } from '../../../src/rulesets/hre/rules/thirty-years-war/war';
import type { Power } from '../../../src/rulesets/hre/rules/war';
import { refusalOf } from '../../support/table';
import { Campaign, campaignWith, duel } from './campaign';

const FOUR = { austria: 'tyrol', bavaria: 'bamberg', spain: 'metz', sweden: 'berg' };

describe('10.2 the end', () => {
  it('comes at battleLimit, toward which open battles count', () => {
    const game = campaignWith(FOUR, { battleLimit: 1 });
    game.muster('austria', 'bavaria');
    expect(refusalOf(() => game.organizer(arrangeBattle({ seats: ['spain', 'sweden'] }))).code).toBe(
      'no-more-battles',
    );
    game.decide(null, 'mark');
    expect(game.snapshot.status).toBe('finished');
  });

  it('comes when a finished battle, and nothing else, leaves someone at targetScore', () => {
    const game = duel('', '', { targetScore: 12 });
    game.give('austria', 'venice');
    expect(game.snapshot.status).toBe('running');
    game.fight('austria', 'bavaria', null);
    expect(game.log.at(-1)?.data).toEqual({ winners: ['austria'], score: game.score('austria') });
  });

  it('by the organizer waits for open battles and assemblies', () => {
    const game = campaignWith(FOUR);
    game.open('austria', 'bavaria');
    game.organizer(summonDiet({ motion: 'ban-on-foreign-troops' }));
    game.organizer(endCampaign());
    expect(refusalOf(() => game.as('spain', challenge({ opponent: 'sweden' }))).code).toBe('no-more-battles');
    game.organizer(cancelBattle({ battle: '1' }));
    expect(game.snapshot.status).toBe('running');
    game.defaults();
    expect(game.snapshot.status).toBe('finished');
  });

  it('battlesEach binds the players and not the organizer, who is told when it stalls them', () => {
    const game = duel('', '', { battlesEach: 1 });
    game.fight('austria', 'bavaria', null);
    expect(refusalOf(() => game.as('austria', challenge({ opponent: 'bavaria' }))).code).toBe('battles-each');
    expect(openWaits(game)).toMatchObject([{ kind: 'stalled', seats: [] }]);
    expect(game.open('austria', 'bavaria')).toBe('2');
  });
});

it('10.3 ties go to more territories, then more wins, and are then shared', () => {
  const game = campaignWith({ austria: 'milan', bavaria: 'tyrol metz', spain: 'berg mark' });
  const leaders = () => hre.standings(game).flatMap(({ id, leading }) => (leading ? [id] : []));
  expect(leaders()).toEqual(['bavaria', 'spain']);
  game.player('spain').record.won = 1;
  game.player('austria').record.won = 2;
  expect(hre.standings(game).map(({ id }) => id)).toEqual(['spain', 'bavaria', 'austria']);
  expect(leaders()).toEqual(['spain']);
});

describe('10.4 dynastic bonuses', () => {
  const ROAD = 'milan luxembourg lorraine';

  it.each<[Power, string, string, Power | null, number]>([
    ['france', 'metz savoy berg', 'lorraine', null, 2],
    ['spain', 'picardy berry holland', '', null, 4],
    ['spain', '', '', 'bavaria', 5],
    ['spain', '', '', 'sweden', 0],
    ['spain', `${ROAD} artois savoy`, 'franche-comte', null, 5],
    ['spain', `${ROAD} brabant valtellina alsace`, '', null, 5],
    ['spain', `${ROAD} brabant savoy alsace`, '', null, 0],
    ['spain', `${ROAD} valtellina alsace`, '', null, 0],
    ['bavaria', 'berg moravia ottoman-hungary', 'mainz', null, 13],
    ['bavaria', '', '', 'bavaria', 10],
    ['sweden', '', 'poznan', null, -5],
    ['sweden', 'pomerelia pomerania', '', 'palatine', 3],
    ['palatine', 'berg moravia metz', 'lower-palatine', 'palatine', 15],
    ['austria', 'tyrol', '', 'austria', 0],
    ['austria', 'tyrol', '', null, -10],
  ])('%s holding [%s], influencing [%s], under Emperor %s: %i', (seat, hand, influenced, emperor, bonus) => {
    const score = (dynasticBonus: boolean) => {
      const game = campaignWith(
        { ...Object.fromEntries(THE_SIX.map((each) => [each, ''])), [seat]: hand },
        { dynasticBonus },
      );
      game.state.emperor = emperor;
      if (influenced) game.player(seat).influence.push(influenced);
      return game.score(seat);
    };
    expect(score(true) - score(false)).toBe(bonus);
  });

  it('are part of the historical starting score', () => {
    const game = new Campaign([...THE_SIX], { setup: 'historical', dynasticBonus: true });
    expect(THE_SIX.map((seat) => game.score(seat))).toEqual([0, 0, 0, 0, 0, 0]);
  });
});
