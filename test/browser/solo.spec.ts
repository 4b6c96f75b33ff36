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

/** Takes whatever the page puts first: the first answer to a choice, or else its red button. */
async function takeNextStep(page: Page) {
  const decision = page.locator('.decision.urgent').first();
  const step = page
    .locator('#content :is(.decision.urgent button, :is(button, a.button):not(.quiet, .danger)):visible')
    .first();
  if ((await step.textContent()) === 'Confirm') await decision.getByRole('radio').first().check();
  await Promise.all([page.waitForEvent('load'), step.click()]);
}

it('a member plays a short season alone to its end, always by the step that the page puts first', async () => {
  const member = await addMember(club, 'Una');
  const page = await chromium.visitor({ javaScriptEnabled: true });
  await page.goto((await ok(member.api.post(`/members/${member.id}/device-links`))).body.url);
  await press(page, 'Sign in as');
  await page.goto('/');
  await page.getByText('Power and length').first().click();
  await page.getByLabel('Your power').first().selectOption('Sweden');
  await page.getByLabel('Your battles').first().selectOption('3 battles');
  expect(await faultsOf(page)).toEqual([]);
  await press(page, 'Play alone');
  const home = new URL(page.url()).pathname;

  await stewardsAtRest(page, home);
  const over = page.getByRole('heading', { name: 'The campaign is over' });
  for (let taps = 0; (await over.count()) === 0; taps++) {
    expect(taps).toBeLessThan(80);
    await takeNextStep(page);
    await stewardsAtRest(page, home);
  }

  const battles = await member.api.items(`${home}/battles`);
  const own = battles.filter(({ attacker, defender }) => [attacker, defender].includes('sweden'));
  expect(own).toHaveLength(3);
  const between = battles.findLast((battle) => !own.includes(battle));
  expect(await page.locator(`#news a[href$="/battles/${between.id}"]`).count()).toBeGreaterThan(0);
  expect(await faultsOf(page)).toEqual([]);
});
