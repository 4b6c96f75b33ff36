import { foldedWords, listOf, slugOf } from '../../engine/words';
import { MADE_A_DATE, NOT_CALCULATED, splitCsv, unwrapLines, withoutEscape } from './csv-text';
import { Faults } from './faults';

const MAX_TEXT = 200;

/** Why a cell holds nothing that was typed into it, if a spreadsheet has spoiled it. */
function spoiledBy(text: string): string | undefined {
  if (text === MADE_A_DATE)
    return 'The spreadsheet has made a date of it. Type it again, with an apostrophe in front.';
  if (text === NOT_CALCULATED)
    return 'Its formula has no saved result. Open the file in Excel or LibreOffice and save it, or type the value.';
  const isError = /^#(N\/A|NAME\?|(DIV\/0|NULL|NUM|REF|VALUE|SPILL|CALC)!)$/.test(text);
  return isError ? `Its formula gives the error ${text}.` : undefined;
}

/** Things that a cell may name, by id or by name. */
export interface Choices {
  /** Completes "is not one of", as "the powers" does. */
  kind: string;
  items: readonly { id: string; name?: string }[];
}

/** Texts that differ only in case, accents or punctuation count as one. */
export function keyOf(text: string): string {
  return foldedWords(text).join(' ') || text;
}

/** Parses one row's cells. A bad cell is reported as a fault and gives a placeholder, so that parsing goes on. */
export class CsvRow {
  constructor(
    /** As the spreadsheet numbers it. */
    readonly number: number,
    private readonly cells: ReadonlyMap<string, string>,
    private readonly report: (column: string, cause: string, key?: string) => void,
  ) {
    for (const [column, text] of cells) {
      const cause = spoiledBy(text);
      if (cause) report(column, cause);
    }
  }

  /** A spoiled cell has been reported already. */
  fault(column: string, cause: string, key?: string): void {
    if (!spoiledBy(this.cells.get(column) ?? '')) this.report(column, cause, key);
  }

  has(column: string): boolean {
    return !!this.cells.get(column);
  }

  text(column: string, most = MAX_TEXT): string {
    const text = withoutEscape(this.cells.get(column) ?? '');
    if (text.length > most) this.fault(column, `It is longer than ${most} characters.`);
    return text.slice(0, most);
  }

  required(column: string, most = MAX_TEXT): string {
    const text = this.text(column, most);
    if (text === '') this.fault(column, 'It must not be empty.');
    return text;
  }

  /** "Upper Bohemia" reads as upper-bohemia. An empty cell gives an empty text. */
  slug(column: string, most: number): string {
    const written = this.text(column, most);
    const slug = slugOf(written).slice(0, most);
    if (written && !slug) this.fault(column, `"${written}" has no letter from a to z and no digit.`);
    return slug;
  }

  requiredSlug(column: string, most: number): string {
    if (!this.has(column)) this.fault(column, 'It must not be empty.');
    return this.slug(column, most);
  }

  /** Items are parted by "|", or as people type lists. */
  list(column: string): string[] {
    const items = this.text(column, 1000).split(/[|,;]/);
    return items.map((item) => item.trim()).filter((item) => item !== '');
  }

  /** A decimal comma reads as a point. */
  decimal(column: string, least: number, most: number): number {
    const text = this.text(column);
    const plain = text.replace(',', '.').replace('−', '-');
    const value = /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
    if (value >= least && value <= most) return value;
    this.fault(
      column,
      `${text ? `"${text}" is not` : 'It is empty, and must be'} a number from ${least} to ${most}.`,
    );
    return least;
  }

  integer(column: string, least: number, most: number): number {
    const value = this.decimal(column, least, most);
    if (!Number.isInteger(value)) this.fault(column, `${value} is not a whole number.`);
    return Math.round(value);
  }

  /** Undefined for an empty cell. */
  optionalInteger(column: string, least: number, most: number): number | undefined {
    return this.text(column) === '' ? undefined : this.integer(column, least, most);
  }

