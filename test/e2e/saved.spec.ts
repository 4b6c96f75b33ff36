import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { verify } from '../../src/organizer/exports/verify';
import { Client, Club, ok, TestCampaign, useClub } from '../support/club';
import { entryFaults } from '../support/entry-kinds';
import { exportOf, playBots, rollBack, stored } from '../support/stored';

const FOLDER = join(__dirname, '../saved');
const versions = readdirSync(FOLDER).flatMap((name) => /^(.*)\.sqlite$/.exec(name)?.[1] ?? []);
const read = (name: string) => JSON.parse(readFileSync(join(FOLDER, name), 'utf8'));

describe.each(versions)('what version %s saved', (version) => {
  const club = new Club();
  beforeAll(() => {
    copyFileSync(join(FOLDER, `${version}.sqlite`), club.databasePath);
    return club.open();
  });
  afterAll(() => club.close());

  describe.each<any>(read(`${version}-expected.json`))('of $ruleset', (expected) => {
    const { id, ruleset, players, standIn, scores } = expected;

    /** What write-saved.js stores beside the snapshot. Version 1.0.0 had none of it. */
    async function expectClubLife({ anyone }: TestCampaign) {
      if (!standIn) return;
      expect((await anyone.read('')).notice).toBe('Bring hills.');
      expect((await anyone.read('/battles/1/commanders')).attacker).toMatchObject([{ name: 'Stand-in' }]);
      expect(await anyone.items('/battles/1/stories')).toMatchObject([
        { author: 'Stand-in', text: 'The left wing held.' },
      ]);
      const [photo] = await anyone.items('/battles/1/photos');
      expect(photo).toMatchObject({ caption: 'The table', width: 60, height: 40 });
      await anyone.get(`/photos/${photo.id}`).expect(200).expect('Content-Type', 'image/jpeg');
    }

    async function playOn(campaign: TestCampaign) {
      await expectClubLife(campaign);
      const { status, places, lastSeq } = await campaign.anyone.read('');
      expect({ status, places }).toMatchObject({ status: 'running', places: scores });
      for (const { seat, decisions } of players) {
        expect(await campaign.as(seat).items('/decisions')).toMatchObject(decisions);
        await club.page(`/campaigns/${campaign.id}`, campaign.tokens[seat]);
      }
      const map = String((await ok(campaign.anyone.get('/map.svg?battle=1&turn=1'))).body);
      expect(map).toMatch(/data-territory="mainz"[^]*>Mainz<\/text>|data-area="heidelberg"/);
      const open = players.flatMap(({ seat, decisions }: any) =>
        decisions.map((each: any) => ({ seat, ...each })),
      );
      expect(open.some(({ choices }: any) => choices !== null)).toBe(true);
      const { seat, kind } = open.find(({ choices }: any) => choices === null);
      await campaign.answer(seat, kind);

      await playBots(club, campaign);
      expect(verify(await exportOf(campaign), [])).toMatchObject({ finished: true, faults: [] });
      await rollBack(campaign, Math.floor(lastSeq / 2));
      expect(await playBots(club, campaign, 0, 10)).toHaveLength(10);
    }

    it('opens from the database with its old tokens, and plays on', () => {
      const tokens = Object.fromEntries(players.map(({ seat, token }: any) => [seat, token]));
      return playOn(new TestCampaign(club, id, tokens));
    });

    if (standIn)
      it('keeps a member’s token, chat id, desk and answer for a night', async () => {
        const member = new Client(club, standIn.token);
        expect((await member.read(`/members/${standIn.member}`)).chat.slackId).toBe('U012AB3CD');
        expect((await member.read(`/nights/${standIn.night}`)).coming).toMatchObject([
          { id: standIn.member },
        ]);
        await member.get(`/admin/campaigns/${id}/tokens`).expect(200);
      });

    it('opens from the export, and plays on', async () => {
      const { body } = await ok(club.organizer.post('/admin/imports', read(`${version}-${ruleset}.json`)));
      await playOn(await TestCampaign.seat(club, body));
    });

    it('has only entries of declared kinds, with their declared data', async () => {
      const { log } = read(`${version}-${ruleset}.json`);
      expect(entryFaults((await stored(club, { id })).ruleset, log)).toEqual([]);
    });

    it('gets the facts that its entries lacked, alike from the database and the export, and keeps their words', async () => {
      const saved = read(`${version}-${ruleset}.json`);
      const { body } = await ok(club.organizer.post('/admin/imports', saved));
      const [opened, imported] = await Promise.all(
        [id, body.id].map(async (each) =>
          (await club.anyone.items(`/campaigns/${each}/log?limit=150`)).map(({ type, text, data }) => ({
            type,
            text,
            data,
          })),
        ),
      );
      expect(opened).toEqual(imported);
      expect(imported).toMatchObject(
        saved.log.slice(0, imported!.length).map(({ text, data = {} }: any) => ({ text, data })),
      );
      expect(entryFaults((await stored(club, { id })).ruleset, imported!)).toEqual([]);
      const battles = await club.anyone.items(`/campaigns/${body.id}/battles`);
      for (const { type, data } of imported!.filter(({ type }) =>
        /^(battle-opened|result-confirmed)$/.test(type),
      )) {
        const battle = battles.find((each) => each.id === data.battle);
        const { attacker, defender, outcome } = battle;
        expect(data).toMatchObject(
          type === 'battle-opened'
            ? { attacker, defender }
            : { winner: outcome.winner && battle[outcome.winner], margin: outcome.margin },
        );
      }
    });

    it('has battles dated by the commands that opened and ended them', async () => {
      const saved = read(`${version}-${ruleset}.json`);
      const { body } = await ok(club.organizer.post('/admin/imports', saved));
      const timeOf = (made: any) => (made ? saved.commands[made.command - 1].at : null);
      const expected = saved.log
        .filter(({ type, undone }: any) => type === 'battle-opened' && !undone)
        .map((entry: any) => ({
          id: entry.data.battle,
          openedAt: timeOf(entry),
          finishedAt: timeOf(
            saved.records.find(({ kind, data }: any) => kind === 'battle' && data.id === entry.data.battle),
          ),
        }));
      expect(expected.length).toBeGreaterThan(3);
      expect(await club.anyone.items(`/campaigns/${body.id}/battles`)).toMatchObject(expected);
    });
  });

  // Versions before 1.2.0 had none of this.
  if (existsSync(join(FOLDER, `${version}-seasons.json`)))
    describe('of two seasons of the English Civil War', () => {
      const { first, second, tokens, honours, pushKey, exported } = read(`${version}-seasons.json`);

      async function playOn(campaign: TestCampaign) {
        expect((await campaign.anyone.read('')).seats).toMatchObject([
          { id: 'royalists', steward: null },
          { id: 'parliament', steward: null },
          { id: 'covenanters', steward: 'away' },
          { id: 'ormond', steward: 'machine' },
        ]);
        expect(await campaign.anyone.items('/treaties')).toMatchObject([
          { status: 'in-force', from: 'royalists', to: 'parliament', truce: 2 },
        ]);
        expect(await campaign.as('covenanters').items('/treaties')).toContainEqual(
          expect.objectContaining({ status: 'offered', note: 'Tell nobody.' }),
        );
        expect(await campaign.as('covenanters').items('/standing-orders')).toContainEqual(
          expect.objectContaining({ id: 'hire', choices: ['yes'] }),
        );
        expect(await club.page(`/campaigns/${campaign.id}/chronicle`)).toContain('For King and Parliament.');
        await playBots(club, campaign);
        expect(verify(await exportOf(campaign), [])).toMatchObject({ finished: true, faults: [] });
      }

      it('keeps the first season’s honours, and the key to which phones have subscribed', async () => {
        expect(honours).toHaveLength(4);
        expect(await club.anyone.items(`/campaigns/${first}/honours`)).toMatchObject(honours);
        expect(await club.organizer.read(`/campaigns/${first}/next-season`)).toMatchObject({ id: second });
        expect(await club.anyone.read('/push-key')).toEqual({ key: pushKey });
      });

      it('opens the second from the database, and plays on', () =>
        playOn(new TestCampaign(club, second, tokens)));

      it('opens the second from the export, and plays on', async () => {
        const { body } = await ok(club.organizer.post('/admin/imports', exported));
        await playOn(await TestCampaign.seat(club, body));
      });
    });
});

