import './campaign-tables';
import { boolean, integer, key, nullable, table, text } from './tables';

export const WEBHOOK_FORMATS = ['json', 'discord', 'slack'] as const;
export const DELIVERY_STATUSES = ['pending', 'delivered', 'failed'] as const;

export interface WebhookRow {
  id: string;
  campaignId: string;
  url: string;
  format: (typeof WEBHOOK_FORMATS)[number];
  /** It signs each message, and so cannot be stored as a hash. */
  secret: string;
  /** It tells who is awaited, and leaves out the chronicle. */
  waitsOnly: boolean;
  /** The server's address as the organizer saw it, for links when there is no PUBLIC_URL. */
  origin: string;
  createdAt: number;
  /** Nothing is sent before this. */
  pausedUntil: number;
  /** The receiver answered 410 Gone. */
  stopped: boolean;
}

export const WebhookTable = table<WebhookRow>('webhooks', {
  id: key(text),
  campaignId: text,
  url: text,
  format: text,
  secret: text,
  waitsOnly: boolean,
  origin: text,
  createdAt: integer,
  pausedUntil: integer,
  stopped: boolean,
});

export interface DeliveryRow {
  /** The order of sending. The database gives it. */
  number?: number;
  id: string;
  webhookId: string;
  createdAt: number;
  summary: string;
  body: string;
  status: (typeof DELIVERY_STATUSES)[number];
  attempts: number;
  /** How the last attempt went, in words. */
  result: string | null;
}

export const DeliveryTable = table<DeliveryRow>('deliveries', {
  number: key(integer),
  id: text,
  webhookId: text,
  createdAt: integer,
  summary: text,
  body: text,
  status: text,
  attempts: integer,
  result: nullable(text),
});
