import type { Draws } from '../../engine/chance.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Seat } from '../../engine/seats.js';

/** What one viewer has been shown of a game. */
export interface Sight<G extends GameTypes> {
  readonly options: G['options'];
  readonly seats: number;
  /** Null for a spectator. */
  readonly seat: Seat | null;
  /** The rules' own events. Their secret fields may be missing, and must not be read. */
  readonly events: readonly G['event'][];
}

/** What a game hides: its deal, and the moves of a sealed round. Its dice are drawn as it goes. */
export interface Secrets<G extends GameTypes = GameTypes> {
  readonly type: string;
  /** Returns a function that draws the secret fields of `dealt`, to fit what was seen. */
  dealer(sight: Sight<G>): (draws: Draws) => object;
  /** The event that records a sealed move without showing it. */
  readonly sealedEvent: G['event']['type'];
  /** A seat's sealed move, if this is the event that reveals it. */
  revealed(event: G['event'], seat: Seat): G['action'] | null;
}

/** The events are well formed, but no game could have led to them. */
export class Impossible extends Error {}

/** `all` without `seen`. Each card that is seen takes one copy away. */
export function unseenOf<Card>(all: Iterable<Card>, seen: readonly Card[]): Card[] {
  const unseen = [...all];
  for (const card of seen) {
    const place = unseen.indexOf(card);
    if (place < 0) throw new Impossible(`the deck has no ${JSON.stringify(card)} left to turn up`);
    unseen.splice(place, 1);
  }
  return unseen;
}
