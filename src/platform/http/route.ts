import {
  applyDecorators,
  Delete,
  Get,
  HttpCode,
  Patch,
  Post,
  Put,
  SetMetadata,
  type Type,
} from '@nestjs/common';
import {
  ApiExcludeEndpoint,
  ApiExtension,
  ApiExtraModels,
  ApiHeader,
  ApiOperation,
  ApiParam,
  ApiQuery,
  ApiResponse,
} from '@nestjs/swagger';
import type { Shape } from '../../engine/shapes';
import { refTo } from './openapi-schema';
import type { Resource } from './resource';

export const API = '/api/v1';

/** What a route lets its caller do. `campaigns/policy.ts` says who may. */
export type Permission =
  | 'visit'
  | 'signIn'
  | 'seeClub'
  | 'manageMember'
  | 'linkDevice'
  | 'runServer'
  | 'findCampaign'
  | 'readCampaign'
  | 'readDecisions'
  | 'readOrders'
  | 'answer'
  | 'decide'
  | 'play'
  | 'useSeat'
  | 'takePart'
  | 'tellStory'
  | 'manageSeat'
  | 'keepCampaign'
  | 'renewCampaign'
  | 'runCampaign'
  | 'grantAccess';

export interface AccessOptions {
  access: Permission;
  /** Other rulesets' campaigns get 404. */
  ruleset?: string;
  /** Its organizers reach campaign `:c` here though it is deleted. */
  evenIfDeleted?: boolean;
}

export interface PageOptions extends AccessOptions {
  /** A device keeps a copy for when it has no signal. The copy is rendered for the public `viewer`, with no flash. */
  offline?: boolean;
}

/** The service worker asks for a page's copy with this header. The response's header says for whom it was made. */
export const OFFLINE_COPY = 'X-Offline-Copy';

export interface RouteOptions extends AccessOptions {
  summary: string;
  description?: string;
  /** A class or a named shape; either in brackets for a list, which the handler returns as an array; `calendar`, `csv`, `file` or `xlsx` for a `Download`; `svg` for an `SvgImage`; `jpeg` for a `JpegImage`; `events` for a stream that the handler writes itself; or nothing, for 204. */
  returns?: Type | Shape | [Type | Shape] | 'calendar' | 'csv' | 'events' | 'file' | 'jpeg' | 'svg' | 'xlsx';
  /** The start of a `calendar`, `csv`, `file` or `svg` response, for the description. */
  example?: string;
  /** 201 for a POST that returns something, unless set. */
  status?: number;
  /** The response holds a token, an invitation or an export, and is never stored. */
  secret?: boolean;
}

export interface WriteOptions extends RouteOptions {
  /**
   * What the request overwrites or agrees to. Its forms carry that resource's revision, so that a stale page
   * loses nothing. Null if it only adds something, or if the rules refuse it anyway once it is stale.
   */
  revises: Resource | null;
}

export interface RouteMetadata
  extends PageOptions, Partial<Pick<WriteOptions, 'returns' | 'secret' | 'revises'>> {
  kind: 'api' | 'page' | 'form';
  method: Method;
  path: string;
}

export const ROUTE_METADATA = 'kurfurst:route';
const METHODS = { GET: Get, POST: Post, PUT: Put, PATCH: Patch, DELETE: Delete };
export type Method = keyof typeof METHODS;

export function routeMetadataOf(handler: object): RouteMetadata | undefined {
  return Reflect.getOwnMetadata(ROUTE_METADATA, handler) as RouteMetadata | undefined;
}

/** A REST route under /api/v1, with its access rule and OpenAPI entry. */
export function Route(method: 'GET', path: string, options: RouteOptions): MethodDecorator;
export function Route(method: Exclude<Method, 'GET'>, path: string, options: WriteOptions): MethodDecorator;
export function Route(method: Method, path: string, options: RouteOptions): MethodDecorator {
  const status = options.status ?? (!options.returns ? 204 : method === 'POST' ? 201 : 200);
  return applyDecorators(
    METHODS[method](API + path),
    HttpCode(status),
    SetMetadata(ROUTE_METADATA, { ...options, kind: 'api', method, path: API + path }),
    ...describeRoute(path, status, options),
  );
}

/** A page. Its handler returns a `PageModel` or a `Redirect`. */
export function Page(path: string, options: PageOptions): MethodDecorator {
  return applyDecorators(
    Get(path),
    SetMetadata(ROUTE_METADATA, { ...options, kind: 'page', method: 'GET', path }),
    ApiExcludeEndpoint(),
  );
}

