import { expect, test } from 'vitest';
import { range, sum } from '../../src/base/lists.js';
import { assessmentOf } from '../../src/bots/judge.js';
import { findBetter, measureLoss } from '../../src/bots/loss-search.js';
import { OfflineGame } from '../../src/bots/offline-game.js';
import { RandomSource } from '../../src/bots/random-source.js';
import { botsOf } from '../../src/bots/registry.js';
import { findLegal } from '../../src/bots/strategy.js';
import { seededChance } from '../../src/engine/chance.js';
import { highBid } from '../../src/engine/index.js';
import { SMALL_BUDGET } from './games.js';

const { steady, expert, judge, chances } = botsOf('high-bid');
const rng = (seed = 'review') => RandomSource.seeded(seed);

/** Never bids or sells, and so loses with all its cash. */
const idle = (turn, _rng, game) => highBid.harmlessAction(game.state, turn.seat);

/** Plays as `steady`, but never calls the end. */
const lingering = (turn, random) => {
  const action = steady(turn, random);
  return action.type === 'callEnd' ? { type: 'done' } : action;
};

/** Each turn of a game, with the move that is about to be played. */
function* movesOf(players, seed, chosen = {}) {
  const options = highBid.resolveOptions(chosen);
  const setup = { rules: highBid, options, seats: players.length, chance: seededChance(seed) };
  const game = new OfflineGame(setup).advance();
  const random = rng(seed);
  for (const turn of game.turns()) {
    const action = players[turn.seat](turn, random, game);
    yield { game, turn, action };
    game.play({ seat: turn.seat, action, by: 'bot' });
  }
}

function first(moves, fits) {
  for (const move of moves) if (fits(move)) return move;
  throw new Error('No such move');
}

const assessed = (turn, action) => assessmentOf(judge(turn, action, rng(), 0.3));
const allIn = ({ legal }) => ({ type: 'bid', amount: findLegal(legal, 'bid').max });
const mayBid = ({ legal }, dollars) => findLegal(legal, 'bid')?.max >= dollars;

test('an all-in bid in a game that is lost costs money, and the advised move does not', () => {
  const { turn } = first(
    movesOf([idle, lingering, lingering], 'lost'),
    ({ turn }) => turn.seat === 0 && turn.view.lotsLeft < 6 && mayBid(turn, 2000),
  );
  const { expert: best, moneyCost } = assessed(turn, allIn(turn));
  expect(best.amount ?? 0).toBeLessThan(1000);
  expect(moneyCost).toBeGreaterThan(1000);
  expect(moneyCost).toBeLessThan(2500);
  expect(moneyCost % 50).toBe(0);
  expect(assessed(turn, best)).not.toHaveProperty('moneyCost');
});

test('an all-in bid in a game that is won costs money', () => {
  const { turn } = first(
    movesOf([lingering, idle], 'won'),
    ({ turn }) => turn.seat === 0 && turn.view.lotsLeft < 6 && mayBid(turn, 1000),
  );
  const played = allIn(turn);
  const { cost, moneyCost } = assessed(turn, played);
  expect(cost).toBeNull();
  expect(moneyCost / played.amount).toBeCloseTo(1, 0);
});

test('a winner is not told to play on for a higher score', () => {
  const { turn, action } = first(
    movesOf([steady, idle], 'won'),
    ({ action }) => action.type === 'callEnd',
  );
  expect(assessed(turn, action)).toEqual({ expert: action, cost: null });
});

test('passing up a call that wins a close game is costly', () => {
  const { turn } = first(
    movesOf([steady, steady, steady], 'close'),
    ({ action }) => action.type === 'callEnd',
  );
  const { cost, chance } = judge(turn, { type: 'done' }, rng(), 0.3);
  expect(chance).toBeGreaterThan(0.95);
  expect(cost).toBeGreaterThan(0.1);
});

test('two good sales may be made in either order, but the last sale must be the best', () => {
  const costs = { mayFollow: [], last: [] };
  for (const { turn, action } of movesOf([steady, steady], 'order')) {
    if (action.type !== 'sell' || turn.view.trade.salesLeft !== 3) continue;
    const last = { ...turn, view: { ...turn.view, trade: { ...turn.view.trade, salesLeft: 1 } } };
    costs.mayFollow.push(judge(turn, action, rng(), SMALL_BUDGET).cost);
    costs.last.push(judge(last, action, rng(), SMALL_BUDGET).cost);
  }
  expect(sum(costs.last)).toBeGreaterThan(0.03);
  expect(sum(costs.mayFollow)).toBeLessThan(sum(costs.last) / 2);
});

test("expert's own moves are seldom charged, and never much", () => {
  const players = [(turn, random) => expert(turn, random), steady, steady];
  const costs = [];
  for (const { turn, action } of movesOf(players, 'own')) {
    if (turn.seat === 0) costs.push(assessed(turn, action).cost ?? 0);
  }
  expect(costs.filter((cost) => cost > 0).length).toBeLessThan(costs.length / 15);
  expect(Math.max(...costs)).toBeLessThan(0.06);
});

const oddCatalogue = range(1, 7).map((number) => ({
  id: `set-${number}`,
  name: `Set ${number}`,
  value: 500 + 375 * number ** 2,
  pieces: range(1, 3 + (number % 2)).map((piece) => ({ name: 'A piece', value: 500 * piece })),
}));

test.each([
  ['the tournament rules', { holdNewLot: true, rainbowDeal: true }],
  [
    'an odd catalogue',
    { catalogue: oddCatalogue, buyerCards: 5, marketDie: [0, 0, 0, 25, 75, 100] },
  ],
])('with %s, the advice on any move is legal', (_name, options) => {
  const anyMove = (turn, random) => botsOf('high-bid').random(turn, random);
  let advised = 0;
  for (const { game, turn, action } of movesOf([anyMove, steady], 'odd', options)) {
    if (turn.seat !== 0) continue;
    const { best, cost, error } = judge(turn, action, rng(), 0.02);
    game.decide({ seat: 0, action: best, by: 'bot' });
    expect(Math.abs(cost) + error).toBeLessThan(1.1);
    advised += Number(best !== action);
  }
  expect(advised).toBeGreaterThan(3);
});

test('chances add up to 1, favour the leader, and ignore the order of the deck', () => {
  const { game } = first(movesOf([idle, lingering], 'won'), ({ turn }) => turn.view.lotsLeft < 20);
  const events = game.events.slice(
    0,
    game.events.findLastIndex(({ type }) => type === 'lotOffered'),
  );
  const { options, seats } = game.setup;
  const state = events.reduce(highBid.evolve, highBid.initial(options, seats));
  const given = chances({ seats, options, state, events }, rng());
  expect(sum(given)).toBeCloseTo(1, 9);
  expect(given[1]).toBeGreaterThan(0.9);
  const reversed = { ...state, deck: state.deck.toReversed() };
  expect(chances({ seats, options, state: reversed, events }, rng())).toEqual(given);
});

test('the luckiest of many equal moves is not taken to be better', () => {
  const random = rng();
  const simulation = { playOut: () => random.between(-1, 1) };
  const effort = {
    leastLoss: 0.01,
    closeEnough: 0,
    surprise: 0,
    playoutsToChoose: 400,
    samplesToMeasure: 30,
    errorFor: () => 0,
  };
  const losses = range(1, 300).map(() => {
    const { played, better } = findBetter([0], range(1, 20), simulation, effort, random);
    return measureLoss(played, better, simulation, effort, random).cost;
  });
  // On the samples that picked it, the best would lead by about 0.25.
  expect(Math.abs(sum(losses) / losses.length)).toBeLessThan(0.03);
});
