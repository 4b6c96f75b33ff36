import { ok, ORGANIZER_TOKEN, TestCampaign, useClub } from '../support/club';
import { wholeStream } from '../support/events';
import { addMember, holderOf, nameCommanders, phoneOf, sideOf } from '../support/members';
import { Phone } from '../support/phone';
import { DECLARED, HRE, PALATINATE, useClock } from '../support/stages';
import { exportOf, lastSeqOf, rollBack } from '../support/stored';

const club = useClub();
const setClock = useClock();

const give = (campaign: TestCampaign, seat: string, given: Record<string, string[]>) =>
  ok(
    campaign
      .as(seat)
      .put('/standing-orders', { orders: Object.entries(given).map(([id, choices]) => ({ id, choices })) }),
  );

async function ordersOf(campaign: TestCampaign, seat: string) {
  const given = (await campaign.as(seat).items('/standing-orders')).filter(({ choices }) => choices.length);
  return Object.fromEntries(given.map(({ id, choices }) => [id, choices]));
}

async function intrigueOf(campaign: TestCampaign, seat: string) {
  const { cards } = await campaign.as(seat).read(`/hands/${seat}`);
  return cards.find(({ deck }: any) => deck === 'intrigue') as { id: string; name: string };
}

/** Bavaria has won battle 1, and has yet to take its spoils. */
async function toSpoils(campaign: TestCampaign) {
  await campaign.applyDefaults();
  const winner = await sideOf(campaign, 'bavaria');
  await ok(campaign.organizer.put('/battles/1/result', { ...DECLARED, winner }));
  await ok(campaign.admin.post('/battles/1/draw', { cards: [(await freeLandOf(campaign)).id] }));
  await campaign.applyDefaults(({ kind }) => kind === 'take-territory');
  return campaign;
}

async function freeLandOf(campaign: TestCampaign) {
  const held = JSON.stringify(await campaign.anyone.items('/hands'));
  return { id: ['bamberg', 'tyrol', 'milan', 'savoy', 'artois'].find((id) => !held.includes(`"${id}"`))! };
}

const phaseOf = async (campaign: TestCampaign) => (await campaign.anyone.read('/battles/1')).phase;

describe('standing orders', () => {
  it('are given on the page, and the organizer’s default follows them', async () => {
    const campaign = await HRE.atSealedChoice(club);
    const { id } = await intrigueOf(campaign, 'bavaria');
    const phone = await new Phone(club).sit(campaign, 'bavaria');
    const page = await phone.open(`/campaigns/${campaign.id}/seat`);
    const saved = await page.press('Save the orders', { 'orders.2.choices': id });
    expect(saved.alert).toBe('');
    expect(await ordersOf(campaign, 'bavaria')).toEqual({ field: [id] });

    const [decision] = await campaign.as('bavaria').items('/decisions');
    await ok(campaign.admin.post(`/waits/${decision.id}/default`));
    expect((await campaign.as('bavaria').items('/decisions'))[0].choices).toContain(id);
  });

  it('change nothing that anyone else can read', async () => {
    setClock('2027-01-07T19:00Z');
    const campaign = await HRE.atSealedChoice(club);
    const standIn = await addMember(club, 'Stella');
    await nameCommanders(campaign, 'bavaria', [standIn.id]);
    const revision = `/revision?request=PUT /api/v1/campaigns/${campaign.id}/standing-orders`;
    const readByOthers = async () => {
      const read = [];
      for (const token of [ORGANIZER_TOKEN, standIn.token, campaign.tokens.sweden]) {
        for (const path of ['', '/waits', '/log', '/decisions', '/standing-orders', revision])
          for (const seat of ['', `${path.includes('?') ? '&' : '?'}seat=bavaria`]) {
            const { status, body } = await campaign.with(token).get(path + seat);
            read.push([path, status, status === 200 && body]);
          }
        read.push(await wholeStream(club, campaign, token));
      }
      const desk = `/admin/campaigns/${campaign.id}`;
      for (const page of [desk, `${desk}/rollback`]) read.push(await club.page(page, ORGANIZER_TOKEN));
      return [...read, await campaign.admin.read('/rollbacks/preview?toSeq=4')];
    };
    const before = await readByOthers();
    await give(campaign, 'bavaria', { field: [(await intrigueOf(campaign, 'bavaria')).id], hire: ['yes'] });
    expect(await readByOthers()).toEqual(before);
  });

  it('outlast a rollback and travel in an export, but end with a hand-over', async () => {
    const campaign = await HRE.atSealedChoice(club);
    const toSeq = await lastSeqOf(campaign);
    await give(campaign, 'bavaria', { hire: ['no'] });
    await campaign.answer('sweden', 'field');
    await give(campaign, 'bavaria', { hire: ['yes'] });
    await rollBack(campaign, toSeq);
    expect(await ordersOf(campaign, 'bavaria')).toEqual({ hire: ['yes'] });

    const { body } = await ok(club.organizer.post('/admin/imports', await exportOf(campaign)));
    expect(await ordersOf(await TestCampaign.seat(club, body), 'bavaria')).toEqual({ hire: ['yes'] });

    const handedOver = await ok(campaign.admin.post('/seats/bavaria/hand-over', { name: 'Heir' }));
    const heir = await TestCampaign.seat(club, { id: campaign.id, seats: [handedOver.body] });
    await rollBack(campaign, toSeq);
    expect(await ordersOf(heir, 'bavaria')).toEqual({});
  });

  it('begin with the stand-in in the Palatinate too', async () => {
    const campaign = await PALATINATE.atSealedChoice(club);
    expect((await campaign.as('spanish').items('/standing-orders'))[0].id).toBe('stand-in');
  });
});

