import { checkShape } from '../../http/bodies';
import { parseDto } from '../../http/parse-dto';
import { envelopeFaults } from '../envelope';
import { ExportDto } from '../export.dto';
import { orderFaults } from '../order-faults';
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
  const changed = envelopeFaults(value);
  const document = parseDto(ExportDto, value);
  const tally = tallyHistory(document);
  const faults = [
    ...seedFaults(document, noted),
    ...alteredRolls(document),
    ...misnumberedRolls(document, tally.streams),
    ...tally.faults,
    ...[...orderFaults(document), ...changed].map((fault) => `Damaged file. ${fault}`),
  ];
  return { document, finished: tally.finished, faults };
}
