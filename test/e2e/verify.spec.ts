import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeSeed, seededSource, sha256 } from '../../src/dice/seed';
import { verify } from '../../src/organizer/exports/verify';
import { Child } from '../support/child';
import { ok, TestCampaign, useClub } from '../support/club';
import { useStewardsAtRest } from '../support/stewards';
import { essence, exportOf, forged, lastSeqOf, playBots, rollBack, SEATS, stored } from '../support/stored';

const club = useClub();
const child = new Child();
afterAll(() => child.remove());

let document: any;
let hashes: string[];
let thrown: number;

/** Three free rolls, then a campaign that is rolled back once in play and once past its end. */
beforeAll(async () => {
  const campaign = await club.start('hre', SEATS.hre, { seed: 'verify' });
  for (const purpose of ['first', 'second', 'third']) {
    await ok(campaign.organizer.post('/dice', { count: 1, sides: 6, purpose }));
  }
  thrown = (await campaign.anyone.read('')).lastSeq;
  await playBots(club, campaign, 0, 40);
  await rollBack(campaign, thrown);
  const past = await playBots(club, campaign);
  await rollBack(campaign, past.at(-30)!.lastSeq);
  await playBots(club, campaign);
  document = await exportOf(campaign);
  hashes = (await campaign.anyone.read('')).seeds.map(({ hash }: any) => hash);
});

const faultsOf = (change: (copy: any) => unknown, noted: string[] = []) =>
  verify(forged(document, change), noted).faults.join('\n');
const freeRoll = (copy: any, number: number) => copy.log[thrown - 4 + number];
const named = (number: number) => `${freeRoll(document, number).rolls[0].stream} #${number}`;
const turnOver = ({ rolls: [roll] }: any) => (roll.values[0] = (roll.values[0] % roll.sides) + 1);

describe('the check of the dice', () => {
  it('passes a campaign with two seeds, whose undone rolls came again', () => {
    expect(hashes).toHaveLength(2);
    expect(verify(document, hashes)).toMatchObject({ finished: true, faults: [] });
  });

  it('passes a whole Palatinate campaign', async () => {
    const campaign = await club.start('palatinate', SEATS.palatinate, { seed: 'verify' });
    await playBots(club, campaign);
    expect(verify(await exportOf(campaign), [])).toMatchObject({ finished: true, faults: [] });
  });

  it('names an altered roll, though the checksum was made again', () => {
    expect(faultsOf((copy) => turnOver(freeRoll(copy, 2)))).toMatch(
      `Altered roll: ${named(2)} in entry ${thrown - 1}`,
    );
  });

  it('finds an altered roll among the undone', () => {
    const undone = (copy: any) => copy.log.find((entry: any) => entry.undone && entry.rolls);
    expect(faultsOf((copy) => turnOver(undone(copy)))).toMatch(`in entry ${undone(document).seq} `);
  });

  it.each([1, 2, 3])('names roll %i of three when it is missing, with or without its entry', (number) => {
    expect(faultsOf((copy) => delete freeRoll(copy, number).rolls)).toMatch(`Missing roll: ${named(number)}`);
    expect(faultsOf((copy) => copy.log.splice(thrown - 4 + number, 1))).toMatch(
      `Missing roll: ${named(number)}`,
    );
  });

  it('finds a roll missing from the end of a stream that was closed', () => {
    const last = (copy: any) =>
      copy.log.findLast((entry: any) => !entry.undone && entry.rolls?.at(-1).stream === 'battle-1');
    expect(faultsOf((copy) => last(copy).rolls.pop())).toMatch(
      `Missing roll: command ${last(document).command}`,
    );
  });

  it('names a repeated roll, even one that stands in for another', () => {
    const faults = faultsOf((copy) => (freeRoll(copy, 3).rolls = freeRoll(copy, 2).rolls));
    expect(faults).toMatch(`Repeated roll: ${named(2)} in entry ${thrown}`);
  });

  it('is not fooled by marking a roll as undone', () => {
    expect(faultsOf((copy) => (freeRoll(copy, 2).undone = true))).toMatch(`Missing roll: ${named(2)}`);
  });

  it('finds another seed by the published hash, or if that was changed too, by the one that a player noted', () => {
    const reseed = (copy: any) => {
      copy.seeds[0].value = makeSeed('luckier');
      const source = seededSource(copy.seeds[0].value);
      for (const roll of copy.log
        .slice(0, copy.seeds[1].fromSeq)
        .flatMap((entry: any) => entry.rolls ?? [])) {
        roll.values = roll.values.map((_: number, i: number) =>
          source(roll.stream, roll.number + i, roll.sides, ''),
        );
      }
    };
    const republish = (copy: any) => {
      reseed(copy);
      copy.log[0].data.seedHash = sha256(copy.seeds[0].value);
    };
    expect(faultsOf(reseed)).toBe('The seed in use from entry 1 does not match the hash published there.');
    expect(faultsOf(republish, [hashes[0]!])).toBe(`No seed has the hash that you noted, ${hashes[0]}.`);
  });
});

