export interface Modifier {
  reason: string;
  value: number;
}

/** A d6 with its modifiers against a number to reach. */
export interface Odds {
  modifiers: Modifier[];
  /** The least face that succeeds; above 6, none does. */
  needs: number;
  /** Chances in six. */
  chances: number;
}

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
