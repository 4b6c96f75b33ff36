import supertest from 'supertest';
import { WebhookSender } from '../../src/integrations/webhooks/webhook-sender';
import { WebhookStore } from '../../src/integrations/webhooks/webhook-store';
import { OFFLINE_COPY } from '../../src/platform/http/route';
import { ok, ORGANIZER_TOKEN, TestCampaign, UNCOMPRESSED, useClub } from '../support/club';
import { follow } from '../support/events';
import { holderOf } from '../support/members';
import { Phone } from '../support/phone';
import { fillPath, routesOf } from '../support/routes';
import { useClock } from '../support/stages';
import { Receiver, until } from './webhooks/receiver';

const club = useClub({ WEBHOOKS_ALLOW_PRIVATE: 'true' });
const setClock = useClock();
const SEATS = ['austria', 'bavaria', 'palatine', 'spain'];
const ANHALT_FOR_A_VOTE = { give: { territories: ['anhalt'] }, take: { vote: 'for' } };

const start = (more: object = {}) =>
  club.start('hre', SEATS, { settings: { setup: 'historical', treaties: true, ...more } });
const callDiet = (campaign: TestCampaign) =>
  ok(campaign.admin.post('/diets', { motion: 'edict-of-reversal' }));
const offer = async (campaign: TestCampaign, from: string, to: string, terms: object): Promise<string> =>
  (await ok(campaign.as(from).post('/treaties', { to, ...terms }))).body.id;
const accept = (campaign: TestCampaign, seat: string, id: string) =>
  ok(campaign.as(seat).post(`/treaties/${id}/acceptance`));
const open = async (campaign: TestCampaign, seat: string, path = '') =>
  (await new Phone(club).sit(campaign, seat)).open(`/campaigns/${campaign.id}${path}`);
const lettersOf = async (campaign: TestCampaign, seat: string) =>
  (await campaign.as(seat).read('/news')).letters.map(({ text }: any) => text);

