import type { ArchiveService } from '../../../campaigns/archive.service';
import { letteringOf, widthOf } from '../../../platform/maps/lettering';
import type { HreContext } from '../context';
import { scoreHistory } from '../public/powers';
import { type Power, powerIds, powerName } from '../rules/war';
import type { ScorePoint } from '../rules/winning/score';

/** Positions are in the units of the SVG's view box. */
const SIZE = { width: 360, height: 240 };
const PLOT = { left: 30, top: 10, bottom: 204 };
/** A line's name stands this far to the right of the plot, after its emblem. */
const NAME = { indent: 29, size: 13, room: 100 };
const LABEL_HEIGHT = 14;
const MOST_TICKS = 6;

/** Multiples of 1, 2 or 5 times a power of ten, from at or below `least` to at or above `most`. */
function ticksOver(least: number, most: number): number[] {
  const rough = Math.max(1, (most - least) / MOST_TICKS);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * [1, 2, 5, 10].find((factor) => factor * unit >= rough)!;
  const first = Math.floor(least / step);
  const count = Math.max(2, Math.ceil(most / step) - first + 1);
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

function scale(from: number, to: number, start: number, end: number): (value: number) => number {
  return (value) => Math.round(10 * (start + ((value - from) * (end - start)) / (to - from))) / 10;
}

/** Moves the labels at the lines' ends apart, keeping their order and staying beside the plot. */
function spread(wanted: number[]): number[] {
  const placed = [...wanted];
  for (let i = 1; i < placed.length; i++) placed[i] = Math.max(placed[i]!, placed[i - 1]! + LABEL_HEIGHT);
  return placed.map((y, i) => Math.min(y, PLOT.bottom - (placed.length - 1 - i) * LABEL_HEIGHT));
}

/** One player's time with a power. It has no score at the points before and after it. */
interface Series {
  seat: Power;
  /** A latecomer has taken the power since. */
  replaced: boolean;
  scores: (number | undefined)[];
}

/** Rule 3.4: a latecomer starts afresh. `joins` gives the number of battles finished when each one came. */
function seriesOf(history: ScorePoint[], seat: Power, joins: number[]): Series[] {
  // The last point is today's, and so the newest player's even if they have seen no battle.
  const playerAt = (point: ScorePoint): number =>
    point === history.at(-1) ? joins.length : joins.filter((battles) => battles < point.battles).length;
  return Array.from({ length: joins.length + 1 }, (_, player) => ({
    seat,
    replaced: player < joins.length,
    scores: history.map((point) =>
      playerAt(point) === player ? point.scores.find((each) => each.seat === seat)?.score : undefined,
    ),
  })).filter(({ scores }) => scores.some((score) => score !== undefined));
}

/** The context of the partial `hre/score-chart`. There is no chart until a battle has been fought. */
export async function scoreChart(
  archive: ArchiveService,
  campaign: HreContext['campaign'],
): Promise<object | undefined> {
  const history = await scoreHistory(archive, campaign);
  const battles = history.at(-1)?.battles;
  if (!battles) return undefined;
  const all = history.flatMap(({ scores }) => scores.map(({ score }) => score));
  const levels = ticksOver(Math.min(0, ...all), Math.max(...all));
  const y = scale(levels[0]!, levels.at(-1)!, PLOT.bottom, PLOT.top);
  const joins = await archive.joins(campaign);
  const joinsOf = (power: Power): number[] =>
    joins.filter(({ seat }) => seat === power).map(({ joined }) => joined.state.battlesFinished);
  const series = powerIds(campaign).flatMap((seat) => seriesOf(history, seat, joinsOf(seat)));
  const widest = Math.max(...series.map(({ seat }) => widthOf(powerName(campaign, seat), NAME.size)));
  const right = SIZE.width - NAME.indent - Math.min(NAME.room, widest) - 4;
  const x = scale(0, battles, PLOT.left, right);
  const lines = series
    .map(({ seat, replaced, scores }) => {
      const moves = scores.map((score, i) =>
        score === undefined
          ? ''
          : `${scores[i - 1] === undefined ? 'M' : 'L'}${x(history[i]!.battles)} ${y(score)}`,
      );
      const last = scores.findLastIndex((score) => score !== undefined);
      return {
        seat,
        replaced,
        name: letteringOf(powerName(campaign, seat), NAME.size, NAME.room),
        path: moves.join(''),
        x: x(history[last]!.battles),
        y: y(scores[last]!),
      };
    })
    .sort((a, b) => a.y - b.y);
  const labelled = lines.filter(({ replaced }) => !replaced);
  const labels = spread(labelled.map((line) => line.y));
  return {
    ...SIZE,
    ...PLOT,
    right,
    namesX: right + NAME.indent,
    levels: levels.map((value) => ({ value, y: y(value) })),
    marks: ticksOver(0, battles)
      .filter((value) => value <= battles)
      .map((value) => ({ value, x: x(value) })),
    lines: labelled.map((line, i) => ({ ...line, labelY: labels[i] })),
    formerLines: lines.filter(({ replaced }) => replaced),
    series,
    rows: history.map((point, i) => ({
      battles: point.battles,
      scores: series.map(({ scores }) => scores[i] ?? '–'),
    })),
  };
}
