import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { Logger } from '@nestjs/common';
import sharp from 'sharp';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import { LIMITS } from '../../src/organizer/exports/export-format';
import { PurgeScheduler } from '../../src/organizer/housekeeping/purge-scheduler';
import { SLOWEST_BODY } from '../../src/platform/http/bodies';
import { DatabaseService } from '../../src/platform/storage/database.service';
import { PicturesService } from '../../src/stories/pictures.service';
import { battleOnTable } from '../support/battle-on-table';
import { Child } from '../support/child';
import { Client, Club, ok, ORGANIZER_TOKEN, TestCampaign, useClub } from '../support/club';
import { useLog } from '../support/log';
import { DrawnPage, Phone } from '../support/phone';
import { blank, jpegOf, upload } from '../support/photos';

type Files = Record<string, Buffer>;

const MIB = 1024 * 1024;
const club = useClub();
const log = useLog();
const temporary = join(club.folder, 'tmp');
const usualTemporary = process.env.TMPDIR;
let campaign: TestCampaign;
let fighter: Client;
let zip: Buffer;
let files: Files;

const importing = (file: Buffer) =>
  club.organizer.post('/admin/imports').type('application/octet-stream').send(file);
const exporting = (of: TestCampaign) => of.admin.post('/exports?format=zip').responseType('blob');
const pictureAt = async (url: string) => Buffer.from(await (await fetch(url)).arrayBuffer());
const noise = (width: number, height: number) =>
  sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } });

function rowCounts({ server } = club) {
  const tables = ['campaigns', 'commands', 'members', 'stories', 'photos', 'photo_files'];
  const counts = tables.map((table) => `(SELECT count(*) FROM ${table}) AS ${table}`);
  return server.app.get(DatabaseService).reader.query(`SELECT ${counts.join()}`);
}

async function until(holds: () => boolean) {
  while (!holds()) await setTimeout(5);
}

async function unzipped(bytes: Buffer) {
  const [archive, found] = [await fromBufferPromise(bytes), {} as Files];
  for await (const entry of archive.eachEntry())
    found[entry.fileName] = await buffer(await archive.openReadStreamPromise(entry));
  return found;
}

function zipped(entries: Files, compress = true) {
  const archive = new ZipFile();
  for (const [name, bytes] of Object.entries(entries)) {
    if (name.endsWith('/')) archive.addEmptyDirectory(name);
    else archive.addBuffer(bytes, name, { compress });
  }
  archive.end();
  return buffer(archive.outputStream);
}

/** Starts a request whose body the test writes itself. */
function begin(path: string, token: string, headers: Record<string, string | number>) {
  const options = { method: 'POST', headers: { Authorization: `Bearer ${token}`, ...headers } };
  const request = httpRequest(`${club.url}/api/v1${path}`, options).on('error', () => undefined);
  const answer = new Promise<any>((resolve) =>
    request.on('response', async (response) => resolve(JSON.parse(await text(response)))),
  );
  request.flushHeaders();
  return { request, answer };
}

function beginUpload() {
  const type = { 'Content-Type': 'multipart/form-data; boundary=x' };
  const sending = begin(`/campaigns/${campaign.id}/battles/1/photos`, fighter.token!, type);
  sending.request.write('--x\r\nContent-Disposition: form-data; name="photo"; filename="a.jpg"\r\n\r\n');
  return sending;
}

beforeAll(async () => {
  mkdirSync(temporary);
  process.env.TMPDIR = temporary;
  const table = await battleOnTable(club, 'hre', {});
  campaign = table.campaign;
  fighter = campaign.as(table.fighter);
  await ok(fighter.put('/battles/1/story', { text: 'We held at Lützen.' }));
  await ok(upload(fighter, await noise(300, 200).jpeg().toBuffer(), 'Dusk'));
  await ok(upload(campaign.as('sweden'), await jpegOf(), 'Dawn'));
  zip = (await exporting(campaign).expect(201).expect('Content-Type', 'application/zip')).body;
  files = await unzipped(zip);
});

afterAll(() => {
  process.env.TMPDIR = usualTemporary;
});

