import { gzipSync } from 'node:zlib';
import { parse } from 'node-html-parser';
import { TERRITORIES_CSV, warTables } from '../../src/rulesets/hre/material';
import { battleOnTable } from '../support/battle-on-table';
import { type Client, ok, type TestCampaign, useClub } from '../support/club';
import { houseTerritories } from '../support/house-territories';
import { playBots, rollBack } from '../support/stored';

const club = useClub();
const HISTORICAL = { settings: { setup: 'historical' } };
const POWERS = ['austria', 'spain', 'palatine'];

const svgOf = async (client: Client, query = '') => String((await ok(client.get(`/map.svg${query}`))).body);
const marked = (markup: string, mark: string, value: string) =>
  Object.fromEntries(
    parse(markup)
      .querySelectorAll(`[data-${mark}][data-${value}]`)
      .map((each) => [each.getAttribute(`data-${mark}`), each.getAttribute(`data-${value}`)]),
  );
const holdersOn = (markup: string) => marked(markup, 'territory', 'holder');
const idsOn = (markup: string) =>
  [...markup.matchAll(/data-territory="([^"]+)"/g)].map(([, id]) => id).sort();

async function holdersInHands(campaign: TestCampaign) {
  const cards = await campaign.anyone.items('/cards?deck=territory');
  return Object.fromEntries(cards.filter(({ holder }) => holder).map(({ id, holder }) => [id, holder]));
}

