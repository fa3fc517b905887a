import { LRUCache } from 'lru-cache';
import type { Context } from '../../common/context.js';
import { DatabaseUnavailable } from '../../db/errors.js';

const BACKOFF_MS = 60_000;

/** Games whose deadline or bot's turn threw. The sweep skips each for a minute. */
export class Backoff {
  private readonly retryAt = new LRUCache<string, number>({ max: 10_000 });

  constructor(private readonly context: Context) {}

  isBackingOff(gameId: string): boolean {
    return (this.retryAt.get(gameId) ?? 0) > this.context.clock.now();
  }

  /** Never rejects. An outage is not the game's fault, so it causes no backoff. */
  async attempt(gameId: string, name: string, task: () => Promise<unknown>): Promise<void> {
    const { clock, log } = this.context;
    try {
      await task();
    } catch (error) {
      if (error instanceof DatabaseUnavailable) return;
      this.retryAt.set(gameId, clock.now() + BACKOFF_MS);
      log.error({ err: error, gameId }, `Failed to ${name}`);
    }
  }
}
