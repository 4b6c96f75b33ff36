import 'reflect-metadata';
import type { DynamicModule } from '@nestjs/common';
import type { CorsOptions } from '@nestjs/common/interfaces/external/cors-options.interface';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import type { NextFunction, Request, RequestHandler, Response } from 'express';
import helmet from 'helmet';
import { SessionsService } from '../access/sessions.service';
import { ImportService } from '../organizer/exports/import.service';
import { Settings } from '../platform/config/settings';
import { giveUpOnStalls, LONGEST_REQUEST_MS, readBody } from '../platform/http/bodies';
import { checkDataShape } from '../platform/http/parse-dto';
import { RateLimitService } from '../platform/http/rate-limit.service';
import { NO_FRAMING } from '../platform/http/responses';
import { UploadsService } from '../platform/http/uploads.service';
import { PinoLogger } from '../platform/logging';
import { mountAssets } from '../platform/views/assets';
import { FlashService } from '../platform/views/flash.service';
import { RULESETS } from '../rulesets';
import { PhotosService } from '../stories/photos.service';
import { formBridge } from './form-bridge.middleware';
import { mountOpenApi } from './openapi/describe-api';
import { ReplyAdapter, ResponseMapper } from './response-mapper';

function securityHeaders({ https }: Settings): RequestHandler {
  const self = ["'self'"];
  const directives = {
    defaultSrc: self,
    imgSrc: [...self, 'data:'],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: self,
    frameAncestors: [NO_FRAMING],
    ...(https && { upgradeInsecureRequests: [] }),
  };
  return helmet({
    contentSecurityPolicy: { useDefaults: false, directives },
    strictTransportSecurity: https && { includeSubDomains: false },
    // Browsers complain of these two over plain HTTP.
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
  });
}

/** Any origin may call the API. Credentials are never allowed, so no other site can use a member's cookie. */
const CORS: CorsOptions = {
  methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
  allowedHeaders: [
    'Authorization',
    'Content-Type',
    'Idempotency-Key',
    'If-None-Match',
    'Last-Event-ID',
    'Revision',
  ],
  exposedHeaders: ['ETag', 'Retry-After'],
  maxAge: 7200,
};

/** A refused form's request is routed a second time, to render its page. It must not be counted or compressed again. */
function firstTimeOnly(handler: RequestHandler): RequestHandler {
  return (request, response, next) => (request.refusedForm ? next() : handler(request, response, next));
}

function checkBody(request: Request, _response: Response, next: NextFunction): void {
  if (request.method !== 'GET') checkDataShape(request.body);
  next();
}

/** What every request passes before it reaches a route, in order. */
function mountMiddleware(app: NestExpressApplication): void {
  const settings = app.get(Settings);
  const rateLimit = app.get(RateLimitService);
  app.getHttpServer().requestTimeout = LONGEST_REQUEST_MS;
  app.set('trust proxy', settings.trustedProxies);
  app.set('case sensitive routing', true);
  app.use(...[securityHeaders(settings), compression(), giveUpOnStalls].map(firstTimeOnly));
  app.enableCors((request: Request, respond: (error: null, options: CorsOptions) => void) =>
    respond(null, request.path.startsWith('/api/') ? CORS : { origin: false }),
  );
  mountAssets(app);
  app.use(
    firstTimeOnly((request, response, next) => {
      response.setHeader('Cache-Control', request.method === 'GET' ? 'private, no-cache' : 'no-store');
      // Search engines are kept from everything. `AccessGuard` lifts this for a listed campaign.
      response.setHeader('X-Robots-Tag', 'noindex');
      // fetch() sends "no-cache" with every If-None-Match, and Express would then never respond with 304.
      delete request.headers['cache-control'];
      if (request.path !== '/health') rateLimit.countRequest(request);
      next();
    }),
    readBody(app.get(UploadsService), [
      app.get(PhotosService),
      app.get(ImportService),
      ...RULESETS.flatMap(({ wars }) => (wars ? [app.get(wars.uploads)] : [])),
    ]),
    formBridge(app.get(SessionsService), app.get(FlashService)),
    checkBody,
  );
}

/** The whole product on its database, ready to listen. */
export async function createApp(root: DynamicModule): Promise<NestExpressApplication> {
  const adapter = new ReplyAdapter();
  // Nest's logger is off during start-up, because the `kurfurst` command reports a failure itself, in one line.
  const app = await NestFactory.create<NestExpressApplication>(root, adapter, {
    bodyParser: false,
    abortOnError: false,
    logger: false,
  });
  adapter.mapper = app.get(ResponseMapper);
  app.useLogger(new PinoLogger(app.get(Settings)));
  mountMiddleware(app);
  app.use(adapter.routes);
  mountOpenApi(app);
  return app.init();
}
