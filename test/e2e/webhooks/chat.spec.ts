import { join } from 'node:path';
import { MembersService } from '../../../src/access/members.service';
import { CampaignStore } from '../../../src/campaigns/campaign-store';
import type { People } from '../../../src/campaigns/campaign.entity';
import { CampaignsService } from '../../../src/campaigns/campaigns.service';
import { RulesetRegistry } from '../../../src/campaigns/ruleset-registry';
import { DeadlineScheduler } from '../../../src/deadlines/deadline-scheduler';
import { addEntry } from '../../../src/engine/commands';
import { ORGANIZER } from '../../../src/engine/seats';
import { ReminderScheduler } from '../../../src/integrations/webhooks/reminder-scheduler';
import { DatabaseService } from '../../../src/platform/storage/database.service';
import { hrePlugin } from '../../../src/rulesets/hre/hre.plugin';
import { CARD_FOLDERS, loadCardRules } from '../../../src/rulesets/hre/hre.ruleset';
import { PRINTED_CARDS } from '../../../src/rulesets/hre/material';
import { completeDecks } from '../../../src/rulesets/hre/rules/decks/card-rules';
import { createHreRuleset } from '../../../src/rulesets/hre/rules/ruleset';
import { ok, type TestCampaign, useClub } from '../../support/club';
import { DECLARED, HRE, PALATINATE, STAGES, useClock } from '../../support/stages';
import { playBots, stored } from '../../support/stored';
import { ScriptedDice } from '../../support/table';
import { Receiver, until } from './receiver';

const club = useClub({ WEBHOOKS_ALLOW_PRIVATE: 'true' });
const setClock = useClock();
const receiver = new Receiver();

beforeAll(() => receiver.open());
afterAll(() => receiver.close());

/** Adds a webhook, and gives a function for the bodies that it has sent since the last call. */
async function listen(campaign: TestCampaign, format = 'discord') {
  const url = `${receiver.url}/${campaign.id}/${format}`;
  const { id } = (await ok(campaign.admin.post('/webhooks', { url, format }))).body;
  let read = 0;
  return async () => {
    await until(async () =>
      (await campaign.admin.items(`/webhooks/${id}/deliveries`)).every(({ status }) => status !== 'pending'),
    );
    const fresh = receiver.received.filter(({ path }) => url.endsWith(path)).slice(read);
    read += fresh.length;
    return fresh.map(({ json }) => json);
  };
}

function setIds(member: string, number: number) {
  const members = club.server.app.get(MembersService);
  const ids = { discordId: discordId(number), slackId: `U0000000${number}` };
  return club.server.app
    .get(DatabaseService)
    .write((transaction) => members.update(transaction, members.find(member)!, ids));
}

async function addMember(name: string, number: number) {
  const { app } = club.server;
  const { id } = await app
    .get(DatabaseService)
    .write((transaction) => app.get(MembersService).add(transaction, name));
  await setIds(id, number);
  return id;
}

function setPeople({ id }: TestCampaign, changes: Partial<People>) {
  const { app } = club.server;
  return app.get(DatabaseService).write(async (transaction) => {
    const edit = app
      .get(CampaignsService)
      .edit(transaction, await app.get(CampaignStore).findIn(transaction, id));
    await edit.amend({ people: { ...edit.campaign.people, ...changes } });
    edit.play(ORGANIZER, addEntry({ type: 'people', text: 'Somebody joins.' }));
  });
}

const discordId = (number: number) => `10000000000000000${number}`;
const giveIds = async (campaign: TestCampaign, seat: string, number: number) =>
  setIds((await stored(club, campaign)).people.seats[seat]![0]!, number);
const notified = (posts: any[]) => posts.flatMap(({ allowed_mentions }) => allowed_mentions.users ?? []);

async function fight(campaign: TestCampaign, reporter: string) {
  await ok(campaign.as(reporter).post('/battles/1/aids/lutzen', { action: { type: 'king-removed' } }));
  await ok(campaign.as(reporter).put('/battles/1/result', DECLARED));
  await ok(campaign.organizer.post('/battles/1/confirmation'));
  await campaign.applyDefaults((wait) => wait.kind === 'ready');
}

