import { Receiver } from '../e2e/webhooks/receiver';
import { faultsOf, press, useChromium } from '../support/chromium';
import { ok, useClub } from '../support/club';

const club = useClub({ WEBHOOKS_ALLOW_PRIVATE: 'true' });
const browser = useChromium(club);
const receiver = new Receiver();
beforeAll(() => receiver.open());
afterAll(() => receiver.close());

const start = () => club.start('hre', ['bavaria', 'sweden'], { settings: { visibility: 'members' } });

it('the organizer adds, tests and removes a webhook, without JavaScript', async () => {
  const campaign = await start();
  const page = await browser.organizer();
  await page.goto(`/admin/campaigns/${campaign.id}/integrations`);
  await page.getByLabel('Address').fill(receiver.url.replace('http', 'ftp'));
  await press(page, 'Add the webhook');
  expect(await page.locator('.field-error').innerText()).toContain('https://');

  await page.getByLabel('Address').fill(receiver.url);
  await page.getByLabel('JSON').check();
  await press(page, 'Add the webhook');
  expect(await page.locator('#secret').innerText()).toMatch(/^whsec_/);
  await press(page, 'Send a test');
  expect(await page.locator('main').innerText()).toContain('204 No Content');
  expect(await page.content()).not.toContain('whsec_');
  await press(page, 'Remove');
  expect(await campaign.admin.items('/webhooks')).toEqual([]);
});

it('a player makes a token for a spreadsheet, and revokes it', async () => {
  const campaign = await start();
  const page = await browser.member(campaign, 'bavaria');
  await page.goto(`/campaigns/${campaign.id}/seat`);
  await page.getByRole('link', { name: 'Your API tokens' }).click();
  await page.getByLabel('What it is for').fill('League table');
  await page.getByLabel('Read-only').check();
  await press(page, 'Make the token');
  const address = (await page
    .locator('.urgent')
    .getByRole('link', { name: 'Standings' })
    .getAttribute('href'))!;
  expect(await (await fetch(address)).text()).toContain('Player of bavaria');
  await press(page, 'Revoke');
  expect((await fetch(address)).status).toBe(401);
});

it('both pages pass axe on a phone', async () => {
  const campaign = await start();
  const { id } = (await ok(campaign.admin.post('/webhooks', { url: receiver.url, format: 'discord' }))).body;
  await ok(campaign.admin.post('/tokens', { name: 'W'.repeat(80), seat: 'bavaria' }));
  const organizer = await browser.organizer({ javaScriptEnabled: true });
  await organizer.goto(`/admin/campaigns/${campaign.id}/integrations?tested=${id}`);
  const member = await browser.member(campaign, 'bavaria', { javaScriptEnabled: true });
  await member.goto(`/campaigns/${campaign.id}/seat/tokens`);
  expect([...(await faultsOf(organizer)), ...(await faultsOf(member))]).toEqual([]);
});

it('/api/docs tries a route, within the CSP and with no outside request', async () => {
  const page = await browser.visitor({ javaScriptEnabled: true });
  const complaints: string[] = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await page.route(
    (url) => url.origin !== club.url,
    (route) => {
      complaints.push(route.request().url());
      return route.abort();
    },
  );
  await page.goto('/api/docs');
  await page.getByText('Whether the server is up').click();
  await page.getByText('Tell whether the server is ready').click();
  await page.getByRole('button', { name: 'Try it out' }).click();
  await page.getByRole('button', { name: 'Execute' }).click();
  expect(await page.locator('.live-responses-table').innerText()).toContain('"ok"');
  expect(complaints).toEqual([]);
  expect(await faultsOf(page)).toEqual([]);
});
