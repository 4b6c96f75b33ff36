import { createHash } from 'node:crypto';
import { tag } from '../views/html';

/** Colours and emblems that come from a campaign's material, and so cannot be in a file. The layouts write them into a page. */
export interface Look {
  css: string;
  /** How a Content-Security-Policy names `css`. A page runs no other inline style. */
  source: string;
  /** The markup that defines the emblems. A page draws one with `<use href="#emblem-ID">`. */
  emblems: string;
}

/** `paths` holds each emblem's outline, by its id. */
export function lookFrom(css: string, paths: Record<string, string>): Look {
  const shapes = Object.entries(paths).map(([id, d]) => tag('path', { id: `emblem-${id}`, d }, ''));
  const emblems = tag('svg', { class: 'unseen', 'aria-hidden': 'true' }, tag('defs', {}, shapes.join('')));
  return { css, source: `'sha256-${createHash('sha256').update(css).digest('base64')}'`, emblems };
}
