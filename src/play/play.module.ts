import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { NightsModule } from '../nights/nights.module';
import { HttpModule } from '../platform/http/http.module';
import { StorageModule } from '../platform/storage/storage.module';
import { SeatingModule } from '../seating/seating.module';
import { TellingModule } from '../telling/telling.module';
import { BattlesController } from './battles.controller';
import { CampaignCreationService } from './campaign-creation.service';
import { CampaignsController } from './campaigns.controller';
import { DecisionsController } from './decisions.controller';
import { NowPages } from './now.pages';
import { RevisionsController, RevisionsService } from './revisions.controller';
import { StandingOrdersController } from './standing-orders.controller';

/** The routes and pages that all rulesets share. */
@Module({
  imports: [
    AccessModule,
    CampaignsModule,
    SeatingModule,
    HttpModule,
    NightsModule,
    StorageModule,
    TellingModule,
  ],
  controllers: [
    CampaignsController,
    DecisionsController,
    StandingOrdersController,
    BattlesController,
    RevisionsController,
    NowPages,
  ],
  providers: [CampaignCreationService, RevisionsService],
  exports: [CampaignCreationService, RevisionsService],
})
export class PlayModule {}
