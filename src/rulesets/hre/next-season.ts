import { isDeepStrictEqual } from 'node:util';
import type { NextSeason } from '../../campaigns/ruleset-plugin';
import type { Material } from './rules/cards';
import { heirsOf } from './rules/inheritance';
import { type GivenSettings, type Preset, PRESETS, type Settings, settingsFor } from './rules/settings';
import type { HrePosition, HreState } from './rules/state';
import { powerIds } from './rules/war';

/** A campaign's settings as a preset and what differs from it, so that the usual length follows the number of players. */
function asGiven({ material, state: { settings, playersAtStart } }: HrePosition): GivenSettings {
  const { setup, dynasticBonus, handicap } = settings;
  const ways = (Object.keys(PRESETS) as Preset[]).map((preset): GivenSettings => {
    // Other defaults hang on these three.
    const base = {
      preset,
      setup,
      ...(dynasticBonus && { dynasticBonus }),
      ...((setup === 'historical' || dynasticBonus) && { handicap }),
    };
    const usual = settingsFor(material, base, playersAtStart);
    const differing = Object.entries(settings).filter(
      ([name, value]) => !isDeepStrictEqual(value, usual[name as keyof Settings]),
    );
    return { ...base, ...Object.fromEntries(differing) };
  });
  // The form has no way to lift a preset's limit on battles, so a preset without one is taken instead.
  return ways
    .filter(({ battlesEach }) => battlesEach !== null)
    .sort((a, b) => Object.keys(a).length - Object.keys(b).length)[0]!;
}

/** Rule 17.2. */
export const NEXT_SEASON: NextSeason<HreState, Material> = {
  settings: (last, _first, changes: GivenSettings) =>
    changes.preset ? changes : { ...asGiven(last), ...changes },
  legacy: (last) => ({ heirs: heirsOf(last) }),
  seatOrder: (material) => powerIds({ material }),
};
