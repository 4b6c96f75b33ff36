import { bySide } from '../../../battle-outcome/rules/verdict';
import { FEATS, MENTIONS, MOST_VICTORIES, oddsHonours } from '../../../engine/battle-honours';
import { factsOf, type HonourRule, most } from '../../../engine/honours';
import { countOf } from '../../../engine/words';
import type { PalatinateBattleView } from './battle-view';
import { byId, type Material } from './material';
import { seatOf } from './seats';
import type { PalatinateState } from './state';

type PalatinateHonour = HonourRule<PalatinateBattleView, PalatinateState, Material>;

const takerOfCities: PalatinateHonour = {
  title: 'The taker of cities',
  claim({ wins, position }) {
    const stormed = wins.filter(
      ({ battle, side }) => side === 'attacker' && byId(position.material.areas, battle.area).objective,
    ).length;
    return most(stormed, `Won ${countOf(stormed, 'attack')} on an objective.`);
  },
};

const longestMarch: PalatinateHonour = {
  title: 'The longest march',
  claim(career) {
    const marches = factsOf(career, 'march').filter(
      ({ leader }) => seatOf(career.position, leader as string) === career.seat,
    ).length;
    return most(marches, `Its leaders marched ${marches} areas between them.`, 2);
  },
};

const ledFromTheFront: PalatinateHonour = {
  title: 'Led from the front',
  claim(career) {
    const wounds = factsOf(career, 'wound').filter(
      ({ leader }) => seatOf(career.position, leader as string) === career.seat,
    ).length;
    return most(wounds, `Its leaders took ${countOf(wounds, 'wound')}.`);
  },
};

const odds = oddsHonours(
  ({ forces }: PalatinateBattleView) => bySide((side) => forces[side].units.length),
  (units) => countOf(units, 'special unit'),
);

/** Rule 10.1, the best first. */
export const HONOURS: PalatinateHonour[] = [
  MOST_VICTORIES,
  takerOfCities,
  odds.upset,
  ...FEATS,
  ledFromTheFront,
  longestMarch,
  odds.greatHost,
  odds.forlornHope,
  ...MENTIONS,
];
