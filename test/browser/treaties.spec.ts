import type { Page } from 'playwright-core';
import { faultsOf, press, useChromium } from '../support/chromium';
import { ok, useClub } from '../support/club';

const club = useClub();
const browser = useChromium(club);
const SCRIPTED = { javaScriptEnabled: true };

async function follow(page: Page, name: string) {
  await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name }).first().click()]);
}

const says = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

it('a member buys a vote and breaks a truce, and the season ends and the next begins', async () => {
  const settings = { setup: 'historical', treaties: true };
  const campaign = await club.start('hre', ['austria', 'bavaria', 'palatine', 'spain'], { settings });
  const home = `/campaigns/${campaign.id}`;
  await ok(campaign.admin.post('/diets', { motion: 'edict-of-reversal' }));
  const palatine = await browser.member(campaign, 'palatine', SCRIPTED);
  const austria = await browser.member(campaign, 'austria', SCRIPTED);

  await palatine.getByText('Votes to ask for').click();
  await follow(palatine, 'Ask Austria to vote For');
  await palatine.getByText('Anhalt').click();
  await palatine.locator('#scores', { hasText: /Your score 0 →.* -1\s*Austria 0 →.* 1/ }).waitFor();
  await palatine.getByLabel('A truce').selectOption('2');
  await palatine.getByLabel('A note').fill('For the peace of the <Empire>');
  expect(await faultsOf(palatine)).toEqual([]);
  await press(palatine, 'Send the offer');
  await says(palatine, 'Your offer waits for');

  // Neither page is reloaded for the other's move.
  await says(austria, 'For the peace of the <Empire>');
  await austria.waitForFunction(() => document.title.startsWith('(2)'));
  expect(await faultsOf(austria)).toEqual([]);
  await press(austria, 'Accept the offer');
  await says(palatine, 'Austria has accepted your offer.');
  expect(await faultsOf(palatine)).toEqual([]);

  await press(austria, /As you promised/);
  await campaign.answer('palatine', 'diet-vote', ['for']);
  await campaign.applyDefaults();
  const [{ votes }] = await campaign.anyone.items('/diets');
  const bought = votes.filter(({ seat }: any) => seat === 'austria').map(({ vote }: any) => vote);
  expect(new Set(bought)).toEqual(new Set(['for']));

  await palatine.goto(home);
  await palatine.getByText('Under a truce').click();
  await says(palatine, /A challenge is perfidy.*costs you 2 VP/);
  await press(palatine, 'Break the truce');
  await campaign.answer('austria', 'challenge', ['accept']);
  await campaign.applyDefaults();
  await palatine.goto(`${home}/battles/1`);
  expect(await palatine.locator('tr', { hasText: 'The perfidy of' }).first().textContent()).toMatch(/\+2$/);
  await palatine.goto(`${home}/powers/palatine`);
  expect(await palatine.locator('tr', { hasText: 'Perfidy' }).textContent()).toBe('Perfidy−2');
  await palatine.goto(`${home}/gazette`);
  expect(await palatine.locator('.lead h2').textContent()).toMatch(/^Perfidy: .*Palatine breaks its truce/);

  await ok(
    campaign.organizer.put('/battles/1/result', {
      system: 'declared',
      winner: 'attacker',
      margin: 'tactical',
    }),
  );
  await ok(campaign.admin.post('/battles/1/draw'));
  await campaign.applyDefaults();
  const organizer = await browser.organizer(SCRIPTED);
  await organizer.goto(`/admin${home}`);
  await organizer.evaluate(() => document.querySelectorAll('details').forEach((fold) => (fold.open = true)));
  await press(organizer, 'End the campaign');
  await palatine.goto(`${home}/honours`);
  expect(await palatine.locator('.citations h3').count()).toBe(2);

  await organizer.goto(home);
  await press(organizer, 'Start the next season');
  const next = new URL(organizer.url()).pathname;
  expect(next).not.toBe(home);
  await palatine.goto(`${next}/standings`);
  await says(palatine, 'Nobody is bound to anybody.');
  await follow(palatine, 'Austria');
  await says(palatine, 'An offer to Austria');
}, 120_000);
