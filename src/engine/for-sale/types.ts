import type { z } from 'zod';
import type { OpenAuction, StandingOrder } from '../rules.js';
import type { ByType, EventsOf } from '../schemas.js';
import type { SealedRound } from '../sealed-round.js';
import type { Seat } from '../seats.js';
import type { schemas } from './schemas.js';

type Schemas = typeof schemas;

export type Options = z.infer<Schemas['options']>;
export type View = z.infer<Schemas['view']>;
export type Holding = Readonly<NonNullable<View['holdings']>[number]>;
export type Sale = Readonly<NonNullable<View['lastReveal']>[number]>;
export type Action = ByType<Schemas['actions']>;
export type Legal = ByType<Schemas['legal']>;
export type Event = EventsOf<Schemas['events']>;

export interface State {
  readonly options: Options;
  readonly seats: number;
  readonly phase: 'dealing' | 'buying' | 'selling' | 'finished';
  readonly round: number;
  readonly rounds: number;
  readonly opener: Seat;
  readonly propertyDeck: readonly number[];
  readonly checkDeck: readonly number[];
  /** The face-up properties or checks, ascending. */
  readonly table: readonly number[];
  readonly auction: OpenAuction | null;
  readonly selections: SealedRound | null;
  readonly lastReveal: readonly Sale[] | null;
  readonly holdings: readonly Holding[];
}

export interface Order extends StandingOrder {
  readonly takeAtLeast?: number;
}

export interface ForSale {
  chosenOptions: z.infer<Schemas['chosenOptions']>;
  options: Options;
  state: State;
  action: Action;
  legal: Legal;
  event: Event;
  view: View;
  order: Order;
}
