import { drawInWorker } from '../../../platform/maps/draw-in-worker';
import {
  around,
  between,
  type Box,
  distance,
  nearestOnSegment,
  type Point,
  type Size,
} from '../../../platform/maps/geometry';
import { FreeSpace, pushApart } from '../../../platform/maps/labels';
import { cutIntoCells, Mosaic } from '../../../platform/maps/mosaic';
import { EMPIRE_SHEET, isOfEmpire } from './thirty-years-war/empire-sheet';
import { fitSheet } from './fitted-sheet';
import type { Scenery } from './scenery';
import {
  type Country,
  type Inset,
  type Label,
  labelOf,
  middleOn,
  type Part,
  partsOf,
  type Sheet,
  type Site,
} from './sheet';

const sheets = new WeakMap<Site[], Sheet | null>();

/** Null if no territory has a place in Europe. */
export function sheetOf(sites: Site[]): Sheet | null {
  if (!sheets.has(sites)) sheets.set(sites, isOfEmpire(sites) ? EMPIRE_SHEET : fitSheet(sites));
  return sheets.get(sites)!;
}

/** Where a card's locator shows its dot. The locator is a picture of the Empire, so other wars' cards have none. */
export function locatorPointOf(sites: Site[], site: Site): Point | null {
  return sheetOf(sites) === EMPIRE_SHEET ? middleOn(EMPIRE_SHEET, site) : null;
}

const CELL = 10;

/** A territory that is on the sheet: its label, and the places that its land reaches. */
interface Claim {
  id: string;
  label: Box;
  ground: Point[];
  /** House rules put it here, perhaps abroad. */
  house: boolean;
}

/** Each territory's outline. Land goes to the nearest of the lines that join a label to its places, and to its own two ends. */
function drawBorders(sheet: Size, country: Country, claims: Claim[]): Map<string, string> {
  const { reach } = country;
  const spokes = claims.flatMap(({ id, label, ground }) => {
    const ends = [-0.3, 0.3].map((share) => ({ x: label.x + share * label.width, y: label.y }));
    return [...ground, ...ends].map((end) => ({ id, label, end, span: distance(label, end) + reach }));
  });
  const abroad = country.abroad.filter(
    (place) => !claims.some(({ house, label }) => house && distance(place, label) < reach),
  );
  const cells = cutIntoCells(sheet, CELL, (cell) => {
    let least = Math.min(reach, ...abroad.map((place) => distance(cell, place)));
    for (const { id, label, end, span } of spokes) {
      if (distance(cell, label) > span) continue;
      // Where two territories' lines cross, each keeps the side nearer to its label.
      const away = 0.85 * distance(cell, nearestOnSegment(cell, label, end)) + 0.15 * distance(cell, label);
      if (away >= least) continue;
      const withDetour = away + country.detour(label, cell);
      if (withDetour >= least) continue;
      least = withDetour;
      cell.area = id;
    }
  });
  return new Mosaic(cells).outlines(claims.map(({ id }) => id));
}

const ROUNDS = 200;
/** A label is better left off the sheet than put further than this from its place. */
const FURTHEST = 160;

export interface Land extends Label, Point {
  /** As an SVG path. */
  outline: string;
}

/** The part of a map that no battle changes. */
export interface BaseMap extends Size, Pick<Country, 'sea' | 'rivers' | 'greatRivers' | 'cartouche'> {
  /** By id. A territory is missing if it has no position, or there is no room at it. */
  lands: Map<string, Land>;
  /** By the id of the territory that each shows. */
  insets: Map<string, Inset>;
  parts: Part[];
  scenery: Scenery;
}

/** Labels push each other apart, and then each takes the nearest room that is left. */
function placeLabels(sheet: Sheet, sites: Site[], fixed: Box[], space: FreeSpace): Claim[] {
  const homes = sites.map((site) => middleOn(sheet, site)!);
  const labels = sites.map((site, index) => ({ ...labelOf(site.name), ...homes[index]! }));
  for (let round = 0; round < ROUNDS; round++) {
    const pull = 0.1 * Math.max(0, 1 - (2 * round) / ROUNDS);
    labels.forEach((label, index) => Object.assign(label, between(label, homes[index]!, pull)));
    pushApart(labels, fixed, sheet);
  }
  return sites.flatMap((site, index) => {
    const wanted = labels[index]!;
    const places = around(wanted, FURTHEST).filter((place) => distance(place, homes[index]!) <= FURTHEST);
    const label = space.takeFirst(places, wanted);
    return label ? { id: site.id, label, ground: sheet.groundOf(site), house: !!site.position } : [];
  });
}

/** This takes most of a second, so the server calls it only in a worker thread: see `baseMapOf`. */
export function drawBaseMap(sites: Site[]): BaseMap {
  const sheet = sheetOf(sites)!;
  const country = sheet.drawCountry();
  const { sea, rivers, greatRivers, cartouche } = country;
  const insets = new Map(sites.filter(sheet.insetOf).map((site) => [site.id, sheet.insetOf(site)!]));
  const fixed = [cartouche, ...insets.values()];
  const space = new FreeSpace(sheet, [...fixed]);
  const placed = sites.filter((site) => !insets.has(site.id) && middleOn(sheet, site));
  const claims = placeLabels(sheet, sheet.admit(placed), fixed, space);
  const outlines = drawBorders(sheet, country, claims);
  const lands = new Map<string, Land>();
  for (const { id, name } of sites) {
    const place = insets.get(id) ?? claims.find((claim) => claim.id === id)?.label;
    const outline = insets.get(id)?.outline ?? outlines.get(id)!;
    if (place) lands.set(id, { ...labelOf(name), x: place.x, y: place.y, outline });
  }
  const { width, height } = sheet;
  const scenery = country.drawScenery(space);
  return {
    width,
    height,
    sea,
    rivers,
    greatRivers,
    cartouche,
    lands,
    insets,
    parts: partsOf(sheet),
    scenery,
  };
}

/** Null for territories that have no map. */
export async function baseMapOf(territories: Site[]): Promise<BaseMap | null> {
  if (!sheetOf(territories)) return null;
  const sites = territories.map(({ id, name, position }) => ({ id, name, position }));
  return drawInWorker(require.resolve('./base-map.worker'), sites);
}
