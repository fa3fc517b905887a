import type { Review, ReviewedDecision } from '../../client/index.js';
import { inPercent } from '../../match/words/turning-point.js';
import type { HistoryLine } from '../table/history-line.js';
import { readerOf, whoMoved } from '../words.js';
import type { Viewpoint } from './viewpoint.js';

/** A decision that had a clear cost, in words. */
export interface Costly {
  readonly seq: number;
  readonly seat: number;
  /** What was lost: the chance of winning, or else money. */
  readonly figure: string;
  /** A sentence that says so. */
  readonly loss: string;
  readonly stage: string;
  readonly text: string;
}

/** One seat's, or for a spectator everyone's. The costliest comes first, and money after any chance. */
export function costliestOf(viewpoint: Viewpoint, review: Review | undefined): Costly[] {
  return (review?.decisions ?? [])
    .filter(({ seat, cost, moneyCost }) => (cost ?? moneyCost) && seat === (viewpoint.seat ?? seat))
    .sort((a, b) => (b.cost ?? 0) - (a.cost ?? 0) || (b.moneyCost ?? 0) - (a.moneyCost ?? 0))
    .map((decision) => inWords(viewpoint, decision));
}

/** The step that shows the table just before event `seq`. */
export function stepBefore(steps: readonly HistoryLine[], seq: number): number {
  const step = steps.findLastIndex((entry) => entry.seq < seq);
  return Math.max(0, step);
}

function inWords({ kit: { words }, gameAt }: Viewpoint, decision: ReviewedDecision): Costly {
  const { seq, seat, by, played, expert, cost, moneyCost } = decision;
  const game = gameAt(seq - 1);
  const reader = readerOf(game);
  const mover = whoMoved(game, seat, by === 'timeout' || by === 'standIn' ? by : 'player');
  const move = `${mover} ${words.action(played, reader, game.state)}.`;
  const text = `${move} The expert bot would have ${words.action(expert, reader, game.state, true)}.`;
  const [chance, money] = [cost && inPercent(cost), moneyCost && words.score(moneyCost)];
  const losses = [chance && `${chance} in the chance of winning`, money];
  return {
    seq,
    seat,
    figure: `−${chance ?? money}`,
    loss: `That cost about ${losses.filter(Boolean).join(', and ')}.`,
    stage: words.stage(game.state),
    text,
  };
}
