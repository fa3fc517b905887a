import type { Context } from '../../common/context.js';
import { Listeners } from '../../common/listeners.js';
import { DatabaseUnavailable } from '../../db/errors.js';
import { CLOSE, type SocketWriter } from '../../http/socket/writer.js';
import { playersToTell } from '../../match/match.js';
import type { GameCache, HostedGame } from './game-cache.js';
import { onGameHint } from './queries/append.js';
import { invitationFinder } from './queries/invitations.js';
import { turnFinder } from './queries/waiting.js';

type Follower = (game: HostedGame) => void;
type SentVersions = () => Iterable<readonly [gameId: string, version: number]>;

/**
 * Tells this node's sockets and held polls of commits, wherever they were made. A follower may be
 * given a version twice, or miss one. Each version has the whole log, so followers keep a cursor.
 */
export class Followers {
  /** The games that wait on a player. */
  readonly find;
  private readonly ofGames = new Listeners<HostedGame>();
  private readonly ofPlayers = new Listeners<HostedGame>();
  private readonly sockets = new Map<SentVersions, SocketWriter>();

  constructor(
    private readonly context: Context,
    private readonly cache: GameCache,
  ) {
    const { queries } = context.database;
    this.find = { turns: turnFinder(queries), invitations: invitationFinder(queries) };
    cache.on('advanced', (game) => this.tell(game));
    onGameHint(context.feed, ({ gameId, version, playerIds }) => {
      const followed = this.ofGames.has(gameId) || playerIds.some((id) => this.ofPlayers.has(id));
      if (followed && version > (cache.peek(gameId)?.version ?? 0)) this.catchUp(gameId);
    });
    context.feed.on('regained', () => {
      this.recheckGames();
      for (const playerId of this.ofPlayers.keys()) {
        this.catchUpOn('turns', playerId);
        this.catchUpOn('invitations', playerId);
      }
    });
  }

  /** Returns how to stop following. */
  followGame(gameId: string, follower: Follower): () => void {
    return this.ofGames.add(gameId, this.guarded(follower));
  }

  /** Follows the player's lobbies, invitations and turns, and their games' ends. Returns how to stop. */
  followPlayer(playerId: string, follower: Follower): () => void {
    return this.ofPlayers.add(playerId, this.guarded(follower));
  }

  /** If a failover loses what a socket was sent, closes it, so that its client reloads the game. */
  closeOnRewind(writer: SocketWriter, sent: SentVersions): () => void {
    this.sockets.set(sent, writer);
    return () => void this.sockets.delete(sent);
  }

  /** Tells the player's followers of each game that already waits on them. */
  catchUpOn(what: keyof Followers['find'], playerId: string): void {
    this.context.background.runUntilAvailable(`catch up on ${what}`, async () => {
      const games = await this.readAll(await this.find[what](playerId));
      for (const game of games) this.ofPlayers.emit(playerId, game);
    });
  }

  /** As `readAll`, but it does not check a game that is cached as far as its `seq`. */
  async readUpTo(games: readonly { gameId: string; seq: number }[]) {
    const found = new Map<string, HostedGame>();
    for (const { gameId, seq } of games) {
      const cached = this.cache.peek(gameId);
      if (cached && cached.match.seq >= seq) found.set(gameId, cached);
    }
    const read = await this.readAll(games.filter(({ gameId }) => !found.has(gameId)));
    for (const game of read) found.set(game.match.id, game);
    return found;
  }

  /** Leaves out a corrupt game, so that it does not fail the others. */
  async readAll(games: readonly { gameId: string }[]): Promise<HostedGame[]> {
    const read = (gameId: string) =>
      this.cache.read(gameId).catch((error: unknown) => {
        if (error instanceof DatabaseUnavailable) throw error;
        this.context.log.error({ err: error, gameId }, 'Failed to read a game');
        return null;
      });
    const found = await Promise.all(games.map(({ gameId }) => read(gameId)));
    return found.filter((game) => game !== null);
  }

  /** After a reconnect, which may be to a lagging standby: compares what was sent with what is there. */
  private recheckGames(): void {
    const checks = new Listeners<number>();
    for (const [sent, writer] of this.sockets) {
      for (const [gameId, seen] of sent()) {
        checks.add(gameId, (version) => {
          if (version < seen) writer.close(CLOSE.restarting, 'The database went back: reconnect.');
        });
      }
    }
    for (const gameId of new Set([...this.ofGames.keys(), ...checks.keys()])) {
      this.catchUp(gameId, (version) => checks.emit(gameId, version));
    }
  }

  /** A game that does not exist is at version 0. */
  private catchUp(gameId: string, found?: (version: number) => void): void {
    this.context.background.runUntilAvailable('catch up on a game', async () => {
      const game = await this.cache.find(gameId);
      found?.(game ? game.version : 0);
    });
  }

  private tell(game: HostedGame): void {
    this.ofGames.emit(game.match.id, game);
    for (const playerId of playersToTell(game.match)) this.ofPlayers.emit(playerId, game);
  }

  /** A follower's failure must not turn a committed move into an error. */
  private guarded(follower: Follower): Follower {
    return (game) => {
      try {
        follower(game);
      } catch (error) {
        this.context.log.error({ err: error, gameId: game.match.id }, 'Failed to tell a follower');
      }
    };
  }
}
