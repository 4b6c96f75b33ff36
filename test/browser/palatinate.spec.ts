import type { Page } from 'playwright-core';
import { loadMaterial } from '../../src/rulesets/palatinate/data/load-material';
import { byId } from '../../src/rulesets/palatinate/rules/material';
import { faultsOf, press, useChromium } from '../support/chromium';
import { ok, type TestCampaign, useClub } from '../support/club';

const club = useClub();
const chromium = useChromium(club);
const SEATS = ['spanish', 'imperial', 'protestant'];

const start = () => club.start('palatinate', SEATS, { seed: 'the Neckar' });
const textOf = (page: Page) => page.locator('main').innerText();

async function follow(page: Page, name: string | RegExp) {
  await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name }).first().click()]);
}

async function chooseRoute(page: Page, leader: string, route: string) {
  await page.getByLabel(`Route for ${leader}`).selectOption({ label: route });
  await press(page, `units for ${leader}`);
}

/** Turn 3, with every Protestant at Mosbach, every Catholic unit in Tilly's and Maximilian's train, and a large battle. */
async function greatestBattle(campaign: TestCampaign) {
  for (let turn = 1; turn < 3; turn++) await ok(campaign.admin.post('/orders/closure'));
  const { areas, eliminated, leaders } = await campaign.anyone.read('/map');
  const place = { area: 'mosbach', reason: 'A muster.' };
  for (const { id, seat } of leaders) {
    if (seat !== 'spanish') await ok(campaign.admin.post('/corrections/leader', { leader: id, ...place }));
  }
  for (const { id } of [...areas.flatMap((area: any) => area.units), ...eliminated]) {
    await ok(campaign.admin.post('/corrections/unit', { unit: id, ...place }));
  }
  await ok(campaign.admin.post('/orders/closure'));
  await ok(campaign.organizer.put('/battles/1/size', { large: true }));
}

/** One unit of everything that each list offers. */
async function buildHalves(campaign: TestCampaign, seat: string, ...forces: string[][]) {
  const contingents = forces.flatMap((lists, index) =>
    lists.map((list) => ({
      force: index + 1,
      list,
      troops: byId(loadMaterial().lists, list).troops.map((id) => ({ id, count: 1 })),
    })),
  );
  await ok(campaign.as(seat).put('/battles/1/army', { contingents }));
}

