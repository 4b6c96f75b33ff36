import { Injectable } from '@nestjs/common';
import { Dice } from '../dice/dice';
import { DiceService } from '../dice/dice.module';
import { makeSeed } from '../dice/seed';
import { BREITENFELD } from './breitenfeld';
import type { Outcome } from './outcome';
import { type Aid, type AidSheet, useAid } from './rules/aid';
import { fightByDice, type FoughtBattle } from './rules/by-dice/fight';
import { judge, type Report } from './rules/judge';
import { type Names, ROLES } from './rules/verdict';

/** The tabletop rules where no campaign command runs them. It stores nothing. */
@Injectable()
export class BattleOutcomeService {
  constructor(private readonly dice: DiceService) {}

  judge(report: Report, names: Names = ROLES): Outcome {
    return judge(report, names);
  }

  useAid(aid: Aid, sheet: AidSheet, action: { type: string }): void {
    useAid(aid, sheet, action, { dice: new Dice(this.dice.source(makeSeed()), aid.id), names: ROLES });
  }

  fightBreitenfeld(seed: string): FoughtBattle {
    return fightByDice(BREITENFELD, new Dice(this.dice.source(makeSeed(seed)), 'breitenfeld'));
  }
}
