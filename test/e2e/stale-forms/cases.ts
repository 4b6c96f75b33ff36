import { type Club, ok, type TestCampaign } from '../../support/club';
import type { Entries } from '../../support/phone';
import { DECLARED, HRE, PALATINATE } from '../../support/stages';
import { ABSENCE_FORMS } from './absence-cases';
import { TREATY_FORMS } from './treaty-cases';
import { TROOP_FORMS } from './troop-cases';
import { LOST_UNITS } from './lost-units';
import { NEWS_FORMS } from './news-cases';
import { HOUSEKEEPING_FORMS } from './housekeeping-cases';
import { PEOPLE_FORMS } from './people-cases';
import { STORY_FORMS } from './story-cases';
import { FAILING_WEBHOOKS } from './webhook-cases';

/** One form, drawn before somebody else changes the same thing, and sent after. */
export interface StaleForm {
  name: string;
  start(club: Club): Promise<TestCampaign>;
  /** A seat, or the organizer. */
  sender: string;
  /** It follows the address of the campaign, or with `desk` that of its desk. */
  page?: string;
  desk?: string;
  /** In place of both, for a page outside the campaign. */
  address?: string;
  /** The button and entries that lead to the form's page. */
  preview?: [string, Entries];
  button: string;
  entries?: Entries;
  meanwhile(campaign: TestCampaign): Promise<unknown>;
  /** Nothing is saved: the page says this, and one more tap goes ahead. */
  asks?: RegExp;
  /** Nothing is saved, because the rules no longer allow it. */
  refuses?: RegExp;
  /** Checks that both changes count. */
  both?(campaign: TestCampaign): Promise<void>;
}

const reason = 'Agreed at the table.';
const organizer = 'organizer';

type Start = StaleForm['start'];
const then =
  (start: Start, step: (campaign: TestCampaign) => Promise<unknown>): Start =>
  async (club) => {
    const campaign = await start(club);
    await step(campaign);
    return campaign;
  };
const admin = (path: string, body?: object) => (campaign: TestCampaign) =>
  ok(campaign.admin.post(path, body));
const logged = (type: string, count: number) => async (campaign: TestCampaign) =>
  expect((await campaign.anyone.items('/log')).filter((entry) => entry.type === type)).toHaveLength(count);
const listed = (path: string, count: number) => async (campaign: TestCampaign) =>
  expect(await campaign.admin.items(path)).toHaveLength(count);

const peace: Start = (club) =>
  club.start('hre', ['austria', 'bavaria', 'palatine'], {
    seed: 'stale',
    settings: { setup: 'historical', alliances: true, envoys: true },
  });
const voting = then(peace, admin('/diets', { motion: 'edict-of-reversal' }));
const hreTable = then(HRE.atSealedChoice, HRE.toTheTable);
const report =
  (seat: string, more: object = {}) =>
  (campaign: TestCampaign) =>
    ok(campaign.as(seat).put('/battles/1/result', { ...DECLARED, ...more }));
const hreReported = then(hreTable, report('sweden'));
const ordering: Start = (club) => club.start('palatinate', [...PALATINATE.seats, 'gray'], { seed: 'desk' });
const palatinateTable = then(ordering, PALATINATE.toTheTable);
const withDeadlines = then(voting, (campaign) => ok(campaign.admin.put('/deadlines', { days: 3 })));
const longerDeadlines = (campaign: TestCampaign) => ok(campaign.admin.put('/deadlines', { days: 7 }));
const handOver = admin('/seats/austria/hand-over', { name: 'Anna' });
const useAid = (aid: string, action: object) => (campaign: TestCampaign) =>
  ok(campaign.as('sweden').post(`/battles/1/aids/${aid}`, { action }));
const NO_LOSSES = { horse: 0, foot: 0, artillery: 0, leaders: 0 };
const buy = (id: string, count: number) => (campaign: TestCampaign) =>
  ok(
    campaign
      .as('gray')
      .put('/battles/1/army', { contingents: [{ list: 'protestant-union', troops: [{ id, count }] }] }),
  );
const WEBHOOK = { url: 'https://never-called.invalid', format: 'json', waitsOnly: true };
const removeFirst = (path: string) => async (campaign: TestCampaign) =>
  ok(campaign.admin.delete(`${path}/${(await campaign.admin.items(path))[0].id}`));
const withOwnToken = then(peace, (campaign) => ok(campaign.as('austria').post('/tokens', { name: 'Bot' })));

