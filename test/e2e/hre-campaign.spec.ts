import { botDice } from '../../src/engine/simulation/simulate-campaign';
import { ok, type TestCampaign, useClub } from '../support/club';
import { ScriptedDice } from '../support/table';

const club = useClub();
const POWERS = ['austria', 'spain', 'bavaria', 'france', 'sweden', 'palatine'];
const reason = 'A test';
const ATTACKER_WINS = { system: 'declared', winner: 'attacker', margin: 'tactical' };

const historical = (seats: string[], settings: object = {}) =>
  club.start('hre', seats, { seed: 'hre', settings: { setup: 'historical', ...settings } });

const handOf = async (campaign: TestCampaign, seat: string) =>
  (await campaign.as(seat).read(`/hands/${seat}`)).cards.map((card: any) => card.id);

/** Opens a battle and takes every default until it is on the table. */
async function toTable(campaign: TestCampaign, seats: string[]) {
  const { id } = (await ok(campaign.admin.post('/battles', { seats }))).body;
  await campaign.applyDefaults();
  return id;
}

it('plays a whole campaign through the API', async () => {
  const seats = ['austria', 'sweden', 'palatine'];
  const settings = { preset: 'full-season', battleLimit: 7, newTerritories: 2 };
  const campaign = await club.start('hre', seats, { seed: 'whole', settings });
  const dice = botDice('whole');
  const answerAll = async () => {
    for (
      let waits;
      (waits = (await campaign.anyone.items('/waits')).filter((wait) => wait.decision)).length;
    ) {
      const member = campaign.as(waits[0].seats[0]);
      const {
        id,
        kind,
        options,
        default: usual,
      } = (await member.items('/decisions')).find((each) => !each.answered);
      const choices = kind === 'field' ? usual : [dice.pick<any>(options, 'option').id];
      await ok(member.put(`/decisions/${id}/answer`, { choices }));
    }
  };
  for (let number = 1; number <= 7; number++) {
    const [one, other] = dice.sample(seats, 'pair', 2) as [string, string];
    await campaign.as(one).post('/challenges', { opponent: other }).expect(201);
    await campaign.answer(other, 'challenge', ['accept']);
    await answerAll();
    expect(await campaign.anyone.read(`/battles/${number}`)).toMatchObject({
      phase: 'battle',
      troopPoints: { attacker: expect.any(Number), defender: expect.any(Number) },
    });
    await ok(campaign.as(one).put(`/battles/${number}/result`, ATTACKER_WINS));
    await ok(campaign.as(other).post(`/battles/${number}/confirmation`));
    await answerAll();
  }

  expect((await campaign.anyone.read('')).status).toBe('finished');
  expect((await campaign.anyone.items('/battles')).map((battle) => battle.phase)).toEqual(
    Array(7).fill('finished'),
  );
  const hands = await campaign.anyone.items('/hands');
  const standings = await campaign.anyone.items('/standings');
  for (const { seat, score } of standings) {
    const scoring = hands.find((hand) => hand.seat === seat).cards.filter((card: any) => !card.fiefOf);
    expect(score).toBe(scoring.reduce((sum: number, card: any) => sum + (card.victoryPoints ?? 0), 0));
  }
  expect(standings.map((each) => each.score)).toEqual(
    standings.map((each) => each.score).sort((a, b) => b - a),
  );
  expect((await campaign.anyone.items('/scores')).map((point) => point.battles)).toEqual([
    0, 1, 2, 3, 4, 5, 6, 7,
  ]);
  const assemblies = [
    ...(await campaign.anyone.items('/diets')),
    ...(await campaign.anyone.items('/elections')),
  ];
  expect(assemblies.filter((each) => each.status === 'closed').length).toBeGreaterThanOrEqual(2);
  await campaign.as('austria').post('/challenges', { opponent: 'sweden' }).expect(409);
});

describe('the cards', () => {
  it('are 112, with the facts of each territory', async () => {
    const cards = await club.anyone.items('/rulesets/hre/cards');
    expect(cards.reduce((sum, card) => sum + card.copies, 0)).toBe(112);
    expect(cards.find((card) => card.id === 'swiss-confederation')).toMatchObject({
      ...{ deck: 'territory', religions: ['RC', 'CV'], value: 5 },
      ...{ valueKind: 'defensive', victoryPoints: 0, troops: 'mercenary' },
    });
  });

  it.each([
    ['q=Wurtemburg', ['wurttemberg']],
    [`q=${encodeURIComponent(' WÜRTTEMBERG ')}`, ['wurttemberg']],
    ['q=prague', ['upper-bohemia']],
    ['q=goetz', ['wallenstein']],
    ['religion=M&deck=', ['ottoman-hungary']],
    ['troops=saxon&limit=1', ['saxony-duchy']],
  ])('are found by %s', async (query, ids) => {
    expect((await club.anyone.items(`/rulesets/hre/cards?${query}`)).map((card) => card.id)).toEqual(ids);
  });
});

