import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { StorageModule } from '../platform/storage/storage.module';
import { SeatingModule } from '../seating/seating.module';
import { CalendarService } from './calendar';
import { NightChangesService } from './night-changes.service';
import { NightPages } from './night.pages';
import { NightsController } from './nights.controller';
import { NightsService } from './nights.service';
import { SettlementController } from './settlement.controller';
import { TonightController } from './tonight.controller';
import { TonightService } from './tonight.service';

/** The evenings on which the club meets: their dates, who is coming, and who plays at which table. */
@Module({
  imports: [AccessModule, CampaignsModule, SeatingModule, StorageModule],
  controllers: [NightsController, NightPages, TonightController, SettlementController],
  providers: [NightsService, NightChangesService, CalendarService, TonightService],
  exports: [NightsService, NightChangesService, TonightService],
})
export class NightsModule {}
