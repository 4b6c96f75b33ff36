import { createHash } from 'node:crypto';
import { ok, ORGANIZER_TOKEN, type TestCampaign, useClub } from '../support/club';
import { essence, exportOf, lastSeqOf, playBots, rollBack, SEATS, stored } from '../support/stored';

const club = useClub();
const hre = () => club.start('hre', SEATS.hre, { seed: 'rollback' });
const palatinate = () => club.start('palatinate', SEATS.palatinate, { seed: 'rollback' });

async function roll(campaign: TestCampaign, purpose = 'luck') {
  const { values } = (await ok(campaign.organizer.post('/dice', { count: 20, sides: 100, purpose }))).body;
  return { values, seq: await lastSeqOf(campaign) };
}

const marks = async (campaign: TestCampaign, after: number) =>
  (await campaign.anyone.items(`/log?after=${after}`)).map(({ type, undone }) => (undone ? 'undone' : type));

async function marchSpinola(campaign: TestCampaign) {
  const { areas } = await campaign.anyone.read('/map');
  const [to] = areas.find((area: any) => area.leaders.includes('spinola')).neighbours;
  await ok(campaign.as('spanish').put('/orders/spinola', { steps: [{ to, units: [] }] }));
}

describe('a rollback', () => {
  it('keeps what it undid in the chronicle with the reason, and the same roll comes again', async () => {
    const campaign = await hre();
    const toSeq = await lastSeqOf(campaign);
    const first = await roll(campaign);
    await rollBack(campaign, toSeq);
    const [undone, told] = await campaign.anyone.items(`/log?after=${toSeq}`);
    expect(undone).toMatchObject({ undone: true, rolls: [{ values: first.values }] });
    expect(told).toMatchObject({ type: 'rollback', undone: false, data: { toSeq } });
    expect(told.text).toContain('A slip of the thumb');
    expect((await roll(campaign)).values).toEqual(first.values);
  });

  it("keeps the rest of the named entry's command", async () => {
    const campaign = await hre();
    const [dealt, toSeq] = [await essence(club, campaign), await lastSeqOf(campaign)];
    expect(toSeq).toBeGreaterThan(1);
    await playBots(club, campaign, 0, 60);
    expect(await campaign.anyone.items('/battles')).not.toEqual([]);
    expect((await campaign.admin.read('/rollbacks/preview?toSeq=1')).toSeq).toBe(toSeq);
    await rollBack(campaign, 1);
    await club.restart();
    expect(await essence(club, campaign)).toEqual(dealt);
    expect(await campaign.anyone.items('/battles')).toEqual([]);
  });

  it('refuses an answer from before it, and restarts the clock of what waits', async () => {
    const campaign = await palatinate();
    const toSeq = await lastSeqOf(campaign);
    const [decision] = await campaign.as('spanish').items('/decisions');
    await roll(campaign);
    await rollBack(campaign, toSeq);
    const { at } = (await campaign.anyone.items('/log')).at(-1);
    expect((await campaign.anyone.items('/waits')).map(({ since }) => since)).toEqual([at, at, at]);
    await campaign
      .as('spanish')
      .put(`/decisions/${decision.id}/answer`, { choices: decision.default })
      .expect(409);
    await campaign.answer('spanish', 'ready');
  });

  it('leaves exports, invitations, options and earlier rollbacks standing', async () => {
    const campaign = await hre();
    const start = await lastSeqOf(campaign);
    const { seq } = await roll(campaign);
    await exportOf(campaign);
    await ok(campaign.admin.post('/seats/sweden/invitations'));
    await ok(campaign.admin.patch('/options', { timeZone: 'Europe/Prague' }));
    await roll(campaign);
    await rollBack(campaign, seq);
    await rollBack(campaign, start);
    expect(await marks(campaign, start)).toEqual(
      'undone export invitation options undone rollback rollback'.split(' '),
    );
    expect((await campaign.as('sweden').read('')).options.timeZone).toBe('Europe/Prague');
  });

  it('cannot go to a point that an earlier one dropped, even at an entry that still stands', async () => {
    const campaign = await hre();
    const start = await lastSeqOf(campaign);
    const { seq } = await roll(campaign);
    await exportOf(campaign);
    await rollBack(campaign, start);
    for (const toSeq of [seq, seq + 1]) {
      const { body } = await campaign.admin.post('/rollbacks', { toSeq, reason: 'Again' }).expect(409);
      expect(body.code).toBe('entry-undone');
    }
    const page = await club.page(`/admin/campaigns/${campaign.id}/rollback`, ORGANIZER_TOKEN);
    expect([...page.matchAll(/toSeq=(\d+)/g)].map((match) => Number(match[1]))).toEqual([start]);
  });

  it.each([
    [{ toSeq: 0, reason: 'Oops' }, 400, 'invalid-input'],
    [{ toSeq: 1, reason: ' ' }, 400, 'invalid-input'],
    [{ toSeq: 9999, reason: 'Oops' }, 422, 'unknown-entry'],
    [{ toSeq: 1, reason: 'Oops', lastSeq: 1 }, 409, 'stale-preview'],
  ])('of %j is refused, and changes nothing', async (body, status, code) => {
    const campaign = await hre();
    const { seq } = await roll(campaign);
    expect((await campaign.admin.post('/rollbacks', body).expect(status)).body.code).toBe(code);
    expect(await stored(club, campaign)).toMatchObject({ lastSeq: seq, rollbacks: 0 });
  });

  it("leaves a seat with its new holder, without the last holder's sealed choices", async () => {
    const campaign = await palatinate();
    await marchSpinola(campaign);
    await campaign.answer('spanish', 'ready');
    await campaign.answer('imperial', 'ready');
    const toSeq = await lastSeqOf(campaign);
    const { body } = await ok(campaign.admin.post('/seats/spanish/hand-over', { name: 'Successor' }));
    const { token } = (await ok(club.anyone.post(`/invitations/${body.invitation}/accept`))).body;
    expect((await campaign.admin.read(`/rollbacks/preview?toSeq=${toSeq}`)).handedOver).toEqual(['spanish']);
    await rollBack(campaign, toSeq);

    expect(await marks(campaign, toSeq)).toEqual(['hand-over', 'rollback']);
    expect((await campaign.anyone.read('')).seats[0].name).toBe('Successor');
    expect(await campaign.with(token).items('/orders')).toEqual([]);
    expect(await campaign.with(token).items('/decisions')).toMatchObject([{ answered: false }]);
    expect(await campaign.as('imperial').items('/decisions')).toMatchObject([{ answered: true }]);
    await campaign.as('spanish').get('/decisions').expect(401);
  });

  it('to before a latecomer joined takes the seat and its token', async () => {
    const campaign = await hre();
    const toSeq = await lastSeqOf(campaign);
    const { body } = await ok(campaign.admin.post('/seats', { id: 'france', name: 'Latecomer' }));
    const { token } = (await ok(club.anyone.post(`/invitations/${body.invitation}/accept`))).body;
    expect((await campaign.admin.read(`/rollbacks/preview?toSeq=${toSeq}`)).leaving).toEqual(['france']);
    await rollBack(campaign, toSeq);
    await campaign.with(token).get('/decisions').expect(401);
    await club.page(`/campaigns/${campaign.id}/chronicle`);
  });

  it('to before a retirement leaves the power with whoever has joined as it since', async () => {
    const campaign = await hre();
    const toSeq = await lastSeqOf(campaign);
    await ok(campaign.admin.post('/seats/sweden/retirement'));
    await ok(campaign.admin.post('/seats', { id: 'sweden', name: 'Successor' }));
    expect((await campaign.admin.read(`/rollbacks/preview?toSeq=${toSeq}`)).handedOver).toEqual(['sweden']);
    await rollBack(campaign, toSeq);
    expect((await campaign.anyone.read('')).seats[0]).toMatchObject({ id: 'sweden', name: 'Successor' });
  });

  it('past the end seals a new seed, and one that stays after the end does not', async () => {
    const campaign = await hre();
    const toSeq = await lastSeqOf(campaign);
    const { values } = await roll(campaign);
    await ok(campaign.admin.post('/end'));
    await campaign.applyDefaults();
    const end = await lastSeqOf(campaign);
    await rollBack(campaign, end);
    const finished = await campaign.anyone.read('');
    expect(finished).toMatchObject({ status: 'finished', seeds: [{ value: expect.any(String) }] });

    await rollBack(campaign, toSeq);
    const { status, seeds, lastSeq } = await campaign.anyone.read('');
    const { hash } = seeds[1];
    expect(status).toBe('running');
    expect(seeds).toEqual([finished.seeds[0], { hash, value: null, given: false, fromSeq: lastSeq }]);
    expect((await campaign.anyone.items('/log')).at(-1).data.seedHash).toBe(hash);
    expect(
      createHash('sha256')
        .update((await exportOf(campaign)).seeds[1].value)
        .digest('hex'),
    ).toBe(hash);
    expect((await roll(campaign)).values).not.toEqual(values);
  });
});

