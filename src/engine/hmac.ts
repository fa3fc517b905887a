import { hash } from 'node:crypto';

const BLOCK_BYTES = 64;
const DIGEST_BYTES = 32;
const outer = Buffer.alloc(BLOCK_BYTES + DIGEST_BYTES);

/**
 * HMAC-SHA-256 (RFC 2104) for a key of up to 64 bytes, with a character for each byte.
 * With `createHmac`, which sets up a native object each time, a simulated game takes 15% longer.
 */
export function hmac(key: Buffer, message: string): string {
  const inner = Buffer.allocUnsafe(BLOCK_BYTES + Buffer.byteLength(message));
  for (let index = 0; index < BLOCK_BYTES; index++) {
    const byte = index < key.length ? (key[index] as number) : 0;
    inner[index] = byte ^ 0x36;
    outer[index] = byte ^ 0x5c;
  }
  inner.write(message, BLOCK_BYTES);
  outer.write(hash('sha256', inner, 'binary'), BLOCK_BYTES, 'binary');
  return hash('sha256', outer, 'binary');
}
