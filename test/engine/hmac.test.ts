import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hmac } from '../../src/engine/hmac.js';

test("it is Node's HMAC-SHA-256", () => {
  const messages = fc.string({ unit: 'binary', maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 64, size: 'max' }), messages, (key, message) => {
      const expected = createHmac('sha256', key).update(message).digest('binary');
      expect(hmac(Buffer.from(key), message)).toBe(expected);
    }),
    { seed: 1 },
  );
});
