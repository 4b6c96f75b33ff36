import {
  type Box,
  centreOf,
  clamp,
  distance,
  type Point,
  rounded,
  type Size,
} from '../../../platform/maps/geometry';
import type { FreeSpace } from '../../../platform/maps/labels';
import { type Lettering, lines, widthOf } from '../../../platform/maps/lettering';
import type { Territory } from '../rules/cards';
import type { Scenery } from './scenery';

/** Every sheet is this wide, and as high as its country needs. */
export const SHEET_WIDTH = 1440;

/** The plate that holds the map's title. */
export const CARTOUCHE: Size = { width: 304, height: 148 };

/** All that the drawing needs to know of a territory. */
export type Site = Pick<Territory, 'id' | 'name' | 'position'>;

/** A small map of a territory that lies off the sheet. `land` is all that it shows, and `outline` the territory's own. */
export interface Inset extends Box {
  land: string;
  outline: string;
}

/** What lies under the territories. The strings are SVG paths. */
export interface Country {
  sea: string;
  rivers: string;
  greatRivers: string;
  cartouche: Box;
  /** How far a territory's land may lie from the places that it is known to reach. */
  reach: number;
  /** Places in lands that have no card. They bound those that do. */
  abroad: Point[];
  /** What to add to the distance from a label to a piece of land, in deciding whose it is. */
  detour(label: Point, land: Point): number;
  /** Fills what the territories' labels have left free. */
  drawScenery(space: FreeSpace): Scenery;
}

/** The piece of Europe that a war's map shows. */
export interface Sheet extends Size {
  /** The names of its close-ups, three to a row, from the north-west. */
  partNames?: string[];
  /** The points that a territory's land takes in. It has none if it is not on the sheet. */
  groundOf(site: Site): Point[];
  insetOf: (site: Site) => Inset | undefined;
  /** Those of these territories that may have a label, in the order in which they get room. */
  admit(sites: Site[]): Site[];
  drawCountry(): Country;
}

/** Null for a territory that is not on the sheet. */
export function middleOn(sheet: Sheet, site: Site): Point | null {
  const ground = sheet.groundOf(site);
  return ground.length > 0 ? rounded(centreOf(ground)) : null;
}

const NEIGHBOURHOOD = 110;

/** Keeps no more than `most.near` territories in one neighbourhood, and `most.all` in all. */
export function thinned(sheet: Sheet, sites: Site[], most: { near: number; all: number }): Site[] {
  const kept = new Map<Site, Point>();
  for (const site of sites) {
    const middle = middleOn(sheet, site)!;
    const near = [...kept.values()].filter((other) => distance(middle, other) < NEIGHBOURHOOD);
    if (near.length < most.near && kept.size < most.all) kept.set(site, middle);
  }
  return [...kept.keys()];
}

/** As much of the sheet as a phone can show with names twelve pixels high. */
const CLOSE_UP = { width: 580, height: 720 };
/** Close-ups overlap by more than a label, so that each label is whole in one of them. */
const TALLEST_TILE = 660;

const PARTS = {
  north: ['North-west', 'North', 'North-east'],
  middle: ['West', 'Centre', 'East'],
  south: ['South-west', 'South', 'South-east'],
};

/** A close-up round a point, kept on the sheet. */
export function closeUpOf(sheet: Size, { x, y }: Point): Box {
  const { width, height } = CLOSE_UP;
  return {
    x: clamp(x, width / 2, sheet.width - width / 2),
    y: clamp(y, height / 2, sheet.height - height / 2),
    width,
    height,
  };
}

export interface Part {
  id: string;
  name: string;
  view: Box;
  /** Where a tap on the whole map opens it. */
  tile: Size & { left: number; top: number };
}

/** Six close-ups, or nine of a tall sheet. */
export function partsOf(sheet: Sheet): Part[] {
  const rows = sheet.height > 2 * TALLEST_TILE ? Object.values(PARTS) : [PARTS.north, PARTS.south];
  const [width, height] = [sheet.width / 3, sheet.height / rows.length];
  return rows.flat().map((name, index) => {
    const [left, top] = [(index % 3) * width, Math.floor(index / 3) * height];
    return {
      id: name.toLowerCase(),
      name: sheet.partNames?.[index] ?? name,
      view: closeUpOf(sheet, { x: left + width / 2, y: top + height / 2 }),
      tile: { left, top, width, height },
    };
  });
}

const NAME_SIZE = 19;
const LINE = 17;
/** The row above the name: an emblem, with room on each side for a crown and for swords. */
const MARKS = { width: 76, height: 28 };
const PADDING = 6;
const ROOM = 112;

/** The most that a label takes. */
export const LARGEST_LABEL = { width: ROOM + PADDING, height: MARKS.height + 2 * LINE + PADDING };

/** A territory's name under its marks. Each `y` is measured from the label's centre. */
export interface Label extends Size {
  marksY: number;
  name: (Lettering & { y: number })[];
}

export function labelOf(name: string): Label {
  const lettering = lines(name, NAME_SIZE, ROOM);
  const widths = lettering.map(({ text, length }) => length ?? widthOf(text, NAME_SIZE));
  const height = MARKS.height + LINE * lettering.length + PADDING;
  const top = -height / 2;
  return {
    width: Math.max(MARKS.width, ...widths) + PADDING,
    height,
    marksY: top + MARKS.height / 2 + 1,
    name: lettering.map((line, index) => ({ ...line, y: top + MARKS.height + LINE * (index + 1) - 2 })),
  };
}
