import { z } from 'zod';
import { illegal, type Refusal } from '../../../engine/refusal';
import { between, count, flag, type Of, text } from '../../../engine/shapes';
import { isReserve, isRich, type Material, type WarFeatures, warHas } from './cards';
import { seasonFor, usualBattles } from './season-size';

export const SETUPS = ['random', 'historical', 'even'] as const;
export const DRAWS = ['organizer', 'automatic'] as const;
export const ARMY_SIZES = ['small', 'standard', 'large'] as const;
export type ArmySize = (typeof ARMY_SIZES)[number];
export const MAX_NEW_TERRITORIES = 3;
export const MAX_CROWN_POINTS = 20;
export const MAX_UNDERDOG_SUBSIDY = 10;

/** Rule 2.8. */
const PRINTED_PRICES = {
  lightArtillery: 1,
  lightCavalry: 2,
  reiters: 2,
  regularInfantry: 2,
  eliteCavalry: 3,
  eliteInfantry: 3,
  heavyArtillery: 3,
  gendarmes: 5,
};
export type Prices = typeof PRINTED_PRICES;
export type UnitType = keyof Prices;
export const UNIT_TYPES = Object.keys(PRINTED_PRICES) as UnitType[];

const positive = count().min(1);

export const Settings = z.object({
  setup: z.enum(SETUPS),
  draws: z.enum(DRAWS),
  newTerritories: between(1, MAX_NEW_TERRITORIES),
  battleLimit: positive,
  battlesEach: positive.nullable(),
  targetScore: positive.nullable(),
  openHands: flag(),
  halfReserves: flag(),
  calendar: flag(),
  envoys: flag(),
  alliances: flag(),
  sieges: flag(),
  subsidies: flag(),
  fortunes: flag(),
  upsets: flag(),
  underdogSubsidy: count(),
  equalTerms: flag(),
  treaties: flag(),
  inheritance: flag(),
  crownPoints: count(),
  handicap: flag(),
  dynasticBonus: flag(),
  armySize: z.enum(ARMY_SIZES),
  baseArmy: text(),
  prices: z.record(z.enum(UNIT_TYPES), positive),
});
export type Settings = Of<typeof Settings>;

const FULL_SEASON: Partial<Settings> = {
  calendar: true,
  halfReserves: true,
  envoys: true,
  alliances: true,
  sieges: true,
  draws: 'automatic',
};

export const PRESETS = {
  'as-printed': {},
  'full-season': FULL_SEASON,
  'club-season': {
    ...FULL_SEASON,
    setup: 'even',
    subsidies: true,
    fortunes: true,
    upsets: true,
    underdogSubsidy: 2,
    treaties: true,
    crownPoints: 3,
  },
} satisfies Record<string, Partial<Settings>>;

export type Preset = keyof typeof PRESETS;

export type GivenSettings = Partial<Omit<Settings, 'prices'>> & {
  preset?: Preset;
  prices?: Partial<Prices>;
};

/** What was given, over the preset, over the defaults. */
export function settingsFrom({ preset, prices, ...given }: GivenSettings, players: number): Settings {
  const isClubSeason = preset === 'club-season';
  const isHistorical = given.setup === 'historical';
  const usual: Settings = {
    setup: 'random',
    draws: 'organizer',
    newTerritories: 1,
    battleLimit: usualBattles(players),
    battlesEach: preset && preset !== 'as-printed' ? seasonFor(players).battlesEach : null,
    targetScore: null,
    openHands: false,
    // Rule 13.5: no score can make up for full reserves, whose worth depends on the tabletop rules.
    halfReserves: given.handicap ?? false,
    calendar: false,
    envoys: false,
    alliances: false,
    sieges: false,
    subsidies: false,
    fortunes: false,
    upsets: false,
    underdogSubsidy: 0,
    // Rule 13.7: the historical start is unequal on purpose, and has its handicap instead.
    equalTerms: isClubSeason && !isHistorical,
    treaties: false,
    inheritance: false,
    crownPoints: 0,
    handicap: isClubSeason && (isHistorical || !!given.dynasticBonus),
    dynasticBonus: false,
    armySize: 'standard',
    baseArmy: '',
    prices: overlay(PRINTED_PRICES, prices ?? {}),
    ...PRESETS[preset ?? 'as-printed'],
  };
  // Null lifts the preset's limit; for any other setting it is as if nothing were given.
  return { ...overlay(usual, given), ...(given.battlesEach === null && { battlesEach: null }) };
}