describe('a battle in a chat', () => {
  it('is two posts in the Empire, while a program gets every entry', async () => {
    const campaign = await club.start('hre', HRE.seats, { seed: 'chat' });
    await campaign.applyDefaults();
    const [chat, program] = [await listen(campaign), await listen(campaign, 'json')];
    const { lastSeq } = await campaign.anyone.read('');
    await ok(campaign.admin.post('/battles', { seats: ['bavaria', 'sweden'] }));
    expect(await chat()).toMatchObject([{ content: expect.stringMatching(/• Battle 1: \w+ attacks/) }]);
    await campaign.applyDefaults();
    const events = await program();
    await club.restart();
    await fight(campaign, 'bavaria');

    const [over, ...more] = await chat();
    expect(more).toEqual([]);
    expect(over.content).toMatch(
      /⚔ Battle 1 \(.+\) is over\. Tactical victory for .* fields .* takes .*\/battles\/1/s,
    );
    const log = await campaign.anyone.items(`/log?after=${lastSeq}`);
    expect(over.content).not.toContain('Replacement Roll');
    expect(log.find(({ type }) => type === 'table-aid').text).toContain('Replacement Roll');
    events.push(...(await program()));
    expect(events.flatMap(({ data }) => data.entries.map(({ seq }: any) => seq))).toEqual(
      log.map(({ seq }) => seq),
    );
  });

  it('is two posts in the Palatinate', async () => {
    const campaign = await PALATINATE.atSealedChoice(club);
    await ok(campaign.as('spanish').put('/orders/spinola', { steps: [{ to: 'veldenz', units: [] }] }));
    for (const seat of ['spanish', 'imperial']) await campaign.answer(seat, 'ready');
    const chat = await listen(campaign, 'slack');
    await campaign.answer('protestant', 'ready');
    await campaign.applyDefaults();
    await fight(campaign, 'spanish');
    expect((await chat()).map(({ text }) => text)).toEqual([
      expect.stringMatching(/Spinola marches.*Battle at Veldenz.*The ground at Veldenz/s),
      expect.stringMatching(/is over\. Tactical victory.*capture Veldenz.*Turn 2.*orders are awaited/s),
    ]);
  });

  it.each(STAGES)('is told at its end exactly once, over a whole $ruleset campaign', async (stage) => {
    const campaign = await club.start(stage.ruleset, stage.seats, { seed: 'season' });
    const chat = await listen(campaign);
    await playBots(club, campaign);
    const contents = (await chat()).map(({ content }) => content);
    const ended = [...contents.join().matchAll(/⚔ Battle (\d+)/g)].map(([, id]) => id);
    expect(ended.length).toBeGreaterThan(2);
    expect(ended.sort()).toEqual((await campaign.anyone.items('/battles')).map(({ id }) => id).sort());
    for (const content of contents) expect(content.length).toBeLessThanOrEqual(2000);
  });

  it('tells that it is called off, without what a rollback undid', async () => {
    const campaign = await HRE.atSealedChoice(club);
    await HRE.toTheTable(campaign);
    const { lastSeq } = await campaign.anyone.read('');
    await ok(campaign.as('bavaria').put('/battles/1/result', DECLARED));
    await ok(campaign.admin.post('/rollbacks', { toSeq: lastSeq, reason: 'Wrong battle.' }));
    const chat = await listen(campaign);
    await ok(campaign.admin.post('/battles/1/cancellation', { reason: 'Snow' }));
    const posts = await chat();
    expect(posts).toMatchObject([{ content: expect.stringMatching(/is called off\..*Snow/s) }]);
    expect(posts[0].content).not.toContain('reports');
  });
});

it('hears nothing of a seat that has answered while others have not', async () => {
  const campaign = await PALATINATE.atSealedChoice(club);
  const chat = await listen(campaign);
  for (const seat of ['spanish', 'imperial']) await campaign.answer(seat, 'ready');
  expect(await chat()).toEqual([]);
});

