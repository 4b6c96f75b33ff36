import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import open from 'open';
import QRCode from 'qrcode';
import { SIGN_IN_LINK_MINUTES, SignInService } from '../access/sign-in.service';
import { type Server, startServer } from '../app/server';
import type { Campaign } from '../campaigns/campaign';
import type { RulesetPlugin } from '../campaigns/ruleset-plugin';
import { soloCampaign } from '../club/solo-campaign';
import { DATABASE_FLAG, Settings } from '../platform/config/settings';
import { TemplatesService } from '../platform/views/templates.service';
import { RULESETS } from '../rulesets';
import { simulateCampaign } from '../engine/simulation/simulate-campaign';
import { createWithBots } from './simulation/stored-bots';

const SERVER_FLAGS = {
  port: { type: 'string' },
  host: { type: 'string' },
  wifi: { type: 'boolean' },
  'public-url': { type: 'string' },
  open: { type: 'boolean' },
} as const;

/** How many commands bots play in a demo's solo season. */
const SOLO_HEAD_START = 20;

/** Ctrl-C under npm arrives twice, so only the first signal counts. */
function stopOnSignal(stop: () => Promise<void>): void {
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (stopping ??= stop()));
}

/** Where the server listens on every network, prints a QR code of its likeliest address, and lists the others. */
export async function showWifiAddresses({ networks }: Server): Promise<void> {
  if (!networks) return;
  const [likeliest, ...others] = networks;
  if (!likeliest) return console.log('This computer is on no network. Join the wifi, and start again.');
  console.log(`Phones on the same wifi can scan this, or open ${likeliest.url}`);
  console.log(await QRCode.toString(likeliest.url, { type: 'terminal', small: true }));
  if (others.length > 0) console.log('If they cannot reach it, sign in at another of its addresses:');
  for (const { url, adapter } of others) console.log(`  ${url} (${adapter})`);
}

async function openBrowser({ app, url }: Server): Promise<void> {
  const link = app.get(SignInService).makeLink(url);
  console.log(`If no browser opens, this link signs you in once, within ${SIGN_IN_LINK_MINUTES} minutes:`);
  console.log(`  ${link}`);
  // A computer with nothing to open links must not stop the server.
  (await open(link)).on('error', ({ message }) => console.error(`kurfurst: No browser opened: ${message}`));
}

export async function serve(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { ...SERVER_FLAGS, ...DATABASE_FLAG } });
  const settings = new Settings(process.env, values);
  // The database holds the players' secrets.
  process.umask(0o077);
  const server = await startServer(settings);
  stopOnSignal(() => server.stop());
  server.app.get(TemplatesService).warmUp();
  const token = server.newToken
    ? `this token, which is shown only now:\n\n    ${server.newToken}\n`
    : settings.organizerToken
      ? 'the token in ORGANIZER_TOKEN.'
      : 'your token. If it is lost, stop the server and run "kurfurst reset-token".';
  console.log(`Kurfürst is at ${server.url}, with its data in ${resolve(settings.databasePath)}`);
  console.log(`Sign in as organizer at ${server.url}/sign-in with ${token}`);
  await showWifiAddresses(server);
  if (values.open) await openBrowser(server);
}

async function createDemoCampaign(server: Server, plugin: RulesetPlugin): Promise<string> {
  const { rules, demoSettings: settings = {} } = plugin;
  // The numbers run on from one campaign to the next, so that the roster has no namesakes.
  const earlier = RULESETS.slice(0, RULESETS.indexOf(plugin)).flatMap((each) => each.seats).length;
  const seats = plugin.seats.map((id, index) => ({ id, name: `Player ${earlier + index + 1}` }));
  const { commands } = simulateCampaign(
    { ruleset: rules, material: plugin.material(), seats, settings },
    'demo',
  );
  // The bots play half the campaign, and then go on until a battle is open for the visitor to look at.
  const shouldStop = (campaign: Campaign): boolean =>
    campaign.version >= commands / 2 &&
    rules.battles.open(campaign).some((battle) => battle.phase === 'battle');
  // Listed, since it names nobody real, and a phone that scans the address lands on the front page.
  const input = {
    ruleset: rules.id,
    name: `${rules.name} (demo)`,
    seats,
    settings: { ...settings, listed: true },
    seed: 'demo',
  };
  const { id, seats: invited } = await createWithBots(server.app, input, server.url, shouldStop, {
    finish: (edit) => plugin.stageDemo?.(edit),
  });
  const links = invited.map(
    (seat) => `  ${rules.seatTitle(seat.id, plugin.material()).padEnd(20)} ${seat.url}`,
  );
  return [`${rules.name}: ${server.url}/campaigns/${id}`, ...links].join('\n');
}

/** The visitor takes over a side that bots have played for a while. */
async function createSoloDemo(server: Server, plugin: RulesetPlugin, visitor: string): Promise<string> {
  const side = plugin.solo.games[0]!.sides.find(({ seats }) => seats.length === 1)!.id;
  const input = soloCampaign(plugin, { side });
  const hasBegun = (campaign: Campaign): boolean => campaign.version > SOLO_HEAD_START;
  const { seats } = await createWithBots(server.app, input, server.url, hasBegun, { soloist: visitor });
  return `  ${input.name}\n    ${seats[0]!.url}`;
}

export async function demo(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: SERVER_FLAGS });
  const folder = mkdtempSync(join(tmpdir(), 'kurfurst-demo-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const own = { DATABASE_PATH: join(folder, 'demo.sqlite'), ORGANIZER_TOKEN: undefined };
  const server = await startServer(new Settings({ ...process.env, ...own }, values));
  stopOnSignal(() => server.stop());
  console.log(
    'Open a link to sit in that seat. A browser is one player at a time, so open a second in a private window.\n',
  );
  for (const plugin of RULESETS) console.log(`${await createDemoCampaign(server, plugin)}\n`);
  console.log('Or play on against the machine, which answers at once:');
  for (const [index, plugin] of RULESETS.entries())
    console.log(await createSoloDemo(server, plugin, `Visitor ${index + 1}`));
  console.log(`\nSign in as organizer at ${server.url}/sign-in with ${server.newToken}`);
  console.log('The demo has a database of its own, which is deleted when you press Ctrl-C.');
  await showWifiAddresses(server);
  if (values.open) await openBrowser(server);
}
