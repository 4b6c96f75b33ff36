import { z } from 'zod';
import type { Of, Shape } from './shapes';

/** The fields of a log entry's `data`. One added to a released kind must be optional, since stored entries lack it. */
export type Facts = Record<string, Shape>;

/** The `data` that these facts declare. */
export type DataOf<F extends Facts> = keyof F extends never ? Record<never, never> : Of<z.ZodObject<F>>;

type Role = 'party' | 'moved';

const ROLES = z.registry<{ role: Role }>();

function withRole(role: Role) {
  return <S extends Shape>(fact: S): S => {
    const marked = fact.clone();
    ROLES.add(marked, { role });
    return marked;
  };
}

/** The fact names seats, sides or their leaders, and the entry concerns them. */
export const party = withRole('party');

/** The fact names holdings that were gained or lost, and the news gives the entry as the cause. */
export const moved = withRole('moved');

function roleOf(fact: unknown): Role | undefined {
  const wraps = fact instanceof z.ZodOptional || fact instanceof z.ZodNullable;
  return ROLES.get(fact as Shape)?.role ?? (wraps ? roleOf(fact.unwrap()) : undefined);
}

function factsWith(role: Role, facts: Facts): string[] {
  return Object.keys(facts).filter((name) => roleOf(facts[name]) === role);
}

/**
 * How far an entry travels. Each weight also reaches all that the lighter ones do.
 * - `paperwork`: the chronicle, the event stream and programs' webhooks
 * - `detail`: chats and the digest
 * - `ordinary`: the gazette, the wall, and the news of those whom it concerns
 * - `headline`: an article of its own, and everyone's news
 */
export type Weight = 'paperwork' | 'detail' | 'ordinary' | 'headline';

/** How great a piece of news is. The greatest leads an issue of the gazette. */
export const RANKS = {
  peace: 100,
  crown: 90,
  perfidy: 88,
  treaty: 85,
  proclamation: 82,
  upset: 80,
  newLeader: 70,
  siege: 60,
  conquest: 50,
  rout: 40,
  politics: 30,
  battle: 20,
  draw: 10,
};

export interface Headline {
  text: string;
  rank: number;
}

/** Gives the name of whatever a fact refers to by its id. */
export type Namer = (id: string) => string;

interface Telling<F extends Facts> {
  /** It concerns everyone, besides the parties that its facts name. So does a kind that names none. */
  everyone?: true;
  /** A detail that is news all the same to those whom it concerns. */
  personal?: true;
  /** Its wording outside the chronicle. Without one, the chronicle's sentence is quoted whole. */
  line?(facts: DataOf<F>, name: Namer, material: unknown): string | undefined;
  headline?(facts: DataOf<F>, name: Namer, material: unknown): Headline;
}

/** The declaration of one `type` of log entry. Its `party` facts say whom it concerns. */
export interface EntryKind<F extends Facts = Facts> extends Telling<F> {
  weight: Weight;
  /** The choices of the chronicle's filter under which it is found. */
  topics: readonly string[];
  meaning: string;
  data: F;
  /** The names of its `party` facts, and of its `moved` ones. */
  parties: string[];
  moves: string[];
}

/** By `type`. */
export type EntryKinds = Readonly<Record<string, EntryKind>>;

function declaring(weight: Weight) {
  return <F extends Facts>(
    topics: string | string[],
    meaning: string,
    data: F,
    telling: Telling<F> = {},
  ): EntryKind<F> => ({
    weight: telling.headline ? 'headline' : weight,
    topics: [topics].flat(),
    meaning,
    data,
    parties: factsWith('party', data),
    moves: factsWith('moved', data),
    ...telling,
  });
}

/** Declares an ordinary kind, or with `headline` a headline. */
export const kind = declaring('ordinary');
export const detail = declaring('detail');
export const paperwork = declaring('paperwork');
