import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/base/lists.js';
import { highBid } from '../../src/engine/index.js';
import { SimGame } from '../../src/sim/index.js';
import { play } from '../bots/games.js';
import { positionsOf, TABLES } from './tables.js';

const totalsOf = ({ standings }) =>
  standings.toSorted((a, b) => a.seat - b.seat).map(({ total }) => total);

describe.each(TABLES)('$name', (table) => {
  const { type, seats, options } = table;

  test("plays the arena's game, by steps or as a playout", async () => {
    const { result } = await play(type, Array(seats).fill('steady'), 'same', options);
    const game = SimGame.start({ type, seats, options, seed: 'same' });
    const { seq } = game;
    expect(game.playout({ bots: 'steady' }).totals).toEqual(totalsOf(result));
    expect(game.seq).toBe(seq);
    game.play('steady');
    expect(game).toMatchObject({ result, seat: null, waitingOn: [] });
  });

  test("every listed action is legal, and every bot's move is listed", () => {
    const key = (action) => JSON.stringify({ ...action, cards: action.cards?.toSorted() });
    for (const game of positionsOf(table, 'actions').filter((_, index) => index % 3 === 0)) {
      const actions = game.actions();
      for (const action of actions) game.clone().step(action);
      const listed = new Set(actions.map(key));
      expect(listed.size).toBe(actions.length);
      for (const seed of 'abc') expect(listed).toContain(key(game.ask('random', { seed })));
    }
  });
});

test('a purchase is any one to three cards of a market within the budget', () => {
  const offers = [100, 100, 100, 250].map((price, index) => ({ card: 'abcd'[index], price }));
  const buy = { type: 'buy', maxCards: 3, budget: 350, markets: [{ market: 50, offers }] };
  const baskets = highBid.actions(buy).map(({ cards }) => cards.join(''));
  expect(baskets.toSorted().join(' ')).toBe('a ab abc ac ad b bc bd c cd d');
});

test('holdNewLot keeps the piece just won out of the actions', () => {
  const game = positionsOf(TABLES[4], 'hold').find((one) => one.events().at(-1).type === 'lotWon');
  const sale = { type: 'sell', card: game.events().at(-1).data.card };
  const [sample] = SimGame.sample(game.view(), game.events());
  expect(sample.actions()).toHaveLength(7);
  expect(sample.actions()).not.toContainEqual(sale);
});

test('a clone goes its own way', () => {
  const game = SimGame.start({ type: 'for-sale', seed: 'clone' });
  const before = [game.view(), game.events()];
  const clone = game.clone();
  clone.step({ type: 'pass' });
  expect([game.view(), game.events()]).toEqual(before);
  expect(clone.events(0, game.seq).map(({ type }) => type)).toEqual(['passed', 'propertyTaken']);
});

test('a seat is shown its own secrets, and a prompt only when it is waited on', () => {
  const game = SimGame.start({ type: 'high-bid', seed: 'views' });
  const idle = 1 - game.waitingOn[0];
  const hands = (seat) => game.events(seat).find(({ type }) => type === 'dealt').data.hands;
  expect(hands(idle).map(Boolean)).toEqual([idle === 0, idle === 1]);
  expect(hands(null)).toBeUndefined();
  expect(game.view(idle).you).toMatchObject({ seat: idle, prompt: null });
  expect(game.view(null)).toMatchObject({ you: null, state: { mine: null } });
});

test('bots play on until a seat marked null must move', () => {
  const game = SimGame.start({ type: 'for-sale', seed: 'mixed' });
  for (game.play(['steady', null, 'random']); !game.result; game.play(['steady', null, 'random'])) {
    expect(game.waitingOn).toEqual([1]);
    game.step(game.actions().at(-1));
  }
  expect(game.view(1).state.mine.cash).toBe(18_000);
});

test('a seed repeats a playout, and without one they vary', () => {
  const game = SimGame.start({ type: 'for-sale' });
  const outcomes = (seed) => new Set(range(1, 10).map(() => game.playout({ seed }).totals.join()));
  expect(outcomes('fixed').size).toBe(1);
  expect(outcomes(undefined).size).toBeGreaterThan(1);
});

test('a refused move names its cause and changes nothing', () => {
  const game = SimGame.start({ type: 'for-sale', seed: 'refusals' });
  const { seq, seat } = game;
  expect(() => game.step({ type: 'bid', amount: 500 })).toThrow('bid at least $1,000');
  expect(() => game.step({ type: 'bid' })).toThrow('action: amount');
  expect(() => game.step({ type: 'pass' }, (seat + 1) % 3)).toThrow(`waits on seat ${seat}`);
  expect(() => game.view(3)).toThrow('has seats 0 to 2');
  expect(() => game.playout({ bots: ['steady'] })).toThrow('one for each of the 3 seats');
  expect(game.seq).toBe(seq);
  game.play('random');
  expect(() => game.step({ type: 'pass' })).toThrow('This game is finished');
});

describe('an export', () => {
  const read = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.export.json`, 'utf8'));

  test.each(['for-sale-timeouts', 'high-bid-end-called'])('%s loads at every seq', (name) => {
    const exported = read(name);
    for (const seq of range(0, exported.game.seq)) {
      const game = SimGame.load(exported, seq);
      expect(game.seq).toBeGreaterThanOrEqual(seq);
      if (game.result) expect(game.result).toEqual(exported.game.result);
      else expect(game.waitingOn).toContain(exported.events[game.seq].data.seat);
    }
  });

  test('has the dice that were to come', () => {
    const exported = read('high-bid-end-called');
    const { seq, data } = exported.events.findLast(({ type }) => type === 'diceRolled');
    const game = SimGame.load(exported, seq - 1);
    game.step({ type: 'sell', card: data.card });
    expect(game.events(0, seq - 1)[0].data).toEqual({ ...data, by: 'player' });
  });

  test('is refused if it is none, was changed, or is too short for the seq', () => {
    const exported = read('for-sale-gryphon');
    expect(() => SimGame.load(exported.game)).toThrow('it is a Game');
    expect(() => SimGame.load(exported, 9999)).toThrow(`from 1 to ${exported.game.seq}`);
    exported.events.find(({ type }) => type === 'propertyTaken').data.paid += 1000;
    expect(() => SimGame.load(exported)).toThrow(/does not verify at event \d+, data\.paid/);
  });
});

test("the text tells a seat its own sealed choice, and nobody else's", () => {
  const game = SimGame.start({ type: 'for-sale', seed: 'text' });
  while (game.legal()[0].type !== 'select') game.step({ type: 'pass' });
  const [low, high] = [0, -1].map((place) => {
    const copy = game.clone();
    copy.step(game.actions(0).at(place), 0);
    return copy;
  });
  expect(low.text(0)).not.toBe(high.text(0));
  for (const viewer of [1, null]) expect(low.text(viewer)).toBe(high.text(viewer));
});

test('only a finished game that would verify is exported', () => {
  const game = SimGame.start({ type: 'high-bid', seed: 'export' });
  const [sample] = SimGame.sample(game.view(), game.events());
  expect(() => game.export()).toThrow(expect.objectContaining({ code: 'wrong_status' }));
  for (const one of [game, sample]) one.play('random', { seed: 'export' });
  expect(SimGame.load(game.export(), game.seq).result).toEqual(game.result);
  expect(() => sample.export()).toThrow('would not verify');
});
