import { clearSealed, endCampaign } from '../../../src/engine/commands';
import { answer } from '../../../src/engine/decisions';
import { defineCommand } from '../../../src/engine/game';
import { giveStandingOrders } from '../../../src/engine/standing-orders';
import { applyDefault } from '../../../src/engine/waits';
import { warMaterial } from '../../../src/rulesets/hre/material';
import {
  alliesToAid,
  scoresAfter,
  treatiesSeenBy,
  votesToAsk,
} from '../../../src/rulesets/hre/public/treaties';
import { summonDiet, summonElection } from '../../../src/rulesets/hre/rules/assemblies/calling';
import { cancelBattle } from '../../../src/rulesets/hre/rules/battle/closing';
import { arrangeBattle, challenge } from '../../../src/rulesets/hre/rules/battle/opening';
import { pairSeats } from '../../../src/rulesets/hre/rules/pairings';
import { join, retire } from '../../../src/rulesets/hre/rules/set-up';
import { settingsFrom } from '../../../src/rulesets/hre/rules/settings';
import { possibleTerms } from '../../../src/rulesets/hre/rules/treaties/choices';
import {
  acceptTreaty,
  dealFrom,
  dropOffer,
  type Proposal,
} from '../../../src/rulesets/hre/rules/treaties/offers';
import { aidAlly, proclaim } from '../../../src/rulesets/hre/rules/treaties/public-acts';
import type { TreatyView } from '../../../src/rulesets/hre/rules/treaties/treaty';
import { refusalOf } from '../../support/table';
import { Campaign, duel } from './campaign';
import { congress, lands, offer, sign } from './treaty-table';

const last = (campaign: Campaign, type: string) => campaign.log.findLast((entry) => entry.type === type);
const ended = (campaign: Campaign) => campaign.archived<TreatyView>('treaty').map(({ outcome }) => outcome);
const seen = (campaign: Campaign, seat: string, id: string) =>
  treatiesSeenBy(campaign, seat).find((each) => each.id === id);

/** The refusal, having checked that nothing has moved. */
function refused(campaign: Campaign, action: () => unknown) {
  const before = JSON.stringify([campaign.snapshot, campaign.log]);
  const { code, message, details } = refusalOf(action);
  expect(JSON.stringify([campaign.snapshot, campaign.log])).toBe(before);
  return { code, message, rule: details.rule, field: details.errors?.[0]?.field };
}

/** Opens a battle, and gives each side's troop points beyond those of its cards. */
function extraTroops(campaign: Campaign, attacker: string, defender: string) {
  const { armies, troopPoints } = campaign.muster(attacker, defender);
  const fielded = (side: 'attacker' | 'defender') =>
    armies![side].cards.reduce((sum, card) => sum + card.points, 0);
  return [troopPoints!.attacker - fielded('attacker'), troopPoints!.defender - fielded('defender')];
}

function finish(campaign: Campaign, winner: string | null = null) {
  campaign.decide(winner, campaign.material.territories.find(({ id }) => campaign.rollFor(id) > 0)!.id);
  campaign.defaults('take-territory');
}

it('treaties are on only in a club season, and nothing of them works without', () => {
  const presets = ['as-printed', 'full-season', 'club-season'] as const;
  expect(presets.map((preset) => settingsFrom({ preset }, 6).treaties)).toEqual([false, false, true]);
  const campaign = duel();
  const tries = [
    () => offer(campaign, 'austria', { to: 'bavaria', truce: 1 }),
    () => campaign.as('austria', proclaim({ text: 'Hear us' })),
    () => campaign.as('austria', aidAlly({ to: 'bavaria' })),
  ];
  expect(tries.map((each) => refusalOf(each).code)).toEqual(Array(3).fill('no-treaties'));
});

