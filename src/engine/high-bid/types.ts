import type { z } from 'zod';
import type { PASS } from '../open-auction.js';
import type { GameEvent, OpenAuction, StandingOrder } from '../rules.js';
import type { ByType, EventsOf } from '../schemas.js';
import type { SealedRound } from '../sealed-round.js';
import type { Seat } from '../seats.js';
import type { CardId } from './catalogue.js';
import type { Market } from './components.js';
import type { Options } from './options.js';
import type { schemas } from './schemas.js';

type Schemas = typeof schemas;

export type { Options };
export type View = z.infer<Schemas['view']>;
export type Breakdown = z.infer<Schemas['breakdown']>;
export type Holding = Readonly<NonNullable<View['holdings']>[number]>;
export type Lot = Readonly<NonNullable<View['lot']>>;
export type DeckLot = Omit<Lot, 'seller'>;
export type Trade = Readonly<NonNullable<View['trade']>>;
export type Roll = Readonly<NonNullable<View['lastRoll']>>;
export type Reveal = Readonly<NonNullable<View['lastReveal']>>;
export type Action = ByType<Schemas['actions']>;
export type Purchase = Omit<Extract<Action, { type: 'buy' }>, 'type'>;
/** Passing takes no card here, and costs nothing. */
export type Legal = ByType<Omit<Schemas['legal'], 'pass'>> | typeof PASS;
export type MarketOffers = Extract<Legal, { type: 'buy' }>['markets'][number];
/** The deal has every hand, though it is shown with gaps. */
export type Event = GameEvent<'dealt', Deal> | EventsOf<Omit<Schemas['events'], 'dealt'>>;
export type LotWon = z.infer<Schemas['events']['lotWon']>;
export type LotUnsold = z.infer<Schemas['events']['lotUnsold']>;
export type Markets = Readonly<Record<Market, readonly CardId[]>>;

export type Ending = 'endCalled' | 'deckEmpty';

export interface State {
  readonly options: Options;
  readonly seats: number;
  readonly phase: 'dealing' | 'auction' | 'sealed' | 'trade' | 'finished';
  readonly ending: Ending | null;
  /** Who opens the bidding on the bank's current lot, or on its next one between lots. */
  readonly opener: Seat;
  readonly deck: readonly DeckLot[];
  readonly lot: Lot | null;
  readonly auction: OpenAuction | null;
  readonly sealedBids: SealedRound | null;
  /** Stays set while the others bid for the trader's card. */
  readonly trade: Trade | null;
  /** How many open auctions have begun. */
  readonly auctions: number;
  /** How many times the dice have been rolled. */
  readonly rolls: number;
  readonly lastRoll: Roll | null;
  readonly lastReveal: Reveal | null;
  readonly markets: Markets;
  readonly holdings: readonly Holding[];
}

export interface Deal {
  readonly opener: Seat;
  readonly cash: number;
  readonly hands: readonly (readonly CardId[])[];
  /** In the order they will be turned up. */
  readonly decks: { readonly lots: readonly DeckLot[] };
}

export interface HighBid {
  chosenOptions: Partial<Options>;
  options: Options;
  state: State;
  action: Action;
  legal: Legal;
  event: Event;
  view: View;
  order: StandingOrder;
}