describe('the preview', () => {
  it('lists what the rollback then undoes, as the public reads it', async () => {
    const campaign = await hre();
    const toSeq = await lastSeqOf(campaign);
    await playBots(club, campaign, 0, 40);
    const entries = await campaign.anyone.items(`/log?after=${toSeq}`);
    const preview = await campaign.admin.read(`/rollbacks/preview?toSeq=${toSeq}`);
    expect(preview).toMatchObject({ undone: entries, undoneCount: entries.length, reopens: false });
    await ok(campaign.admin.post('/rollbacks', { toSeq, lastSeq: preview.lastSeq, reason: 'Seen' }));
    expect(await marks(campaign, toSeq)).toEqual([...entries.map(() => 'undone'), 'rollback']);
  });

  it('shows no trace of secret orders', async () => {
    const seen = [];
    for (const marches of [false, true]) {
      const campaign = await palatinate();
      if (marches) await marchSpinola(campaign);
      await roll(campaign);
      const desk = `/admin/campaigns/${campaign.id}`;
      const paths = [
        `${desk}/rollback`,
        `${desk}/rollback/preview?toSeq=1`,
        `/api/v1${desk}/rollbacks/preview?toSeq=1`,
      ];
      const texts = await Promise.all(paths.map((path) => club.page(path, ORGANIZER_TOKEN)));
      seen.push(
        texts
          .join()
          .replaceAll(campaign.id, '')
          .replace(/\d{4}-[\d-]+T[\d:.]+Z|\d+ \w+ \d{4}, [\d:]+/g, ''),
      );
    }
    expect(seen[1]).toBe(seen[0]);
  });
});
