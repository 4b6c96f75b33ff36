import {
  ApiExtension,
  ApiExtraModels,
  ApiHeader,
  ApiOperation,
  ApiParam,
  ApiQuery,
  ApiResponse,
  getSchemaPath,
} from '@nestjs/swagger';
import { ProblemDto } from './problem';
import type { Method, RouteOptions } from './route';

const PARAMETERS: Record<string, string> = { c: "The campaign's id.", b: "The battle's id." };

const REFUSALS = {
  400: 'The request is malformed.',
  401: 'The token is missing or unknown.',
  403: 'The token does not allow this.',
  404: 'There is no such thing.',
  409: 'It is stale or out of turn.',
  413: 'The body is too large.',
  422: 'It is against the rules.',
  429: 'Too many requests.',
  503: 'The database cannot be written just now.',
};

const optionalQuery = (name: string, description: string, schema: object): MethodDecorator =>
  ApiQuery({ name, description, schema, required: false });

/** The OpenAPI entry that follows from a route's declaration. */
export function describeRoute(
  method: Method,
  path: string,
  status: number,
  options: RouteOptions,
): MethodDecorator[] {
  const { access, summary, description, returns } = options;
  const anonymous = access === 'open' || access === 'viewer';
  const security: Record<string, string[]>[] =
    access === 'open' ? [] : [{ bearer: [] }, ...(anonymous ? [{}] : [])];
  const names = [...path.matchAll(/:(\w+)/g)].map((match) => match[1]!);
  const keyed = method !== 'GET' && (access !== 'open' || options.secret);
  const refusals = Object.entries(REFUSALS).filter(([code]) => method !== 'GET' || !/413|422|503/.test(code));
  const problem = { 'application/problem+json': { schema: { $ref: getSchemaPath(ProblemDto) } } };
  return [
    ApiOperation({ summary, description, security }),
    ApiExtension('x-access', access),
    ...(options.ruleset ? [ApiExtension('x-ruleset', options.ruleset)] : []),
    ...names.map((name) =>
      ApiParam({ name, type: String, description: PARAMETERS[name] ?? `Which ${name}.` }),
    ),
    ...(access === 'seat'
      ? [optionalQuery('seat', 'The seat that the organizer acts for.', { type: 'string' })]
      : []),
    ...(keyed
      ? [ApiHeader({ name: 'Idempotency-Key', description: 'A retry with the same key acts once.' })]
      : []),
    ...describeAnswer(status, returns),
    ...(method === 'GET'
      ? [ApiResponse({ status: 304, description: 'It still matches If-None-Match.' })]
      : []),
    ApiExtraModels(ProblemDto),
    ...refusals.map(([code, text]) =>
      ApiResponse({ status: Number(code), description: text, content: problem }),
    ),
  ];
}

function describeAnswer(status: number, returns: RouteOptions['returns']): MethodDecorator[] {
  if (!returns) return [ApiResponse({ status, description: 'Done.' })];
  if (returns === 'csv') {
    return [
      ApiResponse({
        status,
        description: 'A table.',
        content: { 'text/csv': { schema: { type: 'string' } } },
      }),
    ];
  }
  if (!Array.isArray(returns)) return [ApiResponse({ status, description: 'The answer.', type: returns })];
  const properties = {
    items: { type: 'array', items: { $ref: getSchemaPath(returns[0]) } },
    nextCursor: { type: 'string', description: 'Given when `limit` left items out.' },
  };
  return [
    ApiExtraModels(returns[0]),
    optionalQuery('limit', 'The most items to give. Without it the list is whole.', {
      type: 'integer',
      minimum: 1,
    }),
    optionalQuery('cursor', "The last page's `nextCursor`.", { type: 'string' }),
    ApiResponse({
      status,
      description: 'The list.',
      schema: { type: 'object', required: ['items'], properties },
    }),
  ];
}
