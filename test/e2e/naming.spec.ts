import { namesIn } from '../../src/club/batch.dto';
import { ok, TestCampaign, useClub } from '../support/club';
import { addMember, holderOf, nameCommanders, phoneOf, sideOf } from '../support/members';
import { DrawnPage, Phone } from '../support/phone';
import { DECLARED, HRE } from '../support/stages';
import { exportOf, lastSeqOf, rollBack } from '../support/stored';

// The tests share one roster, so each has names of its own.
const club = useClub();
let organizer: Phone;
beforeAll(async () => void (organizer = await new Phone(club).signIn()));

const called = async (...names: string[]) =>
  (await club.organizer.items('/members')).filter(({ name }) => names.includes(name));
const holders = async (id: string, seat: string) =>
  (await club.organizer.read(`/campaigns/${id}/people`)).seats.find((each: any) => each.id === seat).members;
const namesAt = async (id: string, seat: string) => (await holders(id, seat)).map(({ name }: any) => name);
const slipsOn = (page: DrawnPage) => page.html.querySelectorAll('.invitation h3').map(({ text }) => text);
const campaignOf = (page: DrawnPage) => /campaigns\/(\w+)/.exec(page.path)![1]!;
const seatsPage = ({ id }: TestCampaign) => organizer.open(`/admin/campaigns/${id}/seats`);
const share = async (campaign: TestCampaign, seat: string, member: string) =>
  ok(campaign.admin.put(`/seats/${seat}/members`, { members: [await holderOf(campaign, seat), member] }));

async function onTheTable(more?: object) {
  const campaign = await HRE.atSealedChoice(club, more);
  await HRE.toTheTable(campaign);
  return campaign;
}

/** Sends a form as a browser does, with a file or with none chosen. */
async function sendFile(page: DrawnPage, button: string, field: string, text?: string, entries = {}) {
  const { path, body } = page.fill(button, entries);
  const request = organizer.agent.post(path);
  for (const [name, value] of new URLSearchParams(body))
    if (name !== field || value) request.field(name, value);
  if (text) request.attach(field, Buffer.from(text), 'chosen.txt');
  const response = await request;
  return response.redirect
    ? organizer.open(response.headers.location!)
    : new DrawnPage(organizer, path, response);
}

async function fight(campaign: TestCampaign) {
  await ok(campaign.as('bavaria').put('/battles/1/result', DECLARED));
  await ok(campaign.organizer.post('/battles/1/confirmation'));
  await campaign.applyDefaults();
}

