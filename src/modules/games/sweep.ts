import type { Job } from '../../common/background.js';
import type { Context } from '../../common/context.js';
import { enforceDeadline } from '../../match/moves.js';
import type { Backoff } from './backoff.js';
import type { BotTurns } from './bot-turns.js';
import type { Commands } from './commands.js';
import type { GameCache } from './game-cache.js';
import { findDueGames, type Waiting } from './queries/waiting.js';

const BATCH = 200;

/**
 * Finds overdue deadlines and bots' turns in the database, so that a crash loses none. Every node
 * sweeps, and the version check in each commit makes each take effect once.
 */
export class Sweep implements Job {
  readonly name = 'sweep deadlines';
  readonly everyMs = 250;

  constructor(
    private readonly context: Context,
    private readonly cache: GameCache,
    private readonly commands: Commands,
    private readonly botTurns: BotTurns,
    private readonly backoff: Backoff,
  ) {}

  async run(): Promise<void> {
    const { database, clock, background } = this.context;
    const now = new Date(clock.now());
    let due: Waiting[] = [];
    do {
      due = await findDueGames(database.queries, now, due.at(-1), BATCH);
      await Promise.all(due.map(({ gameId }) => this.advance(gameId)));
    } while (due.length === BATCH && !background.signal.aborted);
  }

  private async advance(gameId: string): Promise<void> {
    if (this.backoff.isBackingOff(gameId)) return;
    await this.backoff.attempt(gameId, 'move an overdue game on', async () => {
      await this.commands.run(gameId, { decide: enforceDeadline });
      this.botTurns.take(this.cache.peek(gameId) ?? (await this.cache.read(gameId)));
    });
  }
}
