import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Cell as WrittenCell } from 'write-excel-file/node' with { 'resolution-mode': 'import' };
import { withoutDirectionControls } from '../../engine/plain-text';
import { illegal, Refusal } from '../../engine/refusal';
import { listOf } from '../../engine/words';
import type { Cell } from './csv-text';
import { Faults } from './faults';
import type { WorkbookRead, WorkbookToRead } from './workbook.worker';

const MIB = 1024 * 1024;
export const MAX_WORKBOOK_BYTES = 2 * MIB;
const MAX_UNPACKED_BYTES = 10 * MIB;
const MAX_READING_MS = 20_000;

export function workbookTooLarge(): Refusal {
  const message = `The file is larger than ${MAX_WORKBOOK_BYTES / MIB} MiB, the limit for a workbook. Take out its pictures and other sheets.`;
  return new Refusal('too-large', 'too-large', message);
}

/** Workbooks are read one after another, so that they cannot take every core and much memory. */
let queue: Promise<unknown> = Promise.resolve();

async function readInWorker(workerData: WorkbookToRead): Promise<WorkbookRead> {
  const worker = new Worker(require.resolve('./workbook.worker'), { workerData });
  try {
    const signal = AbortSignal.timeout(MAX_READING_MS);
    const [read] = (await once(worker, 'message', { signal })) as [WorkbookRead];
    return read;
  } catch (error) {
    if ((error as Error).name !== 'AbortError') throw error;
    return { tooLarge: 'The workbook takes too long to read. Take out its other sheets.' };
  } finally {
    void worker.terminate();
  }
}

/** The sheets of these names, each as CSV with the spreadsheet's own row numbers. Other sheets are ignored. */
export async function readWorkbook(bytes: Buffer, names: readonly string[]): Promise<Record<string, string>> {
  if (bytes.length > MAX_WORKBOOK_BYTES) throw workbookTooLarge();
  const reading = queue.then(() => readInWorker({ bytes, names, maxUnpacked: MAX_UNPACKED_BYTES }));
  queue = reading.catch(() => undefined);
  const read = await reading;
  if ('tooLarge' in read) throw new Refusal('too-large', 'too-large', read.tooLarge);
  if ('unreadable' in read) throw illegal('bad-workbook', read.unreadable, undefined, 'file');
  const faults = new Faults('file');
  const missing = names.filter((name) => read.sheets[name]!.length === 0);
  if (missing.length > 0) {
    const text = `The workbook lacks these sheets: ${listOf(missing)}. Start from a downloaded one, and keep its sheets' names.`;
    throw illegal('bad-workbook', text, undefined, 'file');
  }
  for (const [sheet, found] of Object.entries(read.sheets)) {
    if (found.length > 1) faults.add({ sheet }, `The workbook has ${found.length} sheets of this name.`);
  }
  faults.refuseIfAny();
  return Object.fromEntries(names.map((name) => [name, read.sheets[name]![0]!]));
}

export interface Sheet {
  name: string;
  /** A row of one cell is a heading. */
  rows: Cell[][];
  /** Its first row names the columns, and stays in view with the first column. */
  isTable?: boolean;
}

/** In letters. The widest still fits on a landscape page beside two narrow ones. */
const WIDTH = { least: 8, most: 60 };
const LINE_POINTS = 15;
const HEADING = { fontWeight: 'bold', backgroundColor: '#efe6d0' } as const;

/** LibreOffice does not make a row higher for its wrapped text, so a long cell states the height that it needs. */
function wrapped(text: string): { wrap: true; height?: number } {
  const lines = Math.ceil(text.length / (WIDTH.most - 5));
  return { wrap: true, ...(lines > 1 && { height: lines * LINE_POINTS }) };
}

function cellOf(value: Cell, isHeading: boolean): WrittenCell {
  if (value === null || value === '') return null;
  if (typeof value === 'number') return { value, type: Number, alignVertical: 'top' };
  return {
    value: withoutDirectionControls(value),
    type: String,
    // Otherwise a spreadsheet makes a date or a formula of it as soon as it is edited.
    ...(/^[-=+@\d]/.test(value) && { format: '@' }),
    ...(isHeading ? HEADING : wrapped(value)),
    alignVertical: 'top',
  };
}

function widthsOf(rows: Cell[][]): { width: number }[] {
  const wide = rows.filter((cells) => cells.length > 1);
  return Array.from({ length: Math.max(...wide.map((cells) => cells.length)) }, (_, column) => {
    const longest = Math.max(...wide.map((cells) => String(cells[column] ?? '').length));
    return { width: Math.min(WIDTH.most, Math.max(WIDTH.least, longest + 3)) };
  });
}

/** An .xlsx file in which every text is a text, and never a formula. */
export async function writeWorkbook(sheets: Sheet[]): Promise<Buffer> {
  const { default: writeXlsx } = await import('write-excel-file/node');
  const written = sheets.map(({ name, rows, isTable }) => ({
    sheet: name,
    data: rows.map((cells, row) => cells.map((cell) => cellOf(cell, row === 0 || cells.length === 1))),
    columns: widthsOf(rows),
    orientation: 'landscape' as const,
    ...(isTable ? { stickyRowsCount: 1, stickyColumnsCount: 1 } : { showGridLines: false }),
  }));
  return writeXlsx(written, { fontFamily: 'Calibri', fontSize: 11 }).toBuffer();
}
