import { describe, expect, test } from 'vitest';
import { range } from '../../src/base/lists.js';
import { RandomSource } from '../../src/bots/random-source.js';
import { verify } from '../../src/match/verify/index.js';
import { Batch } from '../../src/sim/batch.js';
import { encodeTurn } from '../../src/sim/encode.js';
import { SimGame } from '../../src/sim/index.js';
import { LARGEST_BATCH } from '../../src/sim/limits.js';
import { SimSession } from '../../src/sim/session.js';
import { encodingOf, tableOf } from '../../src/sim/table.js';
import { positionsOf, TABLES } from './tables.js';

function rowOf(batch, name, row = 0) {
  const width = batch.arrays[name].length / batch.size;
  return [...batch.arrays[name].subarray(row * width, (row + 1) * width)];
}

const allowedIn = (batch, row = 0) =>
  rowOf(batch, 'masks', row).flatMap((isAllowed, number) => (isAllowed ? [number] : []));

const atRandom = (batch, rng) =>
  range(0, batch.size - 1).map((row) => rng.pick(allowedIn(batch, row)));

describe.each(TABLES)('$name', (table) => {
  const { type, seats, options } = table;

  test("a row plays `start`'s game, and shows only what a seat's own view and events give", () => {
    const rng = RandomSource.seeded('row');
    const batch = new Batch({ type, seats, options, rows: [{ seed: 'one' }], autoreset: false });
    const game = SimGame.start({ type, seats, options, seed: 'one' });
    let picks = [];
    while (!game.result) {
      const { observation, actions } = encodeTurn(game.view(), game.events(), picks);
      expect(rowOf(batch, 'seats')).toEqual([game.seat]);
      expect(rowOf(batch, 'observations').join()).toBe(observation.join());
      expect(allowedIn(batch)).toEqual(Object.keys(actions).map(Number));
      expect(rowOf(batch, 'done')).toEqual([0]);

      if (rng.below(100) === 0) expect(new SimGame(batch.stored(0)).seq).toBe(game.seq);
      const [number] = atRandom(batch, rng);
      batch.step([number]);
      picks = actions[number] ? [] : [...picks, number];
      if (actions[number]) game.step(actions[number]);
    }
    const { wins, totals } = game.playout();
    expect(['done', 'rewards', 'totals'].map((name) => rowOf(batch, name))).toEqual([
      [1],
      wins,
      totals,
    ]);
    expect(new SimGame(batch.stored(0)).export()).toEqual(game.export());
  });

  test('with bots, it waits only on the caller, and a saved batch goes on the same', () => {
    const rng = RandomSource.seeded('saved');
    const bots = range(0, seats - 1).map((seat) => (seat === 1 ? null : 'random'));
    const batch = new Batch({ type, options, bots, size: 3, seed: 'saved' });
    while (!batch.arrays.done[0]) batch.step(atRandom(batch, rng));
    batch.step(atRandom(batch, rng));

    const copy = new Batch({ type, options, bots, rows: JSON.parse(JSON.stringify(batch.save())) });
    expect(copy.stored(0, true).events).toEqual(batch.stored(0, true).events);
    for (let step = 0; step < 40; step++) {
      const actions = atRandom(batch, rng);
      for (const one of [batch, copy]) one.step(actions);
      expect(Buffer.compare(copy.arrays.bytes, batch.arrays.bytes)).toBe(0);
      expect([...batch.arrays.seats]).toEqual([1, 1, 1]);
    }
    const exported = JSON.parse(JSON.stringify(new SimGame(batch.stored(0, true)).export()));
    expect(verify(exported).status).toBe('verified');
  });
});

test('in High Bid, picks reach every legal purchase and no other', () => {
  const key = ({ market, cards }) => `${market} ${cards.toSorted()}`;
  const reached = (seen, picks) =>
    Object.entries(encodeTurn(...seen, picks).actions).flatMap(([number, action]) => {
      if (!action) return reached(seen, [...picks, Number(number)]);
      return action.type === 'buy' ? [key(action)] : [];
    });
  const buying = positionsOf(TABLES[3], 'picks').filter((game) =>
    game.legal().some(({ type }) => type === 'buy'),
  );
  expect(buying.length).toBeGreaterThan(0);
  for (const game of buying.slice(0, 6)) {
    const legal = game.actions().filter(({ type }) => type === 'buy');
    expect(new Set(reached([game.view(), game.events()], []))).toEqual(new Set(legal.map(key)));
  }
});

