import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import { keyed } from '../../common/idempotency.js';
import { Listeners } from '../../common/listeners.js';
import { BY_ID, readPage, type PageRequest } from '../../common/pages.js';
import type { Authenticator, Caller } from '../../http/access.js';
import { CallerCache } from './caller-cache.js';
import { requireRoomForToken, storeToken, TOKEN_PREFIX } from './new-token.js';
import { ACCOUNT_TOPIC, suspended, type Players } from './players.js';
import {
  deleteToken,
  findSuspensions,
  findTokens,
  updateLabel,
  type Token,
} from './queries/tokens.js';
import { TokenFinder } from './token-finder.js';
import { TokenUse } from './token-use.js';

/** Announce the ids of tokens that were deleted, or whose player was suspended. */
export const REVOKED_TOPIC = 'revoked';
export const SUSPENDED_TOPIC = 'suspended';
const RECHECK_BATCH = 5000;

export class Tokens implements Authenticator {
  readonly use: TokenUse;
  private readonly cache = new CallerCache();
  private readonly finder: TokenFinder;
  private readonly revocationListeners = new Listeners<Refusal>();

  constructor(
    private readonly context: Context,
    private readonly players: Players,
  ) {
    const { database, feed, background } = context;
    this.finder = new TokenFinder(database.queries);
    this.use = new TokenUse(context, () => this.revocationListeners.keys());
    feed.onHint(REVOKED_TOPIC, (tokenId) => this.cutOff(tokenId, revoked()));
    feed.onHint(SUSPENDED_TOPIC, (tokenId) => this.cutOff(tokenId, suspended()));
    feed.onHint(ACCOUNT_TOPIC, (playerId) => this.cache.forget(playerId));
    feed.on('lost', () => this.cache.clear());
    feed.on('regained', () => {
      this.cache.clear();
      background.runUntilAvailable('check tokens again', () => this.recheck());
    });
  }

  recall(token: string): Caller | undefined {
    return this.cache.get(token);
  }

  async authenticate(token: string, overLimit: boolean): Promise<Caller> {
    const recalled = this.recall(token);
    if (recalled) return recalled;

    const { invalidations } = this.cache;
    const found = await this.finder.find(token, overLimit);
    if (!found) throw new Refusal('unauthenticated', 'This token is unknown or was revoked.');
    const account = await this.players.account(found.playerId);
    // It has proved good, so it need not wait again.
    if (invalidations !== this.cache.invalidations) return this.authenticate(token, false);
    if (account.player.deleted) throw revoked();
    if (account.suspended) throw suspended();

    const caller = { player: account.player, isAdmin: account.admin, tokenId: found.id, token };
    // Noted once a minute at most, as a cached token does not come here.
    this.use.note(found.id);
    // Without the change feed, a revocation on another node would go unheard.
    if (this.context.feed.isConnected) this.cache.add(caller);
    return caller;
  }

  async issue(caller: Caller, label: string | null, key?: string) {
    const { idempotency, clock, settings } = this.context;
    const playerId = caller.player.id;
    const request = keyed(playerId, key, 'issueToken', caller.tokenId, label);
    const { secret, ...issued } = await idempotency.onceWithSecret(
      request,
      caller.token,
      async (queries, secret) => {
        if (settings.limits) await requireRoomForToken(queries, playerId);
        const createdAt = new Date(clock.now());
        const { id } = await storeToken(queries, { playerId, label, createdAt }, secret);
        return { id, label, createdAt: createdAt.toISOString() };
      },
    );
    const token = TOKEN_PREFIX + secret;
    return { ...issued, lastUsedAt: null, issuedByAdmin: false, current: false, token };
  }

  list(caller: Caller, page: PageRequest) {
    return readPage(page, BY_ID, async (afterId, take) => {
      const rows = await findTokens(this.context.database.queries, caller.player.id, afterId, take);
      return rows.map((row) => this.show(row, caller));
    });
  }

  async relabel(caller: Caller, id: string, label: string) {
    const token = await updateLabel(this.context.database.queries, caller.player.id, id, label);
    if (!token) throw noSuchToken();
    return this.show(token, caller);
  }

  async revoke(playerId: string, tokenId: string): Promise<void> {
    const { database, feed } = this.context;
    await feed.transaction(database, async (queries, announce) => {
      if (!(await deleteToken(queries, playerId, tokenId))) throw noSuchToken();
      await announce(queries, REVOKED_TOPIC, [tokenId]);
    });
  }

  onRevoked(tokenId: string, listener: (why: Refusal) => void): () => void {
    return this.revocationListeners.add(tokenId, listener);
  }

  private show({ id, label, createdAt, lastUsedAt, issuedByAdmin }: Token, caller: Caller) {
    return {
      id,
      label,
      createdAt: createdAt.toISOString(),
      lastUsedAt: this.use.lastUse(id, lastUsedAt)?.toISOString() ?? null,
      issuedByAdmin,
      current: id === caller.tokenId,
    };
  }

  private cutOff(tokenId: string, why: Refusal): void {
    this.cache.forget(tokenId);
    this.revocationListeners.emit(tokenId, why);
  }

  private async recheck(): Promise<void> {
    const unchecked = this.revocationListeners.keys();
    while (unchecked.length > 0) {
      const ids = unchecked.splice(0, RECHECK_BATCH);
      const suspensions = await findSuspensions(this.context.database.queries, ids);
      for (const id of ids) {
        if (!suspensions.has(id)) this.cutOff(id, revoked());
        else if (suspensions.get(id)) this.cutOff(id, suspended());
      }
    }
  }
}

function revoked(): Refusal {
  return new Refusal('unauthenticated', 'This token was revoked.');
}

function noSuchToken(): Refusal {
  return new Refusal('not_found', 'You have no token with that id.');
}
