import { LRUCache } from 'lru-cache';
import { v7 as newId } from 'uuid';
import { z } from 'zod';
import { Refusal } from '../../match/refusal.js';
import type { Player } from '../../match/view.js';
import { inTransaction, type Queries } from '../../db/database.js';
import {
  countTokens,
  deleteToken,
  findToken,
  findTokens,
  insertToken,
  survivingTokens,
} from './queries/accounts.js';
import { CAPS, capReached } from '../../common/caps.js';
import type { Context } from '../../common/context.js';
import { keyed, type Idempotency } from '../../common/idempotency.js';
import { Listeners } from '../../common/listeners.js';
import { pageOf, placeIn, type Page, type PageRequest } from '../../common/pages.js';
import type { Players } from './players.js';
import { hashOf, randomSecret, repeatableSecret } from '../../common/secrets.js';

/** Lets secret scanners, and people, tell a token on sight. */
const PREFIX = 'outcry_';
const REVOKED_TOPIC = 'revoked';
const TRUSTED_MS = 60_000;
const RECHECK_BATCH = 5000;

/** A signed-in player, and the token they came with. */
export interface Caller {
  readonly player: Player;
  readonly tokenId: string;
  readonly token: string;
}

export interface TokenView {
  readonly id: string;
  readonly label: string | null;
  readonly createdAt: string;
  readonly current: boolean;
}

export async function storeToken(
  queries: Queries,
  owner: { playerId: string; label: string | null; createdAt: Date },
  secret = randomSecret(),
): Promise<{ id: string; token: string }> {
  const id = newId();
  const token = PREFIX + secret;
  await insertToken(queries, { ...owner, id, hash: hashOf(token) });
  return { id, token };
}

export async function requireRoomForToken(queries: Queries, playerId: string): Promise<void> {
  if ((await countTokens(queries, playerId)) >= CAPS.tokens) {
    throw capReached('tokens', 'revoke one first');
  }
}

export class Tokens {
  /** Keeps look-ups off the path of a move. */
  private readonly trusted = new LRUCache<string, Caller>({ max: 50_000, ttl: TRUSTED_MS });
  private readonly revocationListeners = new Listeners<void>();
  /** Raised on each doubt, so that a look-up that raced a revocation is made again. */
  private doubts = 0;

  constructor(
    private readonly context: Context,
    private readonly players: Players,
    private readonly idempotency: Idempotency,
  ) {
    const { feed, background } = context;
    feed.onHint(REVOKED_TOPIC, (tokenId) => this.forget(tokenId));
    feed.on('lost', () => this.distrustAll());
    feed.on('regained', () => {
      this.distrustAll();
      background.runUntilAvailable('check tokens again', () => this.recheck());
    });
  }

  /** The caller, if the token was checked lately. */
  recall(token: string): Caller | undefined {
    return this.trusted.get(token);
  }

  async authenticate(token: string): Promise<Caller> {
    const recalled = this.recall(token);
    if (recalled) return recalled;

    const doubts = this.doubts;
    const found = await findToken(this.context.database.queries, hashOf(token));
    if (!found) throw new Refusal('unauthenticated', 'This token is unknown or was revoked.');
    const caller = { player: await this.players.get(found.playerId), tokenId: found.id, token };
    if (doubts !== this.doubts) return this.authenticate(token);
    // Without the feed, a revocation on another node would go unheard.
    if (this.context.feed.isConnected) this.trusted.set(token, caller);
    return caller;
  }

  async issue(
    caller: Caller,
    label: string | null,
    key?: string,
  ): Promise<TokenView & { token: string }> {
    const playerId = caller.player.id;
    const request = keyed(playerId, key, 'issueToken', caller.tokenId, label);
    const { nonce, ...issued } = await this.idempotency.once(request, async (queries) => {
      if (this.context.settings.limits) await requireRoomForToken(queries, playerId);
      const nonce = randomSecret();
      const createdAt = new Date(this.context.clock.now());
      const secret = repeatableSecret(caller.token, nonce);
      const { id } = await storeToken(queries, { playerId, label, createdAt }, secret);
      return { id, label, createdAt: createdAt.toISOString(), nonce };
    });
    return { ...issued, current: false, token: PREFIX + repeatableSecret(caller.token, nonce) };
  }

  async list(caller: Caller, { limit, cursor }: PageRequest): Promise<Page<TokenView>> {
    const { queries } = this.context.database;
    const rows = await findTokens(queries, caller.player.id, placeIn(cursor, z.guid()), limit + 1);
    const views = rows.map(({ id, label, createdAt }) => ({
      id,
      label,
      createdAt: createdAt.toISOString(),
      current: id === caller.tokenId,
    }));
    return pageOf(views, limit, ({ id }) => id);
  }

  async revoke(playerId: string, tokenId: string): Promise<void> {
    const { database, feed } = this.context;
    await inTransaction(database, async (queries) => {
      if (!(await deleteToken(queries, playerId, tokenId))) {
        throw new Refusal('not_found', 'You have no token with that id.');
      }
      await feed.hint(queries, REVOKED_TOPIC, tokenId);
    });
    this.forget(tokenId);
  }

  /** Returns how to stop listening. */
  onRevoked(tokenId: string, listener: () => void): () => void {
    return this.revocationListeners.add(tokenId, listener);
  }

  private forget(tokenId: string): void {
    this.doubts++;
    const cached = this.trusted.find((caller) => caller.tokenId === tokenId);
    if (cached) this.trusted.delete(cached.token);
    this.revocationListeners.tell(tokenId);
  }

  private distrustAll(): void {
    this.doubts++;
    this.trusted.clear();
  }

  private async recheck(): Promise<void> {
    const unchecked = this.revocationListeners.keys();
    while (unchecked.length > 0) {
      const ids = unchecked.splice(0, RECHECK_BATCH);
      const surviving = await survivingTokens(this.context.database.queries, ids);
      for (const id of ids) if (!surviving.has(id)) this.forget(id);
    }
  }
}
