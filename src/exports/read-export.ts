import { illegal, malformed } from '../engine/refusal';
import { parseDto } from '../http/parse-dto';
import { checksumOf } from './checksum';
import { EXPORT_FORMAT, EXPORT_VERSION, ExportDto } from './export.dto';

export const CHECKSUM_FAULT = 'Its checksum does not match: it was changed after it was made.';

/** The version comes first, since a newer file may have any other shape. */
function checkVersion(value: unknown): asserts value is { checksum?: unknown } {
  const { format, version } = (value ?? {}) as Partial<ExportDto>;
  if (format !== EXPORT_FORMAT)
    throw malformed('not-an-export', 'That is not the export of a Kurfürst campaign.');
  if (typeof version === 'number' && version > EXPORT_VERSION) {
    throw illegal(
      'newer-export',
      `This export has version ${version}, from a newer Kurfürst. This one reads up to ${EXPORT_VERSION}: upgrade it.`,
    );
  }
}

/** `intact` is left to the caller: an import stops there, but a check of the dice goes on to name the roll. */
export function readExport(value: unknown): { document: ExportDto; intact: boolean } {
  checkVersion(value);
  return { document: parseDto(ExportDto, value), intact: value.checksum === checksumOf(value) };
}
