import { differenceCiede2000 } from 'culori';
import { type Look, lookFrom } from '../../../platform/http/look';
import { perMaterial, type War, type WarPower } from '../rules/war';
import { type Shades, shadesOf, type Theme, tintOf } from './colours';
import { EMBLEMS, SIGNS } from './emblems';

/** How a power or a faith is shown. */
export interface Arms {
  id: string;
  /** Its emblem's outline. */
  path: string;
  light: Shades;
  dark: Shades;
  tint: string;
}

/** For those whose table gives none. No two powers' colours are equally light, so they differ in grey print too. */
const USUAL = {
  powers: {
    colours: [
      '#ad2816',
      '#eac250',
      '#3fbaf5',
      '#573299',
      '#292e54',
      '#057c5a',
      '#b5659d',
      '#c8e8c3',
      '#1e1815',
      '#eb7001',
    ],
    emblems: Object.keys(EMBLEMS),
  },
  faiths: {
    colours: ['#8c1c13', '#1f4477', '#0b5f66', '#2b5a2a', '#63308c', '#96430a', '#5c4d38'],
    emblems: ['cross', 'rose', 'book', 'chalice', 'star', 'sun', 'key'],
  },
};

const difference = differenceCiede2000();
const looksAlike = (a: string, b: string): boolean => difference(a, b) < 10;

/** Fills each gap with the first usual value that is unlike all the others, or else with the one for its row. */
function filled(given: (string | undefined)[], usual: string[], isAlike: typeof looksAlike): string[] {
  const taken = given.filter((value) => value !== undefined);
  return given.map((value, row) => {
    if (value) return value;
    const free = usual.find((each) => !taken.some((other) => isAlike(each, other)));
    taken.push(free ?? usual[row % usual.length]!);
    return taken.at(-1)!;
  });
}

type Bearer = Pick<WarPower, 'id' | 'colour' | 'emblem'>;
const PATHS = new Map(Object.entries(EMBLEMS));

function armsOf(bearers: Bearer[], usual: typeof USUAL.powers): Arms[] {
  const colours = filled(
    bearers.map(({ colour }) => colour),
    usual.colours,
    looksAlike,
  );
  // An import from a later version may name an emblem that this one lacks.
  const known = bearers.map(({ emblem = '' }) => (PATHS.has(emblem) ? emblem : undefined));
  const emblems = filled(known, usual.emblems, Object.is);
  return bearers.map(({ id }, row) => ({
    id,
    path: PATHS.get(emblems[row]!)!,
    light: shadesOf(colours[row]!, 'light'),
    dark: shadesOf(colours[row]!, 'dark'),
    tint: tintOf(colours[row]!),
  }));
}

/** An id as it must be written in a CSS selector. */
function escaped(id: string): string {
  return id.replace(/[^\w-]/gu, (letter) => `\\${letter.codePointAt(0)!.toString(16)} `);
}

/** hre.css says what reads these variables. */
function rulesFor(all: Arms[], theme: Theme): string {
  const rules = all.map(
    ({ id, [theme]: { colour, onColour, hue } }) =>
      `.hue-${escaped(id)}{--colour:${colour};--on-colour:${onColour};--hue:${hue}}`,
  );
  return rules.join('');
}

export interface WarLook extends Look {
  powers: Arms[];
  /** The emblem of each power, faith and deck, by its id. */
  outlines: Map<string, string>;
}

/** A war's colours and emblems. With them a page can use the class `hue-ID` and the partial `hre/emblem`. */
export const lookOf = perMaterial((war: War): WarLook => {
  const powers = armsOf(war.powers, USUAL.powers);
  const all = [...armsOf(war.faiths, USUAL.faiths), ...powers];
  const css = `${rulesFor(all, 'light')}@media screen and (prefers-color-scheme:dark){${rulesFor(all, 'dark')}}`;
  const outlines = new Map([...Object.entries(SIGNS), ...all.map(({ id, path }) => [id, path] as const)]);
  return { ...lookFrom(css), powers, outlines };
});
