import { invalidField, Refusal } from '../../base/refusal.js';
import { withRead } from '../../base/scopes.js';
import type { Context } from '../../common/context.js';
import { keyed } from '../../common/idempotency.js';
import { Listeners } from '../../common/listeners.js';
import { BY_ID, readPage, type PageRequest } from '../../common/pages.js';
import type { Authenticator, Caller } from '../../http/access.js';
import { CallerCache } from './caller-cache.js';
import { requireRoomForToken, storeToken, TOKEN_PREFIX } from './new-token.js';
import { ACCOUNT_TOPIC, suspended, type Players } from './players.js';
import {
  deleteExpiredTokens,
  deleteToken,
  findSuspensions,
  findTokens,
  updateLabel,
  type Token,
} from './queries/tokens.js';
import type { NewToken } from './schemas.js';
import { TokenFinder } from './token-finder.js';
import { TokenUse } from './token-use.js';

/** Announce the ids of tokens that were deleted, or whose player was suspended. */
export const REVOKED_TOPIC = 'revoked';
export const SUSPENDED_TOPIC = 'suspended';
const RECHECK_BATCH = 5000;
const PRUNE_BATCH = 500;
/** A timer cannot be set further ahead than 24 days. */
const MAX_TIMER_MS = 24 * 3600_000;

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
    const caller = this.cache.get(token);
    return caller && this.msLeft(caller) > 0 ? caller : undefined;
  }

  async authenticate(token: string, overLimit: boolean): Promise<Caller> {
    const recalled = this.recall(token);
    if (recalled) return recalled;

    const { invalidations } = this.cache;
    const found = await this.finder.find(token, overLimit);
    if (!found)
      throw new Refusal('unauthenticated', 'This token is unknown, has expired or was revoked.');
    const expiresAt = found.expiresAt?.getTime() ?? null;
    if (this.msLeft({ expiresAt }) === 0) throw expired();
    const account = await this.players.account(found.playerId);
    // It has proved good, so it need not wait again.
    if (invalidations !== this.cache.invalidations) return this.authenticate(token, false);
    if (account.player.deleted) throw revoked();
    if (account.suspended) throw suspended();

    const { player, admin: isAdmin } = account;
    const caller = {
      player,
      isAdmin,
      tokenId: found.id,
      token,
      scopes: scopesOf(found),
      expiresAt,
    };
    // Noted once a minute at most, as a cached token does not come here.
    this.use.note(found.id);
    // Without the change feed, a revocation on another node would go unheard.
    if (this.context.feed.isConnected) this.cache.add(caller);
    return caller;
  }

  async issue(caller: Caller, wanted: NewToken, key?: string) {
    const { idempotency, clock, settings } = this.context;
    const playerId = caller.player.id;
    const label = wanted.label ?? null;
    const scopes = wanted.scopes ? withRead(wanted.scopes) : [];
    const expiresAt = wanted.expiresAt === undefined ? null : new Date(wanted.expiresAt);
    const request = keyed(playerId, key, 'issueToken', caller.tokenId, label, scopes, expiresAt);
    const { secret, ...issued } = await idempotency.onceWithSecret(
      request,
      caller.token,
      async (queries, secret) => {
        const createdAt = new Date(clock.now());
        if (expiresAt && expiresAt <= createdAt)
          throw invalidField('expiresAt', 'must be in the future');
        if (settings.limits) await requireRoomForToken(queries, playerId);
        const terms = { playerId, label, scopes, expiresAt, createdAt };
        return this.show((await storeToken(queries, terms, secret)).row, caller);
      },
    );
    return { ...issued, token: TOKEN_PREFIX + secret };
  }

  list(caller: Caller, page: PageRequest, playerId = caller.player.id) {
    return readPage(page, BY_ID, async (afterId, take) => {
      const rows = await findTokens(this.context.database.queries, playerId, afterId, take);
      return rows.map((row) => this.show(row, caller));
    });
  }

  async relabel(caller: Caller, id: string, label: string) {
    const token = await updateLabel(this.context.database.queries, caller.player.id, id, label);
    if (!token) throw noSuchToken();
    return this.show(token, caller);
  }

  async revoke(playerId: string, tokenId: string): Promise<void> {
    if (!(await this.delete(playerId, tokenId))) throw noSuchToken();
  }

  /** Returns whether the player had it. */
  delete(playerId: string, tokenId: string): Promise<boolean> {
    const { database, feed } = this.context;
    return feed.transaction(database, async (queries, announce) => {
      const had = await deleteToken(queries, playerId, tokenId);
      if (had) await announce(queries, REVOKED_TOPIC, [tokenId]);
      return had;
    });
  }

  /** Deletes expired tokens, and with them what they set up. */
  async prune(): Promise<void> {
    const { database, feed, clock } = this.context;
    await feed.transaction(database, async (queries, announce) => {
      const ids = await deleteExpiredTokens(queries, new Date(clock.now()), PRUNE_BATCH);
      await announce(queries, REVOKED_TOPIC, ids);
    });
  }

  onRevoked(caller: Caller, listener: (why: Refusal) => void): () => void {
    const stop = this.revocationListeners.add(caller.tokenId, listener);
    if (caller.expiresAt === null) return stop;
    const check = () => (this.msLeft(caller) > 0 ? (timer = later()) : listener(expired()));
    const later = (): NodeJS.Timeout =>
      setTimeout(check, Math.min(this.msLeft(caller), MAX_TIMER_MS));
    let timer = later();
    return () => {
      clearTimeout(timer);
      stop();
    };
  }

  private msLeft({ expiresAt }: Pick<Caller, 'expiresAt'>): number {
    return expiresAt === null ? Infinity : Math.max(0, expiresAt - this.context.clock.now());
  }

  private show(token: Token, caller: Caller) {
    const { id, label, createdAt, lastUsedAt, expiresAt, issuedByAdmin, clientId } = token;
    return {
      id,
      label,
      scopes: scopesOf(token),
      app: clientId === null ? null : { clientId, origin: token.appOrigin },
      createdAt: createdAt.toISOString(),
      expiresAt: expiresAt?.toISOString() ?? null,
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

function scopesOf({ scopes }: Pick<Token, 'scopes'>) {
  return scopes.length > 0 ? withRead(scopes) : null;
}

function expired(): Refusal {
  return new Refusal('unauthenticated', 'This token has expired.');
}

function revoked(): Refusal {
  return new Refusal('unauthenticated', 'This token was revoked.');
}

function noSuchToken(): Refusal {
  return new Refusal('not_found', 'You have no token with that id.');
}
