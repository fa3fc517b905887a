import { createCipheriv, hash } from 'node:crypto';
import { drawsFrom, type Draws } from '../../../engine/chance.js';

const ZEROS = Buffer.alloc(4096);

/** The same text gives the same draws. A cipher's stream, as a search takes millions and a game's stream is slow. */
export function seededDraws(seed: string): Draws {
  const cipher = createCipheriv(
    'aes-256-ctr',
    hash('sha256', seed, 'buffer'),
    ZEROS.subarray(0, 16),
  );
  let bytes = cipher.update(ZEROS);
  let offset = 0;
  return drawsFrom(() => {
    if (offset === bytes.length) [bytes, offset] = [cipher.update(ZEROS), 0];
    offset += 4;
    return bytes.readUInt32BE(offset - 4);
  });
}
