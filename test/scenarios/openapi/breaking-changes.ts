type Direction = 'request' | 'response';

/** What a program written against `released` would trip on in `current`. Both are OpenAPI documents. */
export function breakingChanges(released: any, current: any, { limits = true } = {}): string[] {
  const faults: string[] = [];
  const resolve = (document: any, value: any) =>
    value?.$ref
      ? value.$ref
          .split('/')
          .slice(1)
          .reduce((node: any, name: string) => node?.[name], document)
      : value;
  const variantsOf = (schema: any): any[] => schema.anyOf ?? schema.oneOf ?? [schema];

  function compareSchemas(before: any, now: any, direction: Direction, place: string) {
    if (!now) return void faults.push(`${place} is gone`);
    place = before.$ref?.split('/').at(-1) ?? place;
    const [old, next] = [resolve(released, before), resolve(current, now)];
    if (!next) return void faults.push(`${place} is gone`);
    if (old.anyOf ?? old.oneOf ?? next.anyOf ?? next.oneOf) {
      const [olds, nexts] = [
        variantsOf((old.anyOf ?? old.oneOf) ? old : before),
        variantsOf((next.anyOf ?? next.oneOf) ? next : now),
      ];
      // Each variant is held against the one that fits it best, whatever that is called now.
      for (const variant of olds) {
        const [fewest] = nexts
          .map((each) => {
            const known = faults.length;
            compareSchemas(variant, each, direction, place);
            return faults.splice(known);
          })
          .sort((a, b) => a.length - b.length);
        faults.push(...fewest!);
      }
      if (direction === 'response' && !olds.some(isNull) && nexts.some(isNull))
        faults.push(`${place} may now be null`);
      return;
    }
    // A request may accept more than it did, and a response may give less.
    const [narrow, wide] = direction === 'request' ? [old, next] : [next, old];
    if (lacking([narrow.type ?? []].flat(), [wide.type ?? []].flat()).length > 0)
      faults.push(`${place} has another type`);
    for (const value of lacking(old.enum, next.enum ?? old.enum)) faults.push(`${place} has lost ${value}`);
    for (const name of lacking(wide.required, narrow.required))
      faults.push(
        `${place}.${name} is ${direction === 'request' ? 'newly required' : 'no longer always given'}`,
      );
    // A field that took a list of values is no tighter if it still takes them all.
    const takes = (value: string) =>
      value.length >= (next.minLength ?? 0) &&
      value.length <= (next.maxLength ?? Infinity) &&
      new RegExp(next.pattern ?? '', 'u').test(value);
    const takesAll = old.type === 'string' && old.enum?.every(takes);
    const tighter = [
      ...['minimum', 'minLength', 'minItems'].filter((limit) => next[limit] > (old[limit] ?? -Infinity)),
      ...['maximum', 'maxLength', 'maxItems'].filter((limit) => next[limit] < (old[limit] ?? Infinity)),
      ...(next.pattern && next.pattern !== old.pattern ? ['pattern'] : []),
    ];
    if (limits && !takesAll && direction === 'request')
      for (const limit of tighter) faults.push(`${place} has a tighter ${limit}`);
    for (const [name, field] of Object.entries(old.properties ?? {}))
      compareSchemas(field, next.properties?.[name], direction, `${place}.${name}`);
    if (old.items) compareSchemas(old.items, next.items, direction, `${place}[]`);
  }

  function comparePayloads(before: any, now: any, direction: Direction, place: string) {
    if (!now) return void faults.push(`${place} is gone`);
    for (const [type, { schema }] of Object.entries<any>(resolve(released, before).content ?? {}))
      compareSchemas(schema, resolve(current, now).content?.[type]?.schema, direction, place);
  }

  function compareOperations(before: any, now: any, place: string) {
    if (!now) return void faults.push(`${place} is gone`);
    if (before.operationId !== now.operationId) faults.push(`${place} has another operationId`);
    const parametersOf = (document: any, { parameters = [] }: any) =>
      new Map<string, any>(
        parameters
          .map((each: any) => resolve(document, each))
          .map((each: any) => [`${each.in} ${each.name}`, each]),
      );
    const [old, next] = [parametersOf(released, before), parametersOf(current, now)];
    for (const [name, { schema }] of old)
      compareSchemas(schema, next.get(name)?.schema, 'request', `${place}: ${name}`);
    for (const [name, { required }] of next)
      if (required && !old.get(name)?.required) faults.push(`${place}: ${name} is newly required`);
    const schemes = ({ security = [] }: any) =>
      security.map((each: object) => Object.keys(each).join() || 'no token');
    for (const scheme of lacking(schemes(before), schemes(now)))
      faults.push(`${place} no longer takes ${scheme}`);
    if (before.requestBody) comparePayloads(before.requestBody, now.requestBody, 'request', `${place}: body`);
    if (now.requestBody?.required && !before.requestBody?.required)
      faults.push(`${place}: body is newly required`);
    for (const [status, response] of Object.entries(before.responses))
      comparePayloads(response, now.responses[status], 'response', `${place}: ${status}`);
  }

  for (const [path, methods] of Object.entries<any>(released.paths)) {
    for (const [method, operation] of Object.entries(methods))
      compareOperations(operation, current.paths[path]?.[method], `${method} ${path}`);
  }
  // We send a webhook's body, so for its receiver it is like a response.
  for (const [name, { post }] of Object.entries<any>(released.webhooks))
    comparePayloads(
      post.requestBody,
      current.webhooks[name]?.post.requestBody,
      'response',
      `webhook ${name}`,
    );
  return [...new Set(faults)];
}

const isNull = (schema: any) => schema.type === 'null';

function lacking(wanted: unknown[] = [], present: unknown[] = []) {
  return wanted.filter((each) => !present.includes(each));
}