describe('the people of version 1.0.0', () => {
  const club = new Club();
  const [hre, palatinate] = read('1.0.0-expected.json');

  beforeAll(async () => {
    copyFileSync(join(FOLDER, '1.0.0.sqlite'), club.databasePath);
    await club.open();
  });
  afterAll(() => club.close());

  it('are one member for each seat, equal names apart', async () => {
    const ids = [];
    for (const { id, players } of [hre, palatinate]) {
      const { seats } = await club.anyone.read(`/campaigns/${id}/people`);
      expect(seats.map(({ members }: any) => members)).toMatchObject(
        players.map((_: unknown, index: number) => [{ id: expect.any(String), name: `Player ${index + 1}` }]),
      );
      ids.push(...seats.map(({ members }: any) => members[0].id));
    }
    expect((await club.organizer.items('/members')).map(({ id }) => id).sort()).toEqual(ids.sort());
  });
});

describe('a battle that was on the table in version 1.0.0', () => {
  const club = useClub();

  // The log entries at which battle 6 and the siege of Pomerelia were ready, and the attacker's troop points.
  it.each([
    { id: '6', seq: 131, seat: 'palatine', allowed: 6, middle: ['open', 'open'] },
    { id: '7', seq: 155, seat: 'france', allowed: 9, middle: ['town', 'trenches'] },
  ])('gets the set table and a picker: $id', async ({ id, seq, seat, allowed, middle }) => {
    const { body } = await ok(club.organizer.post('/admin/imports', read('1.0.0-hre.json')));
    const campaign = await TestCampaign.seat(club, body);
    await rollBack(campaign, seq);
    await ok(campaign.as(seat).put(`/battles/${id}/troops`, { units: [{ type: 'reiters', count: 2 }] }));
    expect(await campaign.anyone.read(`/battles/${id}/table`)).toMatchObject({
      baseArmy: expect.arrayContaining([{ type: 'regularInfantry', count: 6 }]),
      sections: [
        ['wood', middle[0], 'field'],
        ['meadow', middle[1], 'hill'],
      ],
      rolled: false,
      attacker: { points: 4, allowed, faults: [] },
    });
    const sheet = await club.page(`/campaigns/${campaign.id}/battles/${id}`, campaign.tokens[seat]);
    expect(sheet).toContain('class="table-plan"');
    const saved = await exportOf(campaign);
    expect(verify(saved, [])).toMatchObject({ faults: [] });
    await ok(club.organizer.post('/admin/imports', saved));
  });
});
