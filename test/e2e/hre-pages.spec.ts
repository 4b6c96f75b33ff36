import { parse } from 'node-html-parser';
import { TERRITORIES_CSV } from '../../src/rulesets/hre/material';
import { battleOnTable } from '../support/battle-on-table';
import { ok, type TestCampaign, useClub } from '../support/club';
import { Phone } from '../support/phone';
import { DECLARED, HRE } from '../support/stages';

const club = useClub();

async function textOf(campaign: TestCampaign, path: string) {
  const html = await club.page(`/campaigns/${campaign.id}${path}`, campaign.tokens.austria);
  return html.replace(/<[^>]+>/g, ' ').replace(/\s+/g, ' ');
}

it.each(['', '/rules', '/cards'])(
  'says on "%s" when house rules are in force, and only then',
  async (path) => {
    const houseRules = TERRITORIES_CSV.replace(',Anhalt,', ',Dessau,');
    const seats = ['austria', 'sweden'];
    expect(await textOf(await club.start('hre', seats, { houseRules }), path)).toContain(
      'House rules are in force',
    );
    expect(await textOf(await club.start('hre', seats), path)).not.toContain('House rules are in force');
  },
);

it('shows influence, half reserves, all 112 cards and the totals of a Diet', async () => {
  const campaign = await club.start('hre', ['austria', 'sweden'], {
    settings: { setup: 'historical', halfReserves: true },
    seed: 'pages',
  });
  for (const path of ['/standings', '/hands/austria'])
    expect(await textOf(campaign, path)).toMatch(/Influences [^.]*Mainz/);
  for (const path of ['/standings', '/print'])
    expect(await textOf(campaign, path)).toMatch(/Sweden \S+ 6 Swedish troops/);
  expect(await textOf(campaign, '/cards?q=')).toContain('112 cards');
  expect(await textOf(campaign, '/rules')).toContain('generate until you have three');
  await ok(campaign.admin.post('/diets', { motion: 'ban-on-foreign-troops' }));
  await campaign.answer('austria', 'diet-vote', ['for']);
  await campaign.applyDefaults();
  const electors = await textOf(campaign, '/electors');
  // Austria influences Mainz, Trier and Cologne, and is Emperor.
  expect(electors).toContain('Totals: For 4, Against 0, Abstain 4.');
  expect(electors).toContain('a Lutheran elector votes for the Calvinist');
});

it("credits a latecomer with none of the retired player's battles", async () => {
  const campaign = await club.start('hre', ['austria', 'sweden', 'spain']);
  await ok(campaign.admin.post('/battles', { seats: ['austria', 'sweden'] }));
  await ok(campaign.admin.post('/battles/1/cancellation', {}));
  expect(await textOf(campaign, '/powers/sweden')).toContain(' against ');
  await ok(campaign.admin.post('/seats/sweden/retirement'));
  await ok(campaign.admin.post('/seats', { id: 'sweden', name: 'Latecomer' }));
  expect(await textOf(campaign, '/powers/sweden')).not.toContain(' against ');
  const sheet = await textOf(campaign, '/battles/1');
  expect(sheet).toMatch(/(attacker|defender), Player of austria/);
  expect(sheet).not.toMatch(/(attacker|defender), Latecomer/);
});

it('ends a retired player’s line of the score chart, and begins another for the latecomer', async () => {
  const campaign = await club.start('hre', ['austria', 'sweden', 'spain'], { seed: 'chart' });
  const fight = async () => {
    const { id } = (await ok(campaign.admin.post('/battles', { seats: ['austria', 'spain'] }))).body;
    await campaign.applyDefaults();
    await ok(campaign.organizer.put(`/battles/${id}/result`, DECLARED));
    await ok(campaign.admin.post(`/battles/${id}/draw`));
    await campaign.applyDefaults();
  };
  await fight();
  await ok(campaign.admin.post('/seats/sweden/retirement'));
  await ok(campaign.admin.post('/seats', { id: 'sweden', name: 'Latecomer' }));
  await campaign.applyDefaults();
  await fight();
  await fight();
  const { html, text } = await new Phone(club).open(`/campaigns/${campaign.id}/standings`);
  const points = (line: string) => html.querySelector(`${line} .chart-line`)!.attributes.d!.match(/[ML]/g);
  // The first Sweden saw the start and battle 1, and the second battles 2 and 3.
  expect([points('.hue-sweden.former'), points('g.hue-sweden:not(.former)')]).toEqual([
    ['M', 'L'],
    ['M', 'L'],
  ]);
  expect(points('g.hue-austria')).toEqual(['M', 'L', 'L', 'L']);
  expect(text).toContain('Sweden (retired)');
});

it('leads from the old addresses to the joined pages, with their queries', async () => {
  const campaign = await club.start('hre', ['austria', 'sweden']);
  const [phone, home] = [new Phone(club), `/campaigns/${campaign.id}`];
  for (const [old, present] of [
    ['/hands?seat=sweden', '/standings?seat=sweden'],
    ['/people', '/standings'],
    ['/decks?q=K%C3%B6ln%20%26&deck=territory', '/cards?q=K%C3%B6ln%20%26&deck=territory'],
  ])
    expect((await phone.open(home + old)).response.headers.location).toBe(home + present);
  expect((await phone.open(`${home}/standings`)).text).toMatch(/Played by Player of sweden .* Swedish/);
  const decks = await phone.open(`${home}/cards`);
  expect(decks.text).toMatch(/Territories \d+ of 86 in the pile/);
  // A card's large figure is troop points, so the back of a deck has none.
  expect(decks.html.querySelectorAll('.card b')).toEqual([]);
});

