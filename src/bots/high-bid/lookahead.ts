import { SALES_PER_TRADE } from '../../engine/high-bid/components.js';
import type { Seat } from '../../engine/seats.js';
import type { ComingLot } from './determinization.js';
import type { Playout } from './playout.js';
import { NO_TRADER, type WinEstimator } from './win-estimator.js';

export const LOTS_AHEAD = 3;
/** How much the estimate of the position itself counts, beside that of where it leads. */
const WEIGHT_NOW = 0.3;

/**
 * One seat's chance of winning a sampled game. The network misjudges a position the same way every
 * time, so it is also asked a few lots later, where its errors average out over the samples.
 */
export class Lookahead {
  lots: readonly ComingLot[] = [];

  constructor(
    private readonly playout: Playout,
    private readonly estimator: WinEstimator,
    private readonly seat: Seat,
  ) {}

  /** `trader` is about to trade, or to go on trading. */
  chanceBeforeTrade(trader: Seat, salesLeft = SALES_PER_TRADE): number {
    const now = this.estimator.chanceOf(this.seat, trader);
    return blend(now, this.chanceLater(this.playout.trade(trader, salesLeft)));
  }

  /** A trade has ended without a call. */
  chanceAfterTrade(): number {
    const { board } = this.playout;
    if (board.lotsLeft === 0) return board.shareOfWin(this.seat);
    const now = this.estimator.chanceOf(this.seat, NO_TRADER);
    return blend(now, this.chanceLater(false));
  }

  private chanceLater(wasCalled: boolean): number {
    const { playout, seat } = this;
    const { board } = playout;
    let isCalled = wasCalled;
    for (const lot of this.lots) {
      if (isCalled) break;
      // Every candidate move meets the same dice at this lot, however many were rolled before it.
      playout.rng.restart(lot.key);
      board.passOpening();
      isCalled = playout.trade(playout.auction(lot));
    }
    const isOver = isCalled || board.lotsLeft === 0;
    return isOver ? board.shareOfWin(seat) : this.estimator.chanceOf(seat, NO_TRADER);
  }
}

function blend(now: number, later: number): number {
  return WEIGHT_NOW * now + (1 - WEIGHT_NOW) * later;
}
