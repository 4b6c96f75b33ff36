import { ok, TestCampaign, useClub } from '../support/club';
import { addMember, holderOf, phoneOf, type TestMember } from '../support/members';
import { Phone } from '../support/phone';
import { AT_TABLE } from '../support/routes';
import { DECLARED, PALATINATE, useClock } from '../support/stages';

const club = useClub();
const setClock = useClock();

// Each test is a week after the last, at seven in the evening.
let now = Date.parse('2027-01-07T19:00Z');
const nextWeek = () => setClock(new Date((now += 7 * 24 * 60 * 60 * 1000)).toISOString());
beforeEach(nextWeek);

const FOUR = ['austria', 'spain', 'france', 'sweden'];
const start = (seats: string[], settings = {}) => club.start('hre', seats, { seed: 'club night', settings });

async function fight(campaign: TestCampaign, ...seats: string[]) {
  const { id } = (await ok(campaign.admin.post('/battles', { seats }))).body;
  await finish(campaign, id);
}

async function finish(campaign: TestCampaign, id: string) {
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

describe('Tonight', () => {
  let desk: Phone;
  let members: Record<string, TestMember>;
  beforeAll(async () => (desk = await new Phone(club).signIn()));
  beforeEach(() => (members = {}));

  /** Members are single letters. */
  async function idsOf(names: string) {
    for (const name of names) members[name] ??= await addMember(club, name);
    return [...names].map((name) => members[name]!.id);
  }

  async function seat(ruleset: string, holders: Record<string, string>, name = 'Winter season') {
    const seats = [];
    for (const [id, names] of Object.entries(holders)) seats.push({ id, members: await idsOf(names) });
    const { body } = await ok(
      club.organizer.post('/admin/campaigns', { ruleset, name, seats, seed: 'desk' }),
    );
    return new TestCampaign(club, body.id, {});
  }

  async function arrive(names: string) {
    for (const id of await idsOf(names)) await ok(club.organizer.put(`/tonight/members/${id}?night=today`));
  }

  const tonight = (api = club.organizer) => api.read('/tonight');
  const openAll = async (api = club.organizer) =>
    ok(api.post('/tonight/tables', { plan: (await tonight(api)).plan }));
  const letters = (people: { name: string }[]) =>
    people
      .map(({ name }) => name)
      .sort()
      .join('');
  const teams = ({ sides }: any) =>
    sides
      .map(({ commanders }: any) => letters(commanders))
      .sort()
      .join('-');
  const inFriendlies = ({ friendlies }: any) => letters(friendlies.flatMap(({ members }: any) => members));
  const reasonFor = ({ leftOut }: any, name: string) =>
    leftOut.find(({ member }: any) => member.name === name)?.reason;

  /** Spain's battle is 1 and the Emperor's is 2, both against the Protestants. */
  async function twoBattles() {
    const campaign = await seat('palatinate', { spanish: 'S', imperial: 'I', protestant: 'P' });
    for (const [name, leader, to] of [
      ['S', 'spinola', 'veldenz'],
      ['I', 'tilly', 'mosbach'],
    ] as const)
      await ok(campaign.with(members[name]!.token).put(`/orders/${leader}`, { steps: [{ to, units: [] }] }));
    await campaign.applyDefaults();
    return campaign;
  }

  it('gives a club of ten five tables', async () => {
    const powers = [...FOUR, 'bavaria', 'palatine', 'denmark', 'saxony', 'brandenburg', 'united-provinces'];
    await seat('hre', Object.fromEntries(powers.map((id, index) => [id, 'ABCDEFGHIJ'[index]!])));
    await arrive('ABCDEFGHIJ');
    await openAll();
    const { tables } = await tonight();
    expect(tables).toHaveLength(5);
    expect(
      letters(tables.flatMap(({ sides }: any) => sides.flatMap(({ commanders }: any) => commanders))),
    ).toBe('ABCDEFGHIJ');
  });

  it('needs no planned night, and an untick records no answer', async () => {
    await seat('hre', { bavaria: 'Q', sweden: 'R' });
    let page = await desk.open('/tonight');
    for (const button of ['Tick Q', 'Tick R']) page = await page.press(button);
    expect((await tonight()).tables.map(teams)).toEqual(['Q-R']);
    page = await page.press('Untick R');
    const { night, tables } = await tonight();
    expect([letters(night.coming), night.notComing, tables]).toEqual(['Q', [], []]);
    expect(page.text).toContain('Q. Bavaria: No opponent is left');
    expect(await club.organizer.items('/nights')).toEqual([]);
  });

  it('opens nothing from a stale page, and nothing twice', async () => {
    const campaign = await seat('hre', { bavaria: 'A', sweden: 'B', spain: 'C', austria: 'D' });
    await arrive('AB');
    const stale = await desk.open('/tonight');
    await arrive('CD');
    const refused = await stale.press('Open the proposed table');
    expect(refused.alert).toContain('The tables have changed');
    expect(await campaign.anyone.items('/battles')).toEqual([]);

    const { plan } = await tonight();
    const taps = await Promise.all([refused.post('Open all 2'), refused.post('Open all 2')]);
    expect(taps.map(({ status }) => status)).toEqual([303, 303]);
    await club.organizer.post('/tonight/tables', { plan }).expect(409);
    expect(await campaign.anyone.items('/battles')).toHaveLength(2);
    expect(await tonight()).toMatchObject({ plan: null, tables: [{ open: true }, { open: true }] });
  });

  it('opens a plan once for two organizers at the same moment', async () => {
    const campaign = await seat('hre', { bavaria: 'A', sweden: 'B' });
    await arrive('ABX');
    const { plan } = await tonight();
    const answers = await Promise.all([1, 2].map(() => club.organizer.post('/tonight/tables', { plan })));
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
    const { attacker, defender } = await campaign.anyone.read('/battles/1/commanders');
    expect(letters([...attacker, ...defender])).toBe('ABX');
  });

  it('gives a member of two campaigns one table, by every route', async () => {
    const one = await seat('hre', { bavaria: 'A', sweden: 'B', spain: 'C', austria: 'D' });
    const other = await seat('hre', { bavaria: 'A', sweden: 'E' });
    await ok(other.admin.post('/battles', { seats: ['bavaria', 'sweden'] }));
    await arrive('ABCE');
    const { night, tables } = await tonight();
    expect(tables.map(teams).sort()).toEqual(['A-E', 'B-C']);
    expect((await one.admin.read('/tables')).tables.map(teams)).toEqual(['B-C']);
    expect((await other.admin.read('/tables')).tables.map(teams)).toEqual(['A-E']);
    expect((await one.admin.read(`/pairings?night=${night.id}`)).pairings).toMatchObject([
      { seats: ['sweden', 'spain'] },
    ]);
    expect((await one.admin.read('/pairings')).pairings).toHaveLength(2);
  });

  it('keeps a campaign’s organizer to their own, and names no campaign that its reader may not find', async () => {
    const own = await seat('hre', { bavaria: 'A', sweden: 'B' });
    const hidden = await seat('hre', { spain: 'C', austria: 'D' }, 'Hidden season');
    await ok(own.admin.put('/organizers', { members: await idsOf('A') }));
    await arrive('ABCD');
    await members.B!.api.post('/tonight/tables', { plan: (await tonight()).plan }).expect(403);
    await members.A!.api.post('/tonight/tables', { plan: (await tonight()).plan }).expect(409);
    await openAll(members.A!.api);
    expect([(await own.anyone.items('/battles')).length, await hidden.anyone.items('/battles')]).toEqual([
      1,
      [],
    ]);
    for (const { token } of [members.A!, members.B!])
      for (const path of ['/tonight', '/api/v1/tonight'])
        expect(await club.page(path, token)).not.toMatch(
          new RegExp(`${hidden.id}|Hidden season|Spain|Austria`),
        );

    await ok(hidden.admin.patch('/options', { listed: true }));
    const { html } = await (await phoneOf(club, members.D!)).open('/tonight');
    expect(html.querySelector('.tables > li')!.text).toMatch(/Your table.*Hidden season/s);
    expect(html.querySelectorAll('main form')).toEqual([]);
  });

  it('counts nobody as left out for fighting in a campaign that its reader may not find', async () => {
    await seat('hre', { bavaria: 'A', sweden: 'B', spain: 'C' });
    const hidden = await seat('hre', { spain: 'C', austria: 'D' });
    await ok(hidden.admin.post('/battles', { seats: ['spain', 'austria'] }));
    await arrive('ABCD');
    expect((await tonight(members.A!.api)).leftOut).toMatchObject([
      { member: { name: 'C' }, reason: 'Plays at another table.' },
    ]);
  });

  it.each(['opened', 'only read'])(
    'gives the friendly game to others each night, if the plan is %s',
    async (how) => {
      const campaign = await seat('hre', { bavaria: 'ABCD', sweden: 'EFGH' });
      const friendlies = [];
      for (const battle of ['1', '2', '3']) {
        await arrive('ABCDEFGH');
        friendlies.push(...inFriendlies(await campaign.admin.read('/tables')));
        if (how === 'opened') {
          await openAll();
          await finish(campaign, battle);
        }
        nextWeek();
      }
      expect([friendlies.length, new Set(friendlies).size]).toEqual([6, 6]);
    },
  );

  it('puts those who got a friendly game before newcomers', async () => {
    const campaign = await seat('hre', { bavaria: 'A', sweden: 'B' });
    await arrive('YZ');
    await openAll();
    nextWeek();
    await arrive('ABKLMNYZ');
    expect(inFriendlies(await campaign.admin.read('/tables'))).toMatch(/^[KLMN]{2}$/);
  });

  it('lets a Palatinate player fight her own battle, and keeps the names that were chosen', async () => {
    const campaign = await twoBattles();
    await arrive('IPXY');
    const ofSeat = async (name: string) =>
      (await campaign.admin.read('/tables')).tables.find(({ title }: any) => title.startsWith(name));
    expect([teams(await ofSeat('Mosbach')), teams(await ofSeat('Veldenz'))]).toEqual(['I-P', 'X-Y']);

    const { battle } = await ofSeat('Mosbach');
    const page = await desk.open('/tonight');
    const [ours, theirs] = ['attacker', 'defender'].map(
      (side) => `_${campaign.id}-${battle}-${side}/members`,
    );
    const button = `Name the commanders of the Protestants in battle ${battle}`;
    const named = await page.press(button, { [ours!]: await idsOf('X'), [theirs!]: await idsOf('Y') });
    expect(named.valueOf(button, ours!)).toBe(members.X!.id);
    await arrive('VWZ');
    const [, protestants] = (await ofSeat('Mosbach')).sides;
    expect([letters(protestants.commanders), protestants.settled]).toEqual(['Y', true]);
  });

  it('says which side of a battle lacks a commander, and proposes it once its player is free', async () => {
    const campaign = await twoBattles();
    await arrive('SIP');
    const plan = await tonight();
    expect(plan.waiting).toMatchObject([
      { reason: expect.stringMatching(/^P( \(\d\))? is at another table\.$/) },
    ]);
    await openAll();
    const { battle } = (await tonight()).tables[0];
    await ok(campaign.organizer.put(`/battles/${battle}/result`, DECLARED));
    expect((await tonight()).tables).toMatchObject([
      { open: true, result: expect.stringContaining('victory') },
      { open: false, battle: plan.waiting[0].battle },
    ]);
  });

  it('gives the reason for a seat that waits for spoils, and for a turn without battles', async () => {
    const campaign = await seat('hre', { bavaria: 'A', sweden: 'B', spain: 'C' });
    await ok(campaign.admin.post('/battles', { seats: ['bavaria', 'sweden'] }));
    await campaign.applyDefaults();
    await ok(campaign.organizer.put('/battles/1/result', { ...DECLARED, margin: 'decisive' }));
    await campaign.admin.post('/battles/1/draw');
    expect((await campaign.anyone.read('/battles/1')).phase).toBe('post-battle');
    await seat('palatinate', { spanish: 'S', imperial: 'I', protestant: 'P' });
    await arrive('ACS');
    const [wait] = await campaign.anyone.items('/waits');
    expect(reasonFor(await campaign.admin.read('/tables'), 'A')).toBe(
      `Bavaria: Battle 1 has yet to be settled. It waits for ${wait.who}: ${wait.text}`,
    );
    expect(reasonFor(await tonight(), 'S')).toContain('No battle is open yet');
  });

  it('confirms only the result that the page showed', async () => {
    const campaign = await seat('hre', { bavaria: 'A', sweden: 'B' });
    await arrive('AB');
    await openAll();
    await campaign.applyDefaults();
    const report = (winner: string) =>
      ok(campaign.with(members.A!.token).put('/battles/1/result', { ...DECLARED, winner }));
    await report('attacker');
    const stale = await desk.open('/tonight');
    await report('defender');
    const refused = await stale.press('Confirm the result');
    expect(refused.alert).toContain('since you last looked');
    await refused.press('Go ahead anyway');
    expect((await campaign.anyone.read('/battles/1')).result.confirmed).toBe(true);
  });

  it.each([
    ['hre', 'Call off battle 1', { phase: 'cancelled' }],
    ['palatinate', 'Fight battle 1 by dice', { result: { reportedBy: null } }],
  ] as const)(
    'offers a stand-in for an absent %s opponent, or to call it off',
    async (ruleset, callOff, after) => {
      const campaign = await AT_TABLE[ruleset].start(club);
      await ok(club.organizer.put(`/tonight/members/${await holderOf(campaign, AT_TABLE[ruleset].fighter)}`));
      expect(await campaign.admin.read('/tables')).toMatchObject({ tables: [], waiting: [{ battle: '1' }] });

      await arrive('X');
      const { side } = (await campaign.admin.read('/tables')).tables[0].sides.find(
        ({ absent }: any) => absent,
      );
      const page = await (await desk.open('/tonight')).press('Open the proposed table');
      expect(letters((await campaign.anyone.read('/battles/1/commanders'))[side])).toBe('X');
      expect((await page.press(callOff)).alert).toBe('');
      expect(await campaign.anyone.read('/battles/1')).toMatchObject(after);
    },
  );

  it('is where the addresses of Tables and Pairings lead', async () => {
    const { id } = await start(FOUR);
    const leadsTo = async (path: string) =>
      (await desk.open(`/admin/campaigns/${id}${path}`)).response.headers.location;
    expect([await leadsTo('/pairings?present=spain'), await leadsTo('/tables?night=abc')]).toEqual([
      '/tonight',
      '/tonight?night=abc',
    ]);
  });
});
