import type { Game, Position } from './game';
import type { Question } from './question';
import type { Answers, Step } from './snapshot';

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

export interface StepEntry<S = unknown, M = unknown> {
  kind: string;
  rule: StepRule<S, M>;
}

/** Call it to make the step; list it in the ruleset's `steps` so that a saved one finds its rule. */
export type StepKind<S, M, A> = ((args: A) => Step) & StepEntry<S, M>;

export function defineStep<S, M, A>(kind: string, rule: StepRule<S, M, A>): StepKind<S, M, A> {
  return Object.assign((args: A): Step => ({ kind, args }), { kind, rule });
}
