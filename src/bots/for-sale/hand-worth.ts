import { itemAt, range } from '../../base/lists.js';
import { deviationOf } from '../../base/statistics.js';
import type { Seat } from '../../engine/seats.js';
import learnt from './hand-worths.json' with { type: 'json' };
import type { GameParams } from './params.js';

/**
 * What hands of one size will fetch when everyone sells well, compared with each other. The unit
 * is the standard deviation of the checks to come.
 */
export interface HandWorth {
  /** By a property's place among all those still held, lowest first. */
  readonly byRank: readonly number[];
  /** For a hand with both high and low properties, which has one to suit any checks. */
  readonly variety: number;
  /** How far luck will move the result, as the temperature of a softmax. */
  readonly noise: number;
}

/** By seat count, then by hand size less one. `npm run train` writes them. */
const WORTHS: Readonly<Record<number, readonly HandWorth[]>> = learnt;

export function handWorthOf(seats: number, size: number): HandWorth {
  return itemAt(WORTHS[seats] ?? [], size - 1);
}

/** By property number: what it will fetch, in thousands, compared with an average one. */
export function propertyWorthsOf({ seats, rounds, checks, highestProperty }: GameParams): number[] {
  const { byRank } = handWorthOf(seats, rounds);
  const deviation = deviationOf(checks);
  return range(0, highestProperty).map((card) => {
    const rank = (Math.max(0, card - 1) * (byRank.length - 1)) / (highestProperty - 1);
    const [below, above] = [itemAt(byRank, Math.floor(rank)), itemAt(byRank, Math.ceil(rank))];
    return (below + (above - below) * (rank % 1)) * deviation;
  });
}

/** The seat that holds each property, lowest first. */
export function ownersOf(hands: readonly (readonly number[])[]): Seat[] {
  const byCard: Seat[] = [];
  hands.forEach((hand, seat) => hand.forEach((card) => (byCard[card] = seat)));
  return Object.values(byCard);
}

/** What a property adds to its hand's variety. Summed, it is the mean gap between two of them. */
export function varietyOf(rank: number, cards: number, place: number, size: number): number {
  return (rank * (2 * place + 1 - size)) / (cards * size);
}

/** Adds what each hand will fetch to `scores`. */
export function addHandWorths(
  scores: Float64Array,
  owners: ArrayLike<Seat>,
  { byRank, variety }: HandWorth,
  deviation: number,
): void {
  const size = byRank.length / scores.length;
  PLACES.fill(0);
  for (let rank = 0; rank < byRank.length; rank++) {
    const seat = owners[rank] as Seat;
    const place = (PLACES[seat] as number)++;
    const worth = (byRank[rank] as number) + variety * varietyOf(rank, byRank.length, place, size);
    (scores[seat] as number) += worth * deviation;
  }
}

/** By seat: how many of its properties have been counted. Shared, to save an allocation. */
const PLACES = new Int32Array(6);
