import { createECDH } from 'node:crypto';
import { join } from 'node:path';
import { nextMessage } from '../../../src/integrations/webhooks/push-message';
import { PushScheduler } from '../../../src/integrations/webhooks/push-scheduler';
import { ReminderScheduler } from '../../../src/integrations/webhooks/reminder-scheduler';
import { WebhookSender } from '../../../src/integrations/webhooks/webhook-sender';
import { WebhookStore } from '../../../src/integrations/webhooks/webhook-store';
import { Settings } from '../../../src/platform/config/settings';
import { copyDatabaseFile } from '../../../src/platform/storage/database-files';
import { DatabaseService } from '../../../src/platform/storage/database.service';
import { restoreDatabase } from '../../../src/platform/storage/restore';
import { Client, ok, type TestCampaign, useClub } from '../../support/club';
import { addMember, nameCommanders, phoneOf, type TestMember } from '../../support/members';
import type { DrawnPage } from '../../support/phone';
import { DECLARED, HRE, STAGES, useClock } from '../../support/stages';
import { bytes, decrypt, type Subscriber, usePushService } from './push-service';
import { status, until } from './receiver';

const club = useClub({ WEBHOOKS_ALLOW_PRIVATE: 'true' });
const newSubscriber = usePushService();
const setClock = useClock();
const LONDON = { settings: { timeZone: 'Europe/London' } };
let serverKey: string;
let people = 0;
let timers: jest.SpyInstance;

const stored = () => club.server.app.get(WebhookStore).subscriptions();
const isStored = ({ subscription }: Subscriber) => stored().some(({ url }) => url === subscription.endpoint);
const post = (member: TestMember, body: object) =>
  member.api.post(`/members/${member.id}/push-subscriptions`, body);
const allowPrivate = (webhooksAllowPrivate: boolean) =>
  Object.assign(club.server.app.get(Settings), { webhooksAllowPrivate });
const newMember = () => addMember(club, `Member ${++people}`);

beforeAll(async () => void (serverKey = (await club.anyone.read('/push-key')).key));

beforeEach(() => {
  setClock('2027-07-05T10:00Z');
  // The tests sweep by hand, so that no timer splits a burst.
  timers = jest.spyOn(PushScheduler.prototype, 'sweepSoon').mockReturnValue();
});

afterEach(() => void allowPrivate(true));

afterEach(() =>
  club.server.app.get(DatabaseService).write(async (transaction) => {
    for (const each of stored()) await club.server.app.get(WebhookStore).remove(transaction, each);
  }),
);

async function subscribe(member: TestMember) {
  const subscriber = newSubscriber(serverKey);
  await post(member, subscriber.subscription).expect(201);
  return subscriber;
}

async function subscribeInBrowser(member: TestMember) {
  const [phone, subscriber] = [await phoneOf(club, member), newSubscriber(serverKey)];
  const { endpoint, keys } = subscriber.subscription;
  const fields = { endpoint, 'keys.p256dh': keys.p256dh, 'keys.auth': keys.auth };
  const page = await (await phone.open(`/members/${member.id}`)).press('Notify me', fields);
  expect(page.text).toContain('Notifications are on');
  return { phone, subscriber, page };
}

/** What a phone is sent, if the server looks at this time. */
async function heard(subscriber: Subscriber, time?: string) {
  if (time) setClock(time);
  const { app } = club.server;
  await app.get(ReminderScheduler).sweep();
  await app.get(PushScheduler).sweep();
  for (const each of stored()) await app.get(WebhookSender).whenIdle(each);
  return subscriber.take();
}

async function seat(campaign: TestCampaign, id: string, ...members: TestMember[]) {
  await ok(campaign.admin.put(`/seats/${id}/members`, { members: members.map((each) => each.id) }));
}

/** A member whose sealed choice is awaited. */
async function awaited(stage = HRE, more: object = LONDON) {
  const [campaign, member] = [await stage.atSealedChoice(club, more), await newMember()];
  await seat(campaign, stage.seat, member);
  return { campaign, member };
}

