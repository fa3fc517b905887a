import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Action } from '../engine/rules.js';
import type { RoundStart } from '../match/chances.js';
import type { EventView } from '../match/event-view.js';
import type { BotLevel } from '../match/events.js';
import type { Assessment, Evidence } from '../match/review.js';
import type { GameView } from '../match/view.js';
import { builtInAction } from './built-in.js';
import { entryPoint } from './entry-point.js';
import type * as worker from './expert-worker.js';
import { FairQueue } from './fair-queue.js';
import { RandomSource } from './random-source.js';

export interface SearchLimits {
  readonly threads: number;
  /** How many `expert` decisions may wait for a thread. */
  readonly queue: number;
  /** The share of its usual search that `expert` runs: above 0, and 1 for full strength. */
  readonly searchBudget: number;
}

type Tasks = typeof worker;

const MAX_THREADS = 4;
const IDLE_THREAD_MS = 60_000;
/** Far longer than any search. Without it, a thread that cannot start would stall its game. */
const GIVE_UP_MS = 30_000;
const MAX_JUDGEMENTS_WAITING = 256;

/** One core is left to the server itself. */
const DEFAULT_LIMITS: SearchLimits = {
  threads: Math.min(MAX_THREADS, Math.max(1, availableParallelism() - 1)),
  queue: 128,
  searchBudget: 1,
};

/** The server's built-in opponents. Their randomness is independent of the game's seed. */
export class HouseBots {
  private readonly limits: SearchLimits;
  private pool: Piscina | undefined;
  /** Not piscina's `taskQueue`: a task that has an abort signal goes round it. */
  private readonly searches: FairQueue;
  private readonly judgements: FairQueue;
  /** Apart from `threads`, as a judgement is long and cannot be interrupted for a move. */
  private readonly reviewThreads: number;
  private closed = false;

  constructor(limits: Partial<SearchLimits> = {}) {
    this.limits = { ...DEFAULT_LIMITS, ...limits };
    this.searches = new FairQueue(this.limits.threads, this.limits.queue);
    this.reviewThreads = Math.ceil(this.limits.threads / 2);
    this.judgements = new FairQueue(this.reviewThreads, MAX_JUDGEMENTS_WAITING);
  }

  /**
   * `game` and `events` are as the bot's seat is shown them, and the game is waiting on it. The
   * threads are shared evenly between owners: the players whom the games are played for.
   */
  async choose(
    level: BotLevel,
    game: GameView,
    events: () => EventView[],
    ownerId = game.id,
  ): Promise<Action> {
    if (level === 'expert' && !this.closed) {
      const search = () => this.inThread('choose', { game, events: events() });
      const found = await this.searches.run(ownerId, search);
      if (found) return found;
    }
    // With the queue full, `expert` plays as `steady` rather than keep the game waiting.
    return builtInAction(
      level === 'expert' ? 'steady' : level,
      game,
      events,
      RandomSource.unpredictable(),
    );
  }

  /** Null for `expert`, which takes time to think. */
  chooseAtOnce(level: BotLevel, game: GameView, events: () => EventView[]): Action | null {
    return level === 'expert'
      ? null
      : builtInAction(level, game, events, RandomSource.unpredictable());
  }

  judge(evidence: () => Evidence, asker: string, signal: AbortSignal): Promise<Assessment | null> {
    return this.forReview(() => this.inThread('judge', evidence()), asker, signal);
  }

  chances(
    start: () => RoundStart,
    asker: string,
    signal: AbortSignal,
  ): Promise<readonly number[] | null> {
    return this.forReview(() => this.inThread('chances', start()), asker, signal);
  }

  /** Waits for the searches under way, so that none becomes a failed move. */
  async close(): Promise<void> {
    this.closed = true;
    this.searches.clear();
    const { pool } = this;
    this.pool = undefined;
    await pool?.close();
  }

  /** Null if a full queue turned it away, or `signal` was aborted before its turn. */
  private forReview<Result>(task: () => Promise<Result>, asker: string, signal: AbortSignal) {
    return this.judgements.run(asker, async () => (signal.aborted || this.closed ? null : task()));
  }

  private inThread<Name extends keyof Tasks>(
    name: Name,
    given: Omit<Parameters<Tasks[Name]>[0], 'searchBudget'>,
  ) {
    const task = { ...given, searchBudget: this.limits.searchBudget };
    this.pool ??= this.startPool();
    const signal = AbortSignal.timeout(GIVE_UP_MS);
    return this.pool.run(task, { name, signal }) as Promise<ReturnType<Tasks[Name]>>;
  }

  private startPool(): Piscina {
    const pool = new Piscina({
      ...entryPoint('expert-worker'),
      minThreads: 1,
      maxThreads: this.limits.threads + this.reviewThreads,
      idleTimeout: IDLE_THREAD_MS,
    });
    // A thread that dies fails its own search and is replaced; that must not end the server.
    pool.on('error', (error: Error) => process.emitWarning(error));
    return pool;
  }
}
