import { expect, test } from 'vitest';
import { range } from '../../src/base/lists.js';
import { Board } from '../../src/bots/high-bid/board.js';
import { Determinizer } from '../../src/bots/high-bid/determinization.js';
import { knowledgeOf } from '../../src/bots/high-bid/knowledge.js';
import { Lookahead } from '../../src/bots/high-bid/lookahead.js';
import { Playout } from '../../src/bots/high-bid/playout.js';
import { RandomSource } from '../../src/bots/random-source.js';
import { turnsOf } from './games.js';

const [{ turn }] = await turnsOf('high-bid', 3, 'ahead');

/** A sample of the first turn, with an estimator that says 0.5 and notes each board it is shown. */
function sampled() {
  const rng = RandomSource.seeded('ahead');
  const knowledge = knowledgeOf(turn, true);
  const determinizer = new Determinizer(knowledge, rng);
  const start = new Board(knowledge.board.params, 3);
  const board = new Board(knowledge.board.params, 3);
  const playout = new Playout(board);
  const shown = [];
  const chanceOf = () => {
    shown.push({ lotsLeft: board.lotsLeft, cash: board.hands.map(({ cash }) => cash) });
    return 0.5;
  };
  const lookahead = new Lookahead(playout, { chanceOf }, 0);
  determinizer.deal(start, playout, rng);
  lookahead.lots = determinizer.comingLots(lookahead.lotsAhead, rng);
  playout.restart(start, rng);
  return { rng, determinizer, start, board, playout, lookahead, shown };
}

test("a sample's deck holds the cards that no hand does, and the Buyers that are left", () => {
  const { determinizer, start, rng } = sampled();
  const lots = determinizer.comingLots(1000, rng);
  expect(lots).toHaveLength(turn.view.lotsLeft);
  expect(lots.filter(({ withBuyer }) => withBuyer)).toHaveLength(turn.view.buyersLeft);
  const pieces = [
    ...lots.map(({ set }) => set.index),
    ...start.hands.flatMap(({ held }) => [...held].flatMap((n, set) => Array(n).fill(set))),
    start.params.cards.get(turn.view.lot.card).index,
  ];
  for (const { index, size } of start.params.sets) {
    expect(pieces.filter((set) => set === index)).toHaveLength(size);
  }
});

test('the next lot is as likely to have a Buyer as any other', () => {
  const { determinizer, rng } = sampled();
  const next = range(1, 5000).flatMap(() => determinizer.comingLots(1, rng));
  const share = next.filter(({ withBuyer }) => withBuyer).length / next.length;
  expect(share).toBeCloseTo(turn.view.buyersLeft / turn.view.lotsLeft, 1);
});

test('the network is asked now and some lots later, with the same dice for every candidate', () => {
  const { lookahead, playout, start, shown } = sampled();
  for (const seed of ['one', 'another']) {
    playout.restart(start, RandomSource.seeded(seed));
    expect(lookahead.afterTrade()).toBeCloseTo(0.5);
  }
  const { lotsLeft } = turn.view;
  expect(shown.slice(0, 2).map((board) => board.lotsLeft)).toEqual([lotsLeft, lotsLeft - 3]);
  expect(shown.slice(2)).toEqual(shown.slice(0, 2));
});

test.each([
  [0, 0.85],
  [1, 0.15],
])('when seat %i can call the end and win, the result outweighs the estimate', (seat, chance) => {
  const { lookahead, board, shown } = sampled();
  board.hands[seat].cash = 20_000;
  expect(lookahead.beforeTrade(seat)).toBeCloseTo(chance);
  expect(shown).toHaveLength(1);
});

test('after the last lot only the result counts', () => {
  const { lookahead, board, shown } = sampled();
  board.lotsLeft = 0;
  board.hands[0].cash = 20_000;
  expect(lookahead.afterTrade()).toBe(1);
  expect(shown).toEqual([]);
});
