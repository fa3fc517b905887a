import type { Context } from '../../common/context.js';
import { Listeners } from '../../common/listeners.js';
import { DatabaseUnavailable } from '../../db/errors.js';
import { playersToTell } from '../../match/match.js';
import type { GameCache, HostedGame } from './game-cache.js';
import { onGameHint } from './queries/append.js';
import { invitationFinder } from './queries/invitations.js';
import { turnFinder, type WaitingGame } from './queries/waiting.js';

type OfGame = Pick<WaitingGame, 'gameId'>;
type Follower = (game: HostedGame) => void;

/** A socket that has sent out these versions of games, and must close if a failover loses any. */
export interface RewindWatcher {
  versions(): Iterable<readonly [gameId: string, version: number]>;
  rewound(): void;
}

/**
 * Tells this node's sockets and held polls of commits, wherever they were made. A follower may be
 * given a version twice, or miss one. Each version has the whole log, so followers keep a cursor.
 */
export class Followers {
  readonly findTurns: (playerId: string) => Promise<WaitingGame[]>;
  private readonly findInvitations;
  private readonly ofGames = new Listeners<HostedGame>();
  private readonly ofPlayers = new Listeners<HostedGame>();
  private readonly rewindWatchers = new Set<RewindWatcher>();

  constructor(
    private readonly context: Context,
    private readonly cache: GameCache,
  ) {
    this.findTurns = turnFinder(context.database.queries);
    this.findInvitations = invitationFinder(context.database.queries);
    cache.on('advanced', (game) => this.tell(game));
    onGameHint(context.feed, ({ gameId, version, playerIds }) => {
      const followed = this.ofGames.has(gameId) || playerIds.some((id) => this.ofPlayers.has(id));
      if (followed && version > (cache.peek(gameId)?.version ?? 0)) this.catchUp(gameId);
    });
    context.feed.on('regained', () => {
      this.recheckGames();
      for (const playerId of this.ofPlayers.keys()) {
        this.catchUpOnTurns(playerId);
        this.catchUpOnInvitations(playerId);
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

  /** Returns how to stop watching. */
  watchForRewind(watcher: RewindWatcher): () => void {
    this.rewindWatchers.add(watcher);
    return () => void this.rewindWatchers.delete(watcher);
  }

  /** Tells the player's followers of each game that already waits on them. */
  catchUpOnTurns(playerId: string): void {
    this.catchUpOn('turns', playerId, this.findTurns);
  }

  catchUpOnInvitations(playerId: string): void {
    this.catchUpOn('invitations', playerId, this.findInvitations);
  }

  /** Leaves out a corrupt game, so that it does not fail the others. */
  async readAll(games: readonly OfGame[]): Promise<HostedGame[]> {
    const read = ({ gameId }: OfGame) =>
      this.cache.read(gameId).catch((error: unknown) => {
        if (error instanceof DatabaseUnavailable) throw error;
        this.context.log.error({ err: error, gameId }, 'Failed to read a game');
        return null;
      });
    return (await Promise.all(games.map(read))).filter((game) => game !== null);
  }

  private catchUpOn(what: string, playerId: string, find: (id: string) => Promise<OfGame[]>): void {
    this.context.background.runUntilAvailable(`catch up on ${what}`, async () => {
      for (const game of await this.readAll(await find(playerId)))
        this.ofPlayers.emit(playerId, game);
    });
  }

  /** After a reconnect, which may be to a lagging standby: compares what was sent with what is there. */
  private recheckGames(): void {
    const checks = new Listeners<number>();
    for (const watcher of this.rewindWatchers) {
      for (const [gameId, seen] of watcher.versions()) {
        checks.add(gameId, (version) => {
          if (version < seen) watcher.rewound();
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
