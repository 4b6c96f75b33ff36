import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { SentForm } from './form-bridge';

export interface Flash {
  done?: string;
  /** The form's id, and what its route answered. */
  form: string;
  result: unknown;
  /** Where the campaign's log stood before: what follows came of the form. */
  lastSeq?: number;
}

const BRIEFLY = { max: 1000, ttl: 5 * 60_000 };
const LOCAL_PATH = /^\/(?![/\\])[!-~]*$/;

/** Carries a form's answer over its redirect, in memory only, for it may hold invitations. */
@Injectable()
export class Flashes {
  private readonly waiting = new LRUCache<string, Flash>(BRIEFLY);
  private readonly destinations = new LRUCache<string, string>(BRIEFLY);

  /** Gives back where the browser goes next. `{id}` in the form's `next` stands for that field of the result. */
  leave(form: SentForm, result: unknown, lastSeq?: number): string {
    const fields = (result ?? {}) as Record<string, unknown>;
    const next = form.next?.replace(/\{(\w+)\}/g, (_, name: string) =>
      encodeURIComponent(String(fields[name])),
    );
    const location = [next, form.page].find((path) => path && LOCAL_PATH.test(path)) ?? '/';
    this.waiting.set(`${form.browser} ${location.split(/[?#]/)[0]}`, {
      done: form.done,
      form: form.id,
      result,
      lastSeq,
    });
    this.destinations.set(`${form.browser} ${form.key}`, location);
    return location;
  }

  destinationOf(form: SentForm): string | undefined {
    return this.destinations.get(`${form.browser} ${form.key}`);
  }

  take(browser: string | undefined, path: string): Flash | undefined {
    const flash = this.waiting.get(`${browser} ${path}`);
    this.waiting.delete(`${browser} ${path}`);
    return flash;
  }
}
