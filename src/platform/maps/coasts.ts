import { between, type Box, clamp, distance, pair, type Point, segmentsOf, type Size } from './geometry';

/** Presses lines into a box, and keeps only the points that are `step` apart. What lies wholly outside is dropped. */
export function fitInto(lines: Point[][], { x, y, width, height }: Box, step: number): Point[][] {
  return lines.flatMap((line) => {
    const pressed = line.map((point) => ({
      x: clamp(point.x, x - width / 2, x + width / 2),
      y: clamp(point.y, y - height / 2, y + height / 2),
    }));
    const kept = [pressed[0]!];
    for (const point of pressed) if (distance(point, kept.at(-1)!) >= step) kept.push(point);
    const isStraight = (at: number): boolean =>
      (['x', 'y'] as const).some((axis) =>
        [at - 1, at + 1].every((next) => kept[next]?.[axis] === kept[at]![axis]),
      );
    const isInside = line.some(
      (point) => Math.abs(point.x - x) < width / 2 && Math.abs(point.y - y) < height / 2,
    );
    return isInside || encloses(line, { x, y })
      ? [[...kept.filter((_, at) => !isStraight(at)), pressed.at(-1)!]]
      : [];
  });
}

/** Where these rings cross a level line. */
function crossings(rings: Point[][], y: number): number[] {
  return rings
    .flatMap(segmentsOf)
    .filter(([a, b]) => a.y > y !== b.y > y)
    .map(([a, b]) => between(a, b, (y - a.y) / (b.y - a.y)).x);
}

function encloses(line: Point[], { x, y }: Point): boolean {
  const isRing = distance(line[0]!, line.at(-1)!) === 0;
  return isRing && crossings([line], y).filter((each) => each < x).length % 2 === 1;
}

export function ringsPath(rings: Point[][]): string {
  return rings
    .filter((ring) => ring.length > 4)
    .map((ring) => `M${ring.map(pair).join(' ')}Z`)
    .join('');
}

/** Cuts off each corner of a line, so that a coast drawn large does not show its straight pieces. */
export function softened(line: Point[]): Point[] {
  const cuts = segmentsOf(line).flatMap(([a, b]) => [between(a, b, 0.25), between(a, b, 0.75)]);
  return [line[0]!, ...cuts, line.at(-1)!];
}

const GRAIN = 6;

/** Gives a quick test of whether a point of the sheet is inside these rings, by the even-odd rule. */
export function insideOf(rings: Point[][], { width, height }: Size): (point: Point) => boolean {
  const rows = Array.from({ length: height / GRAIN + 1 }, (_, row) => {
    const edges = crossings(rings, row * GRAIN);
    return Array.from(
      { length: width / GRAIN + 1 },
      (_, column) => edges.filter((x) => x < column * GRAIN).length % 2 === 1,
    );
  });
  return ({ x, y }) => rows[Math.round(y / GRAIN)]?.[Math.round(x / GRAIN)] ?? false;
}
