import { readFileSync } from 'node:fs';
import { CampaignStore } from '../../src/campaigns/campaign-store';
import { Client, ok, TestCampaign, useClub } from '../support/club';
import { addMember, holderOf, phoneOf } from '../support/members';
import { Phone } from '../support/phone';
import { DECLARED } from '../support/stages';
import { Receiver } from './webhooks/receiver';

const club = useClub({ WEBHOOKS_ALLOW_PRIVATE: 'true' });
const receiver = new Receiver();
beforeAll(() => receiver.open());
afterAll(() => receiver.close());

const SETTINGS = { preset: 'club-season', battleLimit: 7, sieges: false, prices: { gendarmes: 9 } };

const after = (id: string) => new TestCampaign(club, id, {});
const renew = async (campaign: TestCampaign, body?: object) =>
  TestCampaign.seat(club, (await ok(campaign.admin.post('/next-season', body))).body);

async function finish(campaign: TestCampaign) {
  await campaign.applyDefaults();
  await ok(campaign.admin.post('/end'));
  await campaign.applyDefaults();
  return campaign;
}

async function winBattle(campaign: TestCampaign, seats: string[]) {
  const { id } = (await ok(campaign.admin.post('/battles', { seats }))).body;
  await campaign.applyDefaults();
  const battle = await campaign.organizer.read(`/battles/${id}`);
  const winner = battle.attacker === seats[0] ? 'attacker' : 'defender';
  await ok(campaign.as(seats[0]!).put(`/battles/${id}/result`, { ...DECLARED, winner }));
  await campaign.applyDefaults();
}

/** All that a next season is to keep. */
async function keptBy(campaign: TestCampaign) {
  const { options, ruleset } = await campaign.organizer.read('');
  const file = (await ok(campaign.admin.post('/exports'))).body;
  return {
    ...{ options, ruleset, material: file.material },
    people: await campaign.organizer.read('/people'),
    deadlines: (await campaign.organizer.read('/deadlines')).rule,
    settings: ((await club.server.app.get(CampaignStore).find(campaign.id)) as any).state.settings,
  };
}

describe('honours', () => {
  it('come at the end, from what no rollback undid, and stay on the member’s page', async () => {
    const campaign = await club.start('hre', ['austria', 'bavaria', 'sweden'], {
      settings: { draws: 'automatic' },
    });
    const { lastSeq } = await campaign.anyone.read('');
    await winBattle(campaign, ['bavaria', 'austria']);
    expect(await campaign.anyone.items('/honours')).toEqual([]);
    await finish(campaign);
    expect(await campaign.anyone.items('/honours')).toContainEqual(
      expect.objectContaining({ seat: 'bavaria' }),
    );

    await ok(campaign.admin.post('/rollbacks', { toSeq: lastSeq, reason: 'The wrong table' }));
    await winBattle(campaign, ['sweden', 'austria']);
    await finish(campaign);
    const honours = await campaign.anyone.items('/honours');
    expect(honours.map(({ seat }) => seat)).toEqual(['austria', 'sweden']);
    const [inCampaign] = (await club.organizer.read(`/members/${await holderOf(campaign, 'sweden')}`))
      .campaigns;
    expect(inCampaign.honours).toEqual([honours[1]]);
    expect(await club.page(`/campaigns/${campaign.id}/honours`)).toContain(honours[1].reason);
  });

  it.each(['1.0.0-hre', '1.1.0-palatinate'])('are given in the saved %s', async (name) => {
    const file = JSON.parse(readFileSync(`${__dirname}/../saved/${name}.json`, 'utf8'));
    const campaign = after((await ok(club.organizer.post('/admin/imports', file))).body.id);
    for (const { id, phase } of await campaign.organizer.items('/battles'))
      if (phase !== 'finished') await campaign.admin.post(`/battles/${id}/cancellation`);
    if ((await campaign.organizer.read('')).status === 'running') await finish(campaign);
    const fought = (await campaign.organizer.items('/battles')).filter(({ phase }) => phase === 'finished');
    const seats = (await campaign.organizer.items('/honours')).map(({ seat }) => seat);
    expect(fought).not.toEqual([]);
    for (const battle of fought)
      for (const side of ['attacker', 'defender'])
        expect(seats.some((seat) => battle.seats[side].includes(seat))).toBe(true);
    const next = await renew(campaign);
    expect((await keptBy(next)).settings).toEqual((await keptBy(campaign)).settings);
  });

  it('put on the roll of champions only the campaigns that its reader could find', async () => {
    const ended = async (settings: object) =>
      finish(await club.start('hre', ['austria', 'spain'], { settings }));
    const [listed, unlisted, closed] = [
      await ended({ listed: true }),
      await ended({}),
      await ended({ visibility: 'members' }),
    ];
    const roll = async (client: Client) => (await client.items('/champions')).map(({ id }) => id);
    expect(await roll(club.anyone)).toEqual([listed.id]);
    expect(await roll(new Client(club, closed.tokens.spain))).toEqual([closed.id, listed.id]);
    expect(await roll(club.organizer)).toContain(unlisted.id);
    const [winner] = (await listed.anyone.read('')).places;
    const [{ champions }] = await club.anyone.items('/champions');
    expect(champions[0]).toMatchObject({ id: winner.id, members: [{ name: `Player of ${winner.id}` }] });
    expect(await club.page('/champions')).toContain(`Player of ${winner.id}`);
  });
});

