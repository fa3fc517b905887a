import { ascending, itemAt } from '../../../base/lists.js';

/** The players at one table. In a draw they are numbered from 0. */
export type Group = number[];

/** How often each pair of players shares a table. */
export class Meetings {
  private readonly counts: Int32Array;

  constructor(private readonly players: number) {
    this.counts = new Int32Array(players * players);
  }

  between(one: number, other: number): number {
    return this.counts[one * this.players + other] ?? 0;
  }

  add(table: Readonly<Group>): void {
    for (const player of table) {
      for (const other of table) if (other !== player) this.change(player, other, 1);
    }
  }

  /** The sum of the squares of all counts. For a given number of meetings, lower is more even. */
  unevenness(): number {
    return this.counts.reduce((total, count) => total + count * count, 0) / 2;
  }

  /** What `unevenness` would be after `more` meetings, if each went to a pair that had met least. */
  leastUnevenness(more: number): number {
    const pairs: number[] = [];
    for (let one = 0; one < this.players; one++) {
      for (let other = 0; other < one; other++) pairs.push(this.between(one, other));
    }
    const counts = ascending(pairs);
    let total = this.unevenness();
    for (let level = counts[0] ?? 0, left = more, lowest = 0; left > 0; level++) {
      while (lowest < counts.length && itemAt(counts, lowest) <= level) lowest++;
      total += Math.min(left, lowest) * (2 * level + 1);
      left -= lowest;
    }
    return total;
  }

  /** What `unevenness` would gain if `newcomer` took the place of `leaver` at a table. */
  costOfReplacing(table: Readonly<Group>, leaver: number, newcomer: number): number {
    let cost = 0;
    for (const other of table) {
      if (other !== leaver)
        cost += 2 * (this.between(newcomer, other) - this.between(leaver, other) + 1);
    }
    return cost;
  }

  /** Changes the table too. */
  replace(table: Group, leaver: number, newcomer: number): void {
    for (const other of table) {
      if (other === leaver) continue;
      this.change(leaver, other, -1);
      this.change(other, leaver, -1);
      this.change(newcomer, other, 1);
      this.change(other, newcomer, 1);
    }
    table[table.indexOf(leaver)] = newcomer;
  }

  private change(one: number, other: number, by: number): void {
    this.counts[one * this.players + other] = this.between(one, other) + by;
  }
}
