import { itemAt, range } from '../../../base/lists.js';
import { nextSlice } from '../../../common/slices.js';
import type { Group } from './meetings.js';

/**
 * Reorders each table, so that each player takes each seat as evenly as can be. `taken` is how often
 * each player has had each seat before.
 *
 * A player who has one seat too often trades it at some table for another. That may unbalance the
 * player they traded with, who trades at a further table, and so on to someone whom it suits. With
 * tables of one size and no past, there is such a chain until every player's counts are within one
 * (de Werra's theorem on balanced edge colourings).
 */
export async function balanceSeats(
  tables: readonly Group[],
  taken: readonly (readonly number[])[],
): Promise<void> {
  const seats = range(0, Math.max(...tables.map(({ length }) => length)) - 1);
  const players = taken.map((counts) => ({
    counts: seats.map((seat) => counts[seat] ?? 0),
    tables: [] as Group[],
  }));
  const count = (table: Group, seat: number, by: number) => {
    const { counts } = itemAt(players, itemAt(table, seat));
    counts[seat] = itemAt(counts, seat) + by;
  };
  for (const table of tables) {
    for (const [seat, player] of table.entries()) {
      itemAt(players, player).tables.push(table);
      count(table, seat, 1);
    }
  }

  function trade(table: Group, from: number, to: number): void {
    for (const seat of [from, to]) count(table, seat, -1);
    [table[from], table[to]] = [itemAt(table, to), itemAt(table, from)];
    for (const seat of [from, to]) count(table, seat, 1);
  }

  for (let improved = true; improved;) {
    improved = false;
    for (const from of seats) {
      for (const to of seats) {
        await nextSlice();
        for (const player of players.keys()) {
          for (let chain; (chain = chainFrom(player, from, to, players)); improved = true) {
            for (const table of chain) trade(table, from, to);
          }
        }
      }
    }
  }
}

interface Seated {
  /** By seat. */
  readonly counts: readonly number[];
  readonly tables: readonly Group[];
}

/** The fewest tables at which to trade the two seats, to pass `start`'s surplus to one who lacks it. */
function chainFrom(
  start: number,
  from: number,
  to: number,
  players: readonly Seated[],
): Group[] | null {
  const surplusOf = ({ counts }: Seated) => itemAt(counts, from) - itemAt(counts, to);
  // A trade moves two from one surplus to the other.
  const wanted = surplusOf(itemAt(players, start)) - 3;
  if (!players.some((player) => surplusOf(player) <= wanted)) return null;

  const chains = new Map<number, Group[]>([[start, []]]);
  for (const [player, chain] of chains) {
    for (const table of itemAt(players, player).tables) {
      const next = table[to];
      if (table[from] !== player || next === undefined || chains.has(next)) continue;
      if (surplusOf(itemAt(players, next)) <= wanted) return [...chain, table];
      chains.set(next, [...chain, table]);
    }
  }
  return null;
}
