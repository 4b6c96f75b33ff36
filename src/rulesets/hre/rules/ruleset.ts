import type { Reinforcements } from '../../../battle-outcome/outcome';
import type { Ruleset } from '../../../engine/ruleset';
import { convene } from './assemblies/assembly';
import { dietVote } from './assemblies/diet';
import { elect, stand } from './assemblies/election';
import { battleOf } from './battle/battle';
import { answerChallenge, lapseChallenges } from './battle/challenges';
import { finishBattle, refillHands } from './battle/closing';
import { field } from './battle/field';
import { negate, spyRings } from './battle/intrigues';
import { gather } from './battle/opening';
import { report, takeTheField } from './battle/result';
import { chooseTarget, laySiege } from './battle/target';
import { troopPoints } from './battle/troops';
import { viewBattle } from './battle/view';
import { bot } from './bot';
import type { Material } from './cards';
import { buryLeader, convert, loseTerritory } from './events';
import { holdings } from './holdings';
import { bribe } from './mercenaries/bribes';
import { grantFirstFief, offerService } from './mercenaries/hire';
import { greed, marauders } from './mercenaries/risks';
import { finishDraw } from './organizer-draws';
import { admit, lapsePetitions } from './politics/alliances';
import { swapGive, swapTake } from './post-battle/diplomat';
import { afterDraw, confirmAndDraw, offerTerritory, turnUpCard } from './post-battle/draw';
import { shareSpoils, takeTerritory } from './post-battle/spoils';
import { titleOf } from './powers';
import { setUp, start } from './set-up';
import type { HreState } from './state';
import { waits } from './waits';
import { end, finishIfOver } from './winning/ending';
import { standingsOf } from './winning/score';

/** Tabletop 5.4: each troop point adds one stand. */
function reinforcedBy(stands: number): Reinforcements {
  return { stands, battalions: 0, cavalry: 0, commandedMuskets: 0, guns: 0, leaders: [] };
}

export const hre: Ruleset<HreState, Material> = {
  id: 'hre',
  name: 'Holy Roman Empire',
  upgrades: [],
  setUp,
  start,
  steps: [
    ...[answerChallenge, gather, chooseTarget, laySiege, bribe, field, spyRings, negate, takeTheField],
    ...[turnUpCard, offerTerritory, afterDraw, shareSpoils, takeTerritory, swapTake, swapGive],
    ...[marauders, greed, refillHands, offerService, grantFirstFief, finishBattle],
    ...[loseTerritory, convert, buryLeader, finishDraw],
    ...[convene, dietVote, stand, elect, admit],
  ],
  battles: {
    open: (position) => position.state.battles.map((battle) => viewBattle(position, battle)),
    report,
    confirm: confirmAndDraw,
    reinforcements(position, id) {
      const { attacker, defender } = troopPoints(position, battleOf(position, id));
      return { attacker: reinforcedBy(attacker), defender: reinforcedBy(defender) };
    },
  },
  waits,
  afterCommand(game) {
    lapseChallenges(game);
    lapsePetitions(game);
    finishIfOver(game);
  },
  end,
  seatTitle: titleOf,
  standings: standingsOf,
  holdings,
  bot,
};
