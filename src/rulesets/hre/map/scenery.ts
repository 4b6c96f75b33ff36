import { between, type Box, distance, jitter, type Point, segmentsOf } from '../../../platform/maps/geometry';
import { type Coordinates, readPlaces } from '../../../platform/maps/graticule';
import type { FreeSpace } from '../../../platform/maps/labels';

/** Europe's chief ranges and forests, each as a line of places. */
const MOUNTAINS = [
  '44.6 6.7|45.2 6.8|45.9 7|46.2 8|46.55 9|46.85 10.4|47 11.8|47.1 13.2|47.5 14.6|47.7 15.7',
  '44.7 6.1|45.3 6.3',
  '46.45 7.3|46.8 8.7|47.1 9.9|47.45 11|47.55 12.8',
  '45.95 8.6|46.1 10.4|46.45 12|46.5 13.4|46.35 14.6',
  '49.3 18.4|49.3 20|49.2 22|48.4 24|47.4 25.4|46.2 26.2|45.5 25.4|45.3 22.8',
  '48.7 14|49.1 13.2|49.7 12.5|50.3 12.5|50.75 13.9|50.8 15.5|50.1 17.2',
  '44.7 3.9|45.1 2.8|45.6 2.8',
  '45.2 15|44.5 16.6|43.8 18',
  '44.4 8|44.6 9.5|44.2 11|43.8 12',
  '43.2 12.8|42.4 13.5|41.6 14.3|40.6 15.5|39.9 16.1',
  '43.1 -1.4|42.7 0.3|42.4 2.4',
  '42.8 -7|43.05 -5.5|43.05 -3.6',
  '40.2 -6|40.5 -4.5|41.1 -3.4',
  '38.1 -6.3|38.4 -3.3',
  '36.8 -5.2|37.1 -3.2|38 -2.5',
  '42.8 19.6|41 20.6|39.2 21.6',
  '43.2 23|42.75 25|42.8 26.5',
  '59.4 7.2|61.5 8|63.2 12.3|66 15|68.3 18.6',
  '56.3 -4.8|56.8 -4.2|57 -3.2',
  '57 -5.2|57.6 -5|58.3 -4.7',
  '55.15 -4.4|55.45 -3.3|55.45 -2.2',
  '54.8 -2.4|54.2 -2.2|53.3 -1.8',
  '53.05 -3.9|52.5 -3.7|51.9 -3.5',
  '53.15 -6.35|52.6 -6.7',
  '51.95 -9.7|52 -9',
];

const FORESTS = [
  '47.8 8.1|48.6 8.3',
  '49.9 4.9|50.3 6.2',
  '50.9 10.3|50.4 11.4',
  '52.7 23.6|52 25.5|51.4 24.5|50.6 25.6',
  '53.7 21|53.3 22.6',
  '53.1 15.6|53.5 17.3',
  '48.9 0.6|49.4 1.2',
  '46.1 1.2|45.7 1.9',
  '45.4 16.6|45.2 18.2',
  '53.25 -1.1|53 -1.1',
  '53.4 -8.2|53 -7.6',
  '57 14|58.8 14.6',
  '60.3 13|61.6 15.8',
  '61.6 24|62.8 28.5',
  '44.6 -0.9|44 -0.8',
];

export const COMPASS = { width: 110, height: 130 };
const WILD = { width: 22, height: 15 };

export interface Scenery {
  captions: (Box & { text: string; kind: string; size: number })[];
  compass: Box | undefined;
  wilds: (Point & { symbol: string })[];
}

/** Hills and woods, wherever there is room. `pointsOf` puts places on the sheet. */
export function drawWilds(space: FreeSpace, pointsOf: (places: Coordinates[]) => Point[]): Scenery['wilds'] {
  const scatter = (line: string, symbol: string): Scenery['wilds'] =>
    segmentsOf(pointsOf(readPlaces(line))).flatMap(([from, to]) => {
      const count = Math.ceil(distance(from, to) / 13);
      return Array.from({ length: count }, (_, index) => between(from, to, index / count))
        .flatMap(
          ({ x, y }) => space.takeFirst([{ x: x + 12 * jitter(y), y: y + 16 * jitter(x) }], WILD) ?? [],
        )
        .map(({ x, y }) => ({ x, y, symbol }));
    });
  const wilds = [
    ...MOUNTAINS.flatMap((line) => scatter(line, 'hill')),
    ...FORESTS.flatMap((line) => scatter(line, 'wood')),
  ];
  return wilds.sort((a, b) => a.y - b.y);
}
