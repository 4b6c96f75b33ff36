import type { HelperOptions } from 'handlebars';
import type { FieldError } from '../../engine/refusal';
import type { Permission } from '../http/route';
import type { Flash } from './flash.service';
import type { RenderedField } from './form-errors';
import type { Glossary } from './glossary';
import type { RefusedForm, SentForm } from './sent-form';

/** What `named` calls each id, and the SVG path that `outlineOf` gives for it. */
interface Named {
  names?: ReadonlyMap<string, string>;
  outlines?: ReadonlyMap<string, string>;
}

/** What every template and helper can read with an `@`. */
export interface PageData {
  /** Templates get a whole `CampaignFrame`. These are the parts that helpers read. */
  campaign?: {
    rollbacks: number;
    timeZone: string;
    seats: { id: string }[];
    url: string;
    glossary: Glossary;
    war?: Named;
  };
  /** The page's model. Outside a campaign, a page that needs them gives its own `glossary` and `war`. */
  root?: { glossary?: Glossary; war?: Named };
  seat?: { id: string };
  /** What the policy lets the caller do here. A page offers a link or a form only if it says yes. */
  may(permission: Permission): boolean;
  /** Whom the browser is signed in as. */
  member?: { id: string; name: string };
  /** The id of this browser's push subscription. */
  subscription?: string;
  /** The browser holds a seat without being signed in as its member. */
  seatAlone?: boolean;
  /** While the browser is lent: its sitting's campaign, unless that was revoked, and where its lender goes back to. */
  lent?: { campaign?: string | null; desk: string };
  origin?: string;
  query: object;
  /** The page's own path and query, to which its forms post. */
  address?: string;
  flash?: Flash;
  /** The result of the form that redirected here. */
  result?: unknown;
  refused?: RefusedForm;
  /** Inside a form, if that is the one that was refused or previewed: what it sent, and what was wrong. */
  sent?: SentForm & { errors: FieldError[] };
  /** Inside a form: the labels of its fields that are typed into, by name, as far as they are rendered. */
  labels?: Record<string, string>;
  /** Inside a `part`, what its fields' names begin with. */
  prefix?: string;
  /** Inside a `group`, its legend. */
  group?: string;
  /** What the helpers have rendered so far: how many controls, and those of the refused form by their paths. */
  rendered: { controls: number; refusedFields?: Map<string, RenderedField> };
  csrf(): string;
  /** The revision of what a form's action would overwrite, if anything. */
  revisionFor(action: string, sent?: SentForm): string | undefined;
}

export type Options<Hash = object> = Pick<HelperOptions, 'fn'> & { hash: Hash; data: PageData };

/** Handlebars passes its options after a helper's own arguments. */
export function split<Hash = object>(args: unknown[]): [unknown[], Options<Hash>] {
  return [args.slice(0, -1), args.at(-1) as Options<Hash>];
}