describe('an offer (16.1)', () => {
  const SWAP = { to: 'bavaria', give: lands('milan'), take: lands('bamberg') };

  it('logs nothing, holds nothing up, and is seen by its two seats alone', () => {
    const campaign = congress();
    const logged = campaign.log.length;
    const id = offer(campaign, 'austria', { ...SWAP, note: 'Between us' });
    expect([campaign.log.length, campaign.asked()]).toEqual([logged, []]);
    const notes = ['austria', 'bavaria', 'sweden', null].map((seat) =>
      treatiesSeenBy(campaign, seat).map(({ note }) => note),
    );
    expect(notes).toEqual([['Between us'], ['Between us'], [], []]);
    const guess = (tried: string) =>
      refused(campaign, () => campaign.as('sweden', acceptTreaty({ id: tried })));
    expect(guess(id)).toEqual(guess('never-made'));
  });

  it('is accepted once, by its receiver, and only while neither is in a battle', () => {
    const campaign = congress();
    const id = offer(campaign, 'austria', SWAP);
    const accept = (seat: string) => campaign.as(seat, acceptTreaty({ id }));
    expect(refused(campaign, () => accept('austria')).code).toBe('your-own-offer');
    const byOrganizer = () => campaign.play({ by: 'organizer', seat: 'bavaria' }, acceptTreaty({ id }));
    expect(refused(campaign, byOrganizer).code).toBe('secret-offers');
    const battle = campaign.open('austria', 'france');
    expect(refused(campaign, () => accept('bavaria')).code).toBe('in-battle');
    campaign.organizer(cancelBattle({ battle }));
    accept('bavaria');
    expect(refused(campaign, () => accept('bavaria')).code).toBe('offer-closed');
  });

  it('that is sent again stays one offer, with the newer note', () => {
    const campaign = congress();
    const id = offer(campaign, 'austria', { ...SWAP, note: 'First' });
    for (const truce of [1, 2]) offer(campaign, 'austria', { ...SWAP, truce });
    expect(offer(campaign, 'austria', { ...SWAP, note: 'Second' })).toBe(id);
    expect(seen(campaign, 'bavaria', id)).toMatchObject({ status: 'offered', note: 'Second' });
    campaign.as('bavaria', dropOffer({ id }));
    expect(offer(campaign, 'austria', SWAP)).not.toBe(id);
  });

  it('can be withdrawn, declined or countered, and is then closed', () => {
    const campaign = congress();
    const ids = [1, 2, 3].map((truce) => offer(campaign, 'austria', { to: 'bavaria', truce }));
    expect(refused(campaign, () => offer(campaign, 'austria', SWAP)).code).toBe('too-many-offers');
    campaign.as('austria', dropOffer({ id: ids[0]! }));
    campaign.as('bavaria', dropOffer({ id: ids[1]! }));
    const counter = offer(campaign, 'bavaria', { to: 'austria', truce: 1, counters: ids[2] });
    expect(ids.map((id) => seen(campaign, 'austria', id)?.outcome)).toEqual([
      'withdrawn',
      'declined',
      'countered',
    ]);
    expect(seen(campaign, 'austria', counter)?.status).toBe('offered');
    for (const id of ids)
      expect(refused(campaign, () => campaign.as('bavaria', acceptTreaty({ id }))).code).toBe('offer-closed');
  });

  it('lapses when another treaty takes its card, and then names it', () => {
    const campaign = congress();
    const id = offer(campaign, 'austria', SWAP);
    sign(campaign, 'austria', { to: 'france', give: lands('milan'), take: lands('metz') });
    expect(refused(campaign, () => campaign.as('bavaria', acceptTreaty({ id }))).message).toBe(
      'That offer has lapsed. Austria does not hold Milan.',
    );
  });

  it('is cleared when either seat is handed over, and its id is never given again', () => {
    const campaign = congress();
    const id = offer(campaign, 'austria', SWAP);
    campaign.organizer(defineCommand('hand-over', clearSealed)('austria'));
    expect(treatiesSeenBy(campaign, 'bavaria')).toEqual([]);
    expect(offer(campaign, 'austria', SWAP)).not.toBe(id);
  });
});

