import type { Page } from 'playwright-core';
import { PRINTED_CARDS, TERRITORIES_CSV } from '../../src/rulesets/hre/material';
import { tagsOf } from '../../src/rulesets/hre/rules/cards';
import { UNIT_TYPES } from '../../src/rulesets/hre/rules/settings';
import { leaningsOf } from '../../src/rulesets/hre/rules/war';
import { press, useChromium } from '../support/chromium';
import { ok, useClub } from '../support/club';
import { DECLARED, STAGES } from '../support/stages';
import { crowdedBattle } from './crowded-battle';

const club = useClub();
const { visitor, organizer, member } = useChromium(club);

const PAPERS = { a4: '210 by 297', letter: '216 by 279' };
const [LEANINGS, TAGS] = [leaningsOf, tagsOf].map((of) => of({ material: PRINTED_CARDS })) as [
  string[],
  string[],
];
const POWERS = ['austria', 'spain', 'bavaria', 'france', 'sweden', 'palatine'];

/** The size in millimetres of each page of the PDF. `format` is the paper, unless the page names its own. */
async function printed(page: Page, format = 'a4') {
  const pdf = (await page.pdf({ format, preferCSSPageSize: true })).toString('latin1');
  const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  return boxes.map(([, ...points]) =>
    points.map((each) => Math.round((Number(each) * 25.4) / 72)).join(' by '),
  );
}

it.each(['a4', 'letter'] as const)(
  'prints all 112 cards whole, at poker size, on 13 sheets of %s',
  async (paper) => {
    const page = await visitor({ javaScriptEnabled: true });
    await page.goto(`/rulesets/hre/print?paper=${paper}`);
    expect(await printed(page)).toEqual(Array(13).fill(PAPERS[paper]));
    await page.emulateMedia({ media: 'print' });
    const cards = await page.locator('.card').evaluateAll((all) =>
      all.map((card) => {
        const { width, height } = card.getBoundingClientRect();
        const size = [width, height].map((pixels) => ((pixels * 25.4) / 96).toFixed(1)).join(' by ');
        return card.scrollHeight > card.clientHeight ? `${card.textContent} is cut off` : size;
      }),
    );
    expect(cards).toEqual(Array(112).fill('63.5 by 88.9'));
    expect(await page.locator('.cut-marks:visible').count()).toBe(13);
  },
);

it('prints house-rules cards whole, however much they say', async () => {
  const rows = Array.from({ length: 40 }, (_, size) => {
    const words = (most: number) =>
      'Markgrafschaft Oberlausitz '.repeat(3).slice(0, Math.min(most, 4 * size));
    const some = (all: readonly string[]) => all.slice(0, 1 + size / 4).join('|');
    const cities = Array.from(
      { length: size % 2 ? size : 0 },
      (_, index) => `Neustadt an der Orla ${index}`,
    ).join('|');
    const facts = `${some(['RC', 'LU', 'CV', 'M'])},9,home,9,mercenary,,sweden,,`;
    return `long-${size},${size} ${words(56)},,${words(60)},,${facts},${some(LEANINGS)},${some(LEANINGS)},${cities},${some(TAGS)},,`;
  });
  const campaign = await club.start('hre', ['bavaria', 'sweden'], {
    houseRules: TERRITORIES_CSV + rows.join('\n'),
  });
  const page = await visitor();
  await page.goto(`/campaigns/${campaign.id}/print`);
  await page.emulateMedia({ media: 'print' });
  const cutOff = await page
    .locator('.card')
    .evaluateAll((all) =>
      all.map((card) => card.scrollHeight > card.clientHeight && card.querySelector('h3')!.textContent),
    );
  expect(cutOff).toEqual(Array(152).fill(false));
});

it('prints a hand on one sheet, with its intrigue only for its holder', async () => {
  const campaign = await club.start('hre', ['bavaria', 'sweden']);
  await ok(campaign.admin.post('/draws', { seat: 'bavaria', card: 'spy-ring', reason: 'A prize.' }));
  const own = await member(campaign, 'bavaria');
  await own.goto(`/campaigns/${campaign.id}/hands/bavaria`);
  await own.getByRole('link', { name: 'Print' }).click();
  await own.getByRole('heading', { name: 'Spy Ring' }).waitFor();
  expect(await printed(own)).toEqual([PAPERS.a4]);
  const other = await organizer();
  await other.goto(own.url());
  expect(await other.locator('.card').count()).toBe((await own.locator('.card').count()) - 1);
  expect(await other.content()).not.toMatch(/spy.ring/i);
});

it('prints the invitations of six free seats on one sheet', async () => {
  const seats = POWERS.map((id) => ({ id, name: `Player of ${id}` }));
  const { id } = (
    await ok(club.organizer.post('/admin/campaigns', { ruleset: 'hre', name: 'Winter', seats }))
  ).body;
  const page = await organizer();
  await page.goto(`/admin/campaigns/${id}/seats`);
  await press(page, 'Invite every free seat');
  expect(await page.getByRole('img', { name: 'QR code' }).count()).toBe(6);
  expect(await printed(page)).toEqual([PAPERS.a4]);
  expect(await printed(page, 'letter')).toEqual([PAPERS.letter]);
});

it.each(STAGES)("prints $ruleset's battle sheet on one page, before and after the report", async (stage) => {
  const campaign = await stage.atSealedChoice(club);
  await stage.toTheTable(campaign);
  const page = await member(campaign, stage.seat);
  for (const reported of [false, true]) {
    if (reported) await ok(campaign.as(stage.seat).put('/battles/1/result', DECLARED));
    await page.goto(`/campaigns/${campaign.id}/battles/1`);
    expect(await printed(page)).toEqual([PAPERS.a4]);
    expect(await printed(page, 'letter')).toEqual([PAPERS.letter]);
  }
});

it.each([
  ['a large battle', {}],
  ['a large siege', { sieges: true }],
  ['a large siege with a subsidy and an underdog', { sieges: true, subsidies: true, upsets: true }],
  [
    "a siege with the club's longest base army",
    { sieges: true, baseArmy: 'Two tercios and a gun,\n'.repeat(21) },
  ],
])('prints the fullest HRE sheet of %s on one page, at each stage', async (_, settings) => {
  const campaign = await crowdedBattle(club, settings);
  const page = await member(campaign, 'austria');
  const units = UNIT_TYPES.map((type) => ({ type, count: 1 }));
  const steps = [
    async () => {},
    () =>
      Promise.all(
        ['austria', 'sweden'].map((seat) => ok(campaign.as(seat).put('/battles/1/troops', { units }))),
      ),
    () => ok(campaign.as('sweden').put('/battles/1/result', DECLARED)),
  ];
  for (const step of steps) {
    await step();
    await page.goto(`/campaigns/${campaign.id}/battles/1`);
    expect(await printed(page)).toEqual([PAPERS.a4]);
    expect(await printed(page, 'letter')).toEqual([PAPERS.letter]);
  }
});
