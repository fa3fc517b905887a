import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { hashOf } from '../../common/secrets.js';
import { batched } from '../../db/batcher.js';
import type { Queries } from '../../db/database.js';
import { TOKEN_FORM } from './new-token.js';
import { findTokensByHash, type FoundToken } from './queries/tokens.js';

const SHARED_LOOK_UP_MS = 500;

/** Looks tokens up in the database, in such a way that bad ones cannot keep it busy. */
export class TokenFinder {
  /** Hashes. A token is stored before anyone learns it, so one that is unknown stays so. */
  private readonly unknown = new LRUCache<string, true>({ max: 10_000 });
  private readonly lookUp: (hash: string) => Promise<FoundToken | undefined>;
  private sharedLookUp: Promise<unknown> | null = null;

  constructor(queries: Queries) {
    this.lookUp = batched((hashes) => findTokensByHash(queries, hashes));
  }

  /**
   * Only the database can tell a new guess from a good token. So an `overLimit` caller is not simply
   * refused, but gets no query of its own: it waits for one that all such callers share.
   */
  async find(token: string, overLimit: boolean): Promise<FoundToken | undefined> {
    const hash = hashOf(token);
    if (!TOKEN_FORM.test(token) || this.unknown.get(hash)) return undefined;
    if (overLimit) {
      await (this.sharedLookUp ??= sleep(SHARED_LOOK_UP_MS).then(() => (this.sharedLookUp = null)));
    }
    const found = await this.lookUp(hash);
    if (!found) this.unknown.set(hash, true);
    return found;
  }
}