describe('kurfurst verify', () => {
  function saved(text: string) {
    writeFileSync(join(child.folder, 'season.json'), text);
    return ['verify', 'season.json'];
  }

  it('passes a file that an editor has saved, with no server or database', () => {
    const text = `\uFEFF${JSON.stringify(document, null, 2).replaceAll('\n', '\r\n')}`;
    const { status, stdout } = child.run([...saved(text), '--hash', hashes[0]!.toUpperCase()]);
    expect(stdout).toMatch(/^Verified "Winter season": \d+ rolls/);
    expect(stdout).toMatch('That is the hash that you noted.');
    expect(status).toBe(0);
  });

  it('fails, naming the roll as well as the checksum', async () => {
    const copy = structuredClone(document);
    freeRoll(copy, 1).rolls[0].values = [7];
    const { status, stdout } = await child.runHere(saved(JSON.stringify(copy)));
    expect(stdout).toMatch(`Altered roll: ${named(1)}`);
    expect(stdout).toMatch('checksum');
    expect(status).toBe(1);
  });

  it('fails in one line on a file that was cut short', async () => {
    const { status, stderr } = await child.runHere(saved(JSON.stringify(document).slice(0, 5000)));
    expect(stderr).toMatch(/^kurfurst: season.json cannot be read as JSON: .*\n$/);
    expect(status).toBe(1);
  });
});

describe("the stewards' dice", () => {
  const stewardsAtRest = useStewardsAtRest(club);

  it('pass the check, and a rollback buys no second try', async () => {
    const seats = ['austria', 'spain', 'bavaria', 'sweden', 'palatine'].map((id) => ({ id, steward: true }));
    const body = {
      ruleset: 'hre',
      name: 'Alone',
      seed: 'stewards',
      seats: [{ id: 'france', name: 'Player' }, ...seats],
      settings: { preset: 'club-season' },
    };
    const created = (await ok(club.organizer.post('/admin/campaigns', body))).body;
    const campaign = await TestCampaign.seat(club, { ...created, seats: created.seats.slice(0, 1) });
    /** France fights Spain by dice, and the other four pair off to keep level. */
    const playRound = async () => {
      await ok(campaign.as('france').post('/challenges', { opponent: 'spain' }));
      // France moves only when the stewards have done, so that both rounds keep one order.
      for (;;) {
        await stewardsAtRest();
        const [wait] = await campaign.as('france').items('/waits');
        if (!wait) break;
        if (wait.kind === 'result') await ok(campaign.as('france').post(`/battles/${wait.battle}/fight`));
        else await campaign.answer('france', wait.kind);
      }
      const { battlesFinished, diplomacy } = (await stored(club, campaign)).state as any;
      expect(battlesFinished).toBe(3);
      // An offer made again after a rollback has a new id, so that a stale page cannot accept it.
      const all = await essence(club, campaign);
      const ended = all.records.filter(({ kind }) => kind === 'treaty').map(({ data }) => data);
      const ids = [...diplomacy.offers, ...diplomacy.treaties, ...ended].map(({ id }) => id);
      return JSON.parse(ids.reduce((json, id) => json.replaceAll(id, 'ID'), JSON.stringify(all)));
    };
    await stewardsAtRest();
    const before = await lastSeqOf(campaign);
    const first = await playRound();
    await rollBack(campaign, before);
    expect(await playRound()).toEqual(first);
    expect(verify(await exportOf(campaign), []).faults).toEqual([]);
  });
});
