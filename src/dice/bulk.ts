import { createCipheriv } from 'node:crypto';
import type { RollSource } from './dice';

const RANGE = 2 ** 32;
const ZEROS = Buffer.alloc(64 * 1024);

/**
 * Seeded rolls for statistics, read in order from an AES keystream: far quicker than one HMAC a roll.
 * A roll cannot be looked up by its stream and number, so no campaign uses it.
 */
export function bulkSource(seed: string): RollSource {
  const cipher = createCipheriv('aes-256-ctr', Buffer.from(seed, 'hex'), Buffer.alloc(16));
  let block = Buffer.alloc(0);
  let offset = 0;
  return (_stream, _number, sides) => {
    for (;;) {
      if (offset === block.length) [block, offset] = [cipher.update(ZEROS), 0];
      const word = block.readUInt32BE(offset);
      offset += 4;
      if (word < RANGE - (RANGE % sides)) return (word % sides) + 1;
    }
  };
}
