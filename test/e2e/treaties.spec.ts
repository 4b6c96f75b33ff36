import { unpackHistory } from '../../src/organizer/exports/export-format';
import { verify } from '../../src/organizer/exports/verify';
import { ok, type TestCampaign, useClub } from '../support/club';

const club = useClub();
const SEATS = ['austria', 'spain', 'france'];

/** From 1618, so that the hands are known. */
async function congress() {
  const campaign = await club.start('hre', SEATS, { settings: { setup: 'historical', treaties: true } });
  await campaign.applyDefaults();
  return campaign;
}

const offer = async (campaign: TestCampaign, body: object) =>
  (await ok(campaign.as('austria').post('/treaties', body))).body.id as string;
const holder = async (campaign: TestCampaign) =>
  (await campaign.anyone.items('/cards?deck=territory')).find(({ id }) => id === 'tyrol').holder;
const TYROL = { territories: ['tyrol'] };

async function withLandToSpare() {
  const campaign = await congress();
  await ok(campaign.admin.post('/transfers', { card: 'bamberg', to: 'austria', reason: 'A gift' }));
  return campaign;
}

it('of two acceptances that want one card, one gets it and the other is told which card has gone', async () => {
  const campaign = await withLandToSpare();
  const rivals = ['spain', 'france'];
  const ids = [];
  for (const to of rivals) ids.push(await offer(campaign, { to, give: TYROL }));
  const answers = await Promise.all(
    ids.map((id, at) => campaign.as(rivals[at]!).post(`/treaties/${id}/acceptance`)),
  );
  const winner = answers.findIndex(({ status }) => status === 204);
  expect(answers[1 - winner]).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining('Tyrol') },
  });
  expect(await holder(campaign)).toBe(rivals[winner]);
  expect(await campaign.anyone.items('/treaties')).toMatchObject([
    { id: ids[winner], status: 'ended', outcome: 'kept' },
  ]);
});

it('a rollback undoes a treaty and its perfidy, and an export carries them', async () => {
  const campaign = await withLandToSpare();
  const austria = campaign.as('austria');
  const { lastSeq } = await campaign.anyone.read('');
  const standings = await campaign.anyone.items('/standings');
  const id = await offer(campaign, { to: 'spain', give: { ...TYROL, vote: 'for' }, truce: 2 });
  await ok(campaign.as('spain').post(`/treaties/${id}/acceptance`));
  await offer(campaign, { to: 'france', give: { contingent: true }, note: 'A word in your ear' });
  expect((await austria.post('/challenges', { opponent: 'spain' }).expect(409)).body.code).toBe('perfidy');
  await ok(austria.post('/challenges', { opponent: 'spain', confirm: true }));
  const treaties = await campaign.anyone.items('/treaties');
  expect(treaties).toMatchObject([{ outcome: 'broken', brokenBy: ['austria'] }]);

  const copy = (
    await ok(club.organizer.post('/admin/imports', (await ok(campaign.admin.post('/exports'))).body))
  ).body;
  expect(await club.organizer.items(`/campaigns/${copy.id}/treaties`)).toEqual(treaties);

  await ok(campaign.admin.post('/rollbacks', { toSeq: lastSeq, reason: 'A slip' }));
  expect([await austria.items('/treaties'), await holder(campaign)]).toEqual([[], 'austria']);
  expect(await campaign.anyone.items('/standings')).toEqual(standings);
  expect(await offer(campaign, { to: 'spain', truce: 1 })).not.toBe(id);
});

it('a finished campaign’s export shows no offer, note or answer, and still verifies and imports', async () => {
  const campaign = await congress();
  const declined = await offer(campaign, { to: 'france', truce: 1, note: 'A word in your ear' });
  await ok(campaign.as('france').delete(`/treaties/${declined}`));
  const accepted = await offer(campaign, { to: 'spain', truce: 2, note: 'A word in your ear' });
  await ok(campaign.as('spain').post(`/treaties/${accepted}/acceptance`));
  const exported = async () => (await ok(campaign.admin.post('/exports'))).body;
  const unpacked = (file: any) => JSON.stringify([file, [...unpackHistory(file.commands)]]);
  expect(unpacked(await exported())).toContain('A word in your ear');

  await ok(campaign.admin.post('/end'));
  const file = await exported();
  expect(unpacked(file)).not.toMatch(new RegExp(`A word in your ear|${declined}|austria france`));
  const writers = file.commands
    .filter(({ name }: any) => /offer/.test(name))
    .map(({ actor }: any) => actor.seat);
  expect(writers).toEqual([null, null, null]);
  expect(verify(file, []).faults).toEqual([]);
  const copy = (await ok(club.organizer.post('/admin/imports', file))).body;
  expect(await club.organizer.items(`/campaigns/${copy.id}/treaties`)).toMatchObject([{ id: accepted }]);
});

it('the organizer neither makes nor answers an offer, and a hand-over clears it', async () => {
  const campaign = await congress();
  const id = await offer(campaign, { to: 'spain', truce: 1 });
  await campaign.organizer.post('/treaties?seat=spain', { to: 'france', truce: 1 }).expect(403);
  await campaign.organizer.post(`/treaties/${id}/acceptance?seat=spain`).expect(403);
  expect(await campaign.organizer.items('/treaties?seat=spain')).toEqual([]);
  await ok(campaign.admin.post('/seats/spain/hand-over', { name: 'Anna' }));
  expect(await campaign.as('austria').items('/treaties')).toEqual([]);
});

it('a note or a proclamation past 280 characters, and a third territory, are refused by name', async () => {
  const austria = (await congress()).as('austria');
  const faults = async (path: string, body: object) =>
    (await austria.post(path, body).expect(400)).body.errors.map(({ field }: { field: string }) => field);
  const [long, territories] = ['x'.repeat(281), ['tyrol', 'silesia', 'moravia']];
  expect(await faults('/proclamations', { text: long })).toEqual(['text']);
  expect(await faults('/treaties', { to: 'spain', give: { territories }, note: long })).toEqual([
    'give.territories',
    'note',
  ]);
});

it('the rules have section 16 only with treaties, and without the terms that a war lacks', async () => {
  const rules = async (seats: string[], more: object) => {
    const { id } = await club.start('hre', seats, more);
    return /<section id="treaties">.*?<\/section>/s.exec(await club.page(`/campaigns/${id}/rules`))?.[0];
  };
  const settings = { treaties: true };
  expect(await rules(SEATS, {})).toBeUndefined();
  expect(await rules(SEATS, { settings })).toMatch(/sitting or next.*Diet/s);
  const abroad = await rules(['royalists', 'parliament'], { settings, war: 'english-civil-war' });
  expect(abroad).toContain('perfidy');
  expect(abroad).not.toMatch(/vote|envoy|reserve/);
});
