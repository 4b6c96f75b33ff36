import type { Page } from 'playwright-core';
import { faultsOf, press, useChromium } from '../support/chromium';
import { ok, useClub } from '../support/club';
import { HRE, STAGES } from '../support/stages';

const club = useClub();
const { organizer, member } = useChromium(club);

const textOf = (page: Page) => page.locator('main').innerText();

async function follow(page: Page, name: string | RegExp) {
  await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name }).first().click()]);
}

describe.each(STAGES)('the desk of $ruleset, without JavaScript', (stage) => {
  it('takes a battle to its end with no player there', async () => {
    const campaign = await stage.atSealedChoice(club);
    await stage.toTheTable(campaign);
    const page = await organizer();
    const moveOn = /^(Apply the default|Confirm the result|Fight it by dice)/;
    for (let presses = 0; (await campaign.anyone.read('/battles/1')).phase !== 'finished'; presses++) {
      expect(presses).toBeLessThan(12);
      await page.goto(`/admin/campaigns/${campaign.id}`);
      await press(page, moveOn);
    }
  });

  it('sets, extends and pauses deadlines', async () => {
    const campaign = await stage.atSealedChoice(club);
    const firstDue = async () => Date.parse((await campaign.anyone.items('/waits'))[0].due);
    const page = await organizer();
    await page.goto(`/admin/campaigns/${campaign.id}`);
    await follow(page, 'Set deadlines');
    await page.getByLabel('Days', { exact: true }).fill('2');
    await press(page, 'Set the deadlines');
    expect(await textOf(page)).toContain('Players have 2 days to answer, and then until 20:00 (UTC).');
    const before = await firstDue();
    await press(page, 'Extend');
    await follow(page, 'Back to the desk');
    await press(page, 'A day more');
    expect((await firstDue()) - before).toBe(2 * 24 * 60 * 60 * 1000);
    await follow(page, 'Change the deadlines');
    await press(page, 'Pause');
    expect((await campaign.anyone.read('/deadlines')).paused).toBe(true);
  });

  it("hands a seat over, and signs its old holder's phone out", async () => {
    const campaign = await stage.atSealedChoice(club);
    const phone = await member(campaign, stage.seat);
    const page = await organizer();
    await page.goto(`/admin/campaigns/${campaign.id}/seats`);
    await page.getByText(`Invite again or hand over ${stage.title}`).click();
    await page.getByLabel(`Who takes over ${stage.title}`).fill(`Player of ${stage.rival}`);
    await press(page, `Hand over ${stage.title}`);
    await page.getByLabel('Another person of that name').check();
    await press(page, `Hand over ${stage.title}`);
    expect(await page.locator('.invitation').innerText()).toContain(
      `${stage.title}: Player of ${stage.rival} (`,
    );
    await phone.reload();
    expect(await textOf(phone)).toContain('You are watching.');
  });

  it('passes axe on every page, at 360 px', async () => {
    const campaign = await stage.atSealedChoice(club);
    await ok(campaign.admin.put('/deadlines', { days: 3 }));
    const page = await organizer({ javaScriptEnabled: true });
    const paths = ['', '/deadlines', '/digest', '/seats'].map(
      (path) => `/admin/campaigns/${campaign.id}${path}`,
    );
    if (stage === HRE) paths.push('/admin', `/campaigns/${campaign.id}/hands/bavaria/print`);
    for (const path of paths) {
      await page.goto(path);
      await page
        .locator('details')
        .evaluateAll((all) => all.forEach((each) => each.setAttribute('open', '')));
      expect(await faultsOf(page)).toEqual([]);
    }
  });
});

it("starts a campaign in the browser's time zone, and keeps another that was chosen", async () => {
  const page = await organizer({ javaScriptEnabled: true, timezoneId: 'Pacific/Auckland' });
  const zone = page.getByLabel('Time zone', { exact: true });
  await page.goto('/admin/new/hre');
  expect(await zone.inputValue()).toBe('Pacific/Auckland');

  await page.getByText('and time zone').click();
  await zone.selectOption('Europe/Prague');
  await page.goto('/admin');
  await page.goBack();
  await zone.locator('option:checked', { hasText: 'Europe/Prague' }).waitFor({ state: 'attached' });
  await page.getByLabel('Name of the campaign').fill('Nobody plays yet');
  await press(page, 'Start the campaign');
  expect(await page.getByRole('alert').count()).toBe(1);
  expect(await zone.inputValue()).toBe('Europe/Prague');
});

it('copies the digest where there is no clipboard API, as on plain HTTP', async () => {
  const campaign = await HRE.atSealedChoice(club);
  const page = await organizer({ javaScriptEnabled: true });
  await page.addInitScript('delete Navigator.prototype.clipboard');
  await page.goto(`/admin/campaigns/${campaign.id}/digest`);
  const digest = await page.getByLabel('Markdown').inputValue();
  await page.getByRole('button', { name: 'Copy the digest' }).click();
  expect(await textOf(page)).toContain('Copied');
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('textarea'), { id: 'post' })),
  );
  await page.locator('#post').press('ControlOrMeta+v');
  expect(await page.locator('#post').inputValue()).toBe(digest);
});

it("lists all of the faults of the Palatinate's house rules, and then starts from the mended file", async () => {
  const { text } = await ok(club.anyone.get(`/rulesets/palatinate/house-rules.csv`));
  const unnamed = text.replace(/\n([^,]+),[^,]+,/g, '\n$1,,');
  const page = await organizer();
  const startWith = async (csv: string) => {
    const file = { name: 'ours.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) };
    await page.getByLabel('Your edited file').setInputFiles(file);
    await press(page, 'Start the campaign');
  };
  await page.goto(`/admin/new/palatinate`);
  await page.getByLabel('Name of the campaign').fill('Our rules');
  for (const seat of [0, 1, 2]) await page.locator(`[name="seats.${seat}.name"]`).fill(`Player ${seat}`);
  await page.getByText('House rules and seed').click();
  await startWith(unnamed);
  const last = text.trim().split('\n').length;
  expect(await textOf(page)).toContain(
    `Row 2, column name: It must not be empty. The same goes for rows 3 to ${last}, column name.`,
  );
  expect(await textOf(page)).toContain('Use the file that you sent');
  await startWith(text);
  expect(await page.locator('.invitation').count()).toBe(3);
});
