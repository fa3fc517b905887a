import type { Draws } from './chance.js';
import type { GameTypes } from './game-types.js';
import type { Seat } from './seats.js';

/** What one viewer has been shown of a game. */
export interface SeatKnowledge<G extends GameTypes = GameTypes> {
  readonly options: G['options'];
  readonly seats: number;
  /** Null for a spectator. */
  readonly seat: Seat | null;
  /** The rules' own events. Their secret fields may be missing, and must not be read. */
  readonly events: readonly G['event'][];
}

/**
 * How to make up what a viewer cannot see. A game may hide its deal, which is its first event, and
 * the moves of a sealed round. Any other chance is drawn in the open.
 */
export interface Secrets<G extends GameTypes = GameTypes> {
  /** Returns a function that draws the deal's secret fields, to fit what was seen. */
  dealer(known: SeatKnowledge<G>): (draws: Draws) => object;
  /** The event that records a sealed move, and shows only its `seat` and `by`. */
  readonly sealedEvent?: G['event']['type'];
  /** A seat's sealed move, if this is the event that reveals it. */
  revealed?(event: G['event'], seat: Seat): G['action'] | null;
}

/** `all` without `seen`. Each card that is seen takes one copy away. */
export function unseenOf<Card>(all: Iterable<Card>, seen: readonly Card[]): Card[] {
  const unseen = [...all];
  for (const card of seen) {
    const place = unseen.indexOf(card);
    if (place < 0) throw new Error(`the deck has no ${JSON.stringify(card)} left to turn up`);
    unseen.splice(place, 1);
  }
  return unseen;
}
