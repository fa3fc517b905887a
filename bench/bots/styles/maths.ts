import { itemAt, sum } from '../../../src/base/lists.js';
import type { RandomSource } from '../../../src/bots/random-source.js';

export function mean(numbers: readonly number[]): number {
  return sum(numbers) / numbers.length;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function logistic(value: number): number {
  return 1 / (1 + Math.exp(-value));
}

/** A draw from the standard normal distribution. */
export function normal(rng: RandomSource): number {
  return Math.sqrt(-2 * Math.log(1 - rng.fraction())) * Math.cos(2 * Math.PI * rng.fraction());
}

/** The first of the items with the highest score. */
export function bestOf<T>(items: readonly T[], score: (item: T, index: number) => number): T {
  const scores = items.map(score);
  return itemAt(items, scores.indexOf(Math.max(...scores)));
}

/** The item that lies this share of the way along a list. */
export function partWay<T>(items: readonly T[], share: number): T {
  return itemAt(items, clamp(Math.floor(share * items.length), 0, items.length - 1));
}

/** The chance that exactly 0, 1, 2… of some independent events happen. */
export function chancesOfEachCount(chances: readonly number[]): number[] {
  const counts = [1];
  for (const chance of chances) {
    counts.push(0);
    for (let count = counts.length - 1; count >= 0; count--) {
      const oneFewer = count > 0 ? itemAt(counts, count - 1) : 0;
      counts[count] = itemAt(counts, count) * (1 - chance) + oneFewer * chance;
    }
  }
  return counts;
}
