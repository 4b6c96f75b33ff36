import { battleScope } from '../../../../engine/battles';
import { defineCommand } from '../../../../engine/game';
import { followCalendar } from '../assemblies/calling';
import { refillToThree } from '../decks/pile';
import { closeScope, hreStep, logEntry } from '../define';
import { playerOf } from '../hands';
import type { Battle, HreGame } from '../state';
import { endFirstTurn } from '../thirty-years-war/start-of-1618';
import { recallDetachments, spendDetachments } from '../treaties/detachments';
import { checkEnd } from '../winning/ending';
import { archiveScores } from '../winning/score';
import { BattleArgs, battleOf, combatants, inBattle, winnerOf } from './battle';
import { viewBattle } from './view';

function closeBattle(game: HreGame, battle: Battle, phase: 'finished' | 'cancelled'): void {
  game.state.battles = game.state.battles.filter((each) => each !== battle);
  game.archive('battle', Number(battle.id), viewBattle(game, { ...battle, phase, offer: [] }));
  closeScope(game, battleScope(battle.id));
}

function refill(game: HreGame, battle: Battle): void {
  for (const seat of combatants(battle)) refillToThree(game, inBattle(battle, seat));
}

/** Rule 5.6: a player with fewer than three territories generates up to three. */
export const refillHands = hreStep('refill-hands', BattleArgs, {
  run: (game, args) => refill(game, battleOf(game, args.battle)),
});

export const finishBattle = hreStep('finish-battle', BattleArgs, {
  run(game, args) {
    const { state } = game;
    const battle = battleOf(game, args.battle);
    const winner = winnerOf(battle);
    for (const seat of combatants(battle)) {
      const player = playerOf(game, seat);
      player.record[winner === null ? 'drawn' : winner === seat ? 'won' : 'lost']++;
      // Rule 9.1.
      player.envoy = state.settings.envoys;
      endFirstTurn(game, battle, seat);
    }
    closeBattle(game, battle, 'finished');
    spendDetachments(game, battle);
    state.battlesFinished++;
    logEntry(game, args, 'battle-finished', `Battle ${battle.id} is finished.`);
    archiveScores(game);
    checkEnd(game);
    followCalendar(game);
  },
});

/** Rule 4.1: bribes and whatever else has happened stand, but the battle counts for nothing. */
export const cancelBattle = defineCommand(
  'cancel-battle',
  (game: HreGame, input: BattleArgs & { reason?: string }) => {
    const battle = battleOf(game, input.battle);
    const reason = input.reason ? ` Reason: ${input.reason}` : '';
    logEntry(game, input, 'battle-cancelled', `The organizer cancels battle ${battle.id}.${reason}`, {
      reason: input.reason,
    });
    Object.assign(battle, { offer: [], entered: [], result: null });
    refill(game, battle);
    closeBattle(game, battle, 'cancelled');
    recallDetachments(game, battle);
  },
);
