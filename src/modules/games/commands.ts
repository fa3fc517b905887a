import { EventEmitter } from 'node:events';
import { setImmediate as endOfTurn } from 'node:timers/promises';
import type { Change } from '../../match/draft.js';
import { fold } from '../../match/fold.js';
import type { Orders, Position } from '../../match/match.js';
import { Refusal } from '../../match/refusal.js';
import { appender } from './queries/append.js';
import { isStatementError } from '../../db/errors.js';
import type { Context } from '../../common/context.js';
import type { GameCache, HostedGame, NamedPosition } from './game-cache.js';
import { Duplicate, type Idempotency, type KeyedRequest } from '../../common/idempotency.js';
import { Listeners } from '../../common/listeners.js';
import { KeyedQueue } from '../../common/keyed-queue.js';

/** Each lost race is another command's win, so this many in a row means something is wrong. */
const MAX_RACES = 100;

export interface Command {
  /** Pure: it runs again on the newer game after a lost race. */
  decide(game: NamedPosition, now: number): Decision;
  readonly request?: KeyedRequest | null;
  /** Decides first on the game as it stood on arrival, for a command that depends on that. */
  readonly readFirst?: boolean;
  /** Is not decided until all that arrived in this turn of the event loop has been read. */
  readonly lingers?: boolean;
}

export interface Decision extends Change {
  /** For a command that is made of several requests: where each that has a key left the game. */
  readonly keyed?: readonly KeyedPosition[];
}

export interface KeyedPosition extends Position {
  readonly request: KeyedRequest;
}

export interface Answer extends NamedPosition {
  readonly replayed?: true;
}

/** What an idempotency key remembers of a command: enough to fold its answer again. */
interface Outcome {
  readonly gameId: string;
  readonly seq: number;
  readonly orders: Orders;
}

/** The one way a game changes: load, decide, append, and only then tell anyone. */
export class Commands extends EventEmitter<{ committed: [game: HostedGame, change: Change] }> {
  private readonly append;
  private readonly lines = new KeyedQueue();
  /** Told of each version that a commit here replaces. */
  private readonly supersessions = new Listeners<HostedGame>();

  constructor(
    private readonly context: Context,
    private readonly cache: GameCache,
    private readonly idempotency: Idempotency,
  ) {
    super();
    this.append = appender(context.database, context.feed);
  }

  /** Throws Duplicate if the game's id, or the rematch that it is, exists already. */
  async create(change: Change, request: KeyedRequest | null): Promise<HostedGame> {
    const game = await this.commit(null, change, request);
    if (!game) throw new Duplicate(`Game ${change.match.id} exists`);
    return game;
  }

  /** Commands on one game take turns within a node. Between nodes, Postgres picks the winner. */
  run(id: string, command: Command): Promise<HostedGame> {
    const attempt = (first?: HostedGame) => this.decideAndCommit(id, command, first);
    return this.lines.join(id, (inLine) => {
      const turn = inLine ?? (command.lingers ? endOfTurn() : undefined);
      return command.readFirst
        ? this.asItStood(id, turn).then(attempt)
        : (turn?.then(() => attempt()) ?? attempt());
    });
  }

  /** Whether no other command has come for the game since the one that `run` gave this for. */
  isLastInLine(id: string, result: Promise<unknown>): boolean {
    return this.lines.isLast(id, result);
  }

  /** The attempt's result or, if the request is a retry, the position that it first led to. */
  async orFirstAnswer(
    request: KeyedRequest | null,
    attempt: () => Promise<NamedPosition>,
  ): Promise<Answer> {
    try {
      return await attempt();
    } catch (error) {
      const { gameId, seq, orders } = (await this.idempotency.firstOutcome(
        request,
        error,
      )) as Outcome;
      const { events, directory } = await this.cache.read(gameId);
      return { match: fold(gameId, events.slice(0, seq)), orders, directory, replayed: true };
    }
  }

  /**
   * The game as it stands now, given once `turn` has come. A commit of this node's that is still
   * unanswered counts as later, even if the read sees it: it may be this same request, sent twice.
   */
  private async asItStood(id: string, turn: Promise<unknown> | undefined): Promise<HostedGame> {
    let superseded: HostedGame | undefined;
    const stop = this.supersessions.add(id, (game) => (superseded ??= game));
    const reading = this.cache.read(id);
    await Promise.allSettled([turn, reading]);
    stop();
    await turn;
    const read = await reading;
    return superseded && superseded.version < read.version ? superseded : read;
  }

  private async decideAndCommit(
    id: string,
    command: Command,
    first = this.cache.peek(id),
  ): Promise<HostedGame> {
    const { request = null } = command;
    // A commit checks the version for free. A refusal or a no-op has to ask.
    let unchecked = first;
    for (let races = 0; races < MAX_RACES; races++, unchecked = undefined) {
      const game = unchecked ?? (await this.cache.read(id));
      let change: Decision;
      try {
        change = command.decide(game, this.context.clock.now());
      } catch (error) {
        if (unchecked && error instanceof Refusal) continue;
        throw error;
      }

      if (change.events.length > 0 || change.orders !== game.orders || request) {
        const committed = await this.commit(game, change, request);
        if (committed) return committed;
      } else if (!unchecked) {
        return game;
      }
    }
    throw new Refusal('unavailable', 'This game is too busy: try again.', { retryAfter: 1 });
  }

  /** Null if another commit got there first. */
  private async commit(
    game: HostedGame | null,
    change: Decision,
    request: KeyedRequest | null,
  ): Promise<HostedGame | null> {
    const { match, orders } = change;
    const next = await this.cache.changed(game, change);
    const keys = (request ? [{ match, orders, request }] : (change.keyed ?? [])).map((keyed) =>
      this.idempotency.recordOf(keyed.request, outcomeOf(keyed)),
    );

    const before = game?.match ?? null;
    const appended = await this.append({ before, version: next.version, change, keys }).catch(
      (error: unknown) => {
        if (!isStatementError(error)) this.doubt(match.id);
        throw error;
      },
    );
    if (appended === 'lostRace') return null;
    if (appended === 'duplicate') throw new Duplicate(`A commit to game ${match.id} clashed`);

    if (game) this.supersessions.tell(match.id, game);
    this.cache.keep(next);
    try {
      this.emit('committed', next, change);
    } catch (error) {
      // The move stands, so its player must not be told that it failed.
      this.context.log.error({ err: error, gameId: match.id }, 'Failed to follow up a commit');
    }
    return next;
  }

  /** The commit may or may not have happened. It is never decided again: the log will say. */
  private doubt(id: string): void {
    this.cache.drop(id);
    this.context.feed.disownSentHints();
    this.context.background.runUntilAvailable('read a game after a commit in doubt', () =>
      this.cache.read(id).catch(unlessRefusal),
    );
  }
}

function outcomeOf({ match, orders }: Position): Outcome {
  return { gameId: match.id, seq: match.seq, orders };
}

/** For background work on a game that may turn out not to exist. */
export function unlessRefusal(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
}
