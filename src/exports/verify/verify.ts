import { checkShape } from '../../http/bodies';
import type { ExportDto } from '../export.dto';
import { orderFaults } from '../order-faults';
import { CHECKSUM_FAULT, readExport } from '../read-export';
import { alteredRolls, misnumberedRolls, tallyHistory } from './rolls';
import { seedFaults } from './seeds';

export interface Verdict {
  document: ExportDto;
  finished: boolean;
  faults: string[];
}

/** Checks an export's dice. `noted` are seeds' hashes that a player took down during the campaign. */
export function verify(value: unknown, noted: string[]): Verdict {
  checkShape(value);
  const { document, intact } = readExport(value);
  const tally = tallyHistory(document);
  const faults = [
    ...seedFaults(document, noted),
    ...alteredRolls(document),
    ...misnumberedRolls(document, tally.streams),
    ...tally.faults,
    ...[...orderFaults(document), ...(intact ? [] : [CHECKSUM_FAULT])].map(
      (fault) => `Damaged file. ${fault}`,
    ),
  ];
  return { document, finished: tally.finished, faults };
}
