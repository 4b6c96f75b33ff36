import { botDice } from '../../../src/engine/simulation/simulate-campaign';
import { player } from '../../../src/engine/seats';
import { planOrder } from '../../../src/rulesets/palatinate/rules/bot';
import { onMap } from '../../../src/rulesets/palatinate/rules/forces';
import { byId } from '../../../src/rulesets/palatinate/rules/material';
import { giveOrder } from '../../../src/rulesets/palatinate/rules/orders';
import { Campaign } from './campaign';

const routeOf = (campaign: Campaign, leader: string) =>
  planOrder(campaign, byId(onMap(campaign.state.leaders), leader), botDice('plan')).map(({ to }) => to);

describe('a bot', () => {
  it.each([
    ['mannheim', 'heidelberg'],
    ['heidelberg', 'mannheim'],
  ])('leaves a garrison at %s alone and attacks %s', (strong, weak) => {
    const campaign = Campaign.on({ catholic: 'ladenburg', at: { ladenburg: 'tilly', [strong]: 'p1' } });
    expect(routeOf(campaign, 'tilly')).toEqual([weak]);
  });

  it('marches with a comrade, but never Spanish with Imperial', () => {
    const campaign = Campaign.on({ at: { bavaria: 'tilly maximilian cordoba' } });
    const steps = [{ to: 'boxberg', units: [] }];
    campaign.play(player('imperial'), giveOrder({ leader: 'tilly', steps }));
    expect(routeOf(campaign, 'maximilian')).toEqual(['boxberg']);
    expect(routeOf(campaign, 'cordoba')).not.toContain('boxberg');
  });

  it('guards a threatened objective only once its side holds three', () => {
    const at = { heidelberg: 'tilly', lindenfels: 'gray' };
    expect(routeOf(Campaign.on({ catholic: 'heidelberg bacharach', at }), 'tilly')).toEqual(['mannheim']);
    expect(routeOf(Campaign.on({ catholic: 'heidelberg bacharach oppenheim', at }), 'tilly')).toEqual([]);
  });

  it('plays the Protestants by the same plan', () => {
    const at = { heidelberg: 'gray', mosbach: 'tilly' };
    expect(routeOf(Campaign.on({ catholic: 'mosbach mannheim oppenheim', at }), 'gray')).toEqual([]);
    const losing = Campaign.on({ catholic: 'mosbach mannheim oppenheim bacharach', at });
    expect(routeOf(losing, 'gray')).toEqual(['mannheim']);
  });
});
