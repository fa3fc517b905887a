import { roundDown } from '../../base/money.js';
import {
  BID_STEP,
  CALL_THRESHOLD,
  CARDS_PER_PURCHASE,
  MARKETS,
  SALES_PER_TRADE,
  STARTING_CASH,
  type Market,
} from '../../engine/high-bid/components.js';
import type { Purchase } from './board.js';
import { HandEvaluator } from './hand-evaluator.js';
import { firstIn, withSet, type SetInfo } from './params.js';

export interface Basket extends Purchase {
  /** After paying the price, but not counting the Buyer given up. */
  readonly gain: number;
}

/** Beyond this many times the starting cash, more makes no difference to a bid. */
const RICH = 1.5;

/**
 * Decides by rules of thumb, weighted by a Style: it bids a share of what a lot adds to its hand,
 * and sells pieces that add too little.
 */
export class HeuristicPolicy extends HandEvaluator {
  /** The most it would bid for a lot; for one with a Buyer, its sealed bid. */
  limitFor(set: SetInfo, withBuyer: boolean, fromBank: boolean): number {
    const { hand, style } = this;
    if (hand.cash < BID_STEP) return 0;
    this.refresh(false);
    let worth = this.gainFromLot(set, hand.buyersFreeFor(set, withBuyer ? 1 : 0));
    if (withBuyer) worth += this.worthOfBuyer(1);
    if (style.blockingShare > 0) worth += style.blockingShare * this.threatOf(set);

    let limit = worth * this.shareToBid(set);
    if (fromBank) limit += style.tradeWorth * Math.min(SALES_PER_TRADE, hand.singles);
    if (withBuyer) limit *= style.sealedShare;
    limit = Math.max(limit, style.finishShare * this.spareIfFinishing(set, withBuyer));
    if (withBuyer && style.counts) limit = Math.min(limit, this.richestRival() + BID_STEP);
    return roundDown(Math.max(0, Math.min(limit, hand.cash)), BID_STEP) | 0;
  }

  /** Refreshes the odds for the next step of a trade. Returns whether it means to call the end. */
  planTrade(): boolean {
    const calling = this.wantsToCall();
    this.refresh(calling);
    return calling;
  }

  /** The set to offer a piece of, out of those in the mask, or null to keep them all. */
  bestSale(sellable: number): SetInfo | null {
    let best: SetInfo | null = null;
    let bestGain = 0;
    for (let rest = this.hand.begun & sellable; rest !== 0; rest &= rest - 1) {
      const set = firstIn(rest, this.board.params.sets);
      if (!this.board.maySell(this.hand, set)) continue;
      const gain = this.gainFromSale(set);
      if (gain <= bestGain) continue;
      best = set;
      bestGain = gain;
    }
    return best;
  }

  gainFromSale(set: SetInfo): number {
    const { hand, style } = this;
    const lost = -this.gainFromMarket(set, -1, hand.buyersFreeFor(set, 0));
    const risk = style.blockingShare > 0 ? style.blockingShare * this.threatOf(set) * this.time : 0;
    return set.proceeds * this.dollarWorth() - lost - risk;
  }

  /** The best purchase, or null if none is worth a Buyer. */
  bestPurchase(): Basket | null {
    if (this.hand.buyers === 0) return null;
    let best: Basket | null = null;
    let bestGain = this.worthOfBuyer(0) + this.style.patience * this.time;
    for (const market of MARKETS) {
      const basket = this.basketFrom(market, bestGain);
      best = basket ?? best;
      bestGain = basket?.gain ?? bestGain;
    }
    return best;
  }

  /** Fills a basket with the best gain per piece first. Null unless it gains more than `floor`. */
  basketFrom(market: Market, floor: number): Basket | null {
    const { hand, board } = this;
    const sets: SetInfo[] = [];
    const dollar = this.dollarWorth();
    let onOffer = board.setsIn(market);
    let price = 0;
    let gain = 0;
    for (let room = CARDS_PER_PURCHASE; room > 0; room = CARDS_PER_PURCHASE - sets.length) {
      let best: SetInfo | null = null;
      let bestPieces = 0;
      let bestEach = 0;
      for (let rest = onOffer; rest !== 0; rest &= rest - 1) {
        const set = firstIn(rest, board.params.sets);
        const most = Math.min(room, board.inMarket(market, set));
        const cost = priceIn(market, set);
        const buyers = hand.buyersFreeFor(set, -1);
        for (let pieces = 1; pieces <= most && price + cost * pieces <= hand.cash; pieces++) {
          const each = this.gainFromMarket(set, pieces, buyers) / pieces - cost * dollar;
          if (each <= bestEach) continue;
          best = set;
          bestPieces = pieces;
          bestEach = each;
        }
      }
      if (!best || gain + bestEach * room <= floor) break;
      for (let piece = 0; piece < bestPieces; piece++) sets.push(best);
      onOffer = withSet(onOffer, best, false);
      price += priceIn(market, best) * bestPieces;
      gain += bestEach * bestPieces;
    }
    return sets.length > 0 && gain > floor ? { market, sets, price, gain } : null;
  }

  private shareToBid(set: SetInfo): number {
    const { hand, board, style } = this;
    const rivalCash = style.counts ? this.richestRival() : 0;
    const share =
      style.bidShare +
      style.wealthShare * Math.min(RICH, hand.cash / STARTING_CASH) +
      style.rivalWealthShare * Math.min(RICH, rivalCash / STARTING_CASH) +
      style.lateShare * (1 - board.lotsLeft / board.lotsAtStart) +
      style.crowdShare * (board.hands.length - 3) +
      style.dearShare * Math.min(1, set.value / CALL_THRESHOLD);
    return Math.min(share, 1 + style.blockingShare);
  }

  /** The most it could pay for a lot and still be able to call the end, up to what the lot adds. */
  private spareIfFinishing(set: SetInfo, withBuyer: boolean): number {
    const { hand } = this;
    if (!withBuyer && hand.count(set) < set.size - 2) return 0;
    const before = hand.callValue();
    hand.add(set, 1);
    hand.buyers += Number(withBuyer);
    const after = hand.callValue();
    hand.add(set, -1);
    hand.buyers -= Number(withBuyer);
    return Math.min(after - before, after - CALL_THRESHOLD - 1, hand.cash);
  }

  /** A style that does not count cards cannot tell who leads, so it calls as soon as it may. */
  private wantsToCall(): boolean {
    const { hand, board, style } = this;
    if (hand.callValue() <= CALL_THRESHOLD) return false;
    return !style.counts || hand.score() > board.bestScoreBesides(hand);
  }

  private dollarWorth(): number {
    return 1 + this.style.cashPremium * this.time * Math.max(0, 1 - this.hand.cash / STARTING_CASH);
  }

  /** A piece's estimated worth to the rival who is known to hold the most of its set. */
  threatOf(set: SetInfo): number {
    let shown = 0;
    for (const rival of this.board.hands) {
      if (rival !== this.hand) shown = Math.max(shown, rival.shown[set.index] as number);
    }
    return shown === 0 ? 0 : set.value / (set.size - shown);
  }

  richestRival(): number {
    let richest = 0;
    for (const rival of this.board.hands) {
      if (rival !== this.hand) richest = Math.max(richest, rival.cash);
    }
    return richest;
  }
}

export function priceIn(market: Market, set: SetInfo): number {
  return ((set.piece * market) / 100) | 0;
}
