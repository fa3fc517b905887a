import { Counter } from '../../base/counter.js';
import { pause } from '../../common/background.js';
import type { Context } from '../../common/context.js';
import type { Seat } from '../../engine/seats.js';
import { rateLimited } from '../../http/limits.js';
import { requireHindsight } from '../../match/hindsight.js';
import { requireFinished, showReview, type GameToReview, type Review } from '../../match/review.js';
import type { Games } from '../games/index.js';
import { MAX_REVIEWS_UNDER_WAY } from './limits.js';
import { findReview } from './queries.js';
import type { Reviewer } from './reviewer.js';

/** Between looks at a review that this node is not working on. */
const LOOK_AGAIN_MS = 1000;
const RETRY_AFTER_MS = 5000;

interface Request {
  readonly viewer: string | null;
  /** A player's id, or a visitor's address. */
  readonly asker: string;
  readonly seat?: Seat;
  /** Holds the request until the review is ready, or this aborts. */
  readonly until: AbortSignal | null;
}

interface Work {
  readonly askers: Set<string>;
  readonly completed: Promise<boolean>;
}

/** Answers requests for reviews. All who ask for one game share one piece of work. */
export class Reviews {
  /** By game. */
  private readonly underWay = new Map<string, Work>();
  /** By asker: how many of the reviews under way they asked for. */
  private readonly asked = new Counter();

  constructor(
    private readonly context: Context,
    private readonly games: Pick<Games, 'readIfVisible'>,
    private readonly reviewer: Reviewer,
  ) {}

  async read(id: string, { viewer, asker, seat, until }: Request): Promise<Review> {
    const game = await this.games.readIfVisible(id, viewer);
    const { match } = game;
    requireFinished(match);
    if (seat !== undefined) requireHindsight(match, seat);

    for (;;) {
      const review = showReview(game, await findReview(this.context.database.queries, id), seat);
      if (review.status === 'ready') return review;
      const { completed } = this.join(game, asker);
      if (!until || until.aborted) return review;
      await nextLook(completed, until);
    }
  }

  private join(game: GameToReview, asker: string): Work {
    const running = this.underWay.get(game.match.id);
    if (running?.askers.has(asker)) return running;
    if (this.context.settings.limits && this.asked.get(asker) >= MAX_REVIEWS_UNDER_WAY) {
      throw rateLimited(`reviews under way (${MAX_REVIEWS_UNDER_WAY} at once)`, RETRY_AFTER_MS);
    }
    const work = running ?? this.start(game);
    work.askers.add(asker);
    this.asked.add(asker);
    return work;
  }

  /** It goes on when its askers stop waiting, so that their next request finds it further on. */
  private start(game: GameToReview): Work {
    const askers = new Set<string>();
    // So that nobody slows another's review by asking for it first, among many others.
    const leastBusy = () =>
      [...askers].reduce((one, other) =>
        this.asked.get(other) < this.asked.get(one) ? other : one,
      );
    const completed = this.reviewer.run(game, leastBusy).finally(() => {
      this.underWay.delete(game.match.id);
      for (const asker of askers) this.asked.add(asker, -1);
    });
    this.context.background.run('review a game', () => completed);
    this.underWay.set(game.match.id, { askers, completed });
    return { askers, completed };
  }
}

/** Waits until there may be more to show. If the work fails, so does the request. */
function nextLook(completed: Promise<boolean>, until: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    until.addEventListener('abort', resolve);
    completed
      .then((isComplete) => isComplete || pause(LOOK_AGAIN_MS, until))
      .then(resolve, reject)
      .finally(() => until.removeEventListener('abort', resolve));
  });
}