describe('a form that asks for someone', () => {
  const forms = [
    ['hand-over', '/admin~/seats', 'Hand over Spain', {}],
    ['sharing a seat', '/admin~/seats', 'Save the members of Spain', {}],
    ['a latecomer', '/admin~', 'Seat the latecomer', {}],
    ['organizers', '/admin~/organizers', 'Save the organizers', {}],
    ['commanders', '~/battles/1/commanders', 'Name the commanders', {}, '_attacker/'],
    [
      'creation',
      '/admin/new/hre',
      'Start the campaign',
      { name: 'Spring', 'seats.0.name': 'First' },
      'seats.3.',
    ],
    ['the roster', '/members', 'Add the member', {}],
  ] as [string, string, string, Record<string, string>, string?][];

  it.each(forms)('asks if the name is on the roster: %s', async (what, address, button, more, at = '') => {
    const campaign = await onTheTable();
    const { id, name } = await addMember(club, `Jürgen of ${what}`);
    const typed = name.toUpperCase().normalize('NFD').replace(' ', '  ');
    const page = await organizer.open(address.replace('~', `/campaigns/${campaign.id}`));
    const asked = await page.press(button, { ...more, [`${at}name`]: typed });
    expect([asked.status, asked.alert]).toEqual([409, expect.stringContaining('on the roster already')]);
    expect(asked.valueOf(button, `${at}name`)).toBe(typed);
    expect(
      asked.html.querySelector(`[type=radio][value="${id}"]`)!.closest('details:not([open])'),
    ).toBeNull();
    expect((await asked.press(button)).status).toBe(409);

    expect((await asked.press(button, { [`${at}namesake`]: id })).alert).toBe('');
    expect(await called(name, typed)).toHaveLength(1);
    expect((await club.organizer.read(`/members/${id}`)).campaigns).toHaveLength(
      what === 'the roster' ? 0 : 1,
    );
  });

  it('adds a namesake when told so, and numbers the two wherever they are listed', async () => {
    const campaign = await onTheTable();
    const first = await addMember(club, 'Zoë Roth');
    const asked = await (await seatsPage(campaign)).press('Hand over Bavaria', { name: 'zoe\u0308  roth' });
    expect(slipsOn(await asked.press('Hand over Bavaria', { namesake: 'new' }))).toEqual([
      'Bavaria: zoe\u0308  roth (2)',
    ]);
    await share(campaign, 'sweden', first.id);
    for (const path of [
      '/members',
      `/admin/campaigns/${campaign.id}/seats`,
      `/campaigns/${campaign.id}/battles/1/commanders`,
    ]) {
      const { text } = await organizer.open(path);
      expect([text.includes('Zoë Roth (1)'), text.includes('zoe\u0308 roth (2)')]).toEqual([true, true]);
    }
    await ok(club.organizer.patch(`/admin/members/${await holderOf(campaign, 'bavaria')}`, { name: 'Zora' }));
    expect(await called('Zoë Roth')).toMatchObject([{ label: 'Zoë Roth' }]);
  });

  it('asks the second of two organizers who add one name at once', async () => {
    const add = () => club.organizer.post('/admin/members', { name: 'Raced', namesake: 'ask' });
    expect((await Promise.all([add(), add()])).map(({ status }) => status).sort()).toEqual([201, 409]);
  });

  it('asks before a stale page takes a seat from its holder’s namesake', async () => {
    const campaign = await club.start('hre', HRE.seats);
    const stale = await seatsPage(campaign);
    await ok(campaign.admin.post('/seats/spain/hand-over', { name: 'Player of spain' }));
    expect((await stale.press('Save the members of Spain')).alert).toContain('The organizer has given Spain');
  });

  it('gives a tool that sends a name a new member, unasked', async () => {
    const campaign = await club.start('hre', HRE.seats);
    await addMember(club, 'Toolmade');
    await ok(campaign.admin.post('/seats/spain/hand-over', { name: 'Toolmade' }));
    expect(await called('Toolmade')).toHaveLength(2);
  });

  it('lets no player, and no program, add a member', async () => {
    const campaign = await onTheTable();
    const side = await sideOf(campaign, 'bavaria');
    await campaign
      .as('bavaria')
      .put('/battles/1/commanders', { side, members: [], name: 'Guest' })
      .expect(403);
    const bot = (await ok(campaign.admin.post('/tokens', { name: 'Bot', organizer: true }))).body.token;
    await campaign.with(bot).put('/battles/1/commanders', { side, members: [], name: 'Guest' }).expect(403);
    const page = await (
      await new Phone(club).sit(campaign, 'bavaria')
    ).open(`/campaigns/${campaign.id}/battles/1/commanders`);
    expect(page.text).not.toContain('add a new member');
  });

  it('lets a campaign’s organizer add a stand-in and invite them, but reach no further', async () => {
    const campaign = await onTheTable();
    const [olga, desk] = [await addMember(club, 'Olga'), `/admin/campaigns/${campaign.id}`];
    await ok(campaign.admin.put('/organizers', { members: [olga.id] }));
    const busy = await holderOf(await club.start('hre', HRE.seats), 'spain');
    const body = { side: 'attacker', members: [busy], name: 'Walk-in' };
    await ok(campaign.with(olga.token).put('/battles/1/commanders', body));
    const { seats, others } = (await ok(olga.api.post(`${desk}/invitations`))).body;
    expect([seats, others.map(({ name }: any) => name)]).toEqual([[], ['Player of spain', 'Walk-in']]);
    await club.anyone.post(`/invitations/${others[0].invitation}/accept`).expect(403);
    const home = await (await new Phone(club).open(others[1].url)).press('Sign in as Walk-in');
    expect(home.text).toContain('You command');
  });
});

