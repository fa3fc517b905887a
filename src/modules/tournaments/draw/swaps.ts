import { itemAt } from '../../../base/lists.js';
import { nextSlice } from '../../../common/slices.js';
import type { Draws } from '../../../engine/chance.js';
import type { Group, Meetings } from './meetings.js';

// The searches swap players between the tables of a round, in place, and keep `meetings` in step.

const TRIES_PER_SEAT = 20_000;
const MAX_TRIES = 1_000_000;
const TRIES_PER_SLICE = 10_000;
/** One in this many of the least harmful swaps is taken, at first, to get out of a dead end. */
const FIRST_ODDS = 4;
/** The odds are this many times longer by the end. */
const COOLING = 50;
/** A large draw has too few tries to recover from many steps back, so its odds start longer. */
const ODDS_PER_SEAT = 0.02;
const MAX_STEP_BACK = 8;
const LOTS = 2 ** 30;

/**
 * Simulated annealing, for the lowest `most` and then the lowest `unevenness`. It stops early if that
 * comes down to `target`.
 */
export async function evenOutMeetings(
  rounds: readonly Group[][],
  meetings: Meetings,
  target: number,
  draws: Draws,
): Promise<void> {
  if (itemAt(rounds, 0).length < 2) return;
  const seats = rounds.flat(2).length;
  const tries = Math.min(MAX_TRIES, TRIES_PER_SEAT * seats);
  const firstOdds = Math.max(FIRST_ODDS, ODDS_PER_SEAT * seats);

  let { most, unevenness } = meetings;
  const sinceBest: Swap[] = [];
  for (let tried = 0; tried < tries && unevenness > target; tried += TRIES_PER_SLICE) {
    await nextSlice();
    const odds = firstOdds * COOLING ** (tried / tries);
    for (let step = 0; step < TRIES_PER_SLICE && unevenness > target; step++) {
      const swap = randomSwap(itemAt(rounds, draws.below(rounds.length)), draws);
      // Unevenness alone would let one pair meet a third time, to spare others a second.
      const cost = costOf(swap, meetings, most);
      if (cost > MAX_STEP_BACK) continue;
      if (cost > 0 && draws.below(LOTS) * odds ** (cost / 2) >= LOTS) continue;
      make(swap, meetings);
      if ((meetings.most - most || meetings.unevenness - unevenness) > 0) sinceBest.push(swap);
      else [most, unevenness, sinceBest.length] = [meetings.most, meetings.unevenness, 0];
    }
  }
  undo(sinceBest, meetings);
}

/** `one` sits `here`, and `other` sits `there`. */
export interface Swap {
  readonly here: Group;
  readonly there: Group;
  readonly one: number;
  readonly other: number;
}

/** The round must have two tables. */
export function randomSwap(round: readonly Group[], draws: Draws): Swap {
  const first = draws.below(round.length);
  const here = itemAt(round, first);
  const there = itemAt(round, (first + 1 + draws.below(round.length - 1)) % round.length);
  const [one, other] = [
    itemAt(here, draws.below(here.length)),
    itemAt(there, draws.below(there.length)),
  ];
  return { here, there, one, other };
}

export function undo(swaps: readonly Swap[], meetings: Meetings): void {
  for (const swap of swaps.toReversed())
    make({ ...swap, one: swap.other, other: swap.one }, meetings);
}

export function costOf(
  { here, there, one, other }: Swap,
  meetings: Meetings,
  dearFrom = Infinity,
): number {
  return (
    meetings.costOfReplacing(here, one, other, dearFrom) +
    meetings.costOfReplacing(there, other, one, dearFrom)
  );
}

export function make({ here, there, one, other }: Swap, meetings: Meetings): void {
  meetings.replace(here, one, other);
  meetings.replace(there, other, one);
}
