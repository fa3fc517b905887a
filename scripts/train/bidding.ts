import { itemAt, sum } from '../../src/base/lists.js';
import { Auctions } from '../../src/bots/for-sale/auctions.js';
import {
  affordableChoices,
  BiddingPolicy,
  bidOf,
  CHOICES,
  INPUTS,
  PROSPECTS,
} from '../../src/bots/for-sale/bidding-policy.js';
import { paramsOf, type GameParams } from '../../src/bots/for-sale/params.js';
import type { Weights } from '../../src/bots/network.js';
import type { RandomSource } from '../../src/bots/random-source.js';
import { pickBy } from '../../src/bots/regret-matching.js';
import { chanceOfWinning } from '../../src/bots/search.js';
import { EDITIONS, ROUNDINGS, type EditionId } from '../../src/engine/for-sale/editions.js';
import { perSeat } from '../../src/engine/seats.js';
import { Learner, randomWeights } from './learner.js';
import { randomBidder, type Bidding } from './sparring-bidders.js';

// Learns to bid at For Sale by actor-critic: a choice is made likelier when the seat's prospects
// turn out better than the network expected. Selling is not played: hands count at their worth.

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
const EDITION_ODDS: readonly EditionId[] = [
  'gryphon',
  'gryphon',
  'gryphon',
  'gryphon',
  'iello',
  'ravensburger',
];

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

function randomTable(rng: RandomSource): GameParams {
  const edition = rng.pick(EDITION_ODDS);
  const { refundRounding: usual, setups } = EDITIONS[edition];
  const refundRounding = rng.fraction() < 0.25 ? rng.pick(ROUNDINGS) : usual;
  return paramsOf({ edition, refundRounding }, rng.pick(setups).seats);
}

function playGame(policy: BiddingPolicy, params: GameParams, rng: RandomSource) {
  const records = perSeat(params.seats, (): Decision[] => []);
  const learning: Bidding = (auctions) => {
    const outputs = policy.run(auctions);
    const mix = mixOf(outputs, affordableChoices(auctions), 0);
    const choice = pickBy([], mix, rng);
    const prospects = outputs[PROSPECTS] as number;
    itemAt(records, auctions.turn).push({
      input: policy.network.input.slice(),
      mix,
      choice,
      prospects,
    });
    return bidOf(auctions, choice);
  };
  const players = lineupOf(learning, () => stranger(policy, params, rng), params.seats, rng);

  const auctions = new Auctions(params, rng.below(params.seats));
  const scores = policy.playOut(auctions, rng, () =>
    affordableChoices(auctions) === 1 ? 0 : itemAt(players, auctions.turn)(auctions),
  );
  const mean = sum([...scores]) / params.seats;
  return records.map((decisions, seat) => {
    const edge = chanceOfWinning(scores, seat, policy.noise) - 1 / params.seats;
    return { decisions, reward: WIN * edge + LEAD * ((scores[seat] as number) - mean) };
  });
}

/** Self-play, or one learner among copies of a stranger, or a mixed table. */
function lineupOf(
  learning: Bidding,
  other: () => Bidding,
  seats: number,
  rng: RandomSource,
): Bidding[] {
  const kind = rng.fraction();
  if (kind < 0.1) return perSeat(seats, () => learning);
  if (kind < 0.3)
    return perSeat(seats, (seat) => (seat === 0 || rng.fraction() < 0.5 ? learning : other()));
  const copied = other();
  return perSeat(seats, (seat) => (seat === 0 ? learning : copied));
}

/** Rules of thumb, or the policy itself with a leaning to stay in or to pass. */
function stranger(policy: BiddingPolicy, params: GameParams, rng: RandomSource): Bidding {
  if (rng.fraction() < 0.88) return randomBidder(params, rng);
  const leaning = rng.between(-6, 6);
  return (auctions) => {
    const mix = mixOf(policy.run(auctions), affordableChoices(auctions), leaning);
    return bidOf(auctions, pickBy([], mix, rng));
  };
}

function mixOf(outputs: Float64Array, choices: number, towardsPassing: number): number[] {
  const odds = [Math.exp(towardsPassing)];
  for (let choice = 1; choice < choices; choice++) {
    odds.push(Math.exp((outputs[choice] as number) - (outputs[0] as number)));
  }
  const total = sum(odds);
  return odds.map((each) => each / total);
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