it('is tested with a decryption that opens the example of RFC 8291', () => {
  const browser = createECDH('prime256v1');
  browser.setPrivateKey(bytes('q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94'));
  const body =
    'DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN';
  expect(decrypt(bytes(body), browser, bytes('BTBZMqHH6r4Tts7J_aSIgg'))).toBe(
    'When I grow up, I want to be a watermelon',
  );
});

describe('a member is told', () => {
  it.each(STAGES)(
    'once of a wait in $ruleset, in public words, with the address of its form',
    async (stage) => {
      const { campaign, member } = await awaited(stage);
      const phone = await subscribe(member);
      const wait = (await campaign.anyone.items('/waits')).find(({ seats }) => seats.includes(stage.seat));
      const messages = await heard(phone);
      expect(messages).toEqual([
        { title: 'Winter season', body: expect.any(String), url: expect.any(String), count: 1 },
      ]);
      expect(messages[0].body.split(' awaited. ')).toEqual([
        expect.stringContaining(`${member.name} as ${stage.title}`),
        wait.text,
      ]);
      const page = await (await phoneOf(club, member)).open(messages[0].url);
      expect(page.html.getElementById(messages[0].url.split('#')[1])!.querySelector('form')).not.toBeNull();
      await campaign.answer(stage.rival, stage.sealedKind);
      expect(await heard(phone)).toEqual([]);
    },
  );

  it('of an offer, and its maker of the answer, and nobody else of either', async () => {
    const campaign = await club.start('hre', ['spain', 'bavaria', 'sweden'], {
      settings: { treaties: true },
    });
    await campaign.applyDefaults();
    const phones: Subscriber[] = [];
    const members = [await newMember(), await newMember(), await newMember()];
    for (const [index, id] of ['spain', 'bavaria', 'sweden'].entries()) {
      await seat(campaign, id, members[index]!);
      phones.push(await subscribe(members[index]!));
    }
    const [maker, receiver] = members.map(({ token }) => campaign.with(token));
    const told = async () => [await heard(phones[0]!), phones[1]!.take(), phones[2]!.take()];
    const { id } = (await ok(maker!.post('/treaties', { to: 'bavaria', truce: 1 }))).body;
    expect(await told()).toMatchObject([[], [{ body: 'Spain offers you a treaty.', count: 1 }], []]);
    setClock('2027-07-05T10:05Z');
    await ok(receiver!.delete(`/treaties/${id}`));
    expect(await told()).toMatchObject([
      [{ body: 'Bavaria has declined your offer.', count: 0 }],
      [{ withdrawal: true }],
      [],
    ]);
    expect(await told()).toEqual([[], [], []]);
  });

  it('by the server alone, soon after a command', async () => {
    const [campaign, member] = [await club.start('hre', HRE.seats), await newMember()];
    await campaign.applyDefaults();
    await seat(campaign, 'bavaria', member);
    const phone = await subscribe(member);
    timers.mockRestore();
    await ok(campaign.as('sweden').post('/challenges', { opponent: 'bavaria' }));
    expect(await until(() => phone.take()[0])).toMatchObject({ count: 1 });
  });

  it('of a burst in one message', async () => {
    const { member } = await awaited();
    await seat(await HRE.atSealedChoice(club), 'sweden', member);
    const messages = await heard(await subscribe(member));
    expect(messages).toMatchObject([{ count: 2, body: expect.stringMatching(/\nAnd 1 more\.$/) }]);
  });

  it('as a stand-in of the report, and not of the seat’s choices', async () => {
    const [campaign, standIn] = [await HRE.atSealedChoice(club), await newMember()];
    const phone = await subscribe(standIn);
    await nameCommanders(campaign, 'bavaria', [standIn.id]);
    expect(await heard(phone)).toEqual([]);
    await HRE.toTheTable(campaign);
    expect(await heard(phone)).toMatchObject([
      { url: `/campaigns/${campaign.id}/battles/1/report`, count: 1 },
    ]);
  });

  it('as a campaign’s organizer when only the desk can go on', async () => {
    const [campaign, organizer] = [await HRE.atSealedChoice(club), await newMember()];
    await ok(campaign.admin.put('/organizers', { members: [organizer.id] }));
    const phone = await subscribe(organizer);
    await HRE.toTheTable(campaign);
    expect(await heard(phone)).toEqual([]);
    await ok(campaign.as('sweden').put('/battles/1/result', DECLARED));
    expect(await heard(phone)).toMatchObject([{ url: `/admin/campaigns/${campaign.id}` }]);
  });

  it('once more before the deadline, even across a restart, which keeps the key', async () => {
    const { campaign, member } = await awaited();
    await ok(campaign.admin.put('/deadlines', { days: 3 }));
    const phone = await subscribe(member);
    expect(await heard(phone)).toHaveLength(1);
    await club.restart();
    expect(await heard(phone, '2027-07-07T09:59Z')).toEqual([]);
    expect(await heard(phone, '2027-07-07T10:00Z')).toMatchObject([
      { body: expect.stringMatching(/^A reminder: .* Due 8 Jul 2027, 11:00/) },
    ]);
    expect(await heard(phone, '2027-07-08T09:00Z')).toEqual([]);
  });

  it('nothing from 22:00 to 08:00 in the campaign’s zone, and then only what still waits', async () => {
    setClock('2027-07-05T21:00Z');
    const [slow, quick] = [await awaited(), await awaited()];
    const [slowPhone, quickPhone] = [await subscribe(slow.member), await subscribe(quick.member)];
    expect([await heard(slowPhone), await heard(quickPhone)]).toEqual([[], []]);
    await ok(quick.campaign.admin.post('/battles/1/cancellation', {}));
    expect(await heard(slowPhone, '2027-07-06T06:59Z')).toEqual([]);
    expect(await heard(slowPhone, '2027-07-06T07:00Z')).toHaveLength(1);
    expect(quickPhone.take()).toEqual([]);
  });

  it('that a seat-mate has answered, and nothing of a lone player’s own answer', async () => {
    const { campaign, member } = await awaited();
    const [mate, rival] = [await newMember(), await newMember()];
    await seat(campaign, 'bavaria', member, mate);
    const phone = await subscribe(member);
    await heard(phone);
    campaign.tokens.bavaria = mate.token;
    await campaign.answer('bavaria', 'field');
    expect(await heard(phone)).toMatchObject([{ withdrawal: true, count: 0 }]);
    expect(await heard(phone)).toEqual([]);

    const other = await HRE.atSealedChoice(club);
    await seat(other, 'sweden', rival);
    const lonePhone = await subscribe(rival);
    expect(await heard(lonePhone)).toHaveLength(1);
    other.tokens.sweden = rival.token;
    await other.answer('sweden', 'field');
    expect(await heard(lonePhone)).toEqual([]);
  });

  it('of no withdrawal through Apple, which would end the subscription', () => {
    const phone = { told: [{ key: 'gone', withdrawnIn: 'UTC' }] };
    const next = (url: string) => nextMessage({ url, phone } as any, { alerts: [], count: 0 }, Date.now());
    expect(next('https://push.example/1')?.message.withdrawal).toBe(true);
    expect(next('https://web.push.apple.com/1')).toBeUndefined();
  });

  it('of a new, moved and cancelled night, and the day before unless they have answered', async () => {
    setClock('2027-06-07T10:00Z');
    const [member, prompt] = [await newMember(), await newMember()];
    const [phone, promptPhone] = [await subscribe(member), await subscribe(prompt)];
    setClock('2027-06-07T10:01Z');
    const night = { startsAt: '2027-06-10T19:00', timeZone: 'Europe/London', place: 'The hut' };
    const { id } = (await ok(club.organizer.post('/admin/nights', night))).body;
    const body = 'Thursday 10 June 2027, 19:00 (Europe/London), at The hut.';
    expect(await heard(phone)).toEqual([{ title: 'A new club night', body, url: `/nights/${id}`, count: 0 }]);
    await ok(club.organizer.patch(`/admin/nights/${id}`, { startsAt: '2027-06-10T19:30' }));
    expect(await heard(phone)).toMatchObject([{ title: 'A club night has changed' }]);
    setClock('2027-06-07T10:02Z');
    expect(await heard(await subscribe(await newMember()))).toEqual([]);

    await ok(prompt.api.put(`/nights/${id}/attendance`, { coming: false }));
    promptPhone.take();
    expect(await heard(phone, '2027-06-08T20:00Z')).toEqual([]);
    expect(await heard(phone, '2027-06-09T07:00Z')).toMatchObject([
      { title: 'Are you coming to the club night?' },
    ]);
    expect([await heard(phone, '2027-06-10T12:00Z'), promptPhone.take()]).toEqual([[], []]);
    await ok(club.organizer.delete(`/admin/nights/${id}`));
    expect(await heard(phone)).toMatchObject([{ title: 'A club night is cancelled' }]);
  });

  it('nothing while their device is lent, and catches up afterwards', async () => {
    const { campaign, member } = await awaited();
    await ok(campaign.admin.put('/organizers', { members: [member.id] }));
    const { phone, subscriber } = await subscribeInBrowser(member);
    const desk = await phone.open(`/admin/campaigns/${campaign.id}`);
    const lent = await desk.press('Lend this device to Sweden', { pin: '4711' });
    expect(await heard(subscriber)).toEqual([]);
    await lent.press('End without choosing', { pin: '4711' });
    expect(await heard(subscriber)).toHaveLength(1);
  });
});

