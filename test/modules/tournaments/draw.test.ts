import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../src/base/lists.js';
import { RandomSource } from '../../../src/bots/random-source.js';
import { drawsFrom } from '../../../src/engine/chance.js';
import { drawLeague, drawSwiss } from '../../../src/modules/tournaments/draw/index.js';
import { tableSizes } from '../../../src/modules/tournaments/draw/table-sizes.js';
import { canMeetAtMost, leastSwissCost, swissCost } from './best-draws.js';

const RUNS = { numRuns: 25, seed: 1 };

function drawsOf(seed) {
  const random = RandomSource.seeded(String(seed));
  return drawsFrom(() => random.fraction() * 2 ** 32);
}

const idsOf = (count) => range(1, count).map((number) => `p${number}`);
const spread = (counts) => Math.max(...counts) - Math.min(...counts);

/** The seats of For Sale, of High Bid, and of a game that takes one number only. */
const anyTable = fc.constantFrom([3, 6], [2, 4], [2, 2], [4, 4]).chain(([min, max]) =>
  fc.integer({ min, max }).map((seats) => ({
    seats,
    allowed: [seats - 1, seats, seats + 1].filter((size) => size >= min && size <= max),
  })),
);

function fieldsOfUpTo(most) {
  return anyTable.chain(({ seats, allowed }) =>
    fc.integer({ min: seats, max: most }).map((players) => ({
      seats,
      allowed,
      playerIds: idsOf(players),
      sizes: tableSizes(players, seats, allowed),
      past: [],
    })),
  );
}

function meetingsOf(ids, rounds) {
  const met = new Map(ids.map((id) => [id, new Map()]));
  for (const { playerIds } of rounds.flatMap(({ tables }) => tables)) {
    for (const id of playerIds) {
      for (const other of playerIds) met.get(id)?.set(other, (met.get(id).get(other) ?? 0) + 1);
    }
  }
  return ids.flatMap((id, index) =>
    ids.slice(0, index).map((other) => met.get(id).get(other) ?? 0),
  );
}

function seatsOf(id, rounds, seats) {
  const tables = rounds.flatMap((round) => round.tables);
  return range(0, seats - 1).map(
    (seat) => tables.filter((one) => one.playerIds[seat] === id).length,
  );
}

function expectWholeAndFair({ playerIds, sizes }, rounds) {
  const byes = new Map(playerIds.map((id) => [id, 0]));
  for (const round of rounds) {
    expect(round.tables.map((table) => table.playerIds.length)).toEqual(sizes);
    const placed = [...round.tables.flatMap((table) => table.playerIds), ...round.byes];
    expect(placed.sort()).toEqual(playerIds.toSorted());
    for (const id of round.byes) byes.set(id, byes.get(id) + 1);
    expect(spread([...byes.values()])).toBeLessThanOrEqual(1);
  }
}

describe('table sizes', () => {
  test.each([
    [10, 4, [3, 4, 5], [4, 3, 3]],
    [9, 4, [3, 4, 5], [5, 4]],
    [10, 3, [3, 4], [4, 3, 3]],
    [5, 3, [3, 4], [4]],
    [7, 6, [5, 6], [6]],
    [7, 2, [2, 3], [3, 2, 2]],
    [2, 3, [3, 4], []],
  ])('%i players at %i seats, of %j, sit as %j', (players, seats, allowed, sizes) => {
    expect(tableSizes(players, seats, allowed)).toEqual(sizes);
  });

  test('no other split has fewer byes, or as few and fewer odd tables', () => {
    fc.assert(
      fc.property(fieldsOfUpTo(256), ({ seats, allowed, playerIds, sizes }) => {
        // For each number seated, the fewest odd tables, by trying every last table.
        const fewestOdd = [0];
        for (const seated of range(1, playerIds.length)) {
          const ways = allowed.map(
            (size) => (fewestOdd[seated - size] ?? Infinity) + Number(size !== seats),
          );
          fewestOdd[seated] = Math.min(...ways);
        }
        expect(allowed).toEqual(expect.arrayContaining(sizes));
        expect(sum(sizes)).toBe(fewestOdd.findLastIndex(Number.isFinite));
        expect(sizes.filter((size) => size !== seats)).toHaveLength(fewestOdd[sum(sizes)]);
      }),
      { ...RUNS, numRuns: 1000 },
    );
  });
});

