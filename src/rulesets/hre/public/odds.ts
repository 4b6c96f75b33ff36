import { type Of, shape, text } from '../../../engine/shapes';
import { enemyOf } from '../rules/battle/battle';
import { possibleBribes } from '../rules/decks/mercenaries/bribes';
import { ASSASSINATION, fiefNames, leadersOf } from '../rules/decks/mercenaries/leaders';
import { battleOfSeat } from '../rules/hands';
import { envoyDestinations, envoyOdds } from '../rules/politics/envoys';
import { Odds } from '../rules/questions';
import type { HrePosition } from '../rules/state';
import type { Power } from '../rules/war';

/** An action that is decided by a d6, with what it may gain and lose. */
export const Risk = shape('HreRiskDto', {
  id: text('mainz').describe('The territory, the leader, or the option of a bribe.'),
  name: text('Mainz'),
  gain: text('1 VP and a vote'),
  stake: text('The envoy is spent.'),
  ...Odds.shape,
});
export type Risk = Of<typeof Risk>;

/** Rule 9.1, the likeliest first and then the richest. */
export function envoyRisks(position: HrePosition, seat: Power): Risk[] {
  if (!position.state.settings.envoys) return [];
  return envoyDestinations(position, seat)
    .toSorted((a, b) => b.victoryPoints - a.victoryPoints)
    .map((territory) => ({
      id: territory.id,
      name: territory.name,
      gain: `influence${territory.elector ? ' and its vote' : ''} (${territory.victoryPoints} VP once taken)`,
      stake: 'The envoy is spent.',
      ...envoyOdds(position, seat, territory),
    }))
    .sort((a, b) => b.chances - a.chances);
}

/** Rule 8.6. */
export function assassinationRisks(position: HrePosition, seat: Power): Risk[] {
  return leadersOf(position, seat).map(({ id, name, replacement }) => {
    const fiefs = fiefNames(position, seat, id);
    const heir = replacement
      ? `${replacement.name} (${replacement.points} points) serves you`
      : 'The card leaves the game';
    return {
      id,
      name,
      gain: `${heir}${fiefs ? `, and you have ${fiefs} back` : ''}.`,
      stake: `He leaves your service${fiefs ? `, and you lose ${fiefs}` : ''}.`,
      ...ASSASSINATION,
    };
  });
}

/** Rule 8.5, until the cards of the player's battle are revealed. */
export function bribeRisks(position: HrePosition, seat: Power): Risk[] {
  const battle = battleOfSeat(position, seat);
  if (!battle || battle.fielded) return [];
  return possibleBribes(position, seat, enemyOf(battle, seat), battle.target).map(
    ({ id, leader, territory, odds }) => ({
      id,
      name: `${territory.name} to ${leader.name}`,
      gain: `${leader.name} joins you, with ${territory.name} as his fief.`,
      stake: `You lose ${territory.name}.`,
      ...odds,
    }),
  );
}
