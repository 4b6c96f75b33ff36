import { readFileSync } from 'node:fs';
import { packagePath } from '../../../../platform/config/paths';
import { CsvTable } from '../../../../platform/csv/csv-table';
import { around, type Box, type Point } from '../../../../platform/maps/geometry';
import { type Coordinates, type Graticule, project, readPlaces } from '../../../../platform/maps/graticule';
import type { FreeSpace } from '../../../../platform/maps/labels';
import { widthOf } from '../../../../platform/maps/lettering';
import { COMPASS, drawWilds, type Scenery } from '../scenery';
import { CARTOUCHE, type Country, type Inset, type Sheet, SHEET_WIDTH, type Site, thinned } from '../sheet';

const SIZE = { width: SHEET_WIDTH, height: 1320 };

/** The two territories that lie off the sheet have a small map each. */
export const INSETS: Record<string, Box> = {
  spain: { x: 112, y: 1226, width: 176, height: 140 },
  sweden: { x: 1130, y: 84, width: 150, height: 120 },
};

/** What `npm run geography` works out. */
interface Geography extends Pick<Country, 'sea' | 'rivers' | 'greatRivers'> {
  graticule: Graticule;
  insets: Record<string, Pick<Inset, 'land' | 'outline'>>;
}

const read = (file: string): string => readFileSync(packagePath('data', 'hre', file), 'utf8');
const { graticule, insets, ...waters } = JSON.parse(read('geography.json')) as Geography;

const table = new CsvTable(read('lands.csv'), ['id', 'town', 'latitude', 'longitude', 'extent'], []);

/**
 * By a standard territory's id, its chief town and then places that its land reaches.
 * They are kept apart from the cards, so that a campaign stored without them has a map too.
 */
export const STANDARD_LANDS: ReadonlyMap<string, Coordinates[]> = new Map(
  table.rows.map((row) => [
    row.text('id'),
    [
      { latitude: row.decimal('latitude', -90, 90), longitude: row.decimal('longitude', -180, 180) },
      ...readPlaces(row.text('extent')),
    ],
  ]),
);
table.refuseIfFaulty();

/** Places in England, Normandy, Scania, Liguria and other lands that have no card. */
const ABROAD = readPlaces(
  '51.2 1.2|52.3 1.7|50.9 0.5|49.5 1|48.9 0.6|47.2 0.4|46 1.5|45.5 3|44.8 4.3|44.9 5.4|44.6 6.5|44.4 8.3|44.6 10|44.7 11.4|' +
    '45 14.8|45.2 16.6|44.9 19|44.8 21.5|44.9 24|45.2 26.5|47.2 27|48.6 25.8|51 26|' +
    '56 9.3|55.3 10.5|54.8 11.5|55.2 11.9|55.6 13.6|55.1 14.9|56.4 22|56.4 24.5',
);

/** Each name with the places where it may stand, the best first. */
const CAPTIONS = [
  { text: 'North Sea', kind: 'sea-name', size: 30, places: '53.7 3|54 4.5' },
  { text: 'Baltic Sea', kind: 'sea-name', size: 30, places: '54.8 15.3|54.8 14.6' },
  { text: 'Adriatic', kind: 'sea-name', size: 20, places: '44.4 13.3|44.2 13.5' },
  { text: 'Ottoman Empire', kind: 'realm-name', size: 24, places: '44.1 21' },
  { text: 'Rhine', kind: 'river-name', size: 20, places: '50.5 7.3|47.6 8.2' },
  { text: 'Danube', kind: 'river-name', size: 20, places: '48.75 11.9|48.5 10.2|47.75 18|45.3 19.4' },
  { text: 'Elbe', kind: 'river-name', size: 20, places: '53.05 11.5|51.5 13.1' },
  { text: 'Oder', kind: 'river-name', size: 20, places: '52.05 15.2|52.7 14.4' },
  { text: 'Vistula', kind: 'river-name', size: 20, places: '52.7 19.2|51.4 21.9' },
  { text: 'Loire', kind: 'river-name', size: 20, places: '47.6 2.7|47.45 1' },
];

/** Leaves out the places that lie off the sheet. */
function onSheet(places: Coordinates[]): Point[] {
  return places
    .flatMap((place) => project(graticule, place) ?? [])
    .filter(({ x, y }) => x >= 0 && y >= 0 && x <= SIZE.width && y <= SIZE.height);
}

function insetOf({ id, position }: Site): Inset | undefined {
  return !position && Object.hasOwn(INSETS, id) ? { ...INSETS[id]!, ...insets[id]! } : undefined;
}

/** The position that house rules give a territory, or else its id's places. */
function groundOf(site: Site): Point[] {
  const inset = insetOf(site);
  if (inset) return [inset];
  return onSheet(site.position ? [site.position] : (STANDARD_LANDS.get(site.id) ?? []));
}

function drawScenery(space: FreeSpace): Scenery {
  const captions = CAPTIONS.flatMap(({ places, ...caption }) => {
    const size = { width: widthOf(caption.text, caption.size), height: 1.4 * caption.size };
    const box = space.takeFirst(
      onSheet(readPlaces(places)).flatMap((place) => around(place, 24)),
      size,
    );
    return box ? { ...box, ...caption } : [];
  });
  const compass = space.takeFirst(onSheet(readPlaces('55.2 6.9')), COMPASS);
  return { captions, compass, wilds: drawWilds(space, onSheet) };
}

/** The Thirty Years War's own sheet. It widens the crowded middle of Germany, and names its seas and rivers. */
export const EMPIRE_SHEET: Sheet = {
  ...SIZE,
  partNames: ['Low Countries', 'North Germany', 'Poland', 'France', 'South Germany', 'Austria and Hungary'],
  groundOf,
  insetOf,
  // The standard territories go first, so that no crowd of others displaces them.
  admit(sites) {
    const added = sites.filter(({ id }) => !STANDARD_LANDS.has(id));
    return [
      ...sites.filter(({ id }) => STANDARD_LANDS.has(id)),
      ...thinned(this, added, { near: 3, all: 40 }),
    ];
  },
  drawCountry: () => ({
    ...waters,
    cartouche: { x: 186, y: 106, ...CARTOUCHE },
    reach: 84,
    abroad: onSheet(ABROAD),
    detour: () => 0,
    drawScenery,
  }),
};

/** A table is the Empire's if it leaves most of the standard territories, or most of its own, to be found by their ids. */
export function isOfEmpire(sites: Site[]): boolean {
  const found = sites.filter(({ id, position }) => !position && STANDARD_LANDS.has(id));
  return 2 * found.length > Math.min(sites.length, STANDARD_LANDS.size);
}
