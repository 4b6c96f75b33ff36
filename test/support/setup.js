// Runs once in each of Jest's processes, before its first spec file.
const { chmodSync, mkdtempSync, rmSync } = require('node:fs');
const { register } = require('node:module');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { setFlagsFromString } = require('node:v8');
const { addEventHandler } = require('jest-circus');

// Every file starts a server of its own, for which V8 optimises the same code again. Inlining never earns back its cost.
setFlagsFromString('--no-turbo-inlining');

require('reflect-metadata');
require('./load-typescript');
register('./import-typescript.mjs', pathToFileURL(__filename));

// A server that starts under a clock set days ahead sweeps the temporary folder, so no two processes share one.
const temporary = mkdtempSync(join(tmpdir(), 'kurfurst-tests-'));
// The hosting tests run a server as another user.
chmodSync(temporary, 0o755);
process.env.TMPDIR = temporary;
process.on('exit', () => rmSync(temporary, { recursive: true, force: true }));

// A server that a failed test left open must not outlive the run.
process.on('disconnect', () => process.exit());

const TIMEOUT_MS = 120_000;

/** The light runner would wait for ever, and it prints an error without its cause. */
function supervise(testOrHook) {
  const { fn, timeout = TIMEOUT_MS } = testOrHook;
  if (fn.length) throw new Error('Return a promise instead of taking a `done` callback.');
  testOrHook.fn = async () => {
    let timer;
    const late = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error(`Not finished after ${timeout} ms.`)), timeout);
    });
    try {
      await Promise.race([fn(), late]);
    } catch (error) {
      if (error?.cause) error.stack += `\nCaused by: ${error.cause.stack ?? error.cause}`;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  };
}

addEventHandler(({ name }, { currentDescribeBlock }) => {
  if (name === 'add_test') supervise(currentDescribeBlock.children.at(-1));
  if (name === 'add_hook') supervise(currentDescribeBlock.hooks.at(-1));
});
