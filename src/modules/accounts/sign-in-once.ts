import { NIL as NOBODY } from 'uuid';
import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import { keyed } from '../../common/idempotency.js';
import { hashOf, randomSecret, repeatableSecret } from '../../common/secrets.js';
import type { Announce } from '../../db/change-feed.js';
import type { Queries } from '../../db/database.js';
import { insertKey } from '../../db/idempotency-keys.js';
import type { Player } from '../../match/view.js';
import { storeToken, TOKEN_PREFIX } from './new-token.js';
import { suspended } from './players.js';
import { findAccounts } from './queries/accounts.js';
import { findTokensByHash } from './queries/tokens.js';
import type { SignedIn } from './schemas.js';

interface SignInAttempt {
  /** The client's secret idempotency key. */
  readonly key: string | undefined;
  /** What makes two attempts the same. */
  readonly request: readonly unknown[];
  readonly label: string | undefined;
}

type Admit = (
  queries: Queries,
  announce: Announce,
) => Promise<{ player: Player; issuedByAdmin?: boolean }>;

/**
 * Stores a token for the player whom `admit` lets in, in its transaction. A repeat with the same key
 * gets the same token, which is derived from that key: the database holds neither.
 */
export async function signInOnce(
  { database, feed, idempotency, clock }: Context,
  { key, request, label }: SignInAttempt,
  admit: Admit,
): Promise<SignedIn> {
  // No player owns the key yet. Hashed together, it and the request give neither away.
  const attempt = keyed(NOBODY, key && hashOf(JSON.stringify([key, ...request])));
  const secretOf = (nonce: string) => (key === undefined ? nonce : repeatableSecret(key, nonce));
  try {
    return await feed.transaction(database, async (queries, announce) => {
      const { player, issuedByAdmin } = await admit(queries, announce);
      const [nonce, createdAt] = [randomSecret(), new Date(clock.now())];
      if (attempt) await insertKey(queries, idempotency.recordOf(attempt, { nonce }));
      const owner = { playerId: player.id, label: label ?? null, createdAt, issuedByAdmin };
      return { player, token: (await storeToken(queries, owner, secretOf(nonce))).token };
    });
  } catch (error) {
    const { nonce } = (await idempotency.firstResult(attempt, error)) as { nonce: string };
    return signedInWith(database.queries, TOKEN_PREFIX + secretOf(nonce));
  }
}

async function signedInWith(queries: Queries, token: string): Promise<SignedIn> {
  const [found] = await findTokensByHash(queries, [hashOf(token)]);
  const [account] = found ? await findAccounts(queries, [found.playerId]) : [];
  if (!account) {
    const detail = 'The token that this idempotency key gave has been revoked: make a new key.';
    throw new Refusal('idempotency_key_reused', detail);
  }
  if (account.suspended) throw suspended();
  return { player: account.player, token };
}
