import { clamp, itemAt } from '../../base/lists.js';
import { Guess, type Logistic } from '../logistic.js';
import type { Mix } from '../regret-matching.js';
import type { Auctions } from './auctions.js';
import { affordableChoices, bidOf, type BiddingPolicy } from './bidding-policy.js';

export const FEATURES = 18;
/** A jump is not followed past the step that it has less than this chance of reaching. */
const LEAST_REACH = 0.02;

/** What is believed of how a player bids: whether they stay in, and then go each step higher. */
export interface BiddingHabits {
  readonly stay: Logistic;
  readonly jump: Logistic;
}

/** A turn in an auction, with a choice to make. Choices are the bidding policy's. */
export class BiddingTurn {
  readonly choices: number;
  /** The bidding policy's preference for each choice. */
  readonly preferences: Float64Array;
  private readonly features: number[][] = [];

  /** Good until the policy next runs. */
  constructor(
    readonly auctions: Auctions,
    private readonly policy: BiddingPolicy,
  ) {
    this.choices = affordableChoices(auctions);
    this.preferences = policy.run(auctions);
  }

  /** A bid past the highest choice counts as that one. */
  choiceOf(bid: number): number {
    return bid === 0 ? 0 : Math.min(bid - this.auctions.minBid + 1, this.choices - 1);
  }

  /** The odds of each choice, and the habits that each would show. */
  predict(habits: BiddingHabits): { mix: Mix; after(choice: number): BiddingHabits } {
    const stay = new Guess(habits.stay, this.featuresOf(1));
    const mix = [1 - stay.chance];
    let reach = stay.chance;
    for (let choice = 1; choice < this.choices; choice++) {
      const isLast = choice === this.choices - 1;
      let higher = isLast ? 0 : 0.5;
      if (!isLast && reach > LEAST_REACH)
        higher = new Guess(habits.jump, this.featuresOf(choice + 1)).chance;
      mix.push(reach * (1 - higher));
      reach *= higher;
    }
    const after = (choice: number) => {
      let { jump } = habits;
      for (let step = 1; step <= Math.min(choice, this.choices - 2); step++) {
        jump = new Guess(jump, this.featuresOf(step + 1)).after(step < choice);
      }
      return { stay: stay.after(choice > 0), jump };
    };
    return { mix, after };
  }

  /** What players weigh in going as high as this choice: the gain, the cost and their means. */
  private featuresOf(choice: number): number[] {
    const known = this.features[choice];
    if (known) return known;
    const { auctions, preferences, policy } = this;
    const { table, bidder, roundsLeft, params } = auctions;
    const bid = bidOf(auctions, choice);
    const rivals = table.length - 1;
    const gapTo = (place: number) => (itemAt(table, place) - itemAt(table, 0)) / 10;
    let meanGap = 0;
    let meanGain = 0;
    for (let place = 1; place <= rivals; place++) {
      meanGap += gapTo(place) / rivals;
      meanGain += (policy.worthOf(table[place]) - policy.worthOf(table[0])) / rivals / 5;
    }
    const forfeit = itemAt(params.passingCosts, bid);
    const evenPace = (params.startingCash * (roundsLeft + 1)) / params.rounds;
    const wealth = clamp(Math.log(bidder.cash / evenPace), -1.5, 1.5);
    const preference =
      Math.max(...preferences.subarray(choice, this.choices)) - (preferences[choice - 1] as number);
    return (this.features[choice] = [
      1,
      gapTo(1) - 0.5,
      gapTo(rivals) - 1.2,
      meanGap - 1,
      meanGain - meanGap,
      (meanGap * (itemAt(table, 0) + itemAt(table, rivals))) / params.highestProperty - meanGap,
      bid / 3 - 1,
      (bid / 3 - meanGap) / rivals,
      forfeit - bid / 2,
      itemAt(params.passingCosts, bidder.bid) / 2,
      Number(rivals === 1),
      rivals / 2 - 1,
      wealth,
      wealth * (meanGap - 1),
      wealth * (bid / 3 - 1),
      bid / bidder.cash - 0.4,
      (choice - 1) / 2,
      Math.tanh(preference / 8),
    ]);
  }
}