describe('the Palatinate on a phone', () => {
  it('plays a full turn without JavaScript', async () => {
    const campaign = await start();
    const [imperial, protestant] = [
      await chromium.member(campaign, 'imperial'),
      await chromium.member(campaign, 'protestant'),
    ];
    const organizer = await chromium.organizer();

    await follow(imperial, 'Give orders');
    await chooseRoute(imperial, 'Tilly', 'Boxberg (attack)');
    await press(imperial, 'Save the order');
    expect(await textOf(imperial)).toContain('6 units would end the turn at Boxberg');
    await chooseRoute(imperial, 'Tilly', 'Boxberg (attack)');
    for (const unit of ['Siege Train 1', 'Storming Party 2', 'Mercenary Horse 2'])
      await imperial.getByLabel(unit).uncheck();
    await press(imperial, 'Save the order');
    expect(await textOf(imperial)).not.toContain('would end the turn');
    expect(await imperial.locator('.arrow.ordered').count()).toBe(1);
    await press(imperial, 'Ready');

    await follow(protestant, 'Give orders');
    expect(await protestant.locator('.arrow').count()).toBe(0);
    await chooseRoute(protestant, 'Gray', 'Mannheim → Heidelberg');
    await protestant
      .getByRole('group', { name: 'Mannheim to Heidelberg' })
      .getByLabel('Storming Party 2')
      .check();
    await press(protestant, 'Save the order');
    await follow(protestant, 'Order Maurice');
    await follow(protestant, /^March to Bacharach$/);
    await press(protestant, 'Save the order');
    await press(protestant, 'Let Maurice stay');
    await press(protestant, 'Ready');
    const awaited = protestant.locator('h2:text("Waiting for") + ul strong');
    expect(await awaited.allInnerTexts()).toEqual([expect.stringMatching(/^Spanish command/)]);

    await organizer.goto(`/admin/campaigns/${campaign.id}`);
    await follow(organizer, 'Enter a player’s orders');
    expect(await organizer.locator('.arrow').count()).toBe(0);
    await chooseRoute(organizer, 'Spinola', 'Simmern (attack)');
    await press(organizer, 'Save the order');
    await follow(organizer, 'Desk');
    await press(organizer, 'Close the orders now');
    await ok(
      campaign.organizer.put('/battles/2/result', {
        system: 'declared',
        winner: 'defender',
        margin: 'tactical',
      }),
    );

    await protestant.goto(`/campaigns/${campaign.id}/battles/2`);
    expect(await textOf(protestant)).toContain('It takes effect with the others');
    await protestant.goto(`/campaigns/${campaign.id}/battles/1`);
    await press(protestant, 'Try for a village');
    await follow(protestant, 'Build our army');
    await protestant.getByLabel('German Pikemen').fill('1');
    await protestant.getByLabel('German Musketeers').fill('3');
    await press(protestant, 'Save and check');
    expect(await textOf(protestant)).toMatch(/112 of 1000 points[^]*3 units of musketeers to 1 of pikemen/);

    await imperial.goto(`/campaigns/${campaign.id}/battles/1`);
    expect(await textOf(imperial)).toMatch(/3\s×\sGerman Musketeers/);
    await follow(imperial, 'Tick off the lost units');
    await imperial.getByLabel('German Musketeers 1').check();
    await press(imperial, 'Report with these figures');
    for (const field of await imperial.getByLabel('Battalia fielded').all()) await field.fill('3');
    await press(imperial, 'Show the outcome');
    expect(await textOf(imperial)).toContain('Tactical victory for the Catholics');
    await press(imperial, 'Send this report');
    await follow(protestant, 'Back to the battle sheet');
    await press(protestant, 'Confirm the result');
    // The notice of what came of it tells of every battle of the turn.
    await protestant.reload();
    expect(await textOf(protestant)).toMatch(/What followed\s+The Catholics capture Boxberg[^]*to Mosbach/);
    expect(await textOf(protestant)).not.toContain('Simmern');

    await follow(protestant, 'More');
    await follow(protestant, 'Rules');
    expect(await textOf(protestant)).toContain('Sides and map');
    await follow(protestant, 'Map');
    expect(await protestant.locator('h1').innerText()).toBe('Winter 1621');
    await follow(protestant, 'Fall 1620');
    const row = (name: RegExp) => protestant.locator('.area-table').getByRole('row', { name }).innerText();
    expect(await row(/^Boxberg/)).toMatch(/Catholic[^]*Tilly/);
    expect(await row(/^Mosbach/)).toContain('Mansfeld');
    expect(await row(/^Heidelberg/)).toMatch(/Gray: .*Storming Party 2/);
    expect(await row(/^United Provinces/)).toContain('Maurice');
  });

  it('starts a campaign, corrects it and buys a replacement by the forms', async () => {
    const page = await chromium.organizer();
    await page.goto('/admin/new/palatinate');
    await page.getByLabel('Name of the campaign').fill('Four players');
    await page.getByText('The start', { exact: true }).click();
    expect(await page.getByLabel(/^Even.*Wins among stewards(?!.*Lopsided)/).isChecked()).toBe(true);
    await page.getByLabel(/^Invasion.*Lopsided/).check();
    await page.getByText('More than three players').click();
    for (const seat of ['Spanish command', 'Imperial command', 'Protestant command', 'Maurice of Nassau']) {
      await page.getByLabel(seat).fill(`Player of ${seat}`);
    }
    await press(page, 'Start the campaign');
    expect(await page.locator('.invitation').count()).toBe(4);

    await follow(page, 'Desk');
    const form = (heading: string) =>
      page.locator('details', { has: page.getByText(heading, { exact: true }) });
    await form('Gold').locator('summary').click();
    await form('Gold').getByLabel('New total').fill('2');
    await form('Gold').getByLabel('Reason').fill('A ransom.');
    await press(page, 'Preview the gold');
    await press(page, 'Correct the gold');
    await form('A special unit').locator('summary').click();
    expect(await form('A special unit').getByLabel('Where it is').inputValue()).toBe('');
    await form('A special unit').getByLabel('Where it is').selectOption({ label: 'Off the map' });
    await form('A special unit').getByLabel('Reason').fill('Lost in a flood.');
    await press(page, 'Preview the unit');
    await press(page, 'Correct the unit');
    await form('A leader').locator('summary').click();
    await form('A leader').getByLabel('Where he is').selectOption({ label: 'Alzey' });
    await form('A leader').getByLabel('Reason').fill('A forced march.');
    await press(page, 'Preview the leader');
    await press(page, 'Correct the leader');
    await follow(page, 'Enter a player’s orders');
    expect(await textOf(page)).toMatch(/Spinola Alzey, 3 units[^]*He is on enemy ground/);
    await press(page, 'Replace it for 2 gold');
    await follow(page, 'More');
    await follow(page, /^Chronicle/);
    expect(await textOf(page)).toMatch(/pay 2 gold for Lifeguard 1[^]*Lost in a flood[^]*A ransom/);
  });

  it('tells a member with two seats which is still awaited, and lets him say Ready for each', async () => {
    const campaign = await start();
    const page = await chromium.member(campaign, 'spanish');
    await page.goto((await ok(campaign.as('imperial').post('/device-links'))).body.url);
    await press(page, 'Take my seat');
    await press(page, 'Ready for Imperial command');
    expect(await textOf(page)).toContain('You also play Spanish command, and the campaign is still waiting');
    await follow(page, 'Give orders');
    await press(page, 'Ready for Spanish command');
    expect(await campaign.anyone.items('/waits')).toMatchObject([{ seats: ['protestant'] }]);
  });

  it('has pages that pass axe', async () => {
    const campaign = await start();
    const url = `/campaigns/${campaign.id}`;
    const page = await chromium.member(campaign, 'protestant', { javaScriptEnabled: true });
    const faults: string[] = [];
    const audit = async (...paths: string[]) => {
      for (const path of paths) {
        expect((await page.goto(path))!.status()).toBe(200);
        faults.push(...(await faultsOf(page)));
      }
    };
    await audit(`${url}/orders`, `${url}/orders/gray`, `${url}/orders/gray?route=mannheim,heidelberg`);
    await ok(campaign.as('imperial').put('/orders/tilly', { steps: [{ to: 'boxberg' }] }));
    await ok(campaign.admin.post('/orders/closure'));
    await audit(`${url}/battles/1/army`, `${url}/battles/1/losses`, `${url}/battles/1`);
    await audit(`${url}/map`);
    expect(faults).toEqual([]);
  });

  it('prints the greatest battle on one page, and draws it with no label hidden', async () => {
    const campaign = await start();
    await greatestBattle(campaign);
    const page = await chromium.visitor({ javaScriptEnabled: true });
    const expectOnePage = async () => {
      await page.goto(`/campaigns/${campaign.id}/battles/1`);
      for (const format of ['A4', 'Letter']) {
        expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
      }
    };
    await expectOnePage();
    await buildHalves(
      campaign,
      'imperial',
      ['german-imperial', 'catholic-league'],
      ['german-imperial', 'catholic-league'],
    );
    await buildHalves(campaign, 'protestant', ['protestant-union', 'dutch'], ['english-and-scots', 'dutch']);
    await expectOnePage();

    await page.goto(`/campaigns/${campaign.id}/map`);
    await page.evaluate(() => document.fonts.ready);
    const boxes = await page
      .locator('.palatinate-map .label')
      .evaluateAll((labels) =>
        labels.map((label) => ({ name: label.textContent, ...label.getBoundingClientRect().toJSON() })),
      );
    const hidden = boxes.filter((a) =>
      boxes.some(
        (b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
      ),
    );
    expect(boxes.length).toBeGreaterThan(24);
    expect(hidden).toEqual([]);
  });
});
