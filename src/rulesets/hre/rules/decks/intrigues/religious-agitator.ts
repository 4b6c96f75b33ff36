import { negate } from '../../battle/field';
import { territoryOf, warHas } from '../../cards';
import { sharesReligion } from '../../hands';
import { defineIntrigue } from '../card-rules';

/** Rule 4.6. */
export default defineIntrigue({
  id: 'religious-agitator',
  text(_card, material) {
    const leader = warHas({ material }).leaders ? "the enemy's mercenary, or " : '';
    return `Pick ${leader}a fielded territory that does not share its holder's religion. It gives no troops.`;
  },
  beforeBattle: (args) => [negate({ ...args, picker: 'owner' })],
  canNegate: (position, card, victim) =>
    card.deck === 'mercenary' || !sharesReligion(position, territoryOf(position, card.id), victim),
});
