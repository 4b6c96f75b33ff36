import { Refusal } from '../../../engine/refusal';
import { listOf } from '../../../engine/words';
import { type CsvRow, CsvTable } from '../../../platform/csv/csv-table';
import type { Faults } from '../../../platform/csv/faults';
import { CARD_RULES } from '../hre.ruleset';
import { EMBLEMS } from '../look/emblems';
import { cardsOf, type Material } from '../rules/cards';
import { completeDecks } from '../rules/decks/card-rules';
import { type Faith, MAX_POWERS, MIN_PLAYERS, type WarPower, type Words } from '../rules/war';
import { LAYOUTS, TABLE_NAMES, type TableName, type Tables } from './columns';
import { campChoices, faithChoices, MAX_NAME, Register } from './names';
import { readCards } from './read-cards';
import { readTerritories } from './read-territories';

const MAX_FAITHS = 12;
const MAX_ALLIANCES = 6;
const MAX_POWER_NAME = 30;
const MAX_HISTORY = 1000;

/**
 * Reads a war's five tables, or refuses them with all their faults. `war` is the shipped war that they are based on.
 * There must be land enough to deal to every power, or to so many `players`.
 */
export function readWar(war: string, tables: Tables, faults: Faults, players?: number): Material {
  const opened = new Map(TABLE_NAMES.map((sheet) => [sheet, openTable(sheet, tables[sheet], faults)]));
  // Each table needs those before it, so reading stops at the first that did not open.
  const open = (sheet: TableName): CsvTable => {
    if (!opened.get(sheet)) throw faults.refusal();
    return opened.get(sheet)!;
  };
  const faiths = readFaiths(open('faiths'));
  const base = {
    war,
    powers: readPowers(open('powers'), faiths),
    faiths,
    words: readWords(open('words'), faiths),
  };
  const cards = readCards(open('cards'), base);
  const territories = readTerritories(
    open('territories'),
    base,
    Object.values(cards).flat(),
    players ?? base.powers.length,
  );
  faults.refuseIfAny();
  const material = completeDecks({ ...base, territories, ...cards }, CARD_RULES);
  const leftOut = [...cards.events, ...cards.intrigues].filter(({ id }) => !cardsOf(material).has(id));
  if (leftOut.length > 0)
    faults.notes.push(
      `These cards need what this war lacks, and are left out: ${listOf(leftOut.map(({ name }) => name))}.`,
    );
  return material;
}

/** Undefined if it cannot be read at all. `faults` then says why. */
function openTable(sheet: TableName, csv: string, faults: Faults): CsvTable | undefined {
  const { required, columns } = LAYOUTS[sheet];
  const optional = Object.keys(columns).filter((column) => !required.includes(column));
  const mayBeEmpty = sheet === 'cards' || sheet === 'words';
  try {
    return new CsvTable(csv, required, optional, { sheet, faults, mayBeEmpty });
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function readFaiths(table: CsvTable): Faith[] {
  table.limitRows(1, MAX_FAITHS);
  const register = new Register();
  return table.rows.map((row) => {
    const { id, name } = register.enter(row, 'faith');
    // The API has always called the first war's faiths RC, LU, CV and M.
    const isInitials = /^[A-Z]+$/.test(row.text('id', MAX_NAME));
    return {
      id: isInitials ? id.toUpperCase() : id,
      name,
      camp: row.slug('camp', MAX_NAME) || null,
      ...readLook(row),
    };
  });
}

function readPowers(table: CsvTable, faiths: Faith[]): WarPower[] {
  table.limitRows(MIN_PLAYERS, MAX_POWERS);
  const register = new Register();
  // Seats are keys of objects, and every object has this one.
  register.reserve('constructor', 'the campaign itself');
  for (const { id } of campChoices({ faiths }).items) register.reserve(id, 'a camp in the sheet faiths');
  return table.rows.map((row) => {
    const history = row.text('history', MAX_HISTORY);
    return {
      ...register.enter(row, 'power', 'name', MAX_POWER_NAME),
      faith: row.reference('faith', faithChoices({ faiths })) ?? faiths[0]!.id,
      ...readLook(row),
      ...(history && { history }),
    };
  });
}

function readLook(row: CsvRow): Pick<WarPower, 'colour' | 'emblem'> {
  const text = row.text('colour');
  const digits = /^#?([0-9a-f]{6})$/i.exec(text)?.[1];
  if (text && !digits) row.fault('colour', `"${text}" is not a colour such as #8a1c1c.`);
  const emblem = row.oneOf('emblem', Object.keys(EMBLEMS));
  return { ...(digits && { colour: `#${digits.toLowerCase()}` }), ...(emblem && { emblem }) };
}

const PLAIN_WORDS = {
  title: 'Our war',
  realm: 'Realm',
  crown: 'crown',
  ruler: 'Sovereign',
  elector: 'elector',
  assembly: 'Council',
  election: 'Election',
  hired_troops: 'mercenary',
};
const WORDS = [...(Object.keys(PLAIN_WORDS) as (keyof typeof PLAIN_WORDS)[]), 'alliance' as const];

function readWords(table: CsvTable, faiths: Faith[]): Words {
  const words = { ...PLAIN_WORDS };
  const alliances: Words['alliances'] = [];
  const register = new Register();
  const rowOf = new Map<string, number>();
  for (const row of table.rows) {
    const word = row.required('word') ? row.oneOf('word', WORDS) : null;
    if (!word || !row.has('text')) continue;
    if (word === 'alliance') {
      if (alliances.length === MAX_ALLIANCES)
        row.fault('word', `A war has at most ${MAX_ALLIANCES} alliances.`);
      const camp = row.reference('camp', campChoices({ faiths }));
      alliances.push({ ...register.enter(row, word, 'text'), camp });
    } else {
      if (rowOf.has(word)) row.fault('word', `"${word}" is already given in row ${rowOf.get(word)}.`);
      rowOf.set(word, row.number);
      words[word] = word === 'hired_troops' ? row.slug('text', MAX_NAME) : row.text('text', MAX_NAME);
    }
  }
  const { hired_troops: hiredTroops, ...others } = words;
  return { ...others, hiredTroops, alliances };
}
