import { dirname } from 'node:path';
import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import express, { type Express } from 'express';
import { RulesetRegistry } from '../../campaigns/ruleset-registry';
import { WebhookEventDto } from '../../integrations/webhooks/webhook-event.dto';
import { packagePath, VERSION } from '../../platform/config/paths';
import {
  LIMITS,
  mapSchema,
  mapValues,
  modernize,
  type Operation,
  type Schema,
  schemaRef,
  type Schemas,
  schemasUsedBy,
} from '../../platform/http/openapi-schema';
import { ProblemDto } from '../../platform/http/problem';
import { applyConventions, SHARED_COMPONENTS } from './conventions';
import { Examples } from './examples';
import {
  completeSharedSchemas,
  creationExamples,
  describeBattles,
  describeTags,
  houseRulesExample,
  mapParameters,
} from './rulesets';
import { describeEntryKinds, schemasOfShapes } from './shapes';

function withLimits({ [LIMITS]: limits, ...schema }: Schema): Schema {
  if (!limits) return schema;
  if (!schema.items) return { ...schema, ...limits.each };
  return { ...schema, ...limits.list, items: { ...schema.items, ...limits.each } };
}

function withoutLimits(schema: Schema): Schema {
  return { ...schema, [LIMITS]: undefined };
}

/** Only requests are checked, so a schema that no request uses states no limit but those that its fields name. */
function stateLimits(operations: Operation[], schemas: Schemas): void {
  const requests = operations.map(({ requestBody, parameters }) => [requestBody, parameters]);
  const checked = schemasUsedBy(requests, schemas);
  for (const [name, schema] of Object.entries(schemas))
    schemas[name] = mapSchema(schema, name in checked ? withLimits : withoutLimits);
  // Nest spreads a query's class over parameters, and leaves what it does not know outside their schemas.
  for (const parameter of operations.flatMap(({ parameters = [] }) => parameters)) {
    if (!parameter[LIMITS]) continue;
    parameter.schema = withLimits({ ...(parameter.schema as Schema), [LIMITS]: parameter[LIMITS] } as Schema);
    delete parameter[LIMITS];
  }
}

const HEADERS = {
  'webhook-id': 'The same on every attempt to send this message.',
  'webhook-timestamp': "The attempt's time, in seconds since 1970.",
  'webhook-signature': '`v1,` and the HMAC-SHA256 of `id.timestamp.body`, in base64.',
};

/** The request that a `json` webhook makes of its receiver. */
function webhookEvent(): Operation {
  return {
    operationId: 'receiveNews',
    tags: ['Webhooks'],
    summary: "Receive a campaign's news",
    description:
      'Signed as Standard Webhooks 1.0.0 lays down, with the secret given when the webhook was added.',
    security: [],
    parameters: Object.entries(HEADERS).map(([name, description]) => ({
      name,
      in: 'header',
      required: true,
      description,
      schema: { type: 'string' },
    })),
    requestBody: {
      required: true,
      content: { 'application/json': { schema: schemaRef(WebhookEventDto.name) } },
    },
    responses: {
      '2XX': { description: 'It is delivered.' },
      410: { description: 'The webhook stops.' },
      default: { description: 'It is tried again later, and not before any `Retry-After`.' },
    },
  };
}

const INTRODUCTION = `Runs a wargames club's Thirty Years War campaign between the battles.

Send \`Authorization: Bearer <token>\`; a public campaign's public facts need no token. Lists come as \`{ "items": [...] }\`, oldest first. A refusal is RFC 9457 problem+json with a stable \`code\`, and changes nothing.

Text is trimmed before its limits are checked. Any kind of line break counts as one character, and in a one-line text it becomes a space, as does a tab. Other control characters are refused.

A retry of a write marked \`x-secret\` gets 409 with the resource's \`id\`, because its first answer is never stored.`;

/** The whole description: what the routes declare, with the conventions, the rulesets' schemas and examples. */
export function describeApi(app: INestApplication): OpenAPIObject {
  const rulesets = app.get(RulesetRegistry).all;
  const declared = SwaggerModule.createDocument(app, new DocumentBuilder().build(), {
    extraModels: [ProblemDto, WebhookEventDto, ...rulesets.map((plugin) => plugin.settings)],
  });
  const ofClasses = mapValues(declared.components!.schemas as Schemas, (each) => mapSchema(each, modernize));
  const ofShapes = schemasOfShapes();
  const twice = Object.keys(ofShapes).find((name) => name in ofClasses);
  if (twice) throw new Error(`A class and a shape are both named ${twice}.`);
  const schemas = { ...ofClasses, ...ofShapes };
  completeSharedSchemas(schemas, rulesets);
  describeEntryKinds(schemas, rulesets);
  const examples = new Examples(schemas);

  // Paths are sorted, so that moving a handler changes nothing in the committed copy.
  const sorted = Object.entries(declared.paths).sort(([a], [b]) => (a < b ? -1 : 1));
  const paths = Object.fromEntries(sorted) as Record<string, Record<string, Operation>>;
  paths['/api/v1/admin/campaigns']!.post!.requestBody!.content!['application/json']!.examples =
    creationExamples(rulesets);
  paths['/api/v1/rulesets/{ruleset}/house-rules.csv']!.get!.responses[200]!.content!['text/csv']!.example =
    houseRulesExample(rulesets);
  const zip = { 'application/zip': { schema: {}, example: 'The bytes of a zip file' } };
  Object.assign(paths['/api/v1/admin/campaigns/{c}/exports']!.post!.responses[201]!.content!, zip);
  Object.assign(paths['/api/v1/admin/imports']!.post!.requestBody!.content!, zip);
  paths['/api/v1/campaigns/{c}/map.svg']!.get!.parameters!.push(...mapParameters(rulesets));
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(methods))
      applyConventions(operation, method, path, schemas);
  }
  const routes = Object.values(paths).flatMap((methods) => Object.values(methods));
  const webhooks = { news: { post: webhookEvent() } };
  const operations = [...routes, webhooks.news.post];
  for (const operation of operations) {
    describeBattles(operation, rulesets);
    for (const payload of [operation.requestBody, ...Object.values(operation.responses)])
      examples.addTo(payload);
  }
  stateLimits(routes, schemas);
  return {
    openapi: '3.1.0',
    info: { title: 'Kurfürst', version: VERSION, description: INTRODUCTION },
    servers: [{ url: '/' }],
    tags: describeTags(
      operations.flatMap((operation) => operation.tags ?? []),
      rulesets,
    ),
    paths,
    webhooks,
    components: { ...SHARED_COMPONENTS, schemas: schemasUsedBy([operations, SHARED_COMPONENTS], schemas) },
  } as unknown as OpenAPIObject;
}

/** Building the description is slow and would block other requests, so the server sends the copy that `npm run openapi` wrote. */
export function mountOpenApi(app: INestApplication): void {
  const server = app.getHttpAdapter().getInstance() as Express;
  server.get('/api/openapi.json', (_, response) =>
    response.sendFile('openapi.json', { root: packagePath('docs') }),
  );
  // Nest's own page has inline styles, which the CSP refuses, so we serve Swagger UI under our own.
  server.get(['/api/docs', '/api/docs/index.html'], (_, response) =>
    response.sendFile('api-docs.html', { root: packagePath('views', 'integrations') }),
  );
  server.use('/api/docs', express.static(dirname(require.resolve('swagger-ui-dist/package.json'))));
}