describe('a push service that answers', () => {
  it.each([404, 410])('%i ends the subscription', async (code) => {
    const phone = await subscribe((await awaited()).member);
    phone.answers.push(status(code));
    expect([(await heard(phone)).length, isStored(phone)]).toEqual([1, false]);
  });

  it('429 is tried again when it said, with what is true by then', async () => {
    const [one, other] = [await awaited(), await awaited()];
    const phones = [await subscribe(one.member), await subscribe(other.member)];
    for (const phone of phones) phone.answers.push(status(429, { 'Retry-After': '120' }));
    const retryAt = (time: string) => {
      setClock(time);
      for (const each of stored()) club.server.app.get(WebhookSender).sendQueued(each);
      return heard(phones[0]!);
    };
    expect([(await heard(phones[0]!)).length, phones[1]!.take().length]).toEqual([1, 1]);
    await ok(other.campaign.admin.post('/battles/1/cancellation', {}));
    expect(await retryAt('2027-07-05T10:01:59Z')).toEqual([]);
    expect(await retryAt('2027-07-05T10:02:00Z')).toHaveLength(1);
    expect([await heard(phones[0]!), phones[1]!.take()]).toEqual([[], []]);
  });
});

describe('a subscription', () => {
  it('ends by its button, a sign-out, a revocation or a removal, and no restore brings it back', async () => {
    const [member, leaver] = [await newMember(), await newMember()];
    const [off, out] = [await subscribeInBrowser(member), await subscribeInBrowser(member)];
    const { invitation } = (await ok(member.api.post(`/members/${member.id}/device-links`))).body;
    const { token } = (await ok(club.anyone.post(`/invitations/${invitation}/accept`))).body;
    const revoked = await subscribe({ ...member, api: new Client(club, token) });
    const ended = [off.subscriber, out.subscriber, revoked, await subscribe(leaver)];
    const kept = await subscribe(member);
    const backup = join(club.folder, 'backup.sqlite');
    await copyDatabaseFile(club.databasePath, backup);

    await off.page.press('Turn them off');
    await out.page.press('Sign out');
    const { device } = stored().find(({ url }) => url === revoked.subscription.endpoint)!.phone;
    await ok(member.api.delete(`/members/${member.id}/devices/${device}`));
    await ok(club.organizer.delete(`/admin/members/${leaver.id}`));
    expect([ended.filter(isStored), isStored(kept)]).toEqual([[], true]);
    await club.server.stop();
    await restoreDatabase(backup, club.databasePath);
    await club.open();
    expect([ended.filter(isStored), isStored(kept)]).toEqual([[], true]);
  });

  it('follows its member into a merge', async () => {
    const [{ member }, twin] = [await awaited(), await newMember()];
    const phone = await subscribe(twin);
    await ok(club.organizer.post(`/admin/members/${twin.id}/merge`, { into: member.id }));
    expect(await heard(phone)).toHaveLength(1);
  });

  it('keeps its id when sent again, is its member’s alone, and is one of at most ten', async () => {
    const [member, other] = [await newMember(), await newMember()];
    const { subscription } = newSubscriber(serverKey);
    const [first, again] = await Promise.all([post(member, subscription), post(member, subscription)]);
    expect(again.body).toEqual({ id: first.body.id });
    await other.api.delete(`/members/${other.id}/push-subscriptions/${first.body.id}`).expect(404);
    for (let count = 1; count < 10; count++) await subscribe(member);
    const refused = await post(member, newSubscriber(serverKey).subscription);
    expect([refused.status, refused.body.code]).toEqual([409, 'too-many-subscriptions']);
  });

  it('is refused if it is malformed or private', async () => {
    const member = await newMember();
    const { keys } = newSubscriber(serverKey).subscription;
    const offCurve = Buffer.alloc(65, 4).toString('base64url');
    const { endpoint } = newSubscriber(serverKey).subscription;
    for (const [field, body] of [
      ['endpoint', { keys }],
      ['endpoint', { endpoint: 'nowhere', keys }],
      ['keys', { endpoint }],
      ['keys.auth', { endpoint, keys: { ...keys, auth: 'short' } }],
      ['keys.p256dh', { endpoint, keys: { ...keys, p256dh: 'short' } }],
      ['keys.p256dh', { endpoint, keys: { ...keys, p256dh: offCurve } }],
    ] as const)
      expect((await post(member, body).expect(400)).body.errors).toMatchObject([{ field }]);

    allowPrivate(false);
    for (const address of [endpoint, endpoint.replace('http://127.0.0.1', 'https://localhost')])
      expect((await post(member, { endpoint: address, keys }).expect(422)).body.code).toBe('private-address');
    await post(member, { endpoint: 'http://push.invalid/1', keys }).expect(400);
    expect(stored()).toEqual([]);
  });

  it('and the server’s keys are in no export', async () => {
    const { campaign, member } = await awaited();
    const { subscription } = await subscribe(member);
    const [{ privateKey }] = await club.server.app
      .get(DatabaseService)
      .reader.query('SELECT * FROM push_keys');
    const { text } = await ok(campaign.admin.post('/exports'));
    expect(text).toContain(member.name);
    for (const secret of [privateKey, subscription.endpoint, subscription.keys.auth])
      expect(text).not.toContain(secret);
  });
});

