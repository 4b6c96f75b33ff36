import { bulkSource, makeSeed } from '../../../src/dice/seed';
import { nextStewardMove } from '../../../src/engine/steward';
import { PRINTED_CARDS } from '../../../src/rulesets/hre/material';
import { NEXT_SEASON } from '../../../src/rulesets/hre/next-season';
import { arrangeBattle } from '../../../src/rulesets/hre/rules/battle/opening';
import { heirsOf } from '../../../src/rulesets/hre/rules/inheritance';
import { retire } from '../../../src/rulesets/hre/rules/set-up';
import type { GivenSettings } from '../../../src/rulesets/hre/rules/settings';
import { refusalOf } from '../../support/table';
import { AUSTRIA, BAVARIA, Campaign, campaignWith } from './campaign';
import { lands, offer } from './treaty-table';

// Austria ended on 7 points, Bavaria on 6, and Sweden on 1.
const heirs = heirsOf(campaignWith({ austria: AUSTRIA, bavaria: BAVARIA, sweden: 'sweden berg' }));
const next = (settings: object = { inheritance: true }, seats = ['austria', 'bavaria', 'sweden']) =>
  new Campaign(seats, { ...settings, heirs } as object);

it.each<GivenSettings>([
  {},
  { preset: 'club-season', treaties: false, battlesEach: null },
  { preset: 'club-season', setup: 'historical', handicap: false },
  { preset: 'club-season', dynasticBonus: true, handicap: false },
  { setup: 'historical', handicap: true, halfReserves: false, targetScore: 20 },
])('rule 17.2: the next season has the settings of one that began with %j', (given) => {
  const last = new Campaign(['austria', 'spain'], given);
  const kept = NEXT_SEASON.settings(last, last, {});
  expect(new Campaign(['austria', 'spain'], kept).state.settings).toEqual(last.state.settings);
  // Rule 10.2: five battles for each player.
  expect(new Campaign(['austria', 'spain', 'france'], kept).state.settings.battleLimit).toBe(15);
});

describe('rule 17.3', () => {
  it('has the last-placed choose first, among its own lands, and then deals even hands', () => {
    const campaign = next();
    // Its reserve aside, Sweden had one land, and so no choice.
    expect(campaign.lands('sweden')).toEqual(['berg', 'sweden']);
    expect(campaign.asked()).toEqual(['bavaria:inherit']);
    expect(campaign.options('bavaria', 'inherit')).toEqual(['artois', 'bamberg', 'magdeburg']);
    expect(refusalOf(() => campaign.organizer(arrangeBattle({ seats: ['austria', 'sweden'] }))).code).toBe(
      'not-dealt',
    );

    campaign.answer('bavaria', 'inherit', 'bamberg');
    campaign.defaults();
    expect(campaign.lands('bavaria')).toContain('bamberg');
    expect(campaign.lands('austria')).toContain('savoy');
    expect(
      ['austria', 'bavaria', 'sweden'].map((seat) => [campaign.lands(seat).length, campaign.score(seat)]),
    ).toEqual([
      [5, 8],
      [5, 8],
      [5, 5],
    ]);
    expect(campaign.open('austria', 'sweden')).toBe('1');
  });

  it('does nothing without the setting, or in a first season', () => {
    expect(next({}).lands('austria')).toHaveLength(3);
    expect(new Campaign(['austria', 'bavaria'], { inheritance: true }).asked()).toEqual([]);
  });

  it('deals a new power a whole hand, and passes over one that retires', () => {
    const campaign = next({ inheritance: true }, ['austria', 'bavaria', 'france']);
    campaign.organizer(retire({ seat: 'bavaria' }));
    campaign.defaults();
    expect([campaign.lands('france').length, campaign.score('france')]).toEqual([5, 8]);
  });

  it('does not offer a land that no even hand could hold', () => {
    const rich = PRINTED_CARDS.territories.find(({ victoryPoints }) => victoryPoints > 5)!;
    const own = [{ seat: 'sweden', territories: [rich.id, 'berg', 'tyrol'] }];
    const campaign = new Campaign(['austria', 'sweden'], { inheritance: true, heirs: own } as object);
    expect(campaign.options('sweden', 'inherit')).toEqual(['berg', 'tyrol']);
  });

  it('lets no treaty move a land before the deal, which could then not be even', () => {
    const campaign = next({ inheritance: true, treaties: true });
    campaign.answer('bavaria', 'inherit', 'magdeburg');
    const swap = () =>
      offer(campaign, 'bavaria', { to: 'sweden', give: lands('magdeburg'), take: lands('berg') });
    expect(refusalOf(swap).message).toBe('Magdeburg cannot change hands until the hands are dealt.');
    campaign.defaults();
    expect(swap).not.toThrow();
  });

  it('lets stewards choose', () => {
    const campaign = next({ preset: 'club-season', inheritance: true });
    for (const seat of campaign.snapshot.seats) seat.steward = 'machine';
    for (let moves = 0; campaign.state.heirs; moves++) {
      expect(moves).toBeLessThan(20);
      const { actor, command } = nextStewardMove(campaign, { source: bulkSource(makeSeed('heirs')) })!;
      campaign.play(actor, command as any);
    }
    const kept = campaign.log.filter(({ type }) => type === 'inherited').map(({ data }) => data!.seat);
    expect(kept).toEqual(['sweden', 'bavaria', 'austria']);
  });
});
