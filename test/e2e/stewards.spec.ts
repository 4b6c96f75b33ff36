import { verify } from '../../src/organizer/exports/verify';
import { hre } from '../../src/rulesets/hre/hre.ruleset';
import { StewardMoves } from '../../src/stewards/steward-moves';
import { StewardsService } from '../../src/stewards/stewards.service';
import { ok, TestCampaign, useClub } from '../support/club';
import { entryFaults } from '../support/entry-kinds';
import { useLog } from '../support/log';
import { addMember, phoneOf, type TestMember } from '../support/members';
import { Phone } from '../support/phone';
import { DECLARED } from '../support/stages';
import { exportOf, lastSeqOf, rollBack, stored } from '../support/stored';
import { until } from './webhooks/receiver';

const club = useClub();
const log = useLog();
afterEach(() => jest.restoreAllMocks());

const create = (seats: object[], more = {}) =>
  club.organizer.post('/admin/campaigns', {
    ruleset: 'hre',
    name: 'Stewards',
    seed: 'stewards',
    settings: { preset: 'club-season' },
    seats,
    ...more,
  });

/** Bavaria and Spain have members, and Sweden is a machine power. */
async function start() {
  const seats = [
    { id: 'bavaria', name: 'Max' },
    { id: 'spain', name: 'Ida' },
    { id: 'sweden', steward: true },
  ];
  return TestCampaign.seat(club, (await ok(create(seats))).body);
}

/** Waits out the stewards, who on a busy computer may need more than one write. */
const settled = (campaign: TestCampaign, ...stewards: string[]) =>
  until(
    async () =>
      !(await campaign.organizer.items('/waits')).some(({ seats }) =>
        seats.some((seat: string) => stewards.includes(seat)),
      ),
  );

/** Bavaria answers by default, until it has nothing more to answer and Sweden has nothing either. */
async function answerAll(campaign: TestCampaign) {
  for (;;) {
    await settled(campaign, 'sweden');
    const decision = (await campaign.as('bavaria').items('/decisions')).find(({ answered }) => !answered);
    if (!decision) return;
    await campaign.answer('bavaria', decision.kind);
  }
}

async function atTable() {
  const campaign = await start();
  await ok(campaign.as('bavaria').post('/challenges', { opponent: 'sweden' }));
  await answerAll(campaign);
  return campaign;
}

const battle = (campaign: TestCampaign) => campaign.organizer.read('/battles/1');
const seatOf = async (campaign: TestCampaign, id: string) =>
  (await campaign.organizer.read('')).seats.find((seat: any) => seat.id === id);
const sideOf = async (campaign: TestCampaign, seat: string) =>
  (await battle(campaign)).attacker === seat ? 'attacker' : 'defender';

