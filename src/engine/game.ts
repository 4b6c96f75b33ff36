import { Dice, type Roll, type RollSource } from '../dice/dice';
import type { BattleView } from './battles';
import type { BotOdds } from './bot-odds';
import type { EntryKinds } from './entry-kind';
import type { EntryParts, EntryType, LastArgument } from './entry-types';
import type { LogEntry } from './log';
import type { BattleResult, Reinforcements, Side } from './outcome';
import type { Question, StandingOrder } from './question';
import { forbidden } from './refusal';
import type { Actor, Seat, StewardRole } from './seats';
import type { Shape } from './shapes';
import type { Answers, ArchivedRecord, RecordKind, RecordTypes, Snapshot, Step } from './snapshot';
import type { Holding, Stakes, Standing, Tally } from './standings';
import { withFullStop } from './words';

/** A campaign at one moment, for reading. `material` is its own fixed copy of the cards or the map. */
export interface Position<S = unknown, M = unknown> {
  readonly ruleset: Ruleset<S, M>;
  readonly material: M;
  readonly snapshot: Snapshot<S>;
  readonly state: S;
  /** Part of every decision's id, so that an answer to a decision from before a rollback is refused. */
  readonly rollbacks: number;
}

/** A position while one command changes it in place. The caller keeps the result or drops it whole. */
export class Game<S = unknown, M = unknown> implements Position<S, M> {
  readonly ruleset: Ruleset<S, M>;
  readonly material: M;
  readonly snapshot: Snapshot<S>;
  readonly state: S;
  readonly rollbacks: number;
  readonly entries: LogEntry[] = [];
  readonly records: ArchivedRecord[] = [];
  private rolls: Roll[] = [];

  constructor(
    position: Omit<Position<S, M>, 'state'>,
    readonly actor: Actor,
    private readonly source: RollSource,
  ) {
    this.ruleset = position.ruleset;
    this.material = position.material;
    this.snapshot = position.snapshot;
    this.state = position.snapshot.state;
    this.rollbacks = position.rollbacks;
  }

  /** The seat that this command is given for. */
  get seat(): string {
    if (this.actor.seat === null) throw forbidden('seat-needed', 'Only a player can do this.');
    return this.actor.seat;
  }

  /** A stream is a scope (`battle-3`) or lies inside one (`battle-3/aid`). Its rolls join the next log entry. */
  dice(stream: string): Dice {
    return new Dice(this.source, stream, this.snapshot.streams, (roll) => {
      this.rolls.push(roll);
      this.snapshot.rolled += roll.values.length;
    });
  }

  /** Dice that are neither logged nor counted, so the same stream always starts with the same rolls. */
  quietDice(stream: string): Dice {
    return new Dice(this.source, stream);
  }

  /** Adds an entry of a kind that `SHARED_ENTRIES` or the ruleset's table declares. */
  log<K extends EntryType>(type: K, text: string, ...[more]: LastArgument<EntryParts<K>>): void {
    this.logUnchecked(type, text, more);
  }

  /** For a helper whose own parameters have checked the entry against its kind. */
  logUnchecked(type: string, text: string, more: Pick<LogEntry, 'data' | 'secret'> = {}): void {
    const entry: LogEntry = { type, text: withFullStop(text), ...more };
    if (this.rolls.length > 0) entry.rolls = this.rolls;
    this.rolls = [];
    this.entries.push(entry);
  }

  /** No roll may go unrecorded, even if no rule had anything to say about it. */
  logLooseRolls(): void {
    if (this.rolls.length > 0) this.log('dice', 'The dice are rolled.');
  }

  archive<K extends RecordKind>(kind: K, number: number, data: RecordTypes[K]): void {
    this.records.push({ kind, number, data });
  }

  /** Adds steps to the end of an agenda, which is begun if need be. */
  schedule(id: string, steps: Step[]): void {
    const agenda = this.snapshot.agendas.find((each) => each.id === id);
    if (agenda) agenda.steps.push(...steps);
    else this.snapshot.agendas.push({ id, steps: [...steps] });
  }

