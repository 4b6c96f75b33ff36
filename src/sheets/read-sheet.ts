import { parse } from 'csv-parse/sync';
import { type FieldError, Refusal } from '../engine/refusal';
import { countOf, listOf, slugOf } from '../engine/words';
import { SheetRow } from './sheet-row';

const DELIMITERS = [',', ';', '\t'];
const MAX_ROWS = 500;

/** A table as a spreadsheet saved it. Faults are gathered, so that the organizer sees them all at once. */
export class Sheet {
  readonly rows: SheetRow[] = [];
  private readonly faults: { row: number; error: FieldError }[] = [];

  /** Columns are matched whatever their case, spacing and order; others are ignored. */
  constructor(text: string, required: readonly string[], optional: readonly string[] = []) {
    if (/[\uFFFD\0]/.test(text))
      this.abort('The file is not UTF-8 text. Save it as "CSV UTF-8" and try again.');
    if (text.trim() === '') this.abort('The file is empty.');
    const { records, headerAt } = this.findTable(text, required);
    const header = (records[headerAt] ?? []).map(slugOf);
    const missing = required.filter((column) => !header.includes(slugOf(column)));
    if (missing.length > 0) this.abort(`The header row lacks these columns: ${listOf(missing)}.`);
    const columns = [...required, ...optional];
    const twice = columns.filter(
      (column) => header.indexOf(slugOf(column)) !== header.lastIndexOf(slugOf(column)),
    );
    if (twice.length > 0) this.abort(`Row ${headerAt + 1}: the header repeats ${listOf(twice)}.`);
    records.forEach((cells, index) => {
      if (index <= headerAt || cells.every((cell) => cell === '')) return;
      if (cells.slice(header.length).some((cell) => cell !== '')) {
        this.fault('It has more cells than the header. Is there a stray separator?', index + 1);
      }
      const named = new Map(columns.map((column) => [column, cells[header.indexOf(slugOf(column))] ?? '']));
      this.rows.push(new SheetRow(index + 1, named, (column, cause) => this.fault(cause, index + 1, column)));
    });
    if (this.rows.length === 0) this.abort('There are no rows under the header.');
    if (this.rows.length > MAX_ROWS)
      this.abort(`The file has ${this.rows.length} rows; the limit is ${MAX_ROWS}.`);
  }

  fault(cause: string, row?: number, column?: string): void {
    const place = row === undefined ? '' : `Row ${row}${column ? `, column ${column}` : ''}: `;
    this.faults.push({ row: row ?? 0, error: { field: 'houseRules', message: place + cause } });
  }

  /** Call it when every row has been read. */
  refuseIfFaulty(): void {
    if (this.faults.length > 0) throw this.refusal();
  }

  private refusal(): Refusal {
    const errors = this.faults.sort((a, b) => a.row - b.row).map((fault) => fault.error);
    const detail = `The file has ${countOf(errors.length, 'fault')}. ${errors[0]?.message}`;
    return new Refusal('illegal', 'bad-house-rules', detail, { errors });
  }

  private abort(cause: string): never {
    this.fault(cause);
    throw this.refusal();
  }

  /** The header is the row, under any of the separators, that names the most required columns. */
  private findTable(text: string, required: readonly string[]): { records: string[][]; headerAt: number } {
    const wanted = new Set(required.map(slugOf));
    let best = { delimiter: ',', headerAt: 0, score: 0 };
    for (const delimiter of DELIMITERS) {
      split(text, delimiter, { to: 20, skip_records_with_error: true }).forEach((cells, headerAt) => {
        const score = cells.filter((cell) => wanted.has(slugOf(cell))).length;
        if (score > best.score) best = { delimiter, headerAt, score };
      });
    }
    try {
      return { records: split(text, best.delimiter), headerAt: best.headerAt };
    } catch (error) {
      this.abort(`The file cannot be read as CSV. ${(error as Error).message}.`);
    }
  }
}

function split(text: string, delimiter: string, more: object = {}): string[][] {
  const records: string[][] = parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    bom: true,
    ltrim: delimiter !== '\t',
    relax_column_count: true,
    relax_quotes: true,
    ...more,
  });
  return records.map((cells) => cells.map((cell) => cell.normalize().replace(/\s+/g, ' ').trim()));
}