describe('creation', () => {
  it('seats a picked member and typed ones on one power, and invites each who has no device', async () => {
    const picked = await addMember(club, 'Picked');
    const begun = await (
      await organizer.open('/admin/new/hre')
    ).press('Start the campaign', {
      name: 'Shared',
      'seats.0.name': 'Typed',
      'seats.0.members.0': picked.id,
      'seats.0.others.1.name': 'Third',
      'seats.1.name': 'Rival',
    });
    expect(await namesAt(campaignOf(begun), 'austria')).toEqual(['Picked', 'Typed', 'Third']);
    expect(slipsOn(begun).sort()).toEqual(['Austria: Third', 'Austria: Typed', 'Spain: Rival']);
  });

  it('asks about every namesake at once, and about a name that is typed twice', async () => {
    const [known, button] = [await addMember(club, 'Known'), 'Start the campaign'];
    const asked = await (
      await organizer.open('/admin/new/palatinate')
    ).press(button, {
      name: 'Twice',
      'seats.0.name': 'Both',
      'seats.1.name': 'both',
      'seats.2.others.2.name': 'Known',
      'settings.timeZone': 'Europe/Prague',
    });
    expect(asked.html.querySelectorAll('.refusal li a')).toHaveLength(2);
    const half = await asked.press(button, { 'seats.1.namesake': 'same' });
    expect(half.html.querySelectorAll('.refusal li a')).toHaveLength(1);
    const id = campaignOf(await half.press(button, { 'seats.2.others.2.namesake': known.id }));
    expect(await holders(id, 'imperial')).toEqual(await holders(id, 'spanish'));
    expect(await holders(id, 'protestant')).toMatchObject([{ id: known.id }]);
    expect((await club.organizer.read(`/campaigns/${id}`)).options.timeZone).toBe('Europe/Prague');
  });

  it('keeps a house-rules file while it asks', async () => {
    const [{ id }, button] = [await addMember(club, 'Tinkerer'), 'Start the campaign'];
    const table = (await ok(club.anyone.get('/rulesets/palatinate/house-rules.csv'))).text.replace(
      'Veldenz',
      'Geroldseck',
    );
    const entries = {
      name: 'Ours',
      'seats.0.name': 'Tinkerer',
      'seats.1.name': 'Purist',
      'seats.2.name': 'Pedant',
    };
    const asked = await sendFile(
      await organizer.open('/admin/new/palatinate'),
      button,
      'houseRules',
      table,
      entries,
    );
    const begun = await sendFile(asked, button, 'houseRules', undefined, { 'seats.0.namesake': id });
    expect(JSON.stringify(await club.organizer.read(`/campaigns/${campaignOf(begun)}/map`))).toContain(
      'Geroldseck',
    );
  });

  it('refuses a fifth member of a seat, and adds nobody', async () => {
    const others = ['b', 'c', 'd', 'e'].map((name) => ({ name }));
    const seats = [
      { id: 'spain', name: 'a', others },
      { id: 'sweden', name: 'f' },
    ];
    const { body } = await club.organizer.post('/admin/campaigns', { ruleset: 'hre', name: 'Crowd', seats });
    expect([body.code, await called('a', 'f')]).toEqual(['too-many-members', []]);
  });

  it.each(['hre', 'palatinate'])(
    'of %s shows only its name and its players, until a folded field is refused',
    async (ruleset) => {
      const shown = ({ html }: DrawnPage) =>
        html
          .querySelectorAll('main [name]:not([type=hidden])')
          .filter((control) => !control.closest('details:not([open])'))
          .map(({ attributes }) => attributes.name!)
          .filter((name) => !name.startsWith('seats.'));
      const page = await organizer.open(`/admin/new/${ruleset}`);
      const usual = ['name', 'fillWithMachines:boolean', 'deadlines:json'];
      expect(shown(page)).toEqual(usual);
      const refused = await page.press('Start the campaign', {
        name: 'x',
        'seats.0.name': 'Y',
        seed: 'z'.repeat(1001),
      });
      expect(shown(refused)).toEqual([...usual, ...(ruleset === 'hre' ? [] : ['houseRules']), 'seed']);
    },
  );
});

