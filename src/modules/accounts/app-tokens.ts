import type { Context } from '../../common/context.js';
import { hashOf, randomSecret } from '../../common/secrets.js';
import type { Queries } from '../../db/database.js';
import { requireRoomForToken, storeToken } from './new-token.js';
import { lockAccount } from './queries/accounts.js';
import { findToken, findTokensByHash, type Token } from './queries/tokens.js';
import type { Tokens } from './tokens.js';

type AppTerms = Pick<Token, 'scopes' | 'clientId' | 'appOrigin' | 'expiresAt'>;

/** What the `oauth` module may do with tokens. */
export class AppTokens {
  constructor(
    private readonly context: Context,
    private readonly tokens: Tokens,
  ) {}

  async requireRoom(queries: Queries, playerId: string): Promise<void> {
    if (this.context.settings.limits) await requireRoomForToken(queries, playerId);
  }

  /** For the player of the token that approved. Null if that has ended, or they are suspended. */
  async issue(queries: Queries, approverId: string, terms: AppTerms) {
    const createdAt = new Date(this.context.clock.now());
    const approver = await findToken(queries, approverId);
    if (!approver || (approver.expiresAt && approver.expiresAt <= createdAt)) return null;
    const account = await lockAccount(queries, approver.playerId);
    if (!account || account.suspended || account.player.deleted) return null;
    const playerId = account.player.id;
    await this.requireRoom(queries, playerId);
    return storeToken(queries, { ...terms, playerId, createdAt }, randomSecret());
  }

  /** It does nothing for a token that is gone. */
  async revoke(which: { id: string } | { token: string }): Promise<void> {
    const { queries } = this.context.database;
    const [found] =
      'id' in which
        ? [await findToken(queries, which.id)]
        : await findTokensByHash(queries, [hashOf(which.token)]);
    if (found) await this.tokens.delete(found.playerId, found.id);
  }
}