describe('the terms (16.2 to 16.5)', () => {
  it('move lands, an intrigue and an envoy at once, and leave the intrigue unnamed', () => {
    const campaign = congress({ austria: 'diplomat', bavaria: 'spy-ring saboteurs' });
    campaign.player('austria').envoy = true;
    const proposal = {
      to: 'bavaria',
      give: { territories: ['tyrol', 'milan'], intrigue: 'diplomat', envoy: true },
      take: { territories: ['bamberg'], intrigue: 'any' },
    };
    expect(scoresAfter(campaign, dealFrom('austria', proposal))).toEqual([
      { seat: 'austria', before: 8, after: 6 },
      { seat: 'bavaria', before: 7, after: 9 },
    ]);
    campaign.as('bavaria', acceptTreaty({ id: offer(campaign, 'austria', proposal), intrigue: 'saboteurs' }));
    expect(campaign.lands('austria')).toEqual(['bamberg', 'mainz', 'savoy']);
    expect(campaign.player('austria')).toMatchObject({ intrigues: ['saboteurs'], envoy: false });
    expect(campaign.player('bavaria')).toMatchObject({ intrigues: ['spy-ring', 'diplomat'], envoy: true });
    expect([campaign.score('austria'), campaign.score('bavaria')]).toEqual([6, 9]);
    const { secret, ...told } = last(campaign, 'treaty-made')!;
    expect(told.text).toBe(
      'Austria and Bavaria make a treaty. Austria gives Tyrol, Milan, an intrigue and its envoy. Bavaria gives Bamberg and an intrigue.',
    );
    expect(JSON.stringify([told, campaign.archived('treaty')])).not.toMatch(/diplomat|saboteurs/i);
    expect(secret).toEqual({ seats: ['austria', 'bavaria'], text: expect.stringContaining('Saboteurs') });
  });

  it.each<[string, string, Proposal, string, string | undefined]>([
    ['nothing', 'austria', { to: 'bavaria' }, '16.2', undefined],
    ['another’s land', 'austria', { to: 'bavaria', give: lands('metz') }, '16.2', 'give.territories'],
    [
      'one land twice',
      'austria',
      { to: 'bavaria', give: lands('tyrol', 'tyrol') },
      '16.2',
      'give.territories',
    ],
    [
      'a card that is no land',
      'austria',
      { to: 'bavaria', take: lands('diplomat') },
      '16.2',
      'take.territories',
    ],
    ['a reserve', 'sweden', { to: 'bavaria', give: lands('sweden') }, '16.3', 'give.territories'],
    ['a fief', 'austria', { to: 'bavaria', take: lands('berg') }, '16.3', 'take.territories'],
    [
      'a land that no Catholic holds',
      'austria',
      { to: 'sweden', take: lands('halberstadt') },
      '2.7',
      'take.territories',
    ],
    ['a third land', 'austria', { to: 'france', take: lands('metz') }, '16.3', 'take.territories'],
    [
      '3 VP on balance',
      'austria',
      { to: 'bavaria', give: lands('savoy'), take: lands('trier') },
      '16.4',
      'give.territories',
    ],
    [
      'an intrigue that it lacks',
      'bavaria',
      { to: 'sweden', give: { intrigue: 'diplomat' } },
      '16.2',
      'give.intrigue',
    ],
    ['an envoy that it lacks', 'austria', { to: 'bavaria', give: { envoy: true } }, '16.2', 'give.envoy'],
    [
      'the vote of a power with none',
      'austria',
      { to: 'france', take: { vote: 'for' } },
      '16.2',
      'take.vote',
    ],
    ['a vote for nobody', 'austria', { to: 'bavaria', take: { vote: 'spain' } }, '16.2', 'take.vote'],
  ])('refuse %s, and name the term', (_what, from, proposal, rule, field) => {
    const campaign = congress({ bavaria: 'wallenstein=berg spy-ring' });
    expect(refused(campaign, () => offer(campaign, from, proposal))).toMatchObject({ rule, field });
  });

  it('let a player gain 4 VP in a season, and no more', () => {
    const campaign = congress({ austria: 'silesia moravia', france: 'luxembourg' });
    for (const land of ['silesia', 'moravia'])
      sign(campaign, 'austria', { to: 'bavaria', give: lands(land) });
    const fifth = () => offer(campaign, 'france', { to: 'bavaria', give: lands('metz') });
    expect(refused(campaign, fifth).rule).toBe('16.4');
    sign(campaign, 'france', { to: 'bavaria', give: lands('metz'), take: lands('bamberg') });
    expect(campaign.score('bavaria')).toBe(11);
  });

  it('give VP on balance only to a power that is not ahead of the other', () => {
    // Austria has 8, and Bavaria 7.
    const campaign = congress();
    const uphill = () => offer(campaign, 'bavaria', { to: 'austria', give: lands('bamberg') });
    expect(refused(campaign, uphill)).toMatchObject({ rule: '16.4', field: 'give.territories' });
    sign(campaign, 'bavaria', { to: 'austria', give: lands('bamberg'), take: lands('tyrol') });
    sign(campaign, 'austria', { to: 'bavaria', give: lands('mainz') });
    expect([campaign.score('austria'), campaign.score('bavaria')]).toEqual([7, 8]);
  });

  it('bring a power three intrigues, envoys and contingents in a season, whoever gives them', () => {
    const campaign = congress({ austria: 'spy-ring saboteurs', france: 'diplomat' });
    const both = { intrigue: 'any', contingent: true };
    sign(campaign, 'bavaria', { to: 'austria', take: both });
    const fourth = () => offer(campaign, 'bavaria', { to: 'france', take: both });
    expect(refused(campaign, fourth)).toMatchObject({ rule: '16.4', field: 'take.contingent' });
    sign(campaign, 'bavaria', { to: 'france', take: { intrigue: 'any' } });
    expect(campaign.player('bavaria').intrigues).toHaveLength(2);
  });

  it('move no land in the last round, which for four players is the last two battles', () => {
    const campaign = congress({}, { battleLimit: 3 });
    const id = offer(campaign, 'austria', { to: 'bavaria', give: lands('tyrol') });
    campaign.fight('sweden', 'france', null);
    expect(seen(campaign, 'bavaria', id)).toMatchObject({
      outcome: 'lapsed',
      reason: expect.stringMatching(/Tyrol.*last round/),
    });
    expect(possibleTerms(campaign, 'austria', 'bavaria')).toMatchObject({
      give: { territories: [] },
      truce: true,
    });
  });

  it('move 2 troop points from the giver’s next battle to the other’s, though one is cancelled', () => {
    const campaign = congress();
    sign(campaign, 'austria', { to: 'bavaria', give: { contingent: true } });
    const second = () => offer(campaign, 'austria', { to: 'france', give: { contingent: true } });
    expect(refused(campaign, second).field).toBe('give.contingent');
    campaign.organizer(cancelBattle({ battle: campaign.open('austria', 'france') }));
    expect(extraTroops(campaign, 'austria', 'france')).toEqual([-2, 0]);
    finish(campaign);
    expect(ended(campaign)).toEqual([]);
    expect(extraTroops(campaign, 'bavaria', 'austria')).toEqual([2, 0]);
    finish(campaign);
    expect(campaign.battle().troopPoints!.attacker).toBe(2 + 1 + 2 + 3);
    expect(ended(campaign)).toEqual(['kept']);
  });

  it('tell an offerer nothing of a hidden hand', () => {
    const tries = ['diplomat', 'saboteurs'].map((held) => {
      const campaign = congress({ bavaria: held });
      const id = offer(campaign, 'austria', { to: 'bavaria', take: { intrigue: 'diplomat' } });
      return [
        seen(campaign, 'austria', id)?.status,
        possibleTerms(campaign, 'austria', 'bavaria').take.intrigues,
      ];
    });
    expect(tries).toEqual(Array(2).fill(['offered', ['any']]));
  });

  it('ask with open hands only for an intrigue that is held', () => {
    const campaign = congress({ bavaria: 'saboteurs' }, { openHands: true });
    const ask = () => offer(campaign, 'austria', { to: 'bavaria', take: { intrigue: 'diplomat' } });
    expect(refused(campaign, ask).field).toBe('take.intrigue');
  });

  it('tell a third power nothing, by what lapses, of which intrigue or whose vote was given', () => {
    const outcomes = (secretly: Omit<Proposal, 'to'>) => {
      const campaign = congress({ austria: 'diplomat saboteurs' });
      for (const give of [{ intrigue: 'diplomat' }, { vote: 'for' }])
        offer(campaign, 'austria', { to: 'france', give });
      offer(campaign, 'france', { to: 'austria', take: { vote: 'against' } });
      sign(campaign, 'austria', { to: 'bavaria', ...secretly });
      return [
        treatiesSeenBy(campaign, 'france'),
        last(campaign, 'treaty-made')!.text,
        last(campaign, 'treaty-made')!.data,
      ];
    };
    expect(outcomes({ give: { intrigue: 'diplomat', vote: 'against' } })).toEqual(
      outcomes({ give: { intrigue: 'saboteurs' }, take: { vote: 'austria' } }),
    );
  });

  it('leave out what a war or a campaign lacks', () => {
    const campaign = new Campaign(
      ['royalists', 'parliament'],
      { treaties: true },
      undefined,
      warMaterial('english-civil-war'),
    );
    expect(possibleTerms(campaign, 'royalists', 'parliament').give).toMatchObject({
      votes: [],
      envoy: false,
      contingent: true,
    });
    expect(
      refused(campaign, () => offer(campaign, 'royalists', { to: 'parliament', take: { vote: 'for' } }))
        .field,
    ).toBe('take.vote');
  });
});

