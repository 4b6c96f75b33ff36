import { countOf } from '../../../engine/words';
import { sumOf } from '../modifiers';

export const UNIT_SIZES = ['large', 'small', 'small-battery'] as const;
export const GENERALS = ['none', 'near', 'attached'] as const;

export interface MoraleTest {
  unit: (typeof UNIT_SIZES)[number];
  general: (typeof GENERALS)[number];
  /** Steady friends on its flanks. */
  flanks?: number;
  /** Friendly infantry stands behind it. */
  rearSupport?: boolean;
  attackOrders?: boolean;
}

/** Tabletop 4.3: the morale modifiers. A leader is 4 strength points. */
export function moraleModifiers(test: MoraleTest): string {
  const small = test.unit !== 'large';
  const sum = sumOf([
    [test.general === 'near' ? 2 : 0, 'general near'],
    [test.general === 'attached' ? 4 : 0, 'general attached'],
    [small ? (test.flanks ?? 0) : 0, 'steady flanks'],
    [test.unit === 'small-battery' && test.rearSupport ? 2 : 0, 'rear support'],
    [test.attackOrders ? 1 : 0, 'attack orders'],
  ]);
  const notes = [
    test.general === 'attached' && 'The general also adds his 4 strength points.',
    small && 'A small unit tests on a d10, and a 10 always gives the “worse than” result.',
  ];
  return [`Morale: ${sum}.`, ...notes.filter(Boolean)].join(' ');
}

export const MOVES = {
  footGroups: { pips: 2, label: 'Foot or mixed groups moved' },
  cavalryGroups: { pips: 1, label: 'Cavalry groups moved' },
  tercioGroups: { pips: 2, label: 'Tercio groups moved, each tercio touching the commander' },
  tercios: { pips: 1, label: 'Tercios moved singly' },
  tercioWheels: { pips: 1, label: 'Tercios wheeled or echeloned' },
  terciosUnshaken: { pips: 2, label: 'Tercios unshaken' },
  facings: { pips: 1, label: 'Units turned to face' },
  gunPivots: { pips: 1, label: '45° pivots of light guns that have not fired' },
  gunCrews: { pips: 1, label: 'Gun crews sent to shelter or back' },
  dismounts: { pips: 1, label: 'Units dismounted' },
};

export type MoveId = keyof typeof MOVES;

export interface Command {
  moves: Partial<Record<MoveId, number>>;
  /** The command roll, if it is to be checked. */
  rolled?: number;
  wounded?: boolean;
}

/** Tabletop 4.3: the price of moves. A wounded leader has one pip fewer. */
export function priceInPips({ moves, rolled, wounded }: Command): string {
  const ids = Object.keys(MOVES) as MoveId[];
  const cost = ids.reduce((sum, id) => sum + MOVES[id].pips * (moves[id] ?? 0), 0);
  const price = `These moves cost ${countOf(cost, 'pip')}.`;
  if (!rolled) return price;
  const pips = wounded ? rolled - 1 : rolled;
  const balance = pips >= cost ? `${pips - cost} to spare` : `${cost - pips} too few`;
  return `${price} The ${wounded ? 'wounded ' : ''}leader has ${pips}: ${balance}.`;
}
