import { Dice } from '../../dice/dice';
import { bulkSource, makeSeed, seededSource } from '../../dice/seed';
import type { BotOdds } from '../bot-odds';
import type { BotCommand, Ruleset } from '../game';
import { Playthrough } from '../playthrough';
import type { Seat } from '../seats';
import type { Tally } from '../standings';
import { nextStewardMove } from '../steward';

export interface Scenario {
  ruleset: Ruleset;
  material: unknown;
  seats: Seat[];
  settings: object;
  odds?: BotOdds;
}

/** How one campaign of bots went. */
export interface SimulationResult {
  places: { id: string; name: string; score: number }[];
  winners: string[];
  /** Who led alone after a third of the battles, if anyone did. */
  earlyLeader: string | null;
  commands: number;
  battles: number;
  /** How many records of each kind the campaign archived. */
  records: Record<string, number>;
  /** How many troop points the sides were apart in each battle. */
  troopGaps: number[];
  tally?: Tally;
}

export function botDice(seed: string): Dice {
  return new Dice(bulkSource(makeSeed(`bots ${seed}`)), 'bots');
}

function leadersOf(game: Playthrough): string[] {
  return game.ruleset.standings(game).flatMap((place) => (place.leading ? [place.id] : []));
}

/** The ids of the powers or sides that compete. */
export function placesOf({ ruleset, material, seats, settings }: Scenario): string[] {
  const game = new Playthrough(ruleset, material, seats, settings, bulkSource(makeSeed('places')));
  return ruleset.standings(game).map((place) => place.id);
}

/**
 * Plays a whole campaign by the real rules. A seat that has a steward makes its own choices; the random bot makes the
 * others', pairs the powers and reports the battles. The same seed gives the same result.
 */
export function simulateCampaign(
  { ruleset, material, seats, settings, odds }: Scenario,
  seed: string,
): SimulationResult {
  const game = new Playthrough(ruleset, material, seats, settings, bulkSource(makeSeed(seed)));
  const dice = botDice(seed);
  const stewards = { source: seededSource(makeSeed(seed)) };
  const leadersAfterBattle: string[][] = [];
  const troopGaps: number[] = [];
  let commands = 0;
  for (; game.snapshot.status === 'running'; commands++) {
    const archived = game.records.length;
    const move: BotCommand = nextStewardMove(game, stewards) ?? ruleset.bot(game, dice, odds);
    const { actor, command, troopGap } = move;
    game.play(actor, command);
    if (troopGap !== undefined) troopGaps.push(troopGap);
    for (const { kind } of game.records.slice(archived))
      if (kind === 'battle') leadersAfterBattle.push(leadersOf(game));
  }
  const records: Record<string, number> = {};
  for (const { kind } of game.records) records[kind] = (records[kind] ?? 0) + 1;
  const early = leadersAfterBattle[Math.ceil(leadersAfterBattle.length / 3) - 1] ?? [];
  return {
    places: ruleset.standings(game),
    winners: leadersOf(game),
    earlyLeader: early.length === 1 ? early[0]! : null,
    commands,
    battles: leadersAfterBattle.length,
    records,
    troopGaps,
    tally: ruleset.tally?.(game.log),
  };
}
