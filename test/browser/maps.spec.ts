import type { Page } from 'playwright-core';
import { warTables } from '../../src/rulesets/hre/material';
import { DESKTOP, faultsOf, press, useChromium } from '../support/chromium';
import { type TestCampaign, useClub } from '../support/club';
import { houseTerritories } from '../support/house-territories';
import { playBots } from '../support/stored';

const club = useClub();
const chromium = useChromium(club);
const SCRIPTED = { javaScriptEnabled: true };
const PARTS = ['north-west', 'north', 'north-east', 'south-west', 'south', 'south-east'];

/** A campaign whose first battle is over, so that both its powers have an envoy. */
async function afterOneBattle(more: object = {}) {
  const settings = { setup: 'historical', envoys: true };
  const campaign = await club.start('hre', ['austria', 'spain'], { seed: 'the Main', settings, ...more });
  for (let turn = 0; (await campaign.anyone.items('/battles'))[0]?.phase !== 'finished'; turn++)
    await playBots(club, campaign, turn, turn + 1);
  return campaign;
}

async function labelsOn(page: Page, path: string, selector = '.label') {
  await page.goto(path);
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  return page
    .locator(`.empire-map ${selector}`)
    .evaluateAll((labels) =>
      labels.map((label) => ({ name: label.textContent, ...label.getBoundingClientRect().toJSON() })),
    );
}

const hiddenAmong = (boxes: any[]) =>
  boxes.filter((a) =>
    boxes.some(
      (b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
    ),
  );

const tap = (page: Page, name: RegExp) =>
  Promise.all([page.waitForEvent('load'), page.locator('.empire-map').getByRole('link', { name }).click()]);

describe('the map of the Empire', () => {
  let campaign: TestCampaign;
  let url: string;
  beforeAll(async () => {
    campaign = await afterOneBattle();
    url = `/campaigns/${campaign.id}`;
  });

  it('hides no label, on the page or in the file, with house territories too', async () => {
    const houseRules = houseTerritories([
      ['julich', 'Jülich', 50.92, 6.36],
      ['fulda', 'PRINCE-ABBEY OF FULDA WITH ALL ITS MANY OUTLYING MANORS', 50.55, 9.68],
      ['wide', 'WWWWWWW', 49.5, 11],
      ['naples', 'Naples', '', ''],
    ]);
    const house = await club.start('hre', ['austria', 'spain'], { houseRules });
    const page = await chromium.member(campaign, 'spain', { ...SCRIPTED, viewport: DESKTOP });
    for (const path of [
      `${url}/empire?envoy=1`,
      `/api/v1${url}/map.svg`,
      `/campaigns/${house.id}/empire`,
      `/api/v1/campaigns/${house.id}/map.svg`,
    ]) {
      const labels = await labelsOn(page, path);
      expect(labels.length).toBeGreaterThan(86);
      expect(hiddenAmong(labels)).toEqual([]);
    }
  });

  it('names every territory on a phone in type of 11 pixels or more, in one part or another', async () => {
    const page = await chromium.visitor(SCRIPTED);
    const seen = new Set<string>();
    for (const part of PARTS) {
      expect(hiddenAmong(await labelsOn(page, `${url}/empire?part=${part}`))).toEqual([]);
      for (const title of await page.locator('.taps title').allTextContents()) seen.add(title);
      const pixels = await page
        .locator('.empire-map .name')
        .first()
        .evaluate(
          (name: SVGTextElement) => parseFloat(getComputedStyle(name).fontSize) * name.getScreenCTM()!.a,
        );
      expect(pixels).toBeGreaterThanOrEqual(11);
    }
    expect(seen.size).toBe(86);
  });

  it('hides no emblem on a phone’s view of the whole map', async () => {
    const page = await chromium.member(campaign, 'spain', SCRIPTED);
    const marks = await labelsOn(page, `${url}/empire?envoy=1`, '.marks:has(use:not(.town))');
    expect(marks.length).toBeGreaterThan(60);
    expect(hiddenAmong(marks)).toEqual([]);
  });

  it('passes axe and fits, whole and in part, on a phone and on a desktop', async () => {
    const faults: string[] = [];
    for (const options of [SCRIPTED, { ...SCRIPTED, viewport: DESKTOP }]) {
      const page = await chromium.member(campaign, 'spain', options);
      for (const path of ['?envoy=1', '?battle=1&part=south', '/mainz?envoy=1']) {
        await page.goto(`${url}/empire${path}`);
        faults.push(...(await faultsOf(page)));
      }
    }
    expect(faults).toEqual([]);
  }, 600_000);

  it('lets a member pick an envoy’s goal on a phone, without JavaScript', async () => {
    const page = await chromium.member(campaign, 'spain');
    await page.getByText('Your envoy is ready').click();
    await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name: /on the map/ }).click()]);
    await tap(page, /South Germany/);
    // Rule 9.1: Salzburg shares Spain's religion, so a 4 will do.
    await tap(page, /^Salzburg.*3 chances in 6/);
    await press(page, 'Send the envoy');
    expect(await page.locator('main').innerText()).toMatch(/Spain.s envoy to Salzburg needs 4 or more/);
    expect(await page.getByRole('button', { name: 'Send the envoy' }).count()).toBe(0);
  });
});

it("paints a club's powers in their own colours, readable in light and dark, and hides no label of its map", async () => {
  const powers = 'id,name,faith,colour\nroyalists,King,AN,#ffff00\nparliament,Commons,PU,#000040';
  const territories = warTables('english-civil-war').territories.replace(
    /\b(covenanters|confederates|montrose|ormond)\b/g,
    'royalists',
  );
  const cards = 'name,effect\nSpies,spy-ring';
  const campaign = await club.start('hre', ['royalists', 'parliament'], {
    war: 'english-civil-war',
    tables: { powers, territories, cards },
  });
  const page = await chromium.visitor(SCRIPTED);
  const url = `/campaigns/${campaign.id}/empire`;
  await page.goto(url);
  const held = page.locator('.lands > .hue-royalists').first();
  expect(await held.evaluate((land) => getComputedStyle(land).backgroundColor)).toBe('rgb(255, 255, 0)');
  expect(await faultsOf(page)).toEqual([]);
  await page.setViewportSize(DESKTOP);
  expect(hiddenAmong(await labelsOn(page, url))).toEqual([]);
});
