import { itemAt } from '../../base/lists.js';
import type { Action, ForSale } from '../../engine/for-sale/types.js';
import { PASS } from '../../engine/open-auction.js';
import { findLegal, type Turn } from '../strategy.js';
import { chooseBid, type BuyingStyle } from './buying.js';
import { inDollars, inThousands, paramsOf } from './params.js';
import { keenness, placeToSell, type SellingStyle } from './selling.js';

// The weights come from an evolutionary search, in self-play mixed with random styles.

export const STEADY_BUYING: BuyingStyle = {
  nextCard: 0.03,
  bestCard: 0.05,
  meanCard: 0.33,
  duel: 0.29,
  eagerness: 1.05,
  allowance: 0,
  pacing: 0.94,
  maxPacing: 3.02,
  commitment: 1.12,
  sunkCost: 0.86,
  jump: 0.07,
  freeJump: 0.6,
  tableSize: 0.06,
};

export const STEADY_SELLING: SellingStyle = {
  base: 0.71,
  spread: 2.36,
  downside: -1.1,
  bestCheck: 0.2,
  crowd: 0.04,
  byNumber: 0.41,
};

/** Plays from the table and its own hand alone: it counts neither cards nor others' cash. */
export function steady({ seat, seats, options, view, legal }: Turn<ForSale>): Action {
  const params = paramsOf(options, seats);
  const hand = findLegal(legal, 'select')?.cards;
  if (hand) {
    const keen = keenness(STEADY_SELLING, view.table.map(inThousands), params);
    const place = placeToSell(STEADY_SELLING, keen, hand, params);
    return { type: 'select', card: itemAt(hand, place) };
  }

  const range = findLegal(legal, 'bid');
  if (!range) return PASS;
  const position = {
    table: view.table,
    roundsLeft: view.rounds - view.round,
    cash: inThousands(range.max),
    ownBid: inThousands(itemAt(view.bids, seat)),
    minBid: inThousands(range.min),
  };
  return bidOrPass(chooseBid(STEADY_BUYING, position, params));
}

export function bidOrPass(thousands: number): Action {
  return thousands === 0 ? PASS : { type: 'bid', amount: inDollars(thousands) };
}