describe('the next season', () => {
  it.each([
    ['hre', { settings: { ...SETTINGS, timeZone: 'Europe/Prague' } }],
    ['hre', { war: 'english-civil-war', settings: { preset: 'full-season', battlesEach: null } }],
    ['palatinate', { settings: { start: 'even', visibility: 'members' } }],
  ])('keeps all of %s %j, by one request or by the untouched form', async (ruleset, more) => {
    const war = (await club.anyone.items('/rulesets/hre/wars')).find(({ id }) => id === (more as any).war);
    const usual = ruleset === 'hre' ? ['austria', 'denmark', 'spain'] : ['spanish', 'imperial', 'protestant'];
    const [first, second, machine] = war?.powers.map(({ id }: any) => id) ?? usual;
    const seats = [
      { id: first, name: 'Anna', others: [{ name: 'Ben' }] },
      { id: machine, steward: true },
      { id: second, name: 'Carl' },
    ];
    const campaign = await club.start(ruleset, [], { ...more, seats, deadlines: { days: 5 } });
    await ok(campaign.admin.put('/organizers', { members: [await holderOf(campaign, first)] }));
    expect((await campaign.admin.post('/next-season')).body.code).toBe('campaign-running');
    await ok(campaign.admin.post('/end'));
    await campaign.applyDefaults();
    const kept = await keptBy(campaign);

    const next = await renew(campaign);
    expect(await keptBy(next)).toEqual(kept);
    expect(await campaign.organizer.read('/next-season')).toMatchObject({
      id: next.id,
      name: 'Winter season, season 2',
    });

    await ok(next.admin.delete(''));
    const form = await (await new Phone(club).signIn()).open(`/admin/campaigns/${campaign.id}/next-season`);
    expect((await form.press('Start the campaign')).alert).toBe('');
    const byForm = await keptBy(after((await campaign.organizer.read('/next-season')).id));
    expect({ ...byForm, people: null }).toEqual({ ...kept, people: null });
    expect(byForm.people.seats).toEqual(expect.arrayContaining(kept.people.seats));
  });

  it('begins once for two organizers, takes changes, and gives a leaver’s seat to the machine', async () => {
    const campaign = await finish(
      await club.start('hre', ['austria', 'spain'], { name: 'Winter 2026', settings: SETTINGS }),
    );
    await ok(club.organizer.delete(`/admin/members/${await holderOf(campaign, 'spain')}`));
    const changes = { settings: { envoys: false } };
    const answers = await Promise.all([1, 2].map(() => campaign.admin.post('/next-season', changes)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
    const next = after(answers.find(({ ok }) => ok)!.body.id);
    expect(await next.anyone.read('')).toMatchObject({
      name: 'Winter 2027',
      seats: [{ steward: null }, { steward: 'machine' }],
    });
    expect((await keptBy(next)).settings).toMatchObject({ envoys: false, sieges: false, fortunes: true });
  });

  it('is followed by phones and chats, but by no tool, and by no browser whose seat has gone to another', async () => {
    const campaign = await finish(
      await club.start('hre', ['austria', 'spain'], { settings: { visibility: 'members' } }),
    );
    const [austria, spain] = [
      await new Phone(club).sit(campaign, 'austria'),
      await new Phone(club).sit(campaign, 'spain'),
    ];
    for (const format of ['slack', 'json'])
      await ok(campaign.admin.post('/webhooks', { url: `${receiver.url}/${format}`, format }));
    const anna = await addMember(club, 'Anna');
    const annas = await phoneOf(club, anna);
    const seats = [
      { id: 'austria', members: [await holderOf(campaign, 'austria')] },
      { id: 'spain', members: [anna.id] },
    ];
    const next = await renew(campaign, { seats });

    const old = await austria.open(`/campaigns/${campaign.id}/chronicle`);
    expect(old.text).toContain('Go to the next season');
    const { response } = await austria.open(`/campaigns/${campaign.id}/next-season`);
    expect(response.headers.location).toBe(`/campaigns/${next.id}`);
    const seatOf = async (phone: Phone) =>
      (await phone.open(`/campaigns/${next.id}`)).html.querySelector('body')!.attributes['data-seat'];
    expect([await seatOf(austria), await seatOf(annas), await seatOf(spain)]).toEqual([
      `${next.id} austria`,
      `${next.id} spain`,
      '',
    ]);
    expect((await austria.open('/members')).status).toBe(403);
    expect((await next.with(campaign.tokens.austria).get('')).status).toBe(403);
    expect((await campaign.as('spain').get('/next-season')).status).toBe(404);
    expect((await next.admin.items('/webhooks')).map(({ format }) => format)).toEqual(['slack']);
  });

  it('with inheritance waits for each member’s choice, while machine powers make their own', async () => {
    const seats = [
      { id: 'austria', name: 'Anna' },
      { id: 'bavaria', steward: true },
      { id: 'france', name: 'Ben' },
    ];
    const campaign = await finish(
      await club.start('hre', [], { seats, settings: { preset: 'club-season', inheritance: true } }),
    );
    const lands = async (of: TestCampaign, seat: string) =>
      (await of.anyone.read(`/hands/${seat}`)).cards.map(({ id }: any) => id);
    const next = await renew(campaign);
    for (const page of ['', '/standings', '/powers/bavaria'])
      await club.page(`/campaigns/${next.id}${page}`, next.tokens.austria);
    await club.page(`/admin/campaigns/${next.id}`, club.organizer.token);
    expect((await next.as('austria').post('/challenges', { opponent: 'france' })).body.code).toBe(
      'not-dealt',
    );
    await ok(club.organizer.post('/admin/imports', (await ok(next.admin.post('/exports'))).body));

    await next.applyDefaults();
    const kept = (await next.anyone.items('/log?type=inherited')).map(({ data }) => data);
    expect(kept).toHaveLength(3);
    for (const { seat, card } of kept) {
      expect(await lands(campaign, seat)).toContain(card);
      expect(await lands(next, seat)).toContain(card);
    }
    expect(new Set((await next.anyone.read('')).places.map(({ score }: any) => score)).size).toBe(1);
  });

  it('does not lead a stranger from a listed campaign to an unlisted one', async () => {
    const campaign = await finish(
      await club.start('hre', ['austria', 'spain'], { settings: { listed: true } }),
    );
    const next = await renew(campaign, { settings: { listed: false } });
    expect((await campaign.anyone.get('/next-season')).status).toBe(404);
    const seen = [
      await campaign.anyone.read(''),
      await campaign.anyone.items('/log'),
      await club.page(`/campaigns/${campaign.id}`),
      (await campaign.admin.post('/exports')).body,
    ];
    expect(JSON.stringify(seen)).not.toContain(next.id);
  });

  it('is one tap for one who plays alone, who gains no desk and no place on the roll', async () => {
    const member = await addMember(club, 'Solo');
    const { id } = (await ok(member.api.post('/solo-campaigns', { ruleset: 'hre', side: 'sweden' }))).body;
    await ok(member.api.post(`/admin/campaigns/${id}/end`));
    expect(
      (await member.api.post(`/admin/campaigns/${id}/next-season`, { settings: { listed: true } })).status,
    ).toBe(403);
    const page = await (await (await phoneOf(club, member)).open(`/campaigns/${id}`)).press('Play again');
    expect(page.path).not.toContain(id);
    const { seats } = await member.api.read(page.path);
    expect(seats.filter(({ steward }: any) => !steward)).toMatchObject([{ id: 'sweden', name: 'Solo' }]);
    expect((await member.api.post(`/admin${page.path.split('?')[0]}/invitations`)).status).toBe(403);
    expect(JSON.stringify(await member.api.items('/champions'))).not.toContain(id);
  });
});