describe('a stand-in', () => {
  async function standingIn(name: string) {
    const campaign = await HRE.atSealedChoice(club);
    const member = await addMember(club, name);
    await nameCommanders(campaign, 'bavaria', [member.id]);
    const [decision] = await campaign.as('bavaria').items('/decisions');
    const api = campaign.with(member.token);
    const answer = ({ id, default: choices } = decision) => api.put(`/decisions/${id}/answer`, { choices });
    return { campaign, member, api, decision, answer };
  }
  const LEAVE = { 'stand-in': ['decides'] };

  it('decides only while the seat lets him', async () => {
    const { campaign, api, decision, answer } = await standingIn('Sam');
    await answer().expect(403);
    await give(campaign, 'bavaria', LEAVE);
    expect(await api.items('/decisions')).toEqual([decision]);
    await ok(answer());
    expect((await campaign.as('bavaria').items('/decisions'))[0].answered).toBe(true);
    await give(campaign, 'bavaria', {});
    await answer().expect(403);
    await api.get('/decisions').expect(403);
  });

  it('has no other choice and no other secret', async () => {
    const { campaign, api, answer } = await standingIn('Sue');
    await give(campaign, 'bavaria', LEAVE);
    await answer((await campaign.as('sweden').items('/decisions'))[0]).expect(403);
    await api.get('/standing-orders?seat=bavaria').expect(403);
    for (const path of ['/hands/bavaria', '/log'])
      expect(await api.read(`${path}?seat=bavaria`)).toEqual(await campaign.anyone.read(path));

    await ok(campaign.admin.post('/elections'));
    const vote = (await campaign.as('bavaria').items('/decisions')).find(({ battle }) => !battle);
    await answer(vote).expect(403);
    expect(await api.items('/decisions')).toMatchObject([{ kind: 'field' }]);
  });

  it('who would decide cannot be named by the opponent', async () => {
    const campaign = await HRE.atSealedChoice(club);
    await give(campaign, 'bavaria', LEAVE);
    await ok(campaign.as('bavaria').put('/seats/bavaria/steward', { on: true }));
    const named = { side: await sideOf(campaign, 'bavaria'), members: [await holderOf(campaign, 'spain')] };
    await campaign.as('sweden').put('/battles/1/commanders', named).expect(403);
    await give(campaign, 'bavaria', {});
    await ok(campaign.as('sweden').put('/battles/1/commanders', named));
  });

  it('is asked on his own phone, and the steward leaves the spoils to him', async () => {
    const { campaign, member, api, answer } = await standingIn('Sid');
    await give(campaign, 'bavaria', LEAVE);
    expect(await member.api.items('/waits')).toMatchObject([{ kind: 'field', seat: 'bavaria' }]);
    const phone = await phoneOf(club, member);
    const now = await phone.open(`/campaigns/${campaign.id}`);
    expect(now.text).toContain('For Bavaria');
    expect(now.text).toContain((await intrigueOf(campaign, 'bavaria')).name);
    expect((await now.press('Field the most troops')).alert).toBe('');

    await ok(campaign.as('bavaria').put('/seats/bavaria/steward', { on: true }));
    await toSpoils(campaign);
    await answer().expect(409);
    const [spoils] = await api.items('/decisions');
    expect(spoils).toMatchObject({ kind: 'take-territory', seat: 'bavaria' });
    await ok(answer(spoils));
    await campaign.applyDefaults();
    expect(await phaseOf(campaign)).toBe('finished');
  });
});

