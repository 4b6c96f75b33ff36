// Reads an .xlsx file, off the main thread. It is unpacked and measured first, and read-excel-file gets only that.
import { buffer } from 'node:stream/consumers';
import { parentPort, workerData } from 'node:worker_threads';
import { stringify } from 'csv-stringify/sync';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import { slugOf } from '../../engine/words';
import { MADE_A_DATE, NOT_CALCULATED } from './csv-text';

export interface WorkbookToRead {
  bytes: Uint8Array;
  names: readonly string[];
  maxUnpacked: number;
}

/** By each wanted name, every sheet that has it. Or else why the file is refused. */
export type WorkbookRead =
  { sheets: Record<string, string[]> } | { tooLarge: string } | { unreadable: string };

const MAX_PARTS = 500;
/** The library fills in every cell before the last one that is used. */
const LAST = { row: 5000, column: 'CZ' };
const LAST_ROW_OF_EXCEL = 1_048_576;
const SAVE_AS = 'Open it in Excel or LibreOffice, choose Save As, and pick the type that ends in .xlsx.';

class TooLarge extends Error {}

function otherKindOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, 100);
  if (start.startsWith('\xD0\xCF\x11\xE0'))
    return 'an old .xls workbook, or has a password, which must be taken off';
  if (start.includes('opendocument')) return 'an OpenDocument (.ods) file';
  return start.startsWith('PK') ? undefined : 'not a workbook';
}

/** Its XML files by their paths. The bytes are counted as they come, whatever sizes the zip declares. */
async function unpack(bytes: Buffer, maxUnpacked: number): Promise<Map<string, string>> {
  const zip = await fromBufferPromise(bytes, { validateEntrySizes: false });
  if (zip.entryCount > MAX_PARTS) throw new TooLarge(`The workbook has more than ${MAX_PARTS} parts.`);
  const parts = new Map<string, string>();
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    const chunks: Buffer[] = [];
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxUnpacked)
        throw new TooLarge(
          `Unpacked, the workbook is larger than the limit of ${maxUnpacked / 2 ** 20} MiB.`,
        );
      chunks.push(chunk);
    }
    if (/\.(xml|rels)$/.test(entry.fileName)) parts.set(entry.fileName, Buffer.concat(chunks).toString());
  }
  return parts;
}

/** A row's or a cell's opening tag. Only an empty one, which may carry a format, can lie far out. */
const ADDRESSED = /<(?:\w+:)?(row|c)\s[^<>]*?\br\s*=\s*["']([A-Z]*)([^"']*)["'][^<>]*>/g;

function refuseFarCells(xml: string): void {
  for (const [tag, name, column, row] of xml.matchAll(ADDRESSED)) {
    const isFilled = name === 'c' && !tag.endsWith('/>');
    const isTooWide = isFilled && parseInt(column!, 36) > parseInt(LAST.column, 36);
    if (!isTooWide && Number(row) <= (isFilled ? LAST.row : LAST_ROW_OF_EXCEL)) continue;
    const address = `${column ? 'cell' : 'row'} ${column}${row}`.slice(0, 30);
    throw new TooLarge(
      `A sheet uses ${address}, and the limit is ${LAST.column}${LAST.row}. Ctrl+End leads to a sheet's last cell: delete it.`,
    );
  }
}

/** The library reads an error, and a formula without a saved result, as an empty cell. This makes them texts. */
function showFailedFormulas(xml: string): string {
  return xml.replace(/<c\s([^<>]*[^<>/])>(.*?)<\/c>/gs, (cell, attributes: string, content: string) => {
    if (/\bt="e"/.test(attributes)) return cell.replace('t="e"', 't="str"');
    const hasResult = /<v>[^<]/.test(content) || (/\bt="str"/.test(attributes) && content.includes('<v'));
    if (hasResult || !/<f[\s/>]/.test(content)) return cell;
    return `<c ${attributes.replace(/\bt="\w+"/, '')} t="str"><v>${NOT_CALCULATED}</v></c>`;
  });
}

function repack(parts: Map<string, string>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, xml] of parts) {
    const isSheet = xml.includes('sheetData');
    if (isSheet) refuseFarCells(xml);
    zip.addBuffer(Buffer.from(isSheet ? showFailedFormulas(xml) : xml), path, { compress: false });
  }
  zip.end();
  return buffer(zip.outputStream);
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return MADE_A_DATE;
  // A formula's result may be 2.9999999999999996, which a spreadsheet shows as 3.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return String((cell as string | boolean | null) ?? '');
}

async function read({ bytes, names, maxUnpacked }: WorkbookToRead): Promise<WorkbookRead> {
  const file = Buffer.from(bytes);
  const other = otherKindOf(file);
  if (other) return { unreadable: `The file is ${other}. ${SAVE_AS}` };
  const { default: readXlsx } = await import('read-excel-file/node');
  try {
    const sheets = await readXlsx(await repack(await unpack(file, maxUnpacked)));
    const named = (name: string): string[] =>
      sheets
        .filter(({ sheet }) => slugOf(sheet) === name)
        // With one column alone, it would be taken for a file whose every line is wrapped in one cell.
        .map(({ data }) => stringify(data.map((cells) => [...cells.map(textOf), ''])));
    return { sheets: Object.fromEntries(names.map((name) => [name, named(name)])) };
  } catch (error) {
    if (error instanceof TooLarge) return { tooLarge: error.message };
    return { unreadable: `The file is damaged, or is not an .xlsx workbook. ${SAVE_AS}` };
  }
}

void read(workerData as WorkbookToRead).then((result) => parentPort!.postMessage(result));
