import { sha256 } from '../dice/seed';

/** RFC 8785: no white space, and keys in order. So a file may be reformatted without harm. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
  fields.sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${fields.map(([name, inner]) => `${JSON.stringify(name)}:${canonical(inner)}`).join()}}`;
}

/** It shows damage, not forgery: anyone can compute it again. */
export function checksumOf(document: object): string {
  return sha256(canonical({ ...document, checksum: undefined }));
}
