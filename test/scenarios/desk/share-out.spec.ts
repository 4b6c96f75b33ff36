import fc from 'fast-check';
import { type Battle, ShareOut } from '../../../src/nights/share-out';

/** Members are letters. */
const battle = (one: string, other: string, named = '', allies = ''): Battle => [
  { named: [...named], own: [...one], allies: [...allies], isMachine: false },
  { named: [], own: [...other], allies: [], isMachine: false },
];

function shareOut(battles: Battle[], here: string[], played: string[] = [], begun: string[][] = []) {
  const sharing = new ShareOut({ here, played, friendlies: begun });
  sharing.add(battles);
  sharing.findStandIns();
  const friendlies = sharing.finish();
  return { teams: battles.map((each) => sharing.teams.get(each)), friendlies };
}

function share(battles: Battle[], coming: string, played = '', begun: string[] = []) {
  const { teams, friendlies } = shareOut(
    battles,
    [...coming],
    [...played],
    begun.map((game) => [...game]),
  );
  return [
    ...teams.map((each) => each?.map((team) => team.join('')).join('-')),
    ...friendlies.map((each) => each.join('')),
  ];
}

it.each<[string, Battle[], string, (string | undefined)[]]>([
  ['an odd member joins a side', [battle('a', 'b')], 'abx', ['ax-b']],
  ['and the same side, whoever attacks', [battle('b', 'a')], 'abx', ['b-ax']],
  ['a seat-mate joins their own', [battle('a', 'bc')], 'abc', ['a-bc']],
  ['a spare member stands in', [battle('a', 'b')], 'ax', ['a-x']],
  ['a seat-mate never stands in against their seat', [battle('ac', 'b')], 'ac', [undefined, 'ac']],
  ['a battle waits if both sides are away', [battle('a', 'b')], 'xy', [undefined, 'xy']],
  [
    'two battles of one player go to two tables',
    [battle('a', 'b'), battle('a', 'c')],
    'abcx',
    ['a-b', 'x-c'],
  ],
  ['a named commander keeps their battle', [battle('a', 'b'), battle('a', 'c', 'a')], 'abcx', ['x-b', 'a-c']],
  ['nobody is left alone beside full sides', [battle('a', 'b')], 'abvwxyz', ['avx-bw', 'yz']],
  ['a seat’s own members join it before others do', [battle('abc', 'd')], 'adwxyzbc', ['abc-dwx', 'yz']],
  ['nobody joins commanders who were chosen', [battle('a', 'b', 'a')], 'abxy', ['a-bxy']],
  [
    'a battle waits for its chosen commander',
    [battle('a', 'b', 'x'), battle('c', 'd', 'x')],
    'abcdx',
    ['x-bc', undefined, 'ad'],
  ],
  [
    'her own battle comes before an absent ally’s',
    [battle('s', 'p', '', 'i'), battle('i', 'p', '', 's')],
    'ipxy',
    ['x-y', 'i-p'],
  ],
  [
    'also if her opponent is away',
    [battle('s', 'p', '', 'i'), battle('i', 'p', '', 's')],
    'ix',
    [undefined, 'i-x'],
  ],
  ['an ally stands in before anyone else', [battle('s', 'p', '', 'i')], 'xip', ['ix-p']],
])('%s', (_name, battles, coming, expected) => {
  expect(share(battles, coming)).toEqual(expected);
});

it('leaves friendly games that have begun as they are, unless a battle lacks a player', () => {
  expect(share([], 'avwxy', '', ['vx', 'wy'])).toEqual(['vx', 'wya']);
  expect(share([battle('a', 'v')], 'avwxyz', '', ['vxz', 'wy'])).toEqual(['a-v', 'xz', 'wy']);
});

it('gives those who have played another game only if a battle lacks them', () => {
  expect(share([battle('a', 'c')], 'abc', 'ab')).toEqual(['a-c']);
});

it('gives everyone who comes exactly one place, and no side more than three', () => {
  const some = (letters: string) => fc.subarray([...letters]).map((each) => each.join(''));
  const battles = fc.array(fc.tuple(some('abcd'), some('efgh'), some('ax'), some('du')), { maxLength: 5 });
  const property = fc.property(battles, some('abcdefghuvwxyz'), (sides, coming) => {
    const { teams, friendlies } = shareOut(
      sides.map((each) => battle(...each)),
      [...coming],
    );
    expect([...teams.flatMap((each) => each?.flat() ?? []), ...friendlies.flat()].sort()).toEqual([
      ...coming,
    ]);
    for (const team of teams.flatMap((each) => each ?? [])) expect([1, 2, 3]).toContain(team.length);
    // A side whose commanders were chosen takes nobody else, so one member can be left over beside it.
    const anyChosen = sides.some(([, , named]) => [...named].some((member) => coming.includes(member)));
    if (coming.length > 1 && !anyChosen) expect(friendlies.filter((game) => game.length < 2)).toEqual([]);
  });
  fc.assert(property, { seed: 1618, numRuns: 300 });
});
