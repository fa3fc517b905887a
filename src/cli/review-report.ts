import { counted } from '../base/words.js';
import type { Seat } from '../engine/seats.js';
import { matchAt } from '../match/history.js';
import { requireActive } from '../match/match.js';
import {
  MAX_REVIEWED_EVENTS,
  type Decider,
  type GameToReview,
  type Review,
  type ReviewedDecision,
} from '../match/review.js';
import { showSeats } from '../match/view.js';

const DECIDER_NOTES: Readonly<Partial<Record<Decider, string>>> = {
  timeout: ' (time ran out)',
  standIn: ' (by a stand-in)',
};

/** For each seat, the decisions that have a cost, costliest first. */
export function reviewLines(
  place: string,
  game: GameToReview,
  { decisions, truncated }: Review,
  onlySeat?: Seat,
): string[] {
  const { match, directory } = game;
  const lines = [`${place}: ${match.rules.name}. A cost is the chance of winning that was lost.`];
  if (truncated) lines.push(`Only the first ${MAX_REVIEWED_EVENTS} events were judged.`);
  for (const { seat, name } of showSeats(match.occupants, directory)) {
    if (seat !== (onlySeat ?? seat)) continue;
    const own = decisions.filter((decision) => decision.seat === seat);
    const costly = own.filter(hasCost).sort((one, other) => other.cost - one.cost);
    const tally = `${counted(own.length, 'decision')}, ${costly.length || 'none'} with a clear cost`;
    lines.push('', `Seat ${seat}, ${name}: ${tally}.`, ...costly.map((one) => lineOf(game, one)));
  }
  return [...lines, ''];
}

type Costly = ReviewedDecision & { readonly cost: number };

function hasCost(decision: ReviewedDecision): decision is Costly {
  return decision.cost !== null;
}

function lineOf(game: GameToReview, { seq, seat, by, played, expert, cost }: Costly): string {
  const { rules, terms } = game.match;
  const view = rules.view(requireActive(matchAt(game, seq - 1), 'it has no decision'), seat);
  const reader = { options: terms.options, who: (one: Seat) => `seat ${one}`, typed: String };
  const percent = `${Math.round(cost * 100)}%`.padStart(6);
  const move = rules.words.action(played, reader, view) + (DECIDER_NOTES[by] ?? '');
  const advice = rules.words.action(expert, reader, view, true);
  return `${percent}  event ${seq}: ${move}, where expert would have ${advice}`;
}
