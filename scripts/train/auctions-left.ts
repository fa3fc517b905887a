import { AuctionsLeft, INPUTS } from '../../src/bots/for-sale/auctions-left.js';
import { BiddingPolicy } from '../../src/bots/for-sale/bidding-policy.js';
import biddingWeights from '../../src/bots/for-sale/bidding-weights.json' with { type: 'json' };
import { Network, type Weights } from '../../src/bots/network.js';
import type { RandomSource } from '../../src/bots/random-source.js';
import { lineupOf, playAuctions, randomTable } from './buying-games.js';
import { Learner, randomWeights } from './learner.js';
import type { Bidding } from './sparring-bidders.js';

// Learns the final score of a seat that bids by the policy, from between two auctions.

const SIZES = [INPUTS, 32, 16, 4];
const GAMES_A_STEP = 32;
const RATE = { first: 0.004, last: 0.00003 };
/** How much an estimate is judged by later ones, rather than by the next. */
const LAMBDA = 0.6;
/** The share of auctions that a stranger plays for it, so that it also learns what follows a blunder. */
const WILD = 0.1;

interface Estimate {
  readonly input: Float64Array;
  readonly score: number;
  isWild: boolean;
}

export function trainAuctionsLeft(games: number, rng: RandomSource): Weights {
  const learner = new Learner(randomWeights(SIZES, rng));
  const biddingNetwork = new Network(biddingWeights);
  for (let game = 1; game <= games; game++) {
    learnFromGame(learner, biddingNetwork, rng);
    const left = 1 - game / games;
    if (game % GAMES_A_STEP === 0) learner.step(RATE.last + (RATE.first - RATE.last) * left ** 2);
  }
  return learner.weights();
}

function learnFromGame(learner: Learner, biddingNetwork: Network, rng: RandomSource): void {
  const { network } = learner;
  const params = randomTable(rng);
  const policy = new BiddingPolicy(biddingNetwork, params);
  let wild = { seat: -1, limit: 0 };
  const learning: Bidding = (auctions) => {
    if (auctions.turn !== wild.seat) return policy.bid(auctions);
    const limit = Math.min(wild.limit, auctions.bidder.cash);
    return limit >= auctions.minBid ? limit : 0;
  };
  const isSelfPlay = rng.fraction() < 0.3;
  const lineup = lineupOf(learning, policy, params, rng);
  const players = isSelfPlay ? lineup.map(() => learning) : lineup;
  const records = players.map((): Estimate[] => []);

  const { scores } = playAuctions(players, params, rng, (auctions) => {
    const seat = rng.fraction() < WILD ? rng.below(params.seats) : -1;
    wild = { seat, limit: rng.below(params.startingCash + 1) };
    const auctionsLeft = new AuctionsLeft(network, auctions);
    records.forEach((record, own) => {
      if (players[own] !== learning) return;
      const score = auctionsLeft.scoreOf(auctions, own);
      record.push({ input: network.input.slice(), score, isWild: seat >= 0 });
    });
  });

  records.forEach((record, seat) => {
    let outcome = scores[seat] as number;
    for (const { input, score, isWild } of record.toReversed()) {
      const error = isWild ? 0 : score - outcome;
      network.input.set(input);
      network.run();
      learner.learn([error]);
      outcome = score - LAMBDA * error;
    }
  });
}