describe('a machine power', () => {
  it('has no member and no invitation, and cannot be all that a campaign has', async () => {
    const { body } = await ok(create([{ id: 'spain', name: 'Ida' }], { fillWithMachines: true }));
    expect(body.seats.map(({ id }: any) => id)).toEqual(['spain']);
    const { seats } = await club.organizer.read(`/campaigns/${body.id}`);
    expect(seats.map(({ steward }: any) => steward)).toEqual([null, ...Array(5).fill('machine')]);

    await create([], { fillWithMachines: true }).expect(422, /no-member/);
    await create([
      { id: 'spain', name: 'Ida', steward: true },
      { id: 'france', name: 'Al' },
    ]).expect(422, /machine-power/);
    const { admin } = new TestCampaign(club, body.id, {});
    await admin.post('/seats/spain/hand-over', { steward: true }).expect(422, /no-member/);
    await admin.post('/seats/spain/retirement').expect(422, /no-member/);
  });

  it('answers by itself, with its moves marked, and the battle then waits for the member alone', async () => {
    const campaign = await atTable();
    const waits = await campaign.organizer.items('/waits');
    expect(waits.filter(({ battle }) => battle)).toMatchObject([{ kind: 'result', seats: ['bavaria'] }]);
    const entries = await campaign.organizer.items('/log');
    expect(entries.filter(({ by }) => by === 'the steward')).not.toEqual([]);
    expect(entryFaults(hre, entries)).toEqual([]);
  });

  it('lets a report stand when nobody commands for it (14.1)', async () => {
    const campaign = await atTable();
    await ok(campaign.as('bavaria').put('/battles/1/result', DECLARED));
    await answerAll(campaign);
    expect(await battle(campaign)).toMatchObject({ phase: 'finished', result: { reportedBy: 'bavaria' } });
  });

  it('leaves the confirmation to its stand-in, whom the reporter cannot then be rid of (14.1)', async () => {
    const campaign = await atTable();
    const [standIn, side] = [await addMember(club, 'Kim'), await sideOf(campaign, 'sweden')];
    await ok(campaign.as('bavaria').put('/battles/1/commanders', { side, members: [standIn.id] }));
    await ok(campaign.as('bavaria').put('/battles/1/result', DECLARED));
    expect((await battle(campaign)).result.confirmed).toBe(false);
    await campaign.as('bavaria').put('/battles/1/commanders', { side, members: [] }).expect(403);
    await campaign
      .as('bavaria')
      .post('/battles/1/confirmation?seat=sweden')
      .expect(409, /not-yours-to-confirm/);
    await ok(campaign.with(standIn.token).post('/battles/1/confirmation'));
    expect((await battle(campaign)).result.confirmed).toBe(true);
  });

  it('is fought by dice once, at its opponent’s wish, and a member never is (14.3)', async () => {
    const campaign = await atTable();
    await campaign.as('spain').post('/battles/1/fight').expect(403);
    await ok(campaign.as('bavaria').post('/battles/1/fight'));
    await campaign.as('bavaria').post('/battles/1/fight').expect(409);
    await answerAll(campaign);
    expect((await battle(campaign)).phase).toBe('finished');
    expect(verify(await exportOf(campaign), []).faults).toEqual([]);

    const { id } = (await ok(campaign.admin.post('/battles', { seats: ['bavaria', 'spain'] }))).body;
    await campaign.applyDefaults();
    await campaign
      .as('bavaria')
      .post(`/battles/${id}/fight`)
      .expect(409, /not-a-machine/);
  });

  it('lets its opponent choose its troops, and make none of its choices (14.3)', async () => {
    const campaign = await atTable();
    await ok(
      campaign
        .as('bavaria')
        .put('/battles/1/troops?seat=sweden', { units: [{ type: 'lightArtillery', count: 1 }] }),
    );
    const table = await campaign.organizer.read('/battles/1/table');
    expect(table[await sideOf(campaign, 'sweden')].units).toMatchObject([
      { type: 'lightArtillery', count: 1 },
    ]);
    expect(table[await sideOf(campaign, 'bavaria')].units).toEqual([]);
    await campaign.as('spain').put('/battles/1/troops?seat=sweden', { units: [] }).expect(403);
    await campaign.as('bavaria').post('/challenges?seat=sweden', { opponent: 'spain' }).expect(403);
  });

  it('is handed to a member and back, and a rollback undoes neither (14.2)', async () => {
    const campaign = await start();
    const atStart = await lastSeqOf(campaign);
    await ok(campaign.admin.post('/seats/sweden/hand-over', { name: 'Gustav' }));
    await campaign.admin.post('/seats/spain/hand-over', { steward: true }).expect(204);
    await campaign.as('spain').get('/decisions').expect(401);
    await ok(campaign.organizer.post('/dice', { count: 1, sides: 6 }));
    await rollBack(campaign, atStart);
    expect(await seatOf(campaign, 'sweden')).toMatchObject({ name: 'Gustav', steward: null, temper: null });
    expect(await seatOf(campaign, 'spain')).toMatchObject({ steward: 'machine' });
  });

  it('makes the same moves again after a rollback, and plays on after an import', async () => {
    const campaign = await atTable();
    const { armies } = await battle(campaign);
    const entries = await campaign.organizer.items('/log');
    await rollBack(campaign, entries.find(({ type }) => type === 'challenge').seq);
    await answerAll(campaign);
    expect((await battle(campaign)).armies).toEqual(armies);

    const copy = await TestCampaign.seat(
      club,
      (await ok(club.organizer.post('/admin/imports', await exportOf(campaign)))).body,
    );
    expect(await seatOf(copy, 'sweden')).toEqual(await seatOf(campaign, 'sweden'));
    await ok(copy.as('bavaria').put('/battles/1/result', DECLARED));
    await answerAll(copy);
    expect((await battle(copy)).phase).toBe('finished');
  });
});

