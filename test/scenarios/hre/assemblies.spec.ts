import { withTotals } from '../../../src/rulesets/hre/pages/empire.pages';
import { cancelAssembly, electorsOf } from '../../../src/rulesets/hre/rules/assemblies/assembly';
import { summonDiet, summonElection } from '../../../src/rulesets/hre/rules/assemblies/calling';
import { transfer } from '../../../src/rulesets/hre/rules/organizer-draws';
import { join, retire } from '../../../src/rulesets/hre/rules/set-up';
import type { Motion } from '../../../src/rulesets/hre/rules/state';
import { refusalOf } from '../../support/table';
import { Campaign, campaignWith, CARDS_OF_1_0_0, duel, type Hands, ids } from './campaign';
import { congress } from './treaty-table';

const NOBODY = { austria: 'tyrol', spain: 'metz', sweden: 'berg', palatine: 'mark' };

function election(hands: Hands, standing: string) {
  const game = campaignWith(hands);
  game.organizer(summonElection());
  for (const seat of Object.keys(hands))
    game.answer(seat, 'stand', ids(standing).includes(seat) ? 'yes' : 'no');
  return game;
}

function diet(hands: Hands, motion: Motion) {
  const game = campaignWith(hands);
  game.organizer(summonDiet({ motion }));
  return game;
}

const byVoter = (votes: { voter: string; vote: string }[]) =>
  Object.fromEntries(votes.map(({ voter, vote }) => [voter, vote]));
const firstBallot = (game: Campaign) => byVoter(game.assemblies('election')[0]!.ballots[0]!.votes);

it('7.1 each of the seven electors votes for its holder, or else for who influences it', () => {
  const game = duel('mainz');
  game.player('bavaria').influence.push('trier');
  expect(Object.fromEntries(electorsOf(game).map(({ voter, seat }) => [voter, seat]))).toEqual({
    ...{ mainz: 'austria', trier: 'bavaria', cologne: null, 'saxony-electorate': null },
    ...{ 'brandenburg-electorate': null, 'lower-palatine': null, 'upper-bohemia': null },
  });
});

describe('7.2 sitting', () => {
  it('votes are fixed at the opening, cast in a block, and secret until the last', () => {
    const game = diet({ austria: 'mainz', spain: 'trier cologne' }, 'ban-on-foreign-troops');
    game.organizer(transfer({ card: 'trier', to: 'austria', reason: '' }));
    game.answer('spain', 'diet-vote', 'for');
    game.answer('spain', 'diet-vote', 'against');
    expect(JSON.stringify(game.log.slice(-2))).not.toContain('against');
    game.answer('austria', 'diet-vote', 'for');
    const { votes, passed } = game.assemblies('diet')[0]!;
    expect(byVoter(votes!)).toMatchObject({
      mainz: 'for',
      emperor: 'for',
      trier: 'against',
      cologne: 'against',
    });
    expect(passed).toBe(false);
  });

  it('assemblies sit in the order called, and hold up no battle', () => {
    const game = diet({ austria: 'tyrol', spain: 'metz' }, 'ban-on-foreign-troops');
    game.organizer(summonElection());
    game.open('spain', 'austria');
    expect(game.asked()).toEqual(['austria:diet-vote', 'spain:target']);
    game.organizer(cancelAssembly({ id: '1' }));
    expect(game.asked()).toEqual(['austria:stand', 'spain:stand', 'spain:target']);
    expect(game.assemblies('diet')).toMatchObject([{ status: 'closed', cancelled: true, passed: false }]);
  });
});