describe('the organizer', () => {
  it('draws for a player and moves a territory, and the decks follow', async () => {
    const campaign = await historical(['austria', 'spain']);
    const drawn = await campaign.admin
      .post('/draws', { seat: 'spain', deck: 'intrigue', reason })
      .expect(201);
    expect(drawn.body).toEqual({ seat: 'spain', deck: 'intrigue', card: null });
    await campaign.admin.post('/transfers', { card: 'mainz', to: 'spain', reason }).expect(204);
    expect((await campaign.organizer.read('/hands/spain')).hiddenCount).toBe(1);
    expect(await campaign.anyone.items('/electors')).toContainEqual(
      expect.objectContaining({ id: 'mainz', seat: 'spain' }),
    );
    // Austria holds 16 and Spain 8; Sweden's reserve is out of the game.
    expect(
      (await campaign.anyone.items('/decks')).map(({ deck, total, inPile }) => [deck, total, inPile]),
    ).toEqual([
      ['territory', 86, 61],
      ['event', 13, 13],
      ['intrigue', 9, 8],
      ['mercenary', 4, 4],
    ]);
  });

  it('enters cards from a real deck, and cancels a battle', async () => {
    const campaign = await historical(['austria', 'spain']);
    const id = await toTable(campaign, ['austria', 'spain']);
    await campaign.admin.post('/draws', { seat: 'spain', reason }).expect(409);
    await ok(campaign.as('spain').put(`/battles/${id}/result`, ATTACKER_WINS));
    await campaign.admin.post(`/battles/${id}/draw`, { winner: 'defender' }).expect(409);
    await campaign.admin.post(`/battles/${id}/draw`, { cards: ['tyrol'] }).expect(422);
    await campaign.admin.post(`/battles/${id}/draw`, { cards: ['venice'] }).expect(204);
    expect((await campaign.anyone.read(`/battles/${id}`)).offer).toEqual([{ id: 'venice', name: 'Venice' }]);
    await campaign.admin.post(`/battles/${id}/cancellation`).expect(204);
    expect((await campaign.anyone.read(`/battles/${id}`)).phase).toBe('cancelled');
    await campaign.admin.post(`/battles/${id}/cancellation`).expect(409);
    await campaign.admin.post('/battles/9/draw').expect(404);
  });

  it('calls a Diet and an election, which sit in turn', async () => {
    const campaign = await historical(['austria', 'palatine']);
    await ok(campaign.admin.post('/diets', { motion: 'edict-of-restitution' }));
    await ok(campaign.admin.post('/elections'));
    expect((await campaign.anyone.read('')).emperor).toBeNull();
    expect(await campaign.anyone.items('/elections')).toMatchObject([{ status: 'queued' }]);
    await campaign.answer('austria', 'diet-vote', ['for']);
    await campaign.answer('palatine', 'diet-vote', ['abstain']);
    const [diet] = await campaign.anyone.items('/diets');
    expect(diet).toMatchObject({ motion: 'edict-of-restitution', status: 'closed', passed: true });
    expect(diet.votes).toContainEqual(expect.objectContaining({ voter: 'emperor', vote: 'for' }));
    for (const seat of ['austria', 'palatine']) await campaign.answer(seat, 'stand', ['yes']);
    for (const seat of ['austria', 'palatine']) await campaign.answer(seat, 'elect', [seat]);
    expect(await campaign.anyone.items('/elections')).toMatchObject([
      { status: 'closed', winner: 'palatine' },
    ]);
  });

  it('retires a power and seats a latecomer at it, whom the old token does not reach', async () => {
    const campaign = await historical(['austria', 'spain', 'france']);
    await campaign.admin.post('/seats/france/retirement').expect(204);
    await campaign.anyone.get('/hands/france').expect(404);
    await campaign.as('france').post('/challenges', { opponent: 'spain' }).expect(409);
    await club.page(`/campaigns/${campaign.id}`, campaign.tokens.france);
    const { invitation } = (await campaign.admin.post('/seats', { id: 'france', name: 'Eva' }).expect(201))
      .body;
    await campaign.as('france').get('/decisions').expect(401);
    const { token } = (await ok(club.anyone.post(`/invitations/${invitation}/accept`))).body;
    await campaign.with(token).post('/challenges', { opponent: 'spain' }).expect(201);
    expect((await campaign.anyone.read('/powers/france')).player).toBe('Eva');
  });

  it("hides a retired player's intrigues from the latecomer, who reads only their own", async () => {
    const campaign = await historical(['austria', 'spain', 'france']);
    const draw = (card: string) => ok(campaign.admin.post('/draws', { seat: 'france', card, reason }));
    const gains = async (token: string) =>
      (await campaign.with(token).items('/log'))
        .filter(({ type }) => type === 'intrigue-gained')
        .map(({ text }) => text);
    await draw('diplomat');
    expect(await gains(campaign.tokens.france!)).toEqual([expect.stringMatching(/diplomat/i)]);
    await ok(campaign.admin.post('/seats/france/retirement'));
    const { invitation } = (await ok(campaign.admin.post('/seats', { id: 'france', name: 'Eva' }))).body;
    const { token } = (await ok(club.anyone.post(`/invitations/${invitation}/accept`))).body;
    await draw('diplomat');
    expect(await gains(token)).toEqual(['France gains an intrigue.', expect.stringMatching(/diplomat/i)]);
  });

  it('changes the prices, which the battle sheet shows as text', async () => {
    const campaign = await historical(['austria', 'spain']);
    await campaign.admin
      .patch('/prices', { prices: { gendarmes: 7 }, baseArmy: '<b>Two</b> tercios' })
      .expect(204);
    const sheet = await club.page(
      `/campaigns/${campaign.id}/battles/${await toTable(campaign, ['austria', 'spain'])}`,
    );
    expect(sheet).toMatch(/Gendarmes<\/th>\s*<td[^>]*>7</);
    expect(sheet).toContain('&lt;b&gt;Two&lt;/b&gt; tercios');
  });
});