describe('the stewards', () => {
  it('carry on after a restart', async () => {
    const created = await ok(create([{ id: 'spain', name: 'Ida' }], { fillWithMachines: true }));
    const campaign = await TestCampaign.seat(club, created.body);
    // One move uses up a write's time, and no further write follows, as if the server had died there.
    let now = 0;
    const clock = jest.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
    club.server.app.get(StewardsService).onModuleDestroy();
    await ok(campaign.admin.post('/battles', { seats: ['sweden', 'france'] }));
    clock.mockRestore();
    const before = await battle(campaign);
    await club.restart();
    expect(before.result).toBeNull();
    await until(async () => (await battle(campaign)).result?.confirmed);
  });

  it('ask for no table on Tonight while they fight each other', async () => {
    jest.spyOn(club.server.app.get(StewardMoves), 'playNext').mockResolvedValue(false);
    const machines = ['sweden', 'france'].map((id) => ({ id, steward: true }));
    const { id } = (await ok(create([{ id: 'bavaria', name: 'Max' }, ...machines]))).body;
    await ok(club.organizer.post(`/admin/campaigns/${id}/battles`, { seats: ['sweden', 'france'] }));
    expect(JSON.stringify((await club.organizer.read('/tonight')).tables)).not.toContain(id);
  });

  it('take the default when one fails, and the log says why without its words', async () => {
    const campaign = await start();
    jest.spyOn(hre.steward, 'view').mockImplementation(() => {
      throw new TypeError('A secret card');
    });
    await ok(campaign.as('bavaria').post('/challenges', { opponent: 'sweden' }));
    await settled(campaign, 'sweden');
    const failures = (await campaign.organizer.items('/log')).filter(({ type }) => type === 'steward-failed');
    expect(failures).toMatchObject([{ data: { seat: 'sweden', cause: 'error' } }]);
    expect(await campaign.organizer.items('/challenges')).toEqual([]);
    expect(log).toContainEqual(expect.objectContaining({ what: 'sweden', name: 'TypeError' }));
    expect(JSON.stringify(log)).not.toContain('A secret card');
  });

  it('stop one that would move for ever', async () => {
    const campaign = await start();
    jest.spyOn(hre.steward, 'act').mockReturnValue({ name: 'fidget', input: {}, run: () => undefined });
    await ok(campaign.organizer.post('/dice', { count: 1, sides: 6 }));
    await until(() => log.some(({ msg }) => /too many moves/.test(msg)));
    expect((await stored(club, campaign)).version).toBeLessThan(600);
  });
});

