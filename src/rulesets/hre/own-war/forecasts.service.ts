import { Worker } from 'node:worker_threads';
import { Injectable, Logger, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { Refusal } from '../../../engine/refusal';
import { count, decimal, type Of, shape, slug, text } from '../../../engine/shapes';
import { balanceOf } from '../../../engine/simulation/balance';
import { placesOf, type SimulationResult } from '../../../engine/simulation/simulate-campaign';
import { lopsidedness } from '../../../play/forecasts';
import { hre } from '../hre.ruleset';
import type { Material } from '../rules/cards';
import type { CheckedWar } from './checked-wars';
import type { ForecastJob } from './forecast.worker';

const SEASONS = 300;
/** A slow server reports on the seasons that it has played by then. */
const LONGEST_MS = 180_000;

const share = (): z.ZodNumber => decimal(0.17).describe('From 0 to 1.');
const Rate = z.object({ rate: share(), low: share(), high: share() });

export const Forecast = shape('HreForecastDto', {
  status: z.enum(['running', 'done', 'failed']).describe('While it is running, ask again in a few seconds.'),
  players: count(6),
  setup: z.enum(['even', 'random']).describe('Random if there are too few territories for the even deal.'),
  played: count(120).describe('The club seasons that stewards have played so far.'),
  seasons: count(SEASONS),
  powers: z
    .array(z.object({ id: slug(), name: text(), wins: Rate.describe('With its 95% interval.') }))
    .describe('The most successful first.'),
  dryPile: share().describe('The share of seasons in which the pile ran out of territories.'),
  warning: text('Lopsided: it favours Sweden.').nullable(),
});
export type Forecast = Of<typeof Forecast>;

interface Run {
  job: ForecastJob & { settings: { setup: Forecast['setup'] } };
  results: SimulationResult[];
  status: Forecast['status'];
}

/** Refuses a war whose territories are too few for this many players by either deal. */
function jobFor(material: Material, players: number): Run['job'] {
  const seats = material.powers
    .slice(0, players)
    .map(({ id }) => ({ id, name: id, steward: 'machine' as const }));
  const dealt = (setup: Forecast['setup']): Run['job'] => {
    const job = { material, seats, settings: { preset: 'club-season', setup }, seasons: SEASONS };
    placesOf({ ...job, ruleset: hre });
    return job;
  };
  try {
    return dealt('even');
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return dealt('random');
  }
}

function viewRun({ job, results, status }: Run): Forecast {
  const balance = results.length > 0 ? balanceOf(results, {}) : undefined;
  const powers = balance?.powers.map(({ id, name, wins }) => ({ id, name, wins })) ?? [];
  const percentages = Object.fromEntries(powers.map(({ name, wins }) => [name, 100 * wins.rate]));
  return {
    status,
    players: job.seats.length,
    setup: job.settings.setup,
    played: results.length,
    seasons: job.seasons,
    powers,
    dryPile: balance?.dryPile?.rate ?? 0,
    warning: (status === 'done' && balance && lopsidedness(percentages)) || null,
  };
}

/** Forecasts the balance of checked wars, one at a time, so that a core is left for the players. */
@Injectable()
export class ForecastsService implements OnApplicationShutdown {
  private readonly logger = new Logger('Forecasts');
  private readonly runs = new LRUCache<string, Run>({ max: 20 });
  private playing?: Worker;

  /** How far it has come. If it is not done and nothing else is being played, this starts it. */
  forecast({ id, material }: CheckedWar, players: number): Forecast {
    const key = `${id} ${players}`;
    const run = this.runs.get(key) ?? { job: jobFor(material, players), results: [], status: 'running' };
    this.runs.set(key, run);
    if (run.status === 'running' && !this.playing) this.play(run);
    return viewRun(run);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.playing?.terminate();
  }

  private play(run: Run): void {
    const worker = (this.playing = new Worker(require.resolve('./forecast.worker'), { workerData: run.job }));
    const timer = setTimeout(() => void worker.terminate(), LONGEST_MS);
    worker.on('message', (result: SimulationResult) => run.results.push(result));
    worker.on('error', (err) => {
      this.logger.error({ msg: 'A forecast failed.', err });
      run.status = 'failed';
    });
    worker.on('exit', () => {
      clearTimeout(timer);
      if (run.status === 'running') run.status = run.results.length > 0 ? 'done' : 'failed';
      this.playing = undefined;
    });
  }
}
