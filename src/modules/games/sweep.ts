import { LRUCache } from 'lru-cache';
import { enforceDeadline } from '../../match/moves.js';
import { isDatabaseUnavailable } from '../../db/errors.js';
import { findDueGames, type Waiting } from './queries/waiting.js';
import type { BotTurns } from './bot-turns.js';
import type { Commands } from './commands.js';
import type { Context } from '../../common/context.js';

const EVERY_MS = 250;
const BATCH = 200;
const REST_AFTER_FAILURE_MS = 60_000;

/**
 * Finds overdue deadlines and bot turns in the database, so none depends on the process that set it.
 * Every node sweeps; the compare-and-swap is what makes each happen once.
 */
export class Sweep {
  private readonly failed = new LRUCache<string, true>({ max: 10_000, ttl: REST_AFTER_FAILURE_MS });

  constructor(
    private readonly context: Context,
    private readonly commands: Commands,
    private readonly botTurns: BotTurns,
  ) {
    context.background.every(EVERY_MS, 'sweep deadlines', () => this.run());
  }

  async run(): Promise<void> {
    const { database, clock, background } = this.context;
    const now = new Date(clock.now());
    let due: Waiting[] = [];
    do {
      due = await findDueGames(database.queries, now, due.at(-1), BATCH);
      await Promise.all(due.map(({ gameId }) => this.attend(gameId)));
    } while (due.length === BATCH && !background.signal.aborted);
  }

  private async attend(gameId: string): Promise<void> {
    if (this.failed.has(gameId)) return;
    try {
      this.botTurns.take(await this.commands.run(gameId, { decide: enforceDeadline }));
    } catch (error) {
      if (isDatabaseUnavailable(error)) return;
      this.failed.set(gameId, true);
      this.context.log.error({ err: error, gameId }, 'Failed to move an overdue game on');
    }
  }
}
