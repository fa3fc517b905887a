import {
  BID_STEP,
  CARDS_PER_PURCHASE,
  MARKETS,
  SALES_PER_TRADE,
} from '../../engine/high-bid/components.js';
import type { HighBid, Lot } from '../../engine/high-bid/types.js';
import { roundDown } from '../../engine/money.js';
import { PASS, type BidRange } from '../../engine/open-auction.js';
import { findLegal, type Turn } from '../strategy.js';
import type { HeuristicPolicy } from './heuristic-policy.js';
import { finish, openBid, purchase, sale, sealedBid, type Plan } from './plans.js';
import { purchaseOf, sellableSets } from './steady.js';
import { setOf } from './params.js';

// Picks the few moves worth searching. The heuristic's own choice comes first, and is the only one
// when the choice is obvious.

/** With no search, it bids below BARGAIN times its limit and passes above OVERPRICED times it. */
const BARGAIN = 0.6;
const OVERPRICED = 2;
/** A sale or purchase is searched when it gains or loses less than this many dollars a card. */
const CLOSE_CALL = 120;
const SEALED_SHARES = [1, 0.5, 0.75, 1.2, 1.45, 1.8];

export function candidateBids(policy: HeuristicPolicy, lot: Lot, turn: Turn<HighBid>): Plan[] {
  const set = setOf(policy.board.params, lot.card);
  const limit = policy.limitFor(set, lot.withBuyer, lot.seller === null);
  const sealed = findLegal(turn.legal, 'sealedBid');
  if (sealed)
    return sealedAmounts(limit, sealed, policy).map((amount) => sealedBid(turn, set, amount));

  const range = findLegal(turn.legal, 'bid');
  const pass = openBid(turn, set, PASS, 0);
  if (!range) return [pass];
  const raiseUpTo = (most: number) =>
    openBid(turn, set, { type: 'bid', amount: range.min }, Math.min(most, range.max));
  if (range.min <= limit * BARGAIN) return [raiseUpTo(limit)];
  if (range.min <= limit) return [raiseUpTo(limit), pass];
  const isContested = policy.threatOf(set) > 0;
  if (!isContested && range.min > limit * OVERPRICED + BID_STEP) return [pass];
  return [pass, raiseUpTo(range.min), raiseUpTo(range.min * 1.5 + 2 * BID_STEP)];
}

function sealedAmounts(limit: number, { max }: BidRange, policy: HeuristicPolicy): number[] {
  const enough = Math.min(max, policy.richestRival() + BID_STEP);
  const amounts = SEALED_SHARES.map((share) => limit * share);
  return [
    ...new Set([...amounts, enough].map((amount) => roundDown(Math.min(amount, enough), BID_STEP))),
  ];
}

export function candidateTrades(policy: HeuristicPolicy, turn: Turn<HighBid>): Plan[] {
  const { board, hand } = policy;
  const mayCall = findLegal(turn.legal, 'callEnd') !== undefined;
  const calling = policy.planTrade();
  const sellable = sellableSets(turn);
  const sales = board.params.sets
    .filter(({ index }) => (sellable >> index) & 1)
    .map((set) => ({ set, gain: policy.gainFromSale(set) }))
    .filter(({ gain }) => gain > -CLOSE_CALL)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, SALES_PER_TRADE);
  const bestGain = sales[0]?.gain ?? 0;
  const salePlans = sales.map(({ set }) => sale(turn, set));
  if (bestGain > CLOSE_CALL && !mayCall) return salePlans.slice(0, 1);

  const buyer = hand.buyers > 0 && findLegal(turn.legal, 'buy') ? policy.worthOfBuyer(0) : Infinity;
  const baskets = MARKETS.flatMap(
    (market) => policy.basketFrom(market, buyer - CARDS_PER_PURCHASE * CLOSE_CALL) ?? [],
  ).sort((a, b) => b.gain - a.gain);
  const purchases = baskets.flatMap((basket) => {
    const action = purchaseOf(basket, turn);
    return action ? purchase(turn, basket, action) : [];
  });
  const endings = mayCall ? [finish(calling), finish(!calling)] : [finish(false)];
  if (bestGain > 0) return [...salePlans, ...purchases, ...endings];
  return policy.bestPurchase()
    ? [...purchases, ...endings, ...salePlans]
    : [...endings, ...purchases, ...salePlans];
}
