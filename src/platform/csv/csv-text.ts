import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { plainText, withoutDirectionControls } from '../../engine/plain-text';

const PARSE_OPTIONS = { record_delimiter: ['\r\n', '\n', '\r'], bom: true, relax_column_count: true };

/** Each row's cells as plain text. Throws a `CsvError` on a quotation that never ends. */
export function splitCsv(text: string, delimiter: string, more: object = {}): string[][] {
  const ltrim = delimiter !== '\t';
  const records: string[][] = parse(text, {
    ...PARSE_OPTIONS,
    delimiter,
    ltrim,
    relax_quotes: true,
    ...more,
  });
  return records.map((cells) => cells.map((cell) => plainText(cell).normalize().replace(/\s+/g, ' ')));
}

/**
 * Where Excel expects semicolons, it opens a file with commas as one column, and saves each line as a cell.
 * This gives those lines back. Any other file with commas comes back as it was.
 */
export function unwrapLines(text: string): string {
  try {
    const records: string[][] = parse(text, { ...PARSE_OPTIONS, delimiter: ';' });
    // A semicolon in one line made a second column, and then every other line was padded to that width.
    const padded = records.every((cells) => cells.length > 1);
    const withoutPadding = (cells: string[]): string[] =>
      padded ? cells.slice(0, cells.findLastIndex(Boolean) + 1) : cells;
    return records.map((cells) => withoutPadding(cells).join(';')).join('\n');
  } catch (error) {
    // Its quotation marks stand around single cells, so nothing wrapped it.
    if (error instanceof CsvError) return text;
    throw error;
  }
}

export type Cell = string | number | null;

/** CSV for a spreadsheet: the BOM keeps accents in Excel, and text that looks like a formula stays text. */
export function writeCsv(header: readonly string[], rows: Cell[][]): string {
  return stringify([header, ...rows], {
    bom: true,
    cast: { string: withoutDirectionControls },
    record_delimiter: 'windows',
    escape_formulas: true,
    // Some locales split cells at semicolons.
    quoted_match: /[;\t\r\n]/,
  });
}

/** Takes off the apostrophe by which `writeCsv` keeps a text from being a formula. */
export function withoutEscape(cell: string): string {
  return cell.replace(/^'(?=[-=+@])/, '');
}

// A workbook's sheets are read as CSV. These stand there for cells that hold no usable value, as #DIV/0! does.
export const MADE_A_DATE = '#DATE!';
export const NOT_CALCULATED = '#FORMULA!';

/** A file with commas, for a spreadsheet that parts cells with semicolons and would read 49.889 as 49889. */
export function withSemicolons(csv: string): string {
  const rows = splitCsv(csv, ',').map((cells) =>
    cells.map((cell) => cell.replace(/^(-?\d+)\.(\d+)$/, '$1,$2')),
  );
  return stringify(rows, { delimiter: ';', record_delimiter: 'windows' });
}
