import type { Campaign } from '../../../src/campaigns/campaign';
import { createWithBots } from '../../../src/cli/simulation/stored-bots';
import { DatabaseService } from '../../../src/platform/storage/database.service';
import { RULESETS } from '../../../src/rulesets';
import { Client, ok, ORGANIZER_TOKEN, TestCampaign, useClub } from '../../support/club';
import { jpegOf, upload } from '../../support/photos';
import { entryFaults } from '../../support/entry-kinds';
import { Receiver, until } from '../webhooks/receiver';
import { Contract, type Operation } from './contract';

const club = useClub({ WEBHOOKS_ALLOW_PRIVATE: 'true' });
const receiver = new Receiver();
let contract: Contract;

beforeAll(async () => {
  await receiver.open();
  contract = new Contract(club.description());
});
afterAll(() => receiver.close());
afterEach(() => {
  const faults = [...contract.faults];
  contract.faults.clear();
  expect(faults).toEqual([]);
});

type Moment = (campaign: Campaign) => boolean;
const atTable: Moment = (campaign) =>
  campaign.ruleset.battles.open(campaign).some(({ phase }) => phase === 'battle');
const MOMENTS: Record<string, Moment> = {
  'at the start': () => true,
  'with a battle on the table': (campaign) => campaign.version > 60 && atTable(campaign),
  'at the end': () => false,
};

/** A campaign that bots have played up to a moment, and a way to call any operation on it. */
async function stage(ruleset: string, moment: Moment) {
  const seats = RULESETS.find(({ rules }) => rules.id === ruleset)!.seats.map((id) => ({ id, name: id }));
  const input = { ruleset, name: 'Contract', seats, seed: 'contract' };
  const campaign = await TestCampaign.seat(
    club,
    await createWithBots(club.server.app, input, club.url, moment),
  );
  const battles = await campaign.anyone.items('/battles');
  const battle = battles.find(({ phase }) => phase === 'battle') ?? battles[0];
  const seat = battle?.seats.attacker[0] ?? seats[0]!.id;
  const values: Record<string, string> = {
    c: campaign.id,
    b: battle?.id ?? '1',
    seat,
    ruleset,
    leader: 'tilly',
  };

  function call(id: string, { body, token, ...more }: Record<string, any> = {}) {
    const { method, path, parameters } = contract.operations.find((each) => each.operationId === id)!;
    const request = `PUT /api/v1/campaigns/${campaign.id}/battles/${values.b}/result`;
    const required = Object.entries({ toSeq: '1', request }).filter(([key]) =>
      parameters.some(({ name }: any) => name === key),
    );
    const query = `?${new URLSearchParams(required)}`;
    const address = path.replace(/\{(\w+)\}/g, (_, name) => more[name] ?? values[name] ?? 'unknown') + query;
    const holder = token ?? (path.includes('/admin/') ? ORGANIZER_TOKEN : campaign.tokens[seat]);
    return contract.check(new Client(club, holder, '').send(method as 'get', address, body));
  }
  return { campaign, call };
}

const exampleOf = ({ requestBody }: Operation) => requestBody?.content['application/json']?.example;

describe.each(RULESETS.map(({ rules }) => rules.id))('%s', (ruleset) => {
  it.each(Object.keys(MOMENTS))('every read is as described %s', async (moment) => {
    const { call } = await stage(ruleset, MOMENTS[moment]!);
    const { id } = (await call('postAdminCampaignWebhooks', { body: { url: receiver.url, format: 'json' } }))
      .body;
    await call('postAdminCampaignWebhookTests', { id });
    await call('postCampaignTokens', { body: { name: 'Bot' } });
    await call('putAdminCampaignDeadlines', { body: { days: 3 } });
    for (const { operationId } of contract.operations.filter(({ method }) => method === 'get')) {
      for (const token of [undefined, '']) {
        await call(operationId, { id, token });
      }
    }
    await call('postAdminCampaignWebhookRetries', { id });
    await call('deleteAdminCampaignWebhookFailures', { id });
    await call('deleteAdminCampaignWebhook', { id });
  });

  it('every write is as described, and takes its own example', async () => {
    const { campaign, call } = await stage(ruleset, MOMENTS['with a battle on the table']!);
    // These would spoil the stage for the rest, need a file, or call an address that is not ours.
    const apart =
      /Campaigns$|deleteAdminCampaign$|Imports|Photos$|Webhooks|End$|Rollbacks|HandOver|Fight|Cancel|Retire/;
    const writes = contract.operations.filter(
      ({ method, operationId }) => method !== 'get' && !apart.test(operationId),
    );
    const malformed = [];
    for (const operation of writes.reverse()) {
      const { status, body } = await call(operation.operationId, { body: exampleOf(operation) });
      if (status === 400) malformed.push(`${operation.operationId}: ${body.detail}`);
    }
    expect(malformed).toEqual([]);
    await call('getCampaignBattles');
    await call('postAdminCampaignRollbacks', {
      body: { toSeq: (await campaign.anyone.read('')).lastSeq - 1, reason: 'A slip' },
    });
    const { body: file } = await call('postAdminCampaignExports');
    await call('postAdminImports', { body: file });
    const { held, people } = (await contract.check(club.organizer.post('/admin/imports?people=ask', file)))
      .body;
    await call('postAdminImportConfirmation', { id: held, body: { members: people.map(() => 'new') } });
    await call('deleteAdminCampaign');
    await call('getDeletedCampaigns', { token: ORGANIZER_TOKEN });
    await call('postAdminCampaignRestoration');
  });

  it('a battle and the end are as described, and so is their news', async () => {
    const { campaign, call } = await stage(ruleset, atTable);
    await ok(campaign.admin.post('/webhooks', { url: receiver.url, format: 'json' }));
    await call('postAdminCampaignBattleFight');
    for (const { id, seat, default: choices } of await campaign.organizer.items('/decisions')) {
      await call('putCampaignDecisionAnswer', { id, token: campaign.tokens[seat], body: { choices } });
    }
    await call('getCampaignBattles');
    const { invitation } = (await call('postAdminCampaignSeatHandOver', { body: { name: 'Anna' } })).body;
    await call('postInvitationAccept', { invitation, token: '' });
    await call('postAdminCampaignEnd');

    const news = () => receiver.received.filter(({ json }) => json.data.campaign.id === campaign.id);
    await until(() => news().length > 2);
    const { schema } = contract.document.webhooks.news.post.requestBody.content['application/json'];
    for (const { json } of news()) contract.validate('news', schema, json);
  });
});

