import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { ok, ORGANIZER_TOKEN, type TestCampaign } from './club';

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 900 };

export function chromiumPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  // The headless shell is Chromium without its toolbars, and opens a window in a third of the time.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM_PATH ?? candidates.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('Install Chromium, or set CHROMIUM_PATH.');
  return path;
}

/** Chromium for the tests of this file. Each page is its own phone, with JavaScript off unless asked for. */
export function useChromium(club: { url: string }) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: chromiumPath(),
      args: ['--disable-gpu', '--disable-quic'],
    });
  });
  afterAll(() => browser.close());

  async function visitor(options: BrowserContextOptions = {}) {
    const context = await browser.newContext({
      baseURL: club.url,
      viewport: PHONE,
      javaScriptEnabled: false,
      ...options,
    });
    context.setDefaultTimeout(30_000);
    return context.newPage();
  }

  async function organizer(options: BrowserContextOptions = {}) {
    const page = await visitor(options);
    await page.goto('/sign-in');
    await page.getByLabel('Organizer’s token').fill(ORGANIZER_TOKEN);
    await press(page, 'Sign in');
    return page;
  }

  async function member(campaign: TestCampaign, seat: string, options: BrowserContextOptions = {}) {
    const page = await visitor(options);
    await page.goto((await ok(campaign.as(seat).post('/device-links'))).body.url);
    await press(page, 'Take my seat');
    return page;
  }

  return { visitor, organizer, member };
}

/** Presses a button that sends a form, and waits for the page that follows. If it asks first, this says yes. */
export async function press(page: Page, name: string | RegExp) {
  const asking = page.locator('.ask', { has: page.getByRole('button', { name, includeHidden: true }) });
  if ((await page.getByRole('button', { name }).count()) === 0 && (await asking.count()) > 0)
    await asking.first().locator('summary').click();
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name }).first().click()]);
}

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** The dark scheme changes nothing but colours, so only the rules about colour run again in it. */
const AXE_RULES = [
  ['dark', ['color-contrast', 'link-in-text-block']],
  ['light', ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']],
] as const;

/** What axe (WCAG 2.2 AA) finds in light and dark, and any sideways scroll. The page needs JavaScript on. */
export async function faultsOf(page: Page) {
  const faults: string[] = [];
  // The CSP refuses a script tag.
  await page.evaluate(AXE);
  for (const [colorScheme, rules] of AXE_RULES) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(async (rules) => {
      const { axe: inPage } = window as unknown as { axe: typeof axe };
      return (await inPage.run({ runOnly: [...rules], resultTypes: ['violations'] })).violations;
    }, rules);
    faults.push(
      ...violations.map(({ id, nodes }) => `${page.url()} ${colorScheme} ${id}: ${nodes[0]?.html}`),
    );
  }
  const sideways = await page.evaluate(
    () => document.documentElement.scrollWidth > document.documentElement.clientWidth,
  );
  return sideways ? [...faults, `${page.url()} scrolls sideways`] : faults;
}