it('serves a manifest whose icons exist, and counts what waits in the title', async () => {
  const site = new Client(club, undefined, '');
  const { type, text } = await ok(site.get('/manifest.webmanifest').buffer());
  const manifest = JSON.parse(text);
  expect([type, manifest.display, manifest.start_url]).toEqual([
    'application/manifest+json',
    'standalone',
    '/',
  ]);
  for (const { src, sizes } of manifest.icons) {
    const png: Buffer = (await ok(site.get(src))).body;
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  const { campaign, member } = await awaited();
  expect(await club.page(`/campaigns/${campaign.id}`, member.token)).toContain('<title>(1) Winter season');
});

it('offers an invitation, a result, a night and the gazette to a chat, as two lines and a link', async () => {
  const { campaign, member } = await awaited();
  const phone = await phoneOf(club, member);
  const shared = ({ html }: DrawnPage) =>
    new URL(html.querySelector('a[href^="https://wa.me/"]')!.attributes.href!).searchParams
      .get('text')!
      .split('\n');
  const linked = await (await phone.open(`/members/${member.id}`)).press('Link another device');
  expect(shared(linked)).toEqual([
    expect.stringContaining(member.name),
    expect.any(String),
    linked.html.querySelector('a.code')!.text,
  ]);

  await HRE.toTheTable(campaign);
  await ok(campaign.as('sweden').put('/battles/1/result', DECLARED));
  const night = { startsAt: '2027-09-02T19:00', timeZone: 'UTC' };
  const { id } = (await ok(club.organizer.post('/admin/nights', night))).body;
  for (const [path, line] of [
    [`/campaigns/${campaign.id}/battles/1`, /^Tactical victory for \w+, to be confirmed$/],
    [`/campaigns/${campaign.id}/gazette`, /imperial crown/],
    [`/nights/${id}`, /^Thursday 2 September 2027, 19:00/],
  ] as const)
    expect(shared(await phone.open(path))).toEqual([
      expect.stringMatching(/\w/),
      expect.stringMatching(line),
      expect.stringContaining(club.url + path),
    ]);
});
