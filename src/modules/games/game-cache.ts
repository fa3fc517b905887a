import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import type { Context } from '../../common/context.js';
import type { GameEvent } from '../../engine/rules.js';
import type { Change } from '../../match/draft.js';
import { isMatchEvent, type StoredEvent } from '../../match/events.js';
import { evolve, fold } from '../../match/fold.js';
import { playersIn, type Position } from '../../match/match.js';
import { noSuchGame } from '../../match/refusal.js';
import { showGame, type Directory } from '../../match/view.js';
import type { Players } from '../accounts/index.js';
import { logReader, type LogTail } from './queries/read-log.js';

const MAX_GAMES = 20_000;
const MAX_EVENTS = 500_000;

/** A position, with the names that it takes to show it. */
export interface NamedPosition extends Position {
  readonly directory: Directory;
}

/** A committed version of a game. */
export interface HostedGame extends NamedPosition {
  readonly version: number;
  /** The whole log: event n is at index n - 1. */
  readonly events: readonly StoredEvent[];
}

/** Folded games. `peek` may be behind another node's commits; `read` checks with the database. */
export class GameCache extends EventEmitter<{ advanced: [game: HostedGame] }> {
  private readonly games = new LRUCache<string, HostedGame>({
    max: MAX_GAMES,
    maxSize: MAX_EVENTS,
    sizeCalculation: ({ events }) => events.length,
  });
  private readonly readLog;

  constructor(
    context: Context,
    private readonly players: Players,
  ) {
    super();
    this.readLog = logReader(context.database.queries);
    // After a failover to a lagging standby, a cached version number may mean other events.
    context.feed.on('lost', () => this.games.clear());
  }

  get size(): number {
    return this.games.size;
  }

  peek(id: string): HostedGame | undefined {
    return this.games.get(id);
  }

  /** The game with every commit that was made, on any node, before this call. */
  async read(id: string): Promise<HostedGame> {
    const game = await this.find(id);
    if (!game) throw noSuchGame();
    return game;
  }

  /** As `read`, but null for a game that does not exist. */
  async find(id: string): Promise<HostedGame | null> {
    const known = this.peek(id);
    const tail = await this.readLog({ gameId: id, after: known?.match.seq ?? 0 });
    if (!tail) return null;

    const latest = this.peek(id) ?? known;
    if (known && tail.version < known.version) {
      // The database is behind the cache, after a restore or a failover. The database wins.
      this.drop(id);
      return this.find(id);
    }
    if (latest && latest.version >= tail.version) return latest;
    return this.keep(await this.extended(id, known, tail));
  }

  /** What a game will be once a change commits. Built before the commit, as building may fail. */
  async changed(game: HostedGame | null, { match, orders, events }: Change): Promise<HostedGame> {
    const version = (game?.version ?? 0) + 1;
    return {
      match,
      orders,
      version,
      events: game ? game.events.concat(events) : events,
      directory: await this.directoryAfter(game, events),
    };
  }

  /** Caches a committed version, and returns the latest one known. */
  keep(game: HostedGame): HostedGame {
    const known = this.peek(game.match.id);
    if (known && known.version > game.version) return known;
    this.games.set(game.match.id, game);
    if (known?.version !== game.version) this.emit('advanced', game);
    return game;
  }

  drop(id: string): void {
    this.games.delete(id);
  }

  private async extended(
    id: string,
    known: HostedGame | undefined,
    tail: LogTail,
  ): Promise<HostedGame> {
    const { version, orders } = tail;
    const match = known ? tail.events.reduce(evolve, known.match) : fold(id, tail.events);
    if (match.seq !== tail.seq)
      throw new Error(`Game ${id} has ${match.seq} of ${tail.seq} events`);
    const directory = await this.directoryAfter(known, tail.events);
    // A corrupt game may fold, yet throw when shown. Failing here lets lists leave it out.
    if (!known)
      for (const viewer of playersIn(match)) showGame({ match, orders }, directory, viewer);
    return {
      match,
      orders,
      version,
      events: known ? known.events.concat(tail.events) : tail.events,
      directory,
    };
  }

  /** Players who left the lobby stay in it, for views of the past. */
  private async directoryAfter(
    game: HostedGame | null | undefined,
    events: readonly StoredEvent[],
  ): Promise<Directory> {
    const joined = events.flatMap(joinerIn);
    if (game && joined.length === 0) return game.directory;
    return this.players.directoryOf([...(game?.directory.keys() ?? []), ...joined]);
  }
}

function joinerIn(event: GameEvent): string[] {
  const joins = isMatchEvent(event) && event.type === 'playerJoined' && event.data.level === null;
  return joins ? [event.data.playerId] : [];
}
