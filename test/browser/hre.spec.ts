import type { Page } from 'playwright-core';
import { battleOnTable } from '../support/battle-on-table';
import { faultsOf, press, useChromium } from '../support/chromium';
import { useClub } from '../support/club';
import { ScriptedDice } from '../support/table';
import { midSeason } from './hre-season';

const club = useClub();
const chromium = useChromium(club);

const textOf = (page: Page) => page.locator('main').innerText();

async function choose(page: Page, labels: string[], button: string) {
  await page.reload();
  for (const label of labels)
    await page
      .locator('.decision')
      .getByLabel(new RegExp(`^${label}`))
      .check();
  await press(page, button);
}

it('starts a campaign, and plays a battle and a Diet, with JavaScript off', async () => {
  const dice = new ScriptedDice();
  club.useDice(dice);
  const organizer = await chromium.organizer();
  await organizer.goto('/admin/new/hre');
  await organizer.getByLabel('Name of the campaign').fill('Winter season');
  await organizer.getByLabel('Austria (Catholic)').fill('Anna');
  await organizer.getByLabel('Palatine (Calvinist)').fill('Paul');
  await organizer.getByText('The rules', { exact: true }).click();
  await organizer.getByRole('radio', { name: /^As printed/ }).check();
  await organizer.getByRole('radio', { name: /^Historical start/ }).check();
  await organizer.getByText('Change single settings').click();
  await organizer.getByLabel('Sieges', { exact: true }).selectOption('On');
  await press(organizer, 'Start the campaign');
  const links = await organizer.locator('.invitation a.code').allInnerTexts();
  const [austria, palatine] = [await chromium.visitor(), await chromium.visitor()];
  for (const [index, page] of [austria, palatine].entries()) {
    await page.goto(links[index]!);
    await press(page, 'Take my seat');
  }
  const home = new URL(austria.url()).pathname;

  await press(austria, 'Challenge Palatine');
  dice.script(1);
  await choose(palatine, [], 'Accept');
  await choose(austria, ['Upper Bohemia'], 'Confirm');
  await choose(austria, [], 'Lay siege');
  await choose(austria, [], 'Offer no bribe');
  await choose(austria, ['Lower Austria', 'Silesia', 'Moravia'], 'Seal the answer');
  // Each of the three gives 2 troop points.
  expect(await austria.locator('.sealed').innerText()).toMatch(/Lower Austria.*: 6 points/);
  expect(await austria.getByRole('status').innerText()).toContain('The answer is in');
  await palatine.reload();
  await palatine.getByLabel(/^Upper Bohemia/).uncheck();
  for (const card of [/^Mansfeld/, /^Lower Bohemia/, /^Anhalt/]) await palatine.getByLabel(card).check();
  await press(palatine, 'Seal the answer');
  expect(await textOf(palatine)).toContain('Upper Bohemia is the target, so you must field it.');
  expect(await palatine.locator('.pick').first().innerText()).toContain('You must field the target.');
  // Mansfeld 4, Lower Bohemia 3 and Anhalt 1.
  expect(await palatine.locator('.total').innerText()).toBe('Total: 8 points');
  await palatine
    .locator('.decision')
    .getByLabel(/^Anhalt/)
    .uncheck();
  await palatine
    .locator('.decision')
    .getByLabel(/^Upper Bohemia/)
    .check();
  await press(palatine, 'Seal the answer');

  // Upper Bohemia 5, Lower Bohemia 3, Mansfeld 4, and 2 for the walls of Prague.
  await austria.goto(`${home}/battles/1`);
  expect(await austria.locator('.strength b').allInnerTexts()).toEqual(['6', '14']);
  expect((await austria.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  await austria.getByRole('link', { name: 'Report the result' }).click();
  await press(austria, 'Decisive victory for Austria');

  await organizer.goto(`${home}/battles/1`);
  await organizer.getByText('Enter cards drawn from a real deck').click();
  await organizer.getByLabel('Card 1').selectOption('edict-of-restitution');
  await organizer.getByLabel('Card 2').selectOption('venice');
  dice.script(1, 6);
  await press(organizer, 'Confirm and draw these cards');
  expect(await textOf(organizer)).toMatch(/takes Upper Bohemia from Palatine[^]*takes Venice from the offer/);

  await austria.goto(home);
  await press(austria, /^For/);
  await palatine.goto(home);
  await press(palatine, /^Against/);
  expect(await palatine.locator('.outcome').innerText()).toMatch(/^The Edict of Restitution passes/);
  await palatine.reload();
  expect(await palatine.locator('.outcome').count()).toBe(0);
  await palatine.goto(`${home}/electors`);
  expect(await textOf(palatine)).toMatch(/Diet on the Edict of Restitution\s+Passed/);

  await organizer.goto(`/admin${home}`);
  await organizer.locator('summary', { hasText: 'End the campaign' }).click();
  await press(organizer, 'End the campaign');
  await palatine.goto(home);
  expect(await palatine.locator('.victor').innerText()).toMatch(/Austria\s+Anna/);
  expect(await textOf(palatine)).toContain('Peace is made after 1 battle.');
});

describe('in the middle of a season', () => {
  let home: string;
  let member: Page;
  let organizer: Page;
  beforeAll(async () => {
    const campaign = await midSeason(club);
    home = `/campaigns/${campaign.id}`;
    member = await chromium.member(campaign, 'palatine', { javaScriptEnabled: true });
    organizer = await chromium.organizer({ javaScriptEnabled: true });
  });

  async function openOut(page: Page, path: string) {
    expect((await page.goto(path.replace('~', home)))?.status()).toBe(200);
    await page.evaluate(() => document.querySelectorAll('details').forEach((each) => (each.open = true)));
    return page;
  }

  it.each(['~', '~/standings', '~/electors', '~/empire', '~/powers/palatine', '~/cards?q=ho', '~/rules'])(
    "a member's %s passes axe and fits a phone",
    async (path) => expect(await faultsOf(await openOut(member, path))).toEqual([]),
  );

  it.each(['~/cards', '~/battles/5', '/admin~'])(
    "the organizer's %s passes axe and fits a phone",
    async (path) => expect(await faultsOf(await openOut(organizer, path))).toEqual([]),
  );

  it('a member sends an envoy, plots a murder and asks to join an alliance', async () => {
    await (await openOut(member, '~')).getByLabel('Where to').selectOption({ index: 1 });
    await press(member, 'Send the envoy');
    expect(await textOf(member)).toMatch(/^Palatine's envoy to .*\s+Rolled\s+\d/);
    await press(await openOut(member, '~'), 'Assassinate Mansfeld');
    await press(await openOut(member, '~'), 'Ask Sweden to admit me');
    expect(await member.locator('main').textContent()).toMatch(
      /Admit Palatine to the Protestant Union[^]*sends assassins after Mansfeld/,
    );
  });

  it('the organizer draws from a deck, retires a power and seats a latecomer', async () => {
    await openOut(organizer, '~/cards');
    await organizer.getByLabel('Reason').first().fill('A prize');
    await press(organizer, 'Draw from the Territories');
    expect(await textOf(organizer)).toContain('Drawn for Austria');
    await (await openOut(organizer, '/admin~')).getByLabel('Power that retires').selectOption('france');
    await press(organizer, 'Retire it');
    await (await openOut(organizer, '/admin~')).getByLabel('Who plays it').fill('Eva');
    await press(organizer, 'Seat the latecomer');
    expect(await organizer.locator('.invitation').innerText()).toContain('France: Eva');
  });
});

it('counts troop points as they are tapped, and passes axe with a fault on the picker and the sheet', async () => {
  const { campaign, page: sheet, battle } = await battleOnTable(club, 'hre');
  const { attacker, troopPoints } = await battle();
  const allowed = troopPoints.attacker;
  const page = await chromium.member(campaign, attacker, { javaScriptEnabled: true });
  await page.goto(sheet);
  await page.getByRole('link', { name: `Spend our ${allowed} troop points` }).click();
  // Reiters cost 2 and gendarmes 5. No count goes below 0.
  for (const name of ['One more: Reiters', 'One fewer: Gendarmes'])
    await page.getByRole('button', { name }).click();
  expect(await page.locator('output').textContent()).toBe(`${allowed - 2} of ${allowed} left`);
  await page.getByRole('spinbutton', { name: 'Gendarmes' }).fill('10');
  expect(await page.locator('output').textContent()).toBe(`${52 - allowed} too many`);
  await press(page, 'Save and check');
  expect(await textOf(page)).toContain(`: ${52 - allowed} too many.`);
  expect(await faultsOf(page)).toEqual([]);
  await page.goto(sheet);
  expect(await faultsOf(page)).toEqual([]);
});
