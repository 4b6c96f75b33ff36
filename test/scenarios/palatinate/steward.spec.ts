import { botDice } from '../../../src/engine/simulation/simulate-campaign';
import { makeSeed, seededSource } from '../../../src/dice/seed';
import { ORGANIZER, player, type StewardRole } from '../../../src/engine/seats';
import { giveStandingOrders } from '../../../src/engine/standing-orders';
import { nextStewardMove, stewardMove } from '../../../src/engine/steward';
import { applyDefault } from '../../../src/engine/waits';
import { reviewArmy, setBattleSize } from '../../../src/rulesets/palatinate/rules/armies';
import { forceOf, viewBattle } from '../../../src/rulesets/palatinate/rules/battle-view';
import { byId } from '../../../src/rulesets/palatinate/rules/material';
import { palatinate } from '../../../src/rulesets/palatinate/rules/ruleset';
import { campOf } from '../../../src/rulesets/palatinate/rules/seats';
import { musterForce } from '../../../src/rulesets/palatinate/rules/steward/army';
import { TEMPERS } from '../../../src/rulesets/palatinate/rules/steward/tempers';
import { type Board, Campaign, LEADER_SEATS, material, randomOrders } from './campaign';

const source = seededSource(makeSeed('stewards'));

function leave(campaign: Campaign, seats: string[], steward: StewardRole = 'machine', temper?: string) {
  for (const seat of seats) Object.assign(byId(campaign.snapshot.seats, seat), { steward, temper });
  return campaign;
}

/** The stewards do all that they can. */
function settle(campaign: Campaign, standIns: string[] = []) {
  for (let moves = 0; moves < 100; moves++) {
    const move = nextStewardMove(campaign, { source, standIns });
    if (!move) return campaign;
    campaign.play(move.actor, move.command);
  }
  throw new Error('The stewards never stop.');
}

const goalOf = ({ state }: Campaign, leader: string) =>
  state.orders.find((order) => order.leader === leader)?.steps.at(-1)?.to;

function order(campaign: Campaign, seat: string, orders: Record<string, string[]>) {
  const given = Object.entries(orders).map(([id, choices]) => ({ id, choices }));
  campaign.play(player(seat), giveStandingOrders({ orders: given }));
  return campaign;
}

/** Tilly stands between two objectives. Gray is far off, and keeps the turn open. */
const between = (garrisons: Board['at'] = {}) =>
  Campaign.on({
    catholic: 'ladenburg lindenfels',
    at: { ladenburg: 'tilly c1', veldenz: 'gray', ...garrisons },
  });

