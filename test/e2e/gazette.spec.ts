import { parse } from 'node-html-parser';
import { Client, ok, ORGANIZER_TOKEN, type TestCampaign, useClub } from '../support/club';
import { AT_TABLE } from '../support/routes';
import { DECLARED, useClock } from '../support/stages';
import { lastSeqOf, playBots, rollBack, SEATS } from '../support/stored';

const club = useClub();
const setClock = useClock();
const BERLIN = { timeZone: 'Europe/Berlin' };
const THURSDAY = '?from=2026-03-26';

const battlesIn = async (campaign: TestCampaign, query: string) =>
  (await campaign.anyone.read(`/gazette${query}`)).articles.flatMap(({ battle }: any) => battle ?? []);

function previewIn(html: string) {
  const tags = parse(html).querySelectorAll('meta[property^="og:"]');
  return Object.fromEntries(tags.map((tag) => [tag.getAttribute('property'), tag.getAttribute('content')]));
}

describe.each(['hre', 'palatinate'] as const)('the gazette of a %s campaign', (ruleset) => {
  const { start, fighter, rival } = AT_TABLE[ruleset];

  /** Battle 1 is reported at `time`, and confirmed at once. */
  async function fought(time = '2026-03-26T21:00Z', settings = {}) {
    setClock('2026-03-20T12:00Z');
    const campaign = await start(club, { ...BERLIN, ...settings });
    const before = await lastSeqOf(campaign);
    setClock(time);
    await ok(campaign.as(fighter).put('/battles/1/result', DECLARED));
    await ok(campaign.as(rival).post('/battles/1/confirmation'));
    return { campaign, before };
  }

  it('gives a battle to the night on which its result came to stand, and lists both nights', async () => {
    setClock('2026-03-20T12:00Z');
    const campaign = await start(club, BERLIN);
    // 05:59 on Sunday in Berlin, just after the clocks went forward.
    setClock('2026-03-29T03:59Z');
    await ok(campaign.as(fighter).put('/battles/1/result', DECLARED));
    const saturday = await campaign.anyone.read('/gazette?from=2026-03-28');
    expect(saturday).toMatchObject({ articles: [], briefs: [expect.stringContaining('not yet confirmed')] });
    setClock('2026-03-31T12:00Z');
    await ok(campaign.as(rival).post('/battles/1/confirmation'));
    await campaign.applyDefaults(({ kind }) => kind === 'ready');

    expect(await campaign.anyone.read('/gazette?from=2026-03-28')).toEqual(saturday);
    expect(await battlesIn(campaign, '?from=2026-03-31')).toEqual(['1']);
    expect(await battlesIn(campaign, '?to=2026-03-31')).toEqual(['1']);
    const tuesday = await campaign.anyone.read('/gazette?from=2026-03-31');
    expect(tuesday.standings).toMatchObject((await campaign.anyone.read('')).places);
    expect((await campaign.anyone.items('/gazettes')).slice(0, 2)).toMatchObject([
      { id: '2026-03-31', battles: 1, headline: tuesday.articles[0].headline },
      { id: '2026-03-28', title: 'Saturday 28 March 2026', battles: 0, headline: null },
    ]);
  });

  it('lists each night under its issue’s first headline', async () => {
    setClock('2026-05-01T20:00Z');
    const campaign = await club.start(ruleset, SEATS[ruleset], { seed: 'gazette' });
    for (let night = 1; night <= 6; night++) {
      setClock(`2026-05-0${night}T20:00Z`);
      await playBots(club, campaign, night * 13, night * 13 + 13);
    }
    const listed = await campaign.anyone.items('/gazettes');
    expect(listed.filter(({ headline }) => headline).length).toBeGreaterThan(2);
    for (const { id, headline, battles } of listed) {
      const { articles } = await campaign.anyone.read(`/gazette?from=${id}`);
      expect([headline, battles]).toEqual([
        articles[0]?.headline ?? null,
        articles.filter(({ battle }: any) => battle).length,
      ]);
    }
  });

  it('begins a new night at 06:00', async () => {
    const { campaign } = await fought('2026-03-29T04:00Z');
    expect(await battlesIn(campaign, '?from=2026-03-28')).toEqual([]);
    expect(await battlesIn(campaign, '?from=2026-03-29')).toEqual(['1']);
  });

  it('has nothing that a rollback undid', async () => {
    const { campaign, before } = await fought();
    await ok(campaign.as(fighter).put('/battles/1/story', { text: 'We held the bridge.' }));
    await campaign.applyDefaults(({ kind }) => kind === 'ready');
    const quiet = await campaign.anyone.read('/gazette?from=2026-03-25');
    expect(JSON.stringify(await campaign.anyone.read(`/gazette${THURSDAY}`))).toContain(
      'We held the bridge.',
    );
    setClock('2026-03-28T12:00Z');
    await rollBack(campaign, before);
    const { articles, briefs, standings, map } = await campaign.anyone.read(`/gazette${THURSDAY}`);
    expect({ articles, briefs, standings }).toEqual({ articles: [], briefs: [], standings: quiet.standings });
    expect(await (await fetch(map)).text()).toBe(await (await fetch(quiet.map)).text());
    expect((await campaign.anyone.items('/gazettes')).map(({ id }) => id)).not.toContain('2026-03-26');
  });

  it('keeps the map and the standings of each night, and leads the season with its winner', async () => {
    setClock('2026-03-26T20:00Z');
    const campaign = await club.start(ruleset, SEATS[ruleset], { seed: 'gazette' });
    await playBots(club, campaign, 0, 40);
    const { places } = await campaign.anyone.read('');
    const map = await (await fetch(`${club.url}/api/v1/campaigns/${campaign.id}/map.svg`)).text();
    setClock('2026-04-02T20:00Z');
    await playBots(club, campaign, 40);

    const first = await campaign.anyone.read(`/gazette${THURSDAY}`);
    expect(first).toMatchObject({ title: 'Thursday 26 March 2026', final: false, standings: places });
    expect(await (await fetch(first.map)).text()).toBe(map);
    const end = (await campaign.anyone.read('')).places;
    const second = await campaign.anyone.read('/gazette?from=2026-04-02');
    for (const { id, change } of second.standings) {
      const scoreIn = (list: any[]) => list.find((place) => place.id === id).score;
      expect(change).toBe(scoreIn(end) - scoreIn(places));
    }
    const season = await campaign.anyone.read('/gazette');
    expect(season).toMatchObject({ title: 'The whole season', final: true, standings: end });
    expect(season.articles[0].headline).toMatch(new RegExp(`${end[0].name}.* (wins?|share) `));
    const finished = (await campaign.anyone.items('/battles')).filter(({ phase }) => phase === 'finished');
    expect((await battlesIn(campaign, '')).sort()).toEqual(finished.map(({ id }) => id).sort());
  });

  it('is the same for everyone', async () => {
    const { campaign } = await fought();
    for (const path of ['/gazette', '/gazette/copy', '/gazettes']) {
      const seen = await campaign.anyone.read(path);
      for (const token of [campaign.tokens[fighter], ORGANIZER_TOKEN])
        expect(await campaign.with(token).read(path)).toEqual(seen);
    }
  });

  it('previews a link to an issue or a battle, unless the campaign is for members', async () => {
    const { campaign } = await fought();
    const paths = [`/gazette${THURSDAY}`, '/battles/1'].map((path) => `/campaigns/${campaign.id}${path}`);
    for (const path of paths) {
      const preview = previewIn(await club.page(path));
      expect(preview).toMatchObject({
        'og:title': expect.stringMatching(/\w/),
        'og:description': expect.stringContaining(' beat '),
        'og:url': club.url + path,
      });
      expect((await fetch(preview['og:image'])).headers.get('content-type')).toBe('image/png');
    }
    await ok(campaign.admin.patch('/options', { visibility: 'members' }));
    for (const path of paths) expect(previewIn(await club.page(path, campaign.tokens[fighter]))).toEqual({});
    expect((await campaign.as(fighter).read('/gazette/copy')).picturesShow).toBe(false);
    expect(await club.page(`/campaigns/${campaign.id}/gazette/copy`, campaign.tokens[fighter])).toContain(
      'will not show outside',
    );
  });
});

