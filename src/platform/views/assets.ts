import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { NestExpressApplication } from '@nestjs/platform-express';
import express from 'express';
import { packagePath } from '../config/paths';

const FONTS = ['eb-garamond', 'im-fell-english'];
const IDIOMORPH = require.resolve('idiomorph/dist/idiomorph.min.js');

export interface CachedAssets {
  /** It changes with any of the files. */
  version: string;
  paths: string[];
}

/** What the service worker keeps on a device: the folder's files but for its PNG pictures, and the fonts that they name. */
export function cachedAssets(folder: string): CachedAssets {
  const names = readdirSync(folder).filter((name) => !name.endsWith('.png'));
  const text = [...names.map((name) => join(folder, name)), IDIOMORPH]
    .map((file) => readFileSync(file, 'utf8'))
    .join();
  const fonts = new Set(text.match(/(?<=url\()fonts\/[\w.-]+/g));
  return {
    version: createHash('sha256').update(text).digest('hex').slice(0, 16),
    paths: [...names, ...fonts, 'idiomorph/idiomorph.min.js'].map((name) => `/assets/${name}`),
  };
}

export const ASSETS = cachedAssets(packagePath('views', 'assets'));

export function mountAssets(app: NestExpressApplication): void {
  const assets = express.Router({ caseSensitive: true });
  for (const font of FONTS) {
    const folder = join(dirname(require.resolve(`@fontsource/${font}/package.json`)), 'files');
    assets.use('/fonts', express.static(folder, { maxAge: '30d', index: false }));
  }
  assets.use('/idiomorph', express.static(dirname(IDIOMORPH), { index: false }));
  assets.use(express.static(packagePath('views', 'assets'), { index: false }));
  app.use('/assets', assets);
  app.use('/manifest.webmanifest', (_request: express.Request, response: express.Response) => {
    response.sendFile('manifest.webmanifest', { root: packagePath('views', 'assets') });
  });
  // A worker controls only the addresses below its own. A browser installs it anew whenever this text changes.
  const worker = `const ASSETS = ${JSON.stringify(ASSETS)};\nimportScripts('/assets/worker.js');\n`;
  app.use('/service-worker.js', (_request: express.Request, response: express.Response) => {
    response.type('js').set('Cache-Control', 'no-cache').send(worker);
  });
}
