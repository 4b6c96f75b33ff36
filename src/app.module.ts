import { Module } from '@nestjs/common';
import { DeskModule } from './desk/desk.module';
import { DiceModule } from './dice/dice.module';
import { RULESETS } from './rulesets';

@Module({
  imports: [DiceModule, DeskModule, ...RULESETS.map((plugin) => plugin.module)],
})
export class AppModule {}