describe('the map of the Empire', () => {
  it('marks all 86 territories, with the holders and the influence of 1618', async () => {
    const campaign = await club.start('hre', POWERS, HISTORICAL);
    const svg = await svgOf(campaign.anyone);
    const ids = TERRITORIES_CSV.trim()
      .split('\n')
      .slice(1)
      .map((row) => row.split(',')[0]);
    expect(ids).toHaveLength(86);
    expect(idsOn(svg)).toEqual(ids.sort());
    expect(holdersOn(svg)).toMatchObject({ tyrol: 'austria', spain: 'spain', 'upper-bohemia': 'palatine' });
    expect(holdersOn(svg)).toEqual(await holdersInHands(campaign));
    expect(marked(svg, 'territory', 'influence')).toMatchObject({ mainz: 'austria', holland: 'palatine' });
    expect(svg).toContain('Mainz: 1 VP, an elector, influenced by Austria');
  });

  it('shows the start and any battle as it ended, in the file and on the page, until a rollback undoes it', async () => {
    const campaign = await club.start('hre', ['austria', 'spain'], { seed: 'the Elbe' });
    const holders = [await holdersInHands(campaign)];
    const { lastSeq } = await campaign.anyone.read('');
    for (let turn = 0; holders.length < 3; turn++) {
      await playBots(club, campaign, turn, turn + 1);
      const battles = await campaign.anyone.items('/battles');
      if (battles[holders.length - 1]?.phase === 'finished') holders.push(await holdersInHands(campaign));
    }
    await ok(
      campaign.admin.post('/transfers', {
        card: Object.keys(holders[2]!).at(0),
        to: 'pile',
        reason: 'A slip',
      }),
    );
    expect(new Set(holders.map((each) => JSON.stringify(each))).size).toBe(3);
    for (const [battle, then] of holders.entries()) {
      expect(holdersOn(await svgOf(campaign.anyone, `?battle=${battle}`))).toEqual(then);
      expect(holdersOn(await club.page(`/campaigns/${campaign.id}/empire?battle=${battle}`))).toEqual(then);
    }
    expect(holdersOn(await svgOf(campaign.anyone))).not.toEqual(holders[2]);

    const at = (time: Date) => svgOf(campaign.anyone, `?at=${time.toISOString()}`);
    expect(holdersOn(await at(new Date(0)))).toEqual(holders[0]);
    expect(await at(new Date())).toBe(await svgOf(campaign.anyone));

    await rollBack(campaign, lastSeq);
    expect((await campaign.anyone.get('/map.svg?battle=2')).body.code).toBe('unknown-battle');
  });

  it('steps through the battles in the order in which they finished, past any that was cancelled', async () => {
    const campaign = await club.start('hre', [...POWERS, 'bavaria']);
    const open = (...seats: string[]) => ok(campaign.admin.post('/battles', { seats }));
    await open('austria', 'spain');
    await open('palatine', 'bavaria');
    for (const id of [2, 1]) {
      await campaign.applyDefaults();
      const result = { system: 'declared', winner: 'attacker', margin: 'tactical' };
      await ok(campaign.organizer.put(`/battles/${id}/result`, result));
      await ok(campaign.admin.post(`/battles/${id}/draw`, {}));
    }
    await campaign.applyDefaults();
    await open('austria', 'bavaria');
    await ok(campaign.admin.post('/battles/3/cancellation', {}));
    const steps: string[] = [];
    for (let query: string | undefined = '?battle=0'; query;) {
      steps.push(query);
      const page = parse(await club.page(`/campaigns/${campaign.id}/empire${query}`));
      query = page.querySelectorAll('a.button').find(({ text }) => text.startsWith('Later'))?.attributes.href;
    }
    expect(steps).toEqual(['?battle=0', '?battle=2', '?battle=1', '?']);
  });

  it('marks the target of an open battle', async () => {
    const campaign = await club.start('hre', ['austria', 'spain'], HISTORICAL);
    await ok(campaign.admin.post('/battles', { seats: ['austria', 'spain'] }));
    const [{ seat, options }] = await campaign.organizer.items('/decisions');
    await campaign.answer(seat, 'target', [options[0].id]);
    const land = parse(await svgOf(campaign.anyone, '?battle=1')).querySelector(
      `[data-territory="${options[0].id}"]`,
    );
    expect(land!.text).toContain('the target of battle 1');
  });

  it('has a page of under 100 KB compressed, which links every territory to its card', async () => {
    const campaign = await club.start('hre', [...POWERS, 'bavaria', 'france', 'sweden'], HISTORICAL);
    const html = await club.page(`/campaigns/${campaign.id}/empire`);
    expect(gzipSync(html).length).toBeLessThan(100_000);
    const linksIn = (selector: string) =>
      parse(html)
        .querySelectorAll(`${selector} a`)
        .map((link) => link.getAttribute('href')!)
        .sort();
    expect(linksIn('.taps')).toHaveLength(86);
    expect(linksIn('.regions')).toEqual(linksIn('.taps'));
    const alsace = parse(await club.page(linksIn('.taps')[0]!));
    expect(alsace.querySelector('.card h3')!.text).toBe('Alsace');
    expect(alsace.querySelector('.card-and-facts')!.text).toContain('Held by Spain');
  });

  it('draws a house territory at its position, and lists one without a position beside it', async () => {
    const houseRules = houseTerritories([
      ['genoa', '<b>Genoa</b> & "Co"', 44.4, 8.9],
      ['naples', 'Naples', '', ''],
      ['muscovy', 'Muscovy', 55.7, 37.6],
    ]);
    const campaign = await club.start('hre', POWERS, { houseRules, name: '</text><script>' });
    const svg = await svgOf(campaign.anyone);
    expect(idsOn(svg)).toEqual(expect.arrayContaining(['genoa', 'naples', 'muscovy']));
    expect(svg).toContain('&lt;b&gt;Genoa');
    expect(svg).not.toMatch(/<(b|script)>/);
    const page = parse(await club.page(`/campaigns/${campaign.id}/empire`));
    expect(page.querySelectorAll('.beside a').map((link) => link.text.trim().split(' ')[0])).toEqual([
      'Naples',
      'Muscovy',
    ]);
    expect(await club.page(`/campaigns/${campaign.id}/empire/naples`)).toContain('It is not on the map');

    const pointOf = async (q: string) => (await campaign.anyone.items(`/cards?q=${q}`))[0].mapPoint;
    const [genoa, milan, venice] = [await pointOf('genoa'), await pointOf('milan'), await pointOf('venice')];
    expect([genoa.y > milan.y, genoa.x < venice.x, await pointOf('naples')]).toEqual([true, true, null]);
    const { body } = await ok(campaign.admin.post('/exports'));
    await ok(club.organizer.post('/admin/imports', body));
  });

  it('refuses half a position, naming the cell', async () => {
    const start = club.start('hre', POWERS, { houseRules: houseTerritories([['genoa', 'Genoa', 44.4, '']]) });
    await expect(start).rejects.toThrow(/longitude.*must be a number from -180 to 180/);
  });
});

