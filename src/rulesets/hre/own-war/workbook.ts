import { type Cell, splitCsv } from '../../../platform/csv/csv-text';
import { type Sheet, writeWorkbook } from '../../../platform/csv/workbook';
import { CARD_RULES } from '../hre.ruleset';
import { EMBLEMS } from '../look/emblems';
import { warMaterial, warTables } from '../material';
import type { Material } from '../rules/cards';
import { type CardRule, usualText } from '../rules/decks/card-rules';
import { campsOf } from '../rules/war';
import { LAYOUTS, TABLE_NAMES, type TableName } from '../tables/columns';
import { LEADER } from '../tables/read-cards';

/** It has every column that can be filled in, whichever of them the shipped file uses. */
function sheetOf(name: TableName, csv: string): Sheet {
  const [header, ...records] = splitCsv(csv, ',');
  const columns = Object.keys(LAYOUTS[name].columns);
  const cellOf = (text = ''): Cell => (/^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text);
  const rows = records.map((cells) => columns.map((column) => cellOf(cells[header!.indexOf(column)])));
  return { name, rows: [columns, ...rows], isTable: true };
}

function effectRow(rule: CardRule, material: Material): Cell[] {
  const { amount, takesCamp } = rule;
  const notes = [
    usualText(rule, { camp: campsOf({ material })[0] ?? 'allied' }, material),
    amount && `It takes an amount from ${amount.least} to ${amount.most}; the usual one is ${amount.usual}.`,
    takesCamp && 'It needs a camp.',
  ];
  return [rule.id, rule.deck, notes.filter(Boolean).join(' ')];
}

function guideTo(material: Material): Sheet {
  const tables = TABLE_NAMES.flatMap((name): Cell[][] => {
    const { about, required, columns } = LAYOUTS[name];
    const rows = Object.entries(columns).map(([column, meaning]) => [
      column,
      required.includes(column) ? 'required' : '',
      meaning,
    ]);
    return [[], [`Sheet ${name}. ${about}`], ...rows];
  });
  const rows = [
    ['Your own war'],
    ['Step 1', '', 'Change the five other sheets. Add and delete rows freely, and keep each header row.'],
    ['Step 2', '', 'Where a cell names a power or a faith, its id or its name will do.'],
    ['Step 3', '', 'Save as .xlsx. Start a campaign, choose "Your own war", and have the file checked.'],
    ...tables,
    [],
    ['Effects. A card whose effect needs electors is left out of a war that has none.'],
    ...CARD_RULES.all.map((rule) => effectRow(rule, material)),
    [LEADER, 'leader', 'A captain who can be hired, and brings troop points.'],
    [],
    ['Emblems'],
    ['emblem', '', Object.keys(EMBLEMS).sort().join(', ')],
  ];
  return { name: 'guide', rows };
}

/** A shipped war for a club to edit: a guide, and then its five tables. */
export function workbookOf(war: string): Promise<Buffer> {
  const tables = warTables(war);
  return writeWorkbook([
    guideTo(warMaterial(war)),
    ...TABLE_NAMES.map((name) => sheetOf(name, tables[name])),
  ]);
}
