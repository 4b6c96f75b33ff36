// Has stewards play seasons of a club's own war, off the main thread, and posts each result as it comes.
import { parentPort, workerData } from 'node:worker_threads';
import { type Scenario, simulateCampaign } from '../../../engine/simulation/simulate-campaign';
import { hre } from '../hre.ruleset';

export type ForecastJob = Omit<Scenario, 'ruleset'> & { seasons: number };

const { seasons, ...scenario } = workerData as ForecastJob;
for (let season = 0; season < seasons; season++)
  parentPort!.postMessage(simulateCampaign({ ...scenario, ruleset: hre }, `forecast ${season}`));