  flag(column: string): boolean {
    const text = this.text(column);
    if (/^(yes|y|true|x|1)$/i.test(text)) return true;
    if (!/^(no|n|false|0|)$/i.test(text)) this.fault(column, `"${text}" is neither yes nor no.`);
    return false;
  }

  /** Null for an empty or bad cell. */
  oneOf<T extends string>(column: string, allowed: readonly T[]): T | null {
    const text = this.text(column);
    return text === '' ? null : this.match(column, text, allowed);
  }

  someOf<T extends string>(column: string, allowed: readonly T[]): T[] {
    return this.list(column).flatMap((text) => this.match(column, text, allowed) ?? []);
  }

  /** The id of what the cell names. Null for an empty or bad cell. */
  reference(column: string, choices: Choices): string | null {
    const text = this.text(column);
    return text === '' ? null : this.find(column, text, choices);
  }

  references(column: string, choices: Choices): string[] {
    return [...new Set(this.list(column).flatMap((text) => this.find(column, text, choices) ?? []))];
  }

  /** A name that is gone is one fault, in whichever columns and sheets it still stands. */
  find(column: string, text: string, { kind, items }: Choices): string | null {
    const key = keyOf(text);
    const found =
      items.find(({ id }) => keyOf(id) === key) ?? items.find(({ name }) => name && keyOf(name) === key);
    const ids = items.map(({ id }) => id).join(', ') || 'there are none';
    if (!found) this.fault(column, `"${text}" is not one of ${kind}: ${ids}.`, key);
    return found?.id ?? null;
  }

  private match<T extends string>(column: string, text: string, allowed: readonly T[]): T | null {
    const found = allowed.find((each) => slugOf(each) === slugOf(text)) ?? null;
    if (found === null) this.fault(column, `"${text}" is not one of: ${allowed.join(', ')}.`);
    return found;
  }
}

export const MAX_ROWS = 500;
/** Titles, empty rows and cells of several lines take more lines than there are rows. */
const MAX_LINES = 2000;
const MAX_CELLS = 30_000;

/** Goes by what is left of a file after it was read as UTF-8. */
function otherKindOf(text: string): string | undefined {
  if (text.startsWith('PK\x03\x04')) return 'a workbook';
  if (text.includes('\0')) return 'UTF-16 ("Unicode text")';
  return text.includes('\uFFFD') ? 'ANSI (Windows-1252)' : undefined;
}

/** For a table that is one of several. */
interface SheetOptions {
  sheet?: string;
  faults?: Faults;
  mayBeEmpty?: boolean;
}

/** A table as a spreadsheet saved it. One that cannot be read at all is refused at once. */
export class CsvTable {
  readonly rows: CsvRow[] = [];
  private readonly sheet: string;
  private readonly faults: Faults;

