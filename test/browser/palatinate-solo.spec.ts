import type { Page } from 'playwright-core';
import { faultsOf, press, useChromium } from '../support/chromium';
import { ok, useClub } from '../support/club';
import { addMember } from '../support/members';
import { useStewardsAtRest } from '../support/stewards';
import { ScriptedDice } from '../support/table';

const club = useClub();
const chromium = useChromium(club);
const stewardsAtRest = useStewardsAtRest(club);
beforeAll(() => club.useDice(new ScriptedDice()));

const textOf = (page: Page) => page.locator('main').innerText();

async function follow(page: Page, name: string | RegExp) {
  await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name }).first().click()]);
}

async function playAlone(name: string, side: string) {
  const member = await addMember(club, name);
  const page = await chromium.visitor({ javaScriptEnabled: true });
  await page.goto((await ok(member.api.post(`/members/${member.id}/device-links`))).body.url);
  await press(page, 'Sign in as');
  await page.goto('/');
  await press(page, `Play as the ${side}`);
  return { page, api: member.api, home: new URL(page.url()).pathname };
}

it('a member plays both Catholic seats against the machine to the verdict, ready once a turn', async () => {
  const { page, api, home } = await playAlone('Una', 'Catholics');
  expect(await textOf(page)).toMatch(/Protestant command: (Bold|Wary|Grasping) machine/);
  expect(await faultsOf(page)).toEqual([]);

  await follow(page, 'Give orders');
  await page.getByLabel('Route for Tilly').selectOption({ label: 'Bretten → Heidelberg (attack)' });
  await press(page, 'units for Tilly');
  await press(page, /Save|Give/);

  let readied = 0;
  // The turns are played without JavaScript, which loads their many pages faster.
  const plain = await chromium.visitor({ storageState: await page.context().storageState() });
  await page.goto('about:blank');
  const over = plain.locator('h2', { hasText: 'The campaign is over' });
  const byDice = plain.locator('button', { hasText: 'Fight it by dice' });
  const choice = plain.locator('.decision.urgent button');
  for (let taps = 0; ; taps++) {
    expect(taps).toBeLessThan(120);
    if (new URL(plain.url()).pathname !== home) await plain.goto(home);
    await stewardsAtRest(plain, home);
    if ((await over.count()) > 0) break;
    // A result ends the chance of extra terrain, so the dice come before any choice.
    const step = ((await byDice.count()) > 0 ? byDice : choice).first();
    if ((await step.innerText()).trim() === 'Ready') readied++;
    await Promise.all([plain.waitForEvent('load'), step.click()]);
  }

  expect(readied).toBe(8);
  expect((await api.items(`${home}/battles`)).length).toBeGreaterThan(0);
  await page.goto(home);
  expect(await faultsOf(page)).toEqual([]);
  await page.goto(`${home}/map?turn=1`);
  expect(await textOf(page)).toMatch(/\(machine\) marched from/);
  expect(await textOf(page)).toMatch(/Tilly (marched|stayed)/);
});
