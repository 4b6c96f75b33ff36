import type { HelperOptions } from 'handlebars';
import type { TitledSeat } from '../campaigns/campaign';
import type { CampaignFrame } from './campaign-frame';
import type { Flash } from './flashes';
import type { RefusedForm } from './form-bridge';

/** What every template and helper can read with an `@`. */
export interface PageData {
  campaign?: CampaignFrame;
  seat?: TitledSeat;
  organizer: boolean;
  origin?: string;
  query: object;
  flash?: Flash;
  /** What the form that led here was answered. */
  result?: unknown;
  refused?: RefusedForm;
  /** Inside a form, if that is the one that was refused. */
  sent?: RefusedForm;
  ids: { last: number };
  csrf(): string;
}

export type Options<Hash = object> = Pick<HelperOptions, 'fn'> & { hash: Hash; data: PageData };

/** Handlebars passes its options after a helper's own arguments. */
export function split<Hash = object>(args: unknown[]): [unknown[], Options<Hash>] {
  return [args.slice(0, -1), args.at(-1) as Options<Hash>];
}
