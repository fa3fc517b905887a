import type { Context } from '../../common/context.js';
import { DueWork } from '../../common/due-work.js';
import { earliestDueIn } from '../../db/next-due.js';
import type { BotMoves } from './bot-moves.js';
import { BotTurns } from './bot-turns.js';
import type { Commands } from './commands.js';
import type { Deadlines } from './deadlines.js';
import type { GameCache } from './game-cache.js';
import { dueGames } from './queries/waiting.js';

const BATCH = 200;

/**
 * Finds overdue deadlines and bots' turns. Every node sweeps, and the version check in each commit
 * makes each take effect once.
 */
export function createSweep(
  context: Context,
  cache: GameCache,
  commands: Commands,
  deadlines: Deadlines,
  bots: BotMoves,
): DueWork {
  const { database, uptime } = context;
  const sweep: DueWork = new DueWork(context, {
    name: 'move an overdue game on',
    everyMs: 250,
    nextDue: earliestDueIn('games'),
    idField: 'gameId',
    findDue: (now) => (uptime.isUp ? dueGames(database.queries, now, BATCH) : Promise.resolve([])),
    async handle(gameId) {
      await deadlines.enforce(gameId);
      botTurns.take(cache.peek(gameId) ?? (await cache.read(gameId)));
    },
  });
  const botTurns = new BotTurns(context, commands, bots, sweep);
  // A game's commit is one statement, and so is not reported by `inTransaction`.
  commands.on('committed', () => database.commits.emit('commit'));
  return sweep;
}
