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
import type { OpenAuction } from '../rules.js';
import { yetToSubmit } from '../sealed-round.js';
import type { Seat } from '../seats.js';
import { BID_STEP, EDITIONS, type Rounding } from './editions.js';
import type { Action, Legal, Order, State } from './types.js';

export function waitingOn({ auction, selections, table }: State): Seat[] {
  if (selections) return yetToSubmit(selections);
  // The last player in takes the last card without being asked.
  return auction && auction.turn !== null && table.length > 1 ? [auction.turn] : [];
}

export function bidRangeOf(state: State, auction: OpenAuction, seat: Seat): BidRange {
  const highest = highestBid(auction);
  const min = EDITIONS[state.options.edition].bidMayMatch
    ? Math.max(highest, itemAt(auction.bids, seat) + BID_STEP)
    : highest + BID_STEP;
  return bidRange(min, itemAt(state.holdings, seat).cash, BID_STEP);
}

/** What the bank keeps of a bid once half of it is refunded. */
export function costOfPassing(bid: number, refundRounding: Rounding): number {
  const round = refundRounding === 'down' ? Math.floor : Math.ceil;
  return bid - round(bid / 2 / BID_STEP) * BID_STEP;
}

export function legal(state: State, seat: Seat): Legal[] {
  const { auction, options, selections, table } = state;
  if (selections?.[seat] === null)
    return [{ type: 'select', cards: itemAt(state.holdings, seat).properties }];
  if (!auction || !waitingOn(state).includes(seat)) return [];

  const cost = costOfPassing(itemAt(auction.bids, seat), options.refundRounding);
  const pass: Legal = { type: 'pass', card: itemAt(table, 0), cost };
  const range = bidRangeOf(state, auction, seat);
  const { min, max, step } = range;
  return canBid(range) ? [{ type: 'bid', min, max, step }, pass] : [pass];
}

export function actions(entry: Legal): Action[] {
  if (entry.type === 'bid') return everyBid('bid', entry);
  return entry.type === 'pass' ? [PASS] : entry.cards.map((card) => ({ type: 'select', card }));
}

export function harmlessAction(state: State, seat: Seat): Action {
  if (state.auction) return PASS;
  return { type: 'select', card: itemAt(itemAt(state.holdings, seat).properties, 0) };
}

/** Cash counts as public here: every payment is made in the open. */
export function forcedAction(state: State, seat: Seat): Action | null {
  const hasChoice = state.auction
    ? canBid(bidRangeOf(state, state.auction, seat))
    : itemAt(state.holdings, seat).properties.length > 1;
  return hasChoice ? null : harmlessAction(state, seat);
}

export function orderedAction(state: State, seat: Seat, order: Order): Action {
  const goodEnough = itemAt(state.table, 0) >= (order.takeAtLeast ?? Infinity);
  if (goodEnough || !state.auction) return PASS;
  return raiseOrPass(bidRangeOf(state, state.auction, seat), order);
}
