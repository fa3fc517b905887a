import { ascending } from '../../base/lists.js';
import { deviationOf } from '../../base/statistics.js';
import type { Seat } from '../../engine/seats.js';
import { addHandWorths, handWorthOf } from './hand-worth.js';

/** Cash breaks a tie, so a thousand of it counts for this much more than a check. */
export const TIE_BREAK = 0.001;
/** The learnt noise is that of perfect selling. Real players' results vary this much more. */
const IMPERFECT_SELLING = 1.08;
const LEAST_DEVIATION = 0.1;

/** By seat. Scores are final, in thousands, less an amount that is the same for all. */
export interface Prospects {
  readonly scores: Float64Array;
  readonly chances: Float64Array;
}

/** Who will win the sales that are left. They are estimated, but the last alone is played exactly. */
export class SalesLeft implements Prospects {
  readonly scores: Float64Array;
  readonly chances: Float64Array;
  /** How far luck will move the scores, in thousands. */
  readonly noise: number;
  private readonly deviation: number;
  /** With one sale left: every set of checks that it might have. */
  private readonly lastTables: readonly (readonly number[])[];
  private readonly last: Prospects;

  constructor(
    seats: number,
    sales: number,
    unseenChecks: readonly number[],
    private readonly worth = handWorthOf(seats, sales),
  ) {
    ({ scores: this.scores, chances: this.chances } = noProspects(seats));
    this.last = noProspects(seats);
    this.deviation = Math.max(LEAST_DEVIATION, deviationOf(unseenChecks));
    this.noise = worth.noise * this.deviation * IMPERFECT_SELLING;
    this.lastTables = sales === 1 ? combinationsOf(ascending(unseenChecks), seats) : [];
  }

  /** `owners` are as `ownersOf` gives them. The next call overwrites the result. */
  estimate(money: ArrayLike<number>, owners: ArrayLike<Seat>): Prospects {
    const { scores, chances, lastTables, last } = this;
    if (lastTables.length === 0) {
      scores.set(money);
      addHandWorths(scores, owners, this.worth, this.deviation);
      return setChances(this, this.noise);
    }
    scores.fill(0);
    chances.fill(0);
    for (const table of lastTables) {
      last.scores.set(money);
      table.forEach((check, rank) => ((last.scores[owners[rank] as Seat] as number) += check));
      setChances(last, TIE_BREAK / 20);
      for (let seat = 0; seat < scores.length; seat++) {
        (scores[seat] as number) += (last.scores[seat] as number) / lastTables.length;
        (chances[seat] as number) += (last.chances[seat] as number) / lastTables.length;
      }
    }
    return this;
  }
}

export function noProspects(seats: number): Prospects {
  return { scores: new Float64Array(seats), chances: new Float64Array(seats) };
}

/** A softmax of the scores, which luck will still move by about `noise`. */
export function setChances(prospects: Prospects, noise: number): Prospects {
  const { scores, chances } = prospects;
  let best = -Infinity;
  for (const score of scores) best = Math.max(best, score);
  let total = 0;
  for (let seat = 0; seat < scores.length; seat++) {
    total += chances[seat] = Math.exp(((scores[seat] as number) - best) / noise);
  }
  for (let seat = 0; seat < scores.length; seat++) (chances[seat] as number) /= total;
  return prospects;
}

function combinationsOf(items: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items.flatMap((first, place) =>
    combinationsOf(items.slice(place + 1), size - 1).map((rest) => [first, ...rest]),
  );
}