describe('a zip', () => {
  async function expectSameAlbum(id: string) {
    const album = async (of: string) => {
      const photos = await club.organizer.items(`/campaigns/${of}/battles/1/photos`);
      const stories = await club.organizer.items(`/campaigns/${of}/battles/1/stories`);
      return Promise.all([
        ...stories.map(({ author, text }) => [author, text]),
        ...photos.map(async ({ author, caption, url }) => [author, caption, await pictureAt(url)]),
      ]);
    };
    expect(await album(id)).toHaveLength(3);
    expect(await album(id)).toEqual(await album(campaign.id));
  }

  it('holds each photo as a file, and brings it back unchanged', async () => {
    expect(Object.keys(files)).toEqual(['photos/0001.jpg', 'photos/0002.jpg', 'campaign.json']);
    await expectSameAlbum((await ok(importing(zip))).body.id);
    await until(() => readdirSync(temporary).length === 0);
  });

  it('is taken by the import page after a Mac has unpacked and zipped it again', async () => {
    const none = Buffer.alloc(0);
    const again: Files = { 'Säson/': none, 'Säson/photos/': none, 'Säson/.DS_Store': randomBytes(9) };
    for (const [name, bytes] of Object.entries(files)) {
      again[`Säson/${name}`] = bytes;
      again[`__MACOSX/Säson/${name.replace(/[^/]+$/, '._$&')}`] = randomBytes(9);
    }
    const page = await (await new Phone(club).signIn()).open('/admin/imports');
    const send = async (file: Buffer) => {
      const { path, body } = page.fill('Import', {});
      const request = page.phone.agent.post(path);
      for (const [name, value] of new URLSearchParams(body)) if (name !== 'file') request.field(name, value);
      return request.attach('file', file, 'season.zip');
    };
    expect(new DrawnPage(page.phone, '', await send(zip.subarray(0, 999))).alert).toMatch('cut short');
    const file = await zipped(again);
    const taps = (await Promise.all([send(file), send(file)])).map(({ headers }) => headers.location!);
    expect(taps[0]).toBe(taps[1]);
    const asked = await page.phone.open(taps[0]!);
    const allNew = asked.html.querySelectorAll('select').map(({ attributes }) => [attributes.name, 'new']);
    const { path } = await asked.press('Confirm and import', Object.fromEntries(allNew));
    await expectSameAlbum(/campaigns\/(\w+)/.exec(path)![1]!);
  });

  it('is read by kurfurst verify', async () => {
    const child = new Child();
    writeFileSync(join(child.folder, 'season.zip'), zip);
    const { status, stdout } = await child.runHere(['verify', 'season.zip']);
    await child.remove();
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^Verified/)]);
  });

  it('is what the JSON export points to when the album is too large for it', async () => {
    const usual = LIMITS.json;
    const entries = await campaign.anyone.items('/log');
    LIMITS.json = files['campaign.json']!.length + files['photos/0001.jpg']!.length;
    try {
      expect((await campaign.admin.post('/exports').expect(413)).body.detail).toMatch(/photos.* as a zip/);
      expect(await campaign.anyone.items('/log')).toEqual(entries);
      await ok(importing((await ok(exporting(campaign))).body));
    } finally {
      LIMITS.json = usual;
    }
  });

  it('is for the organizer alone to import', async () => {
    await club.anyone.post('/admin/imports').send(zip).expect(401);
    await new Client(club, fighter.token).post('/admin/imports').send(zip).expect(403);
  });

  it('is refused before it is sent if it is too large', async () => {
    const { request, answer } = begin('/admin/imports', ORGANIZER_TOKEN, { 'Content-Length': 5000 * MIB });
    expect(await answer).toMatchObject({ status: 413, detail: expect.stringMatching('4096 MiB') });
    request.destroy();
  });

  const SECOND = 'photos/0002.jpg';
  const changed = (more: Files) => zipped({ ...files, ...more });
  const without = (name: string) =>
    zipped(Object.fromEntries(Object.entries(files).filter(([n]) => n !== name)));
  const renamed = async (name: string) => {
    const bytes = await changed({ ['x'.repeat(name.length)]: Buffer.from('text') });
    return Buffer.from(bytes.toString('latin1').replaceAll('x'.repeat(name.length), name), 'latin1');
  };
  /** The directory at a zip's end has each entry's unpacked size 22 bytes before its name. */
  const claiming = (bytes: Buffer, size: number, names = [SECOND]) => {
    for (const name of names) bytes.writeUInt32LE(size, bytes.lastIndexOf(name) - 22);
    return bytes;
  };
  const resaved = (encoding: BufferEncoding, start = '') =>
    Buffer.from(start + files['campaign.json']!.toString(), encoding);
  const strays = Array.from({ length: 200 }, (_, n) => `stray-${n}.txt`);

  it.each<[string, () => Buffer | Promise<Buffer>, number, RegExp]>([
    ['cut short', () => zip.subarray(0, -30), 422, /cut short/],
    ['with a changed byte', () => Buffer.from(zip).fill(7, 2000, 2004), 422, /0001.jpg.*checksum/],
    ['of something else', () => without('campaign.json'), 400, /no files named campaign.json/],
    ['of two campaigns', () => changed({ 'b/campaign.json': files['campaign.json']! }), 400, /2 files/],
    ['that lacks a photo', () => without(SECOND), 422, /0002.jpg" is missing/],
    ['with a photo twice', () => renamed(SECOND), 422, /twice/],
    [
      'with a text for a photo',
      () => changed({ [SECOND]: Buffer.from('<svg/>') }),
      422,
      /Photo 2.*not a photo/,
    ],
    [
      'whose last photo lacks pixels',
      () => changed({ [SECOND]: files['photos/0001.jpg']!.subarray(0, 5000) }),
      422,
      /Photo 2.*cut short/,
    ],
    ['with a path upwards', () => renamed('../../evil.txt'), 422, /outside its folder/],
    ['with a path from the root', () => renamed('/folder/evil.txt'), 422, /outside its folder/],
    ['with a huge entry', async () => claiming(await changed({}), 26 * MIB), 413, /0002.jpg.*25 MiB/],
    [
      'that unpacks past the limit',
      async () =>
        claiming(
          await changed(Object.fromEntries(strays.map((name) => [name, zip.subarray(0, 1)]))),
          25 * MIB,
          strays,
        ),
      413,
      /Unpacked, the zip.*4096 MiB/,
    ],
    [
      'that lies about a size',
      async () => claiming(await changed({ [SECOND]: Buffer.alloc(4 * MIB) }), 500),
      422,
      /unpacks to more/,
    ],
    [
      'with too many entries',
      () => Buffer.from(zip).fill(0xf0, zip.length - 14, zip.length - 10),
      413,
      /entries/,
    ],
    ['saved as UTF-16', () => changed({ 'campaign.json': resaved('utf16le', '\uFEFF') }), 400, /UTF-16/],
    ['unpacked, and its JSON sent alone', () => files['campaign.json']!, 422, /belongs in the zip/],
    ['unpacked, and its JSON saved as UTF-16', () => resaved('utf16le').swap16(), 400, /UTF-16/],
    ['unpacked, and its JSON saved as ANSI', () => resaved('latin1'), 422, /ANSI/],
  ])('%s is refused, and changes nothing', async (_, make, status, cause) => {
    const before = await rowCounts();
    expect((await importing(await make())).body).toMatchObject({
      status,
      detail: expect.stringMatching(cause),
    });
    expect(await rowCounts()).toEqual(before);
  });

  it('shows nothing while it is imported, lets others play, and leaves nothing after a kill', async () => {
    const { app } = club.server;
    const pictures = app.get(PicturesService);
    const convert = pictures.convert.bind(pictures);
    const [listed, rows] = [await club.organizer.items('/campaigns'), await rowCounts()];
    const killed = new Club();
    const spy = jest.spyOn(pictures, 'convert').mockImplementationOnce(convert);
    spy.mockImplementationOnce(async (source) => {
      await app.get(PurgeScheduler).sweep();
      expect((await rowCounts())[0].photos).toBe(rows[0].photos + 1);
      expect(await club.organizer.items('/campaigns')).toEqual(listed);
      expect(await club.organizer.items('/deleted-campaigns')).toEqual([]);
      await ok(fighter.put('/battles/1/story', { text: 'We held at Lützen.' }));
      await app.get(DatabaseService).reader.query('VACUUM INTO ?', [killed.databasePath]);
      return convert(source);
    });
    await ok(importing(zip)).finally(() => spy.mockRestore());
    await killed.open();
    expect(await rowCounts(killed)).toEqual(rows);
    await killed.close();
  });
});