const AT_THE_TABLE: StaleForm[] = [
  {
    name: "each army's losses in one Lützen aid",
    start: hreTable,
    sender: 'bavaria',
    page: '/battles/1/aids/lutzen',
    button: 'Count the losses',
    entries: { 'entries.2.attacker.horse': 170 },
    meanwhile: useAid('lutzen', {
      type: 'losses',
      attacker: NO_LOSSES,
      defender: { ...NO_LOSSES, horse: 200, foot: 55 },
    }),
    // Tabletop 3.1: 255 less 170 is 85, a marginal Swedish victory.
    both: async (campaign) =>
      expect((await campaign.anyone.read('/battles/1/aids/lutzen')).outcome).toMatchObject({
        winner: 'attacker',
        margin: 'tactical',
        reason: expect.stringContaining('difference of 85'),
      }),
  },
  {
    name: 'the same figure in one Lützen aid',
    start: hreTable,
    sender: 'bavaria',
    page: '/battles/1/aids/lutzen',
    button: 'Count the losses',
    entries: { 'entries.2.attacker.horse': 170 },
    meanwhile: useAid('lutzen', {
      type: 'losses',
      attacker: { ...NO_LOSSES, horse: 90 },
      defender: NO_LOSSES,
    }),
    asks: /“Horse lost” \(\w+\): Sweden has changed this to 90\./,
  },
  {
    name: "one army's baggage and formations in the Renaissance aid",
    start: hreTable,
    sender: 'bavaria',
    page: '/battles/1/aids/renaissance',
    button: 'Set the army',
    entries: { 'entries.0.formationsHalved': 1 },
    meanwhile: useAid('renaissance', {
      type: 'army',
      side: 'attacker',
      formationsHalved: 0,
      baggageLost: true,
      commanderLost: false,
    }),
    both: async (campaign) =>
      expect((await campaign.anyone.read('/battles/1/aids/renaissance')).state.attacker).toEqual({
        formationsHalved: 1,
        baggageLost: true,
        commanderLost: false,
      }),
  },
  {
    name: "each army's stands in the fast-play aid",
    start: hreTable,
    sender: 'bavaria',
    page: '/battles/1/aids/fast-play',
    button: 'Set the armies',
    entries: { 'entries.0.attacker.standsAtStart': 60, 'entries.0.attacker.standsAtEnd': 50 },
    meanwhile: useAid('fast-play', {
      type: 'armies',
      attacker: { drill: 'imperial', standsAtStart: 224, standsAtEnd: 224 },
      defender: { drill: 'swedish', standsAtStart: 70, standsAtEnd: 65 },
    }),
    both: async (campaign) =>
      expect((await campaign.anyone.read('/battles/1/aids/fast-play')).facts.standsLost).toEqual({
        attacker: 10,
        defender: 5,
      }),
  },
  {
    name: 'a report over one that has come in',
    start: hreTable,
    sender: 'bavaria',
    page: '/battles/1/report',
    button: 'Decisive victory for Bavaria',
    meanwhile: report('sweden'),
    asks: /Sweden has reported a result since you last looked: Tactical victory for/,
  },
  {
    name: 'a confirmation, after a wounded leader was added',
    start: then(palatinateTable, report('spanish')),
    sender: 'protestant',
    page: '/battles/1',
    button: 'Confirm the result',
    meanwhile: report('spanish', { wounded: ['spinola'] }),
    asks: /Spanish command has reported .* Wounded: Spinola\./,
  },
  {
    name: 'a battle by dice, after a result came from the table',
    start: hreTable,
    sender: organizer,
    desk: '',
    button: 'Fight it by dice',
    meanwhile: report('sweden'),
    asks: /Sweden has reported a result/,
  },
  {
    name: 'a free roll',
    start: peace,
    sender: 'austria',
    page: '/dice',
    button: 'Roll',
    meanwhile: (campaign) => ok(campaign.as('bavaria').post('/dice', { count: 1, sides: 6 })),
    both: logged('free-roll', 2),
  },
];