describe('an offer', () => {
  it('lists only what can be given, and its preview shows both scores and stores nothing', async () => {
    const campaign = await start();
    const page = await open(campaign, 'palatine', '/powers/spain/offer');
    const boxes = (name: string) =>
      page.html.querySelectorAll(`[name^="${name}"]`).map((box) => box.attributes.value);
    // Rule 16.3: Spain itself is a reserve. Spain has no vote, and nobody has an envoy or an intrigue.
    expect(boxes('take.territories')).toContain('artois');
    expect(boxes('take.territories')).not.toContain('spain');
    expect(['take.vote', 'give.envoy', 'give.intrigue'].flatMap(boxes)).toEqual([]);

    const swap = { 'give.territories': ['anhalt'], 'take.territories': ['artois'] };
    const previewed = await page.press('Show the scores', swap);
    expect(previewed.text).toMatch(/Your score 0 →before, then 2 Spain 0 →before, then -2/);
    expect(await campaign.as('palatine').items('/treaties')).toEqual([]);
    const greedy = await page.press('Show the scores', { 'take.territories': ['artois'] });
    expect(greedy.alert).toMatch(/would gain 3 VP/);
    expect((await previewed.press('Send the offer')).text).toContain('Your offer waits for Spain');
  });

  it('is countered on the same form, filled in the other way round', async () => {
    const campaign = await start();
    const id = await offer(campaign, 'palatine', 'austria', { ...ANHALT_FOR_A_VOTE, truce: 2 });
    const form = await open(campaign, 'austria', `/powers/palatine/offer?after=${id}`);
    await form.press('Send the offer', { truce: 3 });
    expect(await campaign.as('palatine').items('/treaties')).toMatchObject([
      { id, outcome: 'countered' },
      {
        from: 'austria',
        status: 'offered',
        give: { vote: 'for' },
        take: { territories: ['anhalt'] },
        truce: 3,
      },
    ]);
    const prying = await open(campaign, 'spain', `/powers/palatine/offer?after=${id}`);
    expect(prying.html.querySelectorAll('[checked]')).toEqual([]);
  });

  it('for a vote names the assembly, and is read before the ballot', async () => {
    const campaign = await start();
    const asking = () => open(campaign, 'palatine', '/powers/austria/offer?vote=for');
    expect((await asking()).text).toContain('a promise waits for the next');
    await callDiet(campaign);
    expect((await asking()).text).toMatch(/Now sitting: .*Edict of Reversal.*Austrian Hungary/);
    await offer(campaign, 'palatine', 'austria', ANHALT_FOR_A_VOTE);
    await offer(campaign, 'spain', 'austria', { truce: 1 });
    expect((await open(campaign, 'austria')).text).toMatch(
      /Palatine offers you.*Vote on the.*Spain offers you/,
    );
  });

  it('warns both sides of a truce that would end at once', async () => {
    const warning = /A truce would end at once, as \w+ has nobody else to fight/;
    const two = await club.start('hre', ['austria', 'spain'], { settings: { treaties: true } });
    expect((await open(two, 'spain', '/powers/austria/offer')).text).toMatch(warning);
    await offer(two, 'spain', 'austria', { truce: 1 });
    expect((await open(two, 'austria')).text).toMatch(warning);
    expect((await open(await start(), 'spain', '/powers/austria/offer')).text).not.toMatch(warning);
  });

  it('is news until it is answered, and its answer until that is read', async () => {
    const campaign = await start();
    const id = await offer(campaign, 'spain', 'austria', { truce: 1 });
    await ok(campaign.as('austria').put('/news/bookmark', { seq: 1 }));
    expect(await lettersOf(campaign, 'austria')).toEqual(['Spain offers you a treaty.']);
    expect(await club.page('/', campaign.tokens.austria)).toContain('Spain offers you a treaty.');
    const older = await open(campaign, 'spain');
    await accept(campaign, 'austria', id);
    const earlier = await older.phone.open(older.path);
    await ok(
      campaign.as('bavaria').delete(`/treaties/${await offer(campaign, 'spain', 'bavaria', { truce: 1 })}`),
    );
    expect(await lettersOf(campaign, 'austria')).toEqual([]);

    const later = await earlier.press('Mark as read');
    expect(later.text).toContain('Bavaria has declined your offer.');
    expect(later.text).not.toContain('Austria has accepted');
    await later.press('Mark as read');
    await earlier.press('Mark as read');
    expect(await lettersOf(campaign, 'spain')).toEqual([]);
  });

  it('to a machine power is answered on the next page, with the reason', async () => {
    const seats = [
      { id: 'palatine', name: 'Max' },
      { id: 'spain', steward: true },
      { id: 'austria', steward: true },
    ];
    const body = { ruleset: 'hre', name: 'Alone', seats, settings: { setup: 'historical', treaties: true } };
    const created = (await ok(club.organizer.post('/admin/campaigns', body))).body;
    const campaign = await TestCampaign.seat(club, { ...created, seats: created.seats.slice(0, 1) });
    const form = await open(campaign, 'palatine', '/powers/spain/offer');
    const page = await form.press('Send the offer', { 'take.territories': ['milan'] });
    const { reason } = (await campaign.as('palatine').items('/treaties')).find(({ to }) => to === 'spain');
    expect(page.text).toContain(`Spain has declined your offer: “${reason}”`);
  });

  it('changes nothing that anyone else can read, and wakes only its receiver’s pages', async () => {
    setClock('2027-07-05T10:00Z');
    const campaign = await start();
    await callDiet(campaign);
    const desk = await (await new Phone(club).signIn()).open(`/admin/campaigns/${campaign.id}`);
    const { phone: lent } = await desk.press('Lend this device to Austria', { pin: '4711' });
    const receiver = await new Receiver().open();
    await ok(campaign.admin.post('/webhooks', { url: receiver.url, format: 'json' }));
    const bearer = (token: string) => ({ Authorization: `Bearer ${token}` });
    const others: Record<string, Record<string, string>> = {
      'a passer-by': {},
      'a rival': bearer(campaign.tokens.spain!),
      'the organizer': bearer(ORGANIZER_TOKEN),
      'a device lent to the receiver': { Cookie: lent.cookies },
    };
    const readers = {
      ...others,
      'its offline copy': { ...bearer(campaign.tokens.austria!), [OFFLINE_COPY]: '1' },
    };
    // The maps, the print sheets and the card library are left out for their size.
    const reads = routesOf(club).filter(
      ({ method, path, rule }) =>
        method === 'get' &&
        rule.ruleset !== 'palatinate' &&
        /:c\b(?!.*(events|map|print|cards))|(waits|offers)$|^\/$/.test(path),
    );
    const everything = async () => {
      setClock('2027-07-05T10:10Z');
      const seen: Record<string, string> = {};
      for (const [who, headers] of Object.entries(readers)) {
        for (const { path, rule } of reads.filter(({ rule }) => rule.offline || !(OFFLINE_COPY in headers))) {
          const query = who === 'the organizer' && rule.kind === 'api' ? '?seat=austria' : '';
          const address = fillPath(path, campaign, 'hre', { seat: 'austria' }) + query;
          const { text = '' } = await supertest(club.url).get(address).set(UNCOMPRESSED).set(headers);
          seen[`${who} ${path}`] = text.replace(
            /(name="_(?:csrf|key)" value=")[^"]*|data-copied-at="[^"]*|data-age>[^<]*/g,
            '$1',
          );
        }
      }
      return seen;
    };
    const before = await everything();
    expect(before['a device lent to the receiver /campaigns/:c']).toContain('You cast 4 votes');
    const listen = (headers: Record<string, string>) =>
      follow(`${club.url}/api/v1/campaigns/${campaign.id}/events?changes=true`, headers);
    const deaf = await Promise.all(Object.values(others).map(listen));
    const woken = await listen(bearer(campaign.tokens.austria!));
    const sent = async () => {
      const [webhook] = await campaign.admin.items('/webhooks');
      const { app } = club.server;
      await app
        .get(WebhookSender)
        .whenIdle(app.get(WebhookStore).find({ ...webhook, campaignId: campaign.id })!);
      return receiver.received.length;
    };
    const calls = await sent();

    setClock('2027-07-05T10:05Z');
    const first = await offer(campaign, 'palatine', 'austria', { truce: 1 });
    await ok(campaign.as('austria').delete(`/treaties/${first}`));
    const second = await offer(campaign, 'austria', 'palatine', { truce: 2 });
    await offer(campaign, 'palatine', 'austria', {
      ...ANHALT_FOR_A_VOTE,
      note: 'Tell nobody.',
      counters: second,
    });
    await until(() => woken.events.some(({ event }) => event === 'change'));

    expect(await everything()).toEqual(before);
    expect(deaf.flatMap(({ events }) => events)).toEqual([]);
    expect(await sent()).toBe(calls);
    expect(await club.page(`/campaigns/${campaign.id}`, campaign.tokens.austria)).toContain('Tell nobody.');
    for (const stream of [...deaf, woken]) stream.close();
    await receiver.close();
  });
});

