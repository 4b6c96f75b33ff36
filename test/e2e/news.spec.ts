import { DatabaseService } from '../../src/platform/storage/database.service';
import { Client, ok, ORGANIZER_TOKEN, type TestCampaign, useClub } from '../support/club';
import { Phone } from '../support/phone';
import { PALATINATE } from '../support/stages';
import { lastSeqOf, playBots, rollBack, SEATS } from '../support/stored';
import { ScriptedDice } from '../support/table';

const club = useClub();
afterEach(() => jest.restoreAllMocks());

const newsOf = async (client: Client) => (await client.read('/news')).sides[0];
const linesOf = async (client: Client) =>
  (await newsOf(client)).items.flatMap(({ text, details }: any) => [text, ...details]);
const markRead = async (client: Client) =>
  ok(client.put('/news/bookmark', { seq: (await client.read('/news')).lastSeq }));
const transfer = (campaign: TestCampaign, card: string, to: string) =>
  ok(campaign.admin.post('/transfers', { card, to, reason: 'A treaty' }));

/** Historical hands, in which Spain's strongest cards are its reserve (10), Luxembourg (4) and Artois (3). */
const historical = () =>
  club.start('hre', ['austria', 'spain', 'bavaria'], { seed: 'news', settings: { setup: 'historical' } });

/** Bavaria routs Spain, and is about to pick its spoils. */
async function routSpain(campaign: TestCampaign) {
  await ok(campaign.admin.post('/battles', { seats: ['bavaria', 'spain'] }));
  await campaign.applyDefaults();
  const battle = await campaign.anyone.read('/battles/1');
  const winner = battle.attacker === 'bavaria' ? 'attacker' : 'defender';
  await ok(
    campaign.as('bavaria').put('/battles/1/result', { system: 'declared', winner, margin: 'decisive' }),
  );
  await ok(campaign.admin.post('/battles/1/draw', { cards: ['salzburg'] }));
  return `against the odds: ${battle.troopPoints[winner]} troop points to 17`;
}

