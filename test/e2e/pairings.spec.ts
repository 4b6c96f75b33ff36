import { ok, type TestCampaign, useClub } from '../support/club';
import { DECLARED, PALATINATE } from '../support/stages';

const club = useClub();

const FOUR = ['austria', 'spain', 'france', 'sweden'];
const start = (seats: string[], settings = {}) => club.start('hre', seats, { seed: 'club night', settings });

async function fight(campaign: TestCampaign, ...seats: string[]) {
  const { id } = (await ok(campaign.admin.post('/battles', { seats }))).body;
  await campaign.applyDefaults();
  await ok(campaign.organizer.put(`/battles/${id}/result`, DECLARED));
  await campaign.admin.post(`/battles/${id}/draw`);
  await campaign.applyDefaults();
  expect((await campaign.anyone.read(`/battles/${id}`)).phase).toBe('finished');
}

async function night(campaign: TestCampaign, ...present: string[]) {
  const { pairings, unpaired } = await campaign.admin.read(`/pairings?present=${present.join()}`);
  return { pairs: pairings.map(({ seats }: any) => seats.toSorted().join(' ')).sort(), pairings, unpaired };
}

it('has the one with the most battles sit out', async () => {
  const campaign = await start(FOUR);
  await fight(campaign, 'austria', 'spain');
  const { pairings, unpaired } = await night(campaign, 'austria', 'france', 'sweden');
  expect(pairings).toEqual([{ seats: ['france', 'sweden'], battles: [0, 0], meetings: 0 }]);
  expect(unpaired).toMatchObject([{ seat: 'austria' }]);
});

it('puts fewest battles before fewest meetings', async () => {
  const campaign = await start(FOUR);
  await fight(campaign, 'austria', 'spain');
  await fight(campaign, 'france', 'sweden');
  await fight(campaign, 'france', 'sweden');
  const { pairings } = await night(campaign, 'austria', 'spain', 'france');
  expect(pairings).toEqual([{ seats: ['austria', 'spain'], battles: [1, 1], meetings: 1 }]);
});

it('has everyone meet everyone before any two meet again', async () => {
  const campaign = await start(FOUR);
  const met = [];
  for (let round = 0; round < 3; round++) {
    const { pairings, pairs } = await night(campaign, ...FOUR);
    met.push(...pairs);
    for (const { seats } of pairings) await fight(campaign, ...seats);
  }
  expect(new Set(met).size).toBe(6);
});

it('passes over those who are in a battle, and the last battle goes to one pair', async () => {
  const campaign = await start([...FOUR, 'bavaria', 'palatine'], { battleLimit: 2 });
  await ok(campaign.admin.post('/battles', { seats: ['austria', 'spain'] }));
  const { pairings, unpaired } = await campaign.admin.read('/pairings');
  expect(pairings).toHaveLength(1);
  expect(unpaired.map(({ reason }: any) => reason)).toEqual([
    'Is in battle 1.',
    'Is in battle 1.',
    'The campaign has no more battles left.',
    'The campaign has no more battles left.',
  ]);
});

it('passes over those who have fought their share', async () => {
  const campaign = await start(FOUR, { battlesEach: 1 });
  await fight(campaign, 'austria', 'spain');
  const { pairs, unpaired } = await night(campaign, ...FOUR);
  expect(pairs).toEqual(['france sweden']);
  expect(unpaired[0].reason).toBe('Has fought its share of battles.');
});

it('refuses a power that nobody plays, and a Palatinate campaign', async () => {
  const { status, body } = await (await start(FOUR)).admin.get('/pairings?present=spain,bavaria');
  expect([status, body.detail]).toEqual([422, 'Nobody plays Bavaria in this campaign.']);
  expect((await (await PALATINATE.atSealedChoice(club)).admin.get('/pairings')).status).toBe(404);
});
