import { sum } from '../../src/base/lists.js';

/** Claims beside what came of them. */
export class Tally {
  count = 0;
  private claimedTotal = 0;
  private measuredTotal = 0;
  private readonly byGame = new Map<string, { count: number; gap: number }>();

  add(game: string, claimed: number, measured: number): void {
    const { count, gap } = this.byGame.get(game) ?? { count: 0, gap: 0 };
    this.byGame.set(game, { count: count + 1, gap: gap + measured - claimed });
    this.count++;
    this.claimedTotal += claimed;
    this.measuredTotal += measured;
  }

  get claimed(): number {
    return this.claimedTotal / this.count;
  }

  get measured(): number {
    return this.measuredTotal / this.count;
  }

  get gap(): number {
    return this.measured - this.claimed;
  }

  /** The standard error of `gap`. A game counts as one trial, as its claims share their luck. */
  get error(): number {
    const squares = [...this.byGame.values()].map(
      ({ count, gap }) => (gap - count * this.gap) ** 2,
    );
    return Math.sqrt(sum(squares)) / this.count;
  }
}

export function points(share: number): string {
  return (share * 100).toFixed(1);
}