describe('refusals', () => {
  let campaign: TestCampaign;
  beforeAll(async () => (campaign = await historical(POWERS)));

  it.each([
    ['/battles', { seats: ['austria'] }, 400],
    ['/battles', { seats: ['austria', 'austria'] }, 422],
    ['/battles', { seats: ['austria', 'constructor'] }, 422],
    ['/draws', { seat: 'austria', card: 'constructor', reason }, 422],
    ['/draws', { seat: 'austria', deck: 'event', card: 'mainz', reason }, 422],
    ['/draws', { seat: 'austria' }, 400],
    ['/transfers', { card: 'famine', to: 'spain', reason }, 422],
    ['/diets', { motion: 'famine' }, 400],
    ['/assemblies/x/cancellation', {}, 409],
    ['/seats', { id: 'venice', name: 'Eva' }, 422],
    ['/seats/__proto__/retirement', {}, 404],
  ])('POST %s %j gives %i and changes nothing', async (path, body, status) => {
    const { lastSeq } = await campaign.anyone.read('');
    await campaign.admin.post(path, body).expect(status);
    expect((await campaign.anyone.read('')).lastSeq).toBe(lastSeq);
  });
});

it('shows the odds, then sends an envoy, kills a leader and makes an alliance', async () => {
  const dice = new ScriptedDice();
  club.useDice(dice);
  const campaign = await historical(['austria', 'palatine'], { preset: 'full-season' });
  const id = await toTable(campaign, ['austria', 'palatine']);
  await ok(campaign.organizer.put(`/battles/${id}/result`, ATTACKER_WINS));
  await ok(campaign.admin.post(`/battles/${id}/draw`, { cards: ['venice'] }));
  await campaign.applyDefaults();
  const palatine = campaign.as('palatine');

  const odds = await palatine.read('/odds');
  expect(odds.envoys).toContainEqual(
    expect.objectContaining({ id: 'brandenburg-electorate', needs: 4, chances: 3 }),
  );
  expect(odds.assassinations).toMatchObject([{ id: 'mansfeld', needs: 3, chances: 4 }]);
  dice.script(4, 2);
  await palatine
    .post('/envoys', { territory: 'brandenburg-electorate' })
    .expect(201, { roll: 4, succeeded: true });
  await palatine.post('/assassinations', { leader: 'mansfeld' }).expect(201, { roll: 2, succeeded: false });
  expect(await handOf(campaign, 'palatine')).not.toContain('mansfeld');
  await palatine.post('/dismissals', { leader: 'mansfeld' }).expect(422);

  await palatine.put('/alliance', { alliance: 'german-entente' }).expect(200, { status: 'founded' });
  await campaign
    .as('austria')
    .put('/alliance', { alliance: 'german-entente' })
    .expect(200, { status: 'asked' });
  await campaign.answer('palatine', 'admit', ['yes']);
  // The winner took Venice, worth 5, and the loser gained nothing.
  expect((await campaign.anyone.items('/alliances'))[2]).toMatchObject({
    members: ['austria', 'palatine'],
    meanScore: 2.5,
  });
  await palatine.delete('/alliance').expect(204);
});

it('seats ten powers, and pairs a club of nine for four tables', async () => {
  const nine = [...POWERS, 'denmark', 'saxony', 'brandenburg'];
  const campaign = await club.start('hre', nine, { settings: { preset: 'club-season' } });
  expect((await campaign.admin.read('/pairings')).pairings).toHaveLength(4);
  await ok(campaign.admin.post('/seats', { id: 'united-provinces', name: 'Maurits' }));
  expect((await campaign.admin.read('/pairings')).pairings).toHaveLength(5);
  expect((await campaign.anyone.read('/powers/united-provinces')).name).toBe('United Provinces');
});

it('leaves out of the API what a war lacks', async () => {
  const settings = { preset: 'club-season' };
  const campaign = await club.start('hre', ['royalists', 'parliament'], {
    war: 'english-civil-war',
    settings,
  });
  const empire = await campaign.anyone.read('/empire');
  expect(empire.war).toMatchObject({ id: 'english-civil-war', has: { electors: false, history: false } });
  expect(empire.settings).not.toHaveProperty('calendar');
  expect(await campaign.anyone.read('')).not.toHaveProperty('emperor');
  expect((await campaign.admin.post('/elections')).body.code).toBe('not-in-this-war');
  expect((await campaign.anyone.get('/cards?religion=LU')).status).toBe(400);
});
