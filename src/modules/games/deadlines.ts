import type { Context } from '../../common/context.js';
import { DueWork } from '../../common/due-work.js';
import { Draft } from '../../match/draft.js';
import { enforceDeadline } from '../../match/moves.js';
import { creditOutages, secondsOwed } from '../../match/outages.js';
import type { Commands } from './commands.js';
import type { GameCache, HostedGame } from './game-cache.js';
import { dueGames } from './queries/waiting.js';

/**
 * After a short outage, such as an upgrade, a distant deadline is extended only if it is reached.
 * Otherwise each restart would add an event to every game.
 */
const SHORT_OUTAGE_MS = 60_000;
const DISTANT_MS = 3600_000;
const END_OF_TIME = Date.UTC(9999, 0);
/** Small, because these commits are batched with players' moves, and would delay them. */
const BATCH = 50;

/** Enforces deadlines, but first gives back the time lost to outages. */
export class Deadlines {
  /** Extends deadlines ahead of time, so that players see them. `enforce` covers any that it misses. */
  readonly job: DueWork;
  /** The end of the last outage that this node has extended deadlines for. */
  private extendedUntil: number;

  constructor(
    private readonly context: Context,
    private readonly cache: GameCache,
    private readonly commands: Commands,
  ) {
    this.extendedUntil = context.clock.now() - 1;
    this.job = new DueWork(context, {
      name: 'extend a deadline',
      // It is woken by an outage, so this is only for a run that failed.
      everyMs: 10_000,
      idField: 'gameId',
      findDue: () => this.gamesOwedTime(),
      handle: (gameId) => this.readAfterOutageCredit(gameId),
    });
    context.uptime.on('outages', () => context.background.wake(this.job));
  }

  async enforce(gameId: string): Promise<void> {
    const { uptime } = this.context;
    await this.commands.run(gameId, (game, now) => {
      // Asked here, as an outage may have begun while the command waited.
      if (!uptime.isUp) return new Draft(game, now);
      const credited = creditOutages(game, uptime.outages, now);
      return credited.events.length > 0 ? credited : enforceDeadline(game, now);
    });
  }

  /** A game with all the time that it is owed. */
  async readAfterOutageCredit(gameId: string): Promise<HostedGame> {
    const { uptime } = this.context;
    await uptime.confirm();
    const game = await this.cache.read(gameId);
    if (secondsOwed(game.match, uptime.outages) === 0) return game;
    await this.commands.run(gameId, (latest, now) => creditOutages(latest, uptime.outages, now));
    return this.cache.read(gameId);
  }

  private async *gamesOwedTime(): AsyncGenerator<string[]> {
    const { database, uptime } = this.context;
    const outages = uptime.outages.filter(({ endedAt }) => endedAt > this.extendedUntil);
    const latest = outages.at(-1);
    if (!latest) return;
    const areShort = outages.every(({ beganAt, endedAt }) => endedAt - beganAt < SHORT_OUTAGE_MS);
    const until = new Date(areShort ? latest.endedAt + DISTANT_MS : END_OF_TIME);
    yield* dueGames(database.queries, until, BATCH);
    this.extendedUntil = latest.endedAt;
  }
}
