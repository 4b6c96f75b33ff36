import { deflateRawSync } from 'node:zlib';
import { historyPacker, LIMITS, unpackHistory } from '../../src/organizer/exports/export-format';
import { ok, TestCampaign, useClub } from '../support/club';
import { essence, exportOf, forged, playBots, rollBack, SEATS, stored } from '../support/stored';

const [home, away] = [useClub({ WEBHOOKS_ALLOW_PRIVATE: 'true' }), useClub()];
const importing = (document: object) => away.organizer.post('/admin/imports', document);
let campaign: TestCampaign;
let document: any;

beforeAll(async () => {
  campaign = await home.start('hre', SEATS.hre, { seed: 'export' });
  const past = await playBots(home, campaign, 0, 80);
  await rollBack(campaign, past[70]!.lastSeq);
  document = await exportOf(campaign);
});

function changeState(copy: any, number: number, change: (snapshot: any) => unknown) {
  const pack = historyPacker();
  for (const [command, snapshot] of [...unpackHistory(copy.commands)]) {
    const changed = structuredClone(snapshot);
    if (command.number === number) change(changed);
    command.snapshot = pack(Buffer.from(JSON.stringify(changed)));
  }
}

describe('an export', () => {
  it('is told of in the public log, and in its own', async () => {
    const told = (await campaign.anyone.items('/log')).at(-1);
    expect(told.type).toBe('export');
    expect(document.log.at(-1)).toMatchObject({ seq: told.seq, text: told.text });
  });

  it("holds no token, and no webhook's address or secret", async () => {
    const other = await home.start('palatinate', SEATS.palatinate);
    const url = `${home.url}/api/private-hook`;
    const { secret } = (await ok(other.admin.post('/webhooks', { url, format: 'json' }))).body;
    const text = JSON.stringify(await exportOf(other));
    for (const hidden of [url, secret, ...Object.values(other.tokens)]) expect(text).not.toContain(hidden);
  });

  it('is not stored for a retry', async () => {
    const other = await home.start('palatinate', SEATS.palatinate);
    const send = () => other.admin.post('/exports').set('Idempotency-Key', 'once');
    const { headers } = await send().expect(201);
    expect(headers['content-disposition']).toMatch(/^attachment; filename="winter-season-entry-\d+\.json"$/);
    expect((await send().expect(409)).body.id).toBe(other.id);
  });
});

describe('the limits', () => {
  const usual = { ...LIMITS };
  afterEach(() => Object.assign(LIMITS, usual));

  it('let no file out that is too long to come in', async () => {
    const other = await home.start('hre', SEATS.hre);
    const { text } = await ok(other.admin.post('/exports'));
    LIMITS.json = Buffer.byteLength(text);
    await away.organizer.post('/admin/imports').send(text).expect(201);
    await away.organizer.post('/admin/imports').send(`${text} `).expect(413);
    const { body } = await other.admin.post('/exports').expect(413);
    expect(body.detail).toMatch(/The file comes to more than .* A backup/);
  });

  it.each(['snapshot', 'history'] as const)('on a %s hold for exports and imports alike', async (limit) => {
    const other = await home.start('hre', SEATS.hre);
    const file = await exportOf(other);
    LIMITS[limit] = 100;
    await importing(file).expect(413);
    const log = await other.anyone.items('/log');
    await other.admin.post('/exports').expect(413);
    expect(await other.anyone.items('/log')).toEqual(log);
  });
});

