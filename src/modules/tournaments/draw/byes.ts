import { itemAt, sum } from '../../../base/lists.js';
import { Meetings } from './meetings.js';

/** Who sits a round out. */
export class Byes {
  private readonly counts: number[];
  private readonly shared: Meetings;

  constructor(players: number) {
    this.counts = Array<number>(players).fill(0);
    this.shared = new Meetings(players);
  }

  /** Whoever was not in that round has sat out too, so their bye comes after everyone else's next. */
  addPast(playing: readonly number[], resting: readonly number[]): void {
    this.add(resting);
    const present = new Set([...playing, ...resting]);
    if (present.size === 0) return;
    const fewest = Math.min(...this.counts.filter((_, player) => present.has(player)));
    for (const [player, count] of this.counts.entries()) {
      if (!present.has(player)) this.counts[player] = Math.max(count, fewest + 1);
    }
  }

  /**
   * Those who have had the fewest, from the end of `order`. Players who always rested together would
   * meet more often than the others, so they are kept apart.
   */
  choose(order: readonly number[], count: number): number[] {
    const left = order.toReversed();
    const resting: number[] = [];
    const sharedBy = (player: number) =>
      sum(resting.map((one) => this.shared.between(one, player)));
    while (resting.length < count) {
      const inTurn = left.toSorted(
        (a, b) => itemAt(this.counts, a) - itemAt(this.counts, b) || sharedBy(a) - sharedBy(b),
      );
      resting.push(...left.splice(left.indexOf(itemAt(inTurn, 0)), 1));
    }
    this.add(resting);
    return resting;
  }

  private add(resting: readonly number[]): void {
    for (const player of resting) this.counts[player] = itemAt(this.counts, player) + 1;
    this.shared.add(resting);
  }
}