describe('a league', () => {
  test('seats everyone or gives fair byes, and evens out meetings and seats', async () => {
    await fc.assert(
      fc.asyncProperty(
        fieldsOfUpTo(30),
        fc.integer({ min: 1, max: 20 }),
        fc.nat(),
        async (field, count, seed) => {
          const rounds = await drawLeague(field, count, drawsOf(seed));

          expect(rounds).toHaveLength(count);
          expectWholeAndFair(field, rounds);
          // With few tables, some of each table must meet again, however they are split.
          const isCrowded = field.sizes.length < field.sizes[0];
          expect(spread(meetingsOf(field.playerIds, rounds))).toBeLessThanOrEqual(
            isCrowded ? 4 : 2,
          );
          for (const id of field.playerIds) {
            expect(spread(seatsOf(id, rounds, field.sizes.at(-1)))).toBeLessThanOrEqual(1);
          }
        },
      ),
      RUNS,
    );
  });

  test.each([
    [2, 2, 1],
    [12, 2, 11],
    [64, 2, 63],
    [9, 3, 4],
    [16, 4, 5],
    [25, 5, 6],
  ])('%i players at %i seats meet exactly once in %i rounds', async (players, seats, count) => {
    const field = {
      playerIds: idsOf(players),
      sizes: tableSizes(players, seats, [seats]),
      past: [],
    };

    const rounds = await drawLeague(field, count, drawsOf(1));

    expect(new Set(meetingsOf(field.playerIds, rounds))).toEqual(new Set([1]));
  });

  test.each([
    [6, [3, 3], 4],
    [6, [3, 3], 5],
    [7, [3, 2, 2], 4],
    [7, [4, 3], 4],
    [8, [4, 4], 3],
    [9, [3, 2, 2, 2], 6],
    [9, [5, 4], 4],
    [10, [4, 3, 3], 4],
    [11, [4, 4, 3], 4],
    [11, [4, 4, 3], 5],
    [5, [4], 4],
    [7, [2, 2, 2], 7],
    [8, [6], 5],
    [9, [6], 4],
  ])(
    'of %i, at %j for %i rounds, has no pair meet more than need be',
    async (players, sizes, count) => {
      const field = { playerIds: idsOf(players), sizes, past: [] };

      const rounds = await drawLeague(field, count, drawsOf(1));

      const most = Math.max(...meetingsOf(field.playerIds, rounds));
      expect(canMeetAtMost(most - 1, players, sizes, count)).toBe(false);
    },
  );

  test.each([
    [9, [3, 3, 3], 4, 1],
    [6, [3, 3], 4, 2],
    [5, [2, 2], 5, 1],
  ])(
    'of %i, at %j for %i rounds, is found by the exhaustive search',
    (players, sizes, count, most) => {
      expect(canMeetAtMost(most, players, sizes, count)).toBe(true);
      expect(canMeetAtMost(most - 1, players, sizes, count)).toBe(false);
    },
  );

  test('that gains and loses players gives the newcomers their byes last', async () => {
    const past = await drawLeague(
      { playerIds: idsOf(6), sizes: [2, 2, 2], past: [] },
      2,
      drawsOf(1),
    );
    const field = { playerIds: idsOf(8).slice(1), sizes: [2, 2, 2], past };

    const rounds = await drawLeague(field, 5, drawsOf(1));

    expectWholeAndFair(field, rounds);
    expect(rounds.flatMap(({ byes }) => byes).sort()).toEqual(idsOf(6).slice(1));
    expect(Math.max(...meetingsOf(field.playerIds, [...past, ...rounds]))).toBe(1);
  });

  test('of two has each player first in half its games', async () => {
    const rounds = await drawLeague({ playerIds: idsOf(2), sizes: [2], past: [] }, 200, drawsOf(1));

    expect(seatsOf('p1', rounds, 2)).toEqual([100, 100]);
  });

  test('of 256 has no repeat meeting in 12 rounds', async () => {
    const field = { playerIds: idsOf(256), sizes: tableSizes(256, 4, [4]), past: [] };

    const rounds = await drawLeague(field, 12, drawsOf(1));

    expectWholeAndFair(field, rounds);
    expect(new Set(meetingsOf(field.playerIds, rounds))).toEqual(new Set([0, 1]));
    expect(seatsOf('p7', rounds, 4)).toEqual([3, 3, 3, 3]);
  });

  test('that is drawn again allows for the meetings, seats and byes so far', async () => {
    const field = { playerIds: idsOf(7), sizes: [2, 2, 2], past: [] };
    const past = await drawLeague(field, 3, drawsOf(1));

    const rounds = [...past, ...(await drawLeague({ ...field, past }, 11, drawsOf(2)))];

    expectWholeAndFair(field, rounds);
    expect(new Set(meetingsOf(field.playerIds, rounds))).toEqual(new Set([2]));
    for (const id of field.playerIds) expect(seatsOf(id, rounds, 2)).toEqual([6, 6]);
  });
});

