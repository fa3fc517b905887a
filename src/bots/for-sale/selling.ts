import { sum } from '../../base/lists.js';
import type { GameParams } from './params.js';

/**
 * Keenness says which property to sell in a round, from 0 (the worst in hand) to 1 (the best). It
 * is `base` plus a weighted sum of the features below. Each feature of the checks is measured from
 * its usual value, as a share of the game's highest check.
 */
export interface SellingStyle {
  readonly base: number;
  /** The best check less the worst. */
  readonly spread: number;
  /** The mean check less the worst: high when there is one bad check to dodge. */
  readonly downside: number;
  readonly bestCheck: number;
  /** Added for each seat beyond four. */
  readonly crowd: number;
  /** 0 matches keenness to a position in the hand, and 1 to a property's number. */
  readonly byNumber: number;
}

/** The checks on the table are ascending, in thousands. */
export function keenness(
  style: SellingStyle,
  checks: readonly number[],
  { seats, highestCheck }: GameParams,
): number {
  const worst = checks[0] as number;
  const best = checks[seats - 1] as number;
  // The distance between evenly spread checks, and from each end of the range.
  const gap = 1 / (seats + 1);
  return (
    style.base +
    style.spread * ((best - worst) / highestCheck - (seats - 1) * gap) +
    style.downside * ((sum(checks) / seats - worst) / highestCheck - (0.5 - gap)) +
    style.bestCheck * (best / highestCheck - (1 - gap)) +
    style.crowd * (seats - 4)
  );
}

/** The index of the property that best matches `keen`, in an ascending hand. */
export function placeToSell(
  style: SellingStyle,
  keen: number,
  hand: readonly number[],
  params: GameParams,
): number {
  const size = hand.length;
  const perNumber = style.byNumber / params.highestProperty;
  const perPlace = (1 - style.byNumber) / size;
  let missed = Infinity;
  for (let place = 0; place < size; place++) {
    const strength = perNumber * (hand[place] as number) + perPlace * (place + 0.5);
    if (strength >= keen) return strength - keen < missed ? place : place - 1;
    missed = keen - strength;
  }
  return size - 1;
}