describe('a pasted list', () => {
  it.each([
    ['Anna Roth\r\n\r\n  Ben  \r\n', ['Anna Roth', 'Ben']],
    ['1. Anna Roth\n2) Ben\n- Carl\n•\tDora,', ['Anna Roth', 'Ben', 'Carl', 'Dora']],
    ['1. Anna, 2. Ben', ['Anna', 'Ben']],
    ['Anna Roth, Ben and Carl', ['Anna Roth', 'Ben', 'Carl']],
    ['Anna, Ben, Carl,\nDora', ['Anna', 'Ben', 'Carl', 'Dora']],
    ['Roth, Anna\nO’Neill-Webb, Ben', ['Roth, Anna', 'O’Neill-Webb, Ben']],
    ['"Roth, Anna" <anna@club.example>, Ben <ben@club.example>', ['Roth, Anna', 'Ben']],
    ['Roth, Anna <anna@club.example>; Ben', ['Roth, Anna', 'Ben']],
    ['Anna\tRoth\tanna@club.example\nBen\tWebb\t+44 1632 960001', ['Anna Roth', 'Ben Webb']],
  ])('%j is read', (pasted, names) => expect(namesIn(pasted)).toEqual(names));

  it('gives each name an invitation, or adds none of them', async () => {
    const batch = (names: unknown) => club.organizer.post('/admin/members/batches', { names });
    for (const names of [
      [],
      [' '],
      ['Ulla', 'x'.repeat(81)],
      ['Ulla', 7],
      Array(101).fill('Ulla'),
      'Ulla\n'.repeat(20_000),
      '"'.repeat(100_001),
      undefined,
    ])
      await batch(names).expect(400);
    expect(await called('Ulla')).toEqual([]);
    const { items } = (await batch([' Ulla ', '', 'Veit']).expect(201)).body;
    expect(items.map(({ name }: any) => name)).toEqual(['Ulla', 'Veit']);
    expect((await ok(club.anyone.post(`/invitations/${items[1].invitation}/accept`))).body.member).toBe(
      items[1].id,
    );
  });

  it('asks about namesakes on its page, and shows every invitation', async () => {
    await addMember(club, 'Wim');
    const asked = await (
      await organizer.open('/members')
    ).press('Add them all', { names: 'Xaver\nwim\nYva\nYva' });
    expect(asked.alert).toContain('already has wim and Yva');
    const done = await asked.press('Add them all', { namesakes: 'skip' });
    expect([slipsOn(done), done.text]).toEqual([
      ['Xaver', 'Yva'],
      expect.stringMatching(/Left out.* wim and Yva/),
    ]);
  });
});

