import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '../../src/platform/storage/driver';
import { Child } from '../support/child';
import { ok, TestCampaign } from '../support/club';

const SEATS = ['spain', 'sweden'];
let child: Child;

// Each test leaves a server running for the next, since a start takes seconds.
beforeAll(async () => {
  child = new Child();
  await child.serve();
});
afterAll(() => child.remove());

const databasePath = () => join(child.folder, 'kurfurst.sqlite');
const roll = (campaign: TestCampaign, purpose: string) =>
  campaign.as('spain').post('/dice', { count: 2, sides: 6, purpose });

/** Twelve writers roll dice until the server is gone. It gets the signal when `count` rolls have been answered. */
async function writeUntil(campaigns: TestCampaign[], round: number, count: number, signal: NodeJS.Signals) {
  const acknowledged: string[] = [];
  let stopped: Promise<unknown> | undefined;
  const write = async (_: unknown, writer: number) => {
    for (let n = 0; ; n++) {
      const purpose = `roll ${round}.${writer}.${n}`;
      const response = await roll(campaigns[writer % campaigns.length]!, purpose).catch(() => undefined);
      if (!response) return;
      expect(response.ok).toBe(true);
      if (acknowledged.push(purpose) === count) stopped = child.stop(signal);
    }
  };
  await Promise.all(Array.from({ length: 12 }, write));
  return { acknowledged, exitCode: await stopped };
}

/** The purposes of a campaign's free rolls, having checked that log and snapshot agree. */
async function wholeRolls(campaign: TestCampaign) {
  await ok(roll(campaign, 'after the restart'));
  const log = await campaign.anyone.items('/log');
  expect(log.map(({ seq }) => seq)).toEqual(log.map((_, index) => index + 1));
  const { stream } = log.at(-1).rolls[0];
  const rolls = log.flatMap((entry) => entry.rolls).filter((each) => each.stream === stream);
  // A snapshot stored without its log entry would leave a gap, and the reverse a repeat.
  expect(rolls.map(({ number }) => number)).toEqual(rolls.map((_, index) => 2 * index + 1));
  return rolls.map(({ purpose }) => purpose);
}

it('killed 20 times amid writes, it has every acknowledged command and no half of one', async () => {
  const campaigns = await Promise.all([1, 2, 3].map(() => TestCampaign.start(child, 'hre', SEATS)));
  for (let round = 0; round < 20; round++) {
    const { acknowledged } = await writeUntil(campaigns, round, 5 + 3 * round, 'SIGKILL');
    await child.serve();
    expect((await Promise.all(campaigns.map(wholeRolls))).flat()).toEqual(
      expect.arrayContaining(acknowledged),
    );
  }
}, 600_000);

it('stops cleanly on SIGTERM amid writes', async () => {
  const campaign = await TestCampaign.start(child, 'hre', SEATS);
  const { acknowledged, exitCode } = await writeUntil([campaign], 0, 30, 'SIGTERM');
  expect([exitCode, existsSync(`${databasePath()}-wal`)]).toEqual([0, false]);
  await child.serve();
  expect((await wholeRolls(campaign)).sort()).toEqual([...acknowledged, 'after the restart'].sort());
});

it('answers 503 while the database cannot be written, goes on reading, and recovers', async () => {
  const campaign = await TestCampaign.start(child, 'hre', SEATS);
  const before = await campaign.anyone.items('/log');
  const intruder = await connect(databasePath(), 'write');
  await intruder.query('BEGIN IMMEDIATE');
  const refused = await roll(campaign, 'refused');
  expect(refused.body).toMatchObject({ status: 503, code: 'database-unavailable' });
  expect(await campaign.anyone.items('/log')).toEqual(before);
  await intruder.destroy();
  expect(await wholeRolls(campaign)).toEqual(['after the restart']);
});

it('refuses a second server on the same file, but not a backup', async () => {
  expect(child.run([])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^kurfurst: Another Kurfürst .*\n$/),
  });
  expect(child.run(['backup']).status).toBe(0);
  await child.stop('SIGKILL');
  await expect(child.serve()).resolves.toBeUndefined();
});
