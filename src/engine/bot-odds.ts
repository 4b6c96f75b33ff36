/** What a troop point adds to the chance of winning a battle fought by dice, in percentage points: see docs/reference/table.md. */
export const DEFAULT_EDGE = 6.5;
export const MAX_EDGE = 25;

/** One in six of the bots' battles is drawn, whatever the troops. */
export const BOT_MARGINS = ['draw', 'tactical', 'tactical', 'tactical', 'decisive', 'decisive'] as const;
export const DECIDED = BOT_MARGINS.filter((margin) => margin !== 'draw').length / BOT_MARGINS.length;

/** How the bots' battles are decided. */
export interface BotOdds {
  /** How many percentage points a troop point adds to an even battle's chance of winning. */
  edge: number;
  /** By place in the standings, the troop points that a better player's skill is worth in every battle. */
  advantages: Record<string, number>;
}

export const DEFAULT_ODDS: BotOdds = { edge: DEFAULT_EDGE, advantages: {} };

/**
 * The chance that a side with `lead` more troop points wins a battle that is not drawn. Each point multiplies
 * its odds by the same factor, so that no lead makes a battle certain.
 */
export function chanceOfWinning(lead: number, edge: number): number {
  const oneAhead = 0.5 + edge / 100 / DECIDED;
  return 1 / (1 + ((1 - oneAhead) / oneAhead) ** lead);
}
