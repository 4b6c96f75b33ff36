import { join } from 'node:path';
import { faultsOf, press, useChromium } from '../support/chromium';
import { useClub } from '../support/club';

const club = useClub();
const browser = useChromium(club);

it('an organizer checks a workbook on the way to a campaign, and what was typed is still there', async () => {
  const page = await browser.organizer({ javaScriptEnabled: true });
  const follow = (name: string) =>
    Promise.all([page.waitForEvent('load'), page.getByRole('link', { name }).click()]);
  await page.goto('/admin/new/hre');
  await page.getByLabel('Name of the campaign').fill('Roses');
  await page.locator('[name="seats.0.name"]').fill('Edward');
  await follow('Your own war');
  await page
    .getByLabel('Your edited file')
    .setInputFiles(join(__dirname, '../support/saved-by-libreoffice.xlsx'));
  await press(page, 'Check it');
  expect(await page.locator('h1').innerText()).toBe('Wars of the Roses');
  expect(await page.locator('.card').count()).toBe(14);
  expect(await faultsOf(page)).toEqual([]);

  await follow('Start a campaign with it');
  await page.locator('[name="seats.1.name"]').fill('Margaret');
  await press(page, 'Start the campaign');
  const [{ id }] = await club.organizer.items('/campaigns');
  expect(await club.organizer.read(`/campaigns/${id}`)).toMatchObject({
    name: 'Roses',
    seats: [
      { id: 'house-of-york', name: 'Edward' },
      { id: 'house-of-lancaster', name: 'Margaret' },
    ],
  });
});