describe('a member’s news', () => {
  it('tells both sides of an upset, its spoils and their scores, and a bystander nothing', async () => {
    const campaign = await historical();
    const odds = await routSpain(campaign);
    await campaign.answer('bavaria', 'take-territory', ['luxembourg']);

    expect(await newsOf(campaign.as('bavaria'))).toMatchObject({
      before: { score: 0 },
      after: { score: 4, rank: 1 },
      items: [
        {
          kind: 'won',
          battle: '1',
          text: `You routed Spain, ${odds}.`,
          details: ['You took Luxembourg (4 VP) from Spain.'],
        },
      ],
    });
    expect(await newsOf(campaign.as('spain'))).toMatchObject({
      after: { score: -4 + 1, rank: 3 },
      items: [
        {
          kind: 'lost',
          text: `Bavaria routed you, ${odds}.`,
          details: ['Bavaria took Luxembourg (4 VP) from you.', 'You took Salzburg (1 VP).'],
        },
        { kind: 'notice', text: expect.stringMatching(/default for Spain.*Field your cards/) },
        { kind: 'notice', text: expect.stringMatching(/default for Spain.*Target one/) },
      ],
    });
    expect(await linesOf(campaign.as('austria'))).toEqual([]);

    const [entry] = await campaign.anyone.items('/log?kind=results');
    expect(entry.text).toContain(`Bavaria routed Spain, ${odds}.`);
    const sheet = await club.page(`/campaigns/${campaign.id}/battles/1`);
    expect(sheet).toContain(`Bavaria routed Spain, ${odds}.`);
    expect(sheet).not.toMatch(/was declared|players declared/);
  });

  it('tells only the spoils of a battle whose result was read', async () => {
    const campaign = await historical();
    await routSpain(campaign);
    await markRead(campaign.as('spain'));
    await campaign.answer('bavaria', 'take-territory', ['artois']);
    expect((await newsOf(campaign.as('spain'))).items).toMatchObject([
      { kind: 'taken', text: 'Bavaria took Artois (3 VP) from you.' },
      { kind: 'gained', text: 'You took Salzburg (1 VP).' },
    ]);
  });

  it('tells who won and who lost the crown', async () => {
    const campaign = await historical();
    await ok(campaign.admin.post('/elections', {}));
    await campaign.answer('spain', 'stand', ['yes']);
    await campaign.applyDefaults();
    const first = async (seat: string) => (await newsOf(campaign.as(seat))).items[0];
    expect(await first('spain')).toMatchObject({ kind: 'crowned', text: 'You were elected Emperor.' });
    expect(await first('austria')).toMatchObject({
      kind: 'deposed',
      text: 'You lost the crown. Spain was elected Emperor.',
    });
  });

  /** Everyone who has a vote casts it for the motion. */
  async function pass(campaign: TestCampaign, motion: string) {
    await ok(campaign.admin.post('/diets', { motion }));
    for (const { seats } of await campaign.organizer.items('/waits'))
      await campaign.answer(seats[0], 'diet-vote', ['for']);
  }

  it('tells everyone of a Diet’s result, and gives an edict as the cause of a gain', async () => {
    const campaign = await historical();
    await pass(campaign, 'ban-on-foreign-troops');
    await pass(campaign, 'edict-of-restitution');
    const { items } = await newsOf(campaign.as('spain'));
    expect(items.slice(0, 3)).toMatchObject([
      { kind: 'gained', details: [expect.stringMatching(/^Spain gains .* by the Edict of Restitution\.$/)] },
      {
        text: expect.stringMatching(
          /^The Edict of Restitution passes the Diet, with \d for and \d against\.$/,
        ),
      },
      { text: expect.stringMatching(/^The Ban on Foreign Troops passes/) },
    ]);
  });

  it('tells a leader who was bribed away from one who was dismissed', async () => {
    const dice = new ScriptedDice();
    club.useDice(dice);
    const start = () => club.start('hre', ['spain', 'palatine'], { settings: { setup: 'historical' } });
    const [bribed, dismissed] = [await start(), await start()];
    await ok(bribed.admin.post('/battles', { seats: ['spain', 'palatine'] }));
    await bribed.applyDefaults(({ kind }) => kind === 'bribe');
    dice.script(6);
    await bribed.answer('spain', 'bribe', ['mansfeld:luxembourg']);
    await ok(dismissed.as('palatine').post('/dismissals', { leader: 'mansfeld' }));
    const text = 'You no longer employ Mansfeld.';
    expect((await newsOf(bribed.as('palatine'))).items[0]).toMatchObject({
      text,
      details: ['Spain bribes Mansfeld away from Palatine, with Luxembourg as his fief.'],
    });
    expect((await newsOf(dismissed.as('palatine'))).items).toMatchObject([
      { text, details: [expect.stringContaining('is dismissed')] },
    ]);
    await club.restart();
  });

  it('gives a rival’s gain as the cause of lost influence', async () => {
    const campaign = await historical();
    await transfer(campaign, 'mainz', 'bavaria');
    expect((await newsOf(campaign.as('austria'))).items).toMatchObject([
      { text: 'You lost your influence over Mainz.', details: [expect.stringContaining('to Bavaria')] },
    ]);
  });

  it('tells of an ally’s leaving to its allies alone', async () => {
    const campaign = await club.start('hre', ['austria', 'spain', 'bavaria'], {
      settings: { alliances: true },
    });
    for (const seat of ['austria', 'spain'])
      await ok(campaign.as(seat).put('/alliance', { alliance: 'catholic-league' }));
    await campaign.answer('austria', 'admit', ['yes']);
    await ok(campaign.as('spain').delete('/alliance'));
    expect(await linesOf(campaign.as('austria'))).toContain('Spain leaves the Catholic League.');
    expect(await linesOf(campaign.as('bavaria'))).toEqual([]);
  });

  it('of a finished campaign promises nothing more, and names the tie-break', async () => {
    const campaign = await historical();
    await ok(campaign.admin.post('/diets', { motion: 'ban-on-foreign-troops' }));
    await ok(campaign.admin.post('/end'));
    await campaign.applyDefaults();
    // Rule 10.3: all three have gained nothing, and Austria holds the most territories.
    const { text } = await (await new Phone(club).sit(campaign, 'bavaria')).open(`/campaigns/${campaign.id}`);
    expect(text).toContain('Victory, on territories held Austria');
    expect(await linesOf(campaign.as('bavaria'))).toEqual([
      expect.stringMatching(/^Austria wins the campaign .* on territories held\.$/),
      expect.stringContaining('The Ban on Foreign Troops fails'),
      ...Array(2).fill(expect.not.stringContaining('under way')),
    ]);
  });

  it('after a rollback, takes back what was read and leaves out what was not', async () => {
    const campaign = await historical();
    const start = await lastSeqOf(campaign);
    await routSpain(campaign);
    await campaign.answer('bavaria', 'take-territory', ['luxembourg']);
    await markRead(campaign.as('bavaria'));
    await rollBack(campaign, start);

    const rollback = expect.stringContaining('rolls the campaign back');
    expect(await linesOf(campaign.as('bavaria'))).toEqual([rollback, 'You lost Luxembourg (4 VP).']);
    expect(await newsOf(campaign.as('bavaria'))).toMatchObject({ before: { score: 4 }, after: { score: 0 } });
    expect(await linesOf(campaign.as('spain'))).toEqual([rollback]);
    await routSpain(campaign);
    expect(await linesOf(campaign.as('bavaria'))).toContainEqual(expect.stringContaining('You routed Spain'));
  });

  it('names no intrigue, and gives a latecomer none of the last player’s news', async () => {
    const campaign = await historical();
    await ok(campaign.admin.post('/draws', { seat: 'spain', card: 'diplomat', reason: 'A prize' }));
    expect(await linesOf(campaign.as('spain'))).toContain('Spain gains an intrigue.');
    await ok(campaign.admin.post('/seats/spain/retirement'));
    const { invitation } = (await ok(campaign.admin.post('/seats', { id: 'spain', name: 'Late' }))).body;
    const { token } = (await ok(club.anyone.post(`/invitations/${invitation}/accept`))).body;
    expect(await linesOf(campaign.with(token))).toEqual([]);
  });

  it('has one bookmark for each person, over all their seats', async () => {
    const campaign = await historical();
    const [anna, ben] = await Promise.all(
      ['Anna', 'Ben'].map(async (name) => {
        const { id, invitation } = (await ok(club.organizer.post('/admin/members', { name }))).body;
        const { token } = (await ok(club.anyone.post(`/invitations/${invitation}/accept`))).body;
        return { id, client: campaign.with(token) };
      }),
    );
    await ok(campaign.admin.put('/seats/spain/members', { members: [anna!.id, ben!.id] }));
    await ok(campaign.admin.put('/seats/bavaria/members', { members: [anna!.id], allowRivals: true }));
    await transfer(campaign, 'artois', 'bavaria');
    const told = async ({ client }: { client: Client }) =>
      (await client.read('/news')).sides.flatMap(({ id, items }: any) => (items.length > 0 ? [id] : []));
    expect(await told(anna!)).toEqual(['bavaria', 'spain']);
    await markRead(anna!.client);
    expect(await told(anna!)).toEqual([]);
    expect(await told(ben!)).toEqual(['spain']);
  });

  it('refuses a bookmark past the end, and never moves one back', async () => {
    const campaign = await historical();
    const [spain, last] = [campaign.as('spain'), await lastSeqOf(campaign)];
    await spain.put('/news/bookmark', { seq: last + 1 }).expect(422, new RegExp(`ends at entry ${last}`));
    await spain.put('/news/bookmark', { seq: -1 }).expect(400);
    await campaign.organizer.get('/news').expect(403);
    await Promise.all([last, 1].map((seq) => ok(spain.put('/news/bookmark', { seq }))));
    await club.restart();
    expect(await spain.read('/news')).toMatchObject({ since: last, firstVisit: false });
  });

  it('tells a Palatinate side of a capture once it takes effect', async () => {
    const campaign = await PALATINATE.atSealedChoice(club);
    await PALATINATE.toTheTable(campaign);
    await ok(
      campaign
        .as('spanish')
        .put('/battles/1/result', { system: 'declared', winner: 'attacker', margin: 'tactical' }),
    );
    expect(String(await linesOf(campaign.as('imperial')))).not.toContain('Veldenz');
    await ok(campaign.as('protestant').post('/battles/1/confirmation'));
    expect(await linesOf(campaign.as('imperial'))).toEqual(
      expect.arrayContaining([
        'Your side beat the Protestants at Veldenz.',
        'Your side took Veldenz from the Protestants.',
      ]),
    );
    expect(await linesOf(campaign.as('protestant'))).toContain('The Catholics took Veldenz from your side.');
  });

  it.each(['hre', 'palatinate'] as const)(
    'tells each of a whole %s campaign’s results once',
    async (ruleset) => {
      const campaign = await club.start(ruleset, SEATS[ruleset], { seed: 'news' });
      const [seat] = SEATS[ruleset] as [string];
      const told: string[] = [];
      let score = (await newsOf(campaign.as(seat))).after.score;
      for (let turn = 0; (await playBots(club, campaign, turn, turn + 11)).length > 0; turn += 11) {
        const { items, before, after } = await newsOf(campaign.as(seat));
        expect(before.score).toBe(score);
        score = after.score;
        told.push(
          ...items.filter(({ kind }: any) => /won|lost|drawn/.test(kind)).map(({ battle }: any) => battle),
        );
        await markRead(campaign.as(seat));
      }
      const fought = (await campaign.anyone.items('/battles')).filter(
        ({ seats, outcome }) => outcome && [...seats.attacker, ...seats.defender].includes(seat),
      );
      expect(fought.length).toBeGreaterThan(3);
      expect(told.sort()).toEqual(fought.map(({ id }) => id).sort());
    },
  );
});

