import { ORGANIZER } from '../../../src/engine/seats';
import {
  correctControl,
  correctGold,
  correctLeader,
  correctUnit,
} from '../../../src/rulesets/palatinate/rules/corrections';
import { warningsFor } from '../../../src/rulesets/palatinate/rules/warnings';
import { refusalOf } from '../../support/table';
import { Campaign } from './campaign';

const reason = 'Misread at the table.';
const board = { catholic: 'kreuznach', at: { kreuznach: 'spinola c1', alzey: 'gray p1', bavaria: 'tilly' } };

describe("the organizer's corrections", () => {
  it('set gold, control, a leader and a unit, each in public with the reason', () => {
    const campaign = Campaign.on(board);
    campaign.play(ORGANIZER, correctGold({ side: 'catholic', gold: 4, reason }));
    campaign.play(ORGANIZER, correctControl({ area: 'mosbach', controller: 'catholic', reason }));
    campaign.play(ORGANIZER, correctLeader({ leader: 'maurice', area: 'lautern', canMove: false, reason }));
    campaign.play(ORGANIZER, correctUnit({ unit: 'c1', area: null, reason }));
    expect(campaign.state).toMatchObject({ gold: { catholic: 4 }, control: { mosbach: 'catholic' } });
    expect(campaign.pieces()).toMatchObject({ lautern: 'maurice', kreuznach: 'spinola' });
    expect(refusalOf(() => campaign.order('maurice', 'alzey')).code).toBe('leader-held');
    expect(campaign.texts('correction')).toEqual(Array(4).fill(expect.stringContaining(reason)));
  });

  it.each([
    ['base', correctControl({ area: 'bavaria', controller: 'protestant', reason })],
    ['enemy-base', correctLeader({ leader: 'gray', area: 'bavaria', reason })],
    ['enemy-base', correctUnit({ unit: 'c1', area: 'united-provinces', reason })],
    ['barred', correctLeader({ leader: 'tilly', area: 'kreuznach', reason })],
    ['unknown-area', correctControl({ area: 'constructor', controller: 'catholic', reason })],
  ])('cannot break the map: %s', (code, move) => {
    expect(refusalOf(() => Campaign.on(board).play(ORGANIZER, move)).code).toBe(code);
  });

  it('make an order lapse, which only its side is told until the orders are opened', () => {
    const campaign = Campaign.on(board).order('gray', 'lautern p1');
    campaign.play(ORGANIZER, correctUnit({ unit: 'p1', area: 'mosbach', reason }));
    expect(campaign.log.at(-1)!.text).not.toContain('Gray');
    expect(warningsFor(campaign, 'protestant')).toMatchObject([{ kind: 'lapsed-order' }]);
    expect(campaign.ready().pieces()).toMatchObject({ alzey: 'gray', mosbach: 'p1' });
  });

  it('are followed by the battles', () => {
    const campaign = Campaign.on(board).order('spinola', 'alzey').ready();
    campaign.play(ORGANIZER, correctUnit({ unit: 'c1', area: 'alzey', reason }));
    expect(campaign.battleAt('alzey').attacker.units).toEqual(['c1']);
    campaign.play(ORGANIZER, correctLeader({ leader: 'spinola', area: 'oppenheim', reason }));
    expect(campaign.archived('battle')).toMatchObject([{ area: 'alzey', phase: 'cancelled' }]);
    campaign.report('oppenheim', 'attacker', 'tactical');
    campaign.answer('imperial', 'retreat', 'oppenheim');
    expect(campaign.pieces().oppenheim).toBe('c1 spinola');
  });

  it('to the map wait while forces are retreating', () => {
    const campaign = Campaign.on(board)
      .order('spinola', 'alzey')
      .ready()
      .report('alzey', 'attacker', 'tactical');
    const move = correctLeader({ leader: 'gray', area: null, reason });
    expect(refusalOf(() => campaign.play(ORGANIZER, move)).kind).toBe('conflict');
  });
});
