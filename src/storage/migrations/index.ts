import { Campaigns1798156800000 } from './campaigns';

/** A released migration is never edited: add another. */
export const MIGRATIONS = [Campaigns1798156800000];
