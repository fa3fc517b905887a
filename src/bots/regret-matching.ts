import { itemAt, sum } from '../base/lists.js';
import type { Seat } from '../engine/seats.js';
import type { RandomSource } from './random-source.js';

/** A round in which every seat picks one of the same number of choices, unseen by the others. */
export interface SealedGame {
  readonly seats: number;
  readonly choices: number;
  /** Draws whatever chance decides after the picks. */
  determinize(rng: RandomSource): void;
  payoff(seat: Seat, picks: Int32Array): number;
}

/** By choice: the probability of picking it. */
export type Mix = readonly number[];

/**
 * Finds mixes that no seat gains by leaving, by sampled regret matching. A seat's `habits` add up
 * to less than 1: it picks by them that often, and the others' mixes take advantage of it.
 */
export function equilibriumOf(
  game: SealedGame,
  habits: readonly Mix[],
  iterations: number,
  rng: RandomSource,
): Mix[] {
  const { seats, choices } = game;
  const learners = habits.map(() => new RegretMatcher(choices));
  const picks = new Int32Array(seats);
  const payoffs = new Float64Array(choices);
  for (let iteration = 1; iteration <= iterations; iteration++) {
    game.determinize(rng);
    for (let seat = 0; seat < seats; seat++) {
      picks[seat] = pickBy(itemAt(habits, seat), itemAt(learners, seat).mix, rng);
    }
    for (let seat = 0; seat < seats; seat++) {
      const picked = picks[seat] as number;
      for (let choice = 0; choice < choices; choice++) {
        picks[seat] = choice;
        payoffs[choice] = game.payoff(seat, picks);
      }
      picks[seat] = picked;
      itemAt(learners, seat).update(payoffs, iteration);
    }
  }
  return learners.map(({ played }) => {
    const total = sum(played);
    return played.map((weight) => weight / total);
  });
}

/** By habit as often as `habit` adds up to, and otherwise by `mix`. */
export function pickBy(habit: Mix, mix: Mix, rng: RandomSource): number {
  let left = rng.fraction();
  for (let choice = 0; choice < habit.length; choice++) {
    if ((left -= habit[choice] as number) < 0) return choice;
  }
  left = rng.fraction();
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
  update(payoffs: Float64Array, weight: number): void {
    const { mix, played, regrets } = this;
    let expected = 0;
    for (let choice = 0; choice < mix.length; choice++) {
      expected += (mix[choice] as number) * (payoffs[choice] as number);
    }
    let total = 0;
    for (let choice = 0; choice < mix.length; choice++) {
      (played[choice] as number) += weight * (mix[choice] as number);
      (regrets[choice] as number) += weight * ((payoffs[choice] as number) - expected);
      total += Math.max(0, regrets[choice] as number);
    }
    if (total === 0) return;
    for (let choice = 0; choice < mix.length; choice++) {
      mix[choice] = Math.max(0, regrets[choice] as number) / total;
    }
  }
}