  /** Columns are matched whatever their case, spacing and order; others are ignored. */
  constructor(
    text: string,
    required: readonly string[],
    optional: readonly string[] = [],
    { sheet = '', faults = new Faults('houseRules'), mayBeEmpty }: SheetOptions = {},
  ) {
    this.sheet = sheet;
    this.faults = faults;
    faults.sheets.push(sheet);
    const other = otherKindOf(text);
    if (other)
      this.abort(
        `The file is not UTF-8 text: it seems to be ${other}. Save it as "CSV UTF-8" and try again.`,
      );
    const { records, headerAt } = this.findTable(this.withinLimits(text), required);
    const header = (records[headerAt] ?? []).map(slugOf);
    const missing = required.filter((column) => !header.includes(slugOf(column)));
    if (missing.length > 0) this.abort(`The header row lacks these columns: ${listOf(missing)}.`);
    const columns = [...required, ...optional];
    const twice = columns.filter(
      (column) => header.indexOf(slugOf(column)) !== header.lastIndexOf(slugOf(column)),
    );
    if (twice.length > 0) this.abort(`The header repeats ${listOf(twice)}.`, headerAt + 1);
    const unknown = records[headerAt]!.filter(
      (name) => name && !columns.some((each) => slugOf(each) === slugOf(name)),
    );
    if (unknown.length > 0)
      faults.notes.push(
        `In the sheet ${sheet}, these columns are ignored: ${listOf(unknown.map((name) => `"${name}"`))}.`,
      );
    const places = columns.map((column) => [column, header.indexOf(slugOf(column))] as const);
    records.forEach((cells, index) => {
      if (index <= headerAt || cells.every((cell) => cell === '')) return;
      if (cells.slice(header.length).some((cell) => cell !== '')) {
        this.fault('It has more cells than the header. Is there a stray separator?', index + 1);
      }
      const byColumn = new Map(places.map(([column, place]) => [column, cells[place] ?? '']));
      this.rows.push(
        new CsvRow(index + 1, byColumn, (column, cause, key) => this.fault(cause, index + 1, column, key)),
      );
    });
    if (this.rows.length === 0 && !mayBeEmpty) this.abort('There are no rows under the header.');
    if (this.rows.length > MAX_ROWS)
      this.abort(`${this.faults.subject} has ${this.rows.length} rows; the limit is ${MAX_ROWS}.`);
  }

  fault(cause: string, row?: number, column?: string, key?: string): void {
    this.faults.add({ sheet: this.sheet, row, column }, cause, key);
  }

  hasFaultIn(column: string, sheet = this.sheet): boolean {
    return this.faults.has(sheet, column);
  }

  limitRows(least: number, most: number): void {
    const { length } = this.rows;
    if (length < least || length > most)
      this.abort(`It needs from ${least} to ${most} rows under the header, and has ${length}.`);
  }

  /** Call it when every row has been read. */
  refuseIfFaulty(): void {
    this.faults.refuseIfAny();
  }

  private abort(cause: string, row?: number): never {
    this.fault(cause, row);
    throw this.faults.refusal();
  }

  /** Checked before the text is parsed. The empty rows that a spreadsheet leaves at the end do not count. */
  private withinLimits(text: string): string {
    const lines = text.split(/\r\n|\n|\r/);
    const used = lines.slice(0, lines.findLastIndex((line) => /[^\s,;]/.test(line)) + 1);
    if (used.length === 0) this.abort(`${this.faults.subject} is empty.`);
    if (used.length > MAX_LINES)
      this.abort(`${this.faults.subject} has ${used.length} lines; the limit is ${MAX_ROWS} rows.`);
    const table = used.join('\n');
    if (table.split(/[,;\t|]/, MAX_CELLS + 1).length > MAX_CELLS)
      this.abort(`${this.faults.subject} has more than ${MAX_CELLS} cells and list items.`);
    return table;
  }

  /** The header is the row, under any of the separators, that names the most required columns. */
  private findTable(text: string, required: readonly string[]): { records: string[][]; headerAt: number } {
    const wanted = new Set(required.map(slugOf));
    const candidates = [
      { table: unwrapLines(text), delimiter: ',' },
      { table: text, delimiter: ';' },
      { table: text, delimiter: '\t' },
    ];
    let best = { ...candidates[0]!, headerAt: 0, score: 0 };
    for (const candidate of candidates) {
      const top = splitCsv(candidate.table, candidate.delimiter, { to: 20, skip_records_with_error: true });
      top.forEach((cells, headerAt) => {
        const score = cells.filter((cell) => wanted.has(slugOf(cell))).length;
        if (score > best.score) best = { ...candidate, headerAt, score };
      });
    }
    try {
      return { records: splitCsv(best.table, best.delimiter), headerAt: best.headerAt };
    } catch (error) {
      this.abort(`The file cannot be read as CSV. ${(error as Error).message}.`);
    }
  }
}
