import { LRUCache } from 'lru-cache';
import { sha256 } from '../../../dice/seed';
import { notFound, Refusal } from '../../../engine/refusal';
import { Faults } from '../../../platform/csv/faults';
import { readWorkbook } from '../../../platform/csv/workbook';
import { materialOf, warMaterial, WARS } from '../material';
import type { Material } from '../rules/cards';
import { TABLE_NAMES, type Tables } from '../tables/columns';

/** A club's own war that has no fault. */
export interface CheckedWar {
  id: string;
  /** What `POST /admin/campaigns` takes to start it, beside the material's `war`. */
  tables: Partial<Tables>;
  material: Material;
  /** What was ignored or left out. */
  notes: string[];
}

/** The tables must fit in the request that starts the campaign. */
const MAX_TABLE_BYTES = 200_000;

/** A check is kept only to be looked at, so in memory. The form that starts a campaign carries the tables themselves. */
const kept = new LRUCache<string, CheckedWar>({ max: 20 });

/** The shipped war with which it shares most territories. */
function basisOf({ territories }: Material): string {
  const ids = new Set(territories.map(({ id }) => id));
  const shared = (war: string): number => warMaterial(war).territories.filter(({ id }) => ids.has(id)).length;
  return WARS.toSorted((a, b) => shared(b) - shared(a))[0]!;
}

function check(tables: Partial<Tables>, isWhole: boolean): CheckedWar {
  const json = JSON.stringify(tables);
  if (Buffer.byteLength(json) > MAX_TABLE_BYTES) {
    const message = `The tables hold more than the limit of ${MAX_TABLE_BYTES / 1000} kB of text. Take out long notes and columns of your own.`;
    throw new Refusal('too-large', 'too-large', message);
  }
  const war = isWhole ? basisOf(materialOf({ tables }, new Faults('file'))) : undefined;
  const faults = new Faults('file');
  const material = materialOf({ war, tables }, faults);
  const checked = { id: sha256(json).slice(0, 12), tables, material, notes: faults.notes };
  kept.set(checked.id, checked);
  return checked;
}

export async function checkWorkbook(bytes: Buffer): Promise<CheckedWar> {
  return check(await readWorkbook(bytes, TABLE_NAMES), true);
}

/** A house-rules file holds the usual war's territories alone. */
export function checkHouseRules(bytes: Buffer): CheckedWar {
  return check({ territories: new TextDecoder().decode(bytes) }, false);
}

export function findCheckedWar(id: unknown): CheckedWar | undefined {
  return typeof id === 'string' ? kept.get(id) : undefined;
}

export function checkedWar(id: string): CheckedWar {
  const checked = findCheckedWar(id);
  if (checked) return checked;
  throw notFound('unknown-war-check', 'The server no longer has this war. Have its file checked again.');
}
