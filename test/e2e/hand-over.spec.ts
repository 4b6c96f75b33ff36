import { ok, TestCampaign, useClub } from '../support/club';
import { PALATINATE, STAGES, useClock } from '../support/stages';

const club = useClub();
const setClock = useClock();

const accept = (invitation: string) => club.anyone.post(`/invitations/${invitation}/accept`);

async function handOver(campaign: TestCampaign, seat: string) {
  const { body } = await ok(campaign.admin.post(`/seats/${seat}/hand-over`, { name: 'Anna' }));
  return campaign.with((await ok(accept(body.invitation))).body.token);
}

async function holderOf(campaign: TestCampaign, seat: string) {
  return (await campaign.anyone.read('')).seats.find(({ id }: any) => id === seat).name;
}

describe.each(STAGES)('handing over a seat in $ruleset', (stage) => {
  const { seat, rival, sealedKind } = stage;

  it('renames it in public, and kills its tokens and invitations alone', async () => {
    const campaign = await stage.atSealedChoice(club);
    const link = (await ok(campaign.as(seat).post('/device-links'))).body.invitation;
    const anna = await handOver(campaign, seat);
    expect(await holderOf(campaign, seat)).toBe('Anna');
    expect((await campaign.as(seat).get('/decisions')).status).toBe(401);
    expect((await accept(link)).status).toBe(404);
    expect(await anna.items('/decisions')).toMatchObject([{ seat, kind: sealedKind }]);
    expect(await campaign.as(rival).items('/decisions')).toMatchObject([{ seat: rival }]);
    expect((await campaign.anyone.items('/log')).at(-1)).toMatchObject({
      type: 'hand-over',
      data: { seat },
      text: expect.stringContaining(`${stage.title} over from Player of ${seat} to Anna`),
    });
  });

  it('clears its sealed choice, and a rollback brings back neither that nor the old holder', async () => {
    const campaign = await stage.atSealedChoice(club);
    await campaign.answer(seat, sealedKind);
    const { lastSeq } = await campaign.anyone.read('');
    const anna = await handOver(campaign, seat);
    expect(await anna.items('/decisions')).toMatchObject([{ answered: false, choices: null }]);
    await campaign.answer(rival, sealedKind);
    await ok(campaign.admin.post('/rollbacks', { toSeq: lastSeq, reason: 'A slip.' }));
    expect(await anna.items('/decisions')).toMatchObject([{ answered: false, choices: null }]);
    expect(await holderOf(campaign, seat)).toBe('Anna');
    expect((await campaign.as(seat).get('/decisions')).status).toBe(401);
  });

  it('survives an export, and a rollback of the copy', async () => {
    const campaign = await stage.atSealedChoice(club);
    await handOver(campaign, seat);
    const document = (await ok(campaign.admin.post('/exports'))).body;
    const copy = await TestCampaign.seat(
      club,
      (await ok(club.organizer.post('/admin/imports', document))).body,
    );
    await ok(copy.admin.post('/rollbacks', { toSeq: 1, reason: 'From the top.' }));
    expect(await holderOf(copy, seat)).toBe('Anna');
  });

  it('gives the new holder the whole time to answer', async () => {
    setClock('2027-01-04T10:00Z');
    const campaign = await stage.atSealedChoice(club);
    await ok(campaign.admin.put('/deadlines', { days: 2 }));
    setClock('2027-01-06T09:00Z');
    await handOver(campaign, seat);
    const waits = await campaign.anyone.items('/waits');
    expect(Object.fromEntries(waits.map(({ seats, due }) => [seats[0], due]))).toMatchObject({
      [seat]: '2027-01-08T09:00:00.000Z',
      [rival]: '2027-01-06T10:00:00.000Z',
    });
  });

  it('works in a finished campaign', async () => {
    const campaign = await club.start(stage.ruleset, stage.seats);
    await ok(campaign.admin.post('/end'));
    await campaign.applyDefaults();
    expect((await campaign.anyone.read('')).status).toBe('finished');
    await handOver(campaign, seat);
    expect(await holderOf(campaign, seat)).toBe('Anna');
  });

  it.each([
    ['constructor', { name: 'Anna' }, 404],
    [seat, { name: ' ' }, 400],
  ])('refuses %s %j, and changes nothing', async (which, body, status) => {
    const campaign = await stage.atSealedChoice(club);
    expect((await campaign.admin.post(`/seats/${which}/hand-over`, body)).status).toBe(status);
    expect((await campaign.as(seat).get('/decisions')).status).toBe(200);
  });
});

it('leaves an HRE hand as it was, intrigues and all', async () => {
  const campaign = await club.start('hre', ['bavaria', 'sweden']);
  await ok(campaign.admin.post('/draws', { seat: 'bavaria', card: 'spy-ring', reason: 'A prize.' }));
  const { cards } = await campaign.as('bavaria').read('/hands/bavaria');
  expect(cards.map(({ id }: any) => id)).toContain('spy-ring');
  expect((await (await handOver(campaign, 'bavaria')).read('/hands/bavaria')).cards).toEqual(cards);
});

it("forgets a Palatinate seat's orders, and keeps its ally's", async () => {
  const campaign = await PALATINATE.atSealedChoice(club);
  await ok(campaign.as('spanish').put('/orders/spinola', { steps: [{ to: 'veldenz', units: [] }] }));
  await ok(campaign.as('imperial').put('/orders/tilly', { steps: [{ to: 'boxberg', units: [] }] }));
  const orders = await (await handOver(campaign, 'spanish')).items('/orders');
  expect(orders.map(({ leader }) => leader)).toEqual(['tilly']);
});
