import type { CsvRow, CsvTable } from '../../../platform/csv/csv-table';
import { CARD_RULES } from '../hre.ruleset';
import { Mercenary } from '../rules/cards';
import type { CardRule, ListedCard, ListedMaterial } from '../rules/decks/card-rules';
import type { War } from '../rules/war';
import { campChoices, faithChoices, leaningChoices, MAX_NAME, Register } from './names';

/** The effect that makes a row a mercenary leader. */
export const LEADER = 'leader';

const MAX_COPIES = 20;
const MAX_TEXT = 300;
const USUAL_POINTS = 3;

type Decks = Pick<ListedMaterial, 'events' | 'intrigues' | 'mercenaries'>;

/** A card's effect says which deck it belongs to. */
export function readCards(table: CsvTable, war: War): Decks {
  const decks: Decks = { events: [], intrigues: [], mercenaries: [] };
  const effects = [...CARD_RULES.all.map(({ id }) => id), LEADER];
  const register = new Register();
  for (const row of table.rows) {
    const named = register.enter(row, 'card');
    const effect = row.required('effect') ? row.oneOf('effect', effects) : null;
    const rule = CARD_RULES.all.find(({ id }) => id === effect);
    if (rule) decks[`${rule.deck}s`].push({ ...named, ...readEffect(row, rule, war) });
    if (effect === LEADER) decks.mercenaries.push({ ...named, ...readLeader(row, named.name, war) });
  }
  return decks;
}

function readEffect(row: CsvRow, rule: CardRule, war: War): Omit<ListedCard, 'id' | 'name'> {
  const amount = rule.amount && row.optionalInteger('amount', rule.amount.least, rule.amount.most);
  if (!rule.amount && row.has('amount')) row.fault('amount', `The effect ${rule.id} takes no amount.`);
  const camp = rule.takesCamp && row.required('camp') && row.reference('camp', campChoices(war));
  return {
    copies: row.optionalInteger('copies', 1, MAX_COPIES) ?? 1,
    effect: rule.id,
    text: row.text('text', MAX_TEXT),
    ...(amount && { amount }),
    ...(camp && { camp }),
  };
}

function readLeader(row: CsvRow, name: string, war: War): Omit<Mercenary, 'id' | 'name'> {
  const otherSpelling = (column: string): { sourceName?: string } =>
    row.has(column) ? { sourceName: row.text(column, MAX_NAME) } : {};
  const points = row.optionalInteger('points', 0, 99) ?? USUAL_POINTS;
  const religion = row.reference('faith', faithChoices(war)) ?? war.faiths[0]!.id;
  if ((row.optionalInteger('copies', 1, MAX_COPIES) ?? 1) > 1)
    row.fault('copies', 'There is only one of a leader.');
  return {
    ...otherSpelling('source_name'),
    points,
    religion,
    leansTo: row.reference('leans_to', leaningChoices(war)),
    fief: row.oneOf('fief', Mercenary.shape.fief.options) ?? 'none',
    replacement: {
      name: row.text('replacement', MAX_NAME) || `${name}’s lieutenant`,
      ...otherSpelling('replacement_source_name'),
      points: row.optionalInteger('replacement_points', 0, 99) ?? Math.ceil(points / 2),
      religion: row.reference('replacement_faith', faithChoices(war)) ?? religion,
    },
  };
}
