import type { Page } from 'playwright-core';
import { faultsOf, press, useChromium } from '../support/chromium';
import { useClub } from '../support/club';
import { ScriptedDice } from '../support/table';

const club = useClub();
const { visitor } = useChromium(club);
const dice = new ScriptedDice();
beforeAll(() => club.useDice(dice));

const unfold = (page: Page, heading: string) => page.locator('summary', { hasText: heading }).click();
const opened = (page: Page, heading: string) =>
  page.locator('details', { has: page.locator('summary', { hasText: heading }) });
const status = (page: Page) => page.getByRole('status').innerText();

async function open(name: string) {
  const page = await visitor();
  await page.goto('/tabletop');
  await page.getByRole('link', { name }).click();
  return page;
}

it('works out who won, and keeps the figures of a refused report', async () => {
  const page = await open('Who won?');
  const side = (name: string) => page.getByRole('group', { name });
  await side('The attacker').getByLabel('Battalia fielded').fill('4');
  await side('The defender').getByLabel('Battalia fielded').fill('4');
  await side('The defender').getByLabel('Battalia broken').fill('5');
  await press(page, 'Show the outcome');
  expect(await side('The defender').innerText()).toContain('5 cannot be broken');
  await side('The defender').getByLabel('Battalia broken').fill('2');
  await press(page, 'Show the outcome');
  expect(await status(page)).toContain('Decisive victory for the attacker');
  expect(await side('The defender').getByLabel('Battalia broken').inputValue()).toBe('2');
});

it('keeps Lützen’s clock over a reload', async () => {
  const page = await open('Lützen aid');
  await page.getByLabel('When the dice say').check();
  await press(page, 'Set the options');
  dice.script(1);
  await press(page, 'Next turn');
  await page.reload();
  expect(await page.locator('.panel').innerText()).toMatch(/10:00[^]*Fog\.[^]*Due from 11:20/);
  await unfold(page, 'wrong way round');
  await opened(page, 'wrong way round').getByLabel('The defender').check();
  await press(page, 'Correct the sides');
  expect(await status(page)).toMatch(/^The Swedes are played by the defender\./);
  await unfold(page, 'Fire modifiers');
  await opened(page, 'Fire modifiers').getByLabel('The target is in smoke').check();
  await press(page, 'Work out the fire');
  expect(await status(page)).toBe('Fire: −2 (fog −2).');
  await unfold(page, 'Losses');
  await page.getByRole('group', { name: 'The defender' }).getByLabel('Horse lost').fill('91');
  await press(page, 'Count the losses');
  expect(await page.locator('.verdict').innerText()).toBe('Decisive victory for the attacker');
});

it('keeps the house rules’ morale, pips and wounds', async () => {
  const page = await open('Renaissance aid');
  await unfold(page, 'Army morale: the defender');
  await opened(page, 'Army morale: the defender').getByLabel('Baggage lost').check();
  await press(page, 'Set the army’s state');
  await unfold(page, 'A leader is hit');
  await page.getByRole('radio', { name: 'The defender' }).check();
  await page.getByLabel('His name').fill('Tilly');
  await page.getByLabel('He is the commander-in-chief').check();
  dice.script(6);
  await press(page, 'Roll for him');
  expect(await page.locator('.ladder [aria-current]').allInnerTexts()).toEqual(['Attack', 'Hold']);
  dice.script(2);
  await press(page, 'Replace him');
  expect(await page.locator('.panel').innerText()).toContain('Replaced on a 2');
  await unfold(page, 'Command pips');
  await page.getByLabel('Tercios unshaken').fill('2');
  await press(page, 'Price the moves');
  expect(await status(page)).toBe('These moves cost 4 pips.');
  await unfold(page, 'Unit morale');
  await page.getByLabel('Attached').check();
  await press(page, 'Add up the modifiers');
  expect(await status(page)).toContain('Morale: +4');
});

it('rolls a fast-play volley and melee, and counts the stands', async () => {
  const page = await open('Fast play aid');
  await page.getByRole('group', { name: 'The defender' }).getByLabel('Stands left').fill('170');
  await press(page, 'Set the armies');
  await unfold(page, 'Volley');
  const volley = opened(page, 'Volley');
  await volley.getByLabel('The attacker').check();
  await volley.getByLabel('Shot, within').fill('4');
  await press(page, 'Fire the volley');
  expect(await volley.innerText()).toContain('Give the unit’s stands');
  await volley.getByLabel('Horse stands').fill('6');
  dice.script(6, 5, 4, 1);
  await press(page, 'Fire the volley');
  expect(await status(page)).toContain('Remove 2 horse');
  await unfold(page, 'Melee');
  for (const stands of await opened(page, 'Melee').getByLabel('Shot stands').all()) await stands.fill('2');
  dice.script(1, 1, 6, 1);
  await press(page, 'Fight the melee');
  expect(await page.locator('.clock').allInnerTexts()).toEqual(['222 of 224', '168 of 174']);
});

it('fights Breitenfeld at the press of a button', async () => {
  const page = await open('Breitenfeld by dice');
  await press(page, 'Fight it');
  expect(await page.locator('main').innerText()).toMatch(/victory for the[^]*Turn 1\./);
});

it('passes axe and fits a phone, with everything unfolded', async () => {
  const page = await visitor({ javaScriptEnabled: true });
  const aids = ['renaissance', 'fast-play'].map((aid) => `/aids/${aid}`);
  for (const path of ['', '/outcome?system=declared', '/breitenfeld?seed=1', ...aids]) {
    await page.goto(`/tabletop${path}`);
    await page.locator('details').evaluateAll((all) => all.forEach((each) => each.setAttribute('open', '')));
    expect(await faultsOf(page)).toEqual([]);
  }
});
