import { clampChroma, formatHex, oklch, wcagContrast } from 'culori';

/** Of each theme's papers in base.css, the one on which text is hardest to read. */
const PAPERS = { light: '#e8dcbf', dark: '#352c20' };
export type Theme = keyof typeof PAPERS;

/** The least contrast that WCAG asks of text, and of a shape. */
const CONTRAST = { text: 4.5, shape: 3 };

function withLightness(colour: string, lightness: number, mostChroma = Infinity): string {
  const { c, h } = oklch(colour)!;
  return formatHex(clampChroma({ mode: 'oklch', l: lightness, c: Math.min(c, mostChroma), h }, 'oklch'));
}

/** The colour, darkened on light paper or lightened on dark until it has this contrast. */
function standingOut(colour: string, theme: Theme, contrast: number): string {
  const step = theme === 'light' ? -0.01 : 0.01;
  let shade = colour;
  for (let lightness = oklch(colour)!.l; wcagContrast(shade, PAPERS[theme]) < contrast; lightness += step)
    shade = withLightness(colour, lightness);
  return shade;
}

export interface Shades {
  /** For emblems and grounds. In the light theme it is the colour itself. */
  colour: string;
  /** Black or white, for text on `colour`. */
  onColour: string;
  /** For text and lines on the paper. */
  hue: string;
}

export function shadesOf(given: string, theme: Theme): Shades {
  const colour = theme === 'light' ? given : standingOut(given, theme, CONTRAST.shape);
  return {
    colour,
    onColour: wcagContrast(colour, '#ffffff') >= CONTRAST.text ? '#ffffff' : '#000000',
    hue: standingOut(given, theme, CONTRAST.text),
  };
}

/** For land on the map: pale enough to carry a name, and darker for a darker colour. */
export function tintOf(colour: string): string {
  return withLightness(colour, 0.64 + 0.27 * oklch(colour)!.l, 0.11);
}
