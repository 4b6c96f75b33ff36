import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Server, startServer } from '../../src/app/server';
import { main } from '../../src/cli/cli';
import { Settings } from '../../src/platform/config/settings';
import { ORGANIZER_TOKEN } from './club';

/** The flag makes a start cheaper, as it does the tests in setup.js. */
const BUILT = [process.execPath, '--no-turbo-inlining', join(__dirname, '../../dist/main.js')];

/**
 * The built command as a child process, working in a temporary folder. A new process takes seconds to load
 * the product, so where the process is not the point, use `runHere` and `serveHere`.
 */
export class Child {
  readonly folder = mkdtempSync(join(tmpdir(), 'kurfurst-'));
  output = '';
  private address?: string;
  private process?: ChildProcess;
  private server?: Server;

  constructor(public command = BUILT) {}

  /** Given no address, a client would take the start of its path for a host, and look that up. */
  get url() {
    if (!this.address) throw new Error(`It is not serving: ${this.output}`);
    return this.address;
  }

  private options(env: NodeJS.ProcessEnv) {
    const base = { PATH: process.env.PATH, PORT: '0', ORGANIZER_TOKEN, RATE_LIMIT_PER_MINUTE: '0' };
    return { cwd: this.folder, env: { ...base, ...env } };
  }

  /** Runs to its end. */
  run(args: string[], env: NodeJS.ProcessEnv = {}) {
    const options = { ...this.options(env), encoding: 'utf8', timeout: 100_000 } as const;
    return spawnSync(this.command[0]!, [...this.command.slice(1), ...args], options);
  }

  /** As `run`, but in this process. */
  async runHere(args: string[], env: NodeJS.ProcessEnv = {}) {
    const printed = { stdout: '', stderr: '' };
    const spies = (['stdout', 'stderr'] as const).map((name) =>
      jest.spyOn(process[name], 'write').mockImplementation((text) => {
        printed[name] += text;
        return true;
      }),
    );
    const usual = { cwd: process.cwd(), env: process.env, umask: process.umask(0o022) };
    process.chdir(this.folder);
    process.env = this.options(env).env;
    try {
      await main(args);
      return { status: process.exitCode ?? 0, ...printed };
    } finally {
      process.exitCode = undefined;
      process.env = usual.env;
      process.chdir(usual.cwd);
      process.umask(usual.umask);
      for (const spy of spies) spy.mockRestore();
    }
  }

  /** Serves a database of the folder from this process, until `stop`. */
  async serveHere(database = 'kurfurst.sqlite', env: NodeJS.ProcessEnv = {}) {
    const own = { DATABASE_PATH: resolve(this.folder, database), LOG_ERRORS_ONLY: 'true' };
    this.server = await startServer(new Settings({ ...this.options(env).env, ...own }));
    this.address = this.server.url;
  }

  /** Serves until `stop`. */
  async serve(args: string[] = [], env: NodeJS.ProcessEnv = {}) {
    const child = spawn(this.command[0]!, [...this.command.slice(1), ...args], this.options(env));
    this.process = child;
    this.output = '';
    this.address = await new Promise<string>((resolve, reject) => {
      const read = (chunk: Buffer) => {
        this.output += chunk;
        const url = /organizer at (\S+)\/sign-in/.exec(this.output)?.[1];
        if (url) resolve(url);
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.on('exit', () => reject(new Error(`It stopped: ${this.output}`)));
    });
  }

  /** Gives its exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    const { process: child, server } = this;
    this.process = this.server = undefined;
    await server?.stop();
    if (!child || child.exitCode !== null) return child?.exitCode;
    child.kill(signal);
    return (await once(child, 'exit'))[0];
  }

  async remove() {
    await this.stop('SIGKILL');
    rmSync(this.folder, { recursive: true });
  }
}
