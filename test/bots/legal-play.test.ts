import { describe, expect, test } from 'vitest';
import { range, sum } from '../../src/base/lists.js';
import { OfflineGame } from '../../src/bots/offline-game.js';
import { RandomSource } from '../../src/bots/random-source.js';
import { botsOf } from '../../src/bots/registry.js';
import { forSale, highBid, seededChance } from '../../src/engine/index.js';
import { GAMES } from '../../src/engine/registry.js';
import { perSeat } from '../../src/engine/seats.js';
import { play, quickExpert } from './games.js';

// `play` rejects if a bot throws or plays an illegal move.

const mixed = (first, seats) =>
  perSeat(seats, (seat) => (seat === 0 ? first : ['steady', 'random'][seat % 2]));

/** Any catalogue that the options allow, with pieces of unequal value and any dice. */
function oddOptions(seed, seats, sets) {
  const rng = RandomSource.seeded(seed);
  const catalogue = range(1, sets).map((number) => ({
    id: `set-${number}`,
    name: 'A set',
    value: 500 + rng.below(rng.pick([3000, 19_500])),
    pieces: range(1, 3 + rng.below(4)).map(() => ({
      name: 'A piece',
      value: 100 * (1 + rng.below(rng.pick([4, 20]))),
    })),
  }));
  const lots = sum(catalogue.map(({ pieces }) => pieces.length)) - 6 * seats;
  const faces = rng.pick([[0], [100], [0, 25, 50, 75, 100], [25, 50]]);
  return highBid.schemas.chosenOptions.parse({
    catalogue,
    buyerCards: rng.below(Math.min(20, lots) + 1),
    marketDie: range(1, 6).map(() => rng.pick(faces)),
    holdNewLot: sets % 2 === 1,
    rainbowDeal: sets % 3 === 0,
  });
}

test('every game has its bots', () => {
  for (const { type } of GAMES) {
    expect(Object.keys(botsOf(type)).sort()).toEqual([
      'chances',
      'expert',
      'judge',
      'random',
      'steady',
    ]);
  }
  expect(() => botsOf('whist')).toThrow('No built-in bot plays "whist"');
});

test.each(GAMES)('expert plays $name when forced moves are left to it', (rules) => {
  const options = rules.resolveOptions({});
  const seats = rules.seatRange(options).min;
  const chance = seededChance('forced');
  const game = new OfflineGame({ rules, options, seats, chance, autoplayForced: false });
  const rng = RandomSource.seeded('forced');
  const result = game.advance().playOut((turn) => botsOf(rules.type).expert(turn, rng, 0.02));
  expect(result.standings).toHaveLength(seats);
});

describe('For Sale', () => {
  const tables = forSale.rulesets.flatMap(({ edition, seats }) =>
    range(seats.min, seats.max).map((count) => [edition, count]),
  );

  test.each(tables)('all three play the %s edition at %i seats', async (edition, seats) => {
    const options = { edition, refundRounding: seats % 2 ? 'up' : 'down' };
    const { match } = await play('for-sale', mixed(quickExpert, seats), edition, options);
    expect(match.status).toBe('finished');
  });
});

describe('High Bid', () => {
  test('steady and random play any catalogue', async () => {
    const moves = new Set();
    for (const deal of range(1, 60)) {
      const seats = 2 + (deal % 3);
      const options = oddOptions(`odd-${deal}`, seats, 9 + (deal % 12));
      const { events } = await play('high-bid', mixed('steady', seats), `${deal}`, options);
      for (const { type } of events) moves.add(type);
    }
    expect([...moves]).toEqual(expect.arrayContaining(['cardsBought', 'endCalled', 'lotUnsold']));
  });

  test.each([
    [2, 5],
    [3, 20],
    [4, 9],
  ])('expert plays at %i seats with %i odd sets', async (seats, sets) => {
    const options = oddOptions(`expert-${seats}`, seats, sets);
    const { match } = await play('high-bid', mixed(quickExpert, seats), 'odd', options);
    expect(match.status).toBe('finished');
  });
});
