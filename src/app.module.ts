import { Module } from '@nestjs/common';
import { BattleOutcomeModule } from './battle-outcome/battle-outcome.module';
import { DeadlinesModule } from './deadlines/deadlines.module';
import { DeskModule } from './desk/desk.module';
import { DiceModule } from './dice/dice.module';
import { ExportsModule } from './exports/exports.module';
import { RollbackModule } from './rollback/rollback.module';
import { RULESETS } from './rulesets';

@Module({
  imports: [
    DiceModule,
    BattleOutcomeModule,
    DeskModule,
    DeadlinesModule,
    RollbackModule,
    ExportsModule,
    ...RULESETS.map((plugin) => plugin.module),
  ],
})
export class AppModule {}
