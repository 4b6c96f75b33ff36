import { z } from 'zod';
import { count, flag, type Of, shape, text, whole } from '../../../../engine/shapes';
import { isPolish, type Territory, territoryOf } from '../cards';
import { battlesFought, isFief, religionsOf } from '../hands';
import type { Preset, Settings } from '../settings';
import { type HreGame, type HrePosition, Player } from '../state';
import { campOf, Power, powerName, professes } from '../war';

export const ScoreLine = shape('HreScoreLineDto', { label: text('Territories'), points: whole(12) });
export type ScoreLine = Of<typeof ScoreLine>;

/** What a power's bonuses are counted from. */
interface BonusFacts {
  held: Territory[];
  /** Held or influenced. */
  has: Territory[];
  all: Territory[];
  isEmperor: boolean;
  emperorIs: string | null;
  follows: (territory: Territory, camp: string) => boolean;
}

function each(
  points: number,
  what: string,
  territories: Territory[],
  counts: (t: Territory) => boolean,
): ScoreLine {
  const count = territories.filter(counts).length;
  return { label: `${what} (${count} × ${Math.abs(points)})`, points: count * points };
}

function when(condition: boolean, points: number, label: string): ScoreLine {
  return { label, points: condition ? points : 0 };
}

function hasSpanishRoad({ has }: BonusFacts): boolean {
  const all = (...ids: string[]): boolean => ids.every((id) => has.some((territory) => territory.id === id));
  return (
    all('milan', 'luxembourg', 'lorraine') &&
    (all('artois') || all('brabant')) &&
    (all('savoy', 'franche-comte') || all('valtellina', 'alsace'))
  );
}

/** Rule 10.4. */
const BONUSES: Record<Power, (facts: BonusFacts) => ScoreLine[]> = {
  france: ({ held }) => [each(1, 'Lands bordering France', held, (t) => t.tags.includes('borders-france'))],
  spain: (facts) => [
    each(1, 'French lands', facts.held, (t) => t.state === 'France'),
    each(2, 'United Provinces', facts.held, (t) => t.state === 'United Provinces'),
    when(facts.emperorIs === 'catholic', 5, 'A Catholic Emperor'),
    when(hasSpanishRoad(facts), 5, 'The Spanish Road'),
  ],
  bavaria: ({ has, follows, isEmperor }) => [
    each(2, 'Protestant lands', has, (t) => follows(t, 'protestant') && !follows(t, 'catholic')),
    each(3, 'Catholic lands', has, (t) => follows(t, 'catholic')),
    each(5, 'Electorates', has, (t) => t.elector),
    when(isEmperor, 10, 'The imperial crown'),
  ],
  sweden: ({ held, all, emperorIs }) => [
    each(-1, 'Polish lands not held', all, (t) => isPolish(t) && !held.some(({ id }) => id === t.id)),
    each(1, 'Baltic lands', held, (t) => t.tags.includes('baltic')),
    when(emperorIs === 'protestant', 5, 'A Protestant Emperor'),
  ],
  palatine: ({ has, follows, isEmperor }) => [
    each(1, 'Protestant lands', has, (t) => follows(t, 'protestant')),
    each(2, 'Electorates', has, (t) => t.elector),
    when(isEmperor, 10, 'The imperial crown'),
  ],
  austria: ({ isEmperor }) => [when(!isEmperor, -10, 'Not the Emperor')],
};

export function dynasticBonuses(position: HrePosition, player: Player): ScoreLine[] {
  const { emperor } = position.state;
  const held = player.territories.map((id) => territoryOf(position, id));
  const lines = BONUSES[player.seat]!({
    held,
    has: [...held, ...player.influence.map((id) => territoryOf(position, id))],
    all: position.material.territories,
    isEmperor: emperor === player.seat,
    emperorIs: emperor ? campOf(position, emperor) : null,
    follows: (territory, camp) => professes(position, religionsOf(position, territory), camp),
  });
  return lines.filter((line) => line.points !== 0);
}

/** The points that each power gains or loses over ten battles. */
export type Handicaps = Record<Power, number>;

/** Rule 13.5, tuned with `kurfurst simulate`. Each preset favours other powers, and so has its own figures. */
export const HANDICAPS: Record<Preset, { plain: Handicaps; dynastic: Handicaps }> = {
  'club-season': {
    plain: { austria: -1, spain: 1, bavaria: 4, france: 3, sweden: -1, palatine: 1 },
    dynastic: { austria: 11, spain: 6, bavaria: -9, france: 6, sweden: 0, palatine: -1 },
  },
  'full-season': {
    plain: { austria: 3, spain: 1, bavaria: 5, france: 4, sweden: -1, palatine: 1 },
    dynastic: { austria: 11, spain: 3, bavaria: -21, france: 3, sweden: -4, palatine: -5 },
  },
  'as-printed': {
    plain: { austria: 2, spain: 1, bavaria: 6, france: 4, sweden: 0, palatine: 1 },
    dynastic: { austria: 5, spain: 1, bavaria: -14, france: 4, sweden: -1, palatine: -2 },
  },
};

/** Single settings may have been changed, so the preset is told by the two that move the balance most. */
function nearestPreset({ fortunes, envoys }: Settings): Preset {
  if (fortunes) return 'club-season';
  return envoys ? 'full-season' : 'as-printed';
}

function handicapOf({ state: { settings } }: HrePosition, player: Player): ScoreLine {
  const figures = HANDICAPS[nearestPreset(settings)][settings.dynasticBonus ? 'dynastic' : 'plain'];
  const overTen = figures[player.seat]!;
  return {
    label: `Handicap (${Math.abs(overTen) / 10} a battle)`,
    points: Math.trunc((battlesFought(player) * overTen) / 10),
  };
}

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

/** Rules 10.1, 8.1, 3.3, 10.4, 13.4 and 13.5. */
function breakdownOf(position: HrePosition, player: Player): ScoreLine[] {
  const { settings, emperor, elected } = position.state;
  const worth = (ids: string[]): number =>
    ids.reduce((sum, id) => sum + territoryOf(position, id).victoryPoints, 0);
  const adjustments = [
    { label: 'Granted as fiefs', points: -worth(player.territories.filter((id) => isFief(player, id))) },
    { label: 'Joining after the first battle', points: worth(player.heldBack) },
    ...(settings.dynasticBonus ? dynasticBonuses(position, player) : []),
    { label: 'Elected Emperor', points: elected && emperor === player.seat ? settings.crownPoints : 0 },
    ...(settings.handicap ? [handicapOf(position, player)] : []),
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

/** Rule 10.1: in the historical set-up, the score is the gain since the start. */
export function fixStartingScore(game: HreGame, player: Player): void {
  if (game.state.settings.setup === 'historical') player.startingScore = scoreOf(game, player);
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
