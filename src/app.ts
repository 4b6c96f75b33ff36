import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { AppModule } from './app.module';
import { Plugins } from './campaigns/plugin';
import type { Settings } from './config/settings';
import { CoreModule } from './core.module';
import { QuickExpressAdapter } from './http/adapter';
import { mountMiddleware } from './http/middleware';
import { mountOpenApi } from './http/openapi';
import { RULESETS } from './rulesets';
import { Database } from './storage/database';

/** The whole product on its database, ready to listen. */
export async function createApp(settings: Settings): Promise<NestExpressApplication> {
  const database = await Database.open(settings.databasePath);
  const root = { module: AppModule, imports: [CoreModule.with(settings, database, new Plugins(RULESETS))] };
  const app = await NestFactory.create<NestExpressApplication>(root, new QuickExpressAdapter(), {
    bodyParser: false,
    abortOnError: false,
    logger: ['warn', 'error'],
  });
  mountMiddleware(app);
  mountOpenApi(app);
  return app.init();
}
