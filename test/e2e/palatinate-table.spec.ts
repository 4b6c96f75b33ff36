import { parse } from 'node-html-parser';
import { ok, TestCampaign, useClub } from '../support/club';
import { addMember, nameCommanders, phoneOf } from '../support/members';
import { type DrawnPage, Phone } from '../support/phone';
import { PALATINATE } from '../support/stages';
import { exportOf } from '../support/stored';
import { until } from './webhooks/receiver';

const club = useClub();
const REITERS = [{ list: 'protestant-union', troops: [{ id: 'reiters', count: 3 }] }];

/** Spinola attacks the garrison of Veldenz, which has three units of reiters. */
async function atVeldenz() {
  const campaign = await PALATINATE.atSealedChoice(club);
  await PALATINATE.toTheTable(campaign);
  await ok(campaign.as('protestant').put('/battles/1/army', { contingents: REITERS }));
  return campaign;
}

function follow(page: DrawnPage, name: string) {
  const link = page.html
    .querySelectorAll('main a')
    .find((each) => (each.getAttribute('aria-label') ?? each.text).includes(name));
  if (!link) throw new Error(`No link "${name}" on ${page.path}`);
  const { pathname, search } = new URL(link.getAttribute('href')!, `http://host${page.path}`);
  return page.phone.open(pathname + search);
}

const open = async (campaign: TestCampaign, seat: string, path: string) =>
  (await new Phone(club).sit(campaign, seat)).open(`/campaigns/${campaign.id}${path}`);

it('turns ticked units into a Pike & Shotte report, and exports them', async () => {
  const campaign = await atVeldenz();
  const losses = await follow(
    await open(campaign, 'spanish', '/battles/1/report'),
    'Tick off the lost units',
  );
  const saved = await losses.press('Save and add up', {
    'attacker.units.0.lost': true,
    'attacker.otherPoints': 10,
    'defender.units.0.lost': true,
    'defender.units.1.lost': true,
    'defender.units.2.lost': true,
  });
  // Caballos Ligeros cost 57 and reiters 37, and 111 is more than 1.5 times 67.
  expect(saved.text).toContain('Points lost: Catholics 67, Protestants 111.');
  const report = await saved.press('Report with these figures');
  const sent = await report.press('Send this report', { 'attacker.battalia': 4, 'defender.battalia': 4 });
  expect(sent.text).toContain('Tactical victory for the Catholics');

  const ticks = await follow(await follow(sent, 'Amend it'), 'Tick off');
  const amendment = await ticks.press('Report with these figures', { 'attacker.otherPoints': 0 });
  const figures = ['attacker.battalia', 'attacker.pointsLost'];
  expect(figures.map((name) => amendment.valueOf('Send this report', name))).toEqual(['4', '57']);

  for (const settle of [false, true]) {
    if (settle) await ok(campaign.as('protestant').post('/battles/1/confirmation'));
    const { body } = await ok(club.organizer.post('/admin/imports', await exportOf(campaign)));
    const copy = await TestCampaign.seat(club, body);
    expect((await copy.anyone.read('/battles/1/losses')).defender.pointsLost).toBe(111);
  }
  await campaign.as('spanish').send('patch', '/battles/1/losses', {}).expect(409);
});

it('lets a member tick off lost units only as a commander of that battle', async () => {
  const campaign = await atVeldenz();
  const sam = await addMember(club, 'Sam');
  const battle = `/campaigns/${campaign.id}/battles/1`;
  await sam.api.send('patch', `${battle}/losses`, {}).expect(403);

  await nameCommanders(campaign, 'protestant', [sam.id]);
  const losses = await follow(
    await (await phoneOf(club, sam)).open(`${battle}/report`),
    'Tick off the lost units',
  );
  const saved = await losses.press('Save and add up', { 'defender.units.0.lost': true });
  expect(saved.text).toContain('Points lost: Catholics 0, Protestants 37.');
});

it('says on the sheet what is at stake', async () => {
  const { text } = await open(await atVeldenz(), 'spanish', '/battles/1');
  expect(text).toContain('If the Catholics win, they take Veldenz and 1 gold.');
  expect(text).toContain('If beaten, the Catholics fall back to Spanish Netherlands');
});

it('starts an army from an earlier one, and saves it only when asked', async () => {
  const campaign = await atVeldenz();
  await ok(
    campaign.organizer.put('/battles/1/result', {
      system: 'declared',
      winner: 'attacker',
      margin: 'tactical',
    }),
  );
  await ok(campaign.as('imperial').put('/orders/tilly', { steps: [{ to: 'mosbach' }] }));
  await ok(campaign.admin.post('/orders/closure'));
  expect(await campaign.anyone.items('/battles/2/earlier-armies')).toMatchObject([
    { side: 'protestant', battle: '1', points: 111, contingents: REITERS },
  ]);
  const copy = await follow(await open(campaign, 'protestant', '/battles/2/army'), 'Veldenz, Fall 1620');
  expect(copy.text).toMatch(/111 of 1000 points.*not saved yet/);
  expect((await campaign.anyone.read('/battles/2')).armies.protestant).toEqual([]);
  expect((await copy.press('Save and check')).text).not.toContain('not saved yet');
  expect((await campaign.anyone.read('/battles/2')).armies.protestant).toMatchObject(REITERS);
});

