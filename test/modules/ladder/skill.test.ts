import fc from 'fast-check';
import { ordinal, rate, rating } from 'openskill';
import { describe, expect, test } from 'vitest';
import { ratedPlacings } from '../../../src/modules/ladder/placings.js';
import { skillsAfter } from '../../../src/modules/ladder/skill.js';

/** Every way that so many players can finish, best first: 1, 1, 3 is one. */
function tiePatterns(seats: number): number[][] {
  if (seats === 1) return [[1]];
  return tiePatterns(seats - 1).flatMap((ranks) => [
    [...ranks, ranks.at(-1)],
    [...ranks, seats],
  ]);
}

const PATTERNS = [2, 3, 4, 5, 6].flatMap(tiePatterns);
const gainsOf = (contestants) =>
  skillsAfter(contestants).map((after, seat) => ordinal(after) - ordinal(contestants[seat].skill));

test.each([
  ['new', rating()],
  ['strong and settled', { mu: 38, sigma: 1.2 }],
  ['weak', { mu: 11, sigma: 4 }],
])('among %s equals, a better rank gains more and an equal rank the same', (_, skill) => {
  expect(PATTERNS).toHaveLength(62);
  for (const ranks of PATTERNS.flatMap((pattern) => [pattern, pattern.toReversed()])) {
    const gains = gainsOf(ranks.map((rank) => ({ skill, rank })));
    const order = gains.map((gain) => 1 + gains.filter((other) => other > gain).length);
    expect(order).toEqual(ranks);
  }
});

test('two of six new players who share the win each gain more than third place', () => {
  const amongNew = (ranks) => gainsOf(ranks.map((rank) => ({ skill: rating(), rank })));
  const [first, shared, third] = amongNew([1, 1, 3, 4, 5, 6]);
  const untied = amongNew([1, 2, 3, 4, 5, 6]);

  expect(first).toBe(shared);
  expect(first).toBeGreaterThan(third);
  expect(first).toBeCloseTo((untied[0] + untied[1]) / 2, 9);
  expect(third).toBeCloseTo(untied[2], 9);
});

test('a game with no tie is rated exactly as openskill rates it', () => {
  const skills = [rating(), { mu: 31, sigma: 2 }, { mu: 18, sigma: 5 }, { mu: 27, sigma: 7 }];
  const rank = [3, 4, 1, 2];

  expect(skillsAfter(skills.map((skill, seat) => ({ skill, rank: rank[seat] })))).toEqual(
    rate(
      skills.map((skill) => [skill]),
      { rank, limitSigma: true },
    ).flat(),
  );
});

describe('at any table', () => {
  const skill = fc.record({
    mu: fc.integer({ min: 0, max: 500 }).map((tenths) => tenths / 10),
    sigma: fc.integer({ min: 50, max: 833 }).map((hundredths) => hundredths / 100),
  });

  function forTables(patterns: number[][], check: (gains: number[], ranks: number[]) => void) {
    const skills = fc.array(skill, { minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(fc.constantFrom(...patterns), skills, (ranks, bySeat) => {
        check(gainsOf(ranks.map((rank, seat) => ({ skill: bySeat[seat], rank }))), ranks);
      }),
      { seed: 1, numRuns: 300 },
    );
  }

  test('a sole winner gains', () => {
    const patterns = PATTERNS.filter((ranks) => ranks[1] > 1);
    forTables(patterns, ([winner]) => expect(winner).toBeGreaterThan(0));
  });

  test('nobody loses by sharing the win', () => {
    const patterns = PATTERNS.filter((ranks) => ranks[1] === 1 && ranks[4] !== 1);
    forTables(patterns, (gains, ranks) =>
      expect(Math.min(...gains.filter((_, seat) => ranks[seat] === 1))).toBeGreaterThanOrEqual(0),
    );
  });

  test('whoever is last alone loses', () => {
    const patterns = PATTERNS.filter((ranks) => ranks.at(-1) === ranks.length);
    forTables(patterns, (gains) => expect(gains.at(-1)).toBeLessThan(0));
  });
});

test('a seat that a bot finished never gains, and in last place it loses', () => {
  for (const ranks of PATTERNS) {
    const gains = gainsOf(ranks.map((rank) => ({ skill: rating(), rank, finishedByBot: true })));
    expect(Math.max(...gains)).toBeLessThanOrEqual(0);
    if (ranks.at(-1) === ranks.length) expect(gains.at(-1)).toBeLessThan(0);
  }
});

test('stand-ins tie below those who stayed, whatever they scored, and above those who resigned', () => {
  const controls = ['standIn', 'standIn', 'player', 'standIn', 'resigned', 'resigned'];
  const placings = controls.map((control, seat) => ({
    rank: seat + 1,
    control,
    hasMoved: seat > 0,
  }));

  expect(ratedPlacings(placings).map(({ ratedRank }) => ratedRank)).toEqual([2, 1, 2, 4, 5]);
});
