import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { faultsOf, press, useChromium } from '../support/chromium';
import { ok, useClub } from '../support/club';
import { essence, lastSeqOf, playBots, SEATS } from '../support/stored';

const club = useClub();
const chromium = useChromium(club);
const textOf = (page: Page, selector: string) => page.locator(selector).first().innerText();

it('rolls back after a preview, and refuses a form from the undone future', async () => {
  const campaign = await club.start('palatinate', SEATS.palatinate);
  const roll = (purpose: string) => ok(campaign.organizer.post('/dice', { count: 2, sides: 6, purpose }));
  await roll('the weather');
  const member = await chromium.member(campaign, 'spanish');
  await member.goto(`/campaigns/${campaign.id}/dice`);

  const page = await chromium.organizer();
  await page.goto(`/admin/campaigns/${campaign.id}/rollback`);
  await page.getByRole('link', { name: 'Back to here' }).first().click();
  await page.getByRole('heading', { name: 'To be undone: 1 entry' }).waitFor();
  await roll('meanwhile');
  await page.getByLabel('Reason').fill('Rolled <b>too</b> early');
  await press(page, 'Roll back');
  expect(await textOf(page, '[role=alert]')).toMatch('More has happened since the preview');
  await page.getByRole('heading', { name: 'To be undone: 2 entries' }).waitFor();
  await press(page, 'Roll back');
  expect(await textOf(page, '.chronicle li')).toMatch('Reason: Rolled <b>too</b> early');
  expect(await page.locator('.chronicle .undone').count()).toBe(2);

  await press(member, 'Roll');
  expect(await textOf(member, '[role=alert]')).toMatch('rolled back after you opened this page');
});

it.each(['zip', 'JSON'])(
  'downloads an export as %s, refuses half of it, and imports the whole',
  async (format) => {
    const campaign = await club.start('hre', SEATS.hre, { seed: 'pages' });
    await playBots(club, campaign);
    const page = await chromium.organizer();
    await page.goto(`/admin/campaigns/${campaign.id}/export`);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: format }).click(),
    ]);
    const file = readFileSync(await download.path());

    await page.goto('/admin/imports');
    const upload = async (buffer: Buffer) => {
      await page
        .getByLabel('The exported file')
        .setInputFiles({ name: download.suggestedFilename(), mimeType: '', buffer });
      await press(page, 'Import');
    };
    await upload(file.subarray(0, file.length / 2));
    expect(await textOf(page, '[role=alert]')).toMatch('cut short');
    await upload(file);
    for (const person of await page.getByRole('combobox').all()) await person.selectOption('A new member');
    await press(page, 'Confirm and import');
    expect(await page.locator('.invitation').count()).toBe(SEATS.hre.length);
    const id = /campaigns\/(\w+)\/seats/.exec(page.url())![1]!;
    expect(await essence(club, { id })).toEqual(await essence(club, campaign));
  },
);

it('downloads a backup of this moment, and one of those kept', async () => {
  const page = await chromium.organizer({ javaScriptEnabled: true });
  const download = async (name: string) => {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name }).first().click(),
    ]);
    expect(readFileSync(await file.path(), 'latin1')).toMatch(/^SQLite format 3/);
    return file.suggestedFilename();
  };
  await page.goto('/admin/server');
  const name = await download('Download a backup');
  await page.reload();
  await page.getByText(/backups? on the server/).click();
  expect(await download(`Download ${name}`)).toBe(name);
  expect(await faultsOf(page)).toEqual([]);
});

it('has pages that pass axe and fit a phone', async () => {
  const campaign = await club.start('hre', SEATS.hre, { seed: 'pages' });
  await playBots(club, campaign, 0, 40);
  const page = await chromium.organizer({ javaScriptEnabled: true });
  const desk = `/admin/campaigns/${campaign.id}`;
  const preview = `${desk}/rollback/preview?toSeq=${(await lastSeqOf(campaign)) - 10}`;
  for (const path of [`${desk}/rollback`, preview, `${desk}/export`]) {
    expect((await page.goto(path))!.status()).toBe(200);
    expect(await faultsOf(page)).toEqual([]);
  }
});
