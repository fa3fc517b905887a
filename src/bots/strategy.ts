import type { BidRange } from '../engine/open-auction.js';
import type { GameEvent, GameTypes, Legal } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
import type { RandomSource } from './random-source.js';

/** All that a built-in bot is told: parts of its own seat's Game, and its own seat's events. */
export interface Turn<G extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly seats: number;
  readonly options: G['options'];
  readonly view: G['view'];
  readonly legal: readonly G['legal'][];
  /** Every event so far, as shown to this seat. Built only if asked for. */
  events(): readonly GameEvent[];
}

/** One game's built-in opponents. None keeps anything between turns, so any node can play any turn. */
export interface GameBots<G extends GameTypes = GameTypes> {
  readonly type: string;
  random(turn: Turn<G>, rng: RandomSource): G['action'];
  steady(turn: Turn<G>, rng: RandomSource): G['action'];
  /** `searchBudget` is the share of its usual playouts to run: 1 for full strength. */
  expert(turn: Turn<G>, rng: RandomSource, searchBudget?: number): G['action'];
}

export function findLegal<L extends Legal, Type extends L['type']>(
  legal: readonly L[],
  type: Type,
): Extract<L, { type: Type }> | undefined {
  return legal.find((entry): entry is Extract<L, { type: Type }> => entry.type === type);
}

export function randomAmount({ min, max, step }: BidRange, rng: RandomSource): number {
  return min + step * rng.below((max - min) / step + 1);
}