const AT_THE_DESK: StaleForm[] = [
  {
    name: "a player's choice, after he has sealed it himself",
    start: voting,
    sender: organizer,
    desk: '',
    button: 'For',
    meanwhile: (campaign) => campaign.answer('austria', 'diet-vote', ['against']),
    asks: /^Not done\. Austria has answered since you last looked\. Yours would replace that answer\. Go ahead/,
  },
  {
    name: 'a sealed answer, after another phone of that seat gave one',
    start: voting,
    sender: 'austria',
    page: '',
    button: 'For',
    meanwhile: (campaign) => campaign.answer('austria', 'diet-vote', ['against']),
    asks: /Austria has answered on another page since you last looked: Against/,
  },
  {
    name: 'a default, after the player has answered',
    start: voting,
    sender: organizer,
    desk: '',
    button: 'Apply the default',
    meanwhile: (campaign) => campaign.answer('austria', 'diet-vote', ['against']),
    refuses: /no longer waiting/,
  },
  {
    name: 'two settings',
    start: peace,
    sender: organizer,
    desk: '',
    button: 'Save the settings',
    entries: { timeZone: 'Europe/Prague' },
    meanwhile: (campaign) => ok(campaign.admin.patch('/options', { visibility: 'members' })),
    both: async (campaign) =>
      expect((await campaign.organizer.read('')).options).toMatchObject({
        visibility: 'members',
        timeZone: 'Europe/Prague',
      }),
  },
  {
    name: 'the end, after the end',
    start: peace,
    sender: organizer,
    desk: '',
    button: 'End the campaign',
    meanwhile: admin('/end'),
    refuses: /over/,
  },
  {
    name: 'a rollback, after more has happened',
    start: voting,
    sender: organizer,
    desk: '/rollback/preview?toSeq=1',
    button: 'Roll back',
    entries: { reason },
    meanwhile: (campaign) => campaign.answer('austria', 'diet-vote'),
    refuses: /More has happened/,
  },
  {
    name: 'deadlines, after they were changed',
    start: withDeadlines,
    sender: organizer,
    desk: '/deadlines',
    button: 'Set the deadlines',
    meanwhile: longerDeadlines,
    asks: /Players have 7 days/,
  },
  {
    name: 'lifting deadlines that were changed',
    start: withDeadlines,
    sender: organizer,
    desk: '/deadlines',
    button: 'Lift',
    meanwhile: longerDeadlines,
    asks: /Players have 7 days/,
  },
  {
    name: 'a second pause',
    start: withDeadlines,
    sender: organizer,
    desk: '/deadlines',
    button: 'Pause',
    meanwhile: admin('/deadlines/pause'),
    refuses: /already paused/,
  },
  {
    name: 'a second resumption',
    start: then(withDeadlines, admin('/deadlines/pause')),
    sender: organizer,
    desk: '/deadlines',
    button: 'Resume',
    meanwhile: admin('/deadlines/resume'),
    refuses: /not paused/,
  },
  {
    name: 'two extensions',
    start: withDeadlines,
    sender: organizer,
    desk: '/deadlines',
    button: 'Extend',
    meanwhile: admin('/deadlines/extensions', { days: 1 }),
    both: logged('deadlines', 3),
  },
  {
    name: 'a hand-over of a seat that has just changed hands',
    start: peace,
    sender: organizer,
    desk: '/seats',
    button: 'Hand over Austria',
    entries: { name: 'Latest heir' },
    meanwhile: handOver,
    asks: /The organizer has given Austria to Anna/,
  },
  {
    name: 'an invitation to a seat that has just changed hands',
    start: peace,
    sender: organizer,
    desk: '/seats',
    button: 'New invitation for Austria',
    meanwhile: handOver,
    asks: /Austria to Anna/,
  },
  {
    name: 'invitations for the free seats, twice',
    start: then(peace, handOver),
    sender: organizer,
    desk: '/seats',
    button: 'Invite every free seat',
    meanwhile: admin('/invitations'),
    both: logged('invitation', 2),
  },
  {
    name: "two of the organizer's tokens",
    start: peace,
    sender: organizer,
    desk: '/integrations',
    button: 'Make the token',
    entries: { name: 'Sheet' },
    meanwhile: admin('/tokens', { name: 'Bot' }),
    both: listed('/tokens', 2),
  },
  {
    name: "two of a seat's tokens",
    start: peace,
    sender: 'austria',
    page: '/seat/tokens',
    button: 'Make the token',
    entries: { name: 'Sheet' },
    meanwhile: admin('/tokens', { name: 'Bot', seat: 'austria' }),
    both: listed('/tokens', 2),
  },
  {
    name: 'a token that its seat revokes second',
    start: withOwnToken,
    sender: 'austria',
    page: '/seat/tokens',
    button: 'Revoke',
    meanwhile: removeFirst('/tokens'),
    refuses: /no token/,
  },
  {
    name: 'a token that the organizer revokes second',
    start: withOwnToken,
    sender: organizer,
    desk: '/integrations',
    button: 'Revoke',
    meanwhile: removeFirst('/tokens'),
    refuses: /no token/,
  },
  {
    name: 'two webhooks',
    start: peace,
    sender: organizer,
    desk: '/integrations',
    button: 'Add the webhook',
    entries: { ...WEBHOOK, url: `${WEBHOOK.url}/too` },
    meanwhile: admin('/webhooks', WEBHOOK),
    both: listed('/webhooks', 2),
  },
  ...['Remove', 'Send a test'].map((button) => ({
    name: `“${button}” for a webhook that is gone`,
    start: then(peace, admin('/webhooks', WEBHOOK)),
    sender: organizer,
    desk: '/integrations',
    button,
    meanwhile: removeFirst('/webhooks'),
    refuses: /no webhook/,
  })),
];