describe('Away (14.4)', () => {
  const away = (campaign: TestCampaign, body: object) =>
    campaign.as('spain').put('/seats/spain/steward', body);

  it('is for the seat or an organizer to switch, and the chronicle tells of each change once', async () => {
    const campaign = await start();
    await campaign.as('bavaria').put('/seats/spain/steward', { on: true }).expect(403);
    await ok(away(campaign, { on: true }));
    await ok(away(campaign, { on: true }));
    expect(await seatOf(campaign, 'spain')).toMatchObject({ name: 'Ida', steward: 'away' });
    await ok(campaign.organizer.put('/seats/spain/steward', { on: false }));
    const entries = (await campaign.organizer.items('/log')).filter(({ type }) => type === 'away');
    expect(entries.map(({ data }) => data.on)).toEqual([true, false]);
  });

  it('declines a battle with no stand-in, and has the stand-in command one that it accepts', async () => {
    const campaign = await start();
    const standIn = await addMember(club, 'Lou');
    await ok(away(campaign, { on: true }));
    await ok(campaign.as('bavaria').post('/challenges', { opponent: 'spain' }));
    await settled(campaign, 'spain');
    expect(await campaign.organizer.items('/battles')).toEqual([]);

    await ok(campaign.as('bavaria').post('/challenges', { opponent: 'spain', standIn: standIn.id }));
    await until(async () => (await standIn.api.items('/campaigns')).length > 0);
    const commanders = await campaign.organizer.read('/battles/1/commanders');
    expect(commanders[await sideOf(campaign, 'spain')]).toMatchObject([{ name: 'Lou' }]);

    await campaign.applyDefaults();
    const [{ who }] = await campaign.organizer.items('/waits');
    expect(who).toContain('Spain (its stand-in)');
  });

  it('has its challenger name a stand-in, unless it has its own, and is never the match proposed', async () => {
    const campaign = await start();
    const standIn = await addMember(club, 'Pia');
    const phone = await new Phone(club).sit(campaign, 'bavaria');
    const form = async () =>
      (await phone.open(`/campaigns/${campaign.id}`)).html.querySelector('form:has(select[name=standIn])')!;
    await ok(away(campaign, { on: true }));
    const asked = await form();
    expect(asked.querySelector('select[required]')!.innerHTML).toContain(standIn.id);
    const { seats } = (await stored(club, campaign)).people;
    for (const id of [...seats.spain!, ...seats.bavaria!]) expect(asked.innerHTML).not.toContain(id);
    expect(asked.querySelector('button.quiet')).not.toBeNull();

    await ok(away(campaign, { on: true, standIn: standIn.id }));
    expect((await form()).querySelector('select:not([required]) option')!.text).toBe('Pia, as they asked');
  });
});

it('an export carries who is away, and their stand-in', async () => {
  const campaign = await start();
  await ok(
    campaign.as('spain').put('/seats/spain/steward', { on: true, standIn: (await addMember(club, 'Mo')).id }),
  );
  const { body } = await ok(club.organizer.post('/admin/imports', await exportOf(campaign)));
  const copy = await TestCampaign.seat(club, body);
  await ok(copy.as('bavaria').post('/challenges', { opponent: 'spain' }));
  await until(async () => (await copy.organizer.items('/log')).some(({ type }) => type === 'commanders'));
  expect((await copy.organizer.read('/battles/1/commanders'))[await sideOf(copy, 'spain')]).toMatchObject([
    { name: 'Mo' },
  ]);
});

