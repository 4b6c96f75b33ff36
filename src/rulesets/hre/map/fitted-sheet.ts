import { readFileSync } from 'node:fs';
import { packagePath } from '../../../platform/config/paths';
import { fitInto, insideOf, ringsPath, softened } from '../../../platform/maps/coasts';
import {
  around,
  between,
  type Box,
  clamp,
  distance,
  type Point,
  type Size,
  smoothLine,
} from '../../../platform/maps/geometry';
import type { Coordinates } from '../../../platform/maps/graticule';
import { COMPASS, drawWilds } from './scenery';
import { CARTOUCHE, type Country, type Sheet, SHEET_WIDTH, type Site, thinned } from './sheet';

const EUROPE = { south: 33, north: 72, west: -25, east: 50 };
const HEIGHT = { least: 1020, most: 1860 };
/** What is kept free round the outermost places. */
const MARGIN = 130;
/** The least that a sheet spans, in degrees of longitude. The coasts are too coarse for less. */
const LEAST_SPAN = 2.5;
/** A place this many times as far out as four in five of the others would squeeze them together, so it is left off. */
const FAR = 4;
/** The sheet's units to a degree of longitude from which coasts are softened. */
const LARGE_SCALE = 90;

type Projection = (place: Coordinates) => Point;

/** In degrees of longitude, and with `y` growing southwards. */
function mercator({ latitude, longitude }: Coordinates): Point {
  return { x: longitude, y: (-Math.asinh(Math.tan((latitude * Math.PI) / 180)) * 180) / Math.PI };
}

function isInEurope({ latitude, longitude }: Coordinates): boolean {
  const { south, north, west, east } = EUROPE;
  return latitude >= south && latitude <= north && longitude >= west && longitude <= east;
}

/** The value that this share of the values does not exceed. */
function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}

function withoutOutliers(points: Point[]): Point[] {
  const median = (axis: keyof Point): number =>
    quantile(
      points.map((point) => point[axis]),
      0.5,
    );
  const middle = { x: median('x'), y: median('y') };
  const distances = points.map((point) => distance(point, middle));
  const furthest = FAR * Math.max(LEAST_SPAN, quantile(distances, 0.8));
  return points.filter((_, index) => distances[index]! <= furthest);
}

function boxRound(points: Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [from, to] = [Math.min, Math.max].map((end) => ({ x: end(...xs), y: end(...ys) })) as [Point, Point];
  return { ...between(from, to), width: to.x - from.x, height: to.y - from.y };
}

/** Natural Earth's lines, which `npm run geography` writes as steps in hundredths of a degree. */
function readEurope(project: Projection): Record<'waters' | 'rivers', Point[][]> {
  const text = readFileSync(packagePath('data', 'hre', 'europe.json'), 'utf8');
  const { waters, rivers } = JSON.parse(text) as Record<'waters' | 'rivers', number[][]>;
  const lineOf = (steps: number[]): Point[] => {
    const place = { longitude: 0, latitude: 0 };
    return Array.from({ length: steps.length / 2 }, (_, index) => {
      place.longitude += steps[2 * index]!;
      place.latitude += steps[2 * index + 1]!;
      return project({ longitude: place.longitude / 100, latitude: place.latitude / 100 });
    });
  };
  return { waters: waters.map(lineOf), rivers: rivers.map(lineOf) };
}

const clearance = (point: Point, others: Point[]): number =>
  Math.min(...others.map((other) => distance(point, other)));

/** A box of this size in each corner of the sheet, those furthest from any town first. */
function cornersOf(sheet: Size, { width, height }: Size, towns: Point[]): Box[] {
  const [x, y] = [width / 2 + 34, height / 2 + 32];
  return [y, sheet.height - y]
    .flatMap((down) => [x, sheet.width - x].map((across) => ({ x: across, y: down, width, height })))
    .sort((a, b) => clearance(b, towns) - clearance(a, towns));
}

/** Lands meet their neighbours, however thinly the towns are sown. */
function reachAmong(towns: Point[]): number {
  const gaps = towns.map((town, index) => clearance(town, towns.toSpliced(index, 1)));
  return clamp(quantile(gaps, 0.9), 90, 220);
}

/** Water counts for much, so that no land spills over a strait. The ripple keeps borders from running straight. */
function detourOver(isWater: (point: Point) => boolean): Country['detour'] {
  return (label, land) => {
    const steps = Math.ceil(distance(label, land) / 6);
    let wet = 0;
    for (let step = 0; step < steps; step++) if (isWater(between(label, land, step / steps))) wet++;
    const ripple = 2 + Math.sin(land.x / 23 + label.y) + Math.sin(land.y / 19 + label.x);
    // The sea is drawn over the lands, which must reach under it to leave no gap at the coast.
    return 18 * Math.max(0, wet - 3) + 5 * ripple;
  };
}

function drawCountry(sheet: Size, project: Projection, scale: number, towns: Point[]): Country {
  const bleed = {
    x: sheet.width / 2,
    y: sheet.height / 2,
    width: sheet.width + 80,
    height: sheet.height + 80,
  };
  const { waters, rivers } = readEurope(project);
  const shores = fitInto(scale < LARGE_SCALE ? waters : waters.map(softened).map(softened), bleed, 4);
  const isWater = insideOf(shores, sheet);
  return {
    sea: ringsPath(shores),
    rivers: fitInto(rivers, bleed, 7).map(smoothLine).join(''),
    greatRivers: '',
    cartouche: cornersOf(sheet, CARTOUCHE, towns)[0]!,
    reach: reachAmong(towns),
    abroad: [],
    detour: detourOver(isWater),
    drawScenery(space) {
      const corners = cornersOf(sheet, COMPASS, towns);
      const atSea = corners.filter((corner) => around(corner, COMPASS.width / 2).every(isWater));
      const compass = space.takeFirst([...atSea, ...corners], COMPASS);
      const wilds = drawWilds(space, (places) => places.map(project));
      return { captions: [], compass, wilds: wilds.filter((wild) => !isWater(wild)) };
    },
  };
}

/** The piece of Europe that holds these territories' places, or null if none has one there. */
export function fitSheet(sites: Site[]): Sheet | null {
  const places = sites.flatMap(({ position }) => (position && isInEurope(position) ? position : []));
  if (places.length === 0) return null;
  const box = boxRound(withoutOutliers(places.map(mercator)));
  const scale = Math.min(
    SHEET_WIDTH / LEAST_SPAN,
    (SHEET_WIDTH - 2 * MARGIN) / box.width,
    (HEIGHT.most - 2 * MARGIN) / box.height,
  );
  // A multiple of six divides evenly into the close-ups' rows.
  const size = {
    width: SHEET_WIDTH,
    height: Math.max(HEIGHT.least, 6 * Math.round((box.height * scale + 2 * MARGIN) / 6)),
  };
  const project: Projection = (place) => {
    const { x, y } = mercator(place);
    return { x: size.width / 2 + (x - box.x) * scale, y: size.height / 2 + (y - box.y) * scale };
  };
  const groundOf = ({ position }: Site): Point[] =>
    (position ? [project(position)] : []).filter(
      ({ x, y }) => x >= 0 && y >= 0 && x <= size.width && y <= size.height,
    );
  const sheet: Sheet = {
    ...size,
    groundOf,
    insetOf: () => undefined,
    admit: (placed) => thinned(sheet, placed, { near: 14, all: 200 }),
    drawCountry: () => drawCountry(size, project, scale, sites.flatMap(groundOf)),
  };
  return sheet;
}