describe('the map of another war', () => {
  const SIDES = ['royalists', 'parliament'];
  const war = 'english-civil-war';

  it('shows who holds its own lands, and nothing of the Empire', async () => {
    const campaign = await club.start('hre', SIDES, { war, name: 'Ours' });
    const svg = await svgOf(campaign.anyone);
    expect(holdersOn(svg)).toEqual(await holdersInHands(campaign));
    const words = parse(svg)
      .querySelectorAll('text, title')
      .map(({ text }) => text);
    expect(words).toEqual(expect.arrayContaining(['The Three Kingdoms', 'Cornwall']));
    expect(words.join()).not.toMatch(/Empire|Emperor|elector|Rhine|Baltic|Austria/i);
    const kent = parse(await club.page(`/campaigns/${campaign.id}/empire/kent`));
    expect([!!kent.querySelector('.map'), !!kent.querySelector('.locator')]).toEqual([true, false]);
  });

  it("tells each power's history, and says whose its figures are", async () => {
    const { id } = await club.start('hre', SIDES, { war });
    expect(await club.page(`/campaigns/${id}/powers/royalists`)).toContain(
      'raised his standard at Nottingham',
    );
    const rules = await club.page(`/campaigns/${id}/rules`);
    expect(rules).toMatch(/figures, places and histories are ours. They are model-estimated/);
    expect(rules).not.toContain('Prague Castle');
  });

  it('is a list if no territory has a place, and no other page offers a map', async () => {
    const territories = warTables(war).territories.replace(/,-?[\d.]+,-?[\d.]+$/gm, ',,');
    const campaign = await club.start('hre', SIDES, { war, tables: { territories } });
    const url = `/campaigns/${campaign.id}`;
    const page = parse(await club.page(`${url}/empire`));
    expect([
      page.querySelectorAll('.map, .map-key').length,
      page.querySelectorAll('.regions a').length,
    ]).toEqual([0, 81]);
    expect((await campaign.anyone.get('/map.svg').expect(404)).body.code).toBe('no-map');
    for (const path of ['/display', '/embed', '/empire', '/empire/kent'])
      expect(await club.page(url + path)).not.toMatch(/map\.svg|the (whole )?map/i);
  });
});

it('the map of the Palatinate shows an earlier turn as it ended, and never a sealed order', async () => {
  const campaign = await club.start('palatinate', ['spanish', 'imperial', 'protestant']);
  const before = await svgOf(campaign.anyone);
  await ok(campaign.as('imperial').put('/orders/tilly', { steps: [{ to: 'boxberg' }] }));
  expect(await svgOf(campaign.as('imperial'))).toBe(before);
  await playBots(club, campaign);
  for (const turn of [1, 5]) {
    const { areas } = await campaign.anyone.read(`/map?turn=${turn}`);
    expect(marked(await svgOf(campaign.anyone, `?turn=${turn}`), 'area', 'controller')).toEqual(
      Object.fromEntries(areas.map(({ id, controller }: any) => [id, controller])),
    );
  }
  expect(await svgOf(campaign.anyone, '?turn=1')).toContain('Fall 1620');
});

describe.each([
  ['hre', 'battle'],
  ['palatinate', 'turn'],
] as const)('map.svg of %s', (ruleset, point) => {
  let campaign: TestCampaign;
  beforeAll(async () => ({ campaign } = await battleOnTable(club, ruleset)));

  it('needs no other file, may be shown by any site, and is the same for everyone', async () => {
    const { headers } = await ok(campaign.anyone.get('/map.svg'));
    expect(headers['content-type']).toMatch(/^image\/svg\+xml/);
    expect(headers['cross-origin-resource-policy']).toBe('cross-origin');
    const svg = await svgOf(campaign.anyone);
    expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    expect(svg).not.toMatch(/href="[^#]|url\((?!#|data:)|@import|var\(/);
    for (const seat of Object.keys(campaign.tokens)) expect(await svgOf(campaign.as(seat))).toBe(svg);
  });

  it('refuses a point that it has not reached, or that is no number', async () => {
    const statusOf = async (query: string) =>
      (await campaign.anyone.get(`/map.svg?${point}=${query}`)).status;
    const queries = ['7', 'x', '-1', `1&${point}=1`];
    expect(await Promise.all(queries.map(statusOf))).toEqual([404, 400, 400, 400]);
  });
});
