import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { splitCsv } from '../../src/platform/csv/csv-text';
import { readWorkbook, writeWorkbook } from '../../src/platform/csv/workbook';
import { ok, type TestCampaign, useClub } from '../support/club';
import { Phone } from '../support/phone';
import { exportOf, playBots, stored } from '../support/stored';

const club = useClub();

const TABLES = ['powers', 'faiths', 'territories', 'cards', 'words'];
const WAR = '/rulesets/hre/wars/thirty-years-war';
/** Other letter case, a title, blank rows, formulas, numbers as text, names for ids, and a sheet and a column of the club's own. */
const ROSES = readFileSync(join(__dirname, '../support/saved-by-libreoffice.xlsx'));

const check = (file: Buffer, type = 'application/octet-stream') =>
  club.organizer.post('/admin/war-checks').type(type).send(file);
const materialOf = async (campaign: TestCampaign) => (await exportOf(campaign)).material;
const download = async (war = WAR) =>
  (await ok(club.anyone.get(`${war}/workbook.xlsx`).responseType('blob'))).body as Buffer;

type Sheets = Record<string, string[][]>;
let shipped: Record<string, string>;
beforeAll(async () => (shipped = await readWorkbook(await download(), TABLES)));

/** The usual war's workbook, as a club has edited it. */
function edited(change: (sheets: Sheets) => unknown) {
  const sheets: Sheets = Object.fromEntries(TABLES.map((name) => [name, splitCsv(shipped[name]!, ',')]));
  change(sheets);
  return writeWorkbook(Object.entries(sheets).map(([name, rows]) => ({ name, rows })));
}

function zipOf(path: string, content: Buffer) {
  const zip = new ZipFile();
  zip.addBuffer(content, path);
  zip.end();
  return buffer(zip.outputStream);
}

describe('a shipped war', () => {
  it('is listed with its powers', async () => {
    const [first] = await club.anyone.items('/rulesets/hre/wars');
    expect(first).toMatchObject({ id: 'thirty-years-war', name: 'Thirty Years War' });
    expect(first.powers).toHaveLength(10);
    expect(first.powers).toContainEqual({ id: 'united-provinces', name: 'United Provinces' });
  });

  it('is the same war from its five tables, and from its workbook', async () => {
    for (const { id: war, powers } of await club.anyone.items('/rulesets/hre/wars')) {
      const path = `/rulesets/hre/wars/${war}`;
      const start = async (more: object) =>
        materialOf(await club.start('hre', [powers[0].id, powers[1].id], more));
      const tables: Record<string, string> = {};
      for (const name of TABLES) tables[name] = (await ok(club.anyone.get(`${path}/${name}.csv`))).text;
      const checked = (await check(await download(path)).expect(201)).body;
      const material = await start({ war });
      expect(await start({ war, tables })).toEqual(material);
      expect(await start({ war: checked.war, tables: checked.tables })).toEqual(material);
      expect(checked.notes).toEqual([]);
    }
  });

  it.each([
    [{ war: 'trojan-war' }, 'hre', 'unknown-war'],
    [{ houseRules: 'a', tables: { territories: 'b' } }, 'hre', 'territories-twice'],
    [{ tables: { armies: 'a' } }, 'hre', 'invalid-input'],
    [{ war: 'thirty-years-war' }, 'palatinate', 'one-war-only'],
  ])('cannot be chosen by %j in %s', async (choice, ruleset, code) => {
    const { body } = await club.organizer.post('/admin/campaigns', {
      ruleset,
      name: 'A',
      seats: [],
      ...choice,
    });
    expect(body.code).toBe(code);
  });

  it('has no other files', async () => {
    await club.anyone.get(`${WAR}/armies.csv`).expect(404);
    await club.anyone.get('/rulesets/hre/wars/..%2Fhre/workbook.xlsx').expect(404);
  });
});