it('a ballot warns before a promise is broken, and others see only that there is a secret article', async () => {
  const campaign = await start();
  await callDiet(campaign);
  const drawnBefore = await open(campaign, 'austria');
  await accept(campaign, 'austria', await offer(campaign, 'palatine', 'austria', ANHALT_FOR_A_VOTE));
  expect((await open(campaign, 'palatine')).text).toContain('Has promised you to vote for the motion');
  const bonds = (await open(campaign, 'spain', '/standings')).text;
  expect(bonds).toContain('There is a secret article.');
  expect(bonds).not.toContain('promises');

  const warned = await drawnBefore.press('Against');
  expect(warned.alert).toMatch(/Any other vote is perfidy/);
  expect((await warned.press('Against')).alert).toBe('');
  await campaign.applyDefaults();
  expect((await open(campaign, 'spain', '/standings')).text).toMatch(
    /Austria broke its word to (the )?Palatine/i,
  );
});

it('Tonight says whom a truce keeps apart', async () => {
  const campaign = await start();
  await accept(campaign, 'spain', await offer(campaign, 'austria', 'spain', { truce: 1 }));
  for (const seat of SEATS)
    await ok(club.organizer.put(`/tonight/members/${await holderOf(campaign, seat)}`));
  const { tables } = await club.organizer.read('/tonight');
  expect(tables).toHaveLength(2);
  expect(tables.map(({ title }: any) => title)).not.toContain('Austria and Spain');
  expect(await club.page('/tonight', ORGANIZER_TOKEN)).toContain('Austria and Spain have a truce');
});

it('a proclamation leads the gazette, and stays text there, on the wall, in the digest and in a chat', async () => {
  const [campaign, chat] = [await start(), await new Receiver().open()];
  await ok(campaign.admin.post('/webhooks', { url: chat.url, format: 'slack' }));
  await (
    await open(campaign, 'spain', '/standings')
  ).press('Proclaim', { text: 'Yield <!channel> <b>now</b>' });
  expect((await campaign.anyone.read('/gazette')).articles[0].headline).toBe('A proclamation by Spain');
  for (const path of ['/gazette', '/display', '/chronicle'])
    expect(await club.page(`/campaigns/${campaign.id}${path}`)).toContain(
      'Yield &lt;!channel&gt; &lt;b&gt;now',
    );
  expect(JSON.stringify(await campaign.admin.read('/digest'))).toMatch(/Spain proclaims: “Yield/);
  const { body } = await until(() => chat.received.find((post) => post.body.includes('proclaims')));
  expect(body).not.toContain('<!channel>');
  await chat.close();
});

it('without treaties, no page speaks of them', async () => {
  const campaign = await start({ treaties: false, alliances: true });
  await callDiet(campaign);
  for (const path of ['', '/standings', '/powers/spain', '/more'])
    expect(await club.page(`/campaigns/${campaign.id}${path}`, campaign.tokens.austria)).not.toMatch(
      /treat(y|ies)|proclam|\/offer/i,
    );
  expect((await open(campaign, 'austria', '/powers/spain/offer')).status).toBe(404);
});
