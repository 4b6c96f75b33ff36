// `npm run save-release` saves this version's database and exports, which every later version must open.
require('reflect-metadata');
const { mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const sharp = require('sharp');
const { Settings } = require('../../dist/platform/config/settings');
const { isAnswered, openDecisions } = require('../../dist/engine/decisions');
const { RULESETS } = require('../../dist/rulesets');
const { startServer } = require('../../dist/app/server');
const { createWithBots } = require('../../dist/cli/simulation/stored-bots');
const { copyDatabaseFile } = require('../../dist/platform/storage/database-files');
const { VERSION } = require('../../dist/platform/config/paths');

const saved = (ending) => join(__dirname, '../saved', VERSION + ending);

/** Some way in, with one sealed answer given and another awaited. */
function inMidDecision(campaign) {
  const sealed = openDecisions(campaign).filter((decision) => decision.sealed);
  return campaign.version > 70 && sealed.some(isAnswered) && !sealed.every(isAnswered);
}

async function call(server, token, method, path, body) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${server.url}/api/v1${path}`, {
    method,
    headers,
    body: body instanceof FormData ? body : JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
  return response.status === 204 ? undefined : response.json();
}

/** Fills the tables that lie beside the snapshot, as a new member who commanded in battle 1. */
async function addClubLife(server, id, startsAt) {
  const organizer = (...request) => call(server, server.newToken, ...request);
  const campaign = `/campaigns/${id}`;
  const { id: member, invitation } = await organizer('POST', '/admin/members', { name: 'Stand-in' });
  const { token } = await call(server, undefined, 'POST', `/invitations/${invitation}/accept`);
  await organizer('PUT', `${campaign}/battles/1/commanders`, { side: 'attacker', members: [member] });
  await organizer('PUT', `/admin${campaign}/organizers`, { members: [member] });
  await organizer('PATCH', `/admin${campaign}`, { notice: 'Bring hills.' });
  const { id: night } = await organizer('POST', '/admin/nights', { startsAt });
  await call(server, token, 'PUT', `/nights/${night}/attendance`, { coming: true });
  await call(server, token, 'PATCH', `/members/${member}/chat`, { slackId: 'U012AB3CD' });
  await call(server, token, 'PUT', `${campaign}/battles/1/story`, { text: 'The left wing held.' });
  const photo = new FormData();
  const picture = sharp({ create: { width: 60, height: 40, channels: 3, background: 'green' } });
  photo.set('caption', 'The table');
  photo.set('photo', new Blob([await picture.jpeg().toBuffer()]), 'table.jpg');
  await call(server, token, 'POST', `${campaign}/battles/1/photos`, photo);
  return { member, token, night };
}

async function save(server, plugin, index) {
  const organizer = (...request) => call(server, server.newToken, ...request);
  const { id: ruleset, name } = plugin.rules;
  const seats = plugin.seats.map((id, index) => ({ id, name: `Player ${index + 1}` }));
  const input = { ruleset, name, seats, settings: plugin.demoSettings ?? {}, seed: 'saved' };
  const { id, seats: invited } = await createWithBots(server.app, input, server.url, inMidDecision);

  const { lastSeq } = await organizer('GET', `/campaigns/${id}`);
  await organizer('POST', `/campaigns/${id}/dice`, { count: 2, sides: 6 });
  await organizer('POST', `/admin/campaigns/${id}/rollbacks`, {
    toSeq: lastSeq,
    reason: 'Rolled by mistake',
  });
  const standIn = await addClubLife(server, id, `2099-01-0${index + 1}T19:00`);
  writeFileSync(
    saved(`-${ruleset}.json`),
    JSON.stringify(await organizer('POST', `/admin/campaigns/${id}/exports`)),
  );

  const players = [];
  for (const { id: seat, invitation } of invited) {
    const { token } = await call(server, undefined, 'POST', `/invitations/${invitation}/accept`);
    const { items } = await call(server, token, 'GET', `/campaigns/${id}/decisions`);
    players.push({ seat, token, decisions: items.map(({ id, kind, choices }) => ({ id, kind, choices })) });
  }
  const { places } = await organizer('GET', `/campaigns/${id}`);
  return { id, ruleset, players, standIn, scores: places.map(({ id, score }) => ({ id, score })) };
}

/** The English Civil War beside a machine power: one season that is over, and the next with secrets in it. */
async function saveSeasons(server) {
  const organizer = (...request) => call(server, server.newToken, ...request);
  const seats = [
    ...['royalists', 'parliament', 'covenanters'].map((id) => ({ id, name: `Player of ${id}` })),
    { id: 'ormond', steward: true },
  ];
  const settings = { preset: 'club-season', battlesEach: 4 };
  const input = {
    ruleset: 'hre',
    war: 'english-civil-war',
    name: 'Season 1',
    seats,
    settings,
    seed: 'saved',
  };
  const { id: first } = await createWithBots(server.app, input, server.url, () => false);
  const { id: second, seats: invited } = await organizer('POST', `/admin/campaigns/${first}/next-season`);

  const tokens = {};
  for (const { id, invitation } of invited)
    tokens[id] = (await call(server, undefined, 'POST', `/invitations/${invitation}/accept`)).token;
  const by = (seat, method, path, body) =>
    call(server, tokens[seat], method, `/campaigns/${second}${path}`, body);
  const truce = await by('royalists', 'POST', '/treaties', { to: 'parliament', truce: 2 });
  await by('parliament', 'POST', `/treaties/${truce.id}/acceptance`);
  await by('royalists', 'POST', '/treaties', { to: 'covenanters', truce: 1, note: 'Tell nobody.' });
  await by('parliament', 'POST', '/proclamations', { text: 'For King and Parliament.' });
  await by('covenanters', 'PUT', '/standing-orders', { orders: [{ id: 'hire', choices: ['yes'] }] });
  await by('covenanters', 'PUT', '/seats/covenanters/steward', { on: true });

  const { items: honours } = await organizer('GET', `/campaigns/${first}/honours`);
  const { key: pushKey } = await organizer('GET', '/push-key');
  const exported = await organizer('POST', `/admin/campaigns/${second}/exports`);
  writeFileSync(
    saved('-seasons.json'),
    JSON.stringify({ first, second, tokens, honours, pushKey, exported }),
  );
}

async function main() {
  const folder = mkdtempSync(join(tmpdir(), 'kurfurst-'));
  const database = join(folder, 'club.sqlite');
  const server = await startServer(new Settings({ PORT: '0', DATABASE_PATH: database }));
  const campaigns = [];
  for (const [index, plugin] of RULESETS.entries()) campaigns.push(await save(server, plugin, index));
  await saveSeasons(server);
  await server.stop();
  rmSync(saved('.sqlite'), { force: true });
  await copyDatabaseFile(database, saved('.sqlite'));
  writeFileSync(saved('-expected.json'), `${JSON.stringify(campaigns, null, 2)}\n`);
  writeFileSync(saved('-openapi.json'), JSON.stringify(require('../../docs/openapi.json')));
  rmSync(folder, { recursive: true });
}

void main();
