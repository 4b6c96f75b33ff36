import { capitalized } from '../words';
import type { SimulationResult } from './simulate-campaign';

const Z_95 = 1.96;

export interface Rate {
  rate: number;
  /** The 95% Wilson interval. */
  low: number;
  high: number;
}

export interface Spread {
  mean: number;
  min: number;
  max: number;
}

export interface Balance {
  campaigns: number;
  powers: { id: string; name: string; wins: Rate; meanScore: number }[];
  /** Battles, commands, events and the rulesets' counted records in a campaign, by their names in the report. */
  counts: Record<string, Spread>;
  /** How many campaigns had a sole leader after a third of their battles, and how often that leader won. */
  earlyLeader: { campaigns: number; wins: Rate | null };
  /** How many troop points the sides of a battle were apart. Null if no battle was fought. */
  troopGap: (Spread & { nineInTen: number }) | null;
  /** The share of fieldings that had one legal answer. Null if no cards were fielded. */
  forcedFieldings: Rate | null;
  /** The share of campaigns in which a draw found no territory in the pile. Null if there is no pile. */
  dryPile: Rate | null;
}

export function wilson(successes: number, trials: number): Rate {
  const rate = successes / trials;
  const weight = Z_95 ** 2 / trials;
  const centre = rate + weight / 2;
  const reach = Z_95 * Math.sqrt((rate * (1 - rate) + weight / 4) / trials);
  return {
    rate,
    low: Math.max(0, (centre - reach) / (1 + weight)),
    high: Math.min(1, (centre + reach) / (1 + weight)),
  };
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function spread(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  return { mean: sum(values) / values.length, min: sorted[0]!, max: sorted.at(-1)! };
}

/** A shared victory is divided among the winners. */
function share({ winners }: SimulationResult, id: string | null): number {
  return id !== null && winners.includes(id) ? 1 / winners.length : 0;
}

function troopGapOf(results: SimulationResult[]): Balance['troopGap'] {
  const gaps = results.flatMap((result) => result.troopGaps).sort((a, b) => a - b);
  return gaps.length > 0
    ? { ...spread(gaps), nineInTen: gaps[Math.ceil((9 * gaps.length) / 10) - 1]! }
    : null;
}

/** `countedRecords` maps a name in the report to the kind of record that is counted under it. */
export function balanceOf(results: SimulationResult[], countedRecords: Record<string, string>): Balance {
  const powers = results[0]!.places.map(({ id, name }) => ({
    id,
    name,
    wins: wilson(sum(results.map((result) => share(result, id))), results.length),
    meanScore: spread(results.map((result) => result.places.find((place) => place.id === id)!.score)).mean,
  }));
  const led = results.filter((result) => result.earlyLeader !== null);
  const leaderWins = sum(led.map((result) => share(result, result.earlyLeader)));
  const tallies = results.flatMap((result) => result.tally ?? []);
  const fieldings = sum(tallies.map((tally) => tally.fieldings));
  const forced = sum(tallies.map((tally) => tally.forcedFieldings));
  const ranDry = tallies.filter((tally) => tally.emptyDraws > 0).length;
  return {
    campaigns: results.length,
    powers: powers.sort((a, b) => b.wins.rate - a.wins.rate),
    counts: {
      battles: spread(results.map((result) => result.battles)),
      commands: spread(results.map((result) => result.commands)),
      ...Object.fromEntries(
        Object.entries(countedRecords).map(([name, kind]) => [
          name,
          spread(results.map((result) => result.records[kind] ?? 0)),
        ]),
      ),
      ...(tallies.length > 0 && { events: spread(tallies.map((tally) => tally.events)) }),
    },
    earlyLeader: { campaigns: led.length, wins: led.length > 0 ? wilson(leaderWins, led.length) : null },
    troopGap: troopGapOf(results),
    forcedFieldings: fieldings > 0 ? wilson(forced, fieldings) : null,
    dryPile: tallies.length > 0 ? wilson(ranDry, tallies.length) : null,
  };
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const interval = ({ low, high }: Rate): string => `${percent(low)} to ${percent(high)}`;

export function balanceTable(balance: Balance): string {
  const { powers, earlyLeader, troopGap, forcedFieldings, dryPile } = balance;
  const width = Math.max(10, ...powers.map((power) => power.name.length));
  const row = (name: string, wins: string, range: string, score: string): string =>
    `${name.padEnd(width)}  ${wins.padStart(6)}  ${range.padEnd(16)}  ${score.padStart(10)}`;
  const lengths = Object.entries(balance.counts).map(([name, { mean, min, max }]) => {
    return `${capitalized(name).padEnd(width)}  ${mean.toFixed(1).padStart(6)}  (${min} to ${max})`;
  });
  return [
    row('', 'Wins', '95% interval', 'Mean score'),
    ...powers.map(({ name, wins, meanScore }) =>
      row(name, percent(wins.rate), interval(wins), meanScore.toFixed(1)),
    ),
    '',
    'In a campaign, on average:',
    ...lengths,
    '',
    earlyLeader.wins
      ? `The sole leader after a third of the battles won ${percent(earlyLeader.wins.rate)} ` +
        `(${interval(earlyLeader.wins)}) of the ${earlyLeader.campaigns} campaigns that had one.`
      : 'No campaign had a sole leader after a third of its battles.',
    ...(troopGap
      ? [
          `Nine battles in ten were within ${troopGap.nineInTen} troop points; the widest gap was ${troopGap.max}.`,
        ]
      : []),
    ...(forcedFieldings ? [`${percent(forcedFieldings.rate)} of fieldings left the player no choice.`] : []),
    ...(dryPile ? [`The pile ran out of territories in ${percent(dryPile.rate)} of campaigns.`] : []),
  ].join('\n');
}