const challenge = (campaign: TestCampaign) =>
  ok(campaign.as('austria').post('/challenges', { opponent: 'bavaria' }));
const found = (seat: string) => (campaign: TestCampaign) =>
  ok(campaign.as(seat).put('/alliance', { alliance: 'catholic-league' }));
const fight = then(peace, async (campaign) => {
  await ok(campaign.admin.post('/battles', { seats: ['austria', 'bavaria'] }));
  await campaign.applyDefaults();
  await report('austria')(campaign);
  await ok(campaign.admin.post('/battles/1/draw'));
  await campaign.applyDefaults();
});

const IN_THE_EMPIRE = (killMansfeld: (campaign: TestCampaign) => Promise<unknown>): StaleForm[] => [
  {
    name: 'a draw for a result that was amended',
    start: hreReported,
    sender: organizer,
    page: '/battles/1',
    button: 'draw',
    meanwhile: report('bavaria', { winner: 'defender' }),
    asks: /Bavaria has reported a result/,
  },
  {
    name: 'cancelling a battle that has been fought',
    start: hreTable,
    sender: organizer,
    page: '/battles/1',
    button: 'Cancel the battle',
    meanwhile: report('sweden'),
    asks: /Sweden has reported a result/,
  },
  {
    name: 'a second challenge',
    start: peace,
    sender: 'austria',
    page: '',
    button: 'Challenge Bavaria',
    meanwhile: challenge,
    refuses: /yet to answer/,
  },
  {
    name: 'withdrawing a challenge that was accepted',
    start: then(peace, challenge),
    sender: 'austria',
    page: '',
    button: 'Withdraw',
    meanwhile: (campaign) => campaign.answer('bavaria', 'challenge', ['accept']),
    refuses: /challenge/,
  },
  {
    name: 'a second battle for one player',
    start: peace,
    sender: organizer,
    address: '/tonight',
    button: 'Open the battle',
    entries: { 'seats.0': 'austria', 'seats.1': 'bavaria' },
    meanwhile: admin('/battles', { seats: ['austria', 'palatine'] }),
    refuses: /Austria/,
  },
  {
    name: 'a battle entered afterwards, for a power that has begun another',
    start: peace,
    sender: organizer,
    desk: '/entered-battles?attacker=austria&defender=palatine',
    button: 'Enter the battle',
    entries: {
      result: JSON.stringify(DECLARED),
    },
    meanwhile: admin('/battles', { seats: ['austria', 'palatine'] }),
    refuses: /Austria must first finish battle 1/,
  },
  {
    name: 'two Diets',
    start: peace,
    sender: organizer,
    desk: '',
    button: 'Call a Diet',
    meanwhile: admin('/diets', { motion: 'edict-of-reversal' }),
    both: async (campaign) => expect(await campaign.anyone.items('/diets')).toHaveLength(2),
  },
  {
    name: 'an election, after another has crowned a new Emperor',
    start: peace,
    sender: organizer,
    desk: '',
    button: 'Call the election',
    async meanwhile(campaign) {
      await ok(campaign.admin.post('/elections'));
      const [{ options }] = await campaign.as('bavaria').items('/decisions');
      await campaign.answer('bavaria', 'stand', [options[0].id]);
      await campaign.applyDefaults();
    },
    asks: /Bavaria has become Emperor/,
  },
  {
    name: 'cancelling a Diet that has voted',
    start: voting,
    sender: organizer,
    desk: '',
    button: 'Cancel',
    meanwhile: (campaign) => campaign.applyDefaults(),
    refuses: /Diet|assembly/,
  },
  {
    name: 'two draws for one player',
    start: peace,
    sender: organizer,
    desk: '',
    button: 'Draw the card',
    entries: { deck: 'intrigue', reason },
    meanwhile: admin('/draws', { seat: 'austria', deck: 'intrigue', reason }),
    both: async (campaign) => {
      const { cards } = await campaign.as('austria').read('/hands/austria');
      expect(cards.filter((card: any) => card.deck === 'intrigue')).toHaveLength(2);
    },
  },
  {
    name: 'moving a territory that has changed hands',
    start: peace,
    sender: organizer,
    desk: '',
    button: 'Move it',
    entries: { card: 'metz', to: 'austria', reason },
    meanwhile: admin('/transfers', { card: 'metz', to: 'bavaria', reason }),
    asks: /Metz has gone to Bavaria/,
  },
  {
    name: 'two prices',
    start: peace,
    sender: organizer,
    desk: '',
    button: 'Save the prices',
    entries: { 'prices.reiters': 3 },
    meanwhile: (campaign) => ok(campaign.admin.patch('/prices', { prices: { gendarmes: 4 } })),
    both: async (campaign) =>
      expect((await campaign.anyone.read('/empire')).settings.prices).toMatchObject({
        reiters: 3,
        gendarmes: 4,
      }),
  },
  {
    name: 'two latecomers for one power',
    start: peace,
    sender: organizer,
    desk: '',
    button: 'Seat the latecomer',
    entries: { id: 'spain', name: 'Max' },
    meanwhile: admin('/seats', { id: 'spain', name: 'Anna' }),
    refuses: /Spain/,
  },
  {
    name: 'retiring a power that has just changed hands',
    start: peace,
    sender: organizer,
    desk: '',
    button: 'Retire it',
    entries: { seat: 'austria' },
    meanwhile: handOver,
    asks: /Austria to Anna/,
  },
  ...['Dismiss Mansfeld', 'Assassinate Mansfeld'].map((button) => ({
    name: `“${button}” after his death`,
    start: peace,
    sender: 'palatine',
    page: '',
    button,
    meanwhile: killMansfeld,
    asks: /this is now George of Brunswick/,
  })),
  {
    name: 'an envoy who has left',
    start: fight,
    sender: 'austria',
    page: '',
    button: 'Send the envoy',
    entries: { territory: 'venice' },
    async meanwhile(campaign) {
      const { envoys } = await campaign.as('austria').read('/odds');
      await ok(campaign.as('austria').post('/envoys', { territory: envoys.at(-1).id }));
    },
    refuses: /envoy/,
  },
  {
    name: 'founding an alliance that has been founded',
    start: peace,
    sender: 'austria',
    page: '',
    button: 'Found this alliance',
    meanwhile: found('bavaria'),
    asks: /Bavaria has founded the Catholic League/,
  },
  {
    name: 'withdrawing a request that was granted',
    start: then(then(peace, found('bavaria')), (campaign) =>
      ok(campaign.as('austria').put('/alliance', { alliance: 'catholic-league', sponsor: 'bavaria' })),
    ),
    sender: 'austria',
    page: '',
    button: 'Withdraw my request',
    async meanwhile(campaign) {
      const [{ kind, options }] = await campaign.as('bavaria').items('/decisions');
      await campaign.answer('bavaria', kind, [options[0].id]);
    },
    asks: /Austria has joined the Catholic League/,
  },
];

