import { clamp, itemAt, sum } from '../base/lists.js';
import type { Seat } from '../engine/seats.js';
import type { RandomSource } from './random-source.js';

/** A round in which every seat picks one of the same number of choices, unseen by the others. */
export interface SealedGame {
  readonly choices: number;
  /** By seat, then by everyone's picks as the digits of a number, with seat 0's first. */
  readonly payoffs: readonly Float64Array[];
}

/** By choice: the probability of picking it. */
export type Mix = readonly number[];

const ITERATIONS = { least: 6, most: 300 };

/**
 * Finds mixes that no seat gains by leaving, by regret matching, in about `work` multiplications. A
 * seat's `habits` add up to less than 1: it picks by them that often, and the others take advantage.
 */
export function equilibriumOf(game: SealedGame, habits: readonly Mix[], work: number): Mix[] {
  const learners = habits.map(() => new RegretMatcher(game.choices));
  const mixes = learners.map(({ mix }, seat) => withHabit(itemAt(habits, seat), mix));
  const each = habits.length * game.choices ** habits.length;
  const iterations = clamp(work / each, ITERATIONS.least, ITERATIONS.most);
  for (let iteration = 1; iteration <= iterations; iteration++) {
    learners.forEach((learner, seat) => {
      learner.update(payoffsOf(game, seat, mixes), iteration ** 2);
      mixes[seat] = withHabit(itemAt(habits, seat), learner.mix);
    });
  }
  return learners.map(({ played }) => {
    const total = sum(played);
    return played.map((weight) => weight / total);
  });
}

/** By habit as often as `habit` adds up to, and otherwise by `mix`. */
export function withHabit(habit: Mix, mix: Mix): Mix {
  const free = 1 - sum(habit);
  return mix.map((share, choice) => (habit[choice] ?? 0) + free * share);
}

/** Shared, to save an allocation. */
let averages = new Float64Array(0);

/** What each of a seat's choices is worth against the others' mixes. */
export function payoffsOf({ choices, payoffs }: SealedGame, seat: Seat, mixes: readonly Mix[]) {
  let from = itemAt(payoffs, seat);
  if (averages.length < from.length) averages = new Float64Array(from.length);
  const into = averages;
  let size = from.length;
  // Averages one rival's digit away at a time: the leading digits, and then the trailing ones.
  for (let step = 0; step < mixes.length - 1; step++) {
    const isLeading = step < seat;
    const mix = itemAt(mixes, isLeading ? step : mixes.length - 1 - step + seat);
    size /= choices;
    const [stride, gap] = isLeading ? [1, size] : [choices, 1];
    for (let index = 0; index < size; index++) {
      let total = 0;
      for (let choice = 0, at = index * stride; choice < choices; choice++, at += gap) {
        total += (mix[choice] as number) * (from[at] as number);
      }
      into[index] = total;
    }
    from = into;
  }
  return Array.from(from.subarray(0, choices));
}

export function pickBy(mix: Mix, rng: RandomSource): number {
  let left = rng.fraction();
  for (let choice = 0; choice < mix.length - 1; choice++) {
    if ((left -= mix[choice] as number) < 0) return choice;
  }
  return mix.length - 1;
}

class RegretMatcher {
  readonly mix: number[];
  /** The sum of its mixes so far. This, and not the latest mix, is what converges. */
  readonly played: number[];
  private readonly regrets: Float64Array;

  constructor(choices: number) {
    this.mix = Array.from({ length: choices }, () => 1 / choices);
    this.played = this.mix.map((share) => share / choices);
    this.regrets = new Float64Array(choices);
  }

  /** Later iterations get more `weight`, so the random start is soon forgotten. */
  update(payoffs: readonly number[], weight: number): void {
    const { mix, played, regrets } = this;
    let expected = 0;
    for (let choice = 0; choice < mix.length; choice++) {
      expected += (mix[choice] as number) * (payoffs[choice] as number);
    }
    let total = 0;
    for (let choice = 0; choice < mix.length; choice++) {
      (played[choice] as number) += weight * (mix[choice] as number);
      const regret = (regrets[choice] as number) + (payoffs[choice] as number) - expected;
      total += regrets[choice] = Math.max(0, regret);
    }
    if (total === 0) return;
    for (let choice = 0; choice < mix.length; choice++) {
      mix[choice] = (regrets[choice] as number) / total;
    }
  }
}
