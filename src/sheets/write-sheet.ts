import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | null;

/** CSV for a spreadsheet: the BOM keeps accents in Excel, and text that looks like a formula stays text. */
export function writeSheet(header: readonly string[], rows: Cell[][]): string {
  return stringify([header, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    // Some locales split cells at semicolons.
    quoted_match: /[;\t\r\n]/,
  });
}
