// Every page and list that the server declares, in a campaign of 30 battles and in one of 300.
const { ORGANIZER_TOKEN } = require('./servers');
const { median, printTable, verdict, whole } = require('./report');

const [SHORT, LONG] = [30, 300];
const MOST_GROWTH = LONG / SHORT;
const MOST_MS = 100;
const REPEATS = 5;
const ROWS_SHOWN = 15;

/** Routes that these campaigns give nothing to ask for. Any other that cannot be timed misses the goal. */
const NOT_TIMED = {
  '/admin/imports/:id': 'needs an import that is held',
  '/api/v1/campaigns/:c/events': 'a stream',
  '/api/v1/events': 'a stream',
  '/api/v1/campaigns/:c/photos/:id': 'one stored file',
  '/api/v1/admin/campaigns/:c/webhooks/:id/deliveries': 'needs a receiver',
  '/admin/own-war/:check/forecast': 'plays seasons on another thread',
  '/api/v1/admin/war-checks/:check/forecast': 'plays seasons on another thread',
  '/admin/campaigns/:c/next-season': 'needs a season that has ended',
  '/api/v1/campaigns/:c/next-season': 'needs a season that has ended',
  '/campaigns/:c/next-season': 'needs a season that has ended',
  '/sign-in/:code': 'needs a link from the terminal',
};

/** Queries that a route needs, or that make it read the past. Each is timed by itself. */
const QUERIES = {
  '/api/v1/admin/campaigns/:c/rollbacks/preview': ['?toSeq=20'],
  '/admin/campaigns/:c/rollback/preview': ['?toSeq=20'],
  '/api/v1/campaigns/:c/revision': ['?request=none'],
  '/campaigns/:c/chronicle': ['', '?battle=1', '?power=bavaria', '?kind=results'],
  '/campaigns/:c/empire': ['', '?battle=1'],
};

async function post({ url }, path, body) {
  const headers = { authorization: `Bearer ${ORGANIZER_TOKEN}` };
  const response = await fetch(`${url}/api/v1${path}`, {
    method: 'POST',
    headers,
    body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}

/** What may stand for each parameter of a path. A battle is asked for both when it is over and on the table. */
async function parametersOf(server, { id, ruleset, battle, seat, leader }) {
  const member = await post(server, '/admin/members', { name: `A reader of ${id}` });
  const startsAt = new Date(Date.now() + 7 * 24 * 60 * 60 * 1000).toISOString();
  const night = await post(server, '/admin/nights', { startsAt, place: id });
  const workbook = await fetch(`${server.url}/api/v1/rulesets/hre/wars/english-civil-war/workbook.xlsx`);
  const check = await post(server, '/admin/war-checks', Buffer.from(await workbook.arrayBuffer()));
  return {
    c: { ':c': id },
    b: { '{first}': '1', '{open}': battle },
    aid: { lutzen: 'lutzen', 'fast-play': 'fast-play', renaissance: 'renaissance' },
    seat: { ':seat': seat, '{rival}': seat === 'spain' ? 'france' : 'spain' },
    leader: { ':leader': leader },
    ruleset: { [ruleset]: ruleset },
    territory: { ':territory': 'mainz' },
    m: { ':m': member.id },
    code: { ':code': member.invitation },
    n: { ':n': night.id },
    war: { ':war': 'thirty-years-war' },
    table: { ':table': 'territories' },
    check: { ':check': check.id },
  };
}

/** Every way to fill in a path, as a name for the table and an address. */
function fill(path, parameters) {
  let filled = (QUERIES[path] ?? ['']).map((query) => ({ name: path + query, address: path + query }));
  for (const [parameter, key] of path.matchAll(/:(\w+)/g)) {
    filled = filled.flatMap(({ name, address }) =>
      Object.entries(parameters[key] ?? {}).map(([label, value]) => ({
        name: name.replace(parameter, label),
        address: address.replace(parameter, value),
      })),
    );
  }
  return filled;
}

async function send(server, address, token) {
  const [mainBefore, allBefore] = [server.mainThreadMs(), server.allThreadsMs()];
  const response = await fetch(server.url + address, { headers: { authorization: `Bearer ${token}` } });
  await response.arrayBuffer();
  if (response.status >= 500) throw new Error(`${address}: ${response.status}`);
  return {
    ok: response.ok,
    main: server.mainThreadMs() - mainBefore,
    all: server.allThreadsMs() - allBefore,
  };
}

/** As the first of the callers who is let in. Undefined if none is. */
async function time(server, address, tokens) {
  for (const token of tokens) {
    const first = await send(server, address, token);
    if (!first.ok) continue;
    const later = [];
    while (later.length < REPEATS) later.push(await send(server, address, token));
    // The least, since the compiler and the garbage collector work on other threads too.
    const all = Math.min(...later.map((each) => each.all));
    return { first: first.main, main: median(later.map((each) => each.main)), all };
  }
}

/** The figures by name, and the paths that no campaign could give a page of. */
async function timeAll(server, only) {
  const figures = new Map();
  const routes = server.routes.filter(({ path }) => !NOT_TIMED[path] && path.includes(only));
  const untimed = new Set(routes.map(({ path }) => path));
  for (const campaign of server.campaigns) {
    const parameters = await parametersOf(server, campaign);
    const { token } = await post(server, `/invitations/${campaign.invitation}/accept`, {});
    for (const { path } of routes.filter(({ ruleset = campaign.ruleset }) => ruleset === campaign.ruleset)) {
      for (const { name, address } of fill(path, parameters)) {
        const key = `\`${name}\`${path.includes(':c/') || path.endsWith(':c') ? `, ${campaign.ruleset}` : ''}`;
        const timed = figures.get(key) ?? (await time(server, address, [token, ORGANIZER_TOKEN]));
        if (!timed) continue;
        figures.set(key, timed);
        untimed.delete(path);
      }
    }
  }
  return { figures, untimed };
}

async function pages({ startSeasons, path }) {
  const short = await timeAll(await startSeasons(SHORT), path);
  const long = await timeAll(await startSeasons(LONG), path);
  const rows = [...long.figures].map(([name, { first, main, all }]) => {
    // The seat may be refused a page in one campaign only, such as that of a battle that it did not fight.
    const before = short.figures.get(name)?.all;
    const growth = before && all / before;
    const met = (growth ?? 0) <= MOST_GROWTH && Math.max(first, main) <= MOST_MS;
    const times = [before, all, growth].map((figure) => figure?.toFixed(1) ?? '');
    return { main, met, cells: [name, ...times, whole(first), whole(main), verdict(met)] };
  });
  const shown = rows
    .toSorted((a, b) => b.main - a.main)
    .filter(({ met }, place) => !met || place < ROWS_SHOWN);
  printTable(
    [
      `The costliest of ${rows.length} pages and lists`,
      `CPU at ${SHORT} battles, ms`,
      `At ${LONG}`,
      'Growth',
      'Main thread: the first time, ms',
      'Afterwards',
      `At most ${MOST_GROWTH} times, and ${MOST_MS} ms`,
    ],
    shown.map(({ cells }) => cells),
  );
  for (const each of long.untimed) console.log(`\`${each}\` could not be timed: ${verdict(false)}.\n`);
}

module.exports = { pages };
