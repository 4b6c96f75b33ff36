import { z } from 'zod';
import { idIn, type Of, slug, text } from '../../../engine/shapes';
import { capitalized } from '../../../engine/words';

/** Rule 15.1. */
export const MAX_POWERS = 10;
export const MIN_PLAYERS = 2;

/** How a power or a faith is drawn. Without these, one is chosen for it. */
const LOOK = {
  colour: text()
    .regex(/^#[0-9a-f]{6}$/)
    .optional(),
  emblem: slug().optional(),
};

export const WarPower = z.strictObject({
  id: slug(),
  name: text(),
  faith: text(),
  ...LOOK,
  history: text().optional(),
});
export type WarPower = Of<typeof WarPower>;

/** A camp is a group of faiths, and has no more to it than its id. A faith may belong to none. */
export const Faith = z.strictObject({ id: text().min(1), name: text(), camp: slug().nullable(), ...LOOK });
export type Faith = Of<typeof Faith>;

/** What a war calls things. Each is written as it stands inside a sentence, in the singular and with no article. */
export const Words = z.strictObject({
  title: text(),
  /** The lands that are fought over, as a whole. */
  realm: text(),
  crown: text(),
  /** Who wears the crown. */
  ruler: text(),
  elector: text(),
  /** Where the electors vote on a motion. */
  assembly: text(),
  election: text(),
  /** The troops that leaders bring, and that mutiny. */
  hiredTroops: slug(),
  /** One with a camp admits only the powers of that camp. */
  alliances: z.array(z.strictObject({ id: slug(), name: text(), camp: slug().nullable() })),
});
export type Words = Of<typeof Words>;

/** A campaign's material, apart from its cards. */
export const War = z.strictObject({
  /** The id of the shipped war that it is based on. */
  war: slug(),
  powers: z.array(WarPower).min(MIN_PLAYERS).max(MAX_POWERS),
  faiths: z.array(Faith).min(1),
  words: Words,
});
export type War = Of<typeof War>;

/** A position, a game, a campaign, or just `{ material }`. */
export interface AtWar {
  readonly material: War;
}

export const Power = idIn('power', ({ powers }: War) => powers);
export type Power = string;

export const Religion = idIn('faith', ({ faiths }: War) => faiths);
export type Religion = string;

export const Alliance = idIn('alliance', ({ words }: War) => words.alliances);
export type Alliance = string;

export function findPower({ material }: AtWar, id: string): WarPower | undefined {
  return material.powers.find((power) => power.id === id);
}

export function isPower(at: AtWar, id: string): boolean {
  return findPower(at, id) !== undefined;
}

export function powerIds({ material }: AtWar): Power[] {
  return material.powers.map(({ id }) => id);
}

export function powerName(at: AtWar, id: string): string {
  return findPower(at, id)?.name ?? id;
}

export function powerNames(at: AtWar, ids: readonly string[]): string[] {
  return ids.map((id) => powerName(at, id));
}

/** Rule 1.1. */
export function faithOf(at: AtWar, power: Power): Religion {
  return findPower(at, power)!.faith;
}

function findFaith({ material }: AtWar, id: Religion): Faith | undefined {
  return material.faiths.find((faith) => faith.id === id);
}

export function faithName(at: AtWar, id: Religion): string {
  return findFaith(at, id)?.name ?? id;
}

export function campOf(at: AtWar, power: Power): string | null {
  return findFaith(at, faithOf(at, power))?.camp ?? null;
}

export function campsOf({ material }: AtWar): string[] {
  return [...new Set(material.faiths.flatMap(({ camp }) => camp ?? []))];
}

/** Rules 1.1 and 1.2: a card with two religions counts as either. */
export function professes(at: AtWar, religions: readonly Religion[], camp: string | null): boolean {
  return camp !== null && religions.some((id) => findFaith(at, id)?.camp === camp);
}

export function allianceIds({ material }: AtWar): Alliance[] {
  return material.words.alliances.map(({ id }) => id);
}

export function allianceName({ material }: AtWar, id: Alliance): string {
  return material.words.alliances.find((alliance) => alliance.id === id)?.name ?? id;
}

/** Camps and troops are named by their ids: "new-model" is "New Model". */
export function labelOf(id: string): string {
  return id.split('-').map(capitalized).join(' ');
}

/** In a leaning, whoever wears the crown. Among an assembly's voters, the crown's own vote. */
export const RULER = 'emperor';

/** Whom a card can be for or against. */
export function leaningsOf(at: AtWar): string[] {
  return [...powerIds(at), ...campsOf(at), RULER];
}

/** "an elector", "a Diet". */
export function withArticle(word: string): string {
  return `${/^[aeiou]/i.test(word) ? 'an' : 'a'} ${word}`;
}

/** "Spain", "Protestant", "the Emperor". */
export function leaningName(at: AtWar, leaning: string): string {
  if (leaning === RULER) return `the ${at.material.words.ruler}`;
  return findPower(at, leaning)?.name ?? labelOf(leaning);
}

/** "electors", "Counties". */
export function pluralOf(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(s|x|sh|ch)$/.test(word) ? `${word}es` : `${word}s`;
}

/** Keeps what is made from a material, which never changes, for as long as that material is in use. */
export function perMaterial<M extends War, T>(make: (material: M) => T): (material: M) => T {
  const made = new WeakMap<M, T>();
  return (material) => {
    if (!made.has(material)) made.set(material, make(material));
    return made.get(material)!;
  };
}
