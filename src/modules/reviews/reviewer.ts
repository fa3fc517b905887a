import type { Context } from '../../common/context.js';
import { pointAt, roundStart, type RoundStart } from '../../match/chances.js';
import {
  lastReviewedSeq,
  stepsIn,
  type Assessment,
  type Evidence,
  type GameToReview,
} from '../../match/review.js';
import { claimReview, saveReview } from './queries.js';

/** The most work that a crash loses. Each save renews the claim. */
const SAVE_EVERY_MS = 1000;
const CLAIM_MS = 15_000;

/** Askers take turns. Each gives null if it was turned away, or `signal` was aborted before its turn. */
export interface Judge {
  judge(evidence: () => Evidence, asker: string, signal: AbortSignal): Promise<Assessment | null>;
  chances(
    start: () => RoundStart,
    asker: string,
    signal: AbortSignal,
  ): Promise<readonly number[] | null>;
}

/** Works a review out, an event at a time, from wherever it was last left. */
export class Reviewer {
  constructor(
    private readonly context: Context,
    private readonly bots: Judge,
  ) {}

  /** False if it did not complete the review: another node has it, or this one is full or stopping. */
  async run(game: GameToReview, nextAsker: () => string): Promise<boolean> {
    const { database, clock, background } = this.context;
    const { id } = game.match;
    const lastSeq = lastReviewedSeq(game.match);
    const claimEnd = () => new Date(clock.now() + CLAIM_MS);
    const claim = { lastSeq, now: new Date(clock.now()), until: claimEnd() };
    const claimed = await claimReview(database.queries, id, claim);
    if (!claimed) return false;

    const review = {
      seq: claimed.seq,
      decisions: [...claimed.decisions],
      chances: [...claimed.chances],
    };
    let saved = { seq: claimed.seq, at: clock.now() };
    const save = async (claimedUntil: Date | null) => {
      const terms = { fromSeq: saved.seq, claimedUntil };
      const isOurs = await saveReview(database.queries, id, review, terms);
      if (isOurs) saved = { seq: review.seq, at: clock.now() };
      return isOurs;
    };

    try {
      for (const { seq, beforeRound, toJudge } of stepsIn(game, claimed.seq)) {
        // Nothing that is stored is worked out again.
        if (beforeRound && beforeRound.seq > (review.chances.at(-1)?.seq ?? 0)) {
          const start = () => roundStart(game, beforeRound);
          const byScore = await this.bots.chances(start, nextAsker(), background.signal);
          if (!byScore) return false;
          review.chances.push(pointAt(game, beforeRound, byScore));
        }
        if (toJudge && seq > (review.decisions.at(-1)?.seq ?? 0)) {
          const assessment = await this.bots.judge(
            toJudge.evidence,
            nextAsker(),
            background.signal,
          );
          if (!assessment) return false;
          review.decisions.push({ ...toJudge.decision, ...assessment });
        }
        review.seq = seq;
        if (clock.now() - saved.at >= SAVE_EVERY_MS && !(await save(claimEnd()))) return false;
      }
      return true;
    } finally {
      await save(null);
    }
  }
}
