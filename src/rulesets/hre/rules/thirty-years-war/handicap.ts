import { battlesFought } from '../hands';
import type { Preset, Settings } from '../settings';
import type { HrePosition, Player } from '../state';
import type { Power } from '../war';
import type { ScoreLine } from '../winning/score-line';

/** The points that each power gains or loses over ten battles. */
export type Handicaps = Record<Power, number>;

export type HandicapCase = Preset | 'no-treaties';

/** Rule 13.5, tuned with `kurfurst simulate`. Each preset favours other powers, and so has its own figures. */
export const HANDICAPS: Record<HandicapCase, { plain: Handicaps; dynastic: Handicaps }> = {
  'club-season': {
    plain: { austria: 0, spain: 1, bavaria: 4, france: 3, sweden: 0, palatine: -1 },
    dynastic: { austria: 11, spain: 7, bavaria: -8, france: 7, sweden: 1, palatine: -7 },
  },
  'no-treaties': {
    plain: { austria: -1, spain: 1, bavaria: 4, france: 3, sweden: -1, palatine: 1 },
    dynastic: { austria: 11, spain: 6, bavaria: -9, france: 6, sweden: 0, palatine: -1 },
  },
  'full-season': {
    plain: { austria: 3, spain: 1, bavaria: 5, france: 4, sweden: -1, palatine: 1 },
    dynastic: { austria: 11, spain: 3, bavaria: -21, france: 3, sweden: -4, palatine: -5 },
  },
  'as-printed': {
    plain: { austria: 2, spain: 1, bavaria: 6, france: 4, sweden: 0, palatine: 1 },
    dynastic: { austria: 5, spain: 1, bavaria: -14, france: 4, sweden: -1, palatine: -2 },
  },
};

/** For dynastic bonuses after a deal, tuned for the club season. */
export const HANDICAPS_AFTER_DEAL: Handicaps = {
  austria: 11,
  spain: 5,
  bavaria: -14,
  france: 5,
  sweden: 2,
  palatine: -3,
};

/** Single settings may have been changed, so the preset is told by those that move the balance most. */
function caseOf({ fortunes, treaties, envoys }: Settings): HandicapCase {
  if (fortunes) return treaties ? 'club-season' : 'no-treaties';
  return envoys ? 'full-season' : 'as-printed';
}

function figuresFor(settings: Settings): Handicaps {
  if (settings.setup !== 'historical') return HANDICAPS_AFTER_DEAL;
  return HANDICAPS[caseOf(settings)][settings.dynasticBonus ? 'dynastic' : 'plain'];
}

export function handicapOf({ state: { settings } }: HrePosition, player: Player): ScoreLine {
  const overTen = figuresFor(settings)[player.seat]!;
  return {
    label: `Handicap (${Math.abs(overTen) / 10} a battle)`,
    points: Math.trunc((battlesFought(player) * overTen) / 10),
  };
}