it('imports JSON that is sent compressed', async () => {
  const { text: json } = await ok(campaign.admin.post('/exports'));
  await ok(importing(gzipSync(json)).set('Content-Encoding', 'gzip'));
  await importing(Buffer.from(json)).set('Content-Encoding', 'gzip').expect(400);
});

describe('a picture', () => {
  it.each([false, true])(
    'may lack its closing bytes, but no pixels (progressive: %s)',
    async (progressive) => {
      const whole = await noise(400, 300).jpeg({ progressive }).toBuffer();
      await upload(fighter, whole.subarray(0, -2)).expect(201);
      for (const lost of [200, whole.length >> 1]) {
        await upload(fighter, whole.subarray(0, -lost)).expect(422);
        await upload(fighter, Buffer.concat([whole.subarray(0, -lost), whole.subarray(-2)])).expect(422);
      }
    },
  );

  it('may have a harmless flaw', async () => {
    const whole = await jpegOf();
    const scan = whole.indexOf('ffda', 0, 'hex');
    await upload(
      fighter,
      Buffer.concat([whole.subarray(0, scan), Buffer.alloc(3), whole.subarray(scan)]),
    ).expect(201);
  });

  it('may be a progressive JPEG of 16 megapixels', async () => {
    const photo = await blank(4928, 3264).jpeg({ progressive: true }).toBuffer();
    expect((await ok(upload(fighter, photo))).body.width).toBe(1600);
  });

  it('stays legible if it is a long screenshot', async () => {
    const { body } = await ok(upload(fighter, await blank(1080, 10_800).png().toBuffer()));
    expect([body.width, body.height]).toEqual([800, 8000]);
  });
});

