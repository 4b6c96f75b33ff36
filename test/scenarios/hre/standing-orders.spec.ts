import { isAnswered, openDecisions } from '../../../src/engine/decisions';
import { DEADLINE } from '../../../src/engine/seats';
import { giveStandingOrders, ordersOf } from '../../../src/engine/standing-orders';
import { stewardMove } from '../../../src/engine/steward';
import { applyDefault, leftToSettle, openWaits } from '../../../src/engine/waits';
import { summonDiet } from '../../../src/rulesets/hre/rules/assemblies/calling';
import { refusalOf } from '../../support/table';
import { type Campaign, duel, ids } from './campaign';

function order(campaign: Campaign, seat: string, given: Record<string, string>) {
  const orders = Object.entries(given).map(([id, choices]) => ({ id, choices: ids(choices) }));
  campaign.as(seat, giveStandingOrders({ orders }));
}

function lapse(campaign: Campaign, seat: string, kind: string) {
  campaign.play(DEADLINE, applyDefault({ wait: campaign.decision(seat, kind).id }));
}

/** Bavaria attacks, and Austria has four lands and an intrigue to field three of. */
function atFielding(orders: Record<string, string>, target?: string) {
  const campaign = duel('mainz spy-ring', 'saboteurs');
  order(campaign, 'austria', orders);
  campaign.open('bavaria', 'austria');
  if (target) campaign.answer('bavaria', 'target', target);
  campaign.defaults('target', 'siege', 'bribe');
  return campaign;
}

const fielded = (campaign: Campaign) => campaign.decision('austria', 'field').choices!.toSorted();

describe('14.5, standing orders', () => {
  it('a deadline fields the cards that were ordered, a secret one too', () => {
    const campaign = atFielding({ field: 'spy-ring tyrol mainz' });
    lapse(campaign, 'austria', 'field');
    expect(fielded(campaign)).toEqual(['mainz', 'spy-ring', 'tyrol']);
  });

  it('the last choice gives way to a target', () => {
    const campaign = atFielding({ field: 'spy-ring tyrol mainz' }, 'milan');
    lapse(campaign, 'austria', 'field');
    expect(fielded(campaign)).toEqual(['milan', 'spy-ring', 'tyrol']);
  });

  it('a short order is filled up from the default', () => {
    const campaign = atFielding({ field: 'spy-ring' });
    const usual = campaign.decision('austria', 'field').default;
    lapse(campaign, 'austria', 'field');
    expect(fielded(campaign)).toEqual(['spy-ring', ...usual.slice(0, 2)].sort());
  });

  it('a steward follows them', () => {
    const campaign = atFielding({ field: 'spy-ring tyrol mainz' });
    const seat = { id: 'austria', name: 'Max', steward: 'away' as const };
    const { actor, command } = stewardMove(campaign, seat, { source: campaign.dice.source })!;
    campaign.play(actor, command);
    expect(fielded(campaign)).toEqual(['mainz', 'spy-ring', 'tyrol']);
  });

  it('the first land that can be had is taken, though it is the poorer', () => {
    const campaign = duel();
    order(campaign, 'bavaria', { take: 'mainz tyrol savoy' });
    campaign.muster('austria', 'bavaria');
    campaign.decide('bavaria', 'trier');
    lapse(campaign, 'bavaria', 'take-territory');
    expect(campaign.lands('bavaria')).toContain('tyrol');
    expect(campaign.lands('austria')).toContain('savoy');
  });

  it('a vote follows the order for its own motion', () => {
    const campaign = duel('mainz', 'trier');
    order(campaign, 'austria', { 'vote-edict-of-reversal': 'for', 'vote-ban-on-foreign-troops': 'against' });
    campaign.organizer(summonDiet({ motion: 'edict-of-reversal' }));
    lapse(campaign, 'austria', 'diet-vote');
    expect(campaign.decision('austria', 'diet-vote').choices).toEqual(['for']);
  });

  it('they change no wait and no line of the log', () => {
    const seen = (campaign: Campaign) => {
      const waits = JSON.stringify(openWaits(campaign));
      lapse(campaign, 'austria', 'field');
      expect(openDecisions(campaign).filter(isAnswered)).toHaveLength(1);
      return [waits, campaign.log];
    };
    expect(seen(atFielding({ field: 'spy-ring' }))).toEqual(seen(atFielding({})));
  });

  it.each([
    [{ field: 'bamberg' }, 'unknown-option'],
    [{ field: 'tyrol tyrol' }, 'repeated-option'],
    [{ hire: 'yes no' }, 'wrong-number-of-choices'],
    [{ retreat: 'yes' }, 'unknown-order'],
  ])('%j is refused, and the earlier orders stand', (given, code) => {
    const campaign = duel();
    order(campaign, 'austria', { hire: 'yes' });
    expect(refusalOf(() => order(campaign, 'austria', given)).code).toBe(code);
    expect(ordersOf(campaign, 'austria')).toEqual({ hire: ['yes'] });
  });
});

it('a battle is left to settle only once its result stands', () => {
  const campaign = duel();
  campaign.muster('austria', 'bavaria');
  campaign.report('bavaria', 'bavaria');
  expect(leftToSettle(campaign)).toEqual([]);
  campaign.decide('bavaria', 'trier');
  expect(leftToSettle(campaign)).toMatchObject([{ kind: 'take-territory', seats: ['bavaria'] }]);
});