it('tells of a conquest only in the issue whose map and standings show it', async () => {
  setClock('2026-03-26T20:00Z');
  const campaign = await club.start('hre', ['austria', 'spain', 'bavaria'], {
    seed: 'news',
    settings: { setup: 'historical' },
  });
  await ok(campaign.admin.post('/battles', { seats: ['bavaria', 'spain'] }));
  await campaign.applyDefaults();
  const winner = (await campaign.anyone.read('/battles/1')).attacker === 'bavaria' ? 'attacker' : 'defender';
  await ok(campaign.as('bavaria').put('/battles/1/result', { ...DECLARED, winner }));
  await ok(campaign.admin.post('/battles/1/draw', { cards: ['salzburg'] }));
  setClock('2026-03-27T12:00Z');
  await campaign.answer('bavaria', 'take-territory', ['luxembourg']);
  expect(await battlesIn(campaign, THURSDAY)).toEqual(['1']);
  expect(JSON.stringify(await campaign.anyone.read(`/gazette${THURSDAY}`))).not.toContain('Luxembourg');
  const friday = await campaign.anyone.read('/gazette?from=2026-03-27');
  expect(friday.briefs).toEqual(['Bavaria takes Luxembourg from Spain. Spain takes Salzburg.']);
  expect(friday.standings[0]).toMatchObject({ id: 'bavaria', change: 4 });
  expect((await campaign.anyone.items('/gazettes'))[0]).toMatchObject({
    id: '2026-03-27',
    headline: 'The lead passes to Bavaria',
  });
});

