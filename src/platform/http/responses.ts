import { type ParsedUrlQuery, stringify } from 'node:querystring';
import type { Response } from 'express';
import type { Look } from './look';

/** `path` and `photo` are paths from the server's root. Without a photo, a chat shows the product's own picture. */
export interface LinkPreview {
  title: string;
  description: string;
  path: string;
  photo?: string;
}

/** What a `@Page` returns: `view` is a path under views/, and the rest is the template's context. */
export interface PageModel {
  view: string;
  title: string;
  /** `bare` has no tabs, no links and nothing about the reader. */
  layout?: 'bare';
  /** Any site may frame it. It must be public, and hold no form. */
  framable?: boolean;
  /** What a chat shows for a link to it. The layout gives it for a public campaign only. */
  preview?: LinkPreview;
  /** For a page outside a campaign that shows a war. A campaign's pages get their own. */
  look?: Look;
  [name: string]: unknown;
}

export class Redirect {
  constructor(readonly location: string) {}

  /** From a page's old address to its present one, with the query that it was given. */
  static moved(path: string, query: ParsedUrlQuery): Redirect {
    const search = stringify(query);
    return new Redirect(search ? `${path}?${search}` : path);
  }
}

/** A file for the browser to save. Its name's ending gives its type; a `body` that is not text is sent as JSON. */
export class Download {
  constructor(
    readonly filename: string,
    readonly body: string | object,
  ) {}
}

/** A drawing that stands alone, to be shown by a browser or, if its campaign is public, inside any site's page. */
export class SvgImage {
  /** Its own styles and font may load, and nothing else: no script, even if one got into it. */
  static readonly HEADERS = {
    'Content-Type': 'image/svg+xml',
    'Content-Security-Policy':
      "default-src 'none'; style-src 'unsafe-inline'; font-src data:; frame-ancestors 'none'",
  };

  constructor(readonly markup: string) {}
}

/** A stored photo. Other sites' pages may show it if it is public. */
export class JpegImage {
  /** A browser may keep it even for someone who is signed in, since it must ask again before each use. */
  static readonly HEADERS = { 'Content-Type': 'image/jpeg', 'Cache-Control': 'private, no-cache' };

  constructor(
    readonly bytes: Buffer,
    readonly isPublic: boolean,
  ) {}
}

// By default no other site may frame a response, or show it as a picture. These lift that for one response.

export const NO_FRAMING = "'none'";

export function allowFraming(response: Response): void {
  const policy = response.get('Content-Security-Policy')!;
  response.set(
    'Content-Security-Policy',
    policy.replace(`frame-ancestors ${NO_FRAMING}`, 'frame-ancestors *'),
  );
  response.removeHeader('X-Frame-Options');
}

/** Lets a page run the one inline style sheet that has this hash. */
export function allowStyle(response: Response, source: string): void {
  const policy = response.get('Content-Security-Policy')!;
  response.set('Content-Security-Policy', `${policy};style-src 'self' ${source}`);
}

export function allowAsPicture(response: Response): void {
  response.set('Cross-Origin-Resource-Policy', 'cross-origin');
}
