import { reportResult } from '../../../src/engine/battle-commands';
import { endCampaign } from '../../../src/engine/commands';
import { openWaits } from '../../../src/engine/waits';
import { materialFrom, PRINTED_CARDS, TERRITORIES_CSV } from '../../../src/rulesets/hre/material';
import { printedCards, searchCards, viewCard } from '../../../src/rulesets/hre/public/cards';
import { houseRulesOf } from '../../../src/rulesets/hre/public/house-rules';
import { envoyRisks } from '../../../src/rulesets/hre/public/odds';
import { summonDiet } from '../../../src/rulesets/hre/rules/assemblies/calling';
import { challenge } from '../../../src/rulesets/hre/rules/battle/opening';
import { assassinate, dismiss } from '../../../src/rulesets/hre/rules/decks/mercenaries/leaders';
import { pairUp } from '../../../src/rulesets/hre/rules/pairings';
import { enterAlliance } from '../../../src/rulesets/hre/rules/politics/alliances';
import { join, retire } from '../../../src/rulesets/hre/rules/set-up';
import { refusalOf } from '../../support/table';
import { AUSTRIA, BAVARIA, type Campaign, campaignWith, CARDS_OF_1_0_0, duel } from './campaign';

const lastEntry = (game: Campaign, type: string) => game.log.findLast((entry) => entry.type === type)?.text;

describe('house rules', () => {
  it('are not claimed of the standard cards, of this release or of 1.0.0', () => {
    expect([houseRulesOf(PRINTED_CARDS), houseRulesOf(CARDS_OF_1_0_0)]).toEqual([null, null]);
  });

  it('are named card by card', () => {
    const csv = TERRITORIES_CSV.replace('\nanhalt,Anhalt', '\ndessau,Dessau').replace('Crown,RC', 'Crown,');
    expect(houseRulesOf(materialFrom(csv))).toEqual({
      changed: ['Upper Bohemia'],
      added: ['Dessau'],
      removed: ['Anhalt'],
    });
  });

  it.each([
    ['ÄLSACE', 'row 2'],
    ['Spy-Ring', 'a card of another deck'],
  ])('refuse a second card named %s', (name, first) => {
    const { errors } = refusalOf(() =>
      materialFrom(TERRITORIES_CSV.replace(',Anhalt,', `,${name},`)),
    ).details;
    expect(errors!.map(({ message }) => message)).toEqual([
      `Row 3, column name: "${name}" is already the name of ${first}.`,
    ]);
  });
});

it.each([
  ['моск', ['anhalt']],
  ['Богемия', []],
  ['?', []],
  ['nurnberg', ['nurnberg']],
])('a search for %s finds %j', (q, found) => {
  const material = materialFrom(
    TERRITORIES_CSV.replace(',Anhalt,', ',Москва,').replace(',Alsace,', ',Эльзас,'),
  );
  expect(searchCards(material, printedCards(material), { q }).map(({ id }) => id)).toEqual(found);
});

it("2.4 Sweden's card shows 6 under half reserves", () => {
  const card = (halfReserves: boolean) =>
    viewCard(campaignWith({ sweden: 'sweden', austria: 'tyrol' }, { halfReserves }), 'sweden');
  expect(card(true)).toMatchObject({
    value: 12,
    points: 6,
    text: expect.stringContaining('gives 6, not 12'),
  });
  expect(card(false).points).toBeUndefined();
});

it('9.1 an envoy promises influence, and VP only once the land is taken', () => {
  const risks = envoyRisks(duel('', '', { envoys: true }), 'austria');
  expect(risks.find(({ id }) => id === 'mainz')!.gain).toBe('influence and its vote (1 VP once taken)');
});

describe('8.5 a bribe with no chance', () => {
  // Wallenstein leans to his employer, the Emperor: Bamberg's 1 VP leaves a d6 to reach 7.
  it('is not offered', () => {
    const game = duel('wallenstein');
    game.open('bavaria', 'austria');
    game.defaults('target');
    expect(game.options('bavaria', 'bribe')).toEqual(['wallenstein:artois', 'wallenstein:magdeburg']);
  });

  it('is not asked about when there is no other', () => {
    const game = campaignWith({ austria: `${AUSTRIA} wallenstein`, bavaria: 'bamberg metz alsace' });
    game.open('bavaria', 'austria');
    game.defaults('target');
    expect(game.asked()).not.toContain('bavaria:bribe');
  });
});

