import type { z } from 'zod';
import type { AuctionAction, BidPlaced, BidRange, Passed } from '../open-auction.js';
import type { GameEvent, Mover, OpenAuction, StandingOrder } from '../rules.js';
import type { SealedRound } from '../sealed-round.js';
import type { Seat } from '../seats.js';
import type { CardId } from './catalogue.js';
import type { Market, MarketFace } from './components.js';
import type { Options } from './options.js';
import type { breakdown, view } from './schemas.js';

export type { Options };

export interface Holding {
  /** Includes a bid that has not been paid yet. */
  readonly cash: number;
  readonly cards: readonly CardId[];
  readonly buyers: number;
}

export interface DeckLot {
  readonly card: CardId;
  readonly withBuyer: boolean;
}

export interface Lot extends DeckLot {
  /** Null for the bank. */
  readonly seller: Seat | null;
}

export interface Trade {
  readonly seat: Seat;
  readonly salesLeft: number;
  /** The cards offered in this trade. One that came back unsold cannot be offered again. */
  readonly offered: readonly CardId[];
  readonly bought: boolean;
  /** Only with `holdNewLot`: the piece just won, which cannot be sold in this trade. */
  readonly newLot?: CardId;
}

export interface Roll {
  readonly seat: Seat;
  readonly card: CardId;
  readonly market: MarketFace;
  readonly bonusDie: number;
  readonly bonus: number;
}

export interface Reveal {
  readonly card: CardId;
  readonly bids: readonly number[];
  readonly winner: Seat | null;
}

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

export interface Purchase {
  readonly market: Market;
  readonly cards: readonly CardId[];
}

export type Action =
  | AuctionAction
  | { readonly type: 'sealedBid'; readonly amount: number }
  | { readonly type: 'sell'; readonly card: CardId }
  | ({ readonly type: 'buy' } & Purchase)
  | { readonly type: 'callEnd' }
  | { readonly type: 'done' };

export interface MarketOffers {
  readonly market: Market;
  readonly offers: readonly { readonly card: CardId; readonly price: number }[];
}

export type Legal =
  | ({ readonly type: 'bid' } & BidRange)
  | { readonly type: 'pass' }
  | ({ readonly type: 'sealedBid' } & BidRange)
  | { readonly type: 'sell'; readonly cards: readonly CardId[] }
  | {
      readonly type: 'buy';
      readonly maxCards: number;
      readonly budget: number;
      readonly markets: readonly MarketOffers[];
    }
  | { readonly type: 'callEnd' }
  | { readonly type: 'done' };

export interface Deal {
  readonly opener: Seat;
  readonly cash: number;
  readonly hands: readonly (readonly CardId[])[];
  /** In the order they will be turned up. */
  readonly decks: { readonly lots: readonly DeckLot[] };
}

export type LotWon = Lot & { readonly seat: Seat; readonly paid: number };
/** `market` is null when the card goes back to its seller. */
export type LotUnsold = Lot & { readonly market: Market | null; readonly trader: Seat };

/** These events are stored permanently: add new ones, and never change existing ones. */
export type Event =
  | GameEvent<'dealt', Deal>
  | GameEvent<'lotOffered', Lot>
  | BidPlaced
  | Passed
  | GameEvent<'sealedBidPlaced', { seat: Seat; amount: number; by: Mover }>
  | GameEvent<'sealedBidsRevealed', Reveal>
  | GameEvent<'lotWon', LotWon>
  | GameEvent<'lotUnsold', LotUnsold>
  | GameEvent<'diceRolled', Roll & { by: Mover }>
  | GameEvent<'cardSold', { seat: Seat; card: CardId; market: Market; price: number }>
  | GameEvent<'cardsBought', Purchase & { seat: Seat; paid: number; by: Mover }>
  | GameEvent<'tradeEnded', { seat: Seat; by: Mover }>
  | GameEvent<'endCalled', { seat: Seat; by: Mover }>;

export type View = z.infer<typeof view>;
export type Breakdown = z.infer<typeof breakdown>;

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
