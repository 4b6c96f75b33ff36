import { readFileSync } from 'node:fs';
import { loadMaterial } from '../../../src/rulesets/palatinate/data/load-material';
import { palatinate } from '../../../src/rulesets/palatinate/rules/ruleset';
import { refusalOf } from '../../support/table';
import { material } from './campaign';

const csv = readFileSync('data/palatinate/areas.csv', 'utf8');
const faultsOf = (text: string) =>
  refusalOf(() => loadMaterial(text)).details.errors!.map((error) => error.message);

describe('1.2: the map', () => {
  it('has 21 towns, three bases and five objectives', () => {
    const { areas } = material;
    expect([
      areas.length,
      areas.filter((area) => area.baseOf).length,
      areas.filter((area) => area.objective).length,
    ]).toEqual([24, 3, 5]);
  });

  it('reads the same as a German spreadsheet saves it', () => {
    const saved = `\uFEFFOur map;;\r\n\r\n${csv.replaceAll(',', ';').replaceAll('.', ',').replace(/\r?\n/g, '\r\n')}`;
    expect(loadMaterial(saved.replace('base_of', 'Base Of').replace('|simmern|', ' | Simmern | '))).toEqual(
      material,
    );
  });

  it.each([
    ['otzberg,Otzberg', 'alzey,Otzberg', 'Row 17, column id: "alzey" is already the id of row 10.'],
    [
      '8.911,lindenfels|umstadt',
      '8.911,lindenfels',
      'Row 20, column neighbours: Borders are mutual, but "otzberg" (row 17) does not list "umstadt".',
    ],
    ['8.911,lindenfels', '8.911,worms|lindenfels', 'Row 17, column neighbours: No area has the id "worms".'],
    [
      '8.911,lindenfels',
      '8.911,otzberg|lindenfels',
      'Row 17, column neighbours: An area cannot be its own neighbour.',
    ],
    ['otzberg,Otzberg', 'otzberg,ALZEY', 'Row 17, column name: "ALZEY" is already the name of row 10.'],
    ['49.82,', 'north,', 'Row 17, column latitude: "north" is not a number from -85 to 85.'],
    [
      'Bacharach,,,yes',
      'Bacharach,,,',
      'The column objective must mark 5 areas, and marks 4 (rows 9, 13, 14 and 19).',
    ],
    [
      'Bacharach,,,yes',
      'Bacharach,,protestant,yes',
      'Row 6, column objective: A base cannot be an objective: it never changes hands.',
    ],
    [
      'Bavaria,,catholic',
      'Bavaria,,',
      'Row 25, column base_of: As the start of Córdoba, Tilly and Maximilian, it must be a catholic base.',
    ],
    [/umstadt/g, 'dieburg', 'The map needs an area with the id "umstadt", as the start of Christian.'],
  ])('names the fault when %s becomes %s', (old, edit, fault) => {
    expect(faultsOf(csv.replace(old, edit))).toContain(fault);
  });

  it('names areas that are cut off, and all other faults at once', () => {
    expect(faultsOf(`${csv.trim()}\nman,Man,,,,54,-4,skye\nskye,,,,,57,-6,man`)).toEqual([
      'Row 26, column neighbours: No route leads here for the Catholics and the Protestants. The same goes for row 27, column neighbours.',
      'Row 27, column name: It must not be empty.',
    ]);
  });
});

describe('1.3: the start', () => {
  const seats = ['spanish', 'imperial', 'protestant'].map((id) => ({ id, name: id }));
  const heldBy = (side: string, settings: object, map = material) =>
    Object.entries(palatinate.setUp(seats, settings, map).control)
      .flatMap(([area, controller]) => (controller === side ? area : []))
      .sort();
  const withControllers = (controllers: Record<string, string>) =>
    csv.replace(
      /^([\w-]+),/gm,
      (start, id) => `${id === 'id' ? 'controller' : (controllers[id] ?? '')},${start}`,
    );

  it('gives the Catholics only their bases, unless it is even', () => {
    expect(heldBy('catholic', {})).toEqual(['bavaria', 'spanish-netherlands']);
    expect(heldBy('catholic', { start: 'even' })).toHaveLength(14 + 2);
    expect(heldBy('protestant', { start: 'even' }).join(' ')).toBe(
      'bacharach boxberg frankenthal heidelberg mannheim oppenheim umstadt united-provinces',
    );
  });

  it('gives the Catholics 11 more gold if it is even', () => {
    const goldAt = (start: string) => palatinate.setUp(seats, { start }, material).gold;
    expect(goldAt('invasion')).toEqual({ catholic: 1, protestant: 1 });
    expect(goldAt('even')).toEqual({ catholic: 12, protestant: 1 });
  });

  it("follows a house map's controllers in either start", () => {
    const map = loadMaterial(withControllers({ heidelberg: 'Catholic', alzey: 'protestant' }));
    expect(heldBy('catholic', {}, map)).toEqual(['bavaria', 'heidelberg', 'spanish-netherlands']);
    expect(heldBy('protestant', { start: 'even' }, map)).toContain('alzey');
  });

  it("refuses to give a base or a leader's start to the enemy", () => {
    expect(faultsOf(withControllers({ boxberg: 'catholic', bavaria: 'protestant' }))).toEqual([
      'Row 22, column controller: The Protestants must control it, as it is the start of Mansfeld.',
      'Row 25, column controller: The Catholics must control it, as it is their base.',
    ]);
  });
});
