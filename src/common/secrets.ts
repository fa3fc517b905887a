import { createHmac, hash, randomBytes, timingSafeEqual } from 'node:crypto';

export function randomSecret(bytes = 32): string {
  return randomBytes(bytes).toString('base64url');
}

/** Secrets are long and random, so a fast hash is enough to store them by. */
export function hashOf(text: string): string {
  return hash('sha256', text);
}

/** Takes the same time wherever they differ. */
export function isSameSecret(sent: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(sent)), Buffer.from(hashOf(secret)));
}

/** Deriving it again needs both a token, which the database lacks, and a nonce, which only it holds. */
export function repeatableSecret(callerToken: string, nonce: string): string {
  return createHmac('sha256', callerToken).update(nonce).digest('base64url');
}
