import { Express, type Request } from 'express';
import { sha256 } from '../../dice/seed';
import { malformed } from '../../engine/refusal';
import { MAX_DEPTH } from '../http/parse-dto';
import type { ProblemDto } from '../http/problem';

/** What a form sent, by field name. */
export type FormValues = Record<string, string[]>;

type Tree = Record<string, unknown>;

function decodeValue(name: string, type: string | undefined, values: string[]): unknown {
  if (type === 'list') return values.filter((value) => value !== '');
  // A tick box follows a hidden "false" of the same name.
  const last = values.at(-1) ?? '';
  if (last.trim() === '') return type === 'nullable' ? null : type === 'text' ? '' : undefined;
  if (type === 'boolean') return last === 'true';
  // Text that is no number is left for the DTO to refuse by name.
  if (type === 'number') return Number.isFinite(Number(last)) ? Number(last) : last;
  if (type !== 'json' && type !== 'spread') return last;
  try {
    return JSON.parse(last);
  } catch {
    const message = 'That is not JSON.';
    throw malformed('invalid-input', message, [{ field: name, message }]);
  }
}

/** Numbered fields make a list, without gaps. */
function withLists(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Object.getPrototypeOf(value) !== null) return value;
  const entries = Object.entries(value).map(([name, inner]): [string, unknown] => [name, withLists(inner)]);
  const numbered = entries.length > 0 && entries.every(([name]) => /^\d+$/.test(name));
  return numbered ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}

/** A field whose name begins with "_" stays out of the request's body, unless it has this prefix, which is taken off. */
export function bodyFields(values: FormValues, prefix: string): [string, string[]][] {
  return Object.entries(values)
    .map(([name, sent]): [string, string[]] => [
      name.startsWith(prefix) ? name.slice(prefix.length) : name,
      sent,
    ])
    .filter(([name]) => !name.startsWith('_'));
}

/**
 * Turns fields such as "seats.0.name" and "attacker.broken:number" into the JSON body that the API takes.
 * Empty fields are left out, and so is a list's item that has nothing but `:key` fields.
 * A `:spread` field holds several of the body's fields as JSON, so that one control can choose them together.
 * A field named `$` is the whole body, as when a page sends on what it has previewed.
 */
export function decodeForm(values: FormValues): unknown {
  const root = Object.create(null) as Tree;
  const fields = bodyFields(values, `_${values._part?.at(-1)}/`);
  const isKey = (name: string): boolean => name.endsWith(':key');
  for (const [field, sent] of [
    ...fields.filter(([name]) => !isKey(name)),
    ...fields.filter(([name]) => isKey(name)),
  ]) {
    const [name = '', type] = field.split(':');
    const value = decodeValue(name, type, sent);
    if (name === '$') return value;
    if (type === 'spread') Object.assign(root, typeof value === 'object' && value);
    // One level too many is kept, for `checkShape` to refuse.
    else if (value !== undefined) place(root, name.split('.', MAX_DEPTH + 1), value, !isKey(field));
  }
  return withLists(root);
}

/** The reverse of `decodeForm`, but for the types: what a form's fields hold for this body. */
export function encodeForm(body: object, path = ''): FormValues {
  const values: FormValues = {};
  for (const [name, value] of Object.entries(body) as [
    string,
    object | string | number | boolean | undefined,
  ][]) {
    if (typeof value === 'object') Object.assign(values, encodeForm(value ?? {}, `${path}${name}.`));
    else if (value !== undefined) values[path + name] = [String(value)];
  }
  return values;
}

function place(tree: Tree, [head = '', ...rest]: string[], value: unknown, create: boolean): void {
  if (rest.length === 0) return void (tree[head] = value);
  if (create) tree[head] ??= Object.create(null);
  const inner = tree[head];
  if (typeof inner === 'object' && inner !== null && Object.getPrototypeOf(inner) === null) {
    place(inner as Tree, rest, value, create);
  }
}

/** A form's post: what was typed, and what the `form` helper hid in it. */
export interface SentForm {
  id: string;
  values: FormValues;
  /** The sending browser's id. */
  browser: string;
  /** The page that the form stands on. */
  page: string;
  /** The request that it stands for, such as "PUT /api/v1/campaigns/3f9a/battles/1/result". */
  action: string;
  /** Its preview button was pressed, which names another action. */
  preview: boolean;
  /** The part of the form whose button was pressed, if it has parts. */
  part?: string;
  /** The same for each tap on one rendering of a form, while its fields are unchanged. */
  key?: string;
  /** The seat that it was rendered for, or "" for none. */
  seat?: string;
  revision?: string;
  rollbacks?: number;
  /** The labels of its fields that are typed into, by name. Passwords and the like are not among them. */
  labels: [name: string, label: string][];
  next?: string;
  done?: string;
}

export type RefusedForm = SentForm & { problem: ProblemDto };

declare module 'express-serve-static-core' {
  interface Request {
    form?: SentForm;
    refusedForm?: RefusedForm;
  }
}

function valuesOf(request: Request): FormValues {
  const fields = Object.entries((request.body ?? {}) as Record<string, unknown>);
  const values = fields.map(([name, value]) => [
    name,
    [value].flat().filter((each) => typeof each === 'string'),
  ]);
  // A small file of text is a field's value. Multer lists uploads there too, but those are on disk.
  const files = (request.uploads ? [] : (request.files ?? [])) as Express.Multer.File[];
  const texts = files.map((file) => [file.fieldname, [new TextDecoder().decode(file.buffer)]]);
  return Object.fromEntries([...values, ...texts]) as FormValues;
}

export function valueOf(values: FormValues, name: string): string | undefined {
  return Object.hasOwn(values, name) ? values[name]?.at(-1) : undefined;
}

function labelsIn(json = '{}'): SentForm['labels'] {
  try {
    return Object.entries(JSON.parse(json) as object).filter(([, label]) => typeof label === 'string');
  } catch {
    return [];
  }
}

export function readForm(request: Request, browser: string): SentForm {
  const values = valuesOf(request);
  const field = (name: string): string | undefined => valueOf(values, name);
  const [preview, rollbacks] = [field('_preview'), field('_rollbacks')];
  return {
    id: field('_form') ?? '',
    values,
    browser,
    page: request.originalUrl,
    action: preview ?? field('_action') ?? '',
    preview: preview !== undefined,
    part: field('_part'),
    key: field('_key') && sha256(JSON.stringify(values)),
    seat: field('_seat'),
    revision: field('_revision'),
    rollbacks: rollbacks ? Number(rollbacks) : undefined,
    labels: labelsIn(field('_labels')),
    ...(preview === undefined && { next: field('_next'), done: field('_done') }),
  };
}

/** After a conflict the form shows what others have entered meanwhile, and would now go ahead. */
export function refuse(form: SentForm, problem: ProblemDto): RefusedForm {
  const { merged = {}, revision = form.revision } = problem;
  const values = Object.entries(form.values).map(([field, sent]): [string, string[]] => {
    const path = field.split(':')[0]!;
    const newer = merged[path] as string | number | boolean | string[] | null;
    if (!Object.hasOwn(merged, path)) return [field, sent];
    return [field, Array.isArray(newer) ? ['', ...newer] : [String(newer ?? '')]];
  });
  return { ...form, values: Object.fromEntries(values), revision, problem };
}