it('gives an order by tapping the map, as a player or as the organizer', async () => {
  const campaign = await PALATINATE.atSealedChoice(club);
  const orders = await open(campaign, 'protestant', '/orders');
  expect(orders.html.querySelectorAll('a.tap')).toHaveLength(5);
  const march = await follow(await follow(orders, 'Order Gray'), 'Kreuznach');
  await (await follow(march, 'by way of Oppenheim')).press('Save the order');
  expect(await campaign.as('protestant').items('/orders')).toMatchObject([
    { leader: 'gray', steps: [{ to: 'oppenheim' }, { to: 'kreuznach' }] },
  ]);

  const desk = await (await new Phone(club).signIn()).open(`/admin/campaigns/${campaign.id}/orders`);
  expect((await follow(desk, 'Order Gray')).html.querySelectorAll('.arrow')).toEqual([]);
  const spinola = await follow(desk, 'Order Spinola');
  // Rule 3.4: he must stop in either of the enemy's areas that border on his base.
  expect(spinola.html.querySelectorAll('a.tap')).toHaveLength(2);
  await (await follow(spinola, 'Simmern (attack)')).press('Save the order');
  expect(await campaign.as('spanish').items('/orders')).toMatchObject([{ steps: [{ to: 'simmern' }] }]);
});

it('has a counter for each of the 9 leaders and 30 units, named as on the map', async () => {
  const counters = await club.organizer.items('/rulesets/palatinate/counters');
  expect(counters).toHaveLength(39);
  expect(counters).toContainEqual(
    expect.objectContaining({ id: 'catholic-lifeguard-3', name: 'Lifeguard 3', area: 'Bavaria', turn: 2 }),
  );
  const page = await new Phone(club).open('/rulesets/palatinate/counters');
  expect(page.html.querySelectorAll('.counters li')).toHaveLength(39);
});

it('starts even when asked, and refuses a start that it does not know', async () => {
  const seats = ['spanish', 'imperial', 'protestant'];
  const campaign = await club.start('palatinate', seats, { settings: { start: 'even' } });
  const { areas } = await campaign.anyone.read('/map');
  expect(areas.filter(({ controller }: any) => controller === 'catholic')).toHaveLength(14 + 2);
  await expect(club.start('palatinate', seats, { settings: { start: 'odd' } })).rejects.toThrow(/start/);
});

it('a sheet tells how to win by the campaign’s own battle system', async () => {
  const campaign = await PALATINATE.atSealedChoice(club);
  await PALATINATE.toTheTable(campaign);
  const howToWin = async () =>
    parse(await club.page(`/campaigns/${campaign.id}/battles/1`)).querySelector('.winning section')!.text;
  expect(await howToWin()).toContain('battalia');
  await ok(campaign.admin.patch('/options', { battleSystem: 'lutzen' }));
  expect(await howToWin()).toContain('51 or more is a Swedish win');
  expect(await howToWin()).not.toContain('battalia');
});

describe('playing alone', () => {
  async function alone(name: string, side: string) {
    const member = await addMember(club, name);
    const { id } = (await ok(member.api.post('/solo-campaigns', { ruleset: 'palatinate', side }))).body;
    return { member, home: `/campaigns/${id}` };
  }

  it('one answer makes both his seats ready, but never a seat that is not his', async () => {
    const campaign = await club.start('palatinate', PALATINATE.seats);
    const [own] = await campaign.as('spanish').items('/decisions');
    const [other] = await campaign.as('imperial').items('/decisions');
    await campaign
      .as('spanish')
      .put(`/decisions/${own.id}/answer`, { choices: ['ready'], also: [other.id] })
      .expect(403, /not-your-decision/);
    expect(await campaign.anyone.items('/waits')).toHaveLength(3);

    const { member, home } = await alone('Una', 'catholic');
    const phone = await phoneOf(club, member);
    await (await phone.open(`${home}/orders`)).press('Ready');
    await until(async () => (await member.api.items(`${home}/log?type=orders-closed`)).length === 1);
  });

  it('he finds the machine’s army on the sheet, and can change it', async () => {
    const { member, home } = await alone('Vic', 'protestant');
    await ok(member.api.put(`${home}/orders/mansfeld`, { steps: [{ to: 'mosbach' }] }));
    const [ready] = await member.api.items(`${home}/decisions`);
    await ok(member.api.put(`${home}/decisions/${ready.id}/answer`, { choices: ['ready'] }));
    const armies = async () => (await member.api.read(`${home}/battles/1`)).armies;
    await until(
      async () =>
        (await member.api.items(`${home}/battles`)).length > 0 && (await armies()).catholic.length > 0,
    );

    const phone = await phoneOf(club, member);
    const links = parse((await phone.open(`${home}/battles/1`)).html).querySelectorAll('a');
    const link = links.find(({ text }) => text === 'Choose its troops')!;
    const builder = await phone.open(link.getAttribute('href')!);
    expect(builder.text).toContain('The machine’s army');
    expect((await builder.press('Save')).text).toContain('The machine’s army');
    expect((await armies()).protestant).toEqual([]);
  });
});
