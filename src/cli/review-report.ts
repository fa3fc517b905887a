import { dollars } from '../base/money.js';
import { counted } from '../base/words.js';
import type { Action } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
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
  { match, directory }: GameToReview,
  { decisions, truncated }: Review,
  onlySeat?: Seat,
): string[] {
  const lines = [`${place}: ${match.rules.name}. A cost is the chance of winning that was lost.`];
  if (truncated) lines.push(`Only the first ${MAX_REVIEWED_EVENTS} events were judged.`);
  for (const { seat, name } of showSeats(match.occupants, directory)) {
    if (seat !== (onlySeat ?? seat)) continue;
    const own = decisions.filter((decision) => decision.seat === seat);
    const costly = own.filter(hasCost).sort((one, other) => other.cost - one.cost);
    const tally = `${counted(own.length, 'decision')}, ${costly.length || 'none'} with a clear cost`;
    lines.push('', `Seat ${seat}, ${name}: ${tally}.`, ...costly.map(lineOf));
  }
  return [...lines, ''];
}

type Costly = ReviewedDecision & { readonly cost: number };

function hasCost(decision: ReviewedDecision): decision is Costly {
  return decision.cost !== null;
}

function lineOf({ seq, by, played, expert, cost }: Costly): string {
  const percent = `${Math.round(cost * 100)}%`.padStart(6);
  const move = describe(played) + (DECIDER_NOTES[by] ?? '');
  return `${percent}  event ${seq}: ${move}, where expert would ${describe(expert)}`;
}

/** Cards go by the ids that the API gives them. */
function describe(action: Action & { amount?: number; card?: string | number; cards?: string[] }) {
  const { type, amount, card, cards = [] } = action;
  const phrases: Partial<Record<string, string>> = {
    sealedBid: 'seal a bid of',
    select: 'sell property',
    callEnd: 'call the end',
    done: 'finish trading',
  };
  const object = amount === undefined ? (card ?? cards.join(' and ')) : dollars(amount);
  return `${phrases[type] ?? type} ${object}`.trim();
}
