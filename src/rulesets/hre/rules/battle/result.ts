import { describeTerrain, featureOf, rollSections } from '../../../../battle-outcome/rules/terrain';
import { battleScope } from '../../../../engine/battles';
import type { BattleResult } from '../../../../engine/outcome';
import { hreStep, logEntry } from '../define';
import { troopPointsText } from '../questions';
import type { Battle, HreGame, HrePosition, Section } from '../state';
import { type Power, powerName } from '../war';
import { BattleArgs, battleOf, combatants, winnerOf } from './battle';
import { troopPoints } from './troops';

export const COLUMNS = 3;

/** Rules 12.3 and 12.4, row by row from the defender's baseline. A number is the index of a roll. */
const FIELD = [0, 1, 2, 3, 4, 5];
const SIEGE = [0, 'town', 1, 2, 'trenches', 3] as const;

function layoutOf({ siege }: Pick<Battle, 'siege'>): readonly (number | Section)[] {
  return siege ? SIEGE : FIELD;
}

/** The table's sections, row by row, for the d6 rolled. */
export function groundFrom(battle: Pick<Battle, 'siege'>, rolls: number[]): Section[] {
  return layoutOf(battle).map((place) => (typeof place === 'number' ? featureOf(rolls[place]!) : place));
}

/** The rolls have a stream of their own, so they change no card that a seed deals. */
function rollGround(game: HreGame, battle: Battle): void {
  const count = layoutOf(battle).filter((place) => typeof place === 'number').length;
  battle.terrain = rollSections(game.dice(`${battleScope(battle.id)}/terrain`), count);
  battle.ground = groundFrom(battle, battle.terrain);
  const ground = describeTerrain(battle.terrain.map(featureOf));
  logEntry(game, { battle: battle.id }, 'terrain', `The ground for battle ${battle.id}: ${ground}.`);
}

/** Rule 4.8: the sheet is ready, and the battle is fought on a table. */
export const takeTheField = hreStep('take-the-field', BattleArgs, {
  run(game, args) {
    const battle = battleOf(game, args.battle);
    battle.phase = 'battle';
    rollGround(game, battle);
    const { attacker, defender } = troopPoints(game, battle);
    const odds = `${powerName(game, battle.attacker)} has ${troopPointsText(attacker)}, ${powerName(game, battle.defender)} ${defender}`;
    logEntry(game, args, 'battle-ready', `Battle ${battle.id} is ready for the table: ${odds}.`, {
      attackerPoints: attacker,
      defenderPoints: defender,
    });
  },
});

/** "a decisive win for Spain". */
export function verdictOf(position: HrePosition, battle: Battle): string {
  const winner = winnerOf(battle);
  return winner ? `a ${battle.result?.outcome.margin} win for ${powerName(position, winner)}` : 'a draw';
}

/** Rule 4.9: either player or the organizer reports, and may amend it until the draw. A null `seat` is the organizer. */
export function report(game: HreGame, id: string, result: BattleResult, seat = game.actor.seat): void {
  const battle = battleOf(game, id);
  const entered = battle.result ? 'amends the result of' : 'reports';
  const verb = result.account ? 'has the dice fight' : entered;
  const reported = { ...result, reportedBy: seat, confirmed: false };
  if (battle.result && JSON.stringify(battle.result) !== JSON.stringify(reported)) {
    battle.amendments = (battle.amendments ?? 0) + 1;
  }
  battle.result = reported;
  const text = `${seat ? powerName(game, seat) : 'The organizer'} ${verb} battle ${id}: ${verdictOf(game, battle)}.`;
  const { winner, margin } = result.outcome;
  const facts = { winner: winner && battle[winner], margin };
  logEntry(game, { seat: seat ?? undefined, battle: id }, 'result-reported', text, facts);
}

/** Rule 4.9: with automatic draws, the other player confirms. */
export function confirmersOf({ state }: HrePosition, battle: Battle): Power[] {
  const { result, phase } = battle;
  if (!result || phase !== 'battle' || state.settings.draws === 'organizer') return [];
  return combatants(battle).filter((seat) => seat !== result.reportedBy);
}
