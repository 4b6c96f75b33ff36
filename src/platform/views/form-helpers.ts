import { randomUUID } from 'node:crypto';
import Handlebars from 'handlebars';
import type { Option } from '../../engine/question';
import { errorsInForm } from './form-errors';
import { type Attributes, escape, hidden, tag } from './html';
import { type Options, type PageData, split } from './page-data';
import { bodyFields, type FormValues } from './sent-form';

interface FormHash {
  /** Tells apart forms with the same action. */
  id?: string;
  class?: string;
  /** The message on success. */
  done?: string;
  /** Where to go on success, if not this page again. */
  next?: string;
  upload?: boolean;
  /** What its fields hold at first, in place of their own values. */
  filled?: FormValues;
  /** Of a resource that is stored outside the campaign, where the helper cannot read it. */
  revision?: string;
  /** It changes nothing that matters twice, such as a download, and may be sent again. */
  repeatable?: boolean;
  /** With no signal it waits on the device, under this name. Its route must have a revision. */
  mayWait?: string;
  /** Each of its parts writes the field of the revision that has the part's name. */
  revisedByPart?: boolean;
}

interface FoldHash {
  /** Follows the summary for a screen reader, to tell it from its twins. */
  about?: string;
  /** It stands in for a button whose action cannot be undone. Inside are what that would do, and the real button. */
  ask?: boolean;
  open?: boolean;
  id?: string;
  class?: string;
}

/** A form without an `action` keeps the address's #fragment, which would scroll its refusal out of view. */
function formTag({ address }: PageData, attributes: Attributes, inner: string): string {
  return tag('form', { method: 'post', action: address, ...attributes }, inner);
}

/** What the refused form sent under this name, whatever its type. Undefined if this form was not refused. */
export function sentValues({ sent }: PageData, name: string): string[] | undefined {
  if (!sent || Object.keys(sent.values).length === 0) return undefined;
  return Object.entries(sent.values).flatMap(([field, values]) =>
    field.split(':')[0] === name ? values : [],
  );
}

export function errorsOf({ sent }: PageData, name: string, id?: string): string {
  const errors = sent?.errors.filter((error) => error.field === name) ?? [];
  const lines = errors.map(({ message }) => escape(message.replace(`"${name}" `, 'This ')));
  return lines.length === 0 ? '' : tag('p', { class: 'field-error', id }, lines.join('<br>'));
}

