import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { SHEET_WIDTH } from '../../src/rulesets/hre/map/sheet';
import { DESKTOP, faultsOf, press, useChromium } from '../support/chromium';
import { ok, useClub } from '../support/club';
import { AT_TABLE } from '../support/routes';
import { DECLARED } from '../support/stages';

const club = useClub();
const browser = useChromium(club);
const SCRIPTED = { javaScriptEnabled: true };
const POWERS = ['austria', 'spain', 'bavaria', 'france', 'sweden', 'palatine'];
const TEN = [...POWERS, 'denmark', 'saxony', 'brandenburg', 'united-provinces'];

// The club's blog: another origin, but the same site, so a member's cookie goes with its frames and pictures.
let post = '';
const blog = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(post));
beforeAll(() => new Promise<void>((resolve) => blog.listen(0, '127.0.0.1', resolve)));
afterAll(() => void blog.close());

async function openPost(page: Page, html: string) {
  post = `<!doctype html><meta charset="utf-8">${html.replaceAll(' loading="lazy"', '')}`;
  await page.goto(`http://127.0.0.1:${(blog.address() as AddressInfo).port}/`);
  const frames = page.mainFrame().childFrames();
  return {
    frames,
    headings: await Promise.all(frames.map((frame) => frame.locator('.masthead').count())),
    pictureShows: await page.evaluate(() => [...document.images].some((image) => image.naturalWidth > 0)),
  };
}

const overflow = () => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [scrollWidth - innerWidth, scrollHeight - innerHeight];
};

async function fullNight(powers: string[]) {
  const seats = powers.map((id) => ({ id, name: 'Maximiliane Wilhelmine von und zu Hohenzollern' }));
  const campaign = await club.start('hre', powers, { name: 'A long season '.repeat(8), seats });
  for (let pair = 0; pair < powers.length; pair += 2)
    await ok(campaign.admin.post('/battles', { seats: powers.slice(pair, pair + 2) }));
  return campaign;
}

it('the display of a full club night fills a TV without scrolling, and keeps room for news', async () => {
  const palatinate = await AT_TABLE.palatinate.start(club);
  const campaigns = [await fullNight(POWERS), await fullNight(TEN), palatinate];
  for (const viewport of [
    { width: 1920, height: 1080 },
    { width: 1280, height: 720 },
    { width: 1024, height: 768 },
  ]) {
    const page = await browser.visitor({ ...SCRIPTED, viewport });
    for (const { id } of campaigns) {
      await page.goto(`/campaigns/${id}/display`);
      expect(await page.evaluate(overflow)).toEqual([0, 0]);
      const news = (await page.locator('.wall-news li').first().boundingBox())!;
      expect(news.y + news.height).toBeLessThan(viewport.height);
      expect((await page.locator('.wall-map').boundingBox())!.height).toBeGreaterThan(viewport.height * 0.9);
    }
    await page.close();
  }
});

it.each(['hre', 'palatinate'] as const)('the display of a %s campaign follows a battle', async (ruleset) => {
  const { start, fighter, rival } = AT_TABLE[ruleset];
  const campaign = await start(club, { visibility: 'members' });
  const page = await browser.member(campaign, fighter, SCRIPTED);
  await page.goto(`/campaigns/${campaign.id}/display`);
  const map = await page.locator('.wall-map').getAttribute('src');
  await ok(campaign.as(fighter).put('/battles/1/result', DECLARED));
  await page.getByText('To be confirmed').waitFor();
  await ok(campaign.as(rival).post('/battles/1/confirmation'));
  await page.locator('.wall-news').getByText(' beat ').waitFor();
  expect(await page.locator('.wall-map').getAttribute('src')).not.toBe(map);
  await page.close();
});

it('the display says so while it is cut off, and then gets the map that it missed', async () => {
  const campaign = await AT_TABLE.hre.start(club);
  const page = await browser.visitor(SCRIPTED);
  const notice = page.getByText('Out of date');
  const mapShows = () => document.querySelector<HTMLImageElement>('.wall-map')!.naturalWidth > 0;
  await page.route(/map\.svg/, (route) => route.abort());
  await Promise.all([page.waitForResponse(/events/), page.goto(`/campaigns/${campaign.id}/display`)]);
  expect([await notice.isVisible(), await page.evaluate(mapShows)]).toEqual([false, false]);

  await page.route(/events/, (route) => route.abort());
  club.server.app.getHttpServer().closeAllConnections();
  await notice.waitFor();
  await page.unrouteAll();
  await notice.waitFor({ state: 'hidden' });
  await page.waitForFunction(mapShows);
  await page.close();
});

