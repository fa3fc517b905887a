import { ascending, itemAt, range } from '../../base/lists.js';
import { BID_STEP, CALL_THRESHOLD } from '../../engine/high-bid/components.js';
import type { Action, HighBid } from '../../engine/high-bid/types.js';
import { findBetter, measureLoss, scaled, type Effort, type Loss } from '../loss-search.js';
import type { RandomSource } from '../random-source.js';
import type { Simulation } from '../search.js';
import { fateOf, findLegal, noLoss, type Judgement, type Turn } from '../strategy.js';
import { alternativesTo, STAYS } from './alternatives.js';
import { isBargain, staysAfter } from './candidates.js';
import { knowledgeOf, type Knowledge } from './knowledge.js';
import { Lookahead, type Reach } from './lookahead.js';
import { planOf, type FollowUp, type Plan } from './plans.js';
import { SampledGame } from './sampled-game.js';
import { ScoreAhead } from './score-ahead.js';

/** Nearer than `expert` looks, as each further lot adds noise that only more samples can remove. */
const REACH: Reach = { weightNow: 0.5, lots: 2 };
/**
 * The share of a small estimated loss that real games bear out. The best of many moves tends to be
 * one that the network overrates, and its worth depends on playing well afterwards.
 */
const BORNE_OUT = 0.6;

const FOR_CHANCE: Effort = {
  leastLoss: 0.02 / BORNE_OUT,
  closeEnough: 0.004,
  surprise: 0.2,
  playoutsToChoose: 2500,
  samplesToMeasure: 1500,
  // A small loss is seldom a seat's costliest, and a large one seldom has a close second.
  errorFor: (loss) => (loss < 0.055 ? 0.004 : Math.max(0.0025, loss / 40)),
};

/** A bid is often outbid, so what a pass gave up may show in only a few samples. */
const FOR_CHANCE_OF_A_PASS: Effort = { ...FOR_CHANCE, surprise: 0.4 };

const FOR_MONEY: Effort = {
  leastLoss: 500,
  closeEnough: 100,
  surprise: 1000,
  playoutsToChoose: 500,
  samplesToMeasure: 400,
  errorFor: (loss) => loss / 12,
};

/** A move that scores more is no better if it is less likely to win by half a point. */
const FOR_CHANCE_GIVEN_UP: Effort = { ...FOR_CHANCE, leastLoss: -0.005, samplesToMeasure: 400 };

/** Less than this is often spent on a piece that pays later. */
const LEAST_WASTE_OF_A_WINNER = 1000;
const ERRORS_TO_BE_CLEAR = 3;
const DEALS_FOR_SCORES = 20;

export function judge(
  turn: Turn<HighBid>,
  played: Action,
  rng: RandomSource,
  searchBudget = 1,
): Judgement<Action> {
  const knowledge = knowledgeOf(turn, true);
  if (isLeastBid(turn, played) && isBargain(turn, knowledge.board)) return noLoss(played);

  const review = new MoveReview(turn, played, knowledge, rng, searchBudget);
  const byChance = review.byChance();
  const fate = fateOf(byChance);
  return (fate === 'open' ? null : review.byMoney(fate === 'won')) ?? byChance;
}

/** A move, given its best follow-up, against every sensible alternative. */
class MoveReview {
  private readonly game: SampledGame;
  private readonly chances: Simulation<Plan>;
  private readonly alternatives: readonly Action[];
  private readonly calls: readonly FollowUp[];

  constructor(
    private readonly turn: Turn<HighBid>,
    private readonly played: Action,
    knowledge: Knowledge,
    private readonly rng: RandomSource,
    private readonly searchBudget: number,
  ) {
    const { seat, view } = turn;
    const { playout, estimator } = (this.game = new SampledGame(turn, knowledge, rng, true));
    this.chances = this.game.valuedBy(new Lookahead(playout, estimator, seat, REACH));
    this.alternatives = alternativesTo(played, turn, knowledge.board);
    this.calls = view.lot || view.lotsLeft === 0 ? [{}] : this.waysToCall();
  }