describe('7.3 an election', () => {
  it('goes to the most votes; the Emperor has none', () => {
    const game = election({ ...NOBODY, spain: 'mainz trier', austria: 'cologne' }, 'austria spain');
    expect(game.options('spain', 'elect')).toEqual(['abstain', 'austria', 'spain']);
    game.answer('spain', 'elect', 'spain');
    game.answer('austria', 'elect', 'austria');
    expect(game.state.emperor).toBe('spain');
    expect(game.assemblies('election')[0]?.votes).toHaveLength(7);
    expect(withTotals(game.assemblies('election')[0]!)).toMatchObject({
      byDice: false,
      ballots: [
        {
          totals: [
            { vote: 'austria', count: 1 },
            { vote: 'spain', count: 2 },
            { vote: 'abstain', count: 4 },
          ],
        },
      ],
    });
  });

  it('has everyone stand if nobody does', () => {
    const game = election({ ...NOBODY, spain: 'mainz' }, '');
    expect(game.options('spain', 'elect')).toEqual(['abstain', 'austria', 'palatine', 'spain', 'sweden']);
  });

  it('is not called twice', () => {
    const game = duel();
    game.organizer(summonElection());
    expect(refusalOf(() => game.organizer(summonElection())).code).toBe('throne-empty');
  });
});

it.each([
  ['austria', 'austria', 'abstain', 'abstain'],
  ['austria spain', 'abstain', 'abstain', 'abstain'],
  ['sweden', 'abstain', 'sweden', 'sweden'],
  ['palatine', 'abstain', 'palatine', 'palatine'],
  ['sweden palatine', 'abstain', 'sweden', 'palatine'],
  ['spain palatine', 'spain', 'palatine', 'palatine'],
  ['austria spain sweden palatine', 'abstain', 'sweden', 'palatine'],
])(
  '7.4 with %s standing, Catholic electors vote %s, Lutheran %s and Calvinist %s',
  (standing, rc, lu, cv) => {
    expect(firstBallot(election(NOBODY, standing))).toEqual({
      ...{ mainz: rc, trier: rc, cologne: rc, 'saxony-electorate': lu },
      ...{ 'brandenburg-electorate': cv, 'lower-palatine': cv, 'upper-bohemia': rc },
    });
  },
);

describe('7.4 Upper Bohemia', () => {
  const restitution = (game: Campaign) => {
    for (const player of game.state.players) player.territories = [];
    game.organizer(summonDiet({ motion: 'edict-of-restitution' }));
    game.answer('austria', 'diet-vote', 'for');
    return game.log.find(({ type }) => type === 'diet-closed')!.text;
  };

  it('votes as a Catholic', () => {
    expect(restitution(duel())).toContain('passes, with 5 for and 3 against');
  });

  it('votes by its new religion once converted', () => {
    const game = campaignWith({ austria: 'tyrol', sweden: 'upper-bohemia' });
    game.give('sweden', 'religious-conversion');
    expect(restitution(game)).toContain('fails, with 4 for and 4 against');
  });

  it('votes by its card in a campaign that began without the column', () => {
    const game = new Campaign(['austria', 'bavaria'], {}, undefined, CARDS_OF_1_0_0);
    expect(restitution(game)).toContain('fails, with 4 for and 4 against');
  });
});

describe('3.4 a latecomer', () => {
  const replace = (game: Campaign, seat: string) => {
    game.organizer(retire({ seat }));
    game.organizer(join({ id: seat, name: 'Latecomer' }));
  };

  it("does not cast the retired player's votes, nor the late Emperor's", () => {
    const game = diet({ austria: 'mainz', spain: 'trier', sweden: 'berg' }, 'ban-on-foreign-troops');
    game.answer('austria', 'diet-vote', 'for');
    replace(game, 'austria');
    expect(game.asked()).toEqual(['spain:diet-vote']);
    game.answer('spain', 'diet-vote', 'against');
    expect(byVoter(game.assemblies('diet')[0]!.votes!)).toMatchObject({
      mainz: 'abstain',
      emperor: 'abstain',
    });
    expect(game.log.find(({ type }) => type === 'diet-closed')!.text).toContain(
      'Mainz (Austria, retired) abstains',
    );
  });

  it("does not take over the retired player's candidacy", () => {
    const game = election({ ...NOBODY, sweden: 'mainz' }, 'austria spain');
    replace(game, 'spain');
    expect(game.options('sweden', 'elect')).toEqual(['abstain', 'austria']);
  });
});

