import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../base/lists.js';
import type { Action, Move } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
import {
  opensRound,
  resultPoint,
  turningPointsOf,
  type ChancePoint,
  type TurningPoint,
} from './chances.js';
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
  /** The best move that `expert`'s search found. */
  readonly expert: Action;
  /** The chance of winning that was lost, or null if that is within the noise. */
  readonly cost: number | null;
  /** The money that was lost, in dollars. Only where the game was all but won or lost. */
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
  readonly chances: readonly ChancePoint[];
  readonly turningPoints: readonly TurningPoint[];
}

/** A review as far as it has got: up to event `seq`, though `decisions` may go further. */
export interface ReviewSoFar {
  readonly seq: number;
  readonly decisions: readonly ReviewedDecision[];
  /** Without the result. */
  readonly chances: readonly ChancePoint[];
}

interface ToJudge {
  readonly decision: PastDecision;
  readonly evidence: () => Evidence;
}

/** What one event gives a review to do. */
interface Step {
  readonly seq: number;
  /** If the event opens a round, the game just before it. */
  readonly beforeRound: Match | null;
  readonly toJudge: ToJudge | null;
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

/** One for each event past `after`, in order. */
export function* stepsIn(game: GameToReview, after = 0): Generator<Step> {
  const { match, events, directory } = game;
  let past = matchAt(game, Math.max(after, 1));
  for (const event of events.slice(past.seq, lastReviewedSeq(match))) {
    const { seq } = event;
    const before = past;
    past = evolve(before, event);
    const isOfRules = !isMatchEvent(event);
    const move = isOfRules ? match.rules.moveOf(event) : null;
    const by = move && deciderOf(before, move);
    yield {
      seq,
      beforeRound: isOfRules && opensRound(match.rules, match.terms.options, event) ? before : null,
      toJudge: by && {
        decision: { seq, seat: move.seat, by, played: move.action },
        evidence: () => ({
          game: showGameToBot(before, directory, move.seat),
          events: showEventsInHindsight(match, events.slice(0, before.seq), move.seat),
          played: move.action,
        }),
      },
    };
  }
}

/** A finished game's decisions past event `after`, in order. */
export function* decisionsIn(game: GameToReview, after = 0): Generator<ToJudge> {
  for (const { toJudge } of stepsIn(game, after)) if (toJudge) yield toJudge;
}

/** Nothing is shown until all is, so that a part is never taken for the whole. */
export function showReview(game: GameToReview, soFar: ReviewSoFar, seat?: Seat): Review {
  const { match } = game;
  const progress = Math.min(1, Math.floor((100 * soFar.seq) / lastReviewedSeq(match)) / 100);
  const isReady = progress === 1;
  const truncated = match.seq > MAX_REVIEWED_EVENTS;
  const rounds = isReady ? soFar.chances : [];
  // After a gap, the result would look like the work of one round.
  const chances = truncated || rounds.length === 0 ? rounds : [...rounds, resultPoint(match)];
  return {
    gameId: match.id,
    status: isReady ? 'ready' : 'pending',
    progress,
    truncated,
    decisions: isReady ? soFar.decisions.filter((one) => one.seat === (seat ?? one.seat)) : [],
    chances,
    turningPoints: turningPointsOf(game, chances),
  };
}

/** Null if the seat had no other move, even if it had to make this one itself. */
function deciderOf({ rules, state, occupants }: Match, { seat, action, by }: Move): Decider | null {
  if (by === 'forced' || !state || rules.forcedAction(state, seat)) return null;
  if (isDeepStrictEqual(rules.legal(state, seat), [action])) return null;
  return by === 'bot' && itemAt(occupants, seat).level === null ? 'standIn' : by;
}
