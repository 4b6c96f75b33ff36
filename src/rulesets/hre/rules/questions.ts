import { z } from 'zod';
import {
  chooseOne,
  type Option,
  type Question,
  type QuestionHeader,
  singleChoice,
} from '../../../engine/question';
import { count, type Of, shape, text, whole } from '../../../engine/shapes';
import type { Answers } from '../../../engine/snapshot';
import { capitalized, countOf } from '../../../engine/words';
import type { Territory } from './cards';
import { religionsOf, troopValueOf } from './hands';
import type { HrePosition } from './state';
import { faithName, labelOf, type Power } from './war';

/** An option with the value by which rule 11 ranks it. */
export interface ValuedOption {
  option: Option;
  value: number;
}

/** Rule 11: ties go by card id. */
export function ranked(cards: ValuedOption[], first: 'most' | 'least'): string[] {
  const sign = first === 'most' ? -1 : 1;
  return cards
    .toSorted((a, b) => sign * (a.value - b.value) || (a.option.id < b.option.id ? -1 : 1))
    .map((card) => card.option.id);
}

/** One of these cards: by default the most or least valuable, or `none` where declining is allowed. */
export function chooseCard(
  asked: QuestionHeader,
  cards: ValuedOption[],
  byDefault: 'most' | 'least' | 'none',
): Question[] {
  if (cards.length === 0) return [];
  const options = cards.map((card) => card.option);
  if (byDefault === 'none') return [singleChoice(asked, options, [])];
  return [singleChoice(asked, options, ranked(cards, byDefault).slice(0, 1))];
}

export function yesOrNo(asked: QuestionHeader, yes: string, no: string): Question {
  return chooseOne(asked, [
    { id: 'yes', label: yes },
    { id: 'no', label: no },
  ]);
}

export function choiceOf(answers: Answers, seat: Power): string | undefined {
  return answers[seat]?.[0];
}

export function troopPointsText(points: number): string {
  return countOf(points, 'troop point');
}

/** A territory as an option, valued by its VP. `remark` comes before its facts. */
export function byVictoryPoints(position: HrePosition, territory: Territory, remark?: string): ValuedOption {
  const { id, name, victoryPoints, valueKind, troops, elector } = territory;
  const faith = religionsOf(position, territory).map((religion) => faithName(position, religion));
  const kind = valueKind === 'plain' ? '' : ` (${valueKind})`;
  const facts = `${victoryPoints} VP · ${labelOf(troops)} troops ${troopValueOf(position, territory)}${kind} · ${faith.join(' and ')}`;
  const detail = `${remark ? `${remark} · ` : ''}${facts}${elector ? ` · ${capitalized(position.material.words.elector)}` : ''}`;
  return { option: { id, label: name, detail }, value: victoryPoints };
}

export function territoryOptions(
  position: HrePosition,
  territories: Territory[],
  remark?: string,
): ValuedOption[] {
  return territories.map((territory) => byVictoryPoints(position, territory, remark));
}

export const Modifier = shape('HreModifierDto', { reason: text('it shares your religion'), value: whole(1) });
export type Modifier = Of<typeof Modifier>;

/** A d6 with its modifiers against a number to reach. */
export const Odds = z.object({
  modifiers: z.array(Modifier),
  needs: count(4).describe('The least roll of a d6 that succeeds. Above 6, none does.'),
  chances: count(3).describe('In six.'),
});
export type Odds = Of<typeof Odds>;

/** Modifiers of 0 are left out. */
export function oddsOf(toReach: number, modifiers: Modifier[] = []): Odds {
  const needs = Math.max(1, toReach - modifiers.reduce((sum, { value }) => sum + value, 0));
  return { modifiers: modifiers.filter(({ value }) => value !== 0), needs, chances: Math.max(0, 7 - needs) };
}

function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** "3 in 6, on a roll of 4 or more (+1 it shares your religion)". */
export function oddsText({ modifiers, needs, chances }: Odds): string {
  const why = modifiers.map(({ reason, value }) => `${signed(value)} ${reason}`).join(', ');
  const verdict = chances === 0 ? 'No chance' : `${chances} in 6, on a roll of ${needs} or more`;
  return why ? `${verdict} (${why})` : verdict;
}
