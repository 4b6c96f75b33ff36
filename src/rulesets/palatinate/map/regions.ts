import { Delaunay } from 'd3-delaunay';
import type { Area } from '../rules/material';
import { between, distance, nearestOnSegment, pair, type Point, wobble } from './geometry';
import type { Layout } from './layout';

/** The land is cut into plots of this size, and each is given to an area or left wild. */
const PLOT = 16;
/** How far an area reaches from its town, and how much less from its roads. */
const REACH = 104;
const ROAD_HANDICAP = 50;

export interface Plot extends Point {
  area: string | null;
  onRoad: boolean;
}

export interface Regions {
  /** Each area's outline as an SVG path. */
  outlines: Map<string, string>;
  plots: Plot[];
  /** The pairs of areas that are drawn touching, as "a|b" with the lower id first. */
  touching: Set<string>;
}

/** An area holds the land round its town and along its half of each road, so that neighbours meet. */
function survey(layout: Layout): Plot[] {
  const { width, height, towns, roads } = layout;
  const halves = roads.flatMap(([a, b]) => {
    const middle = between(towns.get(a)!, towns.get(b)!);
    const span = distance(middle, towns.get(a)!) + REACH;
    return [a, b].map((id) => ({ id, town: towns.get(id)!, middle, span }));
  });
  const allot = (point: Point, near: typeof halves): Plot => {
    const plot: Plot = { x: point.x, y: point.y, area: null, onRoad: false };
    // The plots off the sheet stay wild, so that every outline closes.
    if (point.x < 0 || point.y < 0 || point.x > width || point.y > height) return plot;
    let least = REACH;
    for (const { id, town, middle, span } of near) {
      if (distance(point, town) > span) continue;
      const fromRoad = distance(point, nearestOnSegment(point, town, middle));
      const claim = Math.min(distance(point, town), fromRoad + ROAD_HANDICAP);
      if (claim >= least) continue;
      least = claim;
      plot.area = id;
      plot.onRoad = fromRoad < PLOT;
    }
    return plot;
  };
  const plots: Plot[] = [];
  for (let row = -2; row < height / PLOT + 2; row++) {
    const near = halves.filter(({ town, span }) => Math.abs(town.y - row * PLOT) < span + PLOT);
    for (let column = -2; column < width / PLOT + 2; column++) {
      const x = (column + (row % 2) / 2 + wobble(plots.length) / 3) * PLOT;
      const y = (row + wobble(plots.length + 0.5) / 3) * PLOT;
      plots.push(allot({ x, y }, near));
    }
  }
  return plots;
}

/** Joins the stretches of an area's border, each from one Voronoi corner to the next, into closed paths. */
function trace(stretches: Map<number, number>, corners: ArrayLike<number>): string {
  let path = '';
  for (const [first] of stretches) {
    const ring: Point[] = [];
    for (let at = first; stretches.has(at);) {
      ring.push({ x: corners[2 * at]!, y: corners[2 * at + 1]! });
      const next = stretches.get(at)!;
      stretches.delete(at);
      at = next;
    }
    path += `M${ring.map((corner, index) => pair(between(corner, ring.at(index - 1)!))).join(' ')}Z`;
  }
  return path;
}

/** Two areas are drawn touching only if they are neighbours: wild country parts all others. */
export function drawRegions(areas: Area[], layout: Layout): Regions {
  const plots = survey(layout);
  const delaunay = Delaunay.from(plots.map(({ x, y }): [number, number] => [x, y]));
  const { triangles, halfedges } = delaunay;
  const edges = [...halfedges.entries()].filter(([, twin]) => twin >= 0);
  const plotAt = (edge: number): Plot => plots[triangles[edge]!]!;
  const neighbours = new Map(areas.map((area) => [area.id, area.neighbours]));
  const strangers = edges.filter(([edge, twin]) => {
    const [own, other] = [plotAt(edge).area, plotAt(twin).area];
    return own && other && own !== other && !neighbours.get(own)!.includes(other);
  });
  for (const [edge, twin] of strangers) {
    if (!plotAt(edge).onRoad || plotAt(twin).onRoad) plotAt(edge).area = null;
  }

  const borders = new Map(areas.map(({ id }) => [id, new Map<number, number>()]));
  const touching = new Set<string>();
  for (const [edge, twin] of edges) {
    const [own, other] = [plotAt(edge).area, plotAt(twin).area];
    if (!own || own === other) continue;
    borders.get(own)!.set(Math.floor(edge / 3), Math.floor(twin / 3));
    if (other && own < other) touching.add(`${own}|${other}`);
  }
  const { circumcenters } = delaunay.voronoi();
  const outlines = new Map([...borders].map(([id, stretches]) => [id, trace(stretches, circumcenters)]));
  return { outlines, plots, touching };
}
