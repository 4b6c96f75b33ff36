import { Refusal } from '../engine/refusal';
import { VERSION } from '../platform/config/paths';
import { SetupError } from '../platform/config/settings';

interface Subcommand {
  usage: string;
  summary: string;
  /** Loaded on demand, so that a small command need not start Nest. */
  load(): Promise<(args: string[]) => Promise<void> | void>;
}

const SUBCOMMANDS: Subcommand[] = [
  {
    usage: 'serve [--wifi] [--open] [--port N] [--host H] [--database FILE] [--public-url URL]',
    summary: 'Run the server. This is the default. --wifi lets phones in, and --open signs you in.',
    load: async () => (await import('./serve.js')).serve,
  },
  {
    usage: 'demo [--wifi] [--open] [--port N] [--host H] [--public-url URL]',
    summary: 'Serve a half-played campaign of each ruleset, from a database of its own.',
    load: async () => (await import('./serve.js')).demo,
  },
  {
    usage:
      'simulate [--ruleset ID] [--war ID] [--campaigns N] [--seats A,B] [--bots steward|random] [--steward SEAT]... [--set NAME=VALUE]... [--edge N] [--advantage ID=POINTS]... [--house-rules FILE] [--seed TEXT] [--json]',
    summary: 'Have bots play whole campaigns, and report the balance.',
    load: async () => (await import('./simulate.js')).simulate,
  },
  {
    usage: 'reset-token [--database FILE]',
    summary: "Make a new organizer's token.",
    load: async () => (await import('./database.js')).resetToken,
  },
  {
    usage: 'backup [FILE or FOLDER] [--database FILE]',
    summary: 'Copy the database, even while the server runs.',
    load: async () => (await import('./database.js')).backup,
  },
  {
    usage: 'restore FILE [--database FILE]',
    summary: 'Go back to a backup. Stop the server first.',
    load: async () => (await import('./database.js')).restore,
  },
  {
    usage: 'verify FILE [--hash HASH]',
    summary: "Check every roll in a campaign's export.",
    load: async () => (await import('./verify.js')).verifyExport,
  },
  {
    usage: 'battles [--count N] [--seed TEXT]',
    summary: 'Fight many battles by dice, and print how often each side wins.',
    load: async () => (await import('./battles.js')).run,
  },
];

const SETTINGS = `A flag wins over its variable. The variables: PORT, HOST, DATABASE_PATH, ORGANIZER_TOKEN, PUBLIC_URL,
RATE_LIMIT_PER_MINUTE, ACTIONS_PER_MEMBER, TRUSTED_PROXIES, WEBHOOKS_ALLOW_PRIVATE and LOG_ERRORS_ONLY.
See docs/reference/running.md.`;

function describe(entries: Subcommand[]): string {
  return entries.map(({ usage, summary }) => `  kurfurst ${usage}\n      ${summary}`).join('\n');
}

async function dispatch([name = 'serve', ...args]: string[]): Promise<void> {
  if (name === '--version') return console.log(VERSION);
  if (['--help', '-h', 'help'].includes(name))
    return console.log(`Usage:\n${describe(SUBCOMMANDS)}\n\n${SETTINGS}`);
  if (name.startsWith('-')) return dispatch(['serve', name, ...args]);
  const entry = SUBCOMMANDS.find(({ usage }) => usage.split(' ')[0] === name);
  if (!entry) throw new SetupError(`There is no command "${name}". Try "kurfurst --help".`);
  if (args.includes('--help')) return console.log(`Usage:\n${describe([entry])}`);
  const run = await entry.load();
  await run(args);
}

/** A `SetupError` or `Refusal` from a subcommand is printed as one line. */
export async function main(args: string[]): Promise<void> {
  try {
    await dispatch(args);
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    const badArgument = code?.startsWith('ERR_PARSE_ARGS') || syscall === 'open' || syscall === 'read';
    if (!(error instanceof SetupError || error instanceof Refusal || badArgument)) throw error;
    const faults = error instanceof Refusal ? error.details.errors : undefined;
    for (const fault of faults ?? [{ message }]) console.error(`kurfurst: ${fault.message}`);
    process.exitCode = 1;
  }
}
