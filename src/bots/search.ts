import { itemAt } from '../engine/lists.js';
import { RandomSource } from './random-source.js';

/** A game as one seat knows it, for a Monte Carlo search. */
export interface Simulation<Choice> {
  /** Samples everything hidden: the cards, and a model for each opponent. */
  determinize(rng: RandomSource): void;
  /** Plays the sampled game on from a choice, and scores the result. Higher is better. */
  playOut(choice: Choice, rng: RandomSource): number;
}

interface Candidate<Choice> {
  readonly choice: Choice;
  readonly outcomes: number[];
  total: number;
}

const FIRST_BATCH = 16;
const BATCH_GROWTH = 1.5;
/** A choice is dropped once it trails the leader by this many standard errors. */
const ERRORS_TO_DROP = 2.5;
/** The first choice is kept unless it trails the leader by this many standard errors. */
const ERRORS_TO_OVERRULE = 0.5;
const KEYS = 2 ** 31;

/**
 * Picks the choice with the best mean outcome, in about `playouts` playouts at most. All choices
 * are played on the same samples with the same random numbers, so most of the noise cancels. After
 * each batch, those clearly behind are dropped, which leaves more playouts for the rest. The first
 * choice is the default, and wins a close result.
 */
export function bestChoice<Choice>(
  choices: readonly Choice[],
  simulation: Simulation<Choice>,
  playouts: number,
  rng: RandomSource,
): Choice {
  const sharedRng = RandomSource.seeded('');
  let candidates = choices.map((choice): Candidate<Choice> => ({ choice, outcomes: [], total: 0 }));
  let left = playouts;
  for (let batch = FIRST_BATCH; candidates.length > 1 && left > 0; batch *= BATCH_GROWTH) {
    for (let sample = 0; sample < batch && left > 0; sample++, left -= candidates.length) {
      simulation.determinize(rng);
      const key = rng.below(KEYS);
      for (const candidate of candidates) {
        sharedRng.restart(key);
        const outcome = simulation.playOut(candidate.choice, sharedRng);
        candidate.outcomes.push(outcome);
        candidate.total += outcome;
      }
    }
    const leader = leaderOf(candidates);
    candidates = candidates.filter(
      (candidate) => candidate === leader || !trails(candidate, leader, ERRORS_TO_DROP),
    );
  }
  const leader = leaderOf(candidates);
  const favourite = candidates.find(({ choice }) => choice === choices[0]);
  return (favourite && !trails(favourite, leader, ERRORS_TO_OVERRULE) ? favourite : leader).choice;
}

/** Turns a lead over the best rival into a chance of winning, on a logistic curve. */
export function chanceOfWinning(lead: number, uncertainty: number): number {
  return 1 / (1 + Math.exp(-lead / uncertainty));
}

/** An index drawn in proportion to its weight, given the weights' running totals. */
export function drawWeighted(runningTotals: readonly number[], rng: RandomSource): number {
  const target = rng.fraction() * itemAt(runningTotals, runningTotals.length - 1);
  let low = 0;
  let high = runningTotals.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((runningTotals[middle] as number) > target) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function runningTotalsOf(weights: readonly number[]): number[] {
  let total = 0;
  return weights.map((weight) => (total += weight));
}

function leaderOf<Choice>(candidates: readonly Candidate<Choice>[]): Candidate<Choice> {
  return candidates.reduce((best, candidate) => (candidate.total > best.total ? candidate : best));
}

function trails<Choice>(
  candidate: Candidate<Choice>,
  leader: Candidate<Choice>,
  errors: number,
): boolean {
  const samples = candidate.outcomes.length;
  const gap = (leader.total - candidate.total) / samples;
  let squares = 0;
  for (let sample = 0; sample < samples; sample++) {
    squares +=
      ((leader.outcomes[sample] as number) - (candidate.outcomes[sample] as number) - gap) ** 2;
  }
  return gap >= (errors * Math.sqrt(squares)) / samples;
}
