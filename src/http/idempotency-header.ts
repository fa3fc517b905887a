import { validate } from './input.js';
import { idempotencyKey, secretIdempotencyKey } from './schemas.js';

/** A String of RFC 8941, which is how the IETF's draft for this header writes a key. */
const QUOTED = /^"((?:[^"\\]|\\["\\])*)"$/;

export function readIdempotencyKey(header: string, isSecret = false): string {
  const key = QUOTED.exec(header)?.[1]?.replace(/\\(.)/g, '$1') ?? header;
  return validate(isSecret ? secretIdempotencyKey : idempotencyKey, key, 'Idempotency-Key');
}
