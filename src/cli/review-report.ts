import { itemAt } from '../base/lists.js';
import { dollars } from '../base/money.js';
import { counted } from '../base/words.js';
import type { Seat } from '../engine/seats.js';
import { matchAt } from '../match/history.js';
import { requireActive } from '../match/match.js';
import {
  MAX_REVIEWED_EVENTS,
  type Assessment,
  type Decider,
  type GameToReview,
  type Review,
  type ReviewedDecision,
} from '../match/review.js';
import { describeTurn, inPercent } from '../match/words/turning-point.js';
import { showSeats } from '../match/view.js';

export interface ReviewedGame {
  readonly place: string;
  readonly game: GameToReview;
  /** The seats that were judged. */
  readonly seats: readonly Seat[];
  readonly review: Review;
}

export type Costly = ReviewedDecision & { readonly cost: number };

export const DECIDER_NOTES: Readonly<Partial<Record<Decider, string>>> = {
  timeout: ' (time ran out)',
  standIn: ' (by a stand-in)',
};

/** The turning points, and then for each seat the decisions that have a cost, costliest first. */
export function reviewLines({ place, game, seats, review }: ReviewedGame): string[] {
  const { match, directory } = game;
  const lines = [`${place}: ${match.rules.name}. A cost is the chance of winning that was lost.`];
  if (review.truncated) lines.push(`Only the first ${MAX_REVIEWED_EVENTS} events were judged.`);
  const players = showSeats(match.occupants, directory);
  if (review.turningPoints.length > 0) lines.push('', 'Turning points:');
  for (const turn of review.turningPoints) {
    const whose = `${itemAt(players, turn.seat).name}'s`;
    lines.push(`  event ${turn.seq}: ${turn.stage}. ${describeTurn(whose, turn)}`);
  }
  for (const { seat, name } of players) {
    if (!seats.includes(seat)) continue;
    const own = review.decisions.filter((decision) => decision.seat === seat);
    const costly = costlyIn(own);
    const inMoney = own
      .filter(({ cost, moneyCost }) => cost === null && moneyCost)
      .sort((one, other) => (other.moneyCost ?? 0) - (one.moneyCost ?? 0));
    const more = inMoney.length > 0 ? `, and ${inMoney.length} that cost only money` : '';
    lines.push(
      '',
      `Seat ${seat}, ${name}: ${describeTally(own.length, costly.length)}${more}.`,
      ...[...costly, ...inMoney].map((one) =>
        costLine(one, `event ${one.seq}: ${describeDecision(game, one)}`),
      ),
    );
  }
  return [...lines, ''];
}

/** Costliest first. */
export function costlyIn(decisions: readonly ReviewedDecision[]): Costly[] {
  return decisions.filter((one): one is Costly => one.cost !== null).sort(byCost);
}

export function byCost(one: { cost: number }, other: { cost: number }): number {
  return other.cost - one.cost;
}

export function describeTally(decisions: number, costly: number): string {
  return `${counted(decisions, 'decision')}, ${costly || 'none'} with a clear cost`;
}

export function costLine({ cost, moneyCost }: Assessment, text: string): string {
  const money = moneyCost ? ` (about ${dollars(moneyCost)} lost)` : '';
  return `${(cost === null ? '-' : inPercent(cost)).padStart(6)}  ${text}${money}`;
}

export function describeDecision(
  game: GameToReview,
  { seq, seat, by, played, expert }: ReviewedDecision,
): string {
  const { rules, terms } = game.match;
  const view = rules.view(requireActive(matchAt(game, seq - 1), 'it has no decision'), seat);
  const who = (one = seat) => `seat ${one}`;
  const reader = { options: terms.options, who, chooser: who, typed: String };
  const move = rules.words.action(played, reader, view) + (DECIDER_NOTES[by] ?? '');
  return `${move}, where expert would have ${rules.words.action(expert, reader, view, true)}`;
}
