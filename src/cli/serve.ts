import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { Settings } from '../config/settings';
import { startServer } from '../server';
import { stopOnSignal } from './signals';

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const settings = new Settings(process.env);
  // Left alone, V8 lets the heap reach four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=60');
  // The database holds the players' secrets.
  process.umask(0o077);
  const server = await startServer(settings);
  stopOnSignal(() => server.stop());
  const token = server.newToken
    ? `this token, which is shown only now:\n\n    ${server.newToken}\n`
    : settings.organizerToken
      ? 'the token in ORGANIZER_TOKEN.'
      : 'your token. If it is lost, stop the server and run "kurfurst reset-token".';
  console.log(`Kurfürst is at ${server.url}, with its data in ${resolve(settings.databasePath)}`);
  console.log(`Sign in as organizer at ${server.url}/sign-in with ${token}`);
}
