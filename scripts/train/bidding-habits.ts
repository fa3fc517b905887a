import { itemAt, range, sum } from '../../src/base/lists.js';
import { toThousandths } from '../../src/base/statistics.js';
import {
  BiddingTurn,
  FEATURES,
  type BiddingHabits,
} from '../../src/bots/for-sale/bidding-habits.js';
import { BiddingPolicy } from '../../src/bots/for-sale/bidding-policy.js';
import biddingWeights from '../../src/bots/for-sale/bidding-weights.json' with { type: 'json' };
import type { Logistic } from '../../src/bots/logistic.js';
import { Network } from '../../src/bots/network.js';
import type { RandomSource } from '../../src/bots/random-source.js';
import { perSeat } from '../../src/engine/seats.js';
import { playAuctions, randomTable, stranger } from './buying-games.js';
import type { Bidding } from './sparring-bidders.js';

// Learns what to expect of a stranger's bidding, by expectation-maximisation: the belief that
// `expert` starts with is the spread of those that it ends with, after watching many strangers.

const PASSES = 50;
const FIRST_VARIANCE = 9;
/** Added to each weight's variance, as real players vary in more ways than these strangers do. */
const UNFORESEEN = 0.1;

const WEIGHTS = range(0, FEATURES - 1);

export function trainBiddingHabits(games: number, rng: RandomSource): BiddingHabits {
  const network = new Network(biddingWeights);
  const vague = beliefOf(
    WEIGHTS.map(() => 0),
    (row, column) => (row === column ? FIRST_VARIANCE : 0),
  );
  let usual = { stay: vague, jump: vague };
  for (let pass = 0; pass < PASSES; pass++) {
    const learnt = range(1, games).map(() => watchStranger(usual, network, rng));
    usual = {
      stay: spreadOf(learnt.map(({ stay }) => stay)),
      jump: spreadOf(learnt.map(({ jump }) => jump)),
    };
  }
  return usual;
}

/** For one game, in which it fills every seat but one. */
function watchStranger(usual: BiddingHabits, network: Network, rng: RandomSource): BiddingHabits {
  const params = randomTable(rng);
  const policy = new BiddingPolicy(network, params);
  const bidding = stranger(policy, params, rng);
  let habits = usual;
  const watched: Bidding = (auctions) => {
    const bid = bidding(auctions);
    const turn = new BiddingTurn(auctions, policy);
    habits = turn.predict(habits).after(turn.choiceOf(bid));
    return bid;
  };
  const byPolicy: Bidding = (auctions) => policy.bid(auctions);
  playAuctions(
    perSeat(params.seats, (seat) => (seat === 0 ? byPolicy : watched)),
    params,
    rng,
  );
  return habits;
}

function spreadOf(beliefs: readonly Logistic[]): Logistic {
  const meanOf = (value: (belief: Logistic) => number) => sum(beliefs.map(value)) / beliefs.length;
  const centre = WEIGHTS.map((row) => meanOf(({ mean }) => itemAt(mean, row)));
  const offset = ({ mean }: Logistic, row: number) => itemAt(mean, row) - itemAt(centre, row);
  return beliefOf(centre, (row, column) => {
    const own = (one: Logistic) => itemAt(one.covariance, row * FEATURES + column);
    const spread = meanOf((one) => own(one) + offset(one, row) * offset(one, column));
    return spread + (row === column ? UNFORESEEN : 0);
  });
}

function beliefOf(mean: number[], covarianceOf: (row: number, column: number) => number): Logistic {
  const covariance = WEIGHTS.flatMap((row) => WEIGHTS.map((column) => covarianceOf(row, column)));
  return { mean: mean.map(toThousandths), covariance: covariance.map(toThousandths) };
}
