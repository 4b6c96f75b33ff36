import { DatabaseService } from '../../src/platform/storage/database.service';
import { ok, type TestCampaign, useClub } from '../support/club';
import { addMember } from '../support/members';
import { AT_TABLE } from '../support/routes';
import { exportOf, lastSeqOf, rollBack, SEATS } from '../support/stored';

const LIMIT = 4;
const club = useClub({ ACTIONS_PER_MEMBER: String(LIMIT) });
const roll = (campaign: TestCampaign, seat: string, count = 2) =>
  campaign.as(seat).post('/dice', { count, sides: 100 });

async function spend(campaign: TestCampaign, seat: string) {
  for (let rolls = 0; rolls < LIMIT; rolls++) await ok(roll(campaign, seat));
}

describe("a member's allowance", () => {
  it('is their own, outlasts a rollback and a restart, and is new for the next holder', async () => {
    const campaign = await club.start('hre', SEATS.hre);
    const start = await lastSeqOf(campaign);
    await spend(campaign, 'sweden');
    await rollBack(campaign, start);
    await club.restart();
    const before = await lastSeqOf(campaign);
    const { body } = await roll(campaign, 'sweden').expect(409);
    expect(body).toMatchObject({
      code: 'allowance-spent',
      detail: expect.stringContaining('your 4 actions'),
    });
    expect(await lastSeqOf(campaign)).toBe(before);
    await spend(campaign, 'austria');
    await ok(club.organizer.post('/admin/imports', await exportOf(campaign)));

    const { invitation } = (await ok(campaign.admin.post('/seats/sweden/hand-over', { name: 'Axel' }))).body;
    campaign.tokens.sweden = (await ok(club.anyone.post(`/invitations/${invitation}/accept`))).body.token;
    await spend(campaign, 'sweden');
  });

  it('stops someone who plays alone from going back for ever, but lets them end the season', async () => {
    const { api } = await addMember(club, 'Una');
    const { id } = (await ok(api.post('/solo-campaigns', { ruleset: 'hre' }))).body;
    const season = `/admin/campaigns/${id}`;
    const rollBackAll = () => api.post(`${season}/rollbacks`, { toSeq: 1, reason: 'Once more' });
    for (let tries = 0; tries < LIMIT; tries++) await rollBackAll();
    expect((await rollBackAll()).body.code).toBe('allowance-spent');

    await ok(api.post(`${season}/end`));
    await ok(api.delete(season));
    expect((await api.post(`${season}/restoration`)).body.code).toBe('allowance-spent');
  });

  it('counts a long action as several', async () => {
    const campaign = await club.start('hre', SEATS.hre);
    // 100 dice of two digits are some 700 characters, as text and as values.
    for (let rolls = 0; rolls < LIMIT / 2; rolls++) await ok(roll(campaign, 'sweden', 100));
    await roll(campaign, 'sweden').expect(409);
  });

  it('counts challenges, and not the answers that they call for', async () => {
    const campaign = await club.start('hre', SEATS.hre);
    const challenge = () => campaign.as('sweden').post('/challenges', { opponent: 'austria' });
    for (let sent = 0; sent < LIMIT; sent++) {
      await ok(challenge());
      const [{ kind }] = await campaign.as('austria').items('/decisions');
      await campaign.answer('austria', kind, ['decline']);
    }
    expect((await challenge()).body.code).toBe('allowance-spent');
    await spend(campaign, 'austria');
  });

  it('when spent still lets a result be reported, but not amended', async () => {
    const { start, fighter, rival } = AT_TABLE.hre;
    const campaign = await start(club);
    for (const seat of [fighter, rival]) await spend(campaign, seat);
    const report = (seat: string, winner: string) =>
      campaign.as(seat).put('/battles/1/result', { system: 'declared', winner, margin: 'tactical' });
    await ok(report(fighter, 'attacker'));
    expect((await report(rival, 'defender')).body.code).toBe('allowance-spent');
  });

  it('when spent still lets a sealed answer be given, but not changed', async () => {
    const campaign = await club.start('palatinate', SEATS.palatinate);
    await spend(campaign, 'spanish');
    const [decision] = await campaign.as('spanish').items('/decisions');
    const answer = () =>
      campaign.as('spanish').put(`/decisions/${decision.id}/answer`, { choices: decision.default });
    await ok(answer());
    expect((await answer()).body.code).toBe('allowance-spent');
  });
});

it('gives a seat 100 invitations and device links, until it is handed over', async () => {
  const campaign = await club.start('hre', SEATS.hre);
  const link = (seat: string) => campaign.as(seat).post('/device-links');
  const answers = await Promise.all(Array.from({ length: 101 }, () => link('sweden')));
  // Its first invitation is one of the hundred.
  expect(answers.filter((answer) => !answer.ok).map(({ body }) => body.code)).toEqual(
    Array(2).fill('too-many-invitations'),
  );
  await ok(link('austria'));
  await ok(campaign.admin.post('/seats/sweden/hand-over', { name: 'Player of sweden' }));
});

it('keeps the newest 100,000 stored responses', async () => {
  const left = await club.server.app.get(DatabaseService).write(async (transaction) => {
    const manager = await transaction.manager();
    await manager.query('DELETE FROM stored_responses');
    for (const row of [1, 2, 100_001])
      await manager.query(
        `INSERT INTO stored_responses (rowid, key, fingerprint, at, response) VALUES (?, ?, '', 0, '{}')`,
        [row, `key ${row}`],
      );
    return manager.query('SELECT key FROM stored_responses ORDER BY rowid');
  });
  expect(left).toEqual([{ key: 'key 2' }, { key: 'key 100001' }]);
});
