// How long a request takes when the server has nothing else to do, which is what a club feels.
const { randomUUID } = require('node:crypto');
const { once } = require('node:events');
const { closeSync, fsyncSync, openSync, writeSync } = require('node:fs');
const http = require('node:http');
const { join } = require('node:path');
const { buffer } = require('node:stream/consumers');
const { median, percentile, printTable, verdict } = require('./report');
const { WORK } = require('./work');

const WARM_UP = 100;
const SAMPLES = 500;
// About what one commit adds to SQLite's write-ahead log: five pages.
const COMMIT_BYTES = 5 * 4096;

/** The dice page's form as a browser posts it. Each post has a new key, as if the page had been loaded again. */
async function diceForm({ url, campaigns: [{ id, token }] }) {
  const path = `/campaigns/${id}/dice`;
  const authorization = `Bearer ${token}`;
  const page = await fetch(url + path, { headers: { authorization } });
  const [, _csrf] = /name="_csrf" value="([^"]+)"/.exec(await page.text());
  const cookie = page.headers.getSetCookie()[0].split(';')[0];
  const fields = { _action: `POST /api/v1${path}`, _csrf, 'count:number': 2, 'sides:number': 6 };
  return () => ({
    method: 'POST',
    path,
    headers: { authorization, cookie, 'content-type': 'application/x-www-form-urlencoded' },
    body: new URLSearchParams({ ...fields, _key: randomUUID() }).toString(),
  });
}

const always = (work) => (server) => () => WORK[work](server.campaigns[0]);

/** For each kind of request, what gives a server's maker of such requests. */
const REQUESTS = {
  'A page: a hand': always("A hand's page"),
  'A command: roll and log': always('A command: roll and log'),
  'The same from a form': diceForm,
};

// By node:http, since fetch would add more time of its own than the server takes.
async function timeRequest(server, { path, method, headers, body }) {
  const [began, cpuBefore] = [performance.now(), server.mainThreadMs()];
  const options = { method, headers: { 'accept-encoding': 'gzip', ...headers } };
  const [response] = await once(http.request(server.url + path, options).end(body), 'response');
  await buffer(response);
  if (response.statusCode >= 400) throw new Error(`${path}: ${response.statusCode}`);
  return { ms: performance.now() - began, cpuMs: server.mainThreadMs() - cpuBefore };
}

function timeDisk(folder) {
  const file = openSync(join(folder, 'disk'), 'w');
  const times = Array.from({ length: SAMPLES }, () => {
    const began = performance.now();
    writeSync(file, Buffer.alloc(COMMIT_BYTES), 0, COMMIT_BYTES, 0);
    fsyncSync(file);
    return performance.now() - began;
  });
  closeSync(file);
  return times;
}

function figuresOf(samples) {
  const times = samples.map(({ ms }) => ms);
  const cpuMs = samples.reduce((sum, sample) => sum + sample.cpuMs, 0) / samples.length;
  return [median(times), percentile(times, 0.99), cpuMs].map((ms) => ms.toFixed(1));
}

async function lone({ start, against, folder }) {
  const small = { count: 1, battles: 15 };
  const servers = [await start(small)];
  if (against) servers.push(await start(small, against.checkout));
  const rows = [];
  for (const [name, prepare] of Object.entries(REQUESTS)) {
    const makers = await Promise.all(servers.map(prepare));
    const samples = servers.map(() => []);
    for (let n = 0; n < WARM_UP + SAMPLES; n++) {
      // Against a copy of itself, a server that always went first measured 2% slower.
      const turns = n % 2 ? [...servers.keys()].reverse() : servers.keys();
      for (const index of turns) samples[index].push(await timeRequest(servers[index], makers[index]()));
    }
    const [own, other] = samples.map((each) => each.slice(WARM_UP));
    // Each request is compared with the other server's next to it in time.
    const ratio = other && median(own.map(({ ms }, index) => ms / other[index].ms));
    const comparison = other ? [...figuresOf(other), ratio.toFixed(2), verdict(ratio <= 1)] : [];
    rows.push([name, ...figuresOf(own), ...comparison]);
  }
  const comparison = against
    ? [
        ...['median', '99th', 'CPU'].map((figure) => `${against.name}: ${figure}`),
        'Times its time',
        'No slower',
      ]
    : [];
  printTable(['One at a time', 'Median, ms', '99th percentile, ms', 'CPU, ms', ...comparison], rows);
  console.log(`The disk alone takes ${median(timeDisk(folder)).toFixed(1)} ms to write and sync a commit.\n`);
}

module.exports = { lone, timeRequest };
