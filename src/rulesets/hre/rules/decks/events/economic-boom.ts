import { defineEvent } from '../card-rules';

const IN_WORDS = ['Two', 'Three', 'Four'];

/** Rule 6. */
export default defineEvent({
  id: 'economic-boom',
  text: ({ amount }) => `${IN_WORDS[amount - 2]} territories go on offer in place of this card.`,
  amount: { least: 2, most: 4, usual: 2 },
  bringsTerritories: true,
  apply: () => [],
});
