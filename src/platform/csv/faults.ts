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

/** Gathers the faults of one or more tables, so that the organizer sees them all at once. */
export class Faults {
  /** What was ignored. That is no fault, but may be a mistake. */
  readonly notes: string[] = [];
  private readonly faults: Fault[] = [];
  private readonly byKey = new Map<string, Fault>();

  /** `field` is the request's field that holds every table. Without one, each came in `tables`. */
  constructor(private readonly field?: string) {}

  /** House rules are one file, with no sheets. */
  get subject(): string {
    return this.field === 'houseRules' ? 'The file' : 'The table';
  }

  /** Faults with one key are told once, with all their places. A cause that quotes a wrong value is its own key. */
  add(place: Place, cause: string, key = cause.startsWith('"') ? cause : undefined): void {
    const told = key === undefined ? undefined : this.byKey.get(key);
    if (told) return void told.places.push(place);
    const fault = { cause, places: [place] };
    this.faults.push(fault);
    if (key !== undefined) this.byKey.set(key, fault);
  }

  /** A check that follows from a faulty column can be left out, since it would only tell the same cause again. */
  has(sheet: string, column: string): boolean {
    return this.faults.some(({ places }) => places.some((at) => at.sheet === sheet && at.column === column));
  }

  refuseIfAny(): void {
    if (this.faults.length > 0) throw this.refusal();
  }

  refusal(): Refusal {
    const bySheet = [...groupBy(this.faults, ({ places }) => places[0]!.sheet).values()];
    const rowOf = ({ places }: Fault): number => places[0]!.row ?? 0;
    const faults = bySheet.flatMap((each) => each.sort((a, b) => rowOf(a) - rowOf(b)));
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
    const rows = [...new Set(places.flatMap(({ row }) => row?.toString() ?? []))];
    return [
      this.field !== 'houseRules' && `sheet ${sheet}`,
      rows.length > 0 && `${rows.length > 1 ? 'rows' : 'row'} ${listOf(rows)}`,
      column && `column ${column}`,
    ]
      .filter(Boolean)
      .join(', ');
  }
}
