import type { RandomSource } from './random-source.js';
import {
  candidateOf,
  leaderOf,
  playSample,
  shortfallOf,
  type Candidate,
  type Shortfall,
  type Simulation,
} from './search.js';

// Finds what a move lost. The best of many noisy means is too high, so one set of samples picks the
// better move, and another measures the loss.

/** How hard to look, in the units of the simulation's outcomes. */
export interface Effort {
  /** A smaller loss is of no interest, so the search stops once that is all there can be. */
  readonly leastLoss: number;
  /** Choices that are this close are as good as each other. */
  readonly closeEnough: number;
  /** An outcome that the samples so far may have missed is taken to differ by this much. */
  readonly surprise: number;
  readonly playoutsToChoose: number;
  readonly samplesToMeasure: number;
  /** The standard error that is good enough for a loss of some size. */
  errorFor(loss: number): number;
}

export interface Loss extends Shortfall {
  /** The mean outcome of the better choice. */
  readonly worth: number;
}

const FIRST_BATCH = 12;
const BATCH_GROWTH = 1.3;
const ERRORS_TO_RULE_OUT = 2.3;
const ERRORS_TO_DROP = 2;

export function scaled(effort: Effort, searchBudget: number): Effort {
  return {
    ...effort,
    playoutsToChoose: effort.playoutsToChoose * searchBudget,
    samplesToMeasure: effort.samplesToMeasure * searchBudget,
  };
}

/**
 * The best of the ways to go on from the move that was played, with its mean outcome, and the best
 * of the `others`. That is null if none can be better by the least loss.
 */
export function findBetter<Choice>(
  ways: readonly Choice[],
  others: readonly Choice[],
  simulation: Simulation<Choice>,
  effort: Effort,
  rng: RandomSource,
): { played: Choice; worth: number; better: Choice | null } {
  let own = ways.map(candidateOf);
  let rivals = others.map(candidateOf);
  let left = effort.playoutsToChoose;
  for (let samples = 0, wanted = FIRST_BATCH; ; wanted *= BATCH_GROWTH) {
    const all = [...own, ...rivals];
    for (; samples < wanted; samples++, left -= all.length) playSample(all, simulation, rng);
    const played = leaderOf(own);
    own = contenders(own, effort);
    rivals = contenders(
      rivals.filter((rival) => mayLose(played, rival, effort)),
      effort,
    );
    if (rivals.length === 0 || own.length + rivals.length === 2 || left <= 0) {
      const better = rivals.length > 0 ? leaderOf(rivals).choice : null;
      return { played: played.choice, worth: played.total / samples, better };
    }
  }
}

/** On fresh samples: as few as show that the loss is small, or how large it is. */
export function measureLoss<Choice>(
  played: Choice,
  better: Choice,
  simulation: Simulation<Choice>,
  effort: Effort,
  rng: RandomSource,
): Loss {
  const pair = [candidateOf(played), candidateOf(better)] as const;
  const most = Math.max(2 * FIRST_BATCH, effort.samplesToMeasure);
  for (let samples = 0, wanted = 2 * FIRST_BATCH; ; wanted *= BATCH_GROWTH) {
    for (; samples < Math.min(wanted, most); samples++) playSample(pair, simulation, rng);
    const shortfall = shortfallOf(...pair);
    const isPrecise = doubtOf(shortfall, samples, effort) <= effort.errorFor(shortfall.cost);
    if (isPrecise || samples >= most || !mayLose(...pair, effort))
      return { ...shortfall, worth: pair[1].total / samples };
  }
}

/** The leader, and those that may yet prove better by enough to matter. */
function contenders<Choice>(candidates: Candidate<Choice>[], effort: Effort): Candidate<Choice>[] {
  if (candidates.length < 2) return candidates;
  const leader = leaderOf(candidates);
  return candidates.filter((candidate) => {
    const shortfall = shortfallOf(candidate, leader);
    const doubt = doubtOf(shortfall, leader.outcomes.length, effort);
    return candidate === leader || ERRORS_TO_DROP * doubt - shortfall.cost > effort.closeEnough;
  });
}

function mayLose<Choice>(
  played: Candidate<Choice>,
  other: Candidate<Choice>,
  effort: Effort,
): boolean {
  const shortfall = shortfallOf(played, other);
  const doubt = doubtOf(shortfall, played.outcomes.length, effort);
  return shortfall.cost + ERRORS_TO_RULE_OUT * doubt >= effort.leastLoss;
}

function doubtOf({ error }: Shortfall, samples: number, { surprise }: Effort): number {
  return Math.hypot(error, surprise / samples);
}