it('a solo season’s writes are as described', async () => {
  const post = (path: string, body?: object) => contract.check(club.organizer.post(path, body));
  const { id } = (await post('/solo-campaigns', { ruleset: 'hre', side: 'spain' })).body;
  const campaign = new TestCampaign(club, id, {});
  await ok(campaign.admin.post('/battles', { seats: ['spain', 'sweden'] }));
  await until(async () => {
    for (const { id, default: choices, answered } of await campaign.organizer.items('/decisions'))
      if (!answered) await campaign.organizer.put(`/decisions/${id}/answer`, { choices });
    return (await campaign.organizer.read('/battles/1')).phase === 'battle';
  });
  expect((await post(`/campaigns/${id}/battles/1/fight`)).status).toBe(201);
  expect((await post(`/admin/campaigns/${id}/seats`, { id: 'denmark', steward: true })).status).toBe(204);
});

it('the next season’s routes are as described', async () => {
  const { call } = await stage('hre', () => false);
  expect((await call('postAdminCampaignNextSeason', { body: { name: 'Spring' } })).status).toBe(201);
  expect((await call('getCampaignNextSeason')).body.name).toBe('Spring');
});

it('HRE’s own writes are as described', async () => {
  const { check } = contract;
  const seats = ['bavaria', 'sweden'].map((id) => ({ id, name: id }));
  const body = {
    ruleset: 'hre',
    name: 'A',
    seats,
    seed: 'contract',
    settings: { envoys: true, alliances: true, treaties: true },
  };
  const campaign = await TestCampaign.seat(
    club,
    (await check(club.organizer.post('/admin/campaigns', body))).body,
  );
  const [admin, bavaria] = [campaign.admin, campaign.as('bavaria')];
  await campaign.applyDefaults();
  await check(admin.post('/draws', { seat: 'bavaria', card: 'wallenstein', reason: 'A gift' }));
  await campaign.answer('bavaria', 'hire', ['yes']);
  await campaign.applyDefaults();
  await check(bavaria.post('/assassinations', { leader: 'wallenstein' }));
  await check(bavaria.put('/alliance', { alliance: 'catholic-league' }));
  await check(bavaria.post('/treaty-preview', { to: 'sweden', truce: 1 }));
  const treaty = (
    await check(bavaria.post('/treaties', { to: 'sweden', give: { contingent: true }, note: 'Peace?' }))
  ).body;
  await check(bavaria.get('/treaties'));
  await check(campaign.as('sweden').post(`/treaties/${treaty.id}/acceptance`));
  await check(bavaria.get('/treaties'));
  await check(bavaria.post('/challenges', { opponent: 'sweden' }));
  await check(bavaria.get('/challenges'));
  await check(admin.post('/battles', { seats: ['bavaria', 'sweden'] }));
  await campaign.applyDefaults();
  await check(bavaria.put('/battles/1/troops', { units: [{ type: 'gendarmes', count: 9 }] }));
  await check(bavaria.get('/battles/1/table'));
  await check(bavaria.get('/battles/1'));
  await check(
    campaign.organizer.put('/battles/1/result', { system: 'declared', winner: null, margin: 'draw' }),
  );
  await check(admin.post('/battles/1/draw'));
  await campaign.applyDefaults();
  const free = (await bavaria.items('/cards?deck=territory')).find(
    ({ holder, religions }) => !holder && religions.includes('RC'),
  );
  await check(bavaria.post('/envoys', { territory: free.id }));
  await check(admin.post('/seats', { id: 'spain', name: 'Philip' }));
  await check(admin.post('/invitations'));
});

