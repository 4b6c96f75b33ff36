import type { BattleView } from '../engine/battles';
import type { Position } from '../engine/game';
import type { HonourRule } from '../engine/honours';
import type { LogEntry } from '../engine/log';
import type { BattleSetting, Side } from '../engine/outcome';
import type { Holding } from '../engine/standings';

export const NEWS_KINDS = [
  'won',
  'drawn',
  'lost',
  'gained',
  'taken',
  'forfeited',
  'crowned',
  'deposed',
  'notice',
] as const;

/** One item of a member's news. */
export interface NewsLine {
  kind: (typeof NEWS_KINDS)[number];
  text: string;
}

/** Something that a battle gave to its `holder`. `from` is null if nobody held it. */
export interface Conquest extends Holding {
  from: string | null;
}

/** The kind of a holding before and after. Each is undefined where the reader did not, or does not, hold it. */
export interface HoldingChange {
  was?: string;
  is?: string;
}

/** What a headline writer needs to know of a battle, besides its result. */
export interface Scene extends BattleSetting {
  /** What was fought for, and belonged to the defender. */
  target: { id: string; name: string } | null;
  siege: boolean;
  /** The two armies' sizes, in any one measure. */
  strengths: Record<Side, number> | null;
  /** The same in a sentence. */
  armies: string | null;
}

/** An entry as an earlier release may have stored it. */
export interface StoredEntry {
  entry: LogEntry;
  version: number;
  undone: boolean;
}

/** The words that a ruleset gives to the news, the gazette and the wall. They must use public facts alone. */
export interface TellingRules<S = unknown, M = unknown> {
  /** Its own choices of the chronicle's `kind` filter. */
  topics(material: M): { id: string; label: string }[];
  /** What the news calls the reader's place in the standings: "you", or "your side". */
  reader: string;
  scoreName: string;
  /** What a sentence calls a place in the standings, or anything else whose id is among an entry's facts. */
  nameOf(position: Position<S, M>, id: string): string;
  /** The ids that stand for a seat or a side in an entry's facts, besides its own and its seats'. */
  partiesOf?(position: Position<S, M>, power: string): string[];
  /** False if an earlier player of that place in the standings fought the battle. */
  countsFor?(position: Position<S, M>, battle: BattleView, power: string): boolean;
  /** What puts the leader ahead of an equal score, such as "battles won". */
  tieBreak?(position: Position<S, M>): string | undefined;
  scene(position: Position<S, M>, battle: BattleView): Scene;
  /** What has changed hands through the battle so far. */
  conquests(position: Position<S, M>, battle: BattleView): Conquest[];
  /** A holding with its worth: "Brabant (3 VP)". */
  label(holding: Holding): string;
  /** A change that no battle's spoils explain. `names` lists the labels of the holdings. */
  change(change: HoldingChange, names: string): NewsLine;
  /** Who has won or lost a crown. `entries` came since `before`, and the one that it `retells` is not quoted. */
  crown?<E extends Pick<LogEntry, 'type' | 'data'>>(
    before: Position<S, M>,
    now: Position<S, M>,
    holder: string,
    entries: E[],
  ): (NewsLine & { retells?: E }) | undefined;
  /** What a seat can be honoured for at the end, the best first. */
  honours: HonourRule<BattleView, S, M>[];
  /** For each entry of a whole log, the facts that earlier releases kept only in its sentence. */
  recoverFacts(log: StoredEntry[], material: M): Record<string, unknown>[];
}
