import type { Brief, Temper } from '../../../../engine/game';
import type { ExtraTerrain } from '../../../../battle-outcome/rules/terrain';
import { byId } from '../material';

/** The shares of an army's points. */
export type Mix = Record<'pike' | 'shot' | 'horse' | 'guns', number>;

/** How a steward leans. */
export interface Leaning {
  /** What ground that it holds is worth, against 1 for the same ground to be taken. */
  defence: number;
  /** Multiplies the worth of towns that are not objectives. */
  towns: number;
  /** An attack with a smaller chance than this counts as a loss. */
  leastChance: number;
  ground: ExtraTerrain;
  mix: Mix;
}

const LEVEL: Leaning = {
  defence: 1.2,
  towns: 1,
  leastChance: 0.15,
  ground: 'village',
  mix: { pike: 0.22, shot: 0.34, horse: 0.36, guns: 0.08 },
};

export const TEMPERS: (Temper & Partial<Leaning>)[] = [
  {
    id: 'bold',
    name: 'Bold',
    line: 'Attacks at long odds, and brings much horse.',
    defence: 1,
    leastChance: 0,
    mix: { pike: 0.17, shot: 0.27, horse: 0.52, guns: 0.04 },
  },
  {
    id: 'wary',
    name: 'Wary',
    line: 'Guards what it holds, attacks only in strength, and brings pikes and guns.',
    defence: 1.45,
    towns: 0.6,
    leastChance: 0.35,
    ground: 'stream',
    mix: { pike: 0.3, shot: 0.36, horse: 0.2, guns: 0.14 },
  },
  { id: 'grasping', name: 'Grasping', line: 'Raids weakly held towns for their gold.', towns: 1.7 },
];

export function leaningOf({ temper }: Brief): Leaning {
  return { ...LEVEL, ...(temper && byId(TEMPERS, temper)) };
}
