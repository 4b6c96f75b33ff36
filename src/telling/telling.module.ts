import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { NightsModule } from '../nights/nights.module';
import { StorageModule } from '../platform/storage/storage.module';
import { ViewsModule } from '../platform/views/views.module';
import { StoriesModule } from '../stories/stories.module';
import { ChronicleController } from './chronicle.controller';
import { ChronicleService } from './chronicle.service';
import { DigestService } from './digest.service';
import { EntriesService } from './entries.service';
import { DigestController, GazetteController } from './gazette.controller';
import { GazetteService } from './gazette.service';
import { HonoursController } from './honours.controller';
import { HonoursService } from './honours.service';
import { NewsService } from './news.service';
import { OldEntriesService } from './old-entries.service';
import { WallController } from './wall.controller';
import { WallService } from './wall.service';

/** What happened in a campaign: its chronicle, each member's news, the gazette, the digest and the wall. */
@Module({
  imports: [AccessModule, CampaignsModule, NightsModule, StorageModule, StoriesModule, ViewsModule],
  controllers: [ChronicleController, GazetteController, DigestController, WallController, HonoursController],
  providers: [
    ChronicleService,
    DigestService,
    EntriesService,
    GazetteService,
    HonoursService,
    NewsService,
    OldEntriesService,
    WallService,
  ],
  exports: [EntriesService, HonoursService, NewsService],
})
export class TellingModule {}