describe('a steward', () => {
  it.each([
    ['mannheim', 'heidelberg'],
    ['heidelberg', 'mannheim'],
  ])('leaves a strong garrison at %s alone, and takes its troops to %s', (strong, weak) => {
    const campaign = settle(leave(between({ [strong]: 'p1 p2 p3', oppenheim: 'p4 p5 p6' }), ['imperial']));
    expect(campaign.state.orders).toEqual([{ leader: 'tilly', steps: [{ to: weak, units: ['c1'] }] }]);
    expect(campaign.decision('imperial', 'ready').answered).toBe(true);
  });

  it('replaces a lost unit, but only from its own treasury', () => {
    const goldLeftBy = (seat: string) => {
      const campaign = between({ simmern: 'spinola' });
      campaign.state.units.push({ id: 'c2', type: 'mercenary-foot', side: 'catholic', area: null });
      campaign.state.gold.catholic = 3;
      return settle(leave(campaign, [seat])).state.gold.catholic;
    };
    expect([goldLeftBy('imperial'), goldLeftBy('spanish')]).toEqual([1, 3]);
  });

  it('leaves a member of its side his units, and keeps out of his way (3.6)', () => {
    const at = { ladenburg: 'tilly c1', bretten: 'cordoba c2', mannheim: 'p1 p2 p3', veldenz: 'gray' };
    const campaign = Campaign.on({ catholic: 'ladenburg bretten', at }).order('cordoba', 'heidelberg c2');
    settle(leave(campaign, ['imperial']));
    expect(goalOf(campaign, 'cordoba')).toBe('heidelberg');
    expect(goalOf(campaign, 'tilly')).not.toBe('heidelberg');

    const seats = LEADER_SEATS;
    const shared = Campaign.on({ catholic: 'ladenburg', at: { ladenburg: 'tilly maximilian c1' } }, seats);
    settle(leave(shared, ['maximilian']));
    expect(shared.state.orders.flatMap(({ steps }) => steps.flatMap(({ units }) => units))).toEqual([]);
  });

  it('waits each turn for a member, even one who has no leader left', () => {
    const campaign = leave(Campaign.on({ at: { bavaria: 'tilly' } }), ['spanish', 'imperial']);
    order(campaign, 'imperial', { hold: ['tilly'] }).ready();
    expect(settle(campaign).state.turn).toBe(4);
    expect(campaign.decision('protestant', 'ready').answered).toBe(false);
  });

  it('buys a lawful army of nearly 1,000 points from any list, in any temper', () => {
    for (const { id, mix } of TEMPERS.filter((temper) => temper.mix)) {
      for (const list of material.lists) {
        const leader = material.leaders.find((each) => each.list === list.id);
        const side = leader?.side ?? (list.id === 'protestant-union' ? 'protestant' : 'catholic');
        const force = { side, leaders: leader ? [leader.id] : [], units: [] };
        const army = [musterForce(material, list.id, 1, mix!)];
        const { points, faults } = reviewArmy(material, { large: false }, force, army);
        expect([id, list.id, faults, points > 950]).toEqual([id, list.id, [], true]);
      }
    }
  });

  it('puts its army on the sheet, and a second force for a large battle', () => {
    const campaign = between().order('tilly', 'heidelberg c1').ready();
    const forces = () => {
      const battle = viewBattle(settle(campaign), campaign.battleAt('heidelberg'));
      const { armies } = battle;
      expect(reviewArmy(material, battle, forceOf(battle, 'protestant'), armies.protestant).faults).toEqual(
        [],
      );
      expect(armies.catholic).toEqual([]);
      return armies.protestant.map(({ force }) => force);
    };
    leave(campaign, ['protestant']);
    expect(forces()).toEqual([1]);
    campaign.play(ORGANIZER, setBattleSize({ battle: campaign.battleAt('heidelberg').id, large: true }));
    expect(forces()).toEqual([1, 2]);
  });
});

describe('tempers', () => {
  const attacks = (temper: string, board: Board) => {
    const campaign = settle(leave(Campaign.on(board), ['imperial'], 'machine', temper));
    const goal = goalOf(campaign, 'tilly');
    return goal && campaign.state.control[goal] === 'protestant' ? goal : null;
  };
  const TOWNS = material.areas.filter(({ objective, baseOf }) => !objective && !baseOf).map(({ id }) => id);

  it('the bold one attacks against the odds, where the wary one does not', () => {
    const at = { stromberg: 'tilly', bacharach: 'p1', bretten: 'gray' };
    const catholic = [...TOWNS.filter((id) => id !== 'bretten'), 'oppenheim'].join(' ');
    const board = { catholic, at };
    expect([attacks('bold', board), attacks('wary', board)]).toEqual(['bacharach', null]);
  });

  it('the grasping one goes out of its way for a town', () => {
    const catholic = [...TOWNS.filter((id) => id !== 'boxberg'), 'heidelberg'].join(' ');
    const board = { catholic, at: { bavaria: 'tilly', 'united-provinces': 'gray' } };
    expect([attacks('grasping', board), attacks('wary', board)]).toEqual(['boxberg', null]);
  });
});