describe('a battle on the table', () => {
  it('lets a side spend its points without JavaScript, and shows the enemy its whole army and faults', async () => {
    const { campaign, page } = await battleOnTable(club, 'hre');
    const picker = await (await new Phone(club).sit(campaign, 'bavaria')).open(`${page}/troops`);
    const saved = await picker.press('Save and check', { 'units.0.count': 2, 'units.4.count': 20 });
    // Two regular infantry at 2, and twenty gendarmes at 5.
    expect(saved.text).toContain('These troops cost 104 points');
    const sheet = await (await new Phone(club).sit(campaign, 'sweden')).open(page);
    expect(sheet.text).toMatch(/Regular infantry 2 6 \+2 8 .* Gendarmes 5 \+20 20 .* These troops cost 104/);
    expect(sheet.html.querySelectorAll('.table-plan .section')).toHaveLength(6);
    expect((await (await new Phone(club).sit(campaign, 'spain')).open(`${page}/troops`)).status).toBe(403);
  });

  it.each([
    [{ type: 'elephants', count: 1 }, 'units.0.type'],
    [{ type: 'reiters', count: -1 }, 'units.0.count'],
    [{ type: 'reiters', count: 1.5 }, 'units.0.count'],
    [{ type: 'reiters', count: 100 }, 'units.0.count'],
  ])('refuses %j, and names the field', async (units, field) => {
    const { campaign, battle } = await battleOnTable(club, 'hre');
    const { status, text } = await campaign.as('bavaria').put('/battles/1/troops', { units: [units] });
    expect({ status, text }).toEqual({ status: 400, text: expect.stringContaining(field) });
    expect((await battle()).bought).toBeUndefined();
  });

  it('tells the enemy nothing of a sealed fielding through the table or the picker', async () => {
    const campaign = await HRE.atSealedChoice(club);
    const sweden = campaign.as('sweden');
    const phone = await new Phone(club).sit(campaign, 'sweden');
    const seen = async () => [
      (await sweden.get('/battles/1/table')).body,
      (await sweden.put('/battles/1/troops', { units: [{ type: 'gendarmes', count: 9 }] })).body,
      (await phone.open(`/campaigns/${campaign.id}/battles/1/troops`)).text,
    ];
    const before = await seen();
    expect(before.slice(0, 2)).toMatchObject([{ code: 'battle-not-ready' }, { code: 'battle-not-ready' }]);
    await campaign.answer('bavaria', 'field');
    expect(await seen()).toEqual(before);
  });
});

describe('the club season', () => {
  const creationPage = async () => (await new Phone(club).signIn()).open('/admin/new/hre');

  it('is what the creation page starts, unless another preset is chosen', async () => {
    const entries = { name: 'Club season', 'seats.0.name': 'Anna', 'seats.1.name': 'Max' };
    const { path } = await (await creationPage()).press('Start the campaign', entries);
    const id = /campaigns\/([^/]+)/.exec(path)![1];
    const { settings } = await club.organizer.read(`/campaigns/${id}/empire`);
    expect(settings).toMatchObject({ setup: 'even', subsidies: true, fortunes: true, upsets: true });
  });

  it('stands first there, with its forecast, and a lopsided preset has a warning', async () => {
    const { text } = await creationPage();
    const [first, , printed] = text.split(/Adds the war’s politics|The author’s campaign|Set-up/);
    expect(first).toMatch(/Club season.*Wins among stewards: from \d+% .* within \d troop points/);
    expect(first).not.toContain('Lopsided');
    expect(printed).toContain('Lopsided: it favours Sweden.');
    expect(text).toMatch(/Historical start.*adds a handicap.*With Club season\. Wins among stewards/);
  });

  it('shows the underdog and the subsidy on the sheet and in the chronicle', async () => {
    const settings = { setup: 'historical', subsidies: true, upsets: true };
    const campaign = await club.start('hre', ['austria', 'sweden'], { settings });
    await ok(campaign.admin.post('/draws', { seat: 'austria', card: 'venice', reason: 'A prize' }));
    await ok(campaign.admin.post('/battles', { seats: ['austria', 'sweden'] }));
    await campaign.applyDefaults();
    const { underdog, armies, attacker } = await campaign.anyone.read('/battles/1');
    const { subsidy } = armies[attacker === 'austria' ? 'attacker' : 'defender'];
    expect([underdog, subsidy > 0]).toEqual(['sweden', true]);
    const sheet = await textOf(campaign, '/battles/1');
    expect(sheet).toContain('Sweden is the underdog');
    expect(sheet).toContain(`Subsidy Help for the weaker side ${subsidy}`);
    expect(await textOf(campaign, '/chronicle')).toContain('Sweden is 5 points behind');
    const handicaps = (await textOf(campaign, '/rules')).match(/(?<=Bavaria )\+0\.\d −\d\.\d/g);
    expect(handicaps).toEqual(['+0.4 −0.8', '+0.4 −0.9', '+0.5 −2.1', '+0.6 −1.4']);
  });
});

it('the electors page shows who casts a vote while a Diet sits, and who holds the land afterwards', async () => {
  const campaign = await club.start('hre', ['austria', 'bavaria'], { settings: { setup: 'historical' } });
  const move = (to: string) =>
    ok(campaign.admin.post('/transfers', { card: 'upper-bohemia', to, reason: 'A treaty' }));
  const college = async () =>
    parse(await club.page(`/campaigns/${campaign.id}/electors`))
      .querySelector('.college')!
      .text.replace(/\s+/g, ' ');
  await move('bavaria');
  await ok(campaign.admin.post('/diets', { motion: 'ban-on-foreign-troops' }));
  await move('austria');
  expect(await college()).toMatch(/Upper Bohemia \D{0,20}?Its vote lies with Bavaria/);
  await campaign.applyDefaults();
  expect(await college()).toMatch(/Upper Bohemia \D{0,20}?Held by Austria/);
});
