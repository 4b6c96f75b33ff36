/** Gives roll `number` (from 1) of a stream, from 1 to `sides`. Tests script the dice through it. */
export type RollSource = (stream: string, number: number, sides: number, purpose: string) => number;

/** Dice thrown together. `values[i]` is roll `number + i` of the stream. */
export interface Roll {
  stream: string;
  number: number;
  sides: number;
  purpose: string;
  values: number[];
  /** It picked a secret, so its values are withheld until the campaign ends. */
  secret?: true;
}

/** One stream of dice. It counts its rolls in `counters` and hands each to `onRoll`. */
export class Dice {
  constructor(
    private readonly source: RollSource,
    private readonly stream: string,
    private readonly counters: Record<string, number> = {},
    private readonly onRoll?: (roll: Roll) => void,
  ) {}

  rollMany(count: number, sides: number, purpose: string, secret = false): number[] {
    if (count === 0) return [];
    const { stream } = this;
    const number = (this.counters[stream] ?? 0) + 1;
    const values: number[] = [];
    for (let i = 0; i < count; i++) values.push(this.source(stream, number + i, sides, purpose));
    this.counters[stream] = number + count - 1;
    this.onRoll?.({ stream, number, sides, purpose, values, ...(secret && { secret }) });
    return values;
  }

  roll(sides: number, purpose: string, secret = false): number {
    return this.rollMany(1, sides, purpose, secret)[0]!;
  }

  /** A roll of 1 picks the first item. A lone item is taken without a roll. */
  pick<T>(items: readonly T[], purpose: string, secret = false): T {
    if (items.length === 0) throw new RangeError(`Nothing to pick from for: ${purpose}`);
    return items[items.length === 1 ? 0 : this.roll(items.length, purpose, secret) - 1]!;
  }

  /** Picks `count` different items one at a time; by default all, which is a shuffle. */
  sample<T>(items: readonly T[], purpose: string, count = items.length, secret = false): T[] {
    const left = [...items];
    return Array.from({ length: count }, () => {
      const index = this.pick([...left.keys()], purpose, secret);
      return left.splice(index, 1)[0]!;
    });
  }
}