describe('settling', () => {
  it('takes the spoils by standing orders, and leaves a result that is only reported', async () => {
    const campaign = await HRE.atSealedChoice(club);
    await campaign.applyDefaults();
    await ok(campaign.as('sweden').put('/battles/1/result', DECLARED));
    expect((await ok(campaign.admin.post('/settlement'))).body).toEqual({ battles: [] });
    expect(await phaseOf(campaign)).toBe('battle');

    const won = await toSpoils(await HRE.atSealedChoice(club));
    const [{ options, default: usual }] = await won.as('bavaria').items('/decisions');
    const wanted = options.find(({ id }: any) => !usual.includes(id)).id;
    await give(won, 'bavaria', { take: [wanted] });
    expect((await ok(won.admin.post('/settlement'))).body).toEqual({ battles: ['1'] });
    expect(await phaseOf(won)).toBe('finished');
    expect((await won.anyone.read('/hands/bavaria')).cards.map(({ id }: any) => id)).toContain(wanted);
  });

  it('makes a retreat in the Palatinate, and leaves the next turn to its players', async () => {
    const campaign = await PALATINATE.atSealedChoice(club);
    // From Mosbach a beaten Mansfeld has several ways out.
    const toMosbach = { steps: [{ to: 'mosbach', units: [] }] };
    await ok(campaign.as('protestant').put('/orders/mansfeld', toMosbach));
    for (const seat of PALATINATE.seats) await campaign.answer(seat, 'ready');
    await ok(campaign.as('imperial').put('/orders/tilly', toMosbach));
    await campaign.applyDefaults();
    await ok(campaign.as('imperial').put('/battles/1/result', DECLARED));
    await ok(campaign.as('protestant').post('/battles/1/confirmation', {}));
    expect((await ok(campaign.admin.post('/settlement'))).body).toEqual({ battles: ['1'] });
    expect(await phaseOf(campaign)).toBe('finished');
    expect((await campaign.anyone.items('/waits')).map(({ kind }) => kind)).toEqual([
      'ready',
      'ready',
      'ready',
    ]);
  });

  it('is one button on Tonight, for the battles that it showed', async () => {
    const [one, other] = [await HRE.atSealedChoice(club), await HRE.atSealedChoice(club)];
    for (const campaign of [one, other])
      await ok(club.organizer.put(`/tonight/members/${await holderOf(campaign, 'sweden')}?night=today`));
    const desk = await new Phone(club).signIn();
    expect((await desk.open('/tonight')).text).not.toContain('Settle the night');
    await toSpoils(one);
    const stale = await desk.open('/tonight');
    await toSpoils(other);
    const refused = await stale.press('Make these choices now');
    expect(refused.alert).toContain('settled nothing');
    expect(await phaseOf(one)).toBe('post-battle');

    const member = await addMember(club, 'Onlooker');
    const { settlement } = await club.organizer.read('/tonight');
    expect((await member.api.read('/tonight')).settlement).toBeNull();
    await member.api.post('/tonight/settlement', { settlement }).expect(403);

    expect(refused.html.querySelectorAll('#settle li')).toHaveLength(2);
    expect((await refused.press('Make these choices now')).text).not.toContain('Settle the night');
    expect([await phaseOf(one), await phaseOf(other)]).toEqual(['finished', 'finished']);
  });
});

describe('deadlines', () => {
  it('show a member who holds them up, and until when', async () => {
    setClock('2027-01-04T19:00Z');
    const campaign = await toSpoils(await HRE.atSealedChoice(club, { deadlines: { days: 3 } }));
    const holdUp = /It waits for Bavaria \(Player of bavaria\), until 7 Jan 2027, 19:00/;
    for (const seat of ['sweden', 'spain']) {
      const phone = await new Phone(club).sit(campaign, seat);
      expect((await phone.open(`/campaigns/${campaign.id}`)).text).toMatch(holdUp);
    }
    const refusal = await campaign.as('sweden').post('/challenges', { opponent: 'spain' }).expect(409);
    expect(refusal.body.detail).toMatch(holdUp);
  });

  it('are proposed by the creation page, and not by the API', async () => {
    const page = await (await new Phone(club).signIn()).open('/admin/new/hre');
    const ruleAfter = async (entries: object) => {
      const names = { 'seats.0.name': `A ${Date.now()}`, 'seats.1.name': `B ${Date.now()}` };
      const { path } = await page.press('Start the campaign', { name: 'Spring', ...names, ...entries });
      return (await club.organizer.read(`/campaigns/${path.split('/')[3]}/deadlines`)).rule;
    };
    expect(await ruleAfter({})).toEqual({ days: 3, hours: 0, timeOfDay: '20:00' });
    expect(await ruleAfter({ deadlines: '' })).toBeNull();
    expect((await (await club.start('hre', HRE.seats)).anyone.read('/deadlines')).rule).toBeNull();
  });
});
