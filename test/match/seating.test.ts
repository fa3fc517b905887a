import { expect, test } from 'vitest';
import { range } from '../../src/base/lists.js';
import { seededChance } from '../../src/engine/chance.js';
import { startEarly } from '../../src/match/lobby.js';
import { expectVerified } from './timed-games.js';
import { HANDLES, host } from './verify-games.js';

const lobby = (seed, seats = 3) => host({ type: 'for-sale', seats, seed, seating: 'random' });
const seatedIn = (table) => table.game().players.map(({ id }) => id);

test("the order follows from the seed and the players' entropy, in the order of joining", () => {
  const table = lobby('drawn', 4).join('east', 'e').join('south').join('west', 'w');
  const order = seededChance('drawn', [null, 'e', null, 'w'])('seating').shuffle([0, 1, 2, 3]);

  expect(order).not.toEqual([0, 1, 2, 3]);
  expect(table.events.find(({ type }) => type === 'seatsDrawn').data).toEqual({ order });
  expect(seatedIn(table)).toEqual(order.map((joined) => HANDLES[joined]));
  expect(table.match().creatorId).toBe('north');
  expectVerified(table);
});

test('each of the six orders comes up about as often', () => {
  const counts = new Map();
  for (const seed of range(1, 600)) {
    const order = seatedIn(lobby(`seed ${seed}`).join('east').join('south')).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  // Three standard deviations.
  for (const count of counts.values()) expect(Math.abs(count - 100)).toBeLessThan(28);
});

test('a game that starts early draws among those present', () => {
  const table = lobby('early', 6).join('east').join('south').run(startEarly, 'north');
  expect(seatedIn(table).sort()).toEqual(['east', 'north', 'south']);
  expectVerified(table);
});
