import './campaign-tables';
import { integer, json, key, nullable, table, text } from './tables';

/** One right held by one secret. A browser's secret may hold many. */
export interface CredentialRow {
  id: string;
  hash: string;
  carrier: 'token' | 'browser' | 'invitation' | 'used-invitation';
  role: 'organizer' | 'seat' | 'reader';
  campaignId: string | null;
  seat: string | null;
  /** Set on API tokens that someone named. */
  name: string | null;
  createdAt: number;
}

export const CredentialTable = table<CredentialRow>('credentials', {
  id: key(text),
  hash: text,
  carrier: text,
  role: text,
  campaignId: nullable(text),
  seat: nullable(text),
  name: nullable(text),
  createdAt: integer,
});

/** What was answered to a request with an idempotency key. */
export interface AnswerRow {
  key: string;
  fingerprint: string;
  at: number;
  answer: { body?: unknown } | { withheld: true; id?: string };
}

export const AnswerTable = table<AnswerRow>('answers', {
  key: key(text),
  fingerprint: text,
  at: integer,
  answer: json,
});
