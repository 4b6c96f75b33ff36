import fc from 'fast-check';
import { simulateCampaign } from '../../../src/engine/simulation/simulate-campaign';
import { CARD_RULES, hre } from '../../../src/rulesets/hre/hre.ruleset';
import { historiesOf, materialOf, PRINTED_CARDS, warTables } from '../../../src/rulesets/hre/material';
import { houseRulesOf } from '../../../src/rulesets/hre/public/house-rules';
import { warHas } from '../../../src/rulesets/hre/rules/cards';
import { RELEASED_WAR } from '../../../src/rulesets/hre/rules/thirty-years-war/war';
import { STORED } from '../../../src/rulesets/hre/stored';
import type { Tables } from '../../../src/rulesets/hre/tables/columns';
import { refusalOf } from '../../support/table';

const SHIPPED = warTables('thirty-years-war');
const faults = (tables: Partial<Tables>) =>
  refusalOf(() => materialOf({ tables })).details.errors!.map(({ message }) => message);
const csv = (header: string, rows: string[]) => [header, ...rows].join('\n');
const lands = (count: number) =>
  Array.from({ length: count }, (_, index) => `Land ${index},${1 + (index % 4)}`);

describe('one cause is told once', () => {
  it.each<[string, Partial<Tables>, RegExp]>([
    [
      'a power',
      { powers: SHIPPED.powers.replace('palatine,Palatine', 'pfalz,Pfalz') },
      /^Sheet cards, row \d+, column leans_to: "palatine" is not one of the powers.*The same goes for sheet territories, rows/,
    ],
    [
      'a faith',
      { faiths: SHIPPED.faiths.replace('CV,Calvinist', 'RE,Reformed') },
      /^Sheet powers, row 7, column faith: "CV" is not one of the faiths/,
    ],
    [
      'a camp',
      { faiths: SHIPPED.faiths.replace(',catholic', ',papist') },
      /"catholic" is not one of the camps.*column tags/,
    ],
  ])('when %s has lost its id', (_, tables, fault) => {
    expect(faults(tables)).toEqual([expect.stringMatching(fault)]);
  });

  it('when a name without an id stands twice', () => {
    expect(faults({ territories: csv('name,value', [...lands(32), 'LAND 0,1']) })).toEqual([
      'Sheet territories, row 34, column name: "LAND 0" is already the name of row 2.',
    ]);
  });

  it('when a whole row stands twice', () => {
    expect(faults({ cards: 'id,name,effect\npox,Pox,mutiny\npox,Pox,mutiny' })).toEqual([
      'Sheet cards, row 3, column name: "Pox" is already the name of row 2.',
    ]);
  });

  it('when a column is left empty', () => {
    const rows = lands(32).map((land, index) => (index === 29 ? land : land.replace(/\d$/, '')));
    expect(faults({ territories: csv('name,value', rows) })).toEqual([
      'Sheet territories, row 2, column value: It is empty, and must be a number from 0 to 99. The same goes for sheet territories, rows 3 to 30, 32 and 33, column value.',
    ]);
  });
});

it('every sheet that cannot be read is named at once', () => {
  expect(faults({ territories: 'name\nKent', cards: 'name\nPox' })).toEqual([
    'Sheet territories: The header row lacks these columns: value.',
    'Sheet cards: The header row lacks these columns: effect.',
  ]);
});

it.each<[Partial<Tables>, string]>([
  [
    { powers: `${SHIPPED.powers}poland,Poland` },
    'Sheet powers: It needs from 2 to 10 rows under the header, and has 11.',
  ],
  [{ territories: 'name\nKent' }, 'Sheet territories: The header row lacks these columns: value.'],
  [
    { territories: csv('name,value,elector', ['Kent,1,yes', ...lands(32), 'Fife,1,yes']) },
    'Sheet territories: The column elector must mark exactly 7 territories, or none; it marks 2, in rows 2 and 35.',
  ],
  [
    { words: `word,text\ntitle,${'Long '.repeat(50)}` },
    'Sheet words, row 2, column text: It is longer than 60 characters.',
  ],
  [{ cards: 'name,effect\nWrit,edict' }, 'Sheet cards, row 2, column camp: It must not be empty.'],
  [
    { cards: 'name,effect,amount\nPox,lose-a-territory,4' },
    'Sheet cards, row 2, column amount: "4" is not a number from 1 to 3.',
  ],
  [
    { words: 'word,text\nruler,King\nRuler,Queen' },
    'Sheet words, row 3, column word: "ruler" is already given in row 2.',
  ],
])('a fault names its place and its cause (%#)', (tables, fault) => {
  expect(faults(tables)).toEqual([fault]);
});

