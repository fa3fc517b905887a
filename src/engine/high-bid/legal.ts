import { itemAt } from '../../base/lists.js';
import {
  bidRange,
  canBid,
  everyBid,
  highestBid,
  PASS,
  raiseOrPass,
  type BidRange,
} from '../open-auction.js';
import type { OpenAuction, StandingOrder } from '../rules.js';
import { yetToSubmit } from '../sealed-round.js';
import type { Seat } from '../seats.js';
import { priceOf, type CardId } from './catalogue.js';
import { BID_STEP, CARDS_PER_PURCHASE, MARKETS } from './components.js';
import { mayCallEnd } from './scoring.js';
import type { Action, Legal, MarketOffers, State, Trade } from './types.js';

const NO_BID = { type: 'sealedBid', amount: 0 } as const;
const DONE = { type: 'done' } as const;

export function waitingOn({ auction, sealedBids, trade }: State): Seat[] {
  if (sealedBids) return yetToSubmit(sealedBids);
  const seat = auction ? nextBidder(auction) : (trade?.seat ?? null);
  return seat === null ? [] : [seat];
}

/** Null once everyone has passed, or everyone but the highest bidder. */
export function nextBidder({ turn, highBidder }: OpenAuction): Seat | null {
  return turn === highBidder ? null : turn;
}

export function bidRangeOf(state: State, auction: OpenAuction, seat: Seat): BidRange {
  return bidRange(highestBid(auction) + BID_STEP, itemAt(state.holdings, seat).cash, BID_STEP);
}

export function sealedRangeOf(state: State, seat: Seat): BidRange {
  return bidRange(0, itemAt(state.holdings, seat).cash, BID_STEP);
}

export function sellableCards(state: State, trade: Trade): CardId[] {
  const { seat, salesLeft, offered, newLot } = trade;
  if (salesLeft === 0) return [];
  return itemAt(state.holdings, seat).cards.filter(
    (card) => card !== newLot && !offered.includes(card),
  );
}

export function legal(state: State, seat: Seat): Legal[] {
  if (!waitingOn(state).includes(seat)) return [];
  const { auction, trade } = state;
  if (auction) {
    const range = bidRangeOf(state, auction, seat);
    return canBid(range) ? [{ type: 'bid', ...range }, PASS] : [PASS];
  }
  return trade
    ? legalInTrade(state, trade)
    : [{ type: 'sealedBid', ...sealedRangeOf(state, seat) }];
}

export function actions(entry: Legal): Action[] {
  switch (entry.type) {
    case 'bid':
    case 'sealedBid':
      return everyBid(entry.type, entry);
    case 'sell':
      return entry.cards.map((card) => ({ type: 'sell', card }));
    case 'buy':
      return everyPurchase(entry);
    default:
      return [entry];
  }
}

export function harmlessAction({ auction, sealedBids }: State): Action {
  if (auction) return PASS;
  return sealedBids ? NO_BID : DONE;
}

/**
 * Cash counts as public here: every payment is made in the open. A trader is always asked, even
 * with nothing to sell or buy, as skipping some would show which of them could call the end.
 */
export function forcedAction(state: State, seat: Seat): Action | null {
  if (state.auction) return canBid(bidRangeOf(state, state.auction, seat)) ? null : PASS;
  return state.sealedBids && sealedRangeOf(state, seat).max === 0 ? NO_BID : null;
}

export function orderedAction(state: State, seat: Seat, order: StandingOrder): Action {
  return state.auction ? raiseOrPass(bidRangeOf(state, state.auction, seat), order) : PASS;
}

function everyPurchase({ markets, maxCards, budget }: Extract<Legal, { type: 'buy' }>): Action[] {
  const purchases: Action[] = [];
  function extend({ market, offers }: MarketOffers, basket: CardId[], from: number, left: number) {
    for (let next = from; next < offers.length; next++) {
      const { card, price } = itemAt(offers, next);
      if (price > left) continue;
      const cards = [...basket, card];
      purchases.push({ type: 'buy', market, cards });
      if (cards.length < maxCards) extend({ market, offers }, cards, next + 1, left - price);
    }
  }
  for (const market of markets) extend(market, [], 0, budget);
  return purchases;
}

function legalInTrade(state: State, trade: Trade): Legal[] {
  const holding = itemAt(state.holdings, trade.seat);
  const budget = holding.cash;
  const cards = sellableCards(state, trade);
  const markets = holding.buyers > 0 && !trade.bought ? offersWithin(state, budget) : [];

  const entries: Legal[] = [];
  if (cards.length > 0) entries.push({ type: 'sell', cards });
  if (markets.length > 0)
    entries.push({ type: 'buy', maxCards: CARDS_PER_PURCHASE, budget, markets });
  if (mayCallEnd(state.options.catalogue, holding)) entries.push({ type: 'callEnd' });
  entries.push(DONE);
  return entries;
}

function offersWithin({ options, markets }: State, budget: number): MarketOffers[] {
  return MARKETS.map((market) => ({
    market,
    offers: markets[market]
      .map((card) => ({ card, price: priceOf(options.catalogue, card, market) }))
      .filter(({ price }) => price <= budget),
  })).filter(({ offers }) => offers.length > 0);
}
