import type { DataSource } from 'typeorm';

/** A consistent copy in one file, even while another process writes. */
export async function copyDatabase(source: DataSource, target: string): Promise<void> {
  await source.query('VACUUM INTO ?', [target]);
}

/** "club.sqlite" gives "club.backup-20261224T183000.sqlite". */
export function backupName(path: string, occasion: string): string {
  const stamp = new Date().toISOString().replace(/[-:]|\..*/g, '');
  return `${path.replace(/\.sqlite$/, '')}.${occasion}-${stamp}.sqlite`;
}
