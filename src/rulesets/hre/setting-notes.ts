import type { Settings } from './rules/settings';

export type SettingName = Exclude<keyof Settings, 'prices' | 'armySize' | 'baseArmy'>;

/** Each setting's name on a page and its line of explanation, for forms, the rules and OpenAPI alike. */
export const SETTING_NOTES: Record<SettingName, { label: string; note: string }> = {
  setup: {
    label: 'Set-up',
    note: 'Three random territories each; a hand of about equal worth; or, if the war has a historical start, unequal hands scored by what is gained.',
  },
  draws: {
    label: 'Draws after a battle',
    note: 'Made by the organizer, or automatic once the other player confirms the result.',
  },
  newTerritories: {
    label: 'New territories',
    note: 'How many cards are drawn after each battle, from 1 to 3.',
  },
  battleLimit: { label: 'Battles in all', note: 'The campaign ends after this many.' },
  battlesEach: { label: 'Battles each', note: 'Nobody fights more, unless the organizer opens the battle.' },
  targetScore: {
    label: 'Target score',
    note: 'The campaign ends when a battle leaves someone with this score.',
  },
  openHands: { label: 'Open hands', note: 'Everyone sees which intrigues the others hold.' },
  halfReserves: {
    label: 'Half reserves',
    note: 'A power’s great reserve gives half its troops.',
  },
  calendar: {
    label: 'Calendar',
    note: 'Each motion and an election fall due in the season, whatever the cards say.',
  },
  envoys: {
    label: 'Envoys',
    note: 'Each battle earns an envoy, who may win a territory in the pile to your side.',
  },
  alliances: {
    label: 'Alliances',
    note: 'Players may found and join alliances, whose members keep the peace.',
  },
  sieges: {
    label: 'Sieges',
    note: 'An attacker may besiege a target with a city: a harder fight for a greater prize.',
  },
  subsidies: {
    label: 'Subsidies',
    note: 'The side that fields fewer troop points gets half the difference.',
  },
  fortunes: {
    label: 'Fortunes of war',
    note: 'After most battles, an event falls on the player who is ahead, or help comes to the other.',
  },
  upsets: {
    label: 'Upsets',
    note: 'Beat a rival who is 4 or more points ahead, and you take a fielded territory as well as the first pick.',
  },
  underdogSubsidy: {
    label: 'Underdog’s subsidy',
    note: 'With upsets, the extra troop points of a side that is 4 or more points behind.',
  },
  equalTerms: {
    label: 'Equal terms',
    note: 'No power starts with a reserve, and no vote in an election is cast unless a player has won it.',
  },
  treaties: {
    label: 'Treaties',
    note: 'Players may trade lands and troops, swear truces, break their word at a price, and issue proclamations.',
  },
  crownPoints: {
    label: 'Points for the crown',
    note: 'What the crown scores for a power that was elected to it.',
  },
  handicap: {
    label: 'Handicap',
    note: 'Evens out the historical start or dynastic bonuses: each power gains or loses points for every battle that it fights, and the reserves are halved.',
  },
  inheritance: {
    label: 'Inheritance',
    note: 'As a next season begins, each power keeps one territory from the last, and is dealt up to an even hand.',
  },
  dynasticBonus: { label: 'Dynastic bonuses', note: 'Each power also scores for its own war aims.' },
};