describe('an import', () => {
  /** Bavaria has a second member and a stand-in. Spain has retired, and its member has left the club. */
  async function season(surname: string) {
    const campaign = await onTheTable();
    const [partner, standIn, gone] = await Promise.all(
      ['Partner', 'Stand-in', 'Gone'].map((name) => addMember(club, `${name} ${surname}`)),
    );
    await share(campaign, 'bavaria', partner!.id);
    await nameCommanders(campaign, 'bavaria', [standIn!.id]);
    await ok(campaign.admin.put('/seats/spain/members', { members: [gone!.id] }));
    await ok(campaign.admin.post('/seats/spain/retirement'));
    await ok(club.organizer.delete(`/admin/members/${gone!.id}`));
    return { file: await exportOf(campaign), partner: partner!, standIn: standIn!, gone: gone! };
  }

  it('by a plain call invites everyone, gives no member a seat, and puts nobody back', async () => {
    const { file, partner, standIn, gone } = await season('Plain');
    await addMember(club, gone.name);
    const { id, seats, others } = (await ok(club.organizer.post('/admin/imports', file))).body;
    expect(seats.map((each: any) => each.id)).toEqual(HRE.seats);
    expect(others.map(({ name }: any) => name)).toEqual([partner.name, standIn.name]);
    expect(await called(gone.name)).toHaveLength(1);
    await partner.api.get(`/campaigns/${id}/decisions`).expect(403);
    const { token } = (await ok(club.anyone.post(`/invitations/${others[1].invitation}/accept`))).body;
    await ok(new TestCampaign(club, id, {}).with(token).put('/battles/1/result', DECLARED));
  });

  it('puts nobody back who was removed since the export', async () => {
    const { file, partner } = await season('Since');
    await ok(club.organizer.delete(`/admin/members/${partner.id}`));
    const { others } = (await ok(club.organizer.post('/admin/imports', file))).body;
    expect([await called(partner.name), others.length]).toEqual([[], 1]);
  });

  it('that asks is hidden until its people are confirmed, once', async () => {
    const { file, partner, standIn } = await season('Held');
    const { held, people } = (await ok(club.organizer.post('/admin/imports?people=ask', file))).body;
    const proposed = people.map((each: any) => each.proposed);
    expect(proposed).toEqual([null, partner.id, null, 'left', standIn.id]);
    await club.organizer.get(`/campaigns/${held}`).expect(404);
    const confirm = (members: string[]) =>
      club.organizer.post(`/admin/imports/${held}/confirmation`, { members });
    expect((await confirm(['new'])).body.code).toBe('wrong-number-of-choices');
    expect((await confirm(['new', partner.id, partner.id, 'left', 'new'])).body.code).toBe('repeated-member');
    expect((await confirm(['new', 'unknown', 'new', 'left', 'new'])).body.code).toBe('unknown-member');
    const answers = proposed.map((each: string | null) => each ?? 'new');
    expect((await Promise.all([confirm(answers), confirm(answers)])).filter((each) => each.ok)).toHaveLength(
      1,
    );
    expect(await called(partner.name, standIn.name)).toHaveLength(2);
    await ok(partner.api.get(`/campaigns/${held}/decisions`));
  });

  it('has a page on which to confirm them, with no second upload', async () => {
    const { file, partner } = await season('Paged');
    const renamed = await addMember(club, 'Known otherwise');
    const page = await sendFile(
      await organizer.open('/admin/imports'),
      'Import',
      'file',
      JSON.stringify(file),
    );
    expect(page.valueOf('Confirm', 'members.1')).toBe(partner.id);
    const done = await page.press('Confirm', { 'members.0': 'new', 'members.2': renamed.id });
    expect(slipsOn(done)).toEqual([expect.stringContaining('Bavaria: Player of bavaria')]);
    expect((await club.organizer.read(`/campaigns/${campaignOf(done)}`)).seats[1].name).toBe(renamed.name);
  });
});