describe('a truce (16.2, 16.6 and 16.7)', () => {
  function sworn(battles = 1) {
    const campaign = congress();
    sign(campaign, 'austria', { to: 'bavaria', truce: battles });
    return campaign;
  }

  it('holds until each has fought so many more battles', () => {
    const campaign = sworn();
    const open = () => campaign.organizer(arrangeBattle({ seats: ['austria', 'bavaria'] }));
    campaign.fight('austria', 'france', null);
    campaign.fight('austria', 'sweden', null);
    expect(refused(campaign, open).code).toBe('truce');
    campaign.fight('bavaria', 'france', null);
    expect([open(), ended(campaign)]).toEqual(['4', ['kept']]);
    expect(campaign.player('bavaria').dealings).toMatchObject({ made: 1, kept: 1, broken: 0 });
  });

  it('is broken only after a warning, for 2 VP and 2 troop points in the next battle between them', () => {
    const campaign = sworn(3);
    expect(refused(campaign, () => campaign.as('austria', challenge({ opponent: 'bavaria' }))).code).toBe(
      'perfidy',
    );
    campaign.as('austria', challenge({ opponent: 'bavaria', confirm: true }));
    campaign.answer('bavaria', 'challenge', 'decline');
    expect(last(campaign, 'perfidy')!.data).toMatchObject({
      seat: 'austria',
      wronged: 'bavaria',
      promise: 'truce',
    });
    expect([campaign.score('austria'), ended(campaign)]).toEqual([8 - 2, ['broken']]);
    const extras = ['france', 'austria', 'austria'].map((enemy) => {
      const [extra] = extraTroops(campaign, 'bavaria', enemy);
      finish(campaign);
      return extra;
    });
    expect(extras).toEqual([0, 2, 0]);
  });

  it('is not broken by a challenge that fails for another reason', () => {
    const campaign = sworn();
    campaign.open('bavaria', 'france');
    expect(
      refused(campaign, () => campaign.as('austria', challenge({ opponent: 'bavaria', confirm: true }))).code,
    ).toBe('in-battle');
  });

  it('is respected by pairings', () => {
    const campaign = sworn();
    expect(pairSeats(campaign, ['austria', 'bavaria'], []).pairings).toEqual([]);
    expect(
      pairSeats(campaign, undefined, [])
        .pairings.map(({ seats }) => seats[0])
        .sort(),
    ).toEqual(['austria', 'bavaria']);
  });

  it('ends with no blame if it leaves a player nobody to fight', () => {
    const campaign = sworn(3);
    for (const to of ['sweden', 'france']) sign(campaign, 'austria', { to, truce: 3 });
    expect(last(campaign, 'truce-ended')!.data).toMatchObject({ stranded: 'austria' });
    expect([campaign.score('austria'), campaign.state.diplomacy.treaties.length]).toEqual([8, 2]);
  });
});

