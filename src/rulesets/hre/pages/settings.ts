import { capitalized } from '../../../engine/words';
import { type Forecast, forecastsOf } from '../../../play/forecasts';
import { PRINTED_CARDS } from '../material';
import { type Material, warHas } from '../rules/cards';
import { DRAWS, hasSetting, type Preset, type Settings, settingsFrom } from '../rules/settings';
import type { HrePosition } from '../rules/state';
import { SETTING_NOTES, type SettingName } from '../setting-notes';
import { priceFields } from './desk';

type Setup = Settings['setup'];

/** In the order in which they are offered. */
const PRESET_NOTES: Record<Preset, { label: string; detail: string }> = {
  'club-season': {
    label: 'Club season',
    detail:
      'The full season, kept close to the end by an even deal, subsidies, fortunes of war, upsets and more.',
  },
  'full-season': {
    label: 'Full season',
    detail:
      'Adds the war’s politics, such as envoys, and runs without the organizer. Ten battles each, or fewer past six powers.',
  },
  'as-printed': {
    label: 'As printed',
    detail: 'The author’s campaign alone. The organizer draws the cards after each battle.',
  },
};
const OFFERED_PRESETS = Object.keys(PRESET_NOTES) as Preset[];

const SETUP_NOTES: Record<Setup, { label: string; detail: string }> = {
  even: { label: 'Even deal', detail: 'Five territories each, of about equal worth.' },
  random: { label: 'Random deal', detail: 'Three territories each, dealt by the dice.' },
  historical: {
    label: 'Historical start',
    detail:
      'The unequal hands of 1618. Each power is scored by what it gains. Club season adds a handicap: with another preset, turn that on under the single settings.',
  },
};

const FORECASTS = forecastsOf('hre');

const inFull = ({ line, troopLine }: Forecast): string => `${line} ${troopLine}`;

function presetChoices(): object[] {
  return OFFERED_PRESETS.map((id) => {
    const forecast = FORECASTS[id]!;
    return { id, ...PRESET_NOTES[id], note: inFull(forecast), warning: forecast.warning };
  });
}

/** Each set-up is measured in a club season, whose own is the even deal. */
function setupChoice(id: Setup): object {
  const forecast = FORECASTS[id === 'even' ? 'club-season' : `club-season/${id}`]!;
  return { id, ...SETUP_NOTES[id], note: `With Club season. ${inFull(forecast)}`, warning: forecast.warning };
}

const AS_THE_PRESET = {
  id: '',
  label: 'As the preset',
  detail: 'Even for Club season, and random for the others.',
};

function setupChoices(): object[] {
  return (Object.keys(SETUP_NOTES) as Setup[]).map(setupChoice);
}

/** What the dynastic bonuses do to a club season. */
function dynasticForecast(): string {
  const forecast = FORECASTS['club-season/dynastic']!;
  return `Turned on in a club season: ${inFull(forecast)} ${forecast.warning ?? ''}`.trim();
}

const NAMES = Object.keys(SETTING_NOTES) as SettingName[];
const CHOICES: Partial<Record<SettingName, readonly string[]>> = { draws: DRAWS };
const ON_OR_OFF = [
  { id: 'true', label: 'On' },
  { id: 'false', label: 'Off' },
];

function inWords(value: Settings[SettingName]): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  return capitalized(String(value ?? 'none'));
}

export function settingsInForce({
  material,
  state: { settings },
}: HrePosition): { label: string; note: string; value: string }[] {
  return NAMES.filter((name) => hasSetting(material, name)).map((name) => ({
    ...SETTING_NOTES[name],
    value: inWords(settings[name]),
  }));
}

/** What the presets make of a setting. */
function usual(name: SettingName): string {
  if (name === 'handicap') return 'Club season turns it on for either.';
  if (name === 'equalTerms') return 'Club season turns them on, unless the start is historical.';
  const values = OFFERED_PRESETS.map((preset) => inWords(settingsFrom({ preset }, 1)[name]).toLowerCase());
  if (new Set(values).size === 1)
    return `Every preset: ${values[0]}${name === 'battleLimit' ? ' for each player, and fewer past six' : ''}.`;
  return OFFERED_PRESETS.map((preset, index) => `${PRESET_NOTES[preset].label}: ${values[index]}.`).join(' ');
}

function settingField(name: SettingName): object {
  const printed = settingsFrom({}, 1)[name];
  const flag = typeof printed === 'boolean';
  const { label, note } = SETTING_NOTES[name];
  const hint = [note, usual(name), ...(name === 'dynasticBonus' ? [dynasticForecast()] : [])].join(' ');
  return { name, label, hint, flag, options: flag ? ON_OR_OFF : CHOICES[name], min: printed === 0 ? 0 : 1 };
}

/** The published figures hold for the usual war as it is shipped, and for no other. */
export function settingsForm(material: Material): object {
  const isMeasured = material === PRINTED_CARDS;
  const unmeasured = ([id, { label, detail }]: [string, { label: string; detail: string }]): object => ({
    id,
    label,
    detail,
  });
  const setups = Object.entries(SETUP_NOTES).filter(
    ([id]) => id !== 'historical' || warHas({ material }).history,
  );
  return {
    isMeasured,
    presets: isMeasured ? presetChoices() : Object.entries(PRESET_NOTES).map(unmeasured),
    setups: [AS_THE_PRESET, ...(isMeasured ? setupChoices() : setups.map(unmeasured))],
    // The set-up has its own place on the page.
    settings: NAMES.filter((name) => name !== 'setup' && hasSetting(material, name)).map(settingField),
    armyList: priceFields(settingsFrom({}, 1)),
  };
}
