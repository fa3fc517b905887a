import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import { DueWork } from '../../common/due-work.js';
import { areBanksInUse } from '../../match/clock.js';
import { Draft, type Change } from '../../match/draft.js';
import type { Position } from '../../match/match.js';
import { enforceDeadline } from '../../match/moves.js';
import { extendDeadline, secondsOwed, type Outage } from '../../match/outages.js';
import type { Commands } from './commands.js';
import type { Command } from './decide.js';
import type { GameCache, HostedGame } from './game-cache.js';
import { dueGames } from './queries/waiting.js';

/**
 * After a short outage, such as an upgrade, a distant deadline is extended only if it is reached.
 * Otherwise each restart would add an event to every game.
 */
const SHORT_OUTAGE_MS = 60_000;
const DISTANT_MS = 3600_000;
const END_OF_TIME = Date.UTC(9999, 0);
/** Small, as players' moves share statements with these. */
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
      everyMs: 250,
      idField: 'gameId',
      findDue: () => this.gamesOwedTime(),
      handle: (gameId) => this.readExtended(gameId),
    });
  }

  async enforce(gameId: string): Promise<void> {
    await this.commands.run(gameId, { decide: (game, now) => this.decide(game, now) });
  }

  /** A game with all the time that it is owed. */
  async readExtended(gameId: string): Promise<HostedGame> {
    const { uptime } = this.context;
    await uptime.confirm();
    const game = await this.cache.read(gameId);
    if (secondsOwed(game.match, uptime.outages) === 0) return game;
    await this.commands.run(gameId, { decide: (latest, now) => this.extend(latest, now) });
    return this.cache.read(gameId);
  }

  /**
   * For a player's move, which may come before its game is extended. It would then pay for the
   * outage from a time bank, so the time is given back first.
   */
  sparingBanks(move: Command['decide']): Command['decide'] {
    return (game, now) => {
      if (!areBanksInUse(game.match, now)) return move(game, now);
      if (!this.context.uptime.isUp) {
        const detail = 'The server is working out the time lost to an outage: try again.';
        throw new Refusal('unavailable', detail, { retryAfter: 1 });
      }
      const extended = this.extend(game, now);
      const { match, orders, events } = move(extended, now);
      return { match, orders, events: [...extended.events, ...events] };
    };
  }

  private async *gamesOwedTime(): AsyncGenerator<string[]> {
    const { database, uptime } = this.context;
    const outages = uptime.outages.filter(({ endedAt }) => endedAt > this.extendedUntil);
    const latest = outages.at(-1);
    if (!latest) return;
    const until = new Date(outages.every(isShort) ? latest.endedAt + DISTANT_MS : END_OF_TIME);
    yield* dueGames(database.queries, until, BATCH);
    this.extendedUntil = latest.endedAt;
  }

  private decide(game: Position, now: number): Change {
    // Asked here, as an outage may have begun while the command waited.
    if (!this.context.uptime.isUp) return new Draft(game, now);
    const extended = this.extend(game, now);
    return extended.events.length > 0 ? extended : enforceDeadline(game, now);
  }

  private extend(game: Position, now: number): Change {
    return extendDeadline(game, secondsOwed(game.match, this.context.uptime.outages), now);
  }
}

function isShort({ beganAt, endedAt }: Outage): boolean {
  return endedAt - beganAt < SHORT_OUTAGE_MS;
}
