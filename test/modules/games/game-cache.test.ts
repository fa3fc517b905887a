import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { GameCache } from '../../../src/modules/games/game-cache.js';

const newCache = () => new GameCache({ database: {}, feed: new EventEmitter() }, null);
const game = (id, events, version = 1, options = {}) => ({
  match: { id, terms: { options } },
  version,
  events,
});

test.each([
  ['games', 25_000, 1, '', 20_000],
  ['events', 600, 1000, '', 500],
  ['the size of options', 3000, 1, 'x'.repeat(39_800), 2500],
])(
  'the cache is bounded in %s, and keeps what was used last',
  (_, games, eventsEach, options, kept) => {
    const cache = newCache();
    const events = Array(eventsEach);
    for (let id = 0; id < games; id++) {
      cache.store(game(`${id}`, events, 1, options));
      cache.peek('0');
    }

    expect(cache.size).toBe(kept);
    const holds = (id) => cache.peek(`${id}`) !== undefined;
    expect([0, 1, games - 1].map(holds)).toEqual([true, false, true]);
  },
);

test('a version that arrives late or twice tells nobody, and replaces no later one', () => {
  const cache = newCache();
  const told = [];
  cache.on('advanced', ({ version }) => told.push(version));

  for (const version of [1, 3, 2, 3]) cache.store(game('a', [{}], version));

  expect([told, cache.peek('a').version]).toEqual([[1, 3], 3]);
});
