import { itemAt, sum } from '../../src/base/lists.js';
import {
  affordableChoices,
  BiddingPolicy,
  bidOf,
  CHOICES,
  INPUTS,
  PROSPECTS,
} from '../../src/bots/for-sale/bidding-policy.js';
import type { GameParams } from '../../src/bots/for-sale/params.js';
import type { Weights } from '../../src/bots/network.js';
import type { RandomSource } from '../../src/bots/random-source.js';
import { pickBy } from '../../src/bots/regret-matching.js';
import { perSeat } from '../../src/engine/seats.js';
import { lineupOf, mixOf, playAuctions, randomTable } from './buying-games.js';
import { Learner, randomWeights } from './learner.js';
import type { Bidding } from './sparring-bidders.js';

// Learns to bid at For Sale by actor-critic: a choice is made likelier when the seat's prospects
// turn out better than the network expected.

const SIZES = [INPUTS, 64, 32, CHOICES + 1];
const GAMES_A_STEP = 48;
const RATE = { first: 0.003, last: 0.00005 };
/** The reward for keeping several choices open, without which it settles too soon. */
const ENTROPY = { first: 0.04, last: 0.006 };
/** How much a decision is judged by later prospects, rather than by the next. */
const LAMBDA = 0.7;
/** Rewards for a win, and for a thousand of lead, which still counts when the win is settled. */
const WIN = 4;
const LEAD = 0.04;

interface Decision {
  readonly input: Float64Array;
  readonly mix: readonly number[];
  readonly choice: number;
  readonly prospects: number;
}

export function trainBidding(games: number, rng: RandomSource): Weights {
  const learner = new Learner(randomWeights(SIZES, rng));
  const policies = new Map<GameParams, BiddingPolicy>();
  for (let game = 1; game <= games; game++) {
    const params = randomTable(rng);
    const policy = policies.get(params) ?? new BiddingPolicy(learner.network, params);
    policies.set(params, policy);
    const left = 1 - game / games;
    const entropy = ENTROPY.last + (ENTROPY.first - ENTROPY.last) * left ** 2;
    for (const { decisions, reward } of playGame(policy, params, rng)) {
      learnFrom(decisions, reward, entropy, learner);
    }
    if (game % GAMES_A_STEP === 0) learner.step(RATE.last + (RATE.first - RATE.last) * left ** 2);
  }
  return learner.weights();
}

function playGame(policy: BiddingPolicy, params: GameParams, rng: RandomSource) {
  const records = perSeat(params.seats, (): Decision[] => []);
  const learning: Bidding = (auctions) => {
    const outputs = policy.run(auctions);
    const mix = mixOf(outputs, affordableChoices(auctions));
    const choice = pickBy(mix, rng);
    const prospects = outputs[PROSPECTS] as number;
    itemAt(records, auctions.turn).push({
      input: policy.network.input.slice(),
      mix,
      choice,
      prospects,
    });
    return bidOf(auctions, choice);
  };
  const { scores, chances } = playAuctions(lineupOf(learning, policy, params, rng), params, rng);
  const mean = sum([...scores]) / params.seats;
  return records.map((decisions, seat) => {
    const edge = (chances[seat] as number) - 1 / params.seats;
    return { decisions, reward: WIN * edge + LEAD * ((scores[seat] as number) - mean) };
  });
}

function learnFrom(
  decisions: readonly Decision[],
  reward: number,
  entropy: number,
  learner: Learner,
): void {
  const errors = new Float64Array(CHOICES + 1);
  let outcome = reward;
  for (const { input, mix, choice, prospects } of decisions.toReversed()) {
    const advantage = outcome - prospects;
    const logs = mix.map((share) => Math.log(share + 1e-12));
    const meanLog = sum(logs.map((log, each) => log * itemAt(mix, each)));
    errors.fill(0);
    mix.forEach((share, each) => {
      const surprise = itemAt(logs, each) - meanLog;
      errors[each] = advantage * (share - Number(each === choice)) + entropy * share * surprise;
    });
    errors[PROSPECTS] = -advantage;
    learner.network.input.set(input);
    learner.network.run();
    learner.learn(errors);
    outcome = prospects + LAMBDA * advantage;
  }
}