const correct = (what: string, body: object) => admin(`/corrections/${what}`, { ...body, reason });
const FIRST_TROOP = 'contingents.0.troops.0.count';

const IN_THE_PALATINATE: StaleForm[] = [
  {
    name: 'two halves of one army',
    start: palatinateTable,
    sender: 'protestant',
    page: '/battles/1/army',
    button: 'Save and check',
    entries: { [FIRST_TROOP]: 2 },
    meanwhile: buy('german-musketeers', 4),
    both: async (campaign) =>
      expect((await campaign.anyone.read('/battles/1')).armies.protestant[0].troops).toMatchObject([
        { id: 'cuirassiers', count: 2 },
        { id: 'german-musketeers', count: 4 },
      ]),
  },
  {
    name: 'the same troops of one army',
    start: palatinateTable,
    sender: 'protestant',
    page: '/battles/1/army',
    button: 'Save and check',
    entries: { [FIRST_TROOP]: 2 },
    meanwhile: buy('cuirassiers', 3),
    asks: /“Cuirassiers”: Gray has changed this to 3\./,
  },
  {
    name: 'a large battle, asked for twice',
    start: palatinateTable,
    sender: 'protestant',
    page: '/battles/1',
    button: 'large battle',
    meanwhile: (campaign) => ok(campaign.as('spanish').put('/battles/1/size', { large: true })),
    both: logged('battle-size', 1),
  },
  {
    name: 'an order, after another phone of that seat gave one',
    start: ordering,
    sender: 'spanish',
    page: '/orders/spinola?route=simmern',
    button: 'Save the order',
    meanwhile: (campaign) =>
      ok(campaign.as('spanish').put('/orders/spinola', { steps: [{ to: 'veldenz' }] })),
    asks: /Spinola now marches to Veldenz/,
  },
  {
    name: "the organizer's order for a seat that is ready, of whose own he learns nothing",
    start: ordering,
    sender: organizer,
    desk: '/orders/spinola?route=simmern',
    button: 'Save the order',
    async meanwhile(campaign) {
      await ok(campaign.as('spanish').put('/orders/spinola', { steps: [{ to: 'veldenz' }] }));
      await campaign.answer('spanish', 'ready');
    },
    asks: /^Not done\. Spanish command has answered since you last looked\. Your order would replace any of theirs\. Back/,
  },
  {
    name: 'closing orders that were closed',
    start: ordering,
    sender: organizer,
    desk: '',
    button: 'Close the orders now',
    meanwhile: admin('/orders/closure'),
    refuses: /turn|orders/i,
  },
  {
    name: 'a unit that was replaced',
    start: then(
      then(ordering, correct('gold', { side: 'catholic', gold: 4 })),
      correct('unit', { unit: 'catholic-lifeguard-1', area: null }),
    ),
    sender: 'imperial',
    page: '/orders',
    button: 'Replace it',
    meanwhile: (campaign) =>
      ok(campaign.as('imperial').post('/purchases', { unit: 'catholic-lifeguard-1', leader: 'tilly' })),
    refuses: /Lifeguard/,
  },
  {
    name: 'a correction of gold that has changed',
    start: ordering,
    sender: organizer,
    desk: '',
    preview: ['the gold’s correction', { side: 'catholic', gold: 2, reason }],
    button: 'Correct the gold',
    meanwhile: correct('gold', { side: 'catholic', gold: 5 }),
    asks: /the Catholics now have 5/,
  },
  {
    name: 'a correction of an area that has changed hands',
    start: ordering,
    sender: organizer,
    desk: '',
    preview: ['the control’s correction', { area: 'mosbach', controller: 'protestant', reason }],
    button: 'Correct the control',
    meanwhile: correct('control', { area: 'mosbach', controller: 'catholic' }),
    asks: /the Catholics control Mosbach/,
  },
  {
    name: 'a correction of a leader who has moved',
    start: ordering,
    sender: organizer,
    desk: '',
    preview: ['the leader’s correction', { leader: 'gray', area: '"mosbach"', reason }],
    button: 'Correct the leader',
    meanwhile: correct('leader', { leader: 'gray', area: 'simmern' }),
    asks: /Gray is at Simmern/,
  },
  {
    name: 'a correction of a unit that has moved',
    start: ordering,
    sender: organizer,
    desk: '',
    preview: ['the unit’s correction', { unit: 'catholic-lifeguard-1', area: '"bavaria"', reason }],
    button: 'Correct the unit',
    meanwhile: correct('unit', { unit: 'catholic-lifeguard-1', area: null }),
    asks: /is off the map/,
  },
];

export const staleForms = (script: (...dice: number[]) => void): StaleForm[] => [
  ...AT_THE_TABLE,
  ...TROOP_FORMS,
  ...AT_THE_DESK,
  ...FAILING_WEBHOOKS,
  ...IN_THE_EMPIRE((campaign) => {
    script(6);
    return ok(campaign.as('palatine').post('/assassinations', { leader: 'mansfeld' }));
  }),
  ...IN_THE_PALATINATE,
  ...LOST_UNITS,
  ...NEWS_FORMS,
  ...TREATY_FORMS,
  ...PEOPLE_FORMS,
  ...ABSENCE_FORMS,
  ...STORY_FORMS,
  ...HOUSEKEEPING_FORMS,
];
