import type { RulesetMap } from '../../../campaigns/ruleset-plugin';
import { type Box, contains, overlaps, type Size } from '../../../platform/maps/geometry';
import { FRAME } from '../../../platform/maps/labels';
import { fitted, shortened, widthOf } from '../../../platform/maps/lettering';
import type { Material } from '../rules/cards';
import type { HreState } from '../rules/state';
import { powerIds } from '../rules/war';
import { baseMapOf } from './base-map';
import { GEOGRAPHY } from './geography';
import { CARTOUCHE, INSETS, labelOf, LARGEST_LABEL, SHEET, WHOLE_SHEET } from './sheet';
import { type LandFacts, type Situation, situationAt } from './situation';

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

/** What the map's template needs. */
export interface MapDrawing {
  view: Rectangle;
  /** The territories that have no place on the map. */
  beside: LandFacts[];
  [forTemplate: string]: unknown;
}

function rectangleOf({ x, y, width, height }: Box): Rectangle {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

/** `view` is the part of the sheet to show. A page passes `pointerTo`, to make each territory a link. */
export async function drawMap(
  campaign: { name: string; material: Material },
  situation: Situation,
  view: Box = WHOLE_SHEET,
  pointerTo?: (id: string) => Pointer,
): Promise<MapDrawing> {
  const base = await baseMapOf(campaign.material.territories);
  const insideFrame = { ...view, width: view.width - FRAME, height: view.height - FRAME };
  const isShown = (box: Box): boolean => contains(insideFrame, box);
  const lands = situation.lands.flatMap((facts) => {
    const land = base.lands.get(facts.id);
    if (!land) return [];
    // A label that the view would cut is left out.
    const box = isShown(land) ? rectangleOf(land) : null;
    return [{ ...facts, ...land, ...pointerTo?.(facts.id), box }];
  });
  const { captions, compass, wilds } = base.scenery;
  return {
    ...SHEET,
    view: rectangleOf(view),
    whole: view === WHOLE_SHEET,
    date: situation.date,
    cartouche: isShown(CARTOUCHE)
      ? { ...CARTOUCHE, campaign: fitted(shortened(campaign.name, 18, 200), 18, 200) }
      : null,
    sea: GEOGRAPHY.sea,
    rivers: GEOGRAPHY.rivers,
    greatRivers: GEOGRAPHY.greatRivers,
    allPowers: powerIds(campaign),
    captions: captions.filter(isShown),
    compass: compass && isShown(compass) ? compass : undefined,
    wilds: wilds.filter((wild) => overlaps(view, { ...wild, width: 0, height: 0 })),

    // The sea is drawn over these.
    mainland: lands.filter(({ id }) => !base.insets.includes(id)),
    insets: base.insets.map((id) => ({
      ...rectangleOf(INSETS[id]!),
      land: GEOGRAPHY.insets[id]!.land,
      territory: lands.find((land) => land.id === id)!,
    })),
    lands,
    beside: situation.lands.filter(({ id }) => !base.lands.has(id)),
  };
}

const KEY_HEIGHT = 100;
const POWER_WIDTH = 226;
const PER_ROW = 11;

/** What a page shows beside the map, a file must carry under it: the powers, and the territories that have no place. */
function withFoot(drawing: MapDrawing, { powers, battles }: Situation): object {
  const rowHeight = LARGEST_LABEL.height + 4;
  const height = SHEET.height + KEY_HEIGHT + rowHeight * Math.ceil(drawing.beside.length / PER_ROW);
  const foot = {
    powers: powers.map((power, index) => ({
      ...power,
      x: SHEET.width / 2 + POWER_WIDTH * (index - powers.length / 2) + 50,
      swordsX:
        battles.some(({ attacker, defender }) => [attacker, defender].includes(power.seat)) &&
        36 + widthOf(`${power.name} ${power.held}`, 24),
    })),
    beside: drawing.beside.map((land, index) => ({
      ...land,
      ...labelOf(land.name),
      x: Math.round((SHEET.width / PER_ROW) * ((index % PER_ROW) + 0.5)),
      y: SHEET.height + KEY_HEIGHT + rowHeight * (Math.floor(index / PER_ROW) + 0.5),
    })),
  };
  return { ...drawing, view: { ...drawing.view, height }, foot };
}

export const HRE_MAP: RulesetMap<HreState, Material> = {
  point: { name: 'battle', least: 0, description: 'HRE: the map as this battle left it; 0 for the start.' },
  async draw(campaign, battle, past) {
    const situation = await situationAt(campaign, battle, past);
    return withFoot(await drawMap(campaign, situation), situation);
  },
};