describe('the Now page', () => {
  it('opens with three panels and the news, which outlast reloads that write nothing', async () => {
    const campaign = await historical();
    const phone = await new Phone(club).sit(campaign, 'spain');
    await transfer(campaign, 'artois', 'bavaria');
    const write = jest.spyOn(club.server.app.get(DatabaseService), 'write');
    await phone.open(`/campaigns/${campaign.id}`);
    const first = await phone.open(`/campaigns/${campaign.id}`);
    expect(write).not.toHaveBeenCalled();
    expect(first.html.querySelectorAll('.primer li')).toHaveLength(3);
    expect(first.text).toMatch(/Seek a battle.*You lost Artois \(3 VP\).*How to play/);

    const second = await first.press('Got it');
    expect(second.text).not.toContain('How to play');
    expect(second.text).toContain('You lost Artois');
    expect((await second.press('Mark as read')).html.querySelector('.your-news')).toBeNull();
  });

  it.each(['hre', 'palatinate'] as const)(
    'of %s links each term to its line, and More to pages that open',
    async (ruleset) => {
      const campaign = await club.start(ruleset, SEATS[ruleset]);
      const phone = await (await new Phone(club).signIn()).sit(campaign, SEATS[ruleset][0]!);
      const home = `/campaigns/${campaign.id}`;
      const [now, more] = [await phone.open(home), await phone.open(`${home}/more`)];
      const links = [
        ...now.html.querySelectorAll('.term, .tabs a'),
        ...more.html.querySelectorAll('.places a'),
      ];
      const addresses = new Set(links.map((link) => link.attributes.href!));
      expect(now.html.querySelectorAll('.term').length).toBeGreaterThan(5);
      for (const address of addresses) {
        const page = await phone.open(address);
        expect([address, page.status]).toEqual([address, 200]);
        const [, id] = address.split('#');
        if (id) expect([address, page.html.getElementById(id) !== null]).toEqual([address, true]);
      }
      const oldTabs = {
        hre: ['standings', 'electors', 'empire', 'cards', 'rules'],
        palatinate: ['map', 'orders', 'standings', 'rule-book'],
      };
      const wanted = [...oldTabs[ruleset], 'battles', 'chronicle', 'dice'].map((path) => `${home}/${path}`);
      expect([...addresses]).toEqual(expect.arrayContaining([...wanted, `/admin${home}`]));
      // Seven at most, and the Chronicle, whose tab an organizer gives up for the desk.
      expect(more.html.querySelectorAll('.places a').length).toBeLessThanOrEqual(8);
      const desk = await phone.open(`/admin${home}`);
      for (const path of ['display', 'embed'])
        expect(desk.html.querySelector(`a[href="${home}/${path}"]`)).not.toBeNull();
    },
  );

  it('shows the result that it offers to confirm, and confirms no other from an older page', async () => {
    const campaign = await PALATINATE.atSealedChoice(club);
    await PALATINATE.toTheTable(campaign);
    const report = (winner: string) =>
      ok(
        campaign
          .as('protestant')
          .put('/battles/1/result', { system: 'declared', winner, margin: 'tactical' }),
      );
    await report('attacker');
    const now = await (await new Phone(club).sit(campaign, 'spanish')).open(`/campaigns/${campaign.id}`);
    expect(now.text).toContain('Reported: Tactical victory for the Catholics.');
    await report('defender');
    expect((await now.press('Confirm the result')).alert).toContain('Not done');
    expect((await campaign.anyone.read('/battles/1')).result.confirmed).toBe(false);
  });

  it('does not call the news of a finished campaign "so far"', async () => {
    const campaign = await historical();
    await transfer(campaign, 'artois', 'bavaria');
    const now = () => club.page(`/campaigns/${campaign.id}`, campaign.tokens.spain);
    expect(await now()).toContain('Your campaign so far');
    await ok(campaign.admin.post('/end'));
    expect(await now()).toContain('How your campaign went');
  });
});

