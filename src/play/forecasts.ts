import { readFileSync } from 'node:fs';
import { packagePath } from '../platform/config/paths';

/** What `kurfurst simulate` found. Shares are percentages. */
export interface Figures {
  campaigns: number;
  /** By the name of each power or side. */
  wins: Record<string, number>;
  earlyLeader: number | null;
  /** Nine battles in ten are within this many troop points. */
  troopGap: number;
  dryPile?: number;
}

/** An entry of `data/{ruleset}/forecasts.json`. `npm run forecast` fills in its figures. */
export interface Measurement {
  label: string;
  /** The options of `kurfurst simulate`, all but the ruleset. */
  options: string;
  figures: Figures;
}

/** What a creation page says of a preset or a start. */
export interface Forecast {
  line: string;
  /** For a ruleset whose players count in troop points. */
  troopLine: string;
  warning?: string;
}

/** A start is lopsided if someone wins more than this many times an even share, or less than half of one. */
const MOST_SHARES = 1.5;
const LEAST_SHARES = 0.5;

export function measurementsOf(ruleset: string): Record<string, Measurement> {
  const json = readFileSync(packagePath('data', ruleset, 'forecasts.json'), 'utf8');
  return JSON.parse(json) as Record<string, Measurement>;
}

const percent = (share: number): string => `${Math.round(share)}%`;

/** A warning, if these wins call for one. They are percentages, by name. */
export function lopsidedness(wins: Figures['wins']): string | undefined {
  const [[best, most], [worst, least]] = extremesOf(wins);
  const even = 100 / Object.keys(wins).length;
  if (most > MOST_SHARES * even) return `Lopsided: it favours ${best}.`;
  return least < LEAST_SHARES * even ? `Lopsided: it is hard on ${worst}.` : undefined;
}

export function extremesOf(wins: Figures['wins']): [best: [string, number], worst: [string, number]] {
  const ranked = Object.entries(wins).sort(([, a], [, b]) => b - a);
  return [ranked[0]!, ranked.at(-1)!];
}

export function forecastFrom({ figures }: Measurement): Forecast {
  const { wins, troopGap } = figures;
  const [[best, most], [worst, least]] = extremesOf(wins);
  const warning = lopsidedness(wins);
  return {
    line: `Wins among stewards: from ${percent(least)} (${worst}) to ${percent(most)} (${best}).`,
    troopLine: `Nine battles in ten are within ${troopGap} troop points.`,
    ...(warning && { warning }),
  };
}

export function forecastsOf(ruleset: string): Record<string, Forecast> {
  const entries = Object.entries(measurementsOf(ruleset));
  return Object.fromEntries(entries.map(([name, measurement]) => [name, forecastFrom(measurement)]));
}
