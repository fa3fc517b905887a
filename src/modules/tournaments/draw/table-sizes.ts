import { range } from '../../../base/lists.js';

/**
 * The size of each table in a round, largest first. It seats as many players as it can, at as few
 * tables of another size than `seats` as it can. `allowed` has `seats`, and may have one fewer or more.
 */
export function tableSizes(players: number, seats: number, allowed: readonly number[]): number[] {
  const smallest = Math.min(...allowed);
  const largest = Math.max(...allowed);
  for (let seated = players; seated >= smallest; seated--) {
    const [tables] = range(1, seated)
      .filter((count) => count * smallest <= seated && seated <= count * largest)
      .sort((a, b) => Math.abs(seated - a * seats) - Math.abs(seated - b * seats) || b - a);
    if (tables)
      return range(1, tables).map((table) => Math.floor((seated + tables - table) / tables));
  }
  return [];
}
