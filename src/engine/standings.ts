import { z } from 'zod';
import { count, decimal, flag, type Of, shape, slug, text, texts } from './shapes';

/** A place in the standings: a seat, or a side made of seats. */
export const Standing = z.object({
  id: slug('bavaria').describe('A seat or a side.'),
  name: text('Bavaria'),
  score: decimal(12),
  leading: flag().describe('It has won, alone or not, or would if the campaign ended now.'),
  rank: count().optional().describe('From 1, where places can be shared.'),
});
export type Standing = Of<typeof Standing>;

/** Something that everyone knows a seat or a side to hold. */
export interface Holding {
  /** The id of a place in the standings. */
  holder: string;
  kind: string;
  id: string;
  name: string;
  /** Where it lies or stands. */
  location: string | null;
  /** What it adds to its holder's score. */
  points: number;
}

/** What `kurfurst simulate` counts in the chronicle of a campaign that is played with cards. */
export interface Tally {
  events: number;
  fieldings: number;
  /** Those in which the player had only one legal answer. */
  forcedFieldings: number;
  /** Draws that found no territory in the pile. */
  emptyDraws: number;
}

/** What a choice can win or lose, and how the two sides compare. It holds public facts alone. */
export const Stakes = shape('StakesDto', {
  text: text('The winner takes a territory.'),
  sides: texts(['Bavaria', 'Sweden']).describe("The chooser's first."),
  rows: z.array(
    z.object({
      label: text('Troop points'),
      values: texts(['Up to 7', 'Up to 9']).describe('One for each of `sides`.'),
    }),
  ),
});
export type Stakes = Of<typeof Stakes>;
