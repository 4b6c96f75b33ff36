import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/platform/config/paths';
import { materialOf, PRINTED_CARDS } from '../../src/rulesets/hre/material';
import type { Material } from '../../src/rulesets/hre/rules/cards';
import { PHONE, press, useChromium } from '../support/chromium';
import { Client, ok, ORGANIZER_TOKEN, type TestCampaign, useClub } from '../support/club';
import { fillPath, routesOf } from '../support/routes';

const club = useClub();
const chromium = useChromium(club);
const war = 'english-civil-war';

function namesIn({ powers, faiths, words, territories, mercenaries }: Material) {
  const { title, realm, crown, ruler, elector, assembly, alliances } = words;
  const named = [...powers, ...faiths, ...alliances, ...territories, ...mercenaries];
  return [title, realm, crown, ruler, elector, assembly, ...named.map(({ name }) => name)];
}

/** Both wars have Catholics, and the county of Mark is also an everyday word. */
const shared = [...materialOf({ war }).faiths.map(({ name }) => name), 'Mark'];
const firstWar = [
  ...namesIn(PRINTED_CARDS).filter((name) => !shared.includes(name)),
  ...['Holy Roman', 'imperial', 'edict', '1618', 'Swede', 'Swedish', 'German'],
];
const FIRST_WAR = new RegExp(`.{0,40}\\b(${firstWar.join('|')})s?\\b.{0,40}`, 'gi');

/** The lists of time zones, and of the wars that a next season may choose. */
const OTHER_PLACES = /<select name="[^"]*timeZone".*?<\/select>|<nav [^>]*"The war".*?<\/nav>/gs;

/** What a reader is shown or told: the text, and the attributes that are read out. */
function wordsOf(html: string) {
  const spoken = [...html.matchAll(/ (?:aria-label|title|alt|placeholder|content)="([^"]*)"/g)];
  const text = html
    .replace(OTHER_PLACES, '')
    .replace(/<(style|script)\b.*?<\/\1>/gs, '')
    .replace(/<[^>]*>/g, ' ');
  return [text, ...spoken.map(([, value]) => value)].join('\n');
}

/** Every page, spreadsheet and map of the campaign, as a player and as the organizer. Each slip is told once. */
async function slipsIn(campaign: TestCampaign) {
  const paths = routesOf(club)
    .filter(
      ({ method, path, rule }) => method === 'get' && /:c\b/.test(path) && rule.ruleset !== 'palatinate',
    )
    .filter(({ path, rule }) => rule.kind === 'page' || /\.(csv|svg)$/.test(path))
    .map(({ path, rule }) =>
      fillPath(rule.kind === 'page' ? path : `/api/v1${path}`, campaign, 'hre', {
        seat: 'parliament',
        territory: 'london',
        aid: 'renaissance',
      }),
    );
  const slips = new Map<string, string>();
  let shown = 0;
  for (const token of [campaign.tokens.royalists, ORGANIZER_TOKEN]) {
    for (const path of [...paths, `/campaigns/${campaign.id}/cards?q=`]) {
      const { status, text, body } = await new Client(club, token, '').get(path);
      if (status === 200) shown++;
      if (status >= 500) slips.set(path, `${path} fails`);
      for (const [slip] of wordsOf(text ?? String(body)).matchAll(FIRST_WAR))
        slips.set(slip, `${path}: ${slip}`);
    }
  }
  expect(shown).toBeGreaterThan(paths.length);
  return [...slips.values()];
}

it('plays the English Civil War to its end, and no page shows a word of the Thirty Years War', async () => {
  const settings = { preset: 'club-season', battleLimit: 1 };
  const campaign = await club.start('hre', ['royalists', 'parliament'], { war, seed: 'edgehill', settings });
  const royalists = await chromium.member(campaign, 'royalists', { viewport: PHONE });
  const parliament = await chromium.member(campaign, 'parliament', { viewport: PHONE });
  const home = `/campaigns/${campaign.id}`;

  await royalists.goto(home);
  const slips: string[] = wordsOf(await royalists.content()).match(FIRST_WAR) ?? [];
  await press(royalists, 'Challenge Parliament');
  await parliament.goto(home);
  await press(parliament, 'Accept');
  await campaign.applyDefaults();
  slips.push(...(await slipsIn(campaign)));

  const result = { system: 'declared', winner: 'attacker', margin: 'decisive' };
  await ok(campaign.as('royalists').put('/battles/1/result', result));
  await campaign.applyDefaults();
  await royalists.goto(home);
  expect(await royalists.locator('.epilogue').innerText()).toBe('Peace is made after 1 battle.');
  expect(await royalists.locator('.victor h3').innerText()).toMatch(/^(Royalist Army|Parliament)$/i);
  await royalists.goto(`${home}/hands/royalists`);
  expect(await royalists.locator('.card .faith').first().innerText()).toMatch(
    /Anglican|Puritan|Presbyterian|Catholic/,
  );
  slips.push(...(await slipsIn(campaign)));
  expect(slips).toEqual([]);
}, 120_000);

it('speaks of a club’s own voters and crown in the club’s words', async () => {
  const rowsOf = (table: string) =>
    readFileSync(packagePath('data', 'wars', war, `${table}.csv`), 'utf8')
      .trim()
      .split(/\r?\n/);
  const [head, ...lands] = rowsOf('territories');
  const words = [
    'crown,seal,',
    'ruler,Protector,',
    'elector,borough,',
    'assembly,Convention,',
    'election,Poll,',
  ];
  const tables = {
    territories: [`${head},elector`, ...lands.map((row, index) => `${row},${index < 7 ? 'yes' : ''}`)].join(
      '\n',
    ),
    words: [...rowsOf('words'), ...words].join('\n'),
  };
  const campaign = await club.start('hre', ['royalists', 'parliament'], { war, tables });
  await campaign.applyDefaults();
  expect(await club.page(`/campaigns/${campaign.id}/electors`)).toContain('The Protector is');
  expect(await club.page(`/campaigns/${campaign.id}/rules`)).toContain('The boroughs are Cornwall, Devon,');
  expect(await slipsIn(campaign)).toEqual([]);
}, 120_000);
