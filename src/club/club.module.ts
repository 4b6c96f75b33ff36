import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { NightsModule } from '../nights/nights.module';
import { StorageModule } from '../platform/storage/storage.module';
import { PlayModule } from '../play/play.module';
import { SeatingModule } from '../seating/seating.module';
import { TellingModule } from '../telling/telling.module';
import { ChampionsController } from './champions.controller';
import { DevicesController } from './devices.controller';
import { HomeController } from './home.controller';
import { MembersController } from './members.controller';
import { RosterChangesController } from './roster-changes.controller';
import { SoloController } from './solo.controller';

/** The club's members, and its home page. */
@Module({
  imports: [
    AccessModule,
    CampaignsModule,
    SeatingModule,
    NightsModule,
    PlayModule,
    StorageModule,
    TellingModule,
  ],
  controllers: [
    HomeController,
    MembersController,
    ChampionsController,
    DevicesController,
    RosterChangesController,
    SoloController,
  ],
})
export class ClubModule {}
