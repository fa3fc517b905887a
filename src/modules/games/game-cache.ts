import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { noSuchGame } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import type { GameEvent } from '../../engine/rules.js';
import type { Change } from '../../match/draft.js';
import { isMatchEvent, type StoredEvent } from '../../match/events.js';
import { historyWith, NO_HISTORY } from '../../match/history.js';
import { playersIn, type Position } from '../../match/match.js';
import { showGame, type Directory } from '../../match/view.js';
import type { Players } from '../accounts/index.js';
import { foldedWith, loadLog, type FoldedLog } from './load-log.js';
import { logReaders, type LogTail } from './queries/read-log.js';

const MAX_GAMES = 20_000;
const MAX_EVENTS = 500_000;
const BYTES_PER_EVENT = 200;

/** A position, with the names that it takes to show it. */
export interface NamedPosition extends Position {
  readonly directory: Directory;
}

/** A committed version of a game. */
export interface HostedGame extends NamedPosition, FoldedLog {
  readonly version: number;
}

/** Folded games. `peek` may be behind another node's commits; `read` checks with the database. */
export class GameCache extends EventEmitter<{ advanced: [game: HostedGame] }> {
  private readonly games = new LRUCache<string, HostedGame>({
    max: MAX_GAMES,
    maxSize: MAX_EVENTS,
    sizeCalculation: sizeOf,
  });
  private readonly loading = new Map<string, Promise<HostedGame | null>>();
  private readonly logs;

  constructor(
    context: Context,
    private readonly players: Players,
  ) {
    super();
    this.logs = logReaders(context.database.queries);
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
    const game = await (known ? this.catchUp(id, known) : this.load(id));
    if (!game || this.players.isCurrent(game.directory)) return game;
    return this.store({ ...game, directory: await this.directoryAfter(game, []) });
  }

  /** What a game will be once a change commits. Built before the commit, as building may fail. */
  async withChange(
    game: HostedGame | null,
    { match, orders, events }: Change,
  ): Promise<HostedGame> {
    const version = (game?.version ?? 0) + 1;
    return {
      match,
      orders,
      version,
      termsVersion: game?.termsVersion ?? 0,
      ...historyWith(game ?? NO_HISTORY, events, match),
      directory: await this.directoryAfter(game, events),
    };
  }

  /** Caches a committed version, and returns the latest one known. */
  store(game: HostedGame): HostedGame {
    const known = this.peek(game.match.id);
    if (known && known.version > game.version) return known;
    this.games.set(game.match.id, game);
    if (known?.version !== game.version) this.emit('advanced', game);
    return game;
  }

  drop(id: string): void {
    this.games.delete(id);
  }

  private async catchUp(id: string, known: HostedGame | undefined): Promise<HostedGame | null> {
    const tail = await this.logs.catchUp({ gameId: id, after: known?.match.seq ?? 0 });
    if (!tail) return null;

    const latest = this.peek(id) ?? known;
    if (known && tail.version < known.version) {
      // The database is behind the cache, after a restore or a failover. The database wins.
      this.drop(id);
      return this.load(id);
    }
    if (latest && latest.version >= tail.version) return latest;
    const isRewritten = known !== undefined && known.termsVersion !== tail.termsVersion;
    if (tail.hasMore || isRewritten) return this.load(id, known);
    return this.storeLoaded(known, foldedWith(id, known, tail), tail);
  }

  /** Readers share one load. It began before the later ones came, so they catch up after it. */
  private async load(id: string, known?: HostedGame): Promise<HostedGame | null> {
    const running = this.loading.get(id);
    if (running) return this.catchUp(id, (await running) ?? undefined);

    const loading = loadLog(this.logs.load, id, known)
      .then((loaded) => loaded && this.storeLoaded(known, loaded.log, loaded.tail))
      .finally(() => this.loading.delete(id));
    this.loading.set(id, loading);
    return loading;
  }

  private async storeLoaded(
    known: HostedGame | undefined,
    log: FoldedLog,
    { seq, version, orders }: LogTail,
  ): Promise<HostedGame> {
    const { match, events } = log;
    if (match.seq !== seq) throw new Error(`Game ${match.id} has ${match.seq} of ${seq} events`);
    const directory = await this.directoryAfter(known, events.slice(known?.match.seq));
    // A corrupt game may fold, yet throw when shown. Failing here lets lists leave it out.
    if (!known)
      for (const viewer of playersIn(match)) showGame({ match, orders }, directory, viewer);
    return this.store({ ...log, orders, version, directory });
  }

  /** Invitees, and players who left the lobby, stay in it, for views of the past. */
  private async directoryAfter(
    game: HostedGame | null | undefined,
    events: readonly StoredEvent[],
  ): Promise<Directory> {
    const named = events.flatMap(playersNamedIn);
    if (game && named.length === 0 && this.players.isCurrent(game.directory)) return game.directory;
    return this.players.directoryOf([...(game?.directory.keys() ?? []), ...named]);
  }
}

function playersNamedIn(event: GameEvent): readonly string[] {
  if (!isMatchEvent(event)) return [];
  const { type, data } = event;
  if (type === 'gameCreated') return data.hostId ? [data.hostId] : (data.reservedFor ?? []);
  const namesOne = type === 'playerInvited' || (type === 'playerJoined' && data.level === null);
  return namesOne ? [data.playerId] : [];
}

const optionSizes = new WeakMap<object, number>();

/** In events. A large catalogue takes as much memory as several hundred. */
function sizeOf({ events, match: { terms } }: HostedGame): number {
  let size = optionSizes.get(terms);
  if (size === undefined) {
    size = Math.floor(JSON.stringify(terms.options).length / BYTES_PER_EVENT);
    optionSizes.set(terms, size);
  }
  return events.length + size;
}
