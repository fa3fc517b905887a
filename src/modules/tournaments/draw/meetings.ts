import { ascending, itemAt } from '../../../base/lists.js';

/** The players at one table. In a draw they are numbered from 0. */
export type Group = number[];

/** As much as the least harmful swap costs. More makes the search stick. */
const SURCHARGE = 2;

/** How often each pair of players shares a table. */
export class Meetings {
  /** The most that any pair has met. */
  most = 0;
  /** The sum of the squares of all pairs' counts. For a given number of meetings, lower is more even. */
  unevenness = 0;
  private readonly counts: Int32Array;
  /** How many pairs have met at least once, twice, and so on. */
  private readonly pairsReaching: number[] = [];

  constructor(private readonly players: number) {
    this.counts = new Int32Array(players * players);
  }

  between(one: number, other: number): number {
    return this.counts[one * this.players + other] ?? 0;
  }

  add(table: Readonly<Group>): void {
    for (const [seat, player] of table.entries()) {
      for (const other of table.slice(0, seat)) this.change(player, other, 1);
    }
  }

  /** What `unevenness` would be after `more` meetings, if each went to a pair that had met least. */
  leastUnevenness(more: number): number {
    const pairs: number[] = [];
    for (let one = 0; one < this.players; one++) {
      for (let other = 0; other < one; other++) pairs.push(this.between(one, other));
    }
    const counts = ascending(pairs);
    let total = this.unevenness;
    for (let level = counts[0] ?? 0, left = more, lowest = 0; left > 0; level++) {
      while (lowest < counts.length && itemAt(counts, lowest) <= level) lowest++;
      total += Math.min(left, lowest) * (2 * level + 1);
      left -= lowest;
    }
    return total;
  }

  /**
   * What `unevenness` would gain if `newcomer` took the place of `leaver` at a table. A pair's
   * meetings from its `dearFrom`th on cost extra.
   */
  costOfReplacing(
    table: Readonly<Group>,
    leaver: number,
    newcomer: number,
    dearFrom: number,
  ): number {
    let cost = 0;
    for (const other of table) {
      if (other === leaver) continue;
      const [gained, lost] = [this.between(newcomer, other) + 1, this.between(leaver, other)];
      cost +=
        2 * (gained - lost) + SURCHARGE * (Number(gained >= dearFrom) - Number(lost >= dearFrom));
    }
    return cost;
  }

  /** Changes the table too. */
  replace(table: Group, leaver: number, newcomer: number): void {
    for (const other of table) {
      if (other === leaver) continue;
      this.change(leaver, other, -1);
      this.change(newcomer, other, 1);
    }
    table[table.indexOf(leaver)] = newcomer;
  }

  private change(one: number, other: number, by: 1 | -1): void {
    const before = this.between(one, other);
    const after = before + by;
    this.counts[one * this.players + other] = this.counts[other * this.players + one] = after;
    this.unevenness += after * after - before * before;
    const higher = Math.max(before, after);
    const pairs = (this.pairsReaching[higher - 1] = (this.pairsReaching[higher - 1] ?? 0) + by);
    if (higher >= this.most) this.most = pairs > 0 ? higher : higher - 1;
  }
}
