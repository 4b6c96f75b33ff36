import { createWithBots } from '../../src/cli/simulation/stored-bots';
import { PRINTED_CARDS } from '../../src/rulesets/hre/material';
import { faultsOf, press, useChromium } from '../support/chromium';
import { TestCampaign, useClub } from '../support/club';

const club = useClub();
const chromium = useChromium(club);

it('the Palatinate’s honours fill one printed page', async () => {
  const seats = ['spanish', 'imperial', 'protestant'].map((id) => ({ id, name: `Player of ${id}` }));
  const input = { ruleset: 'palatinate', name: 'The Rhine', seats, seed: 'honours', settings: {} };
  const { id } = await createWithBots(club.server.app, input, club.url, () => false);
  const page = await chromium.visitor();
  await page.goto(`/campaigns/${id}`);
  expect(await page.getByText('Victory:').count()).toBe(1);
  await page.getByRole('link', { name: 'See the honours' }).click();
  await page.getByRole('heading', { name: 'The Honours' }).waitFor();
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

it('ten powers’ honours fit a phone and one printed page, and a phone follows into the next season', async () => {
  const seats = PRINTED_CARDS.powers.map(({ id, name }) => ({ id, name: `Player of ${name}` }));
  const input = {
    ruleset: 'hre',
    name: 'Winter 2026',
    seats,
    seed: 'honours',
    settings: { preset: 'club-season', battleLimit: 20 },
  };
  const campaign = await TestCampaign.seat(
    club,
    await createWithBots(club.server.app, input, club.url, () => false),
  );
  const page = await chromium.member(campaign, 'saxony', { javaScriptEnabled: true });
  expect(await faultsOf(page)).toEqual([]);
  await page.getByRole('link', { name: 'See the honours' }).click();
  await page.getByRole('heading', { name: 'The Honours' }).waitFor();
  expect(new Set(await page.locator('.citations h3').allInnerTexts()).size).toBe(10);
  expect(await faultsOf(page)).toEqual([]);
  const printed = await page.pdf({ format: 'A4' });
  expect(printed.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);

  const desk = await chromium.organizer({ javaScriptEnabled: true });
  await desk.goto(`/campaigns/${campaign.id}`);
  await desk.getByRole('link', { name: 'Change it first' }).click();
  await desk.getByLabel('Name of the campaign').fill('The second winter');
  expect(await faultsOf(desk)).toEqual([]);
  await press(desk, 'Start the campaign');

  await page.reload();
  await page.getByRole('link', { name: 'Go to the next season' }).click();
  await page.locator('.masthead-campaign', { hasText: 'The second winter' }).waitFor({ state: 'attached' });
  expect(await page.locator('.masthead-who').innerText()).toBe('Saxony');
});