describe('stakes', () => {
  const row = ({ rows }: any, label: string) => rows.find((each: any) => each.label === label).values;

  it('compare both sides of a challenge, and do not vary with a secret', async () => {
    const stakes = [];
    for (const card of ['diplomat', 'saboteurs']) {
      const campaign = await historical();
      await ok(campaign.admin.post('/draws', { seat: 'spain', card, reason: 'A prize' }));
      await ok(campaign.as('spain').post('/challenges', { opponent: 'bavaria' }));
      stakes.push((await campaign.as('bavaria').items('/decisions'))[0].stakes);
      const rivals = await campaign.anyone.items('/powers/bavaria/rivals');
      expect(rivals.find(({ id }) => id === 'spain').theirs).toMatchObject({ troopPoints: 17, intrigues: 1 });
    }
    expect(stakes[0]).toEqual(stakes[1]);
    expect(stakes[0].sides).toEqual(['Bavaria', 'Spain']);
    expect(row(stakes[0], 'Troop points')[1]).toBe('Up to 17');
    expect(row(stakes[0], 'Intrigues')).toEqual(['0', '1']);
    expect(row(stakes[0], 'Richest land')).toEqual(['Upper Bavaria (6\u00a0VP)', 'Luxembourg (4\u00a0VP)']);
  });

  it('show a Palatinate defender the area’s worth and the invader', async () => {
    const campaign = await PALATINATE.atSealedChoice(club);
    const march = await club.page(
      `/campaigns/${campaign.id}/orders/spinola?route=veldenz`,
      campaign.tokens.spanish,
    );
    expect(march).toMatch(/At stake<\/summary>\s*<p>Veldenz is not an/);
    await ok(campaign.as('spanish').put('/orders/spinola', { steps: [{ to: 'veldenz', units: [] }] }));
    await campaign.applyDefaults((wait) => wait.battle !== null);
    const [{ stakes }] = await campaign.as('protestant').items('/decisions');
    expect(stakes.text).toContain('pays 1 gold');
    expect(row(stakes, 'Leaders and ratings')).toEqual(['None', expect.stringContaining('Spinola')]);
  });
});

