import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { DeadlinesModule } from '../deadlines/deadlines.module';
import { IntegrationsModule } from '../integrations/integrations.module';
import { StorageModule } from '../platform/storage/storage.module';
import { PlayModule } from '../play/play.module';
import { SeatingModule } from '../seating/seating.module';
import { StewardsModule } from '../stewards/stewards.module';
import { StoriesModule } from '../stories/stories.module';
import { BackupsController } from './backups/backups.controller';
import { BackupsService } from './backups/backups.service';
import { DeskPages } from './desk/desk.pages';
import { HouseRulesController } from './desk/house-rules.controller';
import { RestoredPeopleService } from './desk/restored-people.service';
import { SeatsController } from './desk/seats.controller';
import { ArrivalsService } from './exports/arrivals.service';
import { ExportService } from './exports/export.service';
import { ExportsController } from './exports/exports.controller';
import { ImportService } from './exports/import.service';
import { DeletionController } from './housekeeping/deletion.controller';
import { NameAndNoticeController } from './housekeeping/name-and-notice.controller';
import { PurgeScheduler } from './housekeeping/purge-scheduler';
import { NextSeasonController } from './next-season/next-season.controller';
import { NextSeasonService } from './next-season/next-season.service';
import { RollbackController } from './rollback/rollback.controller';
import { RollbackService } from './rollback/rollback.service';
import { ServerController } from './server.controller';

/** The organizer's tools, which know no ruleset. */
@Module({
  imports: [
    AccessModule,
    CampaignsModule,
    SeatingModule,
    StewardsModule,
    DeadlinesModule,
    IntegrationsModule,
    PlayModule,
    StorageModule,
    StoriesModule,
  ],
  controllers: [
    DeskPages,
    SeatsController,
    HouseRulesController,
    ExportsController,
    BackupsController,
    ServerController,
    NameAndNoticeController,
    DeletionController,
    RollbackController,
    NextSeasonController,
  ],
  providers: [
    RestoredPeopleService,
    ExportService,
    ImportService,
    ArrivalsService,
    BackupsService,
    PurgeScheduler,
    RollbackService,
    NextSeasonService,
  ],
})
export class OrganizerModule {}
