import { disagreementOf } from '../../../battle-outcome/rules/counts';
import type { Wait } from '../../../engine/game';
import { combatants } from './battle/battle';
import { battlesLeft, hasFoughtEnough } from './battle/opening';
import { confirmersOf, verdictOf } from './battle/result';
import { viewBattle } from './battle/view';
import type { Material } from './cards';
import { confirmAndDraw } from './post-battle/draw';
import type { Battle, HrePosition, HreState } from './state';

type HreWait = Wait<HreState, Material>;

/** Rules 4.9 and 11: a result has no default, but one that nobody disputes may stand. */
function waitAtTable(position: HrePosition, battle: Battle): HreWait {
  const { id, result } = battle;
  if (!result) {
    const text = `Fight battle ${id} and report the result.`;
    return { id: `result-${id}`, kind: 'result', seats: combatants(battle), battle: id, text };
  }
  // An amended report is a new wait, so that its deadline starts again and its confirmer is called.
  const amended = battle.amendments ? `-${battle.amendments}` : '';
  const seats = confirmersOf(position, battle);
  if (seats.length === 0) {
    const text = `Confirm battle ${id} as ${verdictOf(position, battle)}, and draw the cards.`;
    return { id: `draw-${id}${amended}`, kind: 'draw', seats, battle: id, text };
  }
  const disputed = disagreementOf(position, viewBattle(position, battle));
  const stands = `The result stands${disputed ? ', although the figures at the table say otherwise' : ''}`;
  return {
    id: `confirmation-${id}-${result.reportedBy ?? 'organizer'}-${result.outcome.winner ?? 'none'}-${result.outcome.margin}${amended}`,
    kind: 'confirmation',
    seats,
    battle: id,
    text: `Confirm battle ${id} as ${verdictOf(position, battle)}.`,
    byDefault: { text: stands, apply: (game) => confirmAndDraw(game, id) },
  };
}

/** Rule 10.2: `battlesEach` can leave battles to fight and no two players free to fight them. */
export function isStalled(position: HrePosition): boolean {
  const { players, battles } = position.state;
  const free = players.filter((player) => !hasFoughtEnough(position, player));
  return battles.length === 0 && free.length < 2 && battlesLeft(position) > 0;
}

/** The waits that are not decisions. The engine lists decisions, challenges among them. */
export function waits(position: HrePosition): HreWait[] {
  if (isStalled(position)) {
    const text = 'No two players have a battle left. Open one for them, or end the campaign.';
    return [{ id: `stalled-${position.state.battlesFinished}`, kind: 'stalled', seats: [], text }];
  }
  const atTable = position.state.battles.filter((battle) => battle.phase === 'battle');
  return atTable.map((battle) => waitAtTable(position, battle));
}
