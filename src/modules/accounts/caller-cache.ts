import { LRUCache } from 'lru-cache';
import { Listeners } from '../../common/listeners.js';
import type { Caller } from '../../http/access.js';

const CACHED_MS = 60_000;

/** The tokens that were checked lately. It keeps look-ups off the path of a move. */
export class CallerCache {
  /** Counted so that a look-up that raced a revocation is made again. */
  invalidations = 0;
  /** Each cached token listens under its own id and under its player's. */
  private readonly forgotten = new Listeners<void>();
  private readonly entries = new LRUCache<string, { caller: Caller; stops: (() => void)[] }>({
    max: 50_000,
    ttl: CACHED_MS,
    dispose: ({ stops }) => stops.forEach((stop) => stop()),
  });

  get(token: string): Caller | undefined {
    return this.entries.get(token)?.caller;
  }

  add(caller: Caller): void {
    const { token, tokenId, player } = caller;
    const listen = (id: string) => this.forgotten.add(id, () => this.entries.delete(token));
    this.entries.set(token, { caller, stops: [listen(tokenId), listen(player.id)] });
  }

  /** Takes the id of a token or of a player. */
  forget(id: string): void {
    this.invalidations++;
    this.forgotten.emit(id);
  }

  clear(): void {
    this.invalidations++;
    this.entries.clear();
  }
}
