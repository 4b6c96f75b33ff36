import fc from 'fast-check';
import { botDice } from '../../../src/engine/simulation/simulate-campaign';
import { confirmResult } from '../../../src/engine/battle-commands';
import { clearSealed } from '../../../src/engine/commands';
import { answer } from '../../../src/engine/decisions';
import { ORGANIZER, player } from '../../../src/engine/seats';
import { closeOrders } from '../../../src/rulesets/palatinate/rules/orders-phase';
import { warningsFor } from '../../../src/rulesets/palatinate/rules/warnings';
import { refusalOf } from '../../support/table';
import { Campaign, LEADER_SEATS, randomOrders } from './campaign';

const board = {
  catholic: 'kreuznach',
  at: {
    alzey: 'gray de-vere p1 p2 spinola c1',
    lautern: 'p3',
    boxberg: 'mansfeld p4',
    neustadt: 'christian p5',
  },
};

describe('3.3: an illegal order is refused with its reason', () => {
  it.each([
    ['gray', 'mannheim', '3.1', 'Mannheim does not border on Alzey.'],
    ['gray', 'lautern > mannheim', '3.1', 'Mannheim does not border on Lautern.'],
    ['gray', 'alzey', '3.1', 'Alzey does not border on Alzey.'],
    ['gray', 'lautern > neustadt > germersheim', '3.1', 'A leader moves at most two areas, not 3.'],
    ['gray', 'kreuznach > stromberg', '3.4', 'Gray must stop at Kreuznach, which the enemy controls.'],
    ['mansfeld', 'bavaria', '1.3', 'Mansfeld cannot enter Bavaria, which is an enemy base.'],
    ['spinola', 'oppenheim', '3.7', 'his first step must be to a friendly area.'],
    ['gray', 'lautern p3', '3.1', 'is not at Alzey to march from there.'],
    ['gray', 'lautern > neustadt p1', '3.1', 'is not at Lautern to march from there.'],
    ['gray', 'lautern c1', '3.1', 'belongs to the enemy.'],
    ['gray', 'lautern p1 p1', '3.1', 'is named twice in one step.'],
    ['maurice', 'bacharach', '5', 'Maurice is out of the campaign.'],
    ['gray', '__proto__', undefined, 'There is no area "__proto__"'],
    ['gray', 'lautern constructor', undefined, 'There is no unit "constructor"'],
  ])('%s to %s', (leader, route, rule, message) => {
    const refusal = refusalOf(() => Campaign.on(board).order(leader, route));
    expect(refusal).toMatchObject({ kind: 'illegal', message: expect.stringContaining(message) });
    expect(refusal.details.rule).toBe(rule);
  });

  it('as is a claim on a unit that another order takes, until that order is changed', () => {
    const campaign = Campaign.on(board).order('gray', 'lautern p1 > lauterecken p3');
    expect(refusalOf(() => campaign.order('de-vere', 'oppenheim p1')).message).toContain(
      'already marches with Gray',
    );
    expect(refusalOf(() => campaign.order('christian', 'lautern > alzey p3')).code).toBe('unit-claimed');
    campaign.order('gray', '').order('de-vere', 'oppenheim p1');
    expect(campaign.state.orders.map((order) => order.leader)).toEqual(['de-vere']);
  });

  it('and a pick-up of a unit that another leader would drop there', () => {
    const campaign = Campaign.on(board).order('gray', 'lautern p1');
    expect(refusalOf(() => campaign.order('christian', 'lautern > alzey p1')).code).toBe('unit-not-there');
  });
});

describe('3.3: warnings', () => {
  it('Mansfeld starts with five units, and Tilly, in a base, with no warning', () => {
    const campaign = new Campaign();
    expect(warningsFor(campaign, 'protestant')).toMatchObject([{ kind: 'starvation', area: 'boxberg' }]);
    expect(warningsFor(campaign, 'catholic')).toEqual([]);
  });

  it('follow the units that are taken, dropped and left', () => {
    const campaign = Campaign.on(board).order('gray', 'lautern p1 p2 > lauterecken');
    expect(warningsFor(campaign, 'protestant')).toEqual([]);
    campaign.order('christian', 'lautern p5');
    expect(warningsFor(campaign, 'protestant')).toMatchObject([{ area: 'lautern' }]);
  });

  it('tell of Spanish and Imperial leaders who would meet', () => {
    const campaign = new Campaign().ready().order('tilly', 'mosbach').order('cordoba', 'mosbach');
    expect(warningsFor(campaign, 'catholic')).toMatchObject([{ kind: 'coordination', area: 'mosbach' }]);
  });
});