it('the members’ routes are as described', async () => {
  const { check } = contract;
  const { id, invitation } = (await check(club.organizer.post('/admin/members', { name: 'Anna' }))).body;
  const anna = new Client(
    club,
    (await check(club.anyone.post(`/invitations/${invitation}/accept`))).body.token,
  );
  const { campaign } = await stage('hre', atTable);
  await check(campaign.organizer.put('/battles/1/commanders', { side: 'attacker', members: [id] }));
  await check(club.organizer.post(`/admin/members/${id}/invitations`));
  await check(club.organizer.post('/admin/members/batches', { names: ['Ben', 'Carl'] }));
  await check(anna.post(`/members/${id}/device-links`));
  // The keys are those of RFC 8291's example. The subscription is ended before anything is sent to it.
  const keys = {
    p256dh: 'BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4',
    auth: 'BTBZMqHH6r4Tts7J_aSIgg',
  };
  const subscriptions = `/members/${id}/push-subscriptions`;
  const subscribed = await check(anna.post(subscriptions, { endpoint: `${club.url}/no-push-service`, keys }));
  await check(anna.delete(`${subscriptions}/${subscribed.body.id}`));
  for (const path of [
    '/members',
    `/members/${id}`,
    `/members/${id}/calendar`,
    `/members/${id}/devices`,
    '/waits',
  ])
    await check(anna.get(path));
});

it('the club nights’ routes are as described', async () => {
  const { check } = contract;
  const { campaign } = await stage('hre', atTable);
  const { id } = (await check(club.organizer.post('/admin/nights', { startsAt: '2099-01-07T19:00' }))).body;
  for (const member of (await club.organizer.items('/members')).slice(0, 9))
    await check(club.organizer.put(`/nights/${id}/attendance`, { coming: true, member: member.id }));
  await check(club.organizer.patch(`/admin/nights/${id}`, { place: 'The scout hut' }));
  for (const path of ['/nights', `/nights/${id}`, '/nights.ics']) await check(club.organizer.get(path));
  await check(campaign.admin.get(`/tables?night=${id}`));
  for (const path of ['/tonight', '/events']) await check(club.organizer.get(path));
  await check(club.organizer.delete(`/admin/nights/${id}`));
});

it('a battle entered afterwards is as described', async () => {
  const campaign = await club.start('hre', ['austria', 'palatine'], { settings: { setup: 'historical' } });
  const attacker = { seat: 'austria', cards: ['tyrol', 'silesia', 'moravia'] };
  const defender = { seat: 'palatine', cards: ['anhalt', 'upper-bohemia', 'mansfeld'] };
  const result = { system: 'declared', winner: null, margin: 'draw' };
  await contract.check(campaign.admin.post('/entered-battles', { attacker, defender, result }).expect(201));
});

it('the photos’ routes are as described', async () => {
  const { check } = contract;
  const { campaign } = await stage('hre', atTable);
  const [seat] = (await campaign.anyone.read('/battles/1')).seats.attacker;
  const { id } = (await check(upload(campaign.as(seat), await jpegOf(), 'Dusk'))).body;
  await check(campaign.as(seat).patch(`/battles/1/photos/${id}`, { caption: 'Dawn' }));
  await check(campaign.as(seat).put('/battles/1/story', { text: 'We held.' }));
  for (const path of ['/battles/1/photos', '/battles/1/stories', `/photos/${id}`])
    await check(campaign.anyone.get(path));
  await check(campaign.admin.post('/exports'));
});

// The forecast plays on until the server stops, so it comes late.
it('the wars’ routes are as described', async () => {
  const { check } = contract;
  await check(club.anyone.get('/rulesets/hre/wars'));
  await check(club.anyone.get('/rulesets/hre/wars/thirty-years-war/workbook.xlsx'));
  const { text } = await check(club.anyone.get('/rulesets/hre/wars/thirty-years-war/territories.csv'));
  const { id } = (await check(club.organizer.post('/admin/war-checks').type('text/csv').send(text))).body;
  await check(club.organizer.get(`/admin/war-checks/${id}/forecast`));
});

it('every operation that answers with a body was seen to succeed', () => {
  const answersWithBody = ({ responses }: Operation) => [200, 201, 202].some((status) => responses[status]);
  const unseen = contract.operations.filter(
    (each) => answersWithBody(each) && !contract.met.has(each.operationId),
  );
  expect(unseen.map(({ operationId }) => operationId)).toEqual([]);
});

it('all that those routes logged is of a declared kind, with its declared data', async () => {
  const rows = await club.server.app
    .get(DatabaseService)
    .reader.query('SELECT ruleset, entry FROM log JOIN campaigns ON id = campaignId');
  for (const { rules } of RULESETS) {
    const entries = rows
      .filter(({ ruleset }: any) => ruleset === rules.id)
      .map(({ entry }: any) => JSON.parse(entry));
    expect(entries.length).toBeGreaterThan(100);
    expect(entryFaults(rules, entries)).toEqual([]);
  }
});

it('the check notices an undeclared field', () => {
  contract.validate('health', { $ref: '#/components/schemas/HealthDto' }, { status: 'ok', uptime: 1 });
  expect([...contract.faults]).toEqual([expect.stringContaining('uptime')]);
  contract.faults.clear();
});
