import type { Solo } from '../../campaigns/ruleset-plugin';
import { PRINTED_CARDS } from './material';
import type { GivenSettings } from './rules/settings';

const USUAL_BATTLES = 6;

export const SOLO: Solo = {
  games: [
    {
      name: 'The Thirty Years War',
      sides: PRINTED_CARDS.powers.map(({ id, name }) => ({ id, name, seats: [id] })),
    },
  ],
  lengths: [3, USUAL_BATTLES, 10].map((battles) => ({ id: String(battles), label: `${battles} battles` })),
  usualLength: String(USUAL_BATTLES),
  // Rule 14.3: the machine powers keep level with the player, so every power fights about as often.
  settings: (powers, battles = USUAL_BATTLES): GivenSettings => ({
    preset: 'club-season',
    battlesEach: battles,
    battleLimit: Math.ceil((powers * battles) / 2),
  }),
};
