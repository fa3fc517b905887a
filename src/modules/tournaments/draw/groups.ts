import { range, sum } from '../../../base/lists.js';
import type { Group, Meetings } from './meetings.js';

// First attempts at a round, which swaps.ts then improves.

/** Each table takes the first player left in `order`, and then those who have met its players least. */
export function greedyGroups(
  order: readonly number[],
  sizes: readonly number[],
  meetings: Meetings,
): Group[] {
  const left = order.map((player) => ({ player, met: 0 }));
  return sizes.map((size) => {
    for (const candidate of left) candidate.met = 0;
    return range(1, size).map(() => {
      const next = left.reduce((best, one) => (one.met < best.met ? one : best));
      left.splice(left.indexOf(next), 1);
      for (const other of left) other.met += meetings.between(next.player, other.player);
      return next.player;
    });
  });
}

/** The circle method: in `players - 1` rounds, an even number of players each meet once. */
export function roundRobinPairs(players: number, round: number): Group[] {
  const circle = players - 1;
  const at = (step: number) => (round + circle + step) % circle;
  return range(0, players / 2 - 1).map((step) => [at(step), step === 0 ? circle : at(-step)]);
}

/** How many pairs of players a round brings together. */
export function meetingsIn(sizes: readonly number[]): number {
  return sum(sizes.map((size) => (size * (size - 1)) / 2));
}
