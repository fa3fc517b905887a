import { range } from '../../base/lists.js';
import { BID_STEP, EDITIONS, setupFor } from '../../engine/for-sale/editions.js';
import { costOfPassing } from '../../engine/for-sale/legal.js';
import type { Options } from '../../engine/for-sale/types.js';

/** Figures derived from the options and the seat count. Money is in thousands, the bid step. */
export interface GameParams {
  readonly seats: number;
  readonly rounds: number;
  readonly startingCash: number;
  readonly properties: readonly number[];
  readonly checks: readonly number[];
  readonly highestProperty: number;
  readonly highestCheck: number;
  /** By property number: what `steady` takes it to be worth, above the lowest one. */
  readonly worths: readonly number[];
  readonly bidMayMatch: boolean;
  /** By the bid that the passer had made. */
  readonly passingCosts: readonly number[];
}

export const inThousands = (dollars: number) => dollars / BID_STEP;
export const inDollars = (thousands: number) => thousands * BID_STEP;

const known = new Map<string, GameParams>();

export function paramsOf(options: Options, seats: number): GameParams {
  const key = `${options.edition} ${options.refundRounding} ${seats}`;
  const params = known.get(key) ?? computeParams(options, seats);
  known.set(key, params);
  return params;
}

function computeParams(options: Options, seats: number): GameParams {
  const edition = EDITIONS[options.edition];
  const { cash, removed } = setupFor(edition, seats);
  const highestProperty = Math.max(...edition.properties);
  const highestCheck = inThousands(Math.max(...edition.checks));
  return {
    seats,
    rounds: (edition.properties.length - removed) / seats,
    startingCash: inThousands(cash),
    properties: edition.properties,
    checks: edition.checks.map(inThousands),
    highestProperty,
    highestCheck,
    worths: range(0, highestProperty).map(
      (card) => highestCheck * worthAt(Math.max(0, card - 1) / (highestProperty - 1), seats),
    ),
    bidMayMatch: edition.bidMayMatch,
    passingCosts: range(0, inThousands(cash)).map((bid) =>
      inThousands(costOfPassing(inDollars(bid), options.refundRounding)),
    ),
  };
}

/**
 * A property's worth, fitted to simulated selling from random hands. `rank` runs from 0 to 1. The
 * curve is steeper at both ends: the best cards are sure of the best checks, and the worst cannot
 * avoid a $0 check.
 */
function worthAt(rank: number, seats: number): number {
  const crowd = (seats - 3) / 3;
  const foot = (0.06 + 0.19 * crowd) * (1 - (1 - rank) ** 12);
  const peak = (0.45 - 0.25 * crowd) * rank ** 8;
  return foot + (0.9 + 0.15 * crowd) * rank + peak;
}