export const formHelpers = {
  /** `{{#form "PUT" @campaign.api "/orders/" id}}`: the arguments after the method are joined into the route. */
  form(this: unknown, ...args: unknown[]): string {
    const [[method, ...path], { hash, data, fn }] = split<FormHash>(args);
    const action = `${String(method)} ${path.join('')}`;
    const id = hash.id ?? action;
    const refused = data.refused?.id === id ? data.refused : undefined;
    const previewed = data.flash?.form === id ? data.flash.previewed : undefined;
    const sent = refused
      ? { ...refused, errors: errorsInForm(refused) }
      : previewed && { ...previewed, errors: [] };
    if (refused) data.rendered.refusedFields ??= new Map();
    const accepted = hash.revisedByPart ? data.flash?.sent : undefined;
    const labels = {};
    const shown = sent ?? (hash.filled && { values: hash.filled, errors: [] });
    const controls = fn(this, { data: { ...data, sent: shown, labels } });
    const fields = [
      hidden('_action', action),
      hidden('_form', id),
      hidden('_csrf', data.csrf()),
      hidden('_key', hash.repeatable ? undefined : randomUUID()),
      hidden('_seat', data.campaign && (data.seat?.id ?? '')),
      // What was typed is kept, so the revision must still be the one that it was typed over.
      hidden('_revision', sent?.revision ?? hash.revision ?? data.revisionFor(action, accepted)),
      hidden('_rollbacks', data.campaign?.rollbacks),
      hidden('_next', hash.next),
      hidden('_done', hash.done),
      hidden('_waits', hash.mayWait),
      hidden('_labels', Object.keys(labels).length > 0 ? JSON.stringify(labels) : undefined),
    ];
    const enctype = hash.upload && 'multipart/form-data';
    const attributes = { class: hash.class, enctype, id: refused && 'refused', 'data-unsent': !!sent };
    return formTag(data, attributes, fields.join('') + controls);
  },

  /** `{{#fold "Rename"}}`: a `<details>`, which is open if the refused form, or a field with an error, is inside it. */
  fold(this: unknown, summary: string, { hash, data, fn }: Options<FoldHash>): string {
    const before = data.rendered.refusedFields;
    const inner = fn(this);
    const open =
      !!hash.open || data.rendered.refusedFields !== before || inner.includes('class="field-error"');
    const about = hash.about ? tag('span', { class: 'unseen' }, ` ${escape(hash.about)}`) : '';
    const attributes = { id: hash.id, class: hash.ask ? 'ask' : hash.class, open };
    return tag('details', attributes, tag('summary', {}, escape(summary) + about) + inner);
  },

  /** A form that sends the refused one again unchanged, over the change that its sender has now been shown. */
  resend(this: unknown, { data, fn }: Options): string {
    const { values, revision } = data.refused!;
    const fields = Object.entries({ ...values, _revision: [revision] }).flatMap(([name, sent]) =>
      sent.map((value) => hidden(name, value)),
    );
    return formTag(data, {}, fields.join('') + fn(this));
  },

  /** For a hand-made box: `{{checked "choices" id choices}}` keeps what was sent, or else follows the list given. */
  checked(name: string, value: string, initial: unknown, { data }: Options): string {
    return (sentValues(data, name) ?? [initial].flat()).includes(value) ? 'checked' : '';
  },

  /** What this form sent, if it was refused, or else the list given. */
  sentOr(name: string, initial: string[] | null, { data }: Options): string[] {
    return sentValues(data, name) ?? initial ?? [];
  },

  /** The labels of the chosen options, and their points if they have any. */
  ticked(options: Option[], choices: string[]): object {
    const chosen = options.filter(({ id }) => choices.includes(id));
    return {
      labels: chosen.map(({ label }) => label),
      counted: chosen.some(({ points }) => points !== undefined),
      points: chosen.reduce((sum, { points = 0 }) => sum + points, 0),
    };
  },

  /** The entries that came of the form that led here. That an answer is sealed is no news to its sender. */
  cameOfForm(recent: { seq: number; type: string }[] | undefined, { data }: Options): object[] {
    const before = data.flash?.lastSeq ?? Infinity;
    return recent?.filter(({ seq, type }) => seq > before && type !== 'sealed') ?? [];
  },

  errors(name: string, { data }: Options): Handlebars.SafeString {
    return new Handlebars.SafeString(errorsOf(data, name));
  },

  /**
   * A browser without JavaScript keeps only the form that it sends, so what is used together must be one form.
   * `{{#part "volley"}}`: fields that only `<button name="_part" value="volley">` sends to the form's action.
   * After any other button they come back as they were typed.
   */
  part(this: unknown, id: string, { data, fn }: Options): string {
    const accepted = data.flash?.sent;
    const kept = accepted && accepted.part !== id ? { ...accepted, errors: [] } : undefined;
    return fn(this, { data: { ...data, sent: data.sent ?? kept, prefix: `_${id}/` } });
  },

  /** `{{#carrying}}`: sent fields that the block no longer draws ride along unseen, until it draws them again. */
  carrying(this: unknown, { data, fn }: Options): string {
    if (!data.sent) return fn(this);
    const fields = bodyFields(data.sent.values, '_/');
    const html = fn(this, { data: { ...data, sent: { ...data.sent, values: Object.fromEntries(fields) } } });
    const undrawn = fields.filter(([name]) => !html.includes(`name="${escape(name)}"`));
    return html + undrawn.flatMap(([name, sent]) => sent.map((value) => hidden(`_/${name}`, value))).join('');
  },
};
