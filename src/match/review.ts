import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../base/lists.js';
import type { Action, Move } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
import type { EventView } from './event-view.js';
import { isMatchEvent } from './events.js';
import { evolve } from './fold.js';
import { showEventsInHindsight } from './hindsight.js';
import { matchAt, type History } from './history.js';
import { wrongStatus, type Match } from './match.js';
import { showGameToBot, type Directory, type GameView } from './view.js';

/** Each judgement is sent the log so far, so the work grows with the square of a game's length. */
export const MAX_REVIEWED_EVENTS = 5000;

export const DECIDERS = ['player', 'timeout', 'standIn', 'bot'] as const;
/** A standing order counts as its player, since the log does not tell them apart. */
export type Decider = (typeof DECIDERS)[number];

/** A move that a seat chose from among several. */
export interface PastDecision {
  /** Of the event that records it. */
  readonly seq: number;
  readonly seat: Seat;
  readonly by: Decider;
  readonly played: Action;
}

/** All that a judge is told: what the seat had been shown before it moved, and the move. */
export interface Evidence {
  readonly game: GameView;
  readonly events: readonly EventView[];
  readonly played: Action;
}

export interface Assessment {
  /** What `expert` would have done. */
  readonly expert: Action;
  /** The chance of winning that was lost, or null if that is within the noise. */
  readonly cost: number | null;
  /** The final score that was lost, in dollars. Only where the game was all but won or lost. */
  readonly moneyCost?: number;
}

export type ReviewedDecision = PastDecision & Assessment;

export const REVIEW_STATUSES = ['pending', 'ready'] as const;

export interface Review {
  readonly gameId: string;
  readonly status: (typeof REVIEW_STATUSES)[number];
  readonly progress: number;
  readonly truncated: boolean;
  readonly decisions: readonly ReviewedDecision[];
}

/** A review as far as it has got: every decision up to event `seq`. */
export interface ReviewSoFar {
  readonly seq: number;
  readonly decisions: readonly ReviewedDecision[];
}

export type GameToReview = History & { readonly match: Match; readonly directory: Directory };

export function requireFinished(match: Match): void {
  if (match.status === 'finished') return;
  const isCancelled = match.status === 'cancelled';
  throw wrongStatus(match, isCancelled ? 'it has no review' : 'it cannot be reviewed yet');
}

export function lastReviewedSeq(match: Match): number {
  return Math.min(match.seq, MAX_REVIEWED_EVENTS);
}

/** A finished game's decisions past event `after`, in order. */
export function* decisionsIn(
  game: GameToReview,
  after = 0,
): Generator<{ decision: PastDecision; evidence: () => Evidence }> {
  const { match, events, directory } = game;
  let past = matchAt(game, Math.max(after, 1));
  for (const event of events.slice(past.seq, lastReviewedSeq(match))) {
    const before = past;
    past = evolve(before, event);
    const move = isMatchEvent(event) ? null : match.rules.moveOf(event);
    const by = move && deciderOf(before, move);
    if (!by) continue;

    const { seat, action: played } = move;
    yield {
      decision: { seq: event.seq, seat, by, played },
      evidence: () => ({
        game: showGameToBot(before, directory, seat),
        events: showEventsInHindsight(match, events.slice(0, before.seq), seat),
        played,
      }),
    };
  }
}

/** No decision is shown until all are, so that a part is never taken for the whole. */
export function showReview(match: Match, { seq, decisions }: ReviewSoFar, seat?: Seat): Review {
  const progress = Math.min(1, Math.floor((100 * seq) / lastReviewedSeq(match)) / 100);
  const isReady = progress === 1;
  return {
    gameId: match.id,
    status: isReady ? 'ready' : 'pending',
    progress,
    truncated: match.seq > MAX_REVIEWED_EVENTS,
    decisions: isReady ? decisions.filter((one) => one.seat === (seat ?? one.seat)) : [],
  };
}

/** Null if the seat had no other move, even if it had to make this one itself. */
function deciderOf({ rules, state, occupants }: Match, { seat, action, by }: Move): Decider | null {
  if (by === 'forced' || !state || rules.forcedAction(state, seat)) return null;
  if (isDeepStrictEqual(rules.legal(state, seat), [action])) return null;
  return by === 'bot' && itemAt(occupants, seat).level === null ? 'standIn' : by;
}
