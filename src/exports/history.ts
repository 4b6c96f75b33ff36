import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { isObject } from 'class-validator';
import { Refusal } from '../engine/refusal';
import type { Snapshot } from '../engine/snapshot';
import { checkShape } from '../http/bodies';
import { damaged } from './damage';
import type { ExportedCommandDto } from './export.dto';

const MIB = 1024 * 1024;
const MAX_SNAPSHOT_BYTES = MIB;
const MAX_HISTORY_BYTES = 256 * MIB;

/** Packs snapshots in order. Each differs little from the last, which as a dictionary makes it small. */
export function historyPacker(): (json: Buffer) => string {
  let dictionary: Buffer | undefined;
  return (json) => {
    const packed = deflateRawSync(json, { dictionary });
    dictionary = json;
    return packed.toString('base64');
  };
}

function isSnapshot(value: unknown): value is Snapshot {
  const { format, status, seats, state, agendas, asked, streams, rolled, aids } = value as Snapshot;
  return (
    [format, asked, rolled, ...Object.values(streams)].every(Number.isSafeInteger) &&
    format >= 1 &&
    ['running', 'finished'].includes(status) &&
    seats.every(({ id, name }) => typeof id === 'string' && typeof name === 'string') &&
    agendas.every(({ steps }) => Array.isArray(steps)) &&
    [state, aids].every(isObject)
  );
}

function unpack({ number, snapshot: packed }: ExportedCommandDto, dictionary?: Buffer): [Buffer, Snapshot] {
  try {
    const json = inflateRawSync(Buffer.from(packed, 'base64'), {
      dictionary,
      maxOutputLength: MAX_SNAPSHOT_BYTES,
    });
    const snapshot: unknown = JSON.parse(json.toString());
    checkShape(snapshot);
    if (isSnapshot(snapshot)) return [json, snapshot];
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') {
      throw tooLarge(`The state after command ${number}`, MAX_SNAPSHOT_BYTES);
    }
  }
  throw damaged(`The state after command ${number} cannot be read.`);
}

function tooLarge(what: string, limit: number): Refusal {
  return new Refusal('too-large', 'too-large', `${what} unpacks to more than ${limit / MIB} MiB.`);
}

/** Each command with the snapshot that it left, one at a time, as all together may be large. */
export function* unpackHistory(commands: ExportedCommandDto[]): Generator<[ExportedCommandDto, Snapshot]> {
  let dictionary: Buffer | undefined;
  let bytes = 0;
  for (const command of commands) {
    const [json, snapshot] = unpack(command, dictionary);
    bytes += json.length;
    if (bytes > MAX_HISTORY_BYTES) throw tooLarge("The export's history", MAX_HISTORY_BYTES);
    dictionary = json;
    yield [command, snapshot];
  }
}
