import { type Game, type Position, seatTitle, type StepRule } from './game';
import { faultOf, isForced, type Question } from './question';
import type { Agenda, Answers, Step } from './snapshot';

export function ruleOf(position: Position, step: Step): StepRule {
  const entry = position.ruleset.steps.find((each) => each.kind === step.kind);
  if (!entry) throw new Error(`The ruleset lists no step "${step.kind}".`);
  return entry.rule;
}

/** Runs every agenda until each needs an answer, is held or is done. One may free another, hence the loop. */
export function runAgendas(game: Game): void {
  const { snapshot } = game;
  for (let moved = true; moved;) {
    moved = false;
    for (const agenda of [...snapshot.agendas]) {
      while (snapshot.agendas.includes(agenda) && advance(game, agenda)) moved = true;
    }
  }
}

function advance(game: Game, agenda: Agenda): boolean {
  const step = agenda.steps[0];
  if (!step) {
    game.snapshot.agendas = game.snapshot.agendas.filter((each) => each !== agenda);
    return true;
  }
  const rule = ruleOf(game, step);
  if (rule.held?.(game, step.args)) return false;
  const questions = rule.ask?.(game, step.args) ?? [];
  const answers = standingAnswers(game, agenda, questions);
  if (questions.some((question) => !answers[question.seat] && !isForced(question))) {
    agenda.asking = { number: agenda.asking?.number ?? ++game.snapshot.asked, answers };
    return false;
  }
  for (const question of questions) answers[question.seat] ??= takeOnlyAnswer(game, question);
  agenda.steps.shift();
  delete agenda.asking;
  agenda.steps.unshift(...(rule.run(game, step.args, answers) ?? []));
  return true;
}

/** The answers given so far that are still legal. Another agenda may have changed a hand since. */
function standingAnswers(game: Game, agenda: Agenda, questions: Question[]): Answers {
  const answers: Answers = {};
  for (const question of questions) {
    const { seat } = question;
    const choices = agenda.asking?.answers[seat];
    if (!choices) continue;
    if (!faultOf(question, choices)) answers[seat] = choices;
    else game.log('choice-lapsed', `${seatTitle(game, seat)} must choose again.`, { data: { seat } });
  }
  return answers;
}

function takeOnlyAnswer(game: Game, question: Question): string[] {
  const { seat, kind, prompt, options } = question;
  const labels = options
    .filter((option) => question.default.includes(option.id))
    .map((option) => option.label);
  if (labels.length > 0) {
    const text = `${seatTitle(game, seat)} is asked “${prompt}” and has only one choice: ${labels.join(', ')}.`;
    game.log('only-choice', text, { data: { seat, kind } });
  }
  return question.default;
}
