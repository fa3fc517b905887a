import type { GameTypes } from './game-types.js';
import type { Seat } from './seats.js';

/** The action numbers chosen so far towards a move that takes several, such as a purchase. */
export type Picks = readonly number[];

/**
 * A table's game as numbers, for a learner. Trained policies depend on every value, so a released
 * encoding never changes. Each array that it is given starts as zeros.
 */
export interface Encoding<G extends GameTypes = GameTypes> {
  readonly actionCount: number;
  readonly layout: Layout;
  /** One for each game. */
  observer(): Observer<G>;
  /** Sets a 1 for each action number that is allowed. */
  mask(legal: readonly G['legal'][], picks: Picks, mask: Int8Array): void;
  /** The move that an allowed number makes, or null if it is one more pick towards a move. */
  action(number: number, legal: readonly G['legal'][], picks: Picks): G['action'] | null;
}

/** It is given only views and shown events, so an observation cannot hold a secret. */
export interface Observer<G extends GameTypes = GameTypes> {
  /** Takes each event in turn, as a spectator is shown it. */
  see(event: G['event']): void;
  /** Writes numbers from 0 to 1. A part with an entry for each seat goes clockwise from `seat`. */
  observe(view: G['view'], seat: Seat, picks: Picks, observation: Float32Array): void;
}

export interface Layout<Part extends string = string> {
  readonly length: number;
  /** Where each named part of an observation starts, in order. */
  readonly starts: Readonly<Record<Part, number>>;
}

export function layoutOf<Part extends string>(sizes: Record<Part, number>): Layout<Part> {
  let length = 0;
  const starts = Object.entries<number>(sizes).map(([part, size]) => {
    length += size;
    return [part, length - size];
  });
  return { length, starts: Object.fromEntries(starts) as Record<Part, number> };
}