interface Need {
  feature: keyof WarFeatures;
  /** The setting's value in a war without it. */
  off: false | 0;
}

const NEEDS: Partial<Record<keyof Settings, Need>> = {
  halfReserves: { feature: 'reserves', off: false },
  calendar: { feature: 'electors', off: false },
  crownPoints: { feature: 'electors', off: 0 },
  alliances: { feature: 'alliances', off: false },
  sieges: { feature: 'cities', off: false },
  handicap: { feature: 'history', off: false },
  dynasticBonus: { feature: 'history', off: false },
};

/** Whether a war has what this setting is about. */
export function hasSetting(material: Material, name: keyof Settings): boolean {
  const need = NEEDS[name];
  return !need || warHas({ material })[need.feature];
}

/** The settings that mean something in this war. */
export function settingsShown({
  material,
  state,
}: {
  material: Material;
  state: { settings: Settings };
}): Partial<Settings> {
  const all = Object.entries(state.settings) as [keyof Settings, unknown][];
  return Object.fromEntries(all.filter(([name]) => hasSetting(material, name)));
}

function notInWar({ words }: Material, name: string, what: string, feature: keyof WarFeatures): Refusal {
  const lacked = feature === 'history' ? 'historical start' : feature;
  const text = `${what} cannot be used: ${words.title} has no ${lacked}.`;
  return illegal('not-in-this-war', text, '15.4', `settings.${name}`);
}

/** Rule 13.1: each hand may have one rich territory. */
export function canDealEvenly({ territories }: Material, players: number): boolean {
  const pile = territories.filter((each) => !isReserve(each));
  const rich = pile.filter(isRich).length;
  return pile.length - rich + Math.min(rich, players) >= seasonFor(players).cards * players;
}

/** Rule 15.4: a preset leaves off what the war lacks. A setting that asks for it outright is refused. */
export function settingsFor(material: Material, given: GivenSettings, players: number): Settings {
  if (given.setup === 'historical' && !warHas({ material }).history)
    throw notInWar(material, 'setup', 'The set-up "historical"', 'history');
  const settings = settingsFrom(given, players);
  for (const [name, { feature, off }] of Object.entries(NEEDS) as [keyof Settings, Need][]) {
    if (hasSetting(material, name)) continue;
    // House rules for the first war have always been free to drop its reserves or cities, whatever the settings.
    const isExcused = warHas({ material }).history && (feature === 'reserves' || feature === 'cities');
    if (given[name] && !isExcused) throw notInWar(material, name, `The setting "${name}"`, feature);
    Object.assign(settings, { [name]: off });
  }
  if (!given.setup && !canDealEvenly(material, players)) settings.setup = 'random';
  if (settings.handicap && settings.setup !== 'historical' && !settings.dynasticBonus) {
    const text =
      'The handicap is for the historical start or dynastic bonuses. Choose one of them, or no handicap.';
    throw illegal('handicap-needs-historical', text, '13.5', 'settings.handicap');
  }
  return settings;
}

/** `base`, with each of its own keys for which `changes` has a value. */
export function overlay<T extends object>(base: T, changes: Partial<T>): T {
  const keys = Object.keys(base) as (keyof T)[];
  return Object.fromEntries(keys.map((key) => [key, changes[key] ?? base[key]])) as T;
}
