import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { Child } from '../support/child';
import { Client, ok } from '../support/club';

let child: Child;
beforeEach(() => void (child = new Child()));
afterEach(() => child.remove());

const organizerWith = (token: string) => new Client(child, token, '').get('/admin');
const tokenIn = (text: string) => /^ {4}(\S{32})$/m.exec(text)![1]!;

describe('starting', () => {
  it.each([
    [{ PORT: 'eighty' }, 'PORT must be a whole number'],
    [{ ORGANIZER_TOKEN: 'short' }, '16 characters or more'],
    [{ PUBLIC_URL: 'club.example' }, 'PUBLIC_URL must be an address'],
    [{ RATE_LIMIT_PER_MINUTE: '-1' }, 'RATE_LIMIT_PER_MINUTE'],
    [{ DATABASE_PATH: '.' }, '(DATABASE_PATH) cannot be opened'],
  ])('refuses %j in one line', async (env, cause) => {
    const { status, stderr } = await child.runHere([], env);
    expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
  });

  it.each([
    ['--port eighty', '--port must be a whole number'],
    ['serve --database .', '(--database) cannot be opened'],
    ['--host --open', "'--host'"],
    ['--wfi', "Unknown option '--wfi'"],
  ])('refuses %s, and names the flag', async (line, cause) => {
    const { status, stderr } = await child.runHere(line.split(' '));
    expect([status, stderr.split('\n')[0]]).toEqual([1, expect.stringContaining(cause)]);
  });

  it('refuses a busy port in one line', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    await once(other, 'listening');
    const { port } = other.address() as AddressInfo;
    const { status, stderr } = child.run([], { PORT: String(port) });
    other.close();
    expect([status, stderr]).toEqual([1, `kurfurst: Port ${port} is already in use. Set PORT to another.\n`]);
  });

  it("makes the organizer's token once, and another on request, and every command takes --database over its variable", async () => {
    const [flag, env] = [['--database', 'flag.sqlite'], { DATABASE_PATH: 'env.sqlite', ORGANIZER_TOKEN: '' }];
    await child.serve(flag, env);
    const first = tokenIn(child.output);
    await child.stop();
    await child.serve(flag, env);
    expect(child.output).not.toContain(first);
    await organizerWith(first).expect(200);
    await child.stop();

    const second = tokenIn((await child.runHere(['reset-token', ...flag], env)).stdout);
    expect((await child.runHere(['backup', 'copy.sqlite', ...flag], env)).status).toBe(0);
    expect((await child.runHere(['restore', 'copy.sqlite', ...flag], env)).stdout).toContain(
      'flag.sqlite from',
    );
    await child.serveHere('flag.sqlite', env);
    await organizerWith(first).expect(401);
    await organizerWith(second).expect(200);
    expect(readdirSync(child.folder).filter((name) => name.startsWith('env'))).toEqual([]);
  });
});

describe('kurfurst simulate', () => {
  const simulate = (line: string) => child.runHere(['simulate', ...line.split(' ')]);

  it('plays by the settings given, and the same again in another process', async () => {
    const line = '--campaigns 6 --seats spain,sweden --set battleLimit=4 --set setup=historical --json';
    const { stdout } = await simulate(line);
    const report = JSON.parse(stdout);
    expect(report).toMatchObject({ campaigns: 6, battles: { min: 4, max: 4 } });
    expect(report.powers[0].wins.rate + report.powers[1].wins.rate).toBeCloseTo(1);
    expect(child.run(['simulate', ...line.split(' ')]).stdout).toBe(stdout);
  });

  it.each([
    ['hre --seats spain,sweden', 'spain'],
    ['palatinate', 'catholic'],
  ])('lets an advantage tell in %s, but not at an edge of 0', async (ruleset, id) => {
    const powers = async (more: string) =>
      JSON.parse((await simulate(`--ruleset ${ruleset} --campaigns 8 --bots random --json ${more}`)).stdout)
        .powers;
    expect((await powers(`--edge 20 --advantage ${id}=99`))[0]).toMatchObject({ id, wins: { rate: 1 } });
    expect(await powers(`--edge 0 --advantage ${id}=99`)).toEqual(await powers('--edge 0'));
  });

  it('lets one steward play among random bots, and outscore them', async () => {
    const line = '--campaigns 12 --seats spain,france --set preset=club-season --bots random --json';
    for (const seat of ['spain', 'france']) {
      const report = JSON.parse((await simulate(`${line} --steward ${seat}`)).stdout);
      expect(report).toMatchObject({ bots: 'random', stewards: [seat], dryPile: { rate: 0 } });
      expect(report.powers.toSorted((a: any, b: any) => b.meanScore - a.meanScore)[0].id).toBe(seat);
    }
  });

  it('prints a table for the Palatinate', async () => {
    expect((await simulate('--ruleset palatinate --campaigns 1')).stdout).toMatch(/Protestants? +\d+\.\d%/);
  });

  it.each([
    ['--set siege=true', '"siege" is not a known field'],
    ['--campaigns 0', '--campaigns must be a whole number'],
    ['--bots clever', '--bots must be "steward" or "random"'],
    ['--steward spain', '--steward needs --bots random'],
    ['--bots random --steward venice', '--steward names "venice"'],
    ['--edge steep', '--edge must be a number from 0 to 25'],
    ['--advantage denmark=4', '--advantage names "denmark"'],
    ['--advantage spain', '--advantage takes ID=POINTS'],
    ['--house-rules missing.csv', 'missing.csv'],
    ['--house-rules bad.csv', 'The header row lacks'],
  ])('refuses %s', async (line, cause) => {
    writeFileSync(join(child.folder, 'bad.csv'), 'id,colour\nmetz,red\n');
    expect(await simulate(line)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`^kurfurst: .*${cause}`),
    });
  });
});

it('kurfurst demo serves both rulesets half played, and leaves nothing behind', async () => {
  await child.serve(['demo'], { DATABASE_PATH: 'club.sqlite', TMPDIR: child.folder });
  const anyone = new Client(child);
  const campaigns = await anyone.items('/campaigns');
  expect(campaigns.map(({ ruleset, status }) => `${ruleset} ${status}`).sort()).toEqual([
    'hre running',
    'palatinate running',
  ]);
  for (const { id } of campaigns) {
    const phases = (await anyone.items(`/campaigns/${id}/battles`)).map((battle) => battle.phase);
    expect(phases).toEqual(expect.arrayContaining(['finished', 'battle']));
  }
  const links = [...child.output.matchAll(/\/invitations\/\S+/g)];
  expect(links).toHaveLength(6 + 3 + 2);
  const accepted = [];
  for (const [link] of links) accepted.push((await ok(anyone.post(`${link}/accept`))).body);
  for (const { campaign, token, seat } of accepted.slice(0, 6)) {
    const treaties = await new Client(child, token).items(`/campaigns/${campaign}/treaties`);
    expect(treaties).toContainEqual(expect.objectContaining({ status: 'offered', to: seat }));
    expect(treaties).toContainEqual(expect.objectContaining({ status: 'in-force' }));
  }
  expect(await anyone.items(`/campaigns/${accepted[0].campaign}/log?type=proclamation`)).not.toEqual([]);
  for (const { campaign, token, seat } of accepted.slice(-2)) {
    const { seats } = await new Client(child, token).read(`/campaigns/${campaign}`);
    expect(seats.filter(({ steward }: any) => steward !== 'machine')).toMatchObject([{ id: seat }]);
  }
  expect(await child.stop('SIGINT')).toBe(0);
  expect(readdirSync(child.folder)).toEqual([]);
});
