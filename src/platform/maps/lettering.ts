/** A generous width of one letter of the map's type, as a share of its size. */
const LETTER = 0.5;

export interface Lettering {
  text: string;
  /** Set if the text must be squeezed to this width. */
  length: number | null;
}

/** In widths of `LETTER`. Emoji and the scripts of East Asia are the widest. */
function breadthOf(letter: string): number {
  if (letter > '\u2190') return 2.6;
  if (/[MW]/.test(letter)) return 2;
  return /[\p{Ll}\d\s.·'-]/u.test(letter) && !/[mw]/.test(letter) ? 0.9 : 1.7;
}

export function widthOf(text: string, size: number): number {
  return Math.ceil([...text].reduce((sum, letter) => sum + breadthOf(letter), 0) * size * LETTER);
}

/** Cuts short a text that could not be read if it were squeezed into the room. */
export function shortened(text: string, size: number, room: number): string {
  const most = room * 1.4;
  if (widthOf(text, size) <= most) return text;
  let start = '';
  for (const letter of text) {
    if (widthOf(`${start}${letter}…`, size) > most) break;
    start += letter;
  }
  return `${start}…`;
}

export function fitted(text: string, size: number, room: number): Lettering {
  return { text, length: widthOf(text, size) > room ? room : null };
}

/** A text that is squeezed into the room, and cut short if it must be. */
export function letteringOf(text: string, size: number, room: number): Lettering {
  return fitted(shortened(text, size, room), size, room);
}

/** A name too long for one line is broken at the space or hyphen nearest its middle. */
export function lines(name: string, size: number, room: number): Lettering[] {
  const fromMiddle = (index: number): number => Math.abs(index - name.length / 2);
  const breaks = [...name.matchAll(/(?<=.[ -])./g)].map(({ index }) => index);
  const [at] = breaks.sort((a, b) => fromMiddle(a) - fromMiddle(b));
  const parts = at && widthOf(name, size) > room ? [name.slice(0, at).trimEnd(), name.slice(at)] : [name];
  return parts.map((part) => letteringOf(part, size, room));
}
