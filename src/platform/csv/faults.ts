import { isDeepStrictEqual } from 'node:util';
import { type FieldError, Refusal } from '../../engine/refusal';
import { capitalized, countOf, listOf } from '../../engine/words';
import { groupBy } from '../../engine/group-by';

/** A sheet, a row of it as the spreadsheet numbers it, or a cell. */
export interface Place {
  sheet: string;
  row?: number;
  column?: string;
}

interface Fault {
  cause: string;
  places: Place[];
}

const MAX_LISTED = 200;

/** A wrong value is one cause wherever it stands. Any other cause is one within its column. */
function keyFor({ sheet, column }: Place, cause: string): string {
  return cause.startsWith('"') ? cause : `${sheet} ${column} ${cause}`;
}

/** "row 2", or "rows 2, 5 to 9 and 12". */
export function describeRows(rows: readonly number[]): string {
  const runs: number[][] = [];
  for (const row of new Set(rows)) {
    if (runs.at(-1)?.at(-1) === row - 1) runs.at(-1)!.push(row);
    else runs.push([row]);
  }
  const parts = runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run.map(String)));
  return `${runs.flat().length > 1 ? 'rows' : 'row'} ${listOf(parts)}`;
}

/** Gathers the faults of one or more tables, so that the organizer sees them all at once. */
export class Faults {
  /** What was ignored. That is no fault, but may be a mistake. */
  readonly notes: string[] = [];
  /** The sheets as they were opened, which is the order in which their faults are told. */
  readonly sheets: string[] = [];
  private readonly faults: Fault[] = [];
  private readonly byKey = new Map<string, Fault>();

  /** `field` is the request's field that holds every table. Without one, each came in `tables`. */
  constructor(private readonly field?: string) {}

  /** House rules are one file, with no sheets. */
  get subject(): string {
    return this.field === 'houseRules' ? 'The file' : 'The table';
  }

  /** Faults with one key are told once, with all their places. */
  add(place: Place, cause: string, key = keyFor(place, cause)): void {
    const told = this.byKey.get(key);
    if (told?.places.some((each) => isDeepStrictEqual(each, place))) return;
    if (told) return void told.places.push(place);
    const fault = { cause, places: [place] };
    this.faults.push(fault);
    this.byKey.set(key, fault);
  }

  /** A check that follows from a faulty column can be left out, since it would only tell the same cause again. */
  has(sheet: string, column: string): boolean {
    return this.faults.some(({ places }) => places.some((at) => at.sheet === sheet && at.column === column));
  }

  refuseIfAny(): void {
    if (this.faults.length > 0) throw this.refusal();
  }

  refusal(): Refusal {
    const sheetOf = ({ places }: Fault): number => this.sheets.indexOf(places[0]!.sheet);
    const rowOf = ({ places }: Fault): number => places[0]!.row ?? 0;
    const faults = this.faults.toSorted((a, b) => sheetOf(a) - sheetOf(b) || rowOf(a) - rowOf(b));
    const errors = faults.slice(0, MAX_LISTED).map((fault) => this.errorOf(fault));
    const subject = this.field ? 'The file has' : 'The tables have';
    const detail = `${subject} ${countOf(faults.length, 'fault')}. ${errors[0]?.message}`;
    return new Refusal('illegal', 'bad-house-rules', detail, { errors });
  }

  private errorOf({ cause, places: [first, ...others] }: Fault): FieldError {
    const where = capitalized(this.describe([first!]));
    const columns = [...groupBy(others, ({ sheet, column }) => `${sheet} ${column}`).values()];
    const elsewhere = columns.map((cells) => this.describe(cells)).join('; ');
    return {
      field: this.field ?? `tables.${first!.sheet}`,
      message: `${where && `${where}: `}${cause}${elsewhere && ` The same goes for ${elsewhere}.`}`,
    };
  }

  /** "sheet powers, rows 2 and 5, column faith", for places in one column. */
  private describe(places: Place[]): string {
    const { sheet, column } = places[0]!;
    const rows = places.flatMap(({ row }) => row ?? []);
    return [
      this.field !== 'houseRules' && `sheet ${sheet}`,
      rows.length > 0 && describeRows(rows),
      column && `column ${column}`,
    ]
      .filter(Boolean)
      .join(', ');
  }
}
