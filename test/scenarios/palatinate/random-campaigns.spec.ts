import { botDice } from '../../../src/engine/simulation/simulate-campaign';
import type { Dice } from '../../../src/dice/dice';
import { endCampaign } from '../../../src/engine/commands';
import { isAnswered, openDecisions } from '../../../src/engine/decisions';
import type { Command } from '../../../src/engine/game';
import { Refusal } from '../../../src/engine/refusal';
import { ORGANIZER, player } from '../../../src/engine/seats';
import { applyDefault, openWaits } from '../../../src/engine/waits';
import { setBattleSize } from '../../../src/rulesets/palatinate/rules/armies';
import {
  correctControl,
  correctGold,
  correctLeader,
  correctUnit,
} from '../../../src/rulesets/palatinate/rules/corrections';
import { areBarred, onMap, STARTS } from '../../../src/rulesets/palatinate/rules/forces';
import { CAMPS } from '../../../src/rulesets/palatinate/rules/material';
import { closeOrders } from '../../../src/rulesets/palatinate/rules/orders-phase';
import { palatinate } from '../../../src/rulesets/palatinate/rules/ruleset';
import { Campaign, LEADER_SEATS, material, randomOrders } from './campaign';

function expectLawful(campaign: Campaign) {
  const { state } = campaign;
  const leaders = onMap(state.leaders);
  const baseOf = (id: string) => material.areas.find((area) => area.id === id)!.baseOf;
  const faults = [
    ...leaders.filter((a) =>
      leaders.some((b) => a.area === b.area && areBarred(campaign, a.id, b.id, a.area)),
    ),
    ...[...leaders, ...onMap(state.units)].filter(({ area, side }) => (baseOf(area) ?? side) !== side),
    ...Object.values(state.gold).filter((gold) => gold < 0),
  ];
  if (state.phase === 'orders') {
    const led = (area: string, side: string) =>
      leaders.some((each) => each.area === area && each.side === side);
    faults.push(
      ...onMap(state.units).filter(({ area, side }) => state.control[area] !== side && !led(area, side)),
    );
  }
  if (faults.length > 0) throw new Error(`Turn ${state.turn}: ${JSON.stringify(faults)}`);
}

function playOut(campaign: Campaign, dice: Dice, reckless: boolean) {
  let ordered = 0;
  for (let commands = 0; campaign.snapshot.status === 'running'; commands++) {
    if (commands > 2000 || openWaits(campaign).length === 0) throw new Error('The campaign has stalled.');
    if (reckless && ordered < campaign.state.turn) {
      ordered = campaign.state.turn;
      for (const { seat, command } of randomOrders(campaign, dice)) campaign.play(player(seat), command);
    }
    const { actor, command } = palatinate.bot(campaign, dice);
    campaign.play(actor, command);
    expectLawful(campaign);
  }
}

describe('seeded random campaigns', () => {
  it.each(Array.from({ length: 40 }, (_, seed) => seed))('seed %i reaches the verdict of turn 8', (seed) => {
    const campaign = new Campaign({
      seed: `random ${seed}`,
      seats: seed % 4 === 3 ? LEADER_SEATS : undefined,
    });
    playOut(campaign, botDice(`${seed}`), seed % 2 === 1);

    expect(campaign.state.turn).toBe(8);
    expect(campaign.log.at(-1)!.type).toBe('verdict');
    expect(palatinate.standings(campaign).reduce((sum, side) => sum + side.score, 0)).toBe(5);
    expect(campaign.state.units).toHaveLength(30);
    expect(campaign.archived('turn')).toHaveLength(8);
    expect(campaign.archived('battle')).toHaveLength(campaign.state.battlesOpened);
    expect(openDecisions(campaign).filter((decision) => !isAnswered(decision))).toEqual([]);
    expect(campaign.snapshot.streams).toEqual({});
    expect(new Set(campaign.rollIds()).size).toBe(campaign.snapshot.rolled);
    expect(campaign.rollIds()).toHaveLength(campaign.snapshot.rolled);
    expect(campaign.log.filter((entry) => entry.type === 'dice' || entry.secret)).toEqual([]);
  });
});

/** Something that an organizer might try at any moment, whether or not it is allowed then. */
function meddle(campaign: Campaign, dice: Dice) {
  const { state } = campaign;
  const reason = 'A test';
  const side = dice.pick(CAMPS, 'side');
  const area = dice.pick(material.areas, 'area').id;
  const place = dice.pick([area, area, area, null], 'place');
  const leader = dice.pick(material.leaders, 'leader').id;
  const moves: Command<unknown, any, any>[] = [
    correctGold({ side, gold: 9, reason }),
    correctControl({ area: state.battles[0]?.area ?? area, controller: side, reason }),
    correctLeader({ leader, area: place, withUnits: true, canMove: true, reason }),
    correctUnit({ unit: dice.pick(state.units, 'unit').id, area: place, reason }),
    setBattleSize({ battle: state.battles[0]?.id ?? '', large: true }),
    applyDefault({ wait: openWaits(campaign)[0]!.id }),
    closeOrders({}),
  ];
  try {
    campaign.play(ORGANIZER, dice.pick(moves, 'move'));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

// `Table` checks each entry against its declaration as it is logged.
it('with either start and a meddling organizer, campaigns log only what is declared', () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 10; seed++) {
    const dice = botDice(`meddling ${seed}`);
    const campaign = new Campaign({ seed: `meddling ${seed}`, settings: { start: STARTS[seed % 2] } });
    for (let commands = 0; campaign.snapshot.status === 'running'; commands++) {
      if (commands > 2000) throw new Error('The campaign has stalled.');
      if (seed === 0 && commands === 40) campaign.play(ORGANIZER, endCampaign());
      else if (dice.roll(4, 'meddle') === 1) meddle(campaign, dice);
      else {
        const { actor, command } = palatinate.bot(campaign, dice);
        campaign.play(actor, command);
      }
    }
    for (const { type } of campaign.log) seen.add(type);
  }
  const expected = ['correction', 'battle-cancelled', 'battle-size', 'default', 'ended', 'replacement'];
  expect(expected.filter((type) => !seen.has(type))).toEqual([]);
});
