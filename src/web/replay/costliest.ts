import type { Review, ReviewedDecision } from '../../client/index.js';
import type { HistoryLine } from '../table/history-line.js';
import { readerOf, whoMoved } from '../words.js';
import type { Recording } from './recording.js';

const MOST_SHOWN = 5;

/** A decision that had a clear cost, in words. */
export interface Costly {
  readonly seq: number;
  readonly seat: number;
  /** The chance of winning that was lost, out of 100. */
  readonly percent: number;
  readonly stage: string;
  readonly text: string;
}

/** One seat's, or for a spectator everyone's. The costliest comes first. */
export function costliestOf(
  recording: Recording,
  review: Review | undefined,
  seat: number | null,
): Costly[] {
  return (review?.decisions ?? [])
    .filter((decision) => decision.cost !== null && decision.seat === (seat ?? decision.seat))
    .sort((one, other) => (other.cost ?? 0) - (one.cost ?? 0))
    .slice(0, MOST_SHOWN)
    .map((decision) => inWords(recording, decision, seat));
}

/** The step that shows the table just before event `seq`. */
export function stepBefore(steps: readonly HistoryLine[], seq: number): number {
  const step = steps.findLastIndex((entry) => entry.seq < seq);
  return Math.max(0, step);
}

function inWords(recording: Recording, decision: ReviewedDecision, viewer: number | null): Costly {
  const { words } = recording.kit;
  const { seq, seat, by, played, expert, cost } = decision;
  const game = recording.gameSeenBy(viewer, seq - 1);
  const reader = readerOf(game);
  const mover = whoMoved(game, seat, by === 'timeout' || by === 'standIn' ? by : 'player');
  const move = `${mover} ${words.action(played, reader, game.state)}.`;
  const text = `${move} The expert bot would have ${words.action(expert, reader, game.state, true)}.`;
  return {
    seq,
    seat,
    percent: Math.round((cost ?? 0) * 100),
    stage: words.stage(game.state),
    text,
  };
}
