import type { SeatRange } from '../rules.js';

export const SEATS: SeatRange = { min: 2, max: 4 };
export const STARTING_CASH = 2000;
export const HAND_SIZE = 6;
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

/** Each market is named by the percentage of a piece's value that it trades at. */
export const MARKETS = [25, 50, 75, 100] as const;
export type Market = (typeof MARKETS)[number];
/** Where a lot goes when nobody bids on it. */
export const UNSOLD_MARKET: Market = 25;

/** On a 0 the bank does not buy, and the other players may. */
export type MarketFace = Market | 0;

export const DEFAULT_MARKET_DIE: readonly MarketFace[] = [0, 25, 50, 50, 75, 100];
export const DEFAULT_BUYER_CARDS = 8;
export const MAX_BUYER_CARDS = 20;

export const MAX_SET_ID_LENGTH = 40;
