import { type Territory, territoryOf } from '../cards';
import { religionsOf } from '../hands';
import type { HrePosition, Player } from '../state';
import { campOf, type Power, professes } from '../war';
import type { ScoreLine } from '../winning/score-line';
import { isPolish } from './start-of-1618';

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
