export type RefusalKind =
  | 'malformed'
  | 'unauthenticated'
  | 'forbidden'
  | 'not-found'
  | 'too-slow'
  | 'conflict'
  | 'too-large'
  | 'illegal'
  | 'too-many'
  | 'unavailable';

export interface FieldError {
  /** A dotted path into the request's body. */
  field: string;
  message: string;
}

export interface RefusalDetails {
  /** The number of the rule that forbids it. */
  rule?: string;
  errors?: FieldError[];
  /** The id of the resource that the refusal is about. */
  id?: string;
  /** After a stale revision: the present one, and the newer values of fields that the sender left alone. */
  revision?: string;
  merged?: Record<string, unknown>;
}

/** A "no" with a stable code and a sentence that a player understands. Throwing one undoes the command. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    readonly code: string,
    message: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message);
  }
}

/** Against the rules. `field` puts the message beside that field of a form. */
export function illegal(code: string, message: string, rule?: string, field?: string): Refusal {
  return new Refusal('illegal', code, message, { rule, errors: field ? [{ field, message }] : undefined });
}

/** Stale or out of turn. */
export function conflict(code: string, message: string, rule?: string): Refusal {
  return new Refusal('conflict', code, message, { rule });
}

/** The warning before a promise is broken. The same request goes through with `confirm`. */
export function needsConfirming(warning: string, rule?: string): Refusal {
  return conflict('perfidy', `${warning} Confirm to go ahead.`, rule);
}

export const IN_BATTLE = 'in-battle';

/** It names the battle, so that the server can add for whom that waits, and until when. */
export function stillInBattle(who: string, battle: string, rule?: string): Refusal {
  return new Refusal('conflict', IN_BATTLE, `${who} must first finish battle ${battle}.`, {
    rule,
    id: battle,
  });
}

export function forbidden(code: string, message: string, rule?: string): Refusal {
  return new Refusal('forbidden', code, message, { rule });
}

export function notFound(code: string, message: string): Refusal {
  return new Refusal('not-found', code, message);
}

export function malformed(code: string, message: string, errors?: FieldError[]): Refusal {
  return new Refusal('malformed', code, message, { errors });
}

/** For a field whose values differ by campaign, and so cannot be listed in its DTO. */
export function requireOneOf(field: string, value: string, values: readonly string[]): void {
  if (values.includes(value)) return;
  const message = `"${field}" must be one of: ${values.join(', ')}.`;
  throw new Refusal('malformed', 'invalid-input', message, { errors: [{ field, message }] });
}