describe('Play alone', () => {
  const alone = (member: TestMember, body: object = {}) =>
    member.api.post('/solo-campaigns', { ruleset: 'hre', ...body });

  it('seats a member against five machine powers, or on either side of the Palatinate', async () => {
    const member = await addMember(club, 'Una');
    const stewardsOf = async (body: object) => {
      const { seats } = await member.api.read(`/campaigns/${(await ok(alone(member, body))).body.id}`);
      return [seats.filter(({ steward }: any) => !steward).map(({ id }: any) => id), seats.length];
    };
    await alone(member, { side: 'atlantis' }).expect(422, /unknown-side/);
    await alone(member, { war: 'trojan' }).expect(422, /unknown-war/);
    expect(await stewardsOf({ side: 'sweden' })).toEqual([['sweden'], 6]);
    expect(await stewardsOf({ ruleset: 'palatinate', side: 'catholic' })).toEqual([
      ['spanish', 'imperial'],
      3,
    ]);
    expect(await stewardsOf({ ruleset: 'palatinate', side: 'protestant' })).toEqual([['protestant'], 3]);
  });

  it('is offered in each war, and against the first five of more powers', async () => {
    const member = await addMember(club, 'Zed');
    const seatsIn = async (body: object) =>
      (await member.api.read(`/campaigns/${(await ok(alone(member, body))).body.id}`)).seats.map(
        ({ id }: any) => id,
      );
    const { powers } = (await club.anyone.items('/rulesets/hre/wars')).find(
      ({ id }) => id === 'english-civil-war',
    );
    expect(await seatsIn({ war: 'english-civil-war' })).toEqual(powers.slice(0, 6).map(({ id }: any) => id));
    expect(await seatsIn({ side: 'denmark' })).toEqual([
      'austria',
      'spain',
      'bavaria',
      'france',
      'sweden',
      'denmark',
    ]);
  });

  it('allows three at a time, however a fourth is come by', async () => {
    const member = await addMember(club, 'Vic');
    const answers = await Promise.all([1, 2, 3, 4].map(() => alone(member)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 201, 409]);
    const [deleted, ended] = answers
      .filter((each) => each.ok)
      .map(({ body }) => `/admin/campaigns/${body.id}`);
    await ok(member.api.delete(deleted!));
    await ok(member.api.post(`${ended}/end`));
    await ok(alone(member));
    await ok(alone(member));
    await member.api.post(`${deleted}/restoration`).expect(409, /too-many-solo/);
    await member.api
      .post(`${ended}/rollbacks`, { toSeq: 1, reason: 'Once more' })
      .expect(409, /too-many-solo/);
  });

  it('gives no desk, and shows in nobody else’s lists or nights', async () => {
    const [member, other] = [await addMember(club, 'Wes'), await addMember(club, 'Xan')];
    const { id } = (await ok(alone(member))).body;
    const desk = `/admin/campaigns/${id}`;
    await member.api.post(`${desk}/exports`).expect(403);
    await member.api.get(`${desk}/webhooks`).expect(403);
    await member.api.put(`/tonight/members/${other.id}?night=today`).expect(403);
    await other.api.get(`/campaigns/${id}`).expect(403);
    await other.api.delete(desk).expect(403);
    await club.anyone.post('/solo-campaigns', { ruleset: 'hre' }).expect(401);

    await ok(club.organizer.put(`/tonight/members/${member.id}?night=today`));
    expect((await club.organizer.read('/tonight')).tables).toEqual([]);
    expect((await club.organizer.items('/campaigns?limit=100')).map((each) => each.id)).not.toContain(id);
    expect((await other.api.read(`/members/${member.id}`)).campaigns).toEqual([]);
    expect(
      (await (await phoneOf(club, member)).open('/')).html.querySelectorAll(
        `#alone a[href="/campaigns/${id}"]`,
      ),
    ).toHaveLength(1);
  });

  it('goes with a member who leaves the club', async () => {
    const member = await addMember(club, 'Yul');
    const { id } = (await ok(alone(member))).body;
    await ok(club.organizer.delete(`/admin/members/${member.id}`));
    await club.organizer.get(`/campaigns/${id}`).expect(404);
  });

  it('lets the organizer play without joining the roster', async () => {
    const roster = await club.organizer.items('/members?limit=100');
    const { id } = (await ok(club.organizer.post('/solo-campaigns', { ruleset: 'hre', side: 'spain' }))).body;
    const campaign = new TestCampaign(club, id, {});
    const atStart = await lastSeqOf(campaign);
    await ok(campaign.organizer.post('/challenges', { opponent: 'sweden' }));
    await rollBack(campaign, atStart);
    expect((await campaign.organizer.post('/challenges', { opponent: 'sweden' })).body.challenger).toBe(
      'spain',
    );
    expect(await club.organizer.items('/members?limit=100')).toEqual(roster);

    const camp = (
      await ok(club.organizer.post('/solo-campaigns', { ruleset: 'palatinate', side: 'catholic' }))
    ).body;
    for (const seat of camp.seats)
      expect(await club.organizer.items(`/campaigns/${camp.id}/decisions?seat=${seat}`)).toMatchObject([
        { seat },
      ]);
  });
});

it('Tonight gives the odd member out a machine power, and pairs no two of those', async () => {
  const members = await Promise.all(['Al', 'Bo', 'Cy'].map((name) => addMember(club, name)));
  const seats = ['austria', 'spain', 'france'].map((id, at) => ({ id, members: [members[at]!.id] }));
  const { id } = (await ok(create(seats, { fillWithMachines: true }))).body;
  for (const member of members) await ok(club.organizer.put(`/tonight/members/${member.id}?night=today`));
  const tonight = async () => {
    const { tables, plan } = await club.organizer.read('/tonight');
    return { plan, tables: tables.filter(({ campaign }: any) => campaign === id) };
  };
  const { tables, plan } = await tonight();
  expect(tables.map(({ sides }: any) => sides.filter(({ machine }: any) => machine).length).sort()).toEqual([
    0, 1,
  ]);
  await ok(club.organizer.post('/tonight/tables', { plan }));
  expect(await tonight()).toMatchObject({ plan: null, tables: [{ open: true }, { open: true }] });
});
