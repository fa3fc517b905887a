import { expect, test } from 'vitest';
import { measure } from '../../bench/bots/measure.js';
import { range, sum } from '../../src/base/lists.js';
import { Auctions } from '../../src/bots/for-sale/auctions.js';
import { BidModels } from '../../src/bots/for-sale/bid-models.js';
import { BiddingPolicy } from '../../src/bots/for-sale/bidding-policy.js';
import weights from '../../src/bots/for-sale/bidding-weights.json';
import { expert } from '../../src/bots/for-sale/expert.js';
import { auctionsOf } from '../../src/bots/for-sale/knowledge.js';
import { paramsOf } from '../../src/bots/for-sale/params.js';
import { bidOrPass, steady } from '../../src/bots/for-sale/steady.js';
import { Guess } from '../../src/bots/logistic.js';
import { Network } from '../../src/bots/network.js';
import { RandomSource } from '../../src/bots/random-source.js';
import { forSale } from '../../src/engine/index.js';

const params = paramsOf(forSale.resolveOptions({}), 3);
const policy = new BiddingPolicy(new Network(weights), params);

function opening() {
  const auctions = new Auctions(params, 1);
  auctions.offer([4, 15, 26]);
  return auctions;
}

test('a logistic belief comes to the weights that made its answers', () => {
  const rng = RandomSource.seeded('logistic');
  let belief = { mean: [0, 0], covariance: [9, 0, 0, 9] };
  for (let answers = 0; answers < 5000; answers++) {
    const x = rng.between(-2, 2);
    belief = new Guess(belief, [1, x]).after(rng.fraction() < 1 / (1 + Math.exp(1 - 2 * x)));
  }
  expect(belief.mean[0]).toBeCloseTo(-1, 0.5);
  expect(belief.mean[1]).toBeCloseTo(2, 0.5);
});

test("each rival's habit is learnt from its own bids, and never taken as certain", () => {
  const models = new BidModels(policy, 3);
  const dear = (seat) => Object.assign(opening(), { turn: seat, highestBid: 4 });
  const passing = (seat) =>
    models.forecast(dear(seat), models.likeliest()[seat], 0).find(({ bid }) => bid === 0).chance;
  expect(passing(1)).toBe(passing(2));
  for (let turns = 0; turns < 6; turns++) {
    models.see(dear(1), 0);
    models.see(dear(2), 5);
  }
  expect(passing(1)).toBeGreaterThan(0.8);
  expect(passing(1)).toBeLessThan(0.995);
  expect(passing(2)).toBeLessThan(0.2);
});

test('a forecast that leaves out unlikely moves still adds up to 1', () => {
  const models = new BidModels(policy, 3);
  const forecasts = [0, 0.1, 1].map((least) =>
    models.forecast(opening(), models.likeliest()[1], least),
  );
  expect(forecasts[0].map(({ bid }) => bid)).toEqual(range(0, 6));
  expect(forecasts[2]).toHaveLength(1);
  for (const moves of forecasts) expect(sum(moves.map(({ chance }) => chance))).toBeCloseTo(1);
});

test('trying a bid leaves the auction as it was', () => {
  const auctions = opening();
  expect(
    auctions
      .after(2)
      .after(0)
      .after(0)
      .bidders.map(({ hand }) => hand),
  ).toEqual([[15], [26], [4]]);
  expect(auctions).toEqual(opening());
});

test('the search outbids the policy that it starts from', () => {
  const sellingAsSteady = (bid) => (turn) =>
    turn.view.phase === 'buying' ? bid(turn) : steady(turn);
  const searching = sellingAsSteady((turn) => expert(turn, null, 0.3));
  const glancing = sellingAsSteady((turn) => bidOrPass(policy.bid(auctionsOf(turn))));
  const table = { type: 'for-sale', seats: 3 };
  expect(measure(searching, glancing, table, 90, 'test').interval.low).toBeGreaterThan(1);
});
