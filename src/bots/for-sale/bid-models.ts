import { itemAt, sum } from '../../base/lists.js';
import { perSeat, type Seat } from '../../engine/seats.js';
import type { Mix } from '../regret-matching.js';
import type { Auctions } from './auctions.js';
import { BiddingTurn, type BiddingHabits } from './bidding-habits.js';
import usualHabits from './bidding-habits.json' with { type: 'json' };
import { affordableChoices, bidOf, favouriteOf, type BiddingPolicy } from './bidding-policy.js';
import { chooseBid } from './buying.js';
import { STEADY_BUYING } from './steady.js';

/** One way in which a rival might bid: the odds of each choice, and the model after seeing it. */
type Model = (turn: BiddingTurn) => { mix: Mix; after(choice: number): Model };

/** A model, and the chance that it is a rival's. */
export interface Belief {
  readonly model: Model;
  readonly weight: number;
}

/** A move that may come, with what it would show of the bidder. */
export interface Forecast {
  readonly bid: number;
  readonly chance: number;
  readonly beliefs: readonly Belief[];
}

/** For speed, a search leaves out a model that is less likely than this. */
const LEAST_WEIGHT = 0.05;
/** For speed, a search that follows no move less likely than this learns nothing more from bids. */
const NEAR_THE_END = 0.3;
/** How often a player with a fixed rule breaks it. */
const SLIPS = 0.02;

const BY_POLICY = byRule(({ preferences, choices }) => favouriteOf(preferences, choices));
const AS_STEADY = byRule((turn) => {
  const { table, roundsLeft, bidder, minBid, params } = turn.auctions;
  const position = { table, roundsLeft, cash: bidder.cash, ownBid: bidder.bid, minBid };
  return turn.choiceOf(chooseBid(STEADY_BUYING, position, params));
});

const PRIOR: readonly Belief[] = [
  { model: BY_POLICY, weight: 0.15 },
  { model: AS_STEADY, weight: 0.1 },
  { model: byHabits(usualHabits), weight: 0.75 },
];

/** What the rivals' bids so far say of how each one bids. */
export class BidModels {
  /** By seat, from its own bids. */
  private readonly apart: (readonly Belief[])[];
  /** From all the rivals' bids, supposing that they bid alike, as copies of a bot do. */
  private alike = PRIOR;
  private chanceAlike = 0.5;

  constructor(
    private readonly policy: BiddingPolicy,
    seats: number,
  ) {
    this.apart = perSeat(seats, () => PRIOR);
  }

  /** Before a rival makes this bid. */
  see(auctions: Auctions, bid: number): void {
    if (affordableChoices(auctions) === 1) return;
    const turn = new BiddingTurn(auctions, this.policy);
    const choice = turn.choiceOf(bid);
    const apart = predict(turn, itemAt(this.apart, auctions.turn));
    const alike = predict(turn, this.alike);
    const ifAlike = this.chanceAlike * itemAt(alike.mix, choice);
    this.chanceAlike = ifAlike / (ifAlike + (1 - this.chanceAlike) * itemAt(apart.mix, choice));
    this.apart[auctions.turn] = apart.after(choice);
    this.alike = alike.after(choice);
  }

  /** By seat. */
  likeliest(): Belief[][] {
    const scaled = (beliefs: readonly Belief[], chance: number) =>
      beliefs.map(({ model, weight }) => ({ model, weight: weight * chance }));
    return this.apart.map((own) =>
      [...scaled(own, 1 - this.chanceAlike), ...scaled(this.alike, this.chanceAlike)].filter(
        ({ weight }) => weight >= LEAST_WEIGHT,
      ),
    );
  }

  /** By seat: the chance that it does not bid by the policy. */
  chancesOfHabit(): number[] {
    return this.likeliest().map((beliefs) => weightBesides([BY_POLICY], beliefs));
  }

  /** The chance that everyone it has seen is `steady`. */
  chanceAllSteady(): number {
    return this.chanceAlike * (1 - weightBesides([AS_STEADY], this.alike));
  }

  /** From 0, if it knows the very rule that each rival bids by, to 1. */
  doubtOf(seat: Seat): number {
    const rivals = this.likeliest().toSpliced(seat, 1);
    return sum(rivals.map((own) => weightBesides([BY_POLICY, AS_STEADY], own))) / rivals.length;
  }

  /** The next move's likeliest choice, and any other with at least this chance. */
  forecast(auctions: Auctions, beliefs: readonly Belief[], least: number): Forecast[] {
    if (affordableChoices(auctions) === 1) return [{ bid: 0, chance: 1, beliefs }];
    const prediction = predict(new BiddingTurn(auctions, this.policy), beliefs);
    const { mix } = prediction;
    const floor = Math.min(least, Math.max(...mix));
    const total = sum(mix.filter((chance) => chance >= floor));
    const forecasts: Forecast[] = [];
    mix.forEach((chance, choice) => {
      if (chance < floor) return;
      const teaches = choice > 0 && least <= NEAR_THE_END;
      const after = teaches ? prediction.after(choice) : beliefs;
      forecasts.push({ bid: bidOf(auctions, choice), chance: chance / total, beliefs: after });
    });
    return forecasts;
  }
}

function weightBesides(models: readonly Model[], beliefs: readonly Belief[]): number {
  return sum(beliefs.map(({ model, weight }) => (models.includes(model) ? 0 : weight)));
}

function predict(turn: BiddingTurn, beliefs: readonly Belief[]) {
  const predictions = beliefs.map(({ model }) => model(turn));
  const jointOf = (index: number, choice: number) =>
    itemAt(beliefs, index).weight * itemAt(itemAt(predictions, index).mix, choice);
  const odds = itemAt(predictions, 0).mix.map((_, choice) =>
    sum(beliefs.map((_, index) => jointOf(index, choice))),
  );
  const total = sum(odds);
  return {
    mix: odds.map((each) => each / total),
    after: (choice: number): Belief[] =>
      predictions.map((prediction, index) => ({
        model: prediction.after(choice),
        weight: jointOf(index, choice) / itemAt(odds, choice),
      })),
  };
}

function byRule(choose: (turn: BiddingTurn) => number): Model {
  return function model(turn) {
    const mix = new Array<number>(turn.choices).fill(SLIPS / turn.choices);
    (mix[choose(turn)] as number) += 1 - SLIPS;
    return { mix, after: () => model };
  };
}

function byHabits(habits: BiddingHabits): Model {
  return (turn) => {
    const prediction = turn.predict(habits);
    return { mix: prediction.mix, after: (choice) => byHabits(prediction.after(choice)) };
  };
}
