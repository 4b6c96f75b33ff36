import { capitalized } from '../../../engine/words';
import { Power, Religion } from './war';

export const POWERS = ['austria', 'spain', 'bavaria', 'france', 'sweden', 'palatine'] as const;
export { Power, Religion };

export const RELIGIONS = ['RC', 'LU', 'CV', 'M'] as const;

export const CONFESSIONS = ['catholic', 'protestant'] as const;
export type Confession = (typeof CONFESSIONS)[number];

export const RELIGION_NAMES: Record<string, string> = {
  RC: 'Catholic',
  LU: 'Lutheran',
  CV: 'Calvinist',
  M: 'Muslim',
};

/** Rule 1.1. */
export const RELIGION_OF: Record<Power, Religion> = {
  austria: 'RC',
  spain: 'RC',
  bavaria: 'RC',
  france: 'RC',
  sweden: 'LU',
  palatine: 'CV',
};

export function isPower(id: string): id is Power {
  return (POWERS as readonly string[]).includes(id);
}

export function titleOf(power: string): string {
  return capitalized(power);
}

export function confessionOf(power: Power): Confession {
  return RELIGION_OF[power]! === 'RC' ? 'catholic' : 'protestant';
}

/** Rules 1.1 and 1.2: a card with two religions counts as either. */
export function professes(religions: readonly Religion[], confession: Confession): boolean {
  return confession === 'catholic'
    ? religions.includes('RC')
    : religions.includes('LU') || religions.includes('CV');
}
