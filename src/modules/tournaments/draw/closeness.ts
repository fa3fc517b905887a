import { ascending, itemAt } from '../../../base/lists.js';
import type { Group } from './meetings.js';

/** Points are fractions, so sums that are equal may differ by this much. */
const ROUNDING = 1e-6;

/** How alike in points some pairs of players are. */
export class Closeness {
  /** A pair counts for its lower player's points, so only two leaders make a pair of the best kind. */
  private readonly levels: number[] = [];
  private squaredGaps = 0;

  constructor(private readonly points: readonly number[]) {}

  addPair(one: number, other: number): void {
    const first = itemAt(this.points, one);
    const second = itemAt(this.points, other);
    this.levels.push(Math.min(first, second));
    this.squaredGaps += (first - second) ** 2;
  }

  addTables(tables: readonly Group[]): this {
    for (const table of tables) {
      for (const [seat, one] of table.entries()) {
        for (const other of table.slice(0, seat)) this.addPair(one, other);
      }
    }
    return this;
  }

  /**
   * Against as many other pairs: whether its best pair is better, or else its next best, and so on.
   * If all are level, the smaller gaps win.
   */
  beats(other: Closeness): boolean {
    const own = ascending(this.levels);
    const theirs = ascending(other.levels);
    const index = own.findLastIndex((level, at) => level !== theirs[at]);
    return index < 0
      ? this.squaredGaps < other.squaredGaps - ROUNDING
      : itemAt(own, index) > itemAt(theirs, index);
  }
}