  /** Forgets a scope's agenda, streams and aids. Nothing may roll in it again. */
  close(scope: string): void {
    const { snapshot } = this;
    snapshot.agendas = snapshot.agendas.filter((agenda) => agenda.id !== scope);
    for (const table of [snapshot.streams, snapshot.aids]) {
      for (const key of Object.keys(table)) {
        if (key === scope || key.startsWith(`${scope}/`)) delete table[key];
      }
    }
  }

  finish(): void {
    this.snapshot.status = 'finished';
    this.snapshot.agendas = [];
  }
}

/** A command with its input, ready to be played. `name` and `input` are kept for the record. */
export interface Command<R = unknown, S = unknown, M = unknown> {
  name: string;
  input: unknown;
  /** It may be played in a finished campaign. */
  afterEnd?: boolean;
  /** What it changes is public. Open pages are told of it, though it may log nothing. */
  public?: boolean;
  run(game: Game<S, M>): R;
}

export function defineCommand<S, M, I, R>(
  name: string,
  run: (game: Game<S, M>, input: I) => R,
  options: Pick<Command, 'afterEnd' | 'public'> = {},
): (input: I) => Command<R, S, M> {
  return (input) => ({ name, input, ...options, run: (game) => run(game, input) });
}

export interface StepRule<S = unknown, M = unknown, A = unknown> {
  /** While true the agenda waits for a command, such as a battle's report. */
  held?(position: Position<S, M>, args: A): boolean;
  /** At most one question a seat. The step runs when all are answered. */
  ask?(position: Position<S, M>, args: A): Question[];
  /** Answers stay private and can be changed until the last is in. */
  sealed?: boolean;
  /** The steps that it returns come next, before the rest of the agenda. */
  run(game: Game<S, M>, args: A, answers: Answers): Step[] | void;
}

export interface StepEntry<S = unknown, M = unknown, A = unknown> {
  kind: string;
  args: Shape<A>;
  rule: StepRule<S, M, A>;
}

/** Call it to make the step; list it in the ruleset's `steps` so that a saved one finds its rule. */
export type StepKind<S, M, A> = ((args: A) => Step) & StepEntry<S, M, A>;

export function defineStep<S, M, A>(
  kind: string,
  args: Shape<A>,
  rule: StepRule<S, M, A>,
): StepKind<S, M, A> {
  return Object.assign((given: A): Step => ({ kind, args: given }), { kind, args, rule });
}

/** Something that the campaign is waiting for. All of it is public. */
export interface Wait<S = unknown, M = unknown> {
  /** The same for as long as it waits. */
  id: string;
  kind: string;
  /** Any one of these can end it. With none, it waits for the organizer. */
  seats: string[];
  text: string;
  /** The battle that it is about. */
  battle?: string;
  /** Set if it is a decision, whose id it shares. */
  decision?: true;
  /** What happens if nobody answers, as a text and as the function that does it. A battle's result has none. */
  byDefault?: { text: string; apply(game: Game<S, M>): void };
}

/** What one seat tells another in secret, such as an offer or its answer. It is in no log, and holds nothing up. */
export interface Letter {
  id: string;
  from: string;
  to: string;
  text: string;
  /** It asks for an answer, and stays until it has one. */
  asks: boolean;
}

export interface LetterRules<S = unknown, M = unknown> {
  /** Everyone's. `campaigns/letters.ts` says who may read which. */
  all(position: Position<S, M>): Letter[];
  /** The names of the commands that write one. */
  commands: string[];
  /** Leaves no trace of any in this state. */
  erase(state: S): void;
}

/** How the shared routes reach a ruleset's battles. They check the battle, its phase and the actor's side first. */
export interface BattleRules<S = unknown, M = unknown> {
  /** Those not yet archived. */
  open(position: Position<S, M>): BattleView[];
  report(game: Game<S, M>, id: string, result: BattleResult): void;
  confirm(game: Game<S, M>, id: string): void;
  /** The seats that have troops in it, if those are fewer than the seats that may report. */
  fighters?(position: Position<S, M>, battle: BattleView, side: Side): string[];
  reinforcements(position: Position<S, M>, id: string): Record<Side, Reinforcements>;
  /** For a ruleset with a page, `/losses`, on which lost units are ticked off. Null until one has been. */
  pointsLost?(position: Position<S, M>, battle: BattleView): Record<Side, number> | null;
}

