import type { z } from 'zod';
import type { ByType, EventsOf } from '../schemas.js';
import type { SealedRound } from '../sealed-round.js';
import type { schemas } from './schemas.js';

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

type Schemas = typeof schemas;
export type Event = EventsOf<Schemas['events']>;

export interface Goofspiel {
  chosenOptions: { cards?: number };
  options: { cards: number };
  state: State;
  action: ByType<Schemas['actions']>;
  legal: ByType<Schemas['legal']>;
  event: Event;
  view: z.infer<Schemas['view']>;
  order: never;
}
