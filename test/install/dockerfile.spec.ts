import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Child } from '../support/child';
import { documented, expectRestore, shipped } from '../support/hosting';
import { CHECKOUT, packSqliteBinding, runShell, TIMEOUT_MS } from './shell';
import { OWN_PATH } from './toolchains';

let child: Child;
beforeAll(() => void (child = new Child()));
afterAll(() => child.remove());

/** Follows the Dockerfile on this system, with a folder for each stage. It gives the last stage's instructions. */
function followDockerfile(changes: Record<string, string>) {
  let stage = '';
  const instructions: Record<string, string> = {};
  for (const [, keyword, rest] of shipped('Dockerfile', changes).matchAll(/^([A-Z]+) (.*)/gm)) {
    const words = rest!.split(' ');
    instructions[keyword!] = rest!;
    if (keyword === 'FROM') mkdirSync((stage = join(child.folder, words[2] ?? 'app')));
    if (keyword === 'RUN') runShell(rest!, OWN_PATH, stage, child.folder);
    if (keyword !== 'COPY') continue;
    const from = words[0]!.startsWith('--from=')
      ? join(child.folder, words.shift()!.split('=')[1]!)
      : CHECKOUT;
    const target = words.pop()!;
    for (const source of words) {
      const name = target.endsWith('/') ? basename(source) : '';
      cpSync(join(from, source.replace('/app/', '')), join(stage, target, name), { recursive: true });
    }
  }
  return instructions;
}

it(
  'the Dockerfile’s steps make a server that plays, restores and is healthy',
  async () => {
    packSqliteBinding(child.folder);
    const volume = { '/var/lib/kurfurst': join(child.folder, 'volume') };
    const { ENV, ENTRYPOINT, CMD, HEALTHCHECK } = followDockerfile({
      ...volume,
      '"/app': `"${child.folder}/app`,
      '-o node -g node ': '',
      '0.0.0.0': '127.0.0.1',
    });
    const env = Object.fromEntries(ENV!.split(' ').map((pair) => pair.split('=')));
    const entrypoint = JSON.parse(ENTRYPOINT!);
    child.command = [...entrypoint, ...JSON.parse(CMD!)];

    await expectRestore(child, env, () => {
      copyFileSync(join(child.folder, 'backup.sqlite'), join(child.folder, 'volume/backup.sqlite'));
      const words = documented('docker compose run', volume);
      const args = [...entrypoint.slice(1), ...words.slice(words.indexOf('kurfurst') + 1)];
      execFileSync(entrypoint[0], args, { env: { ...process.env, ...env } });
    });
    const [program, ...args] = JSON.parse(
      HEALTHCHECK!.replace('CMD', '').replace('http://127.0.0.1:3000', child.url),
    );
    execFileSync(program, args);
  },
  TIMEOUT_MS,
);
