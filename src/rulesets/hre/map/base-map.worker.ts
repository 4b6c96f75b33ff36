import { parentPort, workerData } from 'node:worker_threads';
import { drawBaseMap } from './base-map';
import type { Site } from './sheet';

parentPort!.postMessage(drawBaseMap(workerData as Site[]));