it('a new card’s entry reaches the news, the gazette, the wall, the digest, the filter and the chat', async () => {
  // All that is added is the card's file and its line of data.
  const rules = loadCardRules([...CARD_FOLDERS, join(__dirname, '../../scenarios/hre/new-card')]);
  const events = [...PRINTED_CARDS.events, { id: 'tribute', name: 'Tribute', copies: 1, effect: 'tribute' }];
  const material = completeDecks({ ...PRINTED_CARDS, events }, rules);
  const { all } = club.server.app.get(RulesetRegistry);
  all.unshift({ ...hrePlugin, rules: createHreRuleset(rules), wars: undefined, material: () => material });

  const campaign = await club.start('hre', ['austria', 'spain', 'bavaria'], {
    settings: { setup: 'historical' },
  });
  const chat = await listen(campaign);
  await ok(campaign.admin.post('/draws', { seat: 'spain', card: 'tribute', reason: 'A test' }));
  await campaign.answer('spain', 'tribute', ['artois']);
  const tellings = {
    news: await campaign.as('spain').read('/news'),
    gazette: await campaign.anyone.read('/gazette'),
    wall: await campaign.anyone.read('/display'),
    digest: await campaign.admin.read('/digest'),
    filter: await campaign.anyone.read('/log?power=spain&kind=events'),
    chat: await chat(),
    bystandersNews: await campaign.as('bavaria').read('/news'),
    bystandersFilter: await campaign.anyone.read('/log?power=bavaria'),
  };
  all.shift();
  const told = Object.entries(tellings).filter(([, body]) =>
    JSON.stringify(body).includes('Spain gives Artois to the Emperor.'),
  );
  expect(told.map(([name]) => name)).toEqual(['news', 'gazette', 'wall', 'digest', 'filter', 'chat']);
});

describe.each(STAGES)('mentions in $ruleset', (stage) => {
  it('go to the commanders of a battle, and to no program', async () => {
    const campaign = await stage.atSealedChoice(
      club,
      stage === HRE ? { settings: { draws: 'automatic' } } : {},
    );
    await giveIds(campaign, stage.seat, 1);
    await giveIds(campaign, stage.rival, 2);
    await giveIds(
      campaign,
      stage.seats.find((seat) => seat !== stage.seat && seat !== stage.rival)!,
      3,
    );
    await stage.toTheTable(campaign);
    const standIn = await addMember(`<@${discordId(3)}> <!here>`, 4);
    const { seats } = await campaign.anyone.read('/battles/1');
    const side = seats.attacker.includes(stage.rival) ? 'attacker' : 'defender';
    const [discord, slack, program] = [
      await listen(campaign),
      await listen(campaign, 'slack'),
      await listen(campaign, 'json'),
    ];
    await setPeople(campaign, { commanders: [{ battle: '1', side, members: [standIn] }] });
    expect(notified(await discord())).toEqual([discordId(4)]);
    await slack();

    await ok(campaign.as(stage.seat).put('/battles/1/result', DECLARED));
    const posts = await discord();
    expect(notified(posts)).toEqual([discordId(4)]);
    expect(posts[0].content.match(/<@\d+>/g)).toEqual([`<@${discordId(4)}>`]);
    expect((await slack())[0].text.match(/<.*?>/g)).toEqual(['<@U00000004>']);
    expect(JSON.stringify(await program())).not.toMatch(/0000004/);
  });

  it('remind whoever has not answered, once, even across a restart and a brief pause', async () => {
    const remindAt = async (time: string) => {
      setClock(time);
      await club.server.app.get(ReminderScheduler).sweep();
      return chat();
    };
    setClock('2027-01-04T10:00Z');
    const campaign = await stage.atSealedChoice(club, { settings: { timeZone: 'Europe/London' } });
    await giveIds(campaign, stage.seat, 1);
    await giveIds(campaign, stage.rival, 2);
    await ok(campaign.admin.put('/deadlines', { days: 3 }));
    await campaign.answer(stage.rival, stage.sealedKind);
    const chat = await listen(campaign);

    expect(await remindAt('2027-01-06T09:59Z')).toEqual([]);
    const posts = await remindAt('2027-01-06T10:00Z');
    expect(notified(posts)).toEqual([discordId(1)]);
    expect(posts[0].content.replaceAll('\u200b', '')).toMatch(
      /A reminder: .* Due 7 Jan 2027, 10:00 \(Europe\/London\)/,
    );
    await club.restart();
    expect(await remindAt('2027-01-06T11:00Z')).toEqual([]);
    await ok(campaign.admin.post('/deadlines/pause'));
    setClock('2027-01-06T13:00Z');
    await ok(campaign.admin.post('/deadlines/resume'));
    expect(notified(await remindAt('2027-01-07T11:00Z'))).toEqual([]);

    // The grace after an outage is a new deadline.
    setClock('2027-01-09T08:00Z');
    await club.restart();
    await club.server.app.get(DeadlineScheduler).sweep();
    expect(notified(await remindAt('2027-01-09T08:00Z'))).toEqual([discordId(1)]);
  });
});

