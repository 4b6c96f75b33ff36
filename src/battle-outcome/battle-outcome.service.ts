import { Injectable } from '@nestjs/common';
import { Dice } from '../dice/dice';
import { DiceService } from '../dice/dice.service';
import { makeSeed } from '../dice/seed';
import { battleAtTable, fightStream, wasFoughtByDice } from '../engine/battle-commands';
import type { Command, Game } from '../engine/game';
import { type Outcome, type Reinforcements, type Side, SIDE_NAMES } from '../engine/outcome';
import { conflict } from '../engine/refusal';
import { BREITENFELD } from './breitenfeld';
import { campaignScenario } from './rules/by-dice/field';
import { fightByDice, type FoughtBattle } from './rules/by-dice/fight';
import { judge, type Report } from './rules/judge';
import type { Names } from './rules/verdict';

/** The one way from a battle to its outcome, for every ruleset and for one-off games. It stores nothing. */
@Injectable()
export class BattleOutcomeService {
  constructor(private readonly dice: DiceService) {}

  /** Refuses a report that contradicts itself. */
  judge(report: Report, names: Names = SIDE_NAMES): Outcome {
    return judge(report, names);
  }

  /** Tabletop 5.4: fights a campaign's battle between two base armies and what each side adds. */
  fightByDice(names: Names, reinforcements: Record<Side, Reinforcements>, dice: Dice): FoughtBattle {
    return fightByDice(campaignScenario(names, reinforcements), dice);
  }

  /** Has the dice fight a battle, and reports their result as the actor's. */
  fight(id: string): Command<FoughtBattle> {
    const run = (game: Game): FoughtBattle => {
      const { title, names } = battleAtTable(game, id);
      // Nobody may roll again for a better result.
      if (wasFoughtByDice(game, id))
        throw conflict('already-fought', 'The dice have already fought this battle.');
      const { battles } = game.ruleset;
      const result = this.fightByDice(names, battles.reinforcements(game, id), game.dice(fightStream(id)));
      const who = game.actor.seat === null ? 'the organizer has the dice' : 'the dice';
      game.log('fought-by-dice', `${title}: ${who} fight it out.`, { data: { battle: id } });
      battles.report(game, id, result);
      return result;
    };
    return { name: 'fight-by-dice', input: { battle: id }, run };
  }

  fightBreitenfeld(seed: string): FoughtBattle {
    return fightByDice(BREITENFELD, new Dice(this.dice.source(makeSeed(seed)), 'breitenfeld'));
  }

  /** Dice for a one-off game, which no campaign's seed governs. */
  oneOffDice(stream: string): Dice {
    return new Dice(this.dice.source(makeSeed()), stream);
  }
}
