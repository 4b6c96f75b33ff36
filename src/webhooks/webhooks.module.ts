import { Module } from '@nestjs/common';
import { TokensModule } from '../tokens/tokens.module';
import { Courier } from './courier';
import { Deliveries } from './deliveries';
import { Herald } from './herald';
import { IntegrationsPages } from './integrations.pages';
import { Webhooks } from './webhooks';
import { WebhooksController } from './webhooks.controller';

@Module({
  imports: [TokensModule],
  controllers: [WebhooksController, IntegrationsPages],
  providers: [Webhooks, Deliveries, Courier, Herald],
})
export class WebhooksModule {}
