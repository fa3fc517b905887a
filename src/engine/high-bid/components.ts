import type { SeatRange } from '../rules.js';

export const SEATS: SeatRange = { min: 2, max: 4 };
export const STARTING_CASH = 2000;
export const HAND_SIZE = 6;
/** With `rainbowDeal`, the most pieces of one set that a player starts with. */
export const RAINBOW_LIMIT = 2;
export const BID_STEP = 50;
export const SALES_PER_TRADE = 3;
export const CARDS_PER_PURCHASE = 3;
export const DIE_FACES = 6;
export const BONUS_FACE = 6;
export const BONUS = 200;
/** What a Buyer scores when it is not used as a wild card. */
export const BUYER_VALUE = 500;
/** A player's cash and sets must exceed this to call the end. */
export const CALL_THRESHOLD = 5000;

/** Each market is identified by the percentage of a piece's value that it trades at. */
export const MARKETS = [25, 50, 75, 100] as const;
export type Market = (typeof MARKETS)[number];
export const MARKET_NAMES: Readonly<Record<Market, string>> = {
  25: 'Warehouse',
  50: 'Dealer',
  75: 'Gallery',
  100: 'Collector',
};
/** Where a lot goes when nobody bids on it. */
export const UNSOLD_MARKET: Market = 25;

/** On a 0 the bank does not buy, and the other players may. */
export type MarketFace = Market | 0;

export const DEFAULT_MARKET_DIE: readonly MarketFace[] = [0, 25, 50, 50, 75, 100];
export const DEFAULT_BUYER_CARDS = 8;
export const MAX_BUYER_CARDS = 20;

// What a catalogue may hold. The web client's editor checks the same limits.

export const SETS_IN_A_GAME = { min: 1, max: 20 };
export const PIECES_IN_A_SET = { min: 3, max: 6 };
export const SET_VALUES = { min: BUYER_VALUE, max: 20_000, step: 1 };
export const PIECE_VALUES = { min: 100, max: 2000, step: 100 };
export const MAX_NAME_LENGTH = 80;
export const MAX_SET_ID_LENGTH = 40;

/** The hands, a lot for each Buyer, and at least one lot. */
export function cardsNeeded(seats: number, buyerCards: number): number {
  return seats * HAND_SIZE + Math.max(1, buyerCards);
}
