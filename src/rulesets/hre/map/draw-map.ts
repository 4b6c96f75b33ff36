import type { RulesetMap } from '../../../campaigns/ruleset-plugin';
import { capitalized } from '../../../engine/words';
import { type Box, clamp, contains, overlaps, type Size } from '../../../platform/maps/geometry';
import { FRAME } from '../../../platform/maps/labels';
import { fitted, type Lettering, letteringOf, shortened, widthOf } from '../../../platform/maps/lettering';
import { SIGNS } from '../look/emblems';
import { lookOf } from '../look/look';
import { type Material, warHas } from '../rules/cards';
import type { HreState } from '../rules/state';
import { withArticle } from '../rules/war';
import { baseMapOf, sheetOf } from './base-map';
import { labelOf, LARGEST_LABEL } from './sheet';
import { type LandFacts, type Situation, situationAt, unheldSituation } from './situation';

/** A rectangle by its top left corner, as SVG wants it. */
interface Rectangle extends Size {
  left: number;
  top: number;
}

/** What a page adds to a territory. */
export interface Pointer {
  href: string;
  /** An envoy's chances in 6 there. */
  chances?: number;
  /** The page is about this territory. */
  chosen?: boolean;
}

/** What the map's template needs. Its size is the whole sheet's. */
export interface MapDrawing extends Size {
  view: Rectangle;
  /** The territories that have no place on the map. */
  beside: LandFacts[];
  [forTemplate: string]: unknown;
}

function rectangleOf({ x, y, width, height }: Box): Rectangle {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

const TITLE = { size: 34, room: 226 };

/** A long title is set smaller before it is squeezed. */
function titleOf(text: string): Lettering & { scale: number } {
  const scale = clamp(TITLE.room / widthOf(text, TITLE.size), 0.7, 1);
  return { ...letteringOf(text, TITLE.size, Math.round(TITLE.room / scale)), scale };
}

/**
 * Null for a war that has no map. `part` is what to show of the sheet, if not all of it.
 * A page passes `pointerTo`, to make each territory a link.
 */
export async function drawMap(
  { name, material }: { name: string; material: Material },
  situation: Situation,
  part?: Box,
  pointerTo?: (id: string) => Pointer,
): Promise<MapDrawing | null> {
  const base = await baseMapOf(material.territories);
  if (!base) return null;
  const { width, height, sea, rivers, greatRivers, cartouche } = base;
  const { captions, compass, wilds } = base.scenery;
  const { realm, elector } = material.words;
  const arms = lookOf(material).powers;
  const view = part ?? { x: width / 2, y: height / 2, width, height };
  const insideFrame = { ...view, width: view.width - FRAME, height: view.height - FRAME };
  const isShown = (box: Box): boolean => contains(insideFrame, box);
  const lands = situation.lands.flatMap((facts) => {
    const land = base.lands.get(facts.id);
    if (!land) return [];
    // A label that the view would cut is left out.
    const box = isShown(land) ? rectangleOf(land) : null;
    return [
      { ...facts, ...land, ...pointerTo?.(facts.id), box, arms: arms.find(({ id }) => id === facts.holder) },
    ];
  });
  return {
    ...{ width, height, sea, rivers, greatRivers, realm, arms },
    view: rectangleOf(view),
    whole: !part,
    date: situation.date,
    cartouche: isShown(cartouche)
      ? { ...cartouche, title: titleOf(`The ${realm}`), campaign: letteringOf(name, 18, 200) }
      : null,
    crown: SIGNS.emperor,
    elector: warHas({ material }).electors && capitalized(elector),
    captions: captions.filter(isShown),
    compass: compass && isShown(compass) ? compass : undefined,
    wilds: wilds.filter((wild) => overlaps(view, { ...wild, width: 0, height: 0 })),

    // The sea is drawn over these.
    mainland: lands.filter(({ id }) => !base.insets.has(id)),
    insets: [...base.insets].map(([id, inset]) => ({
      ...rectangleOf(inset),
      land: inset.land,
      territory: lands.find((land) => land.id === id)!,
    })),
    lands,
    beside: situation.lands.filter(({ id }) => !base.lands.has(id)),
  };
}

/** The map of a war that no campaign plays yet. */
export function drawWar(material: Material): Promise<MapDrawing | null> {
  return drawMap({ name: material.words.title, material }, unheldSituation(material));
}

const KEY_ROW = 44;
const LANDS_IN_ROW = 11;

/** The key's powers, in one row or two even ones. A row holds six only if their names are short. */
function keyOfPowers(sheet: Size, { powers, battles }: Situation): { y: number }[] {
  const most = powers.every(({ name }) => widthOf(name, 24) <= 120) ? 6 : 5;
  const inRow = Math.ceil(powers.length / Math.ceil(powers.length / most));
  const width = Math.min(320, (sheet.width - 40) / inRow);
  // An emblem and a crown stand before the name, and swords after it.
  const room = Math.round(width - 95);
  return powers.map((power, index) => {
    const text = `${shortened(power.name, 24, room - 20)} ${power.held}`;
    const isFighting = battles.some(({ attacker, defender }) => [attacker, defender].includes(power.seat));
    return {
      ...power,
      lettering: fitted(text, 24, room),
      x: Math.round(sheet.width / 2 + width * ((index % inRow) - inRow / 2) + 50),
      y: 32 + KEY_ROW * Math.floor(index / inRow),
      swordsX: isFighting && 36 + Math.min(room, widthOf(text, 24)),
    };
  });
}

/** What a page shows beside the map, a file must carry under it: the powers, and the territories that have no place. */
function withFoot(drawing: MapDrawing, situation: Situation, { words }: Material): object {
  const powers = keyOfPowers(drawing, situation);
  const signsY = (powers.at(-1)?.y ?? 0) + KEY_ROW;
  const top = drawing.height + signsY + 24;
  const rowHeight = LARGEST_LABEL.height + 4;
  const crowned = `${capitalized(withArticle(words.elector))}, or the ${words.ruler}`;
  const foot = {
    powers,
    signsY,
    crowned: drawing.elector && letteringOf(crowned, 19, 270),
    beside: drawing.beside.map((land, index) => ({
      ...land,
      ...labelOf(land.name),
      x: Math.round((drawing.width / LANDS_IN_ROW) * ((index % LANDS_IN_ROW) + 0.5)),
      y: top + rowHeight * (Math.floor(index / LANDS_IN_ROW) + 0.5),
    })),
  };
  const height = top + rowHeight * Math.ceil(drawing.beside.length / LANDS_IN_ROW);
  return { ...drawing, view: { ...drawing.view, height }, foot };
}

export const HRE_MAP: RulesetMap<HreState, Material> = {
  point: { name: 'battle', least: 0, description: 'HRE: the map as this battle left it; 0 for the start.' },
  isDrawn: ({ territories }) => sheetOf(territories) !== null,
  async draw(campaign, battle, past) {
    const situation = await situationAt(campaign, battle, past);
    return withFoot((await drawMap(campaign, situation))!, situation, campaign.material);
  },
};