it('4.9 every amendment of a report is a new wait, and a repeat is not', () => {
  const game = duel('', '', { draws: 'automatic' });
  game.muster('austria', 'bavaria');
  const waitAfter = (reason: string) => {
    const outcome = { winner: 'attacker', margin: 'tactical', reason } as const;
    game.as(
      'austria',
      reportResult({ battle: '1', result: { report: { system: 'declared' }, outcome, wounded: [] } }),
    );
    return openWaits(game)[0]!.id;
  };
  const ids = ['By 85', 'By 85', 'By 90', 'By 85'].map(waitAfter);
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3]);
});

it('3.4 a latecomer has no envoy, alliance, challenge, record or past meeting', () => {
  const game = campaignWith(
    { austria: AUSTRIA, bavaria: BAVARIA, france: 'metz' },
    { envoys: true, alliances: true },
  );
  game.fight('austria', 'bavaria', 'bavaria');
  game.as('bavaria', enterAlliance({ alliance: 'catholic-league' }));
  game.as('france', enterAlliance({ alliance: 'catholic-league' }));
  game.as('austria', challenge({ opponent: 'bavaria' }));
  game.organizer(retire({ seat: 'bavaria' }));
  game.organizer(join({ id: 'bavaria', name: 'Latecomer' }));
  expect(game.asked()).toEqual([]);
  expect(lastEntry(game, 'challenge-lapsed')).toBe(
    "Austria's challenge to Bavaria lapses. Bavaria has retired.",
  );
  expect(game.player('bavaria')).toMatchObject({ envoy: false, alliance: null, record: { won: 0 } });
  const { pairings } = pairUp(game, [game.player('austria'), game.player('bavaria')], [game.battle('1')]);
  expect(pairings).toEqual([{ seats: ['austria', 'bavaria'], battles: [1, 0], meetings: 0 }]);
});

describe('the chronicle', () => {
  it('says why a challenge lapses at the peace, and what broke a tie', () => {
    const game = campaignWith({ austria: 'milan', bavaria: 'bamberg metz' });
    game.as('austria', challenge({ opponent: 'bavaria' }));
    game.organizer(endCampaign());
    expect(lastEntry(game, 'challenge-lapsed')).toBe(
      "Austria's challenge to Bavaria lapses. The campaign is ending.",
    );
    expect(lastEntry(game, 'campaign-finished')).toBe(
      'Bavaria wins the campaign with 2 points, ahead of Austria on territories held.',
    );
  });

  it('tells a dismissal from a flight', () => {
    const game = duel('arnim mansfeld=berg');
    game.as('austria', dismiss({ leader: 'mansfeld' }));
    expect(lastEntry(game, 'leader-dismissed')).toBe(
      "Mansfeld is dismissed from Austria's service, and takes Berg with him to the pile.",
    );
    game.dice.script(1);
    game.as('austria', assassinate({ leader: 'arnim' }));
    expect(lastEntry(game, 'leader-dismissed')).toBe("Arnim flees Austria's service.");
  });

  it('says when a Diet lifts the Ban', () => {
    const game = duel();
    const lifted = ['against', 'for', 'against'].map((vote) => {
      game.organizer(summonDiet({ motion: 'ban-on-foreign-troops' }));
      game.answer('austria', 'diet-vote', vote);
      return lastEntry(game, 'ban-lifted');
    });
    expect(lifted).toEqual([undefined, undefined, 'The Ban on Foreign Troops is no longer in force.']);
  });

  it('says when dice fought the battle', () => {
    const game = duel();
    game.muster('austria', 'bavaria');
    const outcome = { winner: null, margin: 'draw', reason: '' } as const;
    const result = { report: { system: 'declared' as const }, outcome, wounded: [], account: ['Turn 1.'] };
    game.organizer(reportResult({ battle: '1', result }));
    expect(lastEntry(game, 'result-reported')).toBe('The organizer has the dice fight battle 1: a draw.');
  });
});

it('9.3 the stakes of a siege are its target and its walls', () => {
  const game = duel('', '', { sieges: true });
  game.give('bavaria', 'diplomat');
  game.open('austria', 'bavaria');
  game.answer('austria', 'target', 'magdeburg');
  game.answer('austria', 'siege', 'yes');
  const { text, rows } = game.ruleset.stakes!(game, { seat: 'bavaria', kind: 'field', battle: '1' } as any)!;
  expect(text).toContain('If it wins, it takes Magdeburg and still picks first from the offer.');
  const own = Object.fromEntries(rows.map(({ label, values }) => [label, values[0]]));
  // Magdeburg has one city. Artois is richer, but a besieger cannot take it.
  expect(own).toMatchObject({ 'City walls': '+2', 'Richest land': 'Magdeburg (2\u00a0VP)' });
});
