// Retakes the manual's pictures from the demo: `npm run pictures`. Look at them afterwards.
require('./load-typescript');
const { spawn } = require('node:child_process');
const { join } = require('node:path');
const { chromium } = require('playwright-core');
const sharp = require('sharp');
const { chromiumPath, DESKTOP, PHONE, press } = require('./chromium');

const ROOT = join(__dirname, '../..');
const GAP = 10;

/** The demo's addresses, and the organizer's token, as it prints them. */
async function readDemo(demo) {
  let printed = '';
  for await (const chunk of demo.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    if (printed.includes('Ctrl-C')) break;
  }
  const [, url, token] = /organizer at (\S+)\/sign-in with (\S+)/.exec(printed);
  const [hre] = printed.match(/\/campaigns\/\w+/g);
  const invitation = (seat) => new RegExp(`^ +${seat}.* (\\S+)$`, 'm').exec(printed)[1];
  return { url, token, hre, invitation };
}

/** One phone's screen, from the top of the page or of the element `from`. */
async function screen(page, from) {
  await page.waitForLoadState('load');
  const y = from
    ? await from.first().evaluate((it) => it.getBoundingClientRect().top + globalThis.scrollY - 8)
    : 0;
  return page.screenshot({ fullPage: true, clip: { x: 0, y, ...PHONE } });
}

async function saveSideBySide(name, screens) {
  let left = GAP;
  const placed = [];
  for (const each of screens) {
    const { data, info } = await sharp(each)
      .resize({ height: PHONE.height, withoutEnlargement: true })
      .toBuffer({ resolveWithObject: true });
    placed.push({ input: data, left, top: GAP });
    left += info.width + GAP;
  }
  await sharp({ create: { width: left, height: PHONE.height + 2 * GAP, channels: 3, background: '#2a2018' } })
    .composite(placed)
    .png({ palette: true, colours: 128, dither: 0 })
    .toFile(join(ROOT, 'docs/pictures', `${name}.png`));
}

async function takePictures(browser, { url, token, hre, invitation }) {
  const open = async (address) => {
    const page = await browser.newPage({ baseURL: url, viewport: PHONE });
    await page.goto(address);
    return page;
  };
  const heading = (page, name) => page.getByRole('heading', { name });

  const player = await open(invitation('Bavaria'));
  const invited = await screen(player);
  await press(player, 'Take my seat');
  const welcomed = await screen(player);
  await player.locator('#first-visit').evaluate((fold) => (fold.open = true));
  await press(player, 'Got it');
  await player.goto(hre);
  const news = await screen(player);
  await player.goto(`${hre}/standings`);
  await saveSideBySide('joining', [invited, welcomed, await screen(player)]);
  await player.goto(hre);

  await player.getByRole('link', { name: 'The sheet' }).first().click();
  await player.waitForURL(/battles/);
  const sheet = await screen(player);
  const table = await screen(player, heading(player, /^The table/));
  await player.goto(`${player.url().split('#')[0]}/report`);
  await saveSideBySide('battle', [sheet, table, await screen(player)]);

  await player.goto(`${hre}/standings`);
  await player.getByRole('link', { name: 'Counter' }).click();
  await player.waitForURL(/offer/);
  const offer = await player.screenshot();

  await player.setViewportSize(DESKTOP);
  await player.goto(`/api/v1${hre}/map.svg`);
  await saveSideBySide('overview', [await player.locator('svg').first().screenshot(), news, offer, table]);

  const organizer = await open('/sign-in');
  await organizer.getByLabel('Organizer’s token').fill(token);
  await press(organizer, 'Sign in');
  const at = async (address, from) => {
    await organizer.goto(address);
    return screen(organizer, from && heading(organizer, from));
  };
  await saveSideBySide('desk', [
    await at(`/admin${hre}`),
    await at(`/admin${hre}`, 'The club'),
    await at(`/admin${hre}/rollback`),
  ]);
  const start = await at('/admin', 'Start a campaign');
  await organizer
    .getByRole('link', { name: /^Start/ })
    .first()
    .click();
  await organizer.waitForLoadState('networkidle');
  const creation = await screen(organizer);
  await organizer.goto(`/admin${hre}/seats`);
  await press(organizer, 'Invite every free seat');
  const invitations = await screen(organizer, heading(organizer, /^Austria/).locator('..'));
  await saveSideBySide('starting', [start, creation, invitations]);

  await organizer.goto('/tonight');
  for (let player = 1; player <= 6; player++) await press(organizer, `Tick Player ${player}`);
  const register = await screen(organizer);
  const proposed = await screen(organizer, organizer.getByRole('button', { name: /^Open all/ }));
  await press(organizer, /^Open all/);
  await saveSideBySide('tonight', [register, proposed, await at('/tonight')]);
}

async function main() {
  const command = ['dist/main.js', 'demo', '--port', '0'];
  const demo = spawn(process.execPath, command, { cwd: ROOT, stdio: ['ignore', 'pipe', 'inherit'] });
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  try {
    await takePictures(browser, await readDemo(demo));
  } finally {
    demo.kill();
    await browser.close();
  }
}

void main();
