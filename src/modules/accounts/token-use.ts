import type { Job } from '../../common/background.js';
import type { Context } from '../../common/context.js';
import { markTokensUsed } from './queries/tokens.js';

/** A stored time is rewritten only once it is this old. */
const PRECISION_MS = 3 * 60_000;
const BATCH = 1000;

/** Stores when tokens were last used, in batches, so that no request waits for a write. */
export class TokenUse implements Job {
  readonly name = 'record the use of tokens';
  readonly everyMs = 15_000;
  private readonly unstored = new Set<string>();

  constructor(
    private readonly context: Context,
    /** The tokens that hold a socket or a poll open. */
    private readonly connected: () => string[],
  ) {}

  note(tokenId: string): void {
    this.unstored.add(tokenId);
  }

  /** A token whose latest use is not stored yet counts as used now. */
  lastUse(tokenId: string, stored: Date | null): Date | null {
    return this.unstored.has(tokenId) ? new Date(this.context.clock.now()) : stored;
  }

  async run(): Promise<void> {
    const { database, clock } = this.context;
    const ids = [...new Set([...this.unstored, ...this.connected()])];
    while (ids.length > 0) {
      const [batch, now] = [ids.splice(0, BATCH), clock.now()];
      await markTokensUsed(database.queries, batch, new Date(now), new Date(now - PRECISION_MS));
      for (const id of batch) this.unstored.delete(id);
    }
  }
}