describe('a workbook', () => {
  it('with powers renamed and added is played to its end, and exported with its war', async () => {
    const file = await edited((sheets) => {
      // The last two have no land that leans to them.
      sheets.powers = sheets.powers!.filter(([id]) => id !== 'saxony' && id !== 'united-provinces');
      sheets.powers.find(([id]) => id === 'austria')![1] = '=Habsburg <b>';
      sheets.powers.push(['', 'Sublime Porte', 'Muslim'], ['', 'Poland', 'catholic']);
    });
    const { war, tables, powers } = (await check(file).expect(201)).body;
    expect(powers.slice(-2).map(({ id }: any) => id)).toEqual(['sublime-porte', 'poland']);
    const settings = { preset: 'club-season', battlesEach: 3 };
    const campaign = await club.start('hre', ['austria', 'sublime-porte', 'poland'], {
      war,
      tables,
      settings,
    });
    await playBots(club, campaign);
    const { status, places } = await campaign.anyone.read('');
    expect(status).toBe('finished');
    expect(places.map(({ name }: any) => name).sort()).toEqual(['=Habsburg <b>', 'Poland', 'Sublime Porte']);

    const page = await club.page(`/campaigns/${campaign.id}/standings`);
    expect(page).toContain('Habsburg &lt;b&gt;');
    expect(page).not.toContain('Habsburg <b>');
    expect((await ok(campaign.anyone.get('/standings.csv'))).text).toContain("'=Habsburg <b>");
    const imported = (await ok(club.organizer.post('/admin/imports', await exportOf(campaign)))).body;
    expect((await stored(club, imported)).material).toEqual((await stored(club, campaign)).material);
  });

  it('as LibreOffice saved it goes from the check to a campaign, without JavaScript', async () => {
    const phone = await new Phone(club).signIn();
    const sending = phone.agent.post('/admin/own-war').attach('file', ROSES, 'roses.xlsx');
    const fields = new URLSearchParams((await phone.open('/admin/own-war')).fill('Check it').body);
    fields.delete('file');
    const checked = await phone.open((await sending.field(Object.fromEntries(fields))).headers.location!);
    expect(checked.text).toContain('It has 12 territories, 2 events, 0 intrigues and 1 leader.');
    expect(checked.text).toContain('these columns are ignored: "Painted?"');
    const form = await phone.open(checked.html.querySelector('main a.button')!.attributes.href!);
    const begun = await form.press('Start the campaign', {
      name: 'Roses',
      'seats.0.name': 'Edward',
      'seats.1.name': 'Margaret',
    });
    const { material } = await stored(club, { id: begun.path.split('/')[3]! });
    expect(material).toMatchObject({
      powers: [
        { id: 'house-of-york', faith: 'white-rose', colour: '#f2f2f2' },
        { id: 'house-of-lancaster', faith: 'red-rose' },
        { id: 'neville', faith: 'white-rose' },
      ],
      words: { title: 'Wars of the Roses', hiredTroops: 'retainers', alliances: [] },
      events: [{ name: 'Sweating sickness', copies: 2, effect: 'lose-a-territory' }],
      mercenaries: [{ name: 'Andrew Trollope', leansTo: 'house-of-lancaster', points: 3 }],
    });
    expect((material as any).territories.slice(0, 2)).toMatchObject([
      { id: 'york', value: 1, victoryPoints: 1, pro: ['house-of-york', 'yorkist'], troops: 'retainers' },
      { id: 'lancaster', value: 2, victoryPoints: 2, position: { latitude: 54.05, longitude: -2.8 } },
    ]);
  });

  it('with its latitudes and longitudes swapped is told why it has no map', async () => {
    const file = await edited((sheets) => {
      const lands = Array.from({ length: 30 }, (_, index) => [`Shire ${index}`, '1', '-1.5', '52']);
      sheets.territories = [['name', 'value', 'latitude', 'longitude'], ...lands];
    });
    const { id } = (await check(file).expect(201)).body;
    const page = await (await new Phone(club).signIn()).open(`/admin/own-war/${id}`);
    expect(page.text).toContain('Are the two columns swapped?');
  });

  it('has each fault named by sheet, row and column', async () => {
    const file = await edited(({ powers, cards }) => {
      powers![2]![2] = 'Jedi';
      cards![1]![3] = '#DIV/0!';
    });
    expect((await check(file).expect(422)).body.errors.map(({ message }: any) => message)).toEqual([
      'Sheet powers, row 3, column faith: "Jedi" is not one of the faiths: RC, LU, CV, M.',
      'Sheet cards, row 2, column copies: Its formula gives the error #DIV/0!.',
    ]);
  });

  it.each<[string, () => Buffer | Promise<Buffer>, number, RegExp]>([
    [
      'without two sheets',
      () => writeWorkbook(TABLES.slice(2).map((name) => ({ name, rows: [['id', 'name']] }))),
      422,
      /lacks these sheets: powers and faiths/,
    ],
    [
      'in .xls, or with a password',
      () => Buffer.from('d0cf11e0a1b11ae1', 'hex'),
      422,
      /\.xls .* password.*Save As/,
    ],
    [
      'in .ods',
      () => Buffer.from('PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.spreadsheet'),
      422,
      /\.ods.*Save As/,
    ],
    ['cut short', () => ROSES.subarray(0, 3000), 422, /damaged/],
    ['of over 2 MiB', () => Buffer.alloc(2 * 2 ** 20 + 1), 413, /larger than 2 MiB/],
    ['of over 10 MiB unpacked', () => zipOf('a.xml', Buffer.alloc(11 * 2 ** 20)), 413, /Unpacked.* 10 MiB/],
    [
      'with a cell far out',
      () => zipOf('a.xml', Buffer.from('<sheetData><c r="XFD9"><v>1</v></c>')),
      413,
      /cell XFD9/,
    ],
  ])('%s is refused, with what to do', async (_, file, status, message) => {
    expect((await check(await file()).expect(status)).body.detail).toMatch(message);
  });
});

describe('a house-rules file', () => {
  const lands = Array.from({ length: 24 }, (_, index) => `Land ${index},${1 + (index % 3)}`);
  const file = Buffer.from(['Name,Value', ...lands].join('\n'));

  it('is checked too, and its forecast answers before it is done', async () => {
    const { id, notes } = (await check(file, 'text/csv').expect(201)).body;
    expect(notes).toEqual([expect.stringMatching(/left out: Edict of Restitution/)]);
    await club.organizer.get(`/admin/war-checks/${id}/forecast?players=11`).expect(400);
    const page = await (await new Phone(club).signIn()).open(`/admin/own-war/${id}/forecast`);
    expect(page.response.headers.refresh).toBe('2');
    expect(page.text).toContain('Stewards have played 0 of 300 seasons.');
    const ask = () => club.organizer.read(`/admin/war-checks/${id}/forecast`);
    while ((await ask()).played === 0) await new Promise((resolve) => setTimeout(resolve, 200));
    const { setup, powers } = await ask();
    // Six even hands would take 30 territories.
    expect([setup, powers.length]).toEqual(['random', 6]);
    expect(powers.reduce((sum: number, { wins }: any) => sum + wins.rate, 0)).toBeCloseTo(1);
  });
});