describe('a promised vote (16.5 and 16.6)', () => {
  function bought(vote: string) {
    const campaign = congress();
    sign(campaign, 'austria', { to: 'bavaria', give: lands('tyrol'), take: { vote } });
    return campaign;
  }
  const diet = (campaign: Campaign) => campaign.organizer(summonDiet({ motion: 'ban-on-foreign-troops' }));
  const ballot = (campaign: Campaign, choice: string, confirm?: boolean) =>
    answer({ decision: campaign.decision('bavaria', 'diet-vote').id, choices: [choice], confirm });
  const trier = (campaign: Campaign) =>
    campaign.assemblies('diet')[0]!.votes!.find(({ voter }) => voter === 'trier')!.vote;

  function election(campaign: Campaign, ...candidates: string[]) {
    campaign.organizer(summonElection());
    for (const seat of candidates) campaign.answer(seat, 'stand', 'yes');
    campaign.defaults('stand');
  }

  it('is a secret article until it is counted', () => {
    const campaign = bought('for');
    expect(last(campaign, 'treaty-made')!.text).toBe(
      'Austria and Bavaria make a treaty. Austria gives Tyrol. There is a secret article.',
    );
    const promisedTo = (seat: string) =>
      votesToAsk(campaign, seat, true).find((each) => each.seat === 'bavaria');
    expect([promisedTo('austria'), promisedTo('france')]).toEqual([
      { seat: 'bavaria', votes: 1, promised: 'for' },
      { seat: 'bavaria', votes: 1 },
    ]);
    diet(campaign);
    campaign.answer('bavaria', 'diet-vote', 'for');
    campaign.defaults();
    expect(campaign.archived('treaty')).toMatchObject([
      { outcome: 'kept', secretArticle: false, take: { vote: 'for' } },
    ]);
    expect(last(campaign, 'article-counted')!.data).toMatchObject({
      seat: 'bavaria',
      vote: 'for',
      cast: true,
    });
  });

  it('is broken after a warning, which is proclaimed only when the votes are counted', () => {
    const campaign = bought('for');
    diet(campaign);
    expect(refused(campaign, () => campaign.as('bavaria', ballot(campaign, 'abstain'))).code).toBe('perfidy');
    campaign.as('bavaria', ballot(campaign, 'against', true));
    expect(campaign.score('bavaria')).toBe(8);
    campaign.defaults();
    expect([trier(campaign), campaign.score('bavaria'), ended(campaign)]).toEqual(['against', 6, ['broken']]);
  });

  it.each<[string, (campaign: Campaign) => void]>([
    [
      'a default, whatever the standing orders',
      (campaign) => {
        campaign.as(
          'bavaria',
          giveStandingOrders({ orders: [{ id: 'vote-ban-on-foreign-troops', choices: ['against'] }] }),
        );
        campaign.organizer(applyDefault({ wait: campaign.decision('bavaria', 'diet-vote').id }));
      },
    ],
    [
      'the organizer, who is not told of it',
      (campaign) => campaign.play({ by: 'organizer', seat: 'bavaria' }, ballot(campaign, 'against', true)),
    ],
  ])('is kept by %s', (_who, vote) => {
    const campaign = bought('for');
    diet(campaign);
    vote(campaign);
    campaign.defaults();
    expect([trier(campaign), ended(campaign)]).toEqual(['for', ['kept']]);
  });

  it('replaces a vote that was sealed before it was promised', () => {
    const campaign = congress();
    diet(campaign);
    campaign.answer('bavaria', 'diet-vote', 'against');
    sign(campaign, 'austria', { to: 'bavaria', take: { vote: 'for' } });
    campaign.defaults();
    expect(trier(campaign)).toBe('for');
  });

  it('cannot be promised twice, which only its giver is told', () => {
    const campaign = bought('for');
    const id = offer(campaign, 'france', { to: 'bavaria', take: { vote: 'against' } });
    expect(refused(campaign, () => campaign.as('bavaria', acceptTreaty({ id }))).message).toBe(
      'Bavaria has promised its vote already.',
    );
    expect(seen(campaign, 'france', id)?.status).toBe('offered');
  });

  it('waits for an election if it names a candidate, and binds nobody if he does not stand', () => {
    const campaign = bought('austria');
    diet(campaign);
    campaign.defaults();
    expect(ended(campaign)).toEqual([]);
    election(campaign, 'sweden');
    campaign.defaults();
    expect(last(campaign, 'article-counted')!.data).toMatchObject({ cast: false });
    expect(campaign.score('bavaria')).toBe(8);
  });

  it('cannot be bought after its ballot, by an offer that was left open', () => {
    const campaign = congress();
    diet(campaign);
    const [asked, given, forElection] = [
      offer(campaign, 'austria', { to: 'bavaria', give: lands('tyrol'), take: { vote: 'for' } }),
      offer(campaign, 'austria', { to: 'france', give: { vote: 'against' } }),
      offer(campaign, 'austria', { to: 'bavaria', take: { vote: 'austria' } }),
    ];
    const outcomes = () => [asked, given, forElection].map((id) => seen(campaign, 'austria', id)!.outcome);
    campaign.defaults();
    expect(outcomes()).toEqual(['lapsed', 'lapsed', undefined]);
    expect(refused(campaign, () => campaign.as('bavaria', acceptTreaty({ id: asked }))).message).toBe(
      'That offer has lapsed. The votes have been counted.',
    );

    // Mainz and Trier tie, and a vote can still be bought for the run-off.
    election(campaign, 'austria', 'bavaria');
    for (const seat of ['austria', 'bavaria']) campaign.answer(seat, 'elect', seat);
    expect([last(campaign, 'run-off')!.type, outcomes()[2]]).toEqual(['run-off', undefined]);
    campaign.defaults();
    expect(outcomes()[2]).toBe('lapsed');
  });

  it('holds on through a run-off', () => {
    const campaign = congress({
      france: 'cologne lower-palatine',
      sweden: 'saxony-electorate upper-bohemia brandenburg-electorate',
    });
    sign(campaign, 'austria', { to: 'bavaria', take: { vote: 'austria' } });
    election(campaign, 'austria', 'france');
    for (const [seat, vote] of Object.entries({
      austria: 'austria',
      bavaria: 'austria',
      france: 'france',
      sweden: 'abstain',
    }))
      campaign.answer(seat, 'elect', vote);
    expect([last(campaign, 'run-off') !== undefined, last(campaign, 'article-counted')]).toEqual([
      true,
      undefined,
    ]);
    expect(refused(campaign, () => campaign.answer('bavaria', 'elect', 'france')).code).toBe('perfidy');
  });
});

