import { type Box, contains, distance, overlaps, type Point } from '../../../src/platform/maps/geometry';
import { type BaseMap, baseMapOf, drawBaseMap, sheetOf } from '../../../src/rulesets/hre/map/base-map';
import { EMPIRE_SHEET } from '../../../src/rulesets/hre/map/thirty-years-war/empire-sheet';
import { middleOn } from '../../../src/rulesets/hre/map/sheet';
import { PRINTED_CARDS, warMaterial } from '../../../src/rulesets/hre/material';

const { territories } = PRINTED_CARDS;

function hiddenOn({ cartouche, lands, scenery }: BaseMap) {
  const boxes: Box[] = [cartouche, ...lands.values(), ...scenery.captions];
  return boxes.filter((box) => boxes.some((other) => other !== box && overlaps(box, other)));
}

/** The labels that no close-up shows whole. */
function cutOn({ lands, parts }: BaseMap) {
  const views = parts.map(({ view }) => ({ ...view, width: view.width - 20, height: view.height - 20 }));
  return [...lands].filter(([, land]) => !views.some((view) => contains(view, land)));
}

describe('the map of the Empire', () => {
  it('gives every standard territory land, and a label near it that hides no other', async () => {
    const map = (await baseMapOf(territories))!;
    expect(hiddenOn(map)).toEqual([]);
    for (const territory of territories) {
      const land = map.lands.get(territory.id)!;
      expect(land.outline).toMatch(/^(M[-\d ]+Z)+$/);
      expect(distance(land, middleOn(EMPIRE_SHEET, territory)!)).toBeLessThan(60);
    }
  });

  it.each([
    [
      'x',
      ['picardy', 'luxembourg', 'mainz', 'wurzburg', 'bamberg', 'upper-bohemia', 'silesia', 'little-poland'],
    ],
    [
      'y',
      [
        'schleswig',
        'holstein',
        'brunswick-luneburg',
        'hesse-cassel',
        'wurzburg',
        'augsburg',
        'tyrol',
        'milan',
      ],
    ],
  ] as const)('keeps the real order of places along %s', async (axis, ids) => {
    const { lands } = (await baseMapOf(territories))!;
    expect(ids.toSorted((a, b) => lands.get(a)![axis] - lands.get(b)![axis])).toEqual(ids);
  });

  it('shows each label whole, clear of the frame, in one of the six parts', async () => {
    expect(cutOn((await baseMapOf(territories))!)).toEqual([]);
  });

  it('leaves off what a crowd of house territories has no room for, and keeps the standard ones', () => {
    const crowd = Array.from({ length: 400 }, (_, index) => ({
      id: `house-${index}`,
      name: `Imperial Knighthood ${index}`,
      position: { latitude: 50, longitude: 9 },
    }));
    const map = drawBaseMap([...crowd, ...territories]);
    expect(hiddenOn(map)).toEqual([]);
    expect(territories.filter(({ id }) => !map.lands.has(id))).toEqual([]);
    expect(map.lands.size).toBeLessThan(140);
  });

  it('makes room for a house territory in the crowded Rhineland, and moves a standard one that is given a position', () => {
    const julich = { id: 'julich', name: 'Jülich', position: { latitude: 50.92, longitude: 6.36 } };
    const inEngland = { id: 'spain', name: 'Spain', position: { latitude: 52, longitude: 1 } };
    const map = drawBaseMap([...territories.filter(({ id }) => id !== 'spain'), julich, inEngland]);
    expect([map.lands.size, hiddenOn(map), [...map.insets.keys()]]).toEqual([87, [], ['sweden']]);
    expect(map.lands.get('spain')!.y).toBeLessThan(map.lands.get('artois')!.y);
  });
});

describe('the map of another war', () => {
  const site = (id: string, latitude: number, longitude: number) => ({
    id,
    name: id,
    position: { latitude, longitude },
  });
  const ITALY = [
    site('turin', 45.07, 7.68),
    site('rome', 41.9, 12.5),
    site('palermo', 38.12, 13.36),
    site('bari', 41.12, 16.87),
  ];

  /** By the even-odd rule, over the rings of the sea's path. */
  function isAtSea({ sea }: BaseMap, { x, y }: Point) {
    const edges = sea.split('M').flatMap((ring) => {
      const corners = [...ring.matchAll(/(-?\d+) (-?\d+)/g)].map(([, x, y]) => ({
        x: Number(x),
        y: Number(y),
      }));
      return corners.map((from, index) => [from, corners.at(index - 1)!] as const);
    });
    const crossed = edges.filter(
      ([a, b]) => a.y > y !== b.y > y && a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y) < x,
    );
    return crossed.length % 2 === 1;
  }

  it('gives each territory of the English Civil War land and a clear label, and shows nothing of the Empire', () => {
    const sites = warMaterial('english-civil-war').territories;
    const map = drawBaseMap(sites);
    expect([hiddenOn(map), cutOn(map), map.scenery.captions, map.insets.size]).toEqual([[], [], [], 0]);
    for (const each of sites) {
      const land = map.lands.get(each.id)!;
      expect(land.outline).toMatch(/^(M[-\d ]+Z)+$/);
      expect(distance(land, middleOn(sheetOf(sites)!, each)!)).toBeLessThan(70);
    }
  });

  it('has the real coasts round its places', () => {
    const map = drawBaseMap(ITALY);
    const isWet = (latitude: number, longitude: number) =>
      isAtSea(map, middleOn(sheetOf(ITALY)!, site('', latitude, longitude))!);
    const [tyrrhenian, adriatic, umbria, sardinia] = [
      isWet(40, 12),
      isWet(43, 15),
      isWet(43, 12.4),
      isWet(40, 9),
    ];
    expect({ tyrrhenian, adriatic, umbria, sardinia }).toEqual({
      tyrrhenian: true,
      adriatic: true,
      umbria: false,
      sardinia: false,
    });
  });

  it('leaves off a place outside Europe, and keeps the others as they were', () => {
    const lima = site('lima', -12.05, -77.04);
    const sheet = sheetOf([...ITALY, lima])!;
    expect(middleOn(sheet, lima)).toBeNull();
    expect(ITALY.map((each) => middleOn(sheet, each))).toEqual(
      ITALY.map((each) => middleOn(sheetOf(ITALY)!, each)),
    );
  });

  it('puts a lone place in the middle, and has no map without one', async () => {
    const alone = sheetOf([ITALY[1]!])!;
    expect(middleOn(alone, ITALY[1]!)).toEqual({ x: alone.width / 2, y: alone.height / 2 });
    expect(await baseMapOf(ITALY.map(({ id, name }) => ({ id, name })))).toBeNull();
  });
});
