import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../../common/context.js';
import { keyed, type KeyedRequest, type Requester } from '../../common/idempotency.js';
import { retryOnConflict } from '../../common/version-check.js';
import { DatabaseUnavailable, StatementError, UniqueViolation } from '../../db/errors.js';
import type { Change } from '../../match/draft.js';
import { matchAt } from '../../match/history.js';
import type { BotMoves } from './bot-moves.js';
import { decideInOrder, receiptOf } from './decide.js';
import type { Command, Decide, KeyToStore, Receipt } from './decide.js';
import type { GameCache, HostedGame, NamedPosition } from './game-cache.js';
import type { Append } from './queries/append.js';

// docs/architecture.md#the-command-path explains this file.

/** Games with a commit under way. A commit takes milliseconds, so this means hundreds a second. */
const BUSY_AT_GAMES = 8;

export interface Answer extends NamedPosition {
  /** The request was a retry, and this is where its first success left the game. */
  readonly replayed?: true;
}

interface Pending {
  /** Called when its group runs, with `gameBefore`. */
  readonly prepare: (gameBefore?: HostedGame) => Command | Promise<Command>;
  readonly resolve: (position: NamedPosition) => void;
  readonly reject: (error: unknown) => void;
  /** Set if a commit landed while this command was queued: the game as it was before. */
  gameBefore?: HostedGame;
}

/** The only way that a game changes: load, decide, commit, and only then tell anyone. */
export class Commands extends EventEmitter<{ committed: [game: HostedGame, change: Change] }> {
  /** By game: the commands that wait for the running group to end. */
  private readonly queues = new Map<string, Pending[]>();

  constructor(
    private readonly context: Context,
    private readonly cache: GameCache,
    private readonly append: Append,
    private readonly bots: BotMoves,
  ) {
    super();
  }

  get isBusy(): boolean {
    return this.queues.size >= BUSY_AT_GAMES;
  }

  /** Throws UniqueViolation if the game's id, the rematch that it is, or the key exists already. */
  async create(change: Change, request: KeyedRequest | null): Promise<HostedGame> {
    const keys = request ? [{ request, receipt: receiptOf(change) }] : [];
    const game = await this.commit(null, change, keys);
    if (!game) throw new UniqueViolation(`Game ${change.match.id} exists`);
    return game;
  }

  /**
   * Runs a player's command, or answers its retry from the first run. `operation` is its name and
   * input. Their hash is stored with the idempotency key, so they must never be reordered.
   */
  async runOnce(
    { playerId, key }: Requester,
    operation: unknown[],
    attempt: (request: KeyedRequest | null) => Promise<NamedPosition>,
  ): Promise<Answer> {
    const request = keyed(playerId, key, ...operation);
    try {
      return await attempt(request);
    } catch (error) {
      const first = (await this.context.idempotency.firstResult(request, error)) as Receipt;
      const game = await this.cache.read(first.gameId);
      const match = matchAt(game, first.seq);
      return { match, orders: first.orders, directory: game.directory, replayed: true };
    }
  }

  /** Resolves to the position after the command. */
  run(id: string, decide: Decide, request?: KeyedRequest | null): Promise<NamedPosition> {
    return this.enqueue(id, () => ({ decide, request }));
  }

  /**
   * For a command that depends on how the game stood when it arrived. A commit that this node had
   * not yet answered by then is left out, even if the read sees it.
   */
  runAsOfArrival(
    id: string,
    decideFor: (game: HostedGame) => Decide,
    request?: KeyedRequest | null,
  ) {
    const reading = this.cache.read(id);
    // A failure is reported when its group runs. Until then it must not count as unhandled.
    reading.catch(() => undefined);
    return this.enqueue(id, async (gameBefore) => {
      const read = await reading;
      const game = gameBefore && gameBefore.version < read.version ? gameBefore : read;
      return { decide: decideFor(game), request };
    });
  }

  private enqueue(id: string, prepare: Pending['prepare']): Promise<NamedPosition> {
    return new Promise((resolve, reject) => {
      const pending = { prepare, resolve, reject };
      const queue = this.queues.get(id);
      if (queue) queue.push(pending);
      else void this.drain(id, [pending]);
    });
  }