describe('the chronicle', () => {
  it('filters by power, battle and kind together, and keeps secrets to their seat', async () => {
    const campaign = await historical();
    await ok(campaign.as('austria').post('/challenges', { opponent: 'spain' }));
    await campaign.answer('spain', 'challenge', ['decline']);
    await ok(campaign.admin.post('/draws', { seat: 'austria', card: 'diplomat', reason: 'A prize' }));
    await routSpain(campaign);
    const types = async (query: string) =>
      (await campaign.anyone.items(`/log?${query}`)).map(({ type }) => type);
    expect(await types('power=austria&kind=battles')).toEqual(['challenge', 'challenge-declined']);
    expect((await types('power=spain&kind=battles')).slice(0, 3)).toEqual([
      'challenge',
      'challenge-declined',
      'battle-opened',
    ]);
    expect(await types('battle=1&kind=territories')).toEqual(['on-offer']);
    expect(await types('battle=1&power=austria')).toEqual([]);
    expect(await types('power=&battle=&kind=')).toEqual(await types(''));
    const intrigue = async (client: Client) => (await client.items('/log?type=intrigue-gained'))[0].text;
    expect(await intrigue(campaign.as('austria'))).toContain('Diplomat');
    expect(await intrigue(campaign.with(ORGANIZER_TOKEN))).not.toContain('Diplomat');

    await campaign.anyone.get('/log?power=prussia').expect(400, /one of: austria, bavaria, spain/);
    await campaign.anyone.get('/log?kind=gossip').expect(400, /one of: results/);
    await campaign.anyone.get('/log?battle=first').expect(400, /whole number/);
    await campaign.anyone.get('/log?kind=results&kind=dice').expect(400, /only once/);
  });

  it('finds a power by an entry’s facts, and not by its name in a sentence', async () => {
    const campaign = await historical();
    for (const to of ['pile', 'spain']) await transfer(campaign, 'upper-bavaria', to);
    const moves = async (power: string) =>
      (await campaign.anyone.items(`/log?type=transfer&power=${power}`)).map(({ data }) => data.to);
    expect([await moves('bavaria'), await moves('spain'), await moves('austria')]).toEqual([
      ['pile'],
      ['spain'],
      [],
    ]);
  });

  it('pages through a filter, in the API and on the page, with its rolls folded', async () => {
    const campaign = await club.start('palatinate', SEATS.palatinate, { seed: 'news' });
    await playBots(club, campaign);
    const all = (await campaign.anyone.items('/log?power=spanish')).map(({ seq }) => seq);
    expect(all.length).toBeGreaterThan(100);
    const marches = await campaign.anyone.items('/log?power=spanish&type=march');
    expect(new Set(marches.map(({ data }) => data.leader))).toEqual(new Set(['spinola', 'cordoba']));
    const { items, nextCursor } = await campaign.anyone.read('/log?power=spanish&limit=100');
    const rest = await campaign.anyone.items(`/log?power=spanish&cursor=${nextCursor}`);
    expect([...items, ...rest].map(({ seq }) => seq)).toEqual(all);

    const [phone, path] = [new Phone(club), `/campaigns/${campaign.id}/chronicle`];
    const shown: number[] = [];
    for (let query: string | undefined = '?power=spanish'; query;) {
      const { html, text } = await phone.open(path + query);
      shown.push(...html.querySelectorAll('.chronicle > li').map(({ id }) => Number(id.split('-')[1])));
      expect(html.querySelectorAll('details .rolls')).toHaveLength(html.querySelectorAll('.rolls').length);
      expect(text).not.toMatch(/battle-\d|turn-\d/);
      query = html.querySelectorAll('a.button').find((link) => link.text === 'Older')?.attributes.href;
    }
    expect(shown.reverse()).toEqual(all);
  });
});
