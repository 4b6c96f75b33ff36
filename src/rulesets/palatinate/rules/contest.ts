import type { Dice } from '../../../dice/dice';
import { seniorOf } from './forces';
import { byId } from './material';
import type { PalatinateGame } from './state';

/** Rule 3.5: each party rolls a d6 plus its best command rating, again on a tie. Gives the losing party. */
export function contest<T extends { leaders: string[] }>(
  game: PalatinateGame,
  dice: Dice,
  [first, second]: [T[], T[]],
  matter: string,
): T[] {
  const throwFor = (party: T[]): { name: string; total: number; text: string } => {
    const leaders = party.flatMap((each) => each.leaders);
    const { name, rating } = byId(game.material.leaders, seniorOf(game, leaders)!);
    const roll = dice.roll(6, `${name}, for ${matter}`);
    return { name, total: roll + rating, text: `${name} ${roll} + ${rating}` };
  };
  const rounds: string[] = [];
  for (;;) {
    const [one, other] = [throwFor(first), throwFor(second)];
    rounds.push(`${one.text} against ${other.text}`);
    if (one.total === other.total) continue;
    const firstWins = one.total > other.total;
    const winner = firstWins ? one.name : other.name;
    game.log('contest', `A contest for ${matter}: ${rounds.join('; then ')}. ${winner} prevails.`);
    return firstWins ? second : first;
  }
}