test('a sealed choice changes nothing that another seat observes', () => {
  const [low, high] = [0, -1].map((place) => {
    const batch = new Batch({ type: 'for-sale', size: 1, seed: 'sealed' });
    while (allowedIn(batch).includes(0)) batch.step([0]);
    batch.step([allowedIn(batch).at(place)]);
    return [batch.arrays.bytes, batch.observe(0, 2)];
  });
  expect(low).toEqual(high);
});

test('the step that ends a game shows its result and the next deal', () => {
  const [resetting, resting] = [true, false].map((autoreset) => {
    const batch = new Batch({ type: 'for-sale', size: 1, seed: 'end', autoreset });
    while (!batch.arrays.done[0]) batch.step([allowedIn(batch)[0]]);
    return batch;
  });
  const totals = rowOf(resting, 'totals');
  expect(rowOf(resetting, 'totals')).toEqual(totals);
  expect(allowedIn(resting)).toEqual([0]);

  for (const batch of [resetting, resting]) batch.step([null]);
  expect(rowOf(resting, 'totals')).toEqual(totals);
  resting.step([0]);
  expect(resting.arrays.bytes).toEqual(resetting.arrays.bytes);
  expect([...rowOf(resting, 'done'), ...rowOf(resting, 'totals')]).toEqual([0, 0, 0, 0]);
});

test('rows and their later games are all different deals', () => {
  const batch = new Batch({ type: 'high-bid', size: 4, seed: 'deals' });
  const deals = () => range(0, 3).map((row) => batch.observe(row, 0).join());
  const first = deals();
  batch.step(Array(4).fill('deal'));
  expect(new Set([...first, ...deals()]).size).toBe(8);
});

test.each([
  [[0, 58], 'Row 1: 58 is not a number that the mask allows'],
  [[0, 0.5], 'Row 1: 0.5 is not'],
  [[0, [0]], 'Row 1: [0] is not'],
  [[0, '1'], 'Row 1: "1" is not'],
  [[0, { type: 'bid', amount: 1 }], 'Row 1: $1 is too low'],
  [[0], 'one for each of the 2 rows'],
])('%j is refused, and no row moves', (actions, cause) => {
  const batch = new Batch({ type: 'for-sale', size: 2 });
  expect(() => batch.step(actions)).toThrow(cause);
  expect(batch.save().map(({ game }) => game.moves)).toEqual([[], []]);
});

test.each([
  [{ size: LARGEST_BATCH + 1 }, 'size'],
  [{}, 'give `size`'],
  [{ size: 1, bots: ['random', 'random', 'random'] }, 'null for yours'],
  [{ size: 1, seed: 'x'.repeat(201) }, 'seed'],
  [{ rows: [{ seed: 1, game: { number: 0, moves: [58] } }] }, 'mask allows'],
])('a batch of %j is refused', (asked, cause) => {
  const { error } = new SimSession().answer({ op: 'startBatch', type: 'for-sale', ...asked });
  expect(error.detail).toContain(cause);
});

test('a game with no encoding is refused', () => {
  const table = tableOf({ type: 'for-sale' });
  const rules = { ...table.rules, type: 'goofspiel', encoding: undefined };
  expect(() => encodingOf({ ...table, rules })).toThrow('no encoding of goofspiel');
});

test('rows count towards the limit on games, and bytes are not sent in a list', () => {
  const session = new SimSession(3);
  const start = { op: 'startBatch', type: 'for-sale', size: 2 };
  expect(session.answer(start, true).error.detail).toContain('cannot be in a list');
  session.answer(start);
  expect(session.answer(start).error.code).toBe('limit_reached');
  expect(session.answer({ op: 'free', ids: [1] })).toEqual({ held: 0 });
});
