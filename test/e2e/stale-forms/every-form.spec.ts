import { match } from 'path-to-regexp';
import { RouteTable } from '../../../src/platform/http/route-table';
import { useClub } from '../../support/club';
import { Phone } from '../../support/phone';
import { stored } from '../../support/stored';
import { ScriptedDice } from '../../support/table';
import { staleForms } from './cases';

const club = useClub();
const dice = new ScriptedDice();
const walked = new Set<string>();
let organizer: Phone;

beforeAll(async () => {
  club.useDice(dice);
  organizer = await new Phone(club).signIn();
});

it.each(staleForms((...values) => dice.script(...values)))('loses nothing: $name', async (form) => {
  const campaign = await form.start(club);
  const phone = form.sender === 'organizer' ? organizer : await new Phone(club).sit(campaign, form.sender);
  const home = `/campaigns/${campaign.id}`;
  const opened = await phone.open(
    form.address ?? (form.desk === undefined ? home + form.page : `/admin${home}${form.desk}`),
  );
  const drawn = form.preview ? await opened.press(...form.preview) : opened;
  const [method, path] = drawn.valueOf(form.button, '_action')!.split(/[ ?]/);
  const { all } = club.server.app.get(RouteTable);
  const route = all.find((each) => each.method === method && match(each.path)(path!))!;
  walked.add(`${route.method} ${route.path}`);

  await form.meanwhile(campaign);
  const before = await stored(club, campaign);
  const page = await drawn.press(form.button, form.entries);
  if (form.both) {
    expect(page.alert).toBe('');
    return form.both(campaign);
  }
  expect(page.alert).toMatch((form.asks ?? form.refuses)!);
  expect(await stored(club, campaign)).toBe(before);
  expect(page.alert.includes('Go ahead anyway')).toBe(form.asks !== undefined);
  if (form.refuses) return;
  expect(page.status).toBe(409);
  expect((await page.press('Go ahead anyway')).alert).toBe('');
  expect((await stored(club, campaign)).version).toBe(before.version + 1);
});

it('has walked a form of every route that changes a campaign', () => {
  const writes = club.server.app
    .get(RouteTable)
    .all.filter(
      ({ kind, method, path }) => kind === 'api' && method !== 'GET' && /\/:c.*(?<!preview)$/.test(path),
    )
    .map(({ method, path }) => `${method} ${path}`);
  expect(writes.filter((route) => !walked.has(route)).sort()).toEqual(
    [
      // A battle's page has one form for all of its story, with an action of its own: see stories.spec.ts.
      'PUT /api/v1/campaigns/:c/battles/:b/story',
      'POST /api/v1/campaigns/:c/battles/:b/photos',
      'PATCH /api/v1/campaigns/:c/battles/:b/photos/:id',
      'DELETE /api/v1/campaigns/:c/battles/:b/photos/:id',
      'DELETE /api/v1/campaigns/:c/battles/:b/stories/:id',
      'POST /api/v1/admin/campaigns/:c/undone-stories/moves',
      'DELETE /api/v1/admin/campaigns/:c/undone-stories/:id',
      // Tonight's form settles all the night's campaigns by another route: see absence.spec.ts.
      'POST /api/v1/admin/campaigns/:c/settlement',
      // Deleting and restoring keep all that others did meanwhile. No page has a form that deletes an order.
      // The others change nothing that people share.
      'DELETE /api/v1/admin/campaigns/:c',
      'DELETE /api/v1/campaigns/:c/orders/:leader',
      'POST /api/v1/admin/campaigns/:c/exports',
      'POST /api/v1/admin/campaigns/:c/restoration',
      'POST /api/v1/campaigns/:c/device-links',
    ].sort(),
  );
});