  private async drain(id: string, queue: Pending[]): Promise<void> {
    this.queues.set(id, queue);
    // In a sealed round, lets in the other moves that arrived in this turn of the event loop.
    const seatsAsked = this.cache.peek(id)?.match.waitingOn.length ?? 0;
    if (seatsAsked > 1) await nextTurn();
    while (queue.length > 0) {
      const group = queue.splice(0);
      try {
        await this.runGroup(id, group);
      } catch (outage) {
        // The queued commands fail now, rather than each after a timeout of its own.
        for (const { reject } of [...group, ...queue.splice(0)]) reject(outage);
      }
    }
    this.queues.delete(id);
  }

  /** Answers every command of the group, unless it throws for an outage. */
  private async runGroup(id: string, group: readonly Pending[]): Promise<void> {
    try {
      await this.decideAndCommit(id, group);
    } catch (error) {
      if (error instanceof DatabaseUnavailable) throw error;
      if (error instanceof StatementError && group.length > 1) {
        // One command's reused key or bad row undid the commit, and must not fail the others.
        for (const pending of group) await this.runGroup(id, [pending]);
      } else {
        for (const { reject } of group) reject(error);
      }
    }
  }

  private async decideAndCommit(id: string, group: readonly Pending[]): Promise<void> {
    const commands: Command[] = [];
    for (const { prepare, gameBefore } of group) commands.push(await prepare(gameBefore));

    const { directory, results } = await retryOnConflict('game', async (isRetry) => {
      const cached = isRetry ? undefined : this.cache.peek(id);
      const game = cached ?? (await this.cache.read(id));
      const now = this.context.clock.now();
      const { change, keys, results } = decideInOrder(game, commands, now, (decided, earlier) =>
        this.bots.withReplies(game, earlier, decided, now),
      );

      const mustCommit =
        change.events.length > 0 || change.orders !== game.orders || keys.length > 0;
      // A cached game may be stale. A commit checks that; without one, the game must be read.
      if (!mustCommit && cached) return null;
      const after = mustCommit ? await this.commit(game, change, keys) : game;
      return after && { directory: after.directory, results };
    });
    for (const [index, result] of results.entries()) {
      if ('error' in result) group[index]?.reject(result.error);
      else group[index]?.resolve({ directory, ...result });
    }
  }

  /** Null if another node committed first. */
  private async commit(
    game: HostedGame | null,
    change: Change,
    keys: readonly KeyToStore[],
  ): Promise<HostedGame | null> {
    const { idempotency, log, uptime } = this.context;
    const gameId = change.match.id;
    const next = await this.cache.withChange(game, change);
    const appended = await this.append({
      before: game?.match ?? null,
      version: next.version,
      change,
      keys: keys.map(({ request, receipt }) => idempotency.recordOf(request, receipt)),
    }).catch((error: unknown) => {
      uptime.noteFailure(error);
      if (!(error instanceof StatementError)) this.reloadAfterCommitInDoubt(gameId);
      throw error;
    });
    if (appended === 'lostRace') return null;
    if (appended === 'duplicate') throw new UniqueViolation(`A commit to game ${gameId} clashed`);

    if (game) for (const waiting of this.queues.get(gameId) ?? []) waiting.gameBefore ??= game;
    // This is what tells sockets and long polls: see followers.ts.
    this.cache.store(next);
    try {
      this.emit('committed', next, change);
    } catch (error) {
      // The move stands, so its player must not be told that it failed.
      log.error({ err: error, gameId }, 'Failed to follow up a commit');
    }
    return next;
  }

  /** The commit may or may not have happened. Repeating it could apply it twice, so the log is read. */
  private reloadAfterCommitInDoubt(id: string): void {
    this.cache.drop(id);
    this.context.feed.stopIgnoringSentHints();
    this.context.background.runUntilAvailable('read a game after a commit in doubt', () =>
      this.cache.find(id),
    );
  }
}
