import { BID_STEP } from '../../engine/high-bid/components.js';
import type { HeuristicPolicy } from './heuristic-policy.js';
import { OPPONENT_MODELS, type OpponentModel } from './opponent-models.js';
import type { SetInfo } from './params.js';

/** Larger counts of hidden pieces of one set are rare, and are treated as this many. */
const MOST_HIDDEN = 4;
const COUNTS = MOST_HIDDEN + 1;
/** For each piece that a rainbow deal forbids. Above 0, so that sampling can start from any hand. */
const RULED_OUT = 1e-12;
/** The likelihood of a move by a player who plays at random. */
const IF_RANDOM = { limit: 0.15, sale: 0.4 };

/**
 * Evidence about one rival's hidden cards: those dealt to it and never shown. For each opponent
 * model and set, it keeps the likelihood of the rival's moves if it hides 0, 1, 2… pieces of the
 * set.
 */
export class HandInference {
  private readonly likelihoods: Float64Array;

  constructor(
    private readonly policy: HeuristicPolicy,
    /** How many cards it is hiding in all. */
    readonly hidden: number,
  ) {
    const { sets, mostDealt } = policy.board.params;
    this.likelihoods = new Float64Array(sets.length * COUNTS * OPPONENT_MODELS.length).fill(1);
    for (const set of sets) {
      // At this point the hand holds just the dealt cards that it will later show.
      const room = mostDealt - policy.hand.count(set);
      for (let pieces = room + 1; pieces <= Math.min(MOST_HIDDEN, hidden); pieces++) {
        const place = placeOf(set.index, pieces, 0);
        this.likelihoods.fill(RULED_OUT ** (pieces - room), place, place + OPPONENT_MODELS.length);
      }
    }
  }

  likelihoodOf(set: number, pieces: number, model: number): number {
    return this.likelihoods[placeOf(set, Math.min(pieces, MOST_HIDDEN), model)] as number;
  }

  /** Records that its limit for a lot was at least `from`, and less than `below`. */
  sawLimit(set: SetInfo, withBuyer: boolean, fromBank: boolean, from: number, below: number): void {
    const { policy } = this;
    this.weigh(
      set,
      () => policy.limitFor(set, withBuyer, fromBank),
      (limit, { boldness, noise, randomRate }) => {
        const middle = Math.min(limit * boldness, policy.hand.cash) + BID_STEP / 2;
        // Wider with a Buyer, whose worth also depends on the hidden pieces of other sets.
        const blur = (withBuyer ? BID_STEP : BID_STEP / 4) + (noise * middle) / 3;
        const reaches = (amount: number) => 1 / (1 + Math.exp((amount - middle) / blur));
        const likelihood = (from === 0 ? 1 : reaches(from)) - reaches(below);
        return (1 - randomRate) * likelihood + randomRate * IF_RANDOM.limit;
      },
    );
  }

  /** Records that it offered a piece of a set, or kept the set when it could have sold. */
  sawSale(set: SetInfo, sold: boolean): void {
    const { policy } = this;
    const maySell = () => policy.board.maySell(policy.hand, set);
    const wouldSell = () => {
      if (!maySell()) return 0;
      policy.refresh(false);
      return Number(policy.gainFromSale(set) > 0);
    };
    this.weigh(set, wouldSell, (expected, { randomRate, noise }) => {
      // With no piece of the set to sell it had no choice, so there is no evidence.
      if (!maySell()) return 1;
      const doubt = Math.min(1, randomRate + noise);
      const ifRandom = sold ? IF_RANDOM.sale : 1;
      return (expected === Number(sold) ? 1 - doubt : 0) + doubt * ifRandom * 0.8;
    });
  }

  /** `predict` is asked once for each style and each count of hidden pieces. */
  private weigh(
    set: SetInfo,
    predict: () => number,
    likelihood: (predicted: number, model: OpponentModel) => number,
  ): void {
    const { policy, likelihoods } = this;
    const most = Math.min(MOST_HIDDEN, this.hidden, set.size - policy.hand.count(set));
    for (let pieces = 0; pieces <= most; pieces++) {
      policy.hand.add(set, pieces);
      let predicted = 0;
      for (let index = 0; index < OPPONENT_MODELS.length; index++) {
        const model = OPPONENT_MODELS[index] as OpponentModel;
        if (index === 0 || model.style !== policy.style) {
          policy.style = model.style;
          predicted = predict();
        }
        const place = placeOf(set.index, pieces, index);
        likelihoods[place] = (likelihoods[place] as number) * likelihood(predicted, model);
      }
      policy.hand.add(set, -pieces);
    }
  }
}

function placeOf(set: number, pieces: number, model: number): number {
  return (set * COUNTS + pieces) * OPPONENT_MODELS.length + model;
}
