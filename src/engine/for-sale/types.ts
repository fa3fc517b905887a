import type { z } from 'zod';
import type { AuctionAction, BidPlaced, BidRange, Passed } from '../open-auction.js';
import type { GameEvent, Mover, OpenAuction, StandingOrder } from '../rules.js';
import type { SealedRound } from '../sealed-round.js';
import type { Seat } from '../seats.js';
import type { EditionId, Rounding } from './editions.js';
import type { chosenOptions, view } from './schemas.js';

export interface Options {
  readonly edition: EditionId;
  readonly refundRounding: Rounding;
}

export interface Holding {
  /** Includes a bid that has not been paid yet. */
  readonly cash: number;
  readonly properties: readonly number[];
  readonly checks: readonly number[];
}

export interface Sale {
  readonly seat: Seat;
  readonly card: number;
  readonly check: number;
}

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

export type Action = AuctionAction | { readonly type: 'select'; readonly card: number };

export type Legal =
  | ({ readonly type: 'bid' } & BidRange)
  | { readonly type: 'pass'; readonly card: number; readonly cost: number }
  | { readonly type: 'select'; readonly cards: readonly number[] };

export interface Order extends StandingOrder {
  readonly takeAtLeast?: number;
}

/** In the order they will be turned up. */
export interface Decks {
  readonly properties: readonly number[];
  readonly checks: readonly number[];
  readonly removedProperties: readonly number[];
  readonly removedChecks: readonly number[];
}

/** These events are stored permanently: add new ones, and never change existing ones. */
export type Event =
  | GameEvent<'dealt', { opener: Seat; cash: number; decks: Decks }>
  | GameEvent<'propertiesOffered', { cards: readonly number[] }>
  | BidPlaced
  | Passed
  | GameEvent<'propertyTaken', { seat: Seat; card: number; paid: number }>
  | GameEvent<'checksOffered', { checks: readonly number[] }>
  | GameEvent<'propertySelected', { seat: Seat; card: number; by: Mover }>
  | GameEvent<'propertiesSold', { sales: readonly Sale[] }>;

export type View = z.infer<typeof view>;

export interface ForSale {
  chosenOptions: z.infer<typeof chosenOptions>;
  options: Options;
  state: State;
  action: Action;
  legal: Legal;
  event: Event;
  view: View;
  order: Order;
}
