import type { Dice } from '../dice/dice';
import { reportResult } from './battle-commands';
import { BOT_MARGINS, type BotOdds, chanceOfWinning } from './bot-odds';
import { answer, isAnswered, openDecisions } from './decisions';
import type { BotCommand, Position } from './game';
import { battleNews, SIDE_NAMES, type Side } from './outcome';
import { faultOf, type Question } from './question';
import { type Actor, player } from './seats';

const TRIES = 4;
const CHANCE_SIDES = 10_000;

export function randomChoices(question: Question, dice: Dice): string[] {
  const ids = question.options.map((option) => option.id);
  const most = Math.min(question.max, ids.length);
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const count = most > question.min ? question.min + dice.roll(most - question.min + 1, 'count') - 1 : most;
    const choices = dice.sample(ids, 'choice', count);
    if (!faultOf(question, choices)) return choices;
  }
  return question.default;
}

/** Answers one of the open decisions, if there is any. */
export function botAnswer(position: Position, dice: Dice, choose = randomChoices): BotCommand | undefined {
  const open = openDecisions(position).filter((decision) => !isAnswered(decision));
  if (open.length === 0) return undefined;
  const { id, question } = dice.pick(open, 'decision');
  return {
    actor: player(question.seat),
    command: answer({ decision: id, choices: choose(question, dice), confirm: true }),
  };
}

/** One side of a bots' battle. `id` is its place in the standings. */
export interface BotArmy {
  id: string;
  troopPoints: number;
}

/** Reports a battle as declared, with a winner that the troops and the odds make likely. */
export function botReport(
  actor: Actor,
  battle: string,
  { attacker, defender }: Record<Side, BotArmy>,
  dice: Dice,
  { edge, advantages }: BotOdds,
  wounded: string[] = [],
): BotCommand {
  const strength = ({ id, troopPoints }: BotArmy): number => troopPoints + (advantages[id] ?? 0);
  const chance = chanceOfWinning(strength(attacker) - strength(defender), edge);
  const margin = dice.pick(BOT_MARGINS, 'margin');
  const attackerWins = dice.roll(CHANCE_SIDES, 'winner') <= chance * CHANCE_SIDES;
  const winner = margin === 'draw' ? null : attackerWins ? ('attacker' as const) : ('defender' as const);
  const report = { system: 'declared' as const, winner, margin };
  const outcome = { winner, margin, reason: battleNews({ winner, margin }, SIDE_NAMES) };
  return {
    actor,
    command: reportResult({ battle, result: { report, outcome, wounded } }),
    troopGap: Math.abs(attacker.troopPoints - defender.troopPoints),
  };
}
