import { createHmac, hash, randomBytes } from 'node:crypto';
import type { RollSource } from './dice';

const RANGE = 2 ** 32;

/** A seed is 256 bits in hex: random, or the SHA-256 of a text that the organizer gave. */
export function makeSeed(text?: string): string {
  return text === undefined ? randomBytes(32).toString('hex') : sha256(text);
}

export function sha256(text: string): string {
  return hash('sha256', text);
}

/** HMAC-SHA-256 of "stream:number:attempt", keyed with the seed's hex text. */
export function seededSource(seed: string): RollSource {
  return (stream, number, sides) => {
    // Words past the last whole multiple of `sides` would favour the low faces.
    const limit = RANGE - (RANGE % sides);
    for (let attempt = 0; ; attempt++) {
      const word = createHmac('sha256', seed)
        .update(`${stream}:${number}:${attempt}`)
        .digest()
        .readUInt32BE();
      if (word < limit) return (word % sides) + 1;
    }
  };
}
