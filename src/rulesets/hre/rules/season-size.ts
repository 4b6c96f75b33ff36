export interface SeasonSize {
  /** The most players that it is for. */
  players: number;
  /** Rule 13.1: the territories of an even hand, and their VP together. */
  cards: number;
  worth: number;
  /** A reserve scores nothing but brings many troops, so the rest of its hand is worth less. */
  worthBesideReserve: number;
  battlesEach: number;
}

/** Rule 15.3. Each battle takes about one territory from the pile, so more players get fewer cards and battles. */
export const SEASON_SIZES: SeasonSize[] = [
  { players: 6, cards: 5, worth: 8, worthBesideReserve: 5, battlesEach: 10 },
  { players: 8, cards: 4, worth: 7, worthBesideReserve: 4, battlesEach: 8 },
  { players: 10, cards: 3, worth: 5, worthBesideReserve: 2, battlesEach: 8 },
];

/** By the number of players at the start. */
export function seasonFor(players: number): SeasonSize {
  return SEASON_SIZES.find((size) => players <= size.players)!;
}

/** Rule 10.2: the battles of a season, unless the organizer sets another limit. */
export function usualBattles(players: number): number {
  return (players * seasonFor(players).battlesEach) / 2;
}

/** Rule 7.7: the battles between two turns of the calendar, which so turns four times in a usual season. */
export function calendarInterval(players: number): number {
  return Math.ceil(usualBattles(players) / 5);
}