/** A seat as people call it, such as "Bavaria". */
export function seatTitle(
  { ruleset, material }: Pick<Position, 'ruleset' | 'material'>,
  seat: string,
): string {
  return ruleset.seatTitle(seat, material);
}

export interface BotCommand<S = unknown, M = unknown> {
  actor: Actor;
  command: Command<unknown, S, M>;
  /** If it reports a battle: how many troop points the two sides were apart. */
  troopGap?: number;
}

/** A machine power's character. `line` tells a player what to expect of it. */
export interface Temper {
  id: string;
  name: string;
  line: string;
}

/** What a steward knows besides its view. */
export interface Brief {
  role: StewardRole;
  /** Only a machine power has one. */
  temper: string | undefined;
  /** What the seat is being asked and has not answered. */
  questions: Question[];
  /** Someone is ready to command the seat's next battle for it. */
  hasStandIn: boolean;
  /** The seat's own dice for a topic, such as `turn-3`. The same topic gives the same rolls, after a rollback too. */
  dice(topic: string): Dice;
}

/** Plays a seat. Only `view` is handed the position, so the rest cannot cheat by mistake. */
export interface Steward<S = unknown, M = unknown, V = unknown> {
  tempers: readonly Temper[];
  /** What the seat may see: it holds no other seat's secret. */
  view(position: Position<S, M>, seat: string): V;
  /** What it does unasked, such as an order. It is called before each answer, until it gives nothing. */
  act(view: V, brief: Brief): Command<unknown, S, M> | undefined;
  answer(view: V, question: Question, brief: Brief): string[];
}

/** A campaign game, as pure functions over its state `S` and its fixed material `M`. */
export interface Ruleset<S = unknown, M = unknown> {
  id: string;
  name: string;
  /** `upgrades[n]` turns a snapshot of format n + 1 into the next. */
  upgrades: ((snapshot: Snapshot) => Snapshot)[];
  /** The same for its material. */
  materialUpgrades: ((material: object) => object)[];
  /** The same for an archived record. It has no format's number, so this must leave a present one as it is. */
  upgradeRecord?(kind: string, data: unknown): unknown;
  /** Fills in default settings, and refuses seats or settings that the rules do not allow. */
  setUp(seats: Seat[], settings: object, material: M): S;
  /** The first command: dealing, and the first agendas. */
  start(game: Game<S, M>): void;
  steps: readonly StepEntry<S, M>[];
  /** The kinds of log entry that it writes, besides the shared ones. */
  entries: EntryKinds;
  battles: BattleRules<S, M>;
  /** Waits that are not decisions, such as a battle's result. */
  waits(position: Position<S, M>): Wait<S, M>[];
  letters?: LetterRules<S, M>;
  /** What a seat that is in play can give standing orders about. */
  standingOrders?(position: Position<S, M>, seat: string): StandingOrder[];
  /** Runs after each command, when the agendas have come to rest. */
  afterCommand?(game: Game<S, M>): void;
  /** Forgets secret choices that a seat made outside decisions. */
  clearSecrets?(game: Game<S, M>, seat: string): void;
  /** The organizer ends the campaign. */
  end(game: Game<S, M>): void;
  seatTitle(seat: string, material: M): string;
  /** Best first. */
  standings(position: Position<S, M>): Standing[];
  /** The seats that make up a side in the standings. Without it, each place is one seat. */
  seatsOfSide?(position: Position<S, M>, side: string): string[];
  holdings(position: Position<S, M>): Holding[];
  /** What a question's answer can win or lose, if it is about a battle. */
  stakes?(position: Position<S, M>, question: Question): Stakes | undefined;
  /** A legal next turn for someone, the organizer included. `dice` are the bots' own. */
  bot(position: Position<S, M>, dice: Dice, odds?: BotOdds): BotCommand<S, M>;
  steward: Steward<S, M>;
  tally?(log: LogEntry[]): Tally;
}