describe('a stand-in in a members-only campaign', () => {
  it('keeps it and their story when the seat changes, or the record is corrected, unless it leaves them out', async () => {
    const campaign = await onTheTable({ settings: { visibility: 'members' } });
    const [sam, leaver] = [await addMember(club, 'Sam'), await addMember(club, 'Leaver')];
    const [asSam, side] = [campaign.with(sam.token), await sideOf(campaign, 'bavaria')];
    await share(campaign, 'bavaria', leaver.id);
    await nameCommanders(campaign, 'bavaria', [sam.id, leaver.id]);
    await fight(campaign);
    const tell = () => asSam.put('/battles/1/story', { text: 'We held.' });
    await ok(tell());
    await share(campaign, 'bavaria', (await addMember(club, 'Joiner')).id);
    await ok(tell());
    await campaign.with(leaver.token).get('').expect(403);
    expect((await asSam.read('/battles/1/commanders'))[side]).toMatchObject([
      { id: sam.id },
      { id: leaver.id },
    ]);
    await ok(campaign.organizer.put('/battles/1/commanders', { side, members: [sam.id] }));
    await ok(tell());
    await ok(campaign.organizer.put('/battles/1/commanders', { side, members: [leaver.id] }));
    for (const { token } of [sam, leaver]) await campaign.with(token).get('').expect(403);
  });
});

describe('a rollback gives a removed member', () => {
  it.each(['/seats/spain/retirement', '/end'])('no seat, and says so: %s', async (path) => {
    const campaign = await club.start('hre', HRE.seats);
    await campaign.applyDefaults();
    const toSeq = await lastSeqOf(campaign);
    await ok(campaign.admin.post(path));
    await ok(club.organizer.delete(`/admin/members/${await holderOf(campaign, 'spain')}`));
    const preview = await organizer.open(`/admin/campaigns/${campaign.id}/rollback/preview?toSeq=${toSeq}`);
    expect(preview.text).toMatch(/Spain .* not with a member who has left the club/);
    await rollBack(campaign, toSeq);
    expect((await campaign.anyone.items('/log')).at(-1).text).toContain(
      'Spain does not go back to Player of spain',
    );
    await rollBack(campaign, toSeq);
    expect((await campaign.anyone.read('')).seats[2]).toMatchObject({ name: 'nobody', retired: false });
    await (await seatsPage(campaign)).press('Hand over Spain', { name: `Heir ${path}` });
    expect(await namesAt(campaign.id, 'spain')).toEqual([`Heir ${path}`]);
  });

  it('no battle to fight again', async () => {
    const campaign = await onTheTable();
    const { id } = await addMember(club, 'Departed');
    await nameCommanders(campaign, 'bavaria', [id]);
    const toSeq = await lastSeqOf(campaign);
    await fight(campaign);
    await ok(club.organizer.delete(`/admin/members/${id}`));
    await rollBack(campaign, toSeq);
    expect(JSON.stringify(await campaign.anyone.read('/battles/1/commanders'))).not.toContain(id);
  });
});

it('the desk does not call a device that holds the seat alone "Seated", and its slip mends that', async () => {
  const campaign = await club.start('hre', HRE.seats);
  const phone = await new Phone(club).sit(campaign, 'spain');
  await share(await club.start('hre', HRE.seats), 'sweden', await holderOf(campaign, 'spain'));
  const page = await seatsPage(campaign);
  expect(page.text).not.toContain('Seated');
  const slip = (await page.press('New invitation for Spain')).html.querySelector('.invitation a')!;
  await (await phone.open(slip.attributes.href!)).press('Take my seat');
  expect((await phone.open('/nights')).status).toBe(200);
  expect((await seatsPage(campaign)).text.match(/Seated/g)).toHaveLength(1);
});

it('a campaign’s organizer is led neither to imports nor to the server’s pages', async () => {
  const [campaign, member] = [await club.start('hre', HRE.seats), await addMember(club, 'Deskbound')];
  await ok(campaign.admin.put('/organizers', { members: [member.id] }));
  const { html } = await (await phoneOf(club, member)).open(`/admin/campaigns/${campaign.id}/export`);
  expect(html.querySelectorAll('a[href="/admin/imports"], a[href="/admin"]')).toEqual([]);
});
