/** A modifier and its cause. One worth 0 does not apply. */
export type Modifier = [value: number, cause: string];

function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** "−1 (fog −2, guns +1)". */
export function sumOf(modifiers: Modifier[]): string {
  const applied = modifiers.filter(([value]) => value !== 0);
  if (applied.length === 0) return 'no modifier';
  const total = applied.reduce((sum, [value]) => sum + value, 0);
  return `${signed(total)} (${applied.map(([value, cause]) => `${cause} ${signed(value)}`).join(', ')})`;
}
