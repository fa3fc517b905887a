import { expect, test } from 'vitest';
import { trainAuctionsLeft } from '../../scripts/train/auctions-left.js';
import { trainBiddingHabits } from '../../scripts/train/bidding-habits.js';
import { trainBidding } from '../../scripts/train/bidding.js';
import { trainHandWorths } from '../../scripts/train/hand-worths.js';
import { Learner, randomWeights } from '../../scripts/train/learner.js';
import { trainWinEstimates } from '../../scripts/train/win-estimates.js';
import { range } from '../../src/base/lists.js';
import auctionWeights from '../../src/bots/for-sale/auction-weights.json';
import biddingHabits from '../../src/bots/for-sale/bidding-habits.json';
import biddingWeights from '../../src/bots/for-sale/bidding-weights.json';
import handWorths from '../../src/bots/for-sale/hand-worths.json';
import winWeights from '../../src/bots/high-bid/win-weights.json';
import { Network } from '../../src/bots/network.js';
import { RandomSource } from '../../src/bots/random-source.js';

const rng = () => RandomSource.seeded('training');

test('a network learns what no straight line fits, and its weights keep it', () => {
  const learner = new Learner(randomWeights([2, 16, 8, 4], rng()));
  const cases = range(0, 3).map((bits) => [[bits & 1, bits >> 1], (bits & 1) ^ (bits >> 1)]);
  const answerOf = (network, input) => (network.input.set(input), network.run()[0]);
  for (let step = 0; step < 400; step++) {
    for (const [input, wanted] of cases) learner.learn([answerOf(learner.network, input) - wanted]);
    learner.step(0.01);
  }
  const saved = new Network(learner.weights());
  for (const [input, wanted] of cases) expect(answerOf(saved, input)).toBeCloseTo(wanted, 1);
});

test.each([
  ['bidding', trainBidding, biddingWeights],
  ['auctions left', trainAuctionsLeft, auctionWeights],
  ['win estimates', trainWinEstimates, winWeights],
])('training %s repeats from its seed, and fits the shipped file', (_, train, shipped) => {
  const weights = train(36, rng());
  expect(train(36, rng())).toEqual(weights);
  expect(weights.layers.flat().every(Number.isFinite)).toBe(true);
  expect(weights.layers).not.toEqual(randomWeights(weights.sizes, rng()).layers);
  expect(weights.layers.map(({ length }) => length)).toEqual(
    shipped.layers.map(({ length }) => length),
  );
});

test('training finds that strangers pass as the price rises, as the shipped file says', () => {
  const PRICE = 6;
  for (const { stay } of [trainBiddingHabits(4, rng()), biddingHabits]) {
    expect(stay.mean).toHaveLength(biddingHabits.stay.mean.length);
    expect(stay.mean[PRICE]).toBeLessThan(-1);
  }
});

test('training finds that higher properties fetch more, for every hand in the shipped file', () => {
  const worths = trainHandWorths(8, rng());
  for (const [seats, shipped] of Object.entries(handWorths)) {
    expect(worths[seats]).toHaveLength(shipped.length);
    for (const { byRank } of worths[seats]) expect(byRank.at(-1)).toBeGreaterThan(byRank[0]);
  }
});
