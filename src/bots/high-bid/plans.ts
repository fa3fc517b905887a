import { BID_STEP } from '../../engine/high-bid/components.js';
import type { Action, HighBid } from '../../engine/high-bid/types.js';
import { roundDown } from '../../engine/money.js';
import type { AuctionAction } from '../../engine/open-auction.js';
import type { Turn } from '../strategy.js';
import type { Basket } from './heuristic-policy.js';
import { ANY_SET, BANK, NOBODY, type Playout } from './playout.js';
import { saleOf, sellableSets } from './steady.js';
import { withSet, type SetInfo } from './params.js';

/** A candidate move, and how to play it in a playout up to the end of this lot's trade. */
export interface Plan {
  readonly action: Action;
  applyTo(playout: Playout): void;
}

/** Bid or pass now, and then stay in up to `limit`. */
export function openBid(
  turn: Turn<HighBid>,
  set: SetInfo,
  action: AuctionAction,
  limit: number,
): Plan {
  const { seat, view } = turn;
  const seller = view.lot?.seller ?? BANK;
  const leader = action.type === 'bid' ? seat : (view.highBidder ?? NOBODY);
  const price = action.type === 'bid' ? action.amount : Math.max(...view.bids);
  return {
    action,
    applyTo(playout) {
      playout.setLimits(set, false, seller);
      view.passed.forEach((passed, other) => {
        if (passed) playout.player(other).limit = 0;
      });
      playout.player(seat).limit = roundDown(limit, BID_STEP) | 0;
      const winner = playout.openAuction(set, seller, seat + 1, leader, price);
      const sellable = withSet(ANY_SET, set, winner !== NOBODY);
      if (view.trade) playout.trade(seller, view.trade.salesLeft, sellable, false);
      else playout.tradeAfterLot(winner);
    },
  };
}

export function sealedBid({ seat }: Turn<HighBid>, set: SetInfo, amount: number): Plan {
  return {
    action: { type: 'sealedBid', amount },
    applyTo(playout) {
      playout.setLimits(set, true, BANK);
      playout.player(seat).limit = amount | 0;
      playout.tradeAfterLot(playout.sealedAuction(set));
    },
  };
}

export function sale(turn: Turn<HighBid>, set: SetInfo): Plan {
  const sellable = sellableSets(turn);
  const salesLeft = (turn.view.trade?.salesLeft ?? 1) - 1;
  return {
    action: saleOf(set, turn),
    applyTo(playout) {
      const sold = playout.sell(turn.seat, set);
      playout.trade(turn.seat, salesLeft, withSet(sellable, set, sold), false);
    },
  };
}

export function purchase({ seat }: Turn<HighBid>, basket: Basket, action: Action): Plan {
  return {
    action,
    applyTo(playout) {
      playout.buy(seat, basket);
      playout.trade(seat, 0, 0, true);
    },
  };
}

export function finish(calling: boolean): Plan {
  return {
    action: { type: calling ? 'callEnd' : 'done' },
    applyTo(playout) {
      playout.called = calling;
    },
  };
}
