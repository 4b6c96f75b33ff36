import { Module } from '@nestjs/common';
import { AID_KITS } from './api/aid-kits';
import { aidController } from './api/aid.controller';
import { DiceController } from './api/dice.controller';
import { ResultsController } from './api/results.controller';
import { BattleOutcomeService } from './battle-outcome.service';
import { AidPages } from './pages/aid.pages';
import { TabletopPages } from './pages/tabletop.pages';

/** Everything between a battle's leaving for the table and its outcome, for every ruleset. */
@Module({
  controllers: [ResultsController, DiceController, ...AID_KITS.map(aidController), TabletopPages, AidPages],
  providers: [BattleOutcomeService],
  exports: [BattleOutcomeService],
})
export class BattleOutcomeModule {}