describe('a Swiss round', () => {
  /** Each table's results are by lot. */
  async function played(field, count, draws, check?) {
    const points = new Map(field.playerIds.map((id) => [id, 0]));
    const past = [];
    while (past.length < count) {
      const playerIds = draws
        .shuffle(field.playerIds)
        .sort((a, b) => points.get(b) - points.get(a));
      const inOrder = playerIds.map((id) => points.get(id));
      const [round] = await drawSwiss({ ...field, playerIds, past }, inOrder, draws);
      check?.(round, points, past);
      past.push(round);
      for (const table of round.tables) {
        draws.shuffle(table.playerIds).forEach((id, won) => points.set(id, points.get(id) + won));
      }
    }
    return past;
  }

  test('seats everyone or gives fair byes, and repeats no meeting while there is room', async () => {
    await fc.assert(
      fc.asyncProperty(
        fieldsOfUpTo(80),
        fc.integer({ min: 1, max: 6 }),
        fc.nat(),
        async (field, count, seed) => {
          const rounds = await played(field, count, drawsOf(seed));

          expectWholeAndFair(field, rounds);
          const [largest] = field.sizes;
          if (field.playerIds.length > largest * (largest - 1) * count) {
            expect(Math.max(...meetingsOf(field.playerIds, rounds))).toBe(1);
          }
        },
      ),
      RUNS,
    );
  });

  test.each([
    [[2, 2, 2], 3, 30],
    [[2, 2, 2, 2], 5, 4],
    [[2, 2, 2, 2, 2], 6, 2],
    [[3, 2, 2], 4, 2],
    [[3, 3, 3], 4, 2],
    [[4, 3, 3], 4, 1],
    [[4, 4, 3], 3, 1],
    [[5, 5], 3, 1],
  ])('at %j is the best there is, for %i rounds', async (sizes, count, seeds) => {
    const field = { playerIds: idsOf(sum(sizes)), sizes };
    for (const seed of range(1, seeds)) {
      await played(field, count, drawsOf(seed), (round, points, past) => {
        const tables = round.tables.map(({ playerIds }) => playerIds);
        const earlier = past.flatMap((one) => one.tables);
        const timesMet = (one, other) =>
          earlier.filter(({ playerIds }) => playerIds.includes(one) && playerIds.includes(other))
            .length;
        expect(swissCost(tables, points, timesMet)).toEqual(
          leastSwissCost(tables, points, timesMet),
        );
      });
    }
  });

  test.each([
    ['nobody has had one', [[]], 'p4'],
    ['another has had one', [['p4', 'gone']], 'p3'],
    [
      'all the others have had one',
      [
        ['p1', 'p2'],
        ['p3', 'p4'],
      ],
      'p4',
    ],
  ])('does not give a latecomer the bye when %s', async (_, byesSoFar, resting) => {
    const past = byesSoFar.map((byes) => ({
      tables: [{ playerIds: idsOf(4).filter((id) => !byes.includes(id)) }],
      byes,
    }));
    const field = { playerIds: [...idsOf(4), 'late'], sizes: [4], past };

    const [round] = await drawSwiss(field, [4, 3, 2, 1, 0], drawsOf(1));

    expect(round.byes).toEqual([resting]);
  });

  const groupsOf = ({ tables }) =>
    tables.map(({ playerIds }) => playerIds.toSorted().join()).sort();

  test('seats the leaders together, and gives the bye to the last', async () => {
    const field = { playerIds: idsOf(7), sizes: [3, 3], past: [] };

    const [round] = await drawSwiss(field, [6, 5, 4, 3, 2, 1, 0], drawsOf(1));

    expect(groupsOf(round)).toEqual(['p1,p2,p3', 'p4,p5,p6']);
    expect(round.byes).toEqual(['p7']);
  });

  test('parts the leaders if the last would otherwise meet again', async () => {
    const past = [{ tables: [{ playerIds: ['p5', 'p6'] }], byes: [] }];
    const field = { playerIds: idsOf(6), sizes: [2, 2, 2], past };

    const [round] = await drawSwiss(field, [9, 9, 4, 3, 1, 0], drawsOf(1));

    expect(groupsOf(round)).toEqual(['p1,p2', 'p3,p5', 'p4,p6']);
  });
});