describe('an import', () => {
  it('takes unnumbered cards as format 1, and upgrades them', async () => {
    const old = forged(document, ({ material }) => {
      for (const added of ['format', 'war', 'powers', 'faiths', 'words']) delete material[added];
      for (const card of [...material.events, ...material.intrigues]) {
        delete card.effect;
        delete card.camp;
      }
    });
    const { body } = await importing(old).expect(201);
    const { material } = await stored(away, body);
    const { territories, events, intrigues } = document.material;
    expect(material).toMatchObject({ format: 2, war: 'thirty-years-war', territories, events, intrigues });
    expect(material.powers).toHaveLength(6);
  });

  it('gives new invitations in the order of the seats, and lasts over a restart', async () => {
    const { body } = await importing(document).expect(201);
    expect(body.seats.map(({ id }: any) => id)).toEqual(SEATS.hre);
    const copy = await TestCampaign.seat(away, body);
    await away.restart();
    expect(await essence(away, copy)).toEqual(await essence(home, campaign));
    expect(await copy.as('sweden').read('/hands')).toEqual(await campaign.as('sweden').read('/hands'));
    await copy.with(campaign.tokens.sweden).get('/decisions').expect(401);
  });

  it('of a whole finished campaign stands beside the original', async () => {
    const original = await home.start('palatinate', SEATS.palatinate, { seed: 'whole' });
    await playBots(home, original);
    const { body: copy } = await ok(home.organizer.post('/admin/imports', await exportOf(original)));
    expect(copy.id).not.toBe(original.id);
    expect((await stored(home, copy)).snapshot.status).toBe('finished');
    expect(await essence(home, copy)).toEqual(await essence(home, original));
  });

  it.each([
    {
      ruleset: 'hre',
      seats: ['austria', 'spain', 'bavaria', 'sweden'],
      settings: { preset: 'club-season', battlesEach: 8 },
      lacking: `opponent sponsor allies alliance attacker defender winner margin needs succeeded leader employer fief
        attackerPoints defenderPoints points from cause ayes noes votes score tieBreak`,
    },
    {
      ruleset: 'palatinate',
      seats: SEATS.palatinate,
      lacking: 'attacker defender winner margin confirmed out held',
    },
  ])(
    'fills in the facts that old entries of $ruleset kept only in their sentences',
    async ({ ruleset, seats, settings, lacking }) => {
      const original = await home.start(ruleset, seats, { seed: 'facts', settings });
      await playBots(home, original);
      const old = forged(await exportOf(original), ({ log }) => {
        for (const { type, data = {} } of log)
          for (const fact of lacking.split(/\s+/)) if (type !== 'verdict') delete data[fact];
      });
      const { body } = await ok(importing(old));
      expect((await essence(away, body)).log).toEqual((await essence(home, original)).log);
    },
  );

  const forge = (change: (copy: any) => unknown) => () => forged(document, change);
  const present = (change: (snapshot: any) => unknown) =>
    forge((copy) => changeState(copy, copy.commands.length, change));
  const bomb = deflateRawSync(Buffer.alloc(20 * 1024 * 1024)).toString('base64');
  const battle = (copy: any) => copy.records.find(({ kind }: any) => kind === 'battle');

  it.each<[string, () => object, number, RegExp]>([
    ['another JSON file', () => ({ name: 'package' }), 400, /not the export/],
    ['a list', () => [document], 400, /not the export/],
    ['a newer version', () => ({ format: document.format, version: 2, novel: true }), 422, /newer Kurfürst/],
    ['a newer state', present((state) => (state.format += 1)), 422, /newer Kurfürst/],
    ['a changed name', () => ({ ...document, name: 'Other' }), 422, /checksum/],
    ['a shortened log', () => ({ ...document, log: document.log.slice(0, -1) }), 422, /checksum/],
    ['a missing part', forge((copy) => delete copy.records), 400, /"records" is required/],
    ['an unknown ruleset', forge((copy) => (copy.ruleset = 'constructor')), 422, /no ruleset/],
    [
      'an entry without the facts that word it',
      forge(({ log }) => (log.find(({ type }: any) => type === 'rollback').data = { reason: 7 })),
      422,
      /facts of entry \d+ do not fit/,
    ],
    ['incomplete options', forge((copy) => (copy.options = {})), 422, /options/],
    ['no commands', forge((copy) => (copy.commands = [])), 422, /no command/],
    ['no seed', forge((copy) => (copy.seeds = [])), 422, /no seed/],
    ['a gap in the log', forge((copy) => copy.log.splice(4, 1)), 422, /log entry 5 should be/],
    ['an entry of no command', forge((copy) => (copy.log[3].command = 9999)), 422, /Entry 4/],
    ['a time that is none', forge((copy) => (copy.commands[0].at = 'soon')), 400, /commands\.0\.at/],
    ['a record twice', forge((copy) => copy.records.push(copy.records[0])), 422, /twice/],
    ['an empty battle', forge((copy) => (battle(copy).data = {})), 422, /record of battle/],
    ['an unreadable state', forge((copy) => (copy.commands[2].snapshot = 'AAAA')), 422, /command 3/],
    ['a state that unpacks to 20 MiB', forge((copy) => (copy.commands[0].snapshot = bomb)), 413, /1 MiB/],
    ['a state without seats', present((state) => delete state.seats), 422, /cannot be read/],
    ['a state without players', present((state) => (state.state = {})), 422, /cannot be played on/],
    [
      'an unknown step',
      present((state) => state.agendas.push({ id: 'x', steps: [{ kind: 'x' }] })),
      422,
      /cannot be played on/,
    ],
    ['a broken past', forge((copy) => changeState(copy, 2, (state) => (state.state = {}))), 422, /command 2/],
    ['newer cards', forge((copy) => (copy.material.format += 1)), 422, /newer Kurfürst/],
    [
      'more territories than a table may have',
      forge(({ material: { territories } }) => {
        while (territories.length < 501)
          territories.push({ ...territories[0], id: `land-${territories.length}` });
      }),
      422,
      /"material\.territories".*500/,
    ],
    [
      'a card without tags',
      forge((copy) => delete copy.material.territories[3].tags),
      422,
      /"material\.territories\.3\.tags"/,
    ],
    [
      'a card in a hand that is in no deck',
      present(({ state }) => state.players[1].territories.unshift('atlantis')),
      422,
      /"state\.players\.1\.territories\.0": There is no territory "atlantis"/,
    ],
    [
      'an aid without its figures',
      present(({ aids }) => (aids['battle-1/lutzen'] = { state: {}, notes: [] })),
      422,
      /aids\.battle-1\/lutzen\.state/,
    ],
    [
      'a map of an older format that cannot be upgraded',
      forge((copy) => Object.assign(copy, { ruleset: 'palatinate', material: { format: 1 } })),
      422,
      /do not fit their format/,
    ],
    [
      'a state of an older format that cannot be upgraded',
      present((state) => Object.assign(state, { format: 2, state: { battles: 7 } })),
      422,
      /do not fit their format/,
    ],
    ['no cards', forge((copy) => (copy.material = {})), 422, /cannot be played on/],
  ])('of %s is refused whole', async (_, make, status, cause) => {
    const before = await away.organizer.items('/campaigns');
    const { body } = await importing(make());
    expect(body).toMatchObject({ status, detail: expect.stringMatching(cause) });
    expect(await away.organizer.items('/campaigns')).toEqual(before);
  });
});