describe('7.5 a tie', () => {
  it('goes to a run-off, in which the non-aligned choose afresh', () => {
    const hands = { austria: 'saxony-electorate upper-bohemia', spain: 'metz', palatine: 'lower-palatine' };
    const game = election(hands, 'austria spain palatine');
    for (const prompt of ['Vote for an Emperor.', 'Vote in the run-off for Emperor.']) {
      expect(game.decision('austria', 'elect').prompt).toBe(prompt);
      game.answer('austria', 'elect', 'austria');
      game.answer('palatine', 'elect', 'palatine');
    }
    expect(firstBallot(game).mainz).toBe('abstain');
    expect(byVoter(game.assemblies('election')[0]!.votes!).mainz).toBe('austria');
    expect(game.state.emperor).toBe('austria');
  });

  it('goes to dice the second time', () => {
    const game = election({ ...NOBODY, sweden: 'mainz' }, 'austria spain');
    game.answer('sweden', 'elect', 'abstain');
    game.dice.script(2);
    game.answer('sweden', 'elect', 'abstain');
    expect(game.state.emperor).toBe('spain');
    expect(withTotals(game.assemblies('election')[0]!).byDice).toBe(true);
  });

  it('leaves candidates with no vote out of the totals', () => {
    const game = congress();
    game.organizer(summonElection());
    game.defaults('stand');
    game.answer('austria', 'elect', 'france');
    game.defaults();
    // Rule 7.4: the three Protestant electors back the one Protestant. Nobody backs Austria or Bavaria.
    const totals = [
      { vote: 'sweden', count: 3 },
      { vote: 'france', count: 1 },
      { vote: 'abstain', count: 3 },
    ];
    expect(withTotals(game.assemblies('election')[0]!).ballots).toMatchObject([{ totals }]);
  });
});

describe('7.6 a Diet', () => {
  it.each([
    ['edict-of-restitution', 'for', 'against', 'for', true],
    ['edict-of-restitution', 'for', 'against', 'against', false],
    ['edict-of-reversal', 'against', 'for', 'abstain', false],
    ['edict-of-reversal', 'against', 'for', 'for', false],
    ['ban-on-foreign-troops', 'abstain', 'abstain', 'for', true],
    ['ban-on-foreign-troops', 'abstain', 'abstain', 'abstain', false],
  ] as const)(
    'on %s Catholics vote %s, Protestants %s, the Emperor %s: passed is %s',
    (motion, catholic, protestant, emperor, passed) => {
      const game = diet(NOBODY, motion);
      game.answer('austria', 'diet-vote', emperor);
      const closed = game.assemblies('diet')[0]!;
      expect(byVoter(closed.votes!)).toMatchObject({
        trier: catholic,
        'saxony-electorate': protestant,
        'upper-bohemia': catholic,
      });
      expect(closed.passed).toBe(passed);
    },
  );

  it('7.3 gives an empty throne no vote', () => {
    const game = diet(NOBODY, 'ban-on-foreign-troops');
    game.organizer(summonDiet({ motion: 'edict-of-reversal' }));
    game.organizer(summonElection());
    game.answer('austria', 'diet-vote', 'for');
    expect(game.assemblies('diet').map(({ votes }) => votes?.length)).toEqual([8, 7]);
  });

  it('7.8 the ballot says how the non-aligned will vote', () => {
    expect(diet(NOBODY, 'edict-of-reversal').decision('austria', 'diet-vote').note).toContain(
      'Mainz (against)',
    );
    expect(
      election({ ...NOBODY, sweden: 'trier' }, 'austria spain').decision('sweden', 'elect').note,
    ).toContain('Mainz (abstain)');
  });
});

it('7.7 the calendar calls each assembly once, after every Nth battle but the last', () => {
  const game = duel('', '', { calendar: true });
  const called: number[] = [];
  while (game.snapshot.status === 'running') {
    game.fight('austria', 'bavaria', null);
    game.defaults();
    called.push(game.state.numbered.assembly);
  }
  expect(called).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 4, 4]);
  expect(new Set(game.assemblies('diet').map(({ motion }) => motion)).size).toBe(3);
  expect(game.assemblies('election')).toHaveLength(1);
});