it('says whose units fought in the Palatinate', async () => {
  const campaign = await club.start('palatinate', SEATS.palatinate, { seed: 'gazette' });
  await playBots(club, campaign);
  const { articles } = await campaign.anyone.read('/gazette');
  const battles = await campaign.anyone.items('/battles');
  const { id, forces } = battles.find(({ forces, outcome }) => outcome && forces.defender.units.length > 1);
  expect(articles.find(({ battle }: any) => battle === id).paragraphs[0]).toMatch(
    new RegExp(`had attacked [^(]+ \\(${forces.defender.units.length} units\\)\\.`),
  );
});

describe('stories and photos', () => {
  const HOSTILE = '<script>alert(1)</script> [gallery] *bold* ![x](https://example.com/x.png) @everyone';
  const PNG = Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  );
  let campaign: TestCampaign;
  let photo: { url: string };
  beforeAll(async () => {
    const { start, fighter, rival } = AT_TABLE.hre;
    campaign = await start(club);
    await ok(campaign.as(fighter).put('/battles/1/result', DECLARED));
    await ok(campaign.as(rival).post('/battles/1/confirmation'));
    await ok(campaign.as(fighter).put('/battles/1/story', { text: `${HOSTILE}\n\n# Second\n- Third` }));
    const upload = campaign.as(rival).post('/battles/1/photos').field('caption', `"${HOSTILE}`);
    photo = (await ok(upload.attach('photo', PNG, 'table.png'))).body;
  });

  it('stay text in the HTML, whose addresses are all absolute', async () => {
    const { html } = await campaign.anyone.read('/gazette/copy');
    const post = parse(html);
    expect(post.querySelector('blockquote p')!.text).toBe(HOSTILE);
    expect(post.querySelector('img')!.attributes).toMatchObject({ src: photo.url, alt: `"${HOSTILE}` });
    expect(html).not.toMatch(/<script|<link|class=|\[/);
    const addresses = post
      .querySelectorAll('a, img')
      .map(({ attributes }) => attributes.href ?? attributes.src);
    expect(addresses).toEqual(Array(3).fill(expect.stringContaining(`${club.url}/`)));
  });

  it('stay text in the Markdown', async () => {
    const { markdown } = await campaign.anyone.read('/gazette/copy');
    expect(markdown).toContain('> &lt;script&gt;alert(1)&lt;/script&gt; \\[gallery\\] \\*bold\\* !\\[x\\]');
    expect(markdown).toContain('>\n> \\# Second  \n> \\- Third\n');
    expect(markdown).not.toMatch(/<|@everyone/);
    const addresses = [...markdown.matchAll(/(?<!\\)\]\((.*?)\)/g)].map(([, address]) => address);
    expect(addresses).toEqual([photo.url, ...Array(2).fill(expect.stringContaining(`${club.url}/`))]);
  });

  it('give a link’s preview its picture', async () => {
    for (const path of ['/gazette', '/battles/1'])
      expect(previewIn(await club.page(`/campaigns/${campaign.id}${path}`))['og:image']).toBe(photo.url);
  });
});

