import { ECDH } from 'node:crypto';
import { z } from 'zod';
import { readableText } from '../../../http/schemas.js';

const POINT_BYTES = 65;
const UNCOMPRESSED = 4;
const AUTH_BYTES = 16;

/** Some browsers pad it. */
function base64url(error: string, isValid: (bytes: Buffer) => boolean) {
  return z
    .string()
    .refine((text) => /^[\w-]+={0,2}$/.test(text) && isValid(Buffer.from(text, 'base64url')), {
      error,
    })
    .overwrite((text) => text.replaceAll('=', ''));
}

function isP256Point(bytes: Buffer): boolean {
  if (bytes.length !== POINT_BYTES || bytes[0] !== UNCOMPRESSED) return false;
  try {
    ECDH.convertKey(bytes, 'prime256v1');
    return true;
  } catch {
    return false;
  }
}

export const pushSubscription = z
  .strictObject({
    endpoint: readableText(2000).describe('https, at a public address.'),
    expirationTime: z
      .number()
      .nullable()
      .optional()
      .describe('Not used: the push service says when a subscription has ended.'),
    keys: z
      .strictObject({
        p256dh: base64url('must be an uncompressed P-256 public key, in base64url', isP256Point),
        auth: base64url(
          `must be ${AUTH_BYTES} bytes, in base64url`,
          ({ length }) => length === AUTH_BYTES,
        ),
      })
      .meta({ id: 'PushSubscriptionKeys' }),
  })
  .meta({
    id: 'PushSubscription',
    description: "What a browser's `PushSubscription.toJSON()` gives.",
  });

export const pushKey = z
  .object({
    publicKey: z.string().describe('The `applicationServerKey` to subscribe with, in base64url.'),
  })
  .meta({ id: 'PushKey' });
