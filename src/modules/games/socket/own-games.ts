import type { Context } from '../../../common/context.js';
import { Listeners } from '../../../common/listeners.js';
import { Throttle } from '../../../common/throttle.js';
import type { SocketWriter } from '../../../http/socket/writer.js';
import { isInvited, isOver, playersAndHost } from '../../../match/match.js';
import { summaryFor } from '../../../match/summary.js';
import type { Commands } from '../commands.js';
import type { Followers } from '../followers.js';
import { GAMES_GAP_MS, GAMES_PER_MESSAGE } from '../limits.js';
import { hintOf, onGameHint, type GameHint } from '../queries/append.js';
import { ownGameFinder } from '../queries/waiting.js';

/**
 * Sends watchers a Summary of each game of theirs that changes, on any node. A watcher follows its
 * games by id, so that a move's hint need not name everyone at the table.
 */
export class OwnGames {
  /** By a game's id, or by a player's for games that may have just become theirs. Told the game's. */
  readonly changes = new Listeners<string>();
  readonly findOwnGames;
  private readonly watchers = new Set<Watcher>();

  constructor(
    readonly context: Context,
    readonly followers: Followers,
    commands: Commands,
  ) {
    this.findOwnGames = ownGameFinder(context.database.queries);
    onGameHint(context.feed, (hint) => this.hear(hint));
    commands.on('committed', ({ version }, change) => {
      if (this.watchers.size > 0) this.hear(hintOf({ change, version }));
    });
    context.feed.on('regained', () => {
      for (const watcher of this.watchers) watcher.start();
    });
  }

  /** Returns how to stop. */
  watch(writer: SocketWriter, playerId: string): () => void {
    const watcher = new Watcher(this, writer, playerId);
    this.watchers.add(watcher);
    watcher.start();
    return () => {
      this.watchers.delete(watcher);
      watcher.stop();
    };
  }

  private hear({ gameId, isSecret, playerIds }: GameHint): void {
    if (!isSecret) for (const id of [gameId, ...playerIds]) this.changes.emit(id, gameId);
  }
}

class Watcher {
  /** With how to stop following each. */
  private readonly followed = new Map<string, () => void>();
  /** Longest unsent first. */
  private readonly changed = new Set<string>();
  private isStopped = false;
  private readonly sending;

  constructor(
    private readonly hub: OwnGames,
    private readonly writer: SocketWriter,
    private readonly playerId: string,
  ) {
    const { background } = hub.context;
    this.sending = new Throttle(background, 'send games', GAMES_GAP_MS, () => this.sendChanged());
  }

  /** Again whenever hints may have been lost. */
  start(): void {
    const { background } = this.hub.context;
    this.follow(this.playerId);
    background.runUntilAvailable('watch games', async () => {
      if (this.isStopped) return;
      for (const id of await this.hub.findOwnGames(this.playerId)) this.follow(id);
      this.send({ reload: true, games: [], gone: [] });
    });
  }

  stop(): void {
    this.isStopped = true;
    for (const stop of this.followed.values()) stop();
    this.changed.clear();
  }

  private follow(id: string): void {
    if (this.isStopped || this.followed.has(id)) return;
    const stop = this.hub.changes.add(id, (gameId) => {
      this.follow(gameId);
      this.changed.add(gameId);
      this.sending.ask();
    });
    this.followed.set(id, stop);
  }

  private async sendChanged(): Promise<void> {
    const { playerId, changed } = this;
    const ids = [...changed].slice(0, GAMES_PER_MESSAGE);
    if (ids.length === 0 || this.isStopped) return;
    for (const id of ids) changed.delete(id);
    const read = await this.hub.followers
      .readAll(ids.map((gameId) => ({ gameId })))
      .catch((error: unknown) => {
        for (const id of ids) changed.add(id);
        throw error;
      });

    const own = read.filter(
      ({ match }) => playersAndHost(match).includes(playerId) || isInvited(match, playerId),
    );
    const gone = read.filter((game) => !own.includes(game)).map(({ match }) => match.id);
    for (const id of [...gone, ...own.flatMap(({ match }) => (isOver(match) ? match.id : []))]) {
      // The player may have come back while it was being read.
      if (changed.has(id)) continue;
      this.followed.get(id)?.();
      this.followed.delete(id);
    }
    const games = own.map((game) => summaryFor(game, game.directory, playerId));
    this.send({ reload: false, games, gone });
    if (changed.size > 0) this.sending.ask();
  }

  private send(news: object): void {
    if (!this.isStopped) this.writer.send({ type: 'games', ...news });
  }
}
