import { readFileSync } from 'node:fs';
import { type Client, ok, type TestCampaign, useClub } from '../support/club';

const club = useClub();
let campaign: TestCampaign;

beforeEach(async () => {
  campaign = await club.start('hre', ['bavaria', 'sweden'], { settings: { visibility: 'members' } });
  await ok(campaign.admin.post('/draws', { seat: 'bavaria', deck: 'intrigue', reason: 'A gift' }));
});

async function make(by: Client, more = {}) {
  const { body } = await ok(by.post('/tokens', { name: 'Bot', ...more }));
  return { ...body, client: campaign.with(body.token) as Client };
}

it.each([
  ['the organizer', () => make(campaign.admin)],
  ['a player', () => make(campaign.as('bavaria'), { readOnly: true })],
])('a read-only token of %s reads public facts, and no more', async (_, maker) => {
  const { client, token, readOnly } = await maker();
  expect(readOnly).toBe(true);
  expect(await client.read('/hands/bavaria')).toEqual(await campaign.as('sweden').read('/hands/bavaria'));
  await client.get('/decisions').expect(403);
  await client.post('/challenges', { opponent: 'sweden' }).expect(403);
  await client.post('/tokens', { name: 'Another' }).expect(403);
  const other = await club.start('hre', ['bavaria', 'sweden'], { settings: { visibility: 'members' } });
  await other.with(token).get('').expect(403);
});

it('a seat’s token plays and sees its secrets, but makes nothing that would outlive it', async () => {
  const { client, id } = await make(campaign.as('bavaria'));
  expect((await client.read('/hands/bavaria')).hiddenCount).toBe(0);
  await ok(client.post('/challenges', { opponent: 'sweden' }));
  await client.post('/challenges?seat=sweden', { opponent: 'bavaria' }).expect(403);
  await client.post('/tokens', { name: 'Another' }).expect(403);
  await client.post('/device-links').expect(403);
  await client.delete(`/tokens/${id}`).expect(403);
});

it('the chronicle tells only of a seat’s token made by the organizer', async () => {
  const { lastSeq } = await campaign.organizer.read('');
  await make(campaign.admin);
  await make(campaign.as('bavaria'));
  await campaign.admin.post('/tokens', { name: 'Bot', seat: 'france' }).expect(404);
  const { id } = await make(campaign.admin, { seat: 'sweden' });
  expect(await campaign.as('bavaria').items(`/log?after=${lastSeq}`)).toMatchObject([
    { type: 'api-token', data: { seat: 'sweden' } },
  ]);
  await ok(campaign.as('sweden').delete(`/tokens/${id}`));
});

it('a token is revoked by its seat or the organizer, and stays so after a restart', async () => {
  const bavaria = campaign.as('bavaria');
  const [first, second, kept] = [await make(bavaria), await make(bavaria), await make(campaign.admin)];
  expect(await campaign.as('sweden').items('/tokens')).toEqual([]);
  await campaign.as('sweden').delete(`/tokens/${first.id}`).expect(404);
  await bavaria.delete(`/tokens/${kept.id}`).expect(404);
  await bavaria.delete(`/tokens/${first.id}`).expect(204);
  await first.client.get('').expect(401);
  await campaign.admin.delete(`/tokens/${second.id}`).expect(204);
  await club.restart();
  await second.client.get('').expect(401);
  await kept.client.get('').expect(200);
  expect(await campaign.admin.items('/tokens')).toEqual([
    { id: kept.id, name: 'Bot', readOnly: true, seat: null, createdAt: kept.createdAt },
  ]);
});

it('a hand-over ends every token that the old player made', async () => {
  const tokens = [await make(campaign.as('bavaria')), await make(campaign.as('bavaria'), { readOnly: true })];
  await ok(campaign.admin.post('/seats/bavaria/hand-over', { name: 'Ferdinand' }));
  for (const { client } of tokens) await client.get('').expect(401);
});

it('no token is on disk, even with an Idempotency-Key', async () => {
  const { body } = await ok(
    campaign.admin.post('/tokens', { name: 'On disk' }).set('Idempotency-Key', 'disk'),
  );
  const disk = ['', '-wal'].map((ending) => readFileSync(club.databasePath + ending, 'latin1')).join();
  expect(disk).toContain('On disk');
  expect(disk).not.toContain(body.token);
});

it('each owner has at most 20', async () => {
  const tries = await Promise.all(
    Array.from({ length: 21 }, () => campaign.admin.post('/tokens', { name: 'Bot' })),
  );
  expect(tries.filter((each) => !each.ok).map((each) => each.body.code)).toEqual(['too-many-tokens']);
  await make(campaign.as('bavaria'));
});
