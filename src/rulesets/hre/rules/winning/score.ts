import { z } from 'zod';
import { count, flag, type Of, shape, text, whole } from '../../../../engine/shapes';
import { territoryOf } from '../cards';
import { isFief } from '../hands';
import { type HreGame, type HrePosition, Player } from '../state';
import { dynasticBonuses } from '../thirty-years-war/dynastic-bonuses';
import { handicapOf } from '../thirty-years-war/handicap';
import { PERFIDY } from '../treaties/treaty';
import { Power, powerName } from '../war';
import { ScoreLine } from './score-line';

export const HreStanding = z.object({
  id: Power,
  name: text('Austria'),
  score: whole(12),
  rank: count(1).describe('Those who are level on every count share one.'),
  leading: flag(),
  territories: count(6),
  record: Player.shape.record,
  breakdown: z.array(ScoreLine).describe('These add up to the score.'),
});
export type HreStanding = Of<typeof HreStanding>;

/** A point of the score chart. */
export const ScorePoint = shape('HreScorePointDto', {
  battles: count(4).describe('How many battles were finished by then.'),
  scores: z.array(z.object({ seat: Power, score: whole(12) })),
});
export type ScorePoint = Of<typeof ScorePoint>;

declare module '../../../../engine/snapshot' {
  interface RecordTypes {
    scores: ScorePoint;
  }
}

/** Rules 10.1, 8.1, 3.3, 10.4, 13.4, 13.5, 16.6 and 16.8. */
function breakdownOf(position: HrePosition, player: Player): ScoreLine[] {
  const { settings, emperor, elected } = position.state;
  const worth = (ids: string[]): number =>
    ids.reduce((sum, id) => sum + territoryOf(position, id).victoryPoints, 0);
  const adjustments = [
    { label: 'Granted as fiefs', points: -worth(player.territories.filter((id) => isFief(player, id))) },
    { label: 'Joining after the first battle', points: worth(player.heldBack) },
    ...(settings.dynasticBonus ? dynasticBonuses(position, player) : []),
    {
      label: `Elected ${position.material.words.ruler}`,
      points: elected && emperor === player.seat ? settings.crownPoints : 0,
    },
    ...(settings.handicap ? [handicapOf(position, player)] : []),
    { label: 'Allies’ victories', points: player.dealings.alliedPoints },
    { label: 'Perfidy', points: -PERFIDY.victoryPoints * player.dealings.broken },
    { label: 'Score at the start', points: -player.startingScore },
  ];
  return [
    { label: 'Territories', points: worth(player.territories) },
    ...adjustments.filter((line) => line.points !== 0),
  ];
}

function sum(lines: ScoreLine[]): number {
  return lines.reduce((total, line) => total + line.points, 0);
}

export function scoreOf(position: HrePosition, player: Player): number {
  return sum(breakdownOf(position, player));
}

/** Rules 10.1 and 13.5: in the historical set-up, or with the handicap, the score is the gain since the start. */
export function fixStartingScore(game: HreGame, player: Player): void {
  const { setup, handicap } = game.state.settings;
  if (setup === 'historical' || handicap) player.startingScore = scoreOf(game, player);
}

/** Rule 10.3: the highest score; then more territories; then more battles won; then shared. */
export function standingsOf(position: HrePosition): HreStanding[] {
  const rows = position.state.players.map((player) => {
    const breakdown = breakdownOf(position, player);
    const { seat: id, territories, record } = player;
    return {
      id,
      name: powerName(position, id),
      score: sum(breakdown),
      territories: territories.length,
      record,
      breakdown,
    };
  });
  type Row = (typeof rows)[number];
  const order = (a: Row, b: Row): number =>
    b.score - a.score || b.territories - a.territories || b.record.won - a.record.won;
  return rows.toSorted(order).map((row) => {
    const rank = 1 + rows.filter((other) => order(other, row) < 0).length;
    return { ...row, rank, leading: rank === 1 };
  });
}

export function scoresNow(position: HrePosition): ScorePoint {
  const { battlesFinished, players } = position.state;
  return {
    battles: battlesFinished,
    scores: players.map((player) => ({ seat: player.seat, score: scoreOf(position, player) })),
  };
}

export function archiveScores(game: HreGame): void {
  game.archive('scores', game.state.battlesFinished + 1, scoresNow(game));
}
