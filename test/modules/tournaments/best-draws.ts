import { range, sum } from '../../../src/base/lists.js';

// Exhaustive searches, for fields small enough. They share no code with the draw.

export function pairsIn<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((one, index) =>
    items.slice(0, index).map((other): [Item, Item] => [other, one]),
  );
}

/** Every way to seat all of `players`, so that `fits` holds of each pair at a table. */
export function* seatings<Player>(
  players: Player[],
  sizes: number[],
  fits: (one: Player, other: Player) => boolean = () => true,
): Generator<Player[][]> {
  if (players.length === 0) return yield [];
  function* filled(table: Player[], left: Player[], size: number): Generator<Player[]> {
    if (table.length === size) return yield table;
    for (const [index, next] of left.entries()) {
      if (table.every((one) => fits(one, next)))
        yield* filled([...table, next], left.slice(index + 1), size);
    }
  }
  for (const size of new Set(sizes)) {
    for (const table of filled([players[0]], players.slice(1), size)) {
      const others = players.filter((player) => !table.includes(player));
      for (const rest of seatings(others, sizes.toSpliced(sizes.indexOf(size), 1), fits))
        yield [table, ...rest];
    }
  }
}

/** Whether some league, with byes taken in turn, has no pair meet more than `most` times. */
export function canMeetAtMost(most: number, count: number, sizes: number[], rounds: number) {
  const players = range(0, count - 1);
  const perRound = sum(sizes.map((size) => (size * (size - 1)) / 2));
  if (rounds * perRound > most * pairsIn(players).length) return false;

  const met = players.map(() => players.map(() => 0));
  const byes = players.map(() => 0);
  const restingCount = count - sum(sizes);
  const ways = [...seatings(players, restingCount ? [...sizes, restingCount] : sizes)].flatMap(
    (groups) =>
      (restingCount ? groups.filter(({ length }) => length === restingCount) : [[]]).map(
        (resting) => ({
          resting,
          pairs: groups.filter((group) => group !== resting).flatMap(pairsIn),
        }),
      ),
  );
  function tally({ pairs, resting }, by: number) {
    for (const [one, other] of pairs) met[one][other] += by;
    for (const player of resting) byes[player] += by;
  }
  function canGoOn(left: number, candidates: typeof ways, firsts = candidates): boolean {
    if (left === 0) return true;
    return firsts.some((way, index) => {
      tally(way, 1);
      // Without byes the order of the rounds does not matter, so only one order is tried.
      const later = candidates.slice(restingCount ? 0 : index);
      const isFound =
        Math.max(...byes) - Math.min(...byes) <= 1 &&
        canGoOn(
          left - 1,
          later.filter(({ pairs }) => pairs.every(([one, other]) => met[one][other] < most)),
        );
      tally(way, -1);
      return isFound;
    });
  }
  // All first rounds are alike.
  return canGoOn(rounds, ways, ways.slice(0, 1));
}

/**
 * Lower is better, from the left: the earlier meetings that a Swiss round repeats, and then, for
 * each score from the top, how many pairs with at least that score it does not bring together.
 */
export function swissCost(tables: string[][], points: Map<string, number>, timesMet): number[] {
  const pairs = tables.flatMap(pairsIn);
  const scores = [...new Set(points.values())].sort((a, b) => b - a);
  const together = (score) => pairs.filter((pair) => pair.every((id) => points.get(id) >= score));
  return [
    sum(pairs.map((pair) => timesMet(...pair))),
    ...scores.map((score) => pairs.length - together(score).length),
  ];
}

export function leastSwissCost(tables: string[][], points: Map<string, number>, timesMet) {
  const sizes = tables.map(({ length }) => length);
  let least = swissCost(tables, points, timesMet);
  const fits = (one, other) => timesMet(one, other) <= least[0];
  for (const seating of seatings(tables.flat(), sizes, fits)) {
    const cost = swissCost(seating, points, timesMet);
    const differs = cost.findIndex((value, index) => value !== least[index]);
    if (cost[differs] < least[differs]) least = cost;
  }
  return least;
}
