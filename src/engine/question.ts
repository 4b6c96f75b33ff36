import { z } from 'zod';
import { illegal, type Refusal } from './refusal';
import { flag, type Of, text, whole } from './shapes';

export const Option = z.object({
  id: text('upper-bohemia'),
  label: text('Upper Bohemia'),
  detail: text().optional().describe('A line under the label, such as the stake or the odds.'),
  points: whole().optional().describe('What it adds to the total, such as troop points.'),
  /** Only the seat itself may see or choose it, not the organizer acting for it. */
  secret: flag().optional(),
});
export type Option = Of<typeof Option>;

/** What a step asks of one seat. It is derived from the state each time, and never stored. */
export interface Question {
  seat: string;
  kind: string;
  /** Everyone sees the prompt. */
  prompt: string;
  /** No two share an id. */
  options: Option[];
  min: number;
  max: number;
  /** Always legal, and never a secret option. */
  default: string[];
  /** Limits beyond `min` and `max`. */
  check?(choices: string[]): Refusal | undefined;
  /** Whether the default is the only legal answer, and taken at once. Unless set, the counts decide. */
  forced?: boolean;
  /** More for the seat to read before choosing. */
  note?: string;
  /** The battle that it is about. */
  battle?: string;
  /** The seat that it is against, where there is no battle yet. */
  rival?: string;
  /** The card that it is about, such as a leader who asks for a fief. */
  card?: string;
  /** The seat has secretly promised this answer. Only the seat itself can give another, after reading the warning. */
  promise?: { choice: string; warning: string };
}

/** Something that a seat may settle beforehand, in secret, by ranking some of its options. */
export interface StandingOrder {
  id: string;
  label: string;
  note?: string;
  /** With the ids that its questions' options have. */
  options: Option[];
  /** How many may be ranked. */
  max: number;
  /** Whether it is about this question. An order without this is only for the ruleset's steward to read. */
  answers?(question: Question): boolean;
}

export type QuestionHeader = Pick<
  Question,
  'seat' | 'kind' | 'prompt' | 'note' | 'battle' | 'rival' | 'card'
>;

/** A question that takes one option. With an empty default, the player may also choose none. */
export function singleChoice(asked: QuestionHeader, options: Option[], byDefault: string[]): Question {
  return { options, min: byDefault.length, max: 1, default: byDefault, ...asked };
}

/** One of these options; the last is the default. */
export function chooseOne(asked: QuestionHeader, options: Option[]): Question {
  return singleChoice(asked, options, [options.at(-1)!.id]);
}

export function isForced(question: Question): boolean {
  return question.forced ?? question.options.length <= question.min;
}

/** The refusal for these choices, or undefined if they are a legal answer. */
export function faultOf(question: Question, choices: string[]): Refusal | undefined {
  const { options, min, max } = question;
  const refuse = (code: string, message: string): Refusal => illegal(code, message, undefined, 'choices');
  const unknown = choices.findIndex((choice) => !options.some((option) => option.id === choice));
  if (unknown >= 0) {
    const which = choices.length > 1 ? `Choice ${unknown + 1}` : 'That';
    return refuse('unknown-option', `${which} is not one of the options now open.`);
  }
  if (new Set(choices).size < choices.length)
    return refuse('repeated-option', 'Choose each option only once.');
  if (choices.length < min || choices.length > max) {
    const wanted = min === max ? `exactly ${min}` : min === 0 ? `at most ${max}` : `from ${min} to ${max}`;
    return refuse('wrong-number-of-choices', `Choose ${wanted}; you chose ${choices.length}.`);
  }
  return question.check?.(choices);
}

export function withoutSecrets(question: Question): Question {
  return { ...question, options: question.options.filter((option) => !option.secret), promise: undefined };
}
