import { parseArgs } from 'node:util';
import { Credentials } from '../access/credentials';
import { resetOrganizerToken } from '../access/organizer-token';
import { Settings, SetupError } from '../config/settings';
import { Database } from '../storage/database';

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const settings = new Settings(process.env);
  if (settings.organizerToken)
    throw new SetupError('ORGANIZER_TOKEN is set. Change it there, or unset it first.');
  const database = await Database.open(settings.databasePath);
  const token = await resetOrganizerToken(database, new Credentials(database));
  await database.onApplicationShutdown();
  console.log(`The organizer's new token, shown only now:\n\n    ${token}\n`);
}