it('mentions each member of a seat on its turn, and reminds halfway through a short time', async () => {
  setClock('2027-02-01T10:00Z');
  const campaign = await club.start('hre', HRE.seats);
  await campaign.applyDefaults();
  await giveIds(campaign, 'sweden', 1);
  await giveIds(campaign, 'bavaria', 2);
  const { seats } = (await stored(club, campaign)).people;
  await setPeople(campaign, {
    seats: { ...seats, bavaria: [...seats.bavaria!, await addMember('Mate', 3)] },
  });
  await ok(campaign.admin.put('/deadlines', { hours: 2 }));
  const chat = await listen(campaign);
  await ok(campaign.as('sweden').post('/challenges', { opponent: 'bavaria' }));
  const both = [discordId(2), discordId(3)];
  expect(notified(await chat())).toEqual(both);
  for (const [time, expected] of [
    ['10:59', []],
    ['11:00', both],
    ['11:59', []],
  ] as const) {
    setClock(`2027-02-01T${time}Z`);
    await club.server.app.get(ReminderScheduler).sweep();
    expect(notified(await chat())).toEqual(expected);
  }
});

it('reminds a seat by name if its member has no chat id', async () => {
  setClock('2027-03-01T10:00Z');
  const campaign = await HRE.atSealedChoice(club);
  await ok(campaign.admin.put('/deadlines', { hours: 2 }));
  const chat = await listen(campaign);
  setClock('2027-03-01T11:00Z');
  await club.server.app.get(ReminderScheduler).sweep();
  const posts = await chat();
  expect(notified(posts)).toEqual([]);
  expect(posts[0].content).toContain('A reminder: Player of bavaria as Bavaria');
});

it('mentions the campaign’s organizers when only they can go on', async () => {
  const campaign = await HRE.atSealedChoice(club);
  await HRE.toTheTable(campaign);
  await giveIds(campaign, 'sweden', 1);
  await setPeople(campaign, { organizers: [await addMember('Olga', 2)] });
  const chat = await listen(campaign);
  await ok(campaign.as('bavaria').put('/battles/1/result', DECLARED));
  expect(notified(await chat())).toEqual([discordId(2)]);
});

it('says the same in a chat whichever intrigue a player holds and seals', async () => {
  async function heard(intrigueRoll: number, fieldsIt: boolean) {
    const dice = new ScriptedDice();
    club.useDice(dice);
    const more = { seed: 'secrets', settings: { setup: 'historical' } };
    const campaign = await club.start('hre', ['austria', 'spain', 'palatine'], more);
    await giveIds(campaign, 'austria', 1);
    await giveIds(campaign, 'palatine', 2);
    const chat = await listen(campaign);
    dice.script(intrigueRoll, 1);
    await ok(campaign.admin.post('/draws', { seat: 'palatine', deck: 'intrigue', reason: 'A prize' }));
    await ok(campaign.admin.post('/battles', { seats: ['austria', 'palatine'] }));
    await campaign.applyDefaults((wait) => wait.kind === 'field');
    const intrigue = (await campaign.as('palatine').read('/hands/palatine')).cards.at(-1).id;
    await campaign.answer('palatine', 'field', ['anhalt', 'lower-bohemia', fieldsIt ? intrigue : 'mansfeld']);
    await ok(campaign.admin.post('/battles/1/cancellation', {}));
    return { intrigue, posts: JSON.stringify(await chat()).replaceAll(campaign.id, '') };
  }
  const [one, other] = [await heard(6, true), await heard(8, false)];
  expect(one.intrigue).not.toBe(other.intrigue);
  expect(one.posts).toContain(discordId(2));
  expect(other.posts).toBe(one.posts);
});

it('a hand-over calls on the new holder, and not on the old', async () => {
  const campaign = await HRE.atSealedChoice(club);
  await giveIds(campaign, 'bavaria', 1);
  await campaign.answer('bavaria', 'field');
  const posts = await listen(campaign);
  await ok(campaign.admin.put('/seats/bavaria/members', { members: [await addMember('Anna', 2)] }));
  expect(notified(await posts())).toEqual([discordId(2)]);
  await campaign.admin.post('/seats/constructor/hand-over', { name: 'Ben' }).expect(404);
  await ok(campaign.admin.post('/seats', { id: 'austria', name: 'Ferdinand' }));
});