  byChance(): Judgement<Action> {
    const others = this.alternatives.flatMap((move) =>
      this.plansFor(move, isLeastBid(this.turn, move)),
    );
    const effort = this.played.type === 'pass' ? FOR_CHANCE_OF_A_PASS : FOR_CHANCE;
    const { played, better, worth } = this.search(others, this.chances, effort);
    const loss = better && this.measure(played, better, this.chances, effort);
    return loss && loss.cost > 0
      ? judgementOf(better, loss)
      : { ...noLoss(this.played), chance: worth, moneyCost: null };
  }

  /** Null unless a move clearly scores more, with no more bids, and is as likely to win. */
  byMoney(isWon: boolean): Judgement<Action> | null {
    const { game, turn } = this;
    const others = this.alternatives.flatMap((move) => this.plansFor(move, false));
    // Scores grow as a game goes on, so a winner's is taken now: else waste that delays the end is free.
    const scores = game.valuedBy(new ScoreAhead(game.playout, turn.seat, isWon ? 0 : Infinity));
    const { played, better } = this.search(others, scores, FOR_MONEY);
    if (!better) return null;
    const money = this.measure(played, better, scores, FOR_MONEY);
    const least = isWon ? LEAST_WASTE_OF_A_WINNER : FOR_MONEY.leastLoss;
    if (money.cost < Math.max(least, ERRORS_TO_BE_CLEAR * money.error)) return null;
    const loss = this.measure(played, better, this.chances, FOR_CHANCE_GIVEN_UP);
    if (loss.cost < FOR_CHANCE_GIVEN_UP.leastLoss) return null;
    const moneyCost = Math.round(money.cost / BID_STEP) * BID_STEP;
    return { ...judgementOf(better, loss), moneyCost };
  }

  private search(others: readonly Plan[], simulation: Simulation<Plan>, usual: Effort) {
    const { turn, played, rng } = this;
    const effort = scaled(usual, this.searchBudget);
    const found = findBetter(this.plansFor(played, true), others, simulation, effort, rng);
    if (!found.better || !mayFollow(played, found.better.action, turn)) return found;
    const next = found.better.action;
    const both = this.calls.map((call) => planOf(turn, played, { ...call, next }));
    return findBetter([found.played, ...both], [found.better], simulation, effort, rng);
  }

  private measure(played: Plan, better: Plan, simulation: Simulation<Plan>, usual: Effort): Loss {
    return measureLoss(played, better, simulation, scaled(usual, this.searchBudget), this.rng);
  }

  private plansFor(move: Action, mayBidAgain: boolean): Plan[] {
    let followUps: readonly FollowUp[] = [{}];
    if (move.type === 'sell' || move.type === 'buy') followUps = this.calls;
    if (move.type === 'bid' && mayBidAgain) followUps = staysAfter(move.amount, this.turn, STAYS);
    return followUps.map((followUp) => planOf(this.turn, move, followUp));
  }

  /** From bold to wary. A plan that called just when that wins would be looking at hidden hands. */
  private waysToCall(): FollowUp[] {
    const scores = range(0, DEALS_FOR_SCORES).map(() => {
      const board = this.game.deal(this.rng);
      return Math.max(CALL_THRESHOLD, board.bestScoreBesides(itemAt(board.hands, this.turn.seat)));
    });
    const bars = [0, 0.5, 1].map((share) => itemAt(ascending(scores), share * DEALS_FOR_SCORES));
    return [...new Set(bars)].map((scoreToBeat) => ({ scoreToBeat }));
  }
}

function judgementOf({ action }: Plan, { cost, error, worth }: Loss) {
  // A sure win that is thrown away leaves no room for doubt.
  const share = BORNE_OUT + (1 - BORNE_OUT) * cost ** 2;
  return { best: action, cost: share * cost, error: share * error, chance: worth, moneyCost: null };
}

function isLeastBid({ legal }: Turn<HighBid>, action: Action): boolean {
  return action.type === 'bid' && action.amount === findLegal(legal, 'bid')?.min;
}

/** A sale has not given up a move that can still come after it. */
function mayFollow(played: Action, next: Action, { view }: Turn<HighBid>): boolean {
  const maySellTwice = (view.trade?.salesLeft ?? 0) > 1;
  return played.type === 'sell' && (next.type === 'buy' || (next.type === 'sell' && maySellTwice));
}
