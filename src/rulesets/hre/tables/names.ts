import { slugOf } from '../../../engine/words';
import { type Choices, type CsvRow, keyOf } from '../../../platform/csv/csv-table';
import { campsOf, leaningsOf, powerName, RULER, type War } from '../rules/war';

export const MAX_NAME = 60;

/** Words that stand beside ids in options, votes and transfers. */
const RESERVED = ['dismiss', 'pile', RULER];

/** Gives rows their ids and names, and sees that no two share either. */
export class Register {
  private readonly ids = new Map(RESERVED.map((id) => [id, 'the campaign itself']));
  private readonly names = new Map<string, string>();

  reserve(id: string, user: string, name?: string): void {
    this.ids.set(id, user);
    if (name) this.names.set(keyOf(name), user);
  }

  /** A row without an id gets one from its name, or from `kind` if the name is in another alphabet. */
  enter(row: CsvRow, kind: string, column = 'name', most = MAX_NAME): { id: string; name: string } {
    const name = row.required(column, most);
    const given = row.slug('id', MAX_NAME);
    const id = given || slugOf(name) || `${kind}-${row.number}`;
    const user = this.ids.get(id);
    const namesake = this.names.get(keyOf(name));
    // A row that stands twice is one fault, which its name tells.
    if (user && (!namesake || (given && user !== namesake)))
      row.fault(given ? 'id' : column, `"${id}" is already used by ${user}.`);
    if (namesake) row.fault(column, `"${name}" is already the name of ${namesake}.`);
    if (!user) this.ids.set(id, `row ${row.number}`);
    if (!namesake && name) this.names.set(keyOf(name), `row ${row.number}`);
    return { id, name };
  }
}

export function faithChoices({ faiths }: Pick<War, 'faiths'>): Choices {
  return { kind: 'the faiths', items: faiths };
}

export function campChoices(material: Pick<War, 'faiths'>): Choices {
  return {
    kind: 'the camps of the faiths',
    items: campsOf({ material: material as War }).map((id) => ({ id })),
  };
}

export function powerChoices({ powers }: War): Choices {
  return { kind: 'the powers', items: powers };
}

export function leaningChoices(material: War): Choices {
  const nameOf = (id: string): string => (id === RULER ? material.words.ruler : powerName({ material }, id));
  const items = leaningsOf({ material }).map((id) => ({ id, name: nameOf(id) }));
  return { kind: 'the powers and camps', items };
}
