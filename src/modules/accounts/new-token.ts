import { requireBelowCap } from '../../common/caps.js';
import { newId } from '../../common/ids.js';
import { hashOf } from '../../common/secrets.js';
import type { Queries } from '../../db/database.js';
import { TOKEN_CAP } from './limits.js';
import { countTokens, insertToken, type Token } from './queries/tokens.js';

/** Lets secret scanners, and people, tell a token on sight. */
export const TOKEN_PREFIX = 'outcry_';
/** Every token ever issued has this form: the prefix, and 32 bytes in base64url. */
export const TOKEN_FORM = new RegExp(`^${TOKEN_PREFIX}[\\w-]{43}$`);

export async function storeToken(
  queries: Queries,
  owner: Pick<Token, 'playerId' | 'createdAt'> & Partial<Omit<Token, 'id' | 'hash'>>,
  secret: string,
): Promise<{ row: Token; token: string }> {
  const id = newId(owner.createdAt.getTime());
  const token = TOKEN_PREFIX + secret;
  return { row: await insertToken(queries, { ...owner, id, hash: hashOf(token) }), token };
}

export async function requireRoomForToken(queries: Queries, playerId: string): Promise<void> {
  requireBelowCap(TOKEN_CAP, await countTokens(queries, playerId));
}