/** A form's action that has no place in the API, such as signing a browser in. */
export function FormAction(
  path: string,
  options: AccessOptions & Partial<Pick<WriteOptions, 'secret' | 'revises'>>,
): MethodDecorator {
  return applyDecorators(
    Post(path),
    SetMetadata(ROUTE_METADATA, { ...options, kind: 'form', method: 'POST', path }),
    ApiExcludeEndpoint(),
  );
}

declare module 'express-serve-static-core' {
  interface Locals {
    /** The route that is handling the request. `AccessGuard` sets it. */
    route: RouteMetadata;
  }
}

const REVISION = {
  name: 'Revision',
  required: false,
  description:
    'From `GET /campaigns/{c}/revision`, or the `revision` of a story or a member. If you would overwrite a newer change, you get 409.',
};

/** Spreadsheets, calendar apps and browsers' `EventSource` can send no header. */
export function takesTokenInAddress({ access, returns }: Pick<RouteOptions, 'access' | 'returns'>): boolean {
  return returns === 'calendar' || (access === 'readCampaign' && (returns === 'csv' || returns === 'events'));
}

/** How it takes a token, by the names in `securitySchemes`. */
function securityOf({ access, returns }: RouteOptions): Record<string, string[]>[] {
  const inAddress = takesTokenInAddress({ access, returns }) ? [{ readOnlyToken: [] }] : [];
  return [{ bearer: [] }, ...inAddress];
}

function optionalQuery(
  name: string,
  description: string,
  schema: object = { type: 'string' },
): MethodDecorator {
  return ApiQuery({ name, description, schema, required: false });
}

/** What follows from one route's declaration. `describeApi` adds what all routes share. */
function describeRoute(
  path: string,
  status: number,
  options: RouteOptions & Partial<WriteOptions>,
): MethodDecorator[] {
  const { access, summary, description, ruleset, secret, revises } = options;
  const names = [...path.matchAll(/:(\w+)/g)].map((match) => match[1]!);
  return [
    ApiOperation({ summary, description, security: securityOf(options) }),
    ApiExtension('x-access', access),
    ...(ruleset ? [ApiExtension('x-ruleset', ruleset)] : []),
    ...(secret ? [ApiExtension('x-secret', true)] : []),
    ...names.map((name) => ApiParam({ name, type: String })),
    ...(revises ? [ApiHeader(REVISION)] : []),
    ...describeResponse(status, options),
  ];
}

/** The responses that are not JSON. `binary` stands in the description as the example of one that is not text. */
const MEDIA: Record<
  Extract<RouteOptions['returns'], string>,
  { type: string; description: string; binary?: string }
> = {
  csv: { type: 'text/csv', description: 'A table in UTF-8, with a byte order mark.' },
  calendar: { type: 'text/calendar', description: 'An iCalendar feed.' },
  events: { type: 'text/event-stream', description: 'A stream that stays open.' },
  svg: { type: 'image/svg+xml', description: 'The picture.' },
  jpeg: { type: 'image/jpeg', description: 'The picture.', binary: 'The bytes of a JPEG file' },
  xlsx: {
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    description: 'The workbook.',
    binary: 'The bytes of an .xlsx file',
  },
  file: { type: 'application/octet-stream', description: 'The file.', binary: 'The bytes of the file' },
};

function describeResponse(status: number, { returns, example }: RouteOptions): MethodDecorator[] {
  if (!returns) return [ApiResponse({ status, description: 'Done.' })];
  if (typeof returns === 'string') {
    const { type, description, binary } = MEDIA[returns];
    const content = { [type]: { schema: binary ? {} : { type: 'string' }, example: example ?? binary } };
    return [ApiResponse({ status, description, content })];
  }
  const type = Array.isArray(returns) ? returns[0] : returns;
  const models = ApiExtraModels(...(typeof type === 'function' ? [type] : []));
  if (!Array.isArray(returns))
    return [models, ApiResponse({ status, description: 'The answer.', schema: refTo(type) })];
  const properties = {
    items: { type: 'array', items: refTo(type) },
    nextCursor: { type: 'string', description: 'Given when `limit` left items out.' },
  };
  return [
    models,
    optionalQuery('limit', 'The most items to give. Without it the list is whole.', {
      type: 'integer',
      minimum: 1,
    }),
    optionalQuery('cursor', "The last page's `nextCursor`."),
    ApiResponse({
      status,
      description: 'The list.',
      schema: { type: 'object', required: ['items'], properties },
    }),
  ];
}
