import { itemAt } from '../base/lists.js';
import type { Seat } from '../engine/seats.js';
import { RandomSource } from './random-source.js';

/** A game as one seat knows it, for a Monte Carlo search. */
export interface Simulation<Choice> {
  /** Samples what is hidden, unless `playOut` draws it. */
  determinize?(rng: RandomSource): void;
  /** Plays the sampled game on from a choice, and scores the result. Higher is better. */
  playOut(choice: Choice, rng: RandomSource): number;
}

export interface Candidate<Choice> {
  readonly choice: Choice;
  readonly outcomes: number[];
  total: number;
}

export interface Shortfall {
  readonly cost: number;
  /** Its standard error. */
  readonly error: number;
}

const FIRST_BATCH = 16;
const BATCH_GROWTH = 1.5;
/** A choice is dropped once it trails the leader by this many standard errors. */
const ERRORS_TO_DROP = 2.5;
/** The first choice is kept unless it trails the leader by this many standard errors. */
const ERRORS_TO_OVERRULE = 0.5;

const sharedRng = RandomSource.seeded('');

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
  let candidates = choices.map(candidateOf);
  let left = playouts;
  for (let batch = FIRST_BATCH; candidates.length > 1 && left > 0; batch *= BATCH_GROWTH) {
    for (let sample = 0; sample < batch && left > 0; sample++, left -= candidates.length) {
      playSample(candidates, simulation, rng);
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

/** How far the mean outcome of `played` is below that of `best`, on the same samples. */
export function compare<Choice>(
  best: Choice,
  played: Choice,
  simulation: Simulation<Choice>,
  samples: number,
  rng: RandomSource,
): Shortfall {
  const pair = [candidateOf(played), candidateOf(best)] as const;
  for (let sample = 0; sample < Math.max(FIRST_BATCH, samples); sample++)
    playSample(pair, simulation, rng);
  return shortfallOf(...pair);
}

/** A seat's chance of finishing first, as a softmax of expected scores that luck will still move. */
export function chanceOfWinning(scores: Float64Array, seat: Seat, noise: number): number {
  const own = scores[seat] as number;
  let odds = 1;
  for (let other = 0; other < scores.length; other++) {
    if (other !== seat) odds += Math.exp(((scores[other] as number) - own) / noise);
  }
  return 1 / odds;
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

export function candidateOf<Choice>(choice: Choice): Candidate<Choice> {
  return { choice, outcomes: [], total: 0 };
}

export function playSample<Choice>(
  candidates: readonly Candidate<Choice>[],
  simulation: Simulation<Choice>,
  rng: RandomSource,
): void {
  simulation.determinize?.(rng);
  const key = rng.key();
  for (const candidate of candidates) {
    sharedRng.restart(key);
    const outcome = simulation.playOut(candidate.choice, sharedRng);
    candidate.outcomes.push(outcome);
    candidate.total += outcome;
  }
}

export function leaderOf<Choice>(candidates: readonly Candidate<Choice>[]): Candidate<Choice> {
  return candidates.reduce((best, candidate) => (candidate.total > best.total ? candidate : best));
}

function trails<Choice>(
  candidate: Candidate<Choice>,
  leader: Candidate<Choice>,
  errors: number,
): boolean {
  const { cost, error } = shortfallOf(candidate, leader);
  return cost >= errors * error;
}

export function shortfallOf<Choice>(
  candidate: Candidate<Choice>,
  leader: Candidate<Choice>,
): Shortfall {
  const samples = candidate.outcomes.length;
  const cost = (leader.total - candidate.total) / samples;
  let squares = 0;
  for (let sample = 0; sample < samples; sample++) {
    squares +=
      ((leader.outcomes[sample] as number) - (candidate.outcomes[sample] as number) - cost) ** 2;
  }
  return { cost, error: Math.sqrt(squares) / samples };
}
