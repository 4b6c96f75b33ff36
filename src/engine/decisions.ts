import { z } from 'zod';
import { ruleOf } from './agenda';
import { defineCommand, type Game, type Position, seatTitle } from './game';
import { faultOf, isForced, Option, type Question, withoutSecrets } from './question';
import { conflict, forbidden, needsConfirming, notFound, type Refusal } from './refusal';
import { knowsSecrets, type Viewer } from './seats';
import { count, flag, Numeral, type Of, shape, slug, text, texts } from './shapes';
import type { Answers } from './snapshot';

export interface Decision {
  id: string;
  question: Question;
  sealed: boolean;
  /** The step's answers so far, of all seats. */
  answers: Answers;
}

export const DecisionView = z.object({
  id: text('0-4-bavaria'),
  seat: slug('bavaria'),
  kind: slug('target'),
  prompt: text('Choose a target, or none.'),
  note: text().nullable(),
  battle: Numeral.nullable(),
  options: z.array(shape('OptionDto', Option.omit({ secret: true }).shape)),
  min: count(0),
  max: count(1),
  default: texts().describe('Always a legal answer.'),
  sealed: flag().describe('The answer is secret, and can be changed until the last is in.'),
  answered: flag(),
  choices: texts().nullable().describe('Your standing answer.'),
  promise: z
    .object({ choice: text('for'), warning: text() })
    .optional()
    .describe('The answer that you have promised. Any other needs `confirm`.'),
});
export type DecisionView = Of<typeof DecisionView>;

export function openDecisions(position: Position): Decision[] {
  return position.snapshot.agendas.flatMap(({ steps: [step], asking }) => {
    if (!step || !asking) return [];
    const rule = ruleOf(position, step);
    if (rule.held?.(position, step.args)) return [];
    return (rule.ask?.(position, step.args) ?? [])
      .filter((question) => !isForced(question))
      .map((question) => ({
        id: `${position.rollbacks}-${asking.number}-${question.seat}`,
        question,
        sealed: rule.sealed ?? false,
        answers: asking.answers,
      }));
  });
}

export function isAnswered({ question, answers }: Decision): boolean {
  return answers[question.seat] !== undefined;
}

export function isDecidedBy({ id, question }: Decision, { seat, decides = [] }: Viewer): boolean {
  return seat === question.seat || decides.includes(id);
}

export function viewDecision(decision: Decision, viewer: Viewer): DecisionView {
  const isOwn = isDecidedBy(decision, viewer);
  const question = isOwn ? decision.question : withoutSecrets(decision.question);
  return {
    id: decision.id,
    seat: question.seat,
    kind: question.kind,
    prompt: question.prompt,
    note: question.note ?? null,
    battle: question.battle ?? null,
    options: question.options.map(({ id, label, detail, points }) => ({ id, label, detail, points })),
    min: question.min,
    max: question.max,
    default: question.default,
    sealed: decision.sealed,
    answered: isAnswered(decision),
    choices: isOwn ? (decision.answers[question.seat] ?? null) : null,
    ...(question.promise && { promise: question.promise }),
  };
}

function missing(game: Game, id: string): Refusal {
  return /^\d+-\d+-/.test(id)
    ? conflict('decision-closed', 'That choice is no longer open. Look again at what is waiting for you.')
    : notFound('unknown-decision', `There is no decision "${id}" in this campaign.`);
}

/** A default is applied by the organizer or the deadline in their own name, and so with no seat. */
function sealedText(game: Game, seat: string): string {
  const { actor } = game;
  const title = seatTitle(game, seat);
  if (knowsSecrets(actor)) return `${title} has answered.`;
  return `${actor.seat === null ? 'The default' : 'The organizer’s choice'} stands as the answer for ${title}.`;
}

export function recordAnswer(game: Game, decision: Decision, choices: string[]): void {
  const { seat, kind, battle } = decision.question;
  // A changed answer is not logged: that it changed is the seat's secret too.
  if (decision.sealed && !isAnswered(decision)) {
    game.log('sealed', sealedText(game, seat), { data: { seat, kind, battle } });
  }
  decision.answers[seat] = choices;
}

/** The organizer must not learn of a promise, so what he enters gives way to it in silence. */
function withPromiseKept(game: Game, { promise }: Question, choices: string[], confirm = false): string[] {
  if (!promise || choices.includes(promise.choice)) return choices;
  if (!knowsSecrets(game.actor)) return [promise.choice];
  if (confirm) return choices;
  throw needsConfirming(promise.warning);
}

export const answer = defineCommand(
  'answer',
  (game: Game, input: { decision: string; choices: string[]; confirm?: boolean }) => {
    const decision = openDecisions(game).find((each) => each.id === input.decision);
    if (!decision) throw missing(game, input.decision);
    const { question } = decision;
    if (question.seat !== game.seat) {
      throw forbidden('not-your-decision', `That choice belongs to ${seatTitle(game, question.seat)}.`);
    }
    if (isAnswered(decision) && !decision.sealed)
      throw conflict('decision-closed', 'That choice is already made.');
    const fault = faultOf(knowsSecrets(game.actor) ? question : withoutSecrets(question), input.choices);
    if (fault) throw fault;
    recordAnswer(game, decision, withPromiseKept(game, question, input.choices, input.confirm));
  },
);