describe('an ally’s contingent (16.8)', () => {
  function allied(bavaria = 'luxembourg saxony-electorate upper-bohemia') {
    const campaign = congress({ bavaria });
    for (const seat of ['austria', 'bavaria']) campaign.player(seat).alliance = 'catholic-league';
    return campaign;
  }

  it('goes only to an ally, once between two battles, at no cost', () => {
    const campaign = allied();
    const aid = (to: string) => campaign.as('bavaria', aidAlly({ to }));
    expect([alliesToAid(campaign, 'bavaria'), refused(campaign, () => aid('france')).code]).toEqual([
      ['austria'],
      'not-allies',
    ]);
    aid('austria');
    expect(refused(campaign, () => aid('austria')).code).toBe('contingent-sent');
    expect(extraTroops(campaign, 'bavaria', 'france')).toEqual([0, 0]);
    finish(campaign);
    expect(extraTroops(campaign, 'austria', 'france')).toEqual([2, 0]);
  });

  it('does not go to an ally who is ahead', () => {
    const campaign = allied('');
    expect(refused(campaign, () => campaign.as('bavaria', aidAlly({ to: 'austria' }))).code).toBe(
      'ally-ahead',
    );
  });

  it('scores 1 VP for each win, and at most 2', () => {
    const campaign = allied();
    const points = [null, 'austria', 'austria', 'austria'].map((winner) => {
      campaign.player('bavaria').dealings.aidedAlly = false;
      campaign.as('bavaria', aidAlly({ to: 'austria' }));
      campaign.fight('austria', 'france', winner);
      return campaign.score('bavaria') - 20;
    });
    expect(points).toEqual([0, 1, 2, 2]);
  });
});

