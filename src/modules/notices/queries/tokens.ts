import { Refusal } from '../../../base/refusal.js';
import type { Queries } from '../../../db/database.js';

/** Holds off the token's revocation until the transaction ends, so that no channel outlives it. */
export async function lockToken(queries: Queries, tokenId: string): Promise<void> {
  const rows = await queries.$queryRaw<unknown[]>`
    SELECT id FROM tokens WHERE id = ${tokenId}::uuid FOR KEY SHARE`;
  if (rows.length === 0) throw new Refusal('unauthenticated', 'This token was revoked.');
}

/** An expired token, and its channels, are deleted only within a minute. */
export async function hasExpired(queries: Queries, id: string | null, now: Date): Promise<boolean> {
  return id !== null && (await queries.token.count({ where: { id, expiresAt: { lte: now } } })) > 0;
}