it('a flood of proclamations loses no words, and pushes out neither perfidy nor a battle', async () => {
  const seats = ['austria', 'bavaria', 'france', 'palatine', 'spain'];
  const campaign = await club.start('hre', seats, { seed: 'flood', settings: { treaties: true } });
  const { id } = (await ok(campaign.as('austria').post('/treaties', { to: 'spain', truce: 1 }))).body;
  await ok(campaign.as('spain').post(`/treaties/${id}/acceptance`));
  await ok(campaign.as('spain').post('/challenges', { opponent: 'austria', confirm: true }));
  await campaign.answer('austria', 'challenge', ['accept']);
  await campaign.applyDefaults();
  await ok(campaign.organizer.put('/battles/1/result', DECLARED));
  await ok(campaign.admin.post('/battles/1/draw'));
  await campaign.applyDefaults();
  const words = seats.flatMap((seat) => [1, 2, 3].map((number) => `${seat} ${number}`));
  for (const text of words) await ok(campaign.as(text.split(' ')[0]!).post('/proclamations', { text }));

  const { articles, briefs } = await campaign.anyone.read('/gazette');
  expect(articles.map(({ headline }: any) => headline)).toEqual(
    expect.arrayContaining([
      'Perfidy: Spain breaks its truce with Austria',
      'Austria and Spain swear a truce',
    ]),
  );
  expect(words.filter((text) => !JSON.stringify([articles, briefs]).includes(text))).toEqual([]);
  expect(
    parse(await club.page(`/campaigns/${campaign.id}/gazette`)).querySelector('.great-days')!.text,
  ).toContain(articles.find(({ battle }: any) => battle).headline);
});

it('lists the club nights that were held during the campaign, even quiet ones', async () => {
  setClock('2025-01-01T12:00Z');
  for (const day of ['02', '09', '16'])
    await ok(club.organizer.post('/admin/nights', { startsAt: `2025-01-${day}T19:00:00Z` }));
  setClock('2025-01-05T12:00Z');
  const campaign = await club.start('hre', ['austria', 'spain']);
  setClock('2025-01-12T12:00Z');
  expect(await campaign.anyone.items('/gazettes')).toMatchObject([
    { id: '2025-01-09', clubNight: true, battles: 0, headline: null },
  ]);
});

it('refuses a date that is none, and dates in the wrong order', async () => {
  const { id, anyone } = await club.start('hre', ['austria', 'spain']);
  await anyone.get('/gazette?from=2026-02-30').expect(400, /from.*must be a date/);
  await anyone.get('/gazette?from=2026-03-02&to=2026-03-01').expect(400, /must not be before 2026-03-02/);
  await anyone.get('/map.svg?at=yesterday').expect(400, /must be a time/);
  await anyone.get('/map.svg?at=2026-01-01&at=2026-01-02').expect(400);
  await new Client(club, undefined, '')
    .get(`/campaigns/${id}/gazette?from=1618-05-23`)
    .expect(200, /All quiet/);
});