it('a player issues three proclamations between two battles (16.9)', () => {
  const campaign = congress();
  const issue = () => campaign.as('sweden', proclaim({ text: 'We come as friends.' }));
  for (let count = 0; count < 3; count++) issue();
  expect(last(campaign, 'proclamation')!.text).toBe('Sweden proclaims: “We come as friends.”');
  expect(refused(campaign, issue).code).toBe('too-many-proclamations');
  campaign.fight('sweden', 'france', null);
  issue();
  expect(campaign.log.filter(({ type }) => type === 'proclamation')).toHaveLength(4);
});

describe('no promise is left loose', () => {
  function entangled() {
    const campaign = congress();
    sign(campaign, 'austria', {
      to: 'bavaria',
      give: { contingent: true },
      take: { vote: 'against' },
      truce: 3,
    });
    offer(campaign, 'france', { to: 'bavaria', truce: 1 });
    return campaign;
  }
  const NONE = { offers: [], treaties: [], detachments: [] };

  it('when a power retires, for a latecomer to inherit', () => {
    const campaign = entangled();
    campaign.organizer(retire({ seat: 'bavaria' }));
    campaign.organizer(join({ id: 'bavaria', name: 'Anna' }));
    expect([campaign.state.diplomacy, ended(campaign)]).toMatchObject([NONE, ['void']]);
    expect(JSON.stringify(campaign.archived('treaty'))).not.toContain('against');
  });

  it('when the season ends', () => {
    const campaign = entangled();
    campaign.organizer(endCampaign());
    expect([campaign.state.diplomacy, ended(campaign)]).toMatchObject([NONE, ['kept']]);
  });
});
