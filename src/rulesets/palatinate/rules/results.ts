import { bySide } from '../../../battle-outcome/rules/verdict';
import type { EntryData } from '../../../engine/entry-types';
import type { BattleRules, Wait } from '../../../engine/game';
import { battleNews, type Outcome, type Reinforcements } from '../../../engine/outcome';
import { confirmersOf, type PalatinateBattleView, viewBattle } from './battle-view';
import { byId, CAMP_NAMES, type Material } from './material';
import { areaName, leaderNames } from './names';
import { lossesOf } from './points-lost';
import { actorTitle, campOf, commanderOf, seatOf, treasurerOf } from './seats';
import type { Battle, Force, MapPosition, PalatinatePosition, PalatinateState } from './state';

function factsOf(battle: Battle, { winner, margin }: Outcome): EntryData<'result-confirmed'> {
  return { battle: battle.id, winner: winner && battle[winner].side, margin };
}

function verdictOf(battle: Battle, { winner, margin }: Outcome): string {
  return winner ? `a ${margin} victory for the ${CAMP_NAMES[battle[winner].side]}` : 'a draw';
}

const BODYGUARD_STANDS = 4;
const PLAIN_RATING = 8;

/** Tabletop 5.4: the special units, and each leader with his bodyguard and a die for each point of rating above 8. */
function reinforcementsOf(
  { state, material }: MapPosition,
  force: Pick<Force, 'leaders' | 'units'>,
): Reinforcements {
  const adds = force.units.map((id) => byId(material.unitTypes, byId(state.units, id).type).byDice);
  const sum = (arm: keyof (typeof adds)[number]): number =>
    adds.reduce((total, add) => total + (add[arm] ?? 0), 0);
  return {
    foot: sum('foot'),
    shot: sum('shot'),
    horse: sum('horse') + BODYGUARD_STANDS * force.leaders.length,
    guns: sum('guns'),
    leaders: force.leaders.map((id) => {
      const { name, rating } = byId(material.leaders, id);
      return { id, name, extraDice: Math.max(0, rating - PLAIN_RATING) };
    }),
  };
}

/** What a force adds to a battle fought by dice, in troop points. The rates follow the measured table in docs/reference/table.md. */
export function troopPointsOf(position: MapPosition, force: Pick<Force, 'leaders' | 'units'>): number {
  const { foot = 0, shot = 0, horse = 0, guns = 0 } = reinforcementsOf(position, force);
  return Math.round(foot + shot + 0.75 * horse + 4 * guns);
}

/** Rule 4.4: anyone on either side reports, and the other side or the organizer confirms. */
export const battleRules: BattleRules<PalatinateState, Material> = {
  open: (position) => position.state.battles.map((battle) => viewBattle(position, battle)),

  fighters(position, { leaders, seats }, role) {
    const led = leaders.filter(({ side }) => side === role).map(({ id }) => seatOf(position, id));
    // Rule 1.1: a garrison without a leader is its treasurer's.
    return led.length > 0 ? led : [treasurerOf(position, campOf(position, seats[role][0]!))];
  },

  report(game, id, result) {
    const battle = byId(game.state.battles, id);
    const reportedBy = game.actor.seat;
    const { outcome, wounded } = result;
    const verb = battle.result ? 'amends the result to' : 'reports';
    if (battle.result) battle.amendments = (battle.amendments ?? 0) + 1;
    battle.result = { ...result, reportedBy, confirmed: reportedBy === null };
    const report = `${actorTitle(game)} ${verb} ${verdictOf(battle, outcome)} at ${areaName(game, battle.area)}.`;
    const wounds = wounded.length > 0 ? ` Wounded: ${leaderNames(game, wounded)}.` : '';
    // A declared result has no figures, and its reason would only repeat the report.
    const reason = result.report.system === 'declared' ? '' : ` ${outcome.reason}`;
    game.log('result-reported', `${report}${reason}${wounds}`, {
      data: { ...factsOf(battle, outcome), confirmed: battle.result.confirmed },
    });
  },

  confirm(game, id) {
    const battle = byId(game.state.battles, id);
    const result = battle.result!;
    result.confirmed = true;
    const place = `at ${areaName(game, battle.area)}`;
    const news = battleNews(result.outcome, viewBattle(game, battle).names, { place });
    const text = `${news} ${actorTitle(game)} confirms ${verdictOf(battle, result.outcome)}.`;
    game.log('result-confirmed', text, { data: factsOf(battle, result.outcome) });
  },

  reinforcements(position, id) {
    return bySide((side) => reinforcementsOf(position, byId(position.state.battles, id)[side]));
  },

  pointsLost({ material }, view) {
    const battle = view as PalatinateBattleView;
    if (!battle.ticked) return null;
    const { attacker, defender } = lossesOf(material, battle);
    return { attacker: attacker.pointsLost, defender: defender.pointsLost };
  },
};

/** Anyone may report, but only the two commanders are reminded to. */
function fightersOf(position: PalatinatePosition, { attacker, defender }: Battle): string[] {
  return [commanderOf(position, attacker), commanderOf(position, defender)];
}

/** Rule 8: a battle's result has no default. */
export function resultWaits(position: PalatinatePosition): Wait<PalatinateState, Material>[] {
  return position.state.battles.flatMap((battle) => {
    if (battle.result?.confirmed) return [];
    const where = `the battle at ${areaName(position, battle.area)}`;
    const [kind, seats, text] = battle.result
      ? ['confirmation', confirmersOf(position, battle), `Confirm the result of ${where}.`]
      : ['result', fightersOf(position, battle), `Fight ${where}, and report the result.`];
    // Each amendment is a new wait, so that whoever must now confirm is told.
    const id = `${kind}-${battle.id}${battle.amendments ? `-${battle.amendments}` : ''}`;
    return { id, kind, seats, text, battle: battle.id };
  });
}
