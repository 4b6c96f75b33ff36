import type { Request, RequestHandler } from 'express';
import type { Browsers } from '../access/browsers';
import { sha256 } from '../dice/seed';
import { forbidden, malformed } from '../engine/refusal';
import type { ProblemDto } from '../http/problem';
import { decodeForm, type FormValues } from './decode-form';

export interface SentForm {
  id: string;
  values: FormValues;
  /** The sending browser's secret. */
  browser: string;
  /** The page that the form stands on. */
  page: string;
  key?: string;
  rollbacks?: number;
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
  const files = (request.files ?? []) as Express.Multer.File[];
  const texts = files.map((file) => [file.fieldname, [new TextDecoder().decode(file.buffer)]]);
  return Object.fromEntries([...values, ...texts]) as FormValues;
}

/**
 * A form posts to its own page and names an API route in `_action`. This turns the post into that route's request,
 * so that pages and tools share every DTO, guard and handler.
 */
export function formBridge(browsers: Browsers): RequestHandler {
  return (request, _response, next) => {
    if (request.method !== 'POST' || request.path.startsWith('/api/')) return next();
    const values = valuesOf(request);
    const field = (name: string): string | undefined =>
      Object.hasOwn(values, name) ? values[name]?.at(-1) : undefined;
    const browser = browsers.secretOf(request) ?? '';
    const rollbacks = field('_rollbacks');
    request.form = {
      id: field('_form') ?? '',
      values,
      browser,
      page: request.originalUrl,
      key: field('_key'),
      rollbacks: rollbacks ? Number(rollbacks) : undefined,
      next: field('_next'),
      done: field('_done'),
    };
    if (!browser || sha256(field('_csrf') ?? '') !== sha256(browsers.csrfToken(browser))) {
      // What another site sent must not come back filled in, ready to be confirmed.
      request.form.values = {};
      throw forbidden(
        'stale-form',
        'This form was not drawn for this browser. Allow cookies, and try again.',
      );
    }
    const [, method, path] = /^(POST|PUT|PATCH|DELETE) (\/[!-~]*)$/.exec(field('_action') ?? '') ?? [];
    if (!method || !path) throw malformed('no-action', 'This form names no action.');
    const inBody = { ...values };
    request.method = method;
    request.url = path.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = field(name);
      if (!value)
        throw malformed('invalid-input', `Choose a ${name}.`, [{ field: name, message: 'Choose one.' }]);
      delete inBody[name];
      return encodeURIComponent(value);
    });
    request.body = decodeForm(inBody);
    next();
  };
}
