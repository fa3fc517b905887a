import { sum } from './lists.js';

export interface Interval {
  readonly low: number;
  readonly high: number;
}

export const Z_95 = 1.959964;

/** Wilson's 95% score interval, which stays sound at rates near 0 and 1. */
export function wilsonInterval(successes: number, trials: number): Interval {
  const squared = Z_95 ** 2;
  const centre = (successes + squared / 2) / (trials + squared);
  const variance = Math.max(0, (successes * (trials - successes)) / trials) + squared / 4;
  const reach = (Z_95 * Math.sqrt(variance)) / (trials + squared);
  return { low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

/** The standard deviation. */
export function deviationOf(values: readonly number[]): number {
  const mean = sum(values) / values.length;
  return Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / values.length);
}

export function toThousandths(value: number): number {
  return Math.round(value * 1000) / 1000;
}
