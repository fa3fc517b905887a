import { perSeat } from '../engine/seats.js';
import type { RoundStart } from '../match/chances.js';
import { RandomSource } from './random-source.js';
import { botsOf } from './registry.js';

/** By seat. Seeded by the round's place in the game, so that a copy of a game gets the same chances. */
export function estimateChances(start: RoundStart, searchBudget?: number): readonly number[] {
  // Before the deal, there is nothing to tell the seats apart by.
  if (start.events.length === 0) return perSeat(start.seats, () => 1 / start.seats);
  const rng = RandomSource.seeded(`chances ${start.seq}`);
  return botsOf(start.type).chances(start, rng, searchBudget);
}