describe('a body', () => {
  const usual = { ...SLOWEST_BODY };
  afterEach(() => {
    Object.assign(SLOWEST_BODY, usual);
    jest.restoreAllMocks();
  });

  it('may take as long as it needs while it keeps coming', async () => {
    expect(club.server.app.getHttpServer()).toMatchObject({
      requestTimeout: 6 * 3600_000,
      headersTimeout: 60_000,
    });
    Object.assign(SLOWEST_BODY, { bytes: 1, perMs: 300 });
    const photo = await jpegOf();
    const { request, answer } = beginUpload();
    for (let at = 0; at < photo.length; at += 8) {
      request.write(photo.subarray(at, at + 8));
      await setTimeout(20);
    }
    request.end('\r\n--x--\r\n');
    expect(await answer).toMatchObject({ width: 40 });
  });

  it.each([
    ['a photo', beginUpload],
    ['an import', () => begin('/admin/imports', ORGANIZER_TOKEN, { 'Content-Length': 5000 })],
    ['a small request', () => begin('/admin/campaigns', ORGANIZER_TOKEN, { 'Content-Length': 50 })],
  ])('of %s is given up with a sentence when it stalls', async (_, start) => {
    SLOWEST_BODY.perMs = 50;
    const warn = jest.spyOn(Logger.prototype, 'warn');
    const { request, answer } = start();
    request.write('{');
    const closed = once(request, 'close');
    expect(await answer).toMatchObject({ status: 408, detail: expect.stringMatching('too slow') });
    await closed;
    await until(() => readdirSync(temporary).length === 0);
    expect(warn.mock.calls.map(([{ msg }]) => msg)).toEqual([expect.stringMatching('stopped coming')]);
    expect(log).toEqual([]);
  });
});

describe('the temporary folder', () => {
  it('gives 503 when it cannot be written', async () => {
    process.env.TMPDIR = join(temporary, 'missing');
    const answers = [await upload(fighter, await jpegOf()), await importing(zip)];
    process.env.TMPDIR = temporary;
    for (const { body } of answers)
      expect(body).toMatchObject({ status: 503, code: 'temporary-folder-unavailable' });
  });

  it('is swept at the start of what a kill left, but not of another server’s uploads', async () => {
    const { request } = beginUpload();
    request.write('The original');
    await until(() => readdirSync(temporary).length > 0);
    const original = join(temporary, readdirSync(temporary)[0]!);
    await (await new Club().open()).close();
    expect(existsSync(original)).toBe(true);
    request.destroy();
    await until(() => !existsSync(original));

    const old = join(temporary, 'kurfurst-upload-Ab12Cd');
    const copy = join(club.folder, 'club.before-upgrade-20261224T183000.sqlite.1.partial');
    for (const path of [original, old, copy]) writeFileSync(path, 'Left by a kill');
    utimesSync(old, 0, 0);
    await club.restart();
    expect([original, old, copy].filter((path) => existsSync(path))).toEqual([]);
  });
});
