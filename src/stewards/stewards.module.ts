import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { BattleOutcomeModule } from '../battle-outcome/battle-outcome.module';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { DiceModule } from '../dice/dice.module';
import { StorageModule } from '../platform/storage/storage.module';
import { SeatingModule } from '../seating/seating.module';
import { AwayController } from './away.controller';
import { StewardMoves } from './steward-moves';
import { StewardsService } from './stewards.service';

/** Plays the machine powers, and the seats of members who are away. */
@Module({
  imports: [AccessModule, BattleOutcomeModule, CampaignsModule, DiceModule, SeatingModule, StorageModule],
  controllers: [AwayController],
  providers: [StewardMoves, StewardsService],
  exports: [StewardsService],
})
export class StewardsModule {}