it('the display notices a network that vanishes and leaves its stream open', async () => {
  const campaign = await AT_TABLE.hre.start(club);
  const page = await browser.visitor(SCRIPTED);
  await page.clock.install();
  await page.goto(`/campaigns/${campaign.id}/display`);
  await page.route(/display$/, (route) => route.abort());
  await page.clock.fastForward(10_000);
  await page.getByText('Out of date').waitFor();
  await page.unrouteAll();
  await page.clock.fastForward(10_000);
  await page.getByText('Out of date').waitFor({ state: 'hidden' });
  await page.close();
});

it.each(['hre', 'palatinate'] as const)(
  'a blog shows the snippets of a %s campaign while it is public, and never another page',
  async (ruleset) => {
    const { start, fighter } = AT_TABLE[ruleset];
    const campaign = await start(club);
    const member = await browser.member(campaign, fighter, SCRIPTED);
    await member.goto(`/campaigns/${campaign.id}/embed`);
    const snippets = (await member.locator('.snippet pre').allTextContents()).join('');
    const others = ['', '/display', '/embed']
      .map((path) => `<iframe src="${club.url}/campaigns/${campaign.id}${path}"></iframe>`)
      .join('');

    const reader = await browser.visitor(SCRIPTED);
    const shown = await openPost(reader, snippets + others);
    expect(shown).toMatchObject({ headings: [1, 1, 0, 0, 0], pictureShows: true });
    expect(await shown.frames[0]!.locator('table').textContent()).toContain(`Player of ${fighter}`);
    for (const frame of shown.frames.slice(0, 2)) expect(await frame.evaluate(overflow)).toEqual([0, 0]);
    const fresh = await browser.visitor(SCRIPTED);
    await openPost(fresh, snippets);
    expect(await fresh.context().cookies()).toEqual([]);

    await ok(campaign.admin.patch('/options', { visibility: 'members' }));
    expect(await openPost(member, snippets)).toMatchObject({ headings: [0, 0], pictureShows: false });
  },
);

it('a night’s gazette is found without JavaScript, passes axe, and shows its pictures in a blog', async () => {
  const { start, fighter, rival } = AT_TABLE.hre;
  const campaign = await start(club);
  await ok(campaign.as(fighter).put('/battles/1/result', DECLARED));
  await ok(campaign.as(rival).post('/battles/1/confirmation'));
  await ok(campaign.as(fighter).put('/battles/1/story', { text: `We held. ${'Huzza'.repeat(40)}` }));
  const create = { width: 1600, height: 900, channels: 3, background: 'green' } as const;
  const photo = await sharp({ create }).jpeg().toBuffer();
  await ok(campaign.as(rival).post('/battles/1/photos').attach('photo', photo, 'table.jpg'));

  const member = await browser.member(campaign, fighter);
  await member.goto(`/campaigns/${campaign.id}/more`);
  await member.getByRole('link', { name: 'Gazette' }).click();
  await press(member, 'Make the issue');
  const issue = member.url();
  await member.getByRole('link', { name: 'Copy for a blog' }).click();
  const html = await member.getByLabel('HTML').inputValue();

  const reader = await browser.visitor(SCRIPTED);
  for (const url of [issue, member.url()]) {
    await reader.goto(url);
    expect(await faultsOf(reader)).toEqual([]);
  }
  await reader.setViewportSize(DESKTOP);
  await reader.goto(issue);
  expect(await faultsOf(reader)).toEqual([]);
  await openPost(reader, html);
  expect(await reader.locator('blockquote').textContent()).toContain('We held.');
  const widths = await reader.evaluate(() => [...document.images].map((image) => image.naturalWidth));
  expect(widths).toEqual([create.width, SHEET_WIDTH]);
});
