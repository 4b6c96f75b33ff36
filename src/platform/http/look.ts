import { createHash } from 'node:crypto';

/** Colours that come from a campaign's material, and so cannot be in a file. The layouts write them into a page. */
export interface Look {
  css: string;
  /** How a Content-Security-Policy names `css`. A page runs no other inline style. */
  source: string;
}

export function lookFrom(css: string): Look {
  return { css, source: `'sha256-${createHash('sha256').update(css).digest('base64')}'` };
}
