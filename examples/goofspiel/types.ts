import type { z } from 'zod';
import type { GameEvent, Mover } from '../rules.js';
import type { SealedRound } from '../sealed-round.js';
import type { Seat } from '../seats.js';
import type { view } from './schemas.js';

export interface State {
  /** Each suit runs from 1 to this. */
  readonly cards: number;
  /** The prizes that are still face down, the next first. Null until the deal. */
  readonly deck: readonly number[] | null;
  readonly prize: number | null;
  readonly bids: SealedRound | null;
  readonly hands: readonly (readonly number[])[];
  readonly points: readonly number[];
}

/** These are stored for ever: add new ones, and never change these. */
export type Event =
  | GameEvent<'dealt', { prizes: readonly number[] }>
  | GameEvent<'prizeOffered', { prize: number }>
  | GameEvent<'cardPlayed', { seat: Seat; card: number; by: Mover }>
  | GameEvent<'prizeAwarded', { prize: number; bids: readonly number[]; winner: Seat | null }>;

export interface Goofspiel {
  chosenOptions: { cards?: number };
  options: { cards: number };
  state: State;
  action: { type: 'play'; card: number };
  legal: { type: 'play'; cards: readonly number[] };
  event: Event;
  view: z.infer<typeof view>;
  order: never;
}
