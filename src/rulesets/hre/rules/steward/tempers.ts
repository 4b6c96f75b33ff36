import type { Brief, Temper } from '../../../../engine/game';

/** How a steward departs from the plain reckoning. The figures but `caution` are in victory points. */
export interface Traits {
  /** What it stands to lose in a battle counts this many times. */
  caution: number;
  /** Added for laying a siege. */
  siege: number;
  /** Added for a land of its own faith, and for a ruler of its own camp. */
  faith: number;
  /** Added for fielding an intrigue, and for hiring or bribing a leader. */
  schemes: number;
  seeksAllies: boolean;
  /** It breaks a promised vote if that pays. */
  faithless: boolean;
}

/** The steward of a member who is away has no temper. */
export const EVEN: Traits = {
  caution: 1,
  siege: 0,
  faith: 0,
  schemes: 0,
  seeksAllies: false,
  faithless: false,
};

export const TEMPERS: (Temper & { traits: Traits })[] = [
  {
    id: 'bold',
    name: 'Bold',
    line: 'Lays siege when it can, and risks its richest lands for more troops.',
    traits: { ...EVEN, caution: 0.4, siege: 1.5 },
  },
  {
    id: 'cautious',
    name: 'Cautious',
    line: 'Keeps its richest lands out of battle, and seeks allies.',
    traits: { ...EVEN, caution: 2, seeksAllies: true },
  },
  {
    id: 'devout',
    name: 'Devout',
    line: 'Prefers lands of its own faith, and stands by its own camp.',
    traits: { ...EVEN, faith: 1.2, seeksAllies: true },
  },
  {
    id: 'scheming',
    name: 'Scheming',
    line: 'Plays an intrigue when it has one, is quick to hire and bribe, and keeps a promise only while it pays.',
    traits: { ...EVEN, schemes: 1.5, faithless: true },
  },
];

export function traitsFor({ temper }: Brief): Traits {
  return TEMPERS.find(({ id }) => id === temper)?.traits ?? EVEN;
}
