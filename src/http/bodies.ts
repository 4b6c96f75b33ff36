import express, { type Request, type RequestHandler } from 'express';
import multer from 'multer';
import { malformed, Refusal } from '../engine/refusal';

const MAX_BODY_BYTES = 256 * 1024;
export const MAX_IMPORT_BYTES = 32 * 1024 * 1024;
const MAX_DEPTH = 24;
const MAX_FORM_FIELDS = 1000;
const IMPORT_PATH = /^(\/api\/v1)?\/admin\/imports$/;

function parsers(limit: number): Record<'json' | 'form' | 'upload', RequestHandler> {
  const limits = { fileSize: limit, fieldSize: MAX_BODY_BYTES, files: 1, fields: 100 };
  const upload = multer({ limits }).any();
  return {
    // Whatever its Content-Type says: no cookie counts on these requests, so nothing rests on it.
    json: express.json({ limit, type: () => true }),
    form: express.urlencoded({ limit: MAX_BODY_BYTES, extended: false, parameterLimit: MAX_FORM_FIELDS }),
    upload: (request, response, next) =>
      upload(request, response, (error: unknown) => next(error && uploadRefusal(error as Error, limit))),
  };
}

function uploadRefusal(error: Error & { code?: string }, limit: number): Refusal {
  if (error.code !== 'LIMIT_FILE_SIZE')
    return malformed('unreadable-request', `The form cannot be read: ${error.message}`);
  return new Refusal('too-large', 'too-large', `That file is too large: the limit is ${limit / 1024} KiB.`);
}

/** Reads a write's body. Only the organizer's imports may be large. */
export function readBody(isOrganizer: (request: Request) => boolean): RequestHandler {
  const [small, large] = [parsers(MAX_BODY_BYTES), parsers(MAX_IMPORT_BYTES)];
  return (request, response, next) => {
    if (request.method === 'GET' || request.method === 'HEAD') return next();
    const parser = IMPORT_PATH.test(request.path) && isOrganizer(request) ? large : small;
    const kind = request.path.startsWith('/api/') ? 'json' : request.is('multipart') ? 'upload' : 'form';
    return parser[kind](request, response, next);
  };
}

/** Refuses what would exhaust the stack or be mistaken for an object's machinery. */
export function checkShape(value: unknown, depth = 1): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) throw malformed('too-deep', `The body is nested more than ${MAX_DEPTH} deep.`);
  for (const [name, inner] of Object.entries(value)) {
    if (name in Object.prototype) throw malformed('invalid-input', `"${name}" is not a known field.`);
    checkShape(inner, depth + 1);
  }
}
