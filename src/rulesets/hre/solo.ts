import type { Solo } from '../../campaigns/ruleset-plugin';
import { warMaterial, WARS } from './material';
import type { GivenSettings } from './rules/settings';

const USUAL_BATTLES = 6;

export const SOLO: Solo = {
  games: WARS.map((war) => {
    const { words, powers } = warMaterial(war);
    return { war, name: words.title, sides: powers.map(({ id, name }) => ({ id, name, seats: [id] })) };
  }),
  lengths: [3, USUAL_BATTLES, 10].map((battles) => ({ id: String(battles), label: `${battles} battles` })),
  usualLength: String(USUAL_BATTLES),
  // Rule 14.3: the machine powers keep level with the player, so every power fights about as often.
  settings: (powers, battles = USUAL_BATTLES): GivenSettings => ({
    preset: 'club-season',
    battlesEach: battles,
    battleLimit: Math.ceil((powers * battles) / 2),
  }),
};
