import { Module } from '@nestjs/common';
import { BattleOutcomeModule } from './battle-outcome/battle-outcome.module';
import { DeadlinesModule } from './deadlines/deadlines.module';
import { DeskModule } from './desk/desk.module';
import { DiceModule } from './dice/dice.module';
import { ExportsModule } from './exports/exports.module';
import { RollbackModule } from './rollback/rollback.module';
import { RULESETS } from './rulesets';
import { SpreadsheetsModule } from './spreadsheets/spreadsheets.module';
import { TokensModule } from './tokens/tokens.module';
import { WebhooksModule } from './webhooks/webhooks.module';

@Module({
  imports: [
    DiceModule,
    BattleOutcomeModule,
    DeskModule,
    DeadlinesModule,
    RollbackModule,
    ExportsModule,
    TokensModule,
    WebhooksModule,
    SpreadsheetsModule,
    ...RULESETS.map((plugin) => plugin.module),
  ],
})
export class AppModule {}