it('32 lands with only names and values make a war without electors', () => {
  const { territories, events } = materialOf({ tables: { territories: csv('name,value', lands(32)) } });
  expect(territories[3]).toMatchObject({
    id: 'land-3',
    victoryPoints: 4,
    valueKind: 'plain',
    troops: 'mercenary',
    region: 'Empire',
  });
  expect(events.map(({ id }) => id)).not.toContain('edict-of-restitution');
});

describe('the history of the Thirty Years War', () => {
  it.each([
    [2, true],
    [3, false],
  ])('with %d of the six renamed, is kept: %s', (renamed, isKept) => {
    const rows = PRINTED_CARDS.powers.map(
      ({ id, name, faith }, index) => `${id},${index < renamed ? `House ${index}` : name},${faith}`,
    );
    const material = materialOf({ tables: { powers: csv('id,name,faith', rows) } });
    expect(warHas({ material }).history).toBe(isKept);
    expect(material.events.some(({ id }) => id === 'ban-on-foreign-troops')).toBe(isKept);
  });

  it('is not lent to its powers’ namesakes in another war', () => {
    const tables = {
      powers: 'name\nSweden\nDenmark',
      territories: csv('name,value', lands(12)),
      cards: 'name,effect',
    };
    expect(historiesOf(materialOf({ tables }))).toEqual([]);
  });
});

it('a campaign from before the four further powers has no house rules for lacking leanings to them', () => {
  const territories = PRINTED_CARDS.territories.map((card) => ({
    ...card,
    pro: card.pro.filter((id) => id !== 'denmark' && id !== 'brandenburg'),
  }));
  expect(houseRulesOf({ ...PRINTED_CARDS, ...RELEASED_WAR, territories })).toBeNull();
});

it.each<[string, Partial<Tables>]>([
  ['leaders', { cards: 'name,effect' }],
  ['own lands', { territories: csv('name,value', lands(40)) }],
])('the start of 1618 is played to its end without the war’s %s', (_, tables) => {
  const seats = RELEASED_WAR.powers.map(({ id }) => ({ id, name: id }));
  const settings = { preset: 'club-season', setup: 'historical', dynasticBonus: true, battleLimit: 8 };
  const { winners } = simulateCampaign(
    { ruleset: hre, material: materialOf({ tables }), seats, settings },
    '1618',
  );
  expect(winners).not.toEqual([]);
});

it('any war that passes the check can be imported, and played to its end', () => {
  const of = <T>(...values: T[]) => fc.constantFrom(...values);
  const faith = of('Old', 'New', 'Other');
  const land = fc.tuple(
    of(0, 1, 2, 3, 9),
    of('', '', '', 'defensive', 'home'),
    faith,
    of('', 'Town'),
    of('', '', 'untargetable', 'sanctuary', 'never-high'),
  );
  const effect = of('leader', ...CARD_RULES.all.map(({ id }) => id));
  const war = fc.record({
    powers: fc.array(faith, { minLength: 2, maxLength: 10 }),
    lands: fc.array(land, { minLength: 20, maxLength: 70, size: 'max' }),
    cards: fc.array(effect, { maxLength: 12 }),
    electors: of(0, 7),
    alliances: fc.subarray(['alliance,Open,', 'alliance,Closed,high']),
    preset: of('club-season', 'full-season', 'as-printed'),
    steward: of('machine' as const, undefined),
  });
  fc.assert(
    fc.property(war, ({ powers, lands, cards, electors, alliances, preset, steward }) => {
      const tables = {
        powers: csv(
          'name,faith',
          powers.map((each, index) => `Power ${index},${each}`),
        ),
        faiths: 'name,camp\nOld,high\nNew,low\nOther,',
        territories: csv(
          'name,value,value_kind,religions,cities,tags,original_owner,elector',
          lands.map((cells, index) => [`Land ${index}`, ...cells, 'Power 1', index < electors].join()),
        ),
        cards: csv(
          'name,effect,camp',
          cards.map((each, index) => `Card ${index},${each},low`),
        ),
        words: csv('word,text,camp', alliances),
      };
      let material!: typeof PRINTED_CARDS;
      try {
        material = materialOf({ tables });
      } catch (error) {
        expect((error as Error).message).toMatch(/Dealing takes/);
        fc.pre(false);
      }
      expect([...STORED.materialFaults(STORED.material.parse(material))]).toEqual([]);
      const seats = material.powers.map(({ id }) => ({ id, name: id, steward }));
      const settings = { preset, setup: 'random', battleLimit: 12 };
      expect(simulateCampaign({ ruleset: hre, material, seats, settings }, 'own').winners).not.toEqual([]);
    }),
    { seed: 26, numRuns: 15, endOnFailure: true },
  );
});