describe('for a member who is away (9.4)', () => {
  const away = (campaign: Campaign) => leave(campaign, ['imperial'], 'away');

  it('it attacks only if he has a stand-in', () => {
    const isAttack = (standIns: string[]) => {
      const campaign = settle(away(between()), standIns);
      return campaign.state.control[goalOf(campaign, 'tilly') ?? 'ladenburg'] === 'protestant';
    };
    expect([isAttack([]), isAttack(['imperial'])]).toEqual([false, true]);
  });

  it('it makes no attack from which there would be no retreat', () => {
    // Gray stands on the only way back.
    const goalFor = (role: StewardRole) => {
      const campaign = Campaign.on({ catholic: 'ladenburg', at: { ladenburg: 'tilly gray c1 c2 c3' } });
      return goalOf(settle(leave(campaign, ['imperial'], role), ['imperial']), 'tilly');
    };
    expect(['heidelberg', 'mannheim']).toContain(goalFor('machine'));
    expect(goalFor('away')).toBeUndefined();
  });

  it('it keeps the order that he gave', () => {
    const campaign = between().order('tilly', 'lindenfels');
    expect(goalOf(settle(away(campaign), ['imperial']), 'tilly')).toBe('lindenfels');
  });

  it('it breaks off a drawn attack, unless his standing orders say to stay', () => {
    const afterDraw = (orders: Record<string, string[]>) => {
      const campaign = order(between(), 'imperial', orders).order('tilly', 'heidelberg c1').ready();
      settle(away(campaign.report('heidelberg', null, 'draw')));
      return campaign.log.find(({ type }) => type === 'after-draw')!.data!.choice;
    };
    expect([afterDraw({}), afterDraw({ 'after-draw': ['stay'] })]).toEqual(['retreat', 'stay']);
  });

  it.each(['heidelberg', 'mannheim'])('it makes for %s if his standing orders name it', (aim) => {
    const campaign = settle(away(order(between(), 'imperial', { aim: [aim] })), ['imperial']);
    expect(goalOf(campaign, 'tilly')).toBe(aim);
  });

  it('it gives no march to a leader who is to hold', () => {
    const campaign = settle(away(order(between(), 'imperial', { hold: ['tilly'] })), ['imperial']);
    expect(campaign.state.orders).toEqual([]);
  });
});

it('a default follows the standing orders for terrain and retreats', () => {
  const at = { ladenburg: 'tilly', heidelberg: 'gray' };
  const campaign = Campaign.on({ catholic: 'ladenburg', at }).order('tilly', 'heidelberg').ready();
  order(campaign, 'protestant', { terrain: ['stream'], retreat: ['simmern', 'mosbach'] });
  const byDefault = (kind: string) =>
    campaign.play(ORGANIZER, applyDefault({ wait: campaign.decision('protestant', kind).id }));
  byDefault('terrain');
  expect(campaign.battleAt('heidelberg').extraTerrain!.tried).toBe('stream');
  campaign.report('heidelberg', 'attacker', 'tactical');
  byDefault('retreat');
  expect(campaign.pieces().mosbach).toBe('gray');
});

describe('in seeded campaigns', () => {
  /** A campaign of the even start, in which machines have these seats and the random bot the others. */
  function playOut(
    seed: string,
    seats: string[] | undefined,
    machines: string[],
    look?: (campaign: Campaign) => void,
  ) {
    const campaign = leave(new Campaign({ seed, seats, settings: { start: 'even' } }), machines);
    const dice = botDice(seed);
    for (let commands = 0; campaign.snapshot.status === 'running'; commands++) {
      if (commands > 2000) throw new Error('The campaign has stalled.');
      look?.(campaign);
      const { actor, command } = nextStewardMove(campaign, { source }) ?? palatinate.bot(campaign, dice);
      campaign.play(actor, command);
    }
    return campaign;
  }

  it('machines and members who share both camps play to the verdict', () => {
    const campaign = playOut('shared', LEADER_SEATS, ['spinola', 'tilly', 'maurice', 'christian', 'gray']);
    expect(campaign.archived('turn')).toHaveLength(8);
  });

  it.each(['spanish', 'protestant'])('no secret of another seat changes a move of %s', (id) => {
    const dice = botDice(`secrets ${id}`);
    const moveIn = (campaign: Campaign) => {
      const move = stewardMove(campaign, byId(campaign.snapshot.seats, id), { source });
      return move && [move.command.name, move.command.input];
    };
    let compared = 0;
    playOut(`secrets ${id}`, undefined, [id], (campaign) => {
      const move = moveIn(campaign);
      if (!move) return;
      const kept = structuredClone(campaign.snapshot);
      const enemies = campaign.snapshot.seats.filter(
        (seat) => campOf(campaign, seat.id) !== campOf(campaign, id),
      );
      for (const seat of campaign.snapshot.seats.filter((each) => each.id !== id))
        order(campaign, seat.id, { aim: [dice.pick(['mannheim', 'oppenheim'], 'aim')] });
      if (campaign.state.phase === 'orders') {
        for (const { seat, command } of randomOrders(campaign, dice))
          if (enemies.some((enemy) => enemy.id === seat)) campaign.play(player(seat), command);
        compared += Number(campaign.state.orders.length > kept.state.orders.length);
      }
      expect(moveIn(campaign)).toEqual(move);
      campaign.snapshot = kept;
    });
    expect(compared).toBeGreaterThanOrEqual(8);
  });
});