describe('1.5 and 3.2: the orders phase', () => {
  it('giving and changing orders leaves no trace in the log', () => {
    const campaign = new Campaign();
    const entries = campaign.log.length;
    campaign.order('gray', 'alzey').order('gray', 'neustadt').order('gray', '');
    expect(campaign.log).toHaveLength(entries);
  });

  it('an order can be changed after ready, until the last seat is', () => {
    const campaign = new Campaign().order('spinola', 'simmern');
    campaign.answer('spanish', 'ready', 'ready');
    campaign.order('spinola', 'veldenz').ready();
    expect(campaign.pieces().veldenz).toBe('spinola');
    expect(refusalOf(() => campaign.order('gray', 'alzey')).kind).toBe('conflict');
  });

  it("on the organizer's word, a saved order counts though its seat is not ready", () => {
    const campaign = new Campaign().order('gray', 'alzey');
    campaign.play(ORGANIZER, closeOrders({ turn: 1 }));
    expect(campaign.pieces().alzey).toBe('gray');
    expect(refusalOf(() => campaign.play(ORGANIZER, closeOrders({ turn: 1 }))).code).toBe('stale-turn');
  });

  it("the organizer's order for a player is never refused for a secret reason", () => {
    const campaign = Campaign.on(board).order('gray', 'lautern p1');
    campaign.order('de-vere', 'oppenheim p1 p2', { by: 'organizer', seat: 'protestant' });
    expect(campaign.state.orders).toEqual([
      { leader: 'de-vere', steps: [{ to: 'oppenheim', units: ['p2'] }] },
      { leader: 'gray', steps: [{ to: 'lautern', units: ['p1'] }] },
    ]);
    expect(campaign.texts('acted-for')).toHaveLength(1);
  });

  it("a hand-over forgets that seat's orders alone", () => {
    const campaign = new Campaign().order('spinola', 'simmern').order('tilly', 'mosbach');
    campaign.play(ORGANIZER, { name: 'hand-over', input: {}, run: (game) => clearSealed(game, 'spanish') });
    expect(campaign.state.orders.map((order) => order.leader)).toEqual(['tilly']);
  });
});

describe('3.8 and 4.4: the order of arrival', () => {
  /** What is decided comes from `seed` alone; `arrival` only shuffles when it is sent. */
  function playThrough(seed: number, arrival: string) {
    const campaign = new Campaign({ seed: `dice ${seed}`, seats: LEADER_SEATS });
    const shuffled = <T>(items: T[]) =>
      botDice(`${arrival} ${campaign.snapshot.asked}`).sample(items, 'arrival');
    const choice = (matter: string) => botDice(`${seed} ${campaign.state.turn} ${matter}`);
    while (campaign.snapshot.status === 'running') {
      const { phase, battles } = campaign.state;
      if (phase === 'orders') {
        for (const { seat, command } of shuffled(randomOrders(campaign, choice('orders'))))
          campaign.play(player(seat), command);
      }
      for (const { seat, kind, prompt, options } of shuffled(campaign.decisions())) {
        const { id } = campaign.decisions(seat).find((decision) => decision.prompt === prompt)!;
        campaign.play(
          player(seat),
          answer({ decision: id, choices: [choice(prompt).pick(options, kind).id] }),
        );
      }
      if (phase !== 'battles') continue;
      for (const { area, attacker } of shuffled(battles)) {
        const winner = choice(area).pick(['attacker', 'attacker', 'defender', null] as const, 'winner');
        campaign.report(area, winner, winner ? 'decisive' : 'draw', attacker.leaders, player('tilly'));
      }
      for (const { id } of shuffled(battles)) campaign.play(player('gray'), confirmResult({ battle: id }));
    }
    return { state: campaign.state, records: campaign.records, rolls: campaign.rollIds().sort() };
  }

  it('changes nothing in a whole campaign', () => {
    const property = fc.property(fc.nat(), fc.nat(), (seed, arrival) => {
      expect(playThrough(seed, `second ${arrival}`)).toEqual(playThrough(seed, 'first'));
    });
    fc.assert(property, { seed: 1620, numRuns: 15 });
  });
});
