import { SALES_PER_TRADE } from '../../engine/high-bid/components.js';
import type { Seat } from '../../engine/seats.js';
import type { ComingLot, Playout } from './playout.js';
import type { DeckOutlook } from './sampled-game.js';
import { NO_TRADER, type WinEstimator } from './win-estimator.js';

export interface Reach {
  /** How much the estimate of the position itself counts, beside that of where it leads. */
  readonly weightNow: number;
  readonly lots: number;
}

const AT_THE_TABLE: Reach = { weightNow: 0.3, lots: 3 };

/**
 * One seat's chance of winning a sampled game. The network misjudges a position the same way every
 * time, so it is also asked a few lots later, where its errors average out over the samples.
 */
export class Lookahead implements DeckOutlook {
  readonly lotsAhead: number;
  lots: readonly ComingLot[] = [];

  constructor(
    private readonly playout: Playout,
    private readonly estimator: WinEstimator,
    private readonly seat: Seat,
    private readonly reach = AT_THE_TABLE,
  ) {
    this.lotsAhead = reach.lots;
  }

  beforeTrade(trader: Seat, salesLeft = SALES_PER_TRADE): number {
    const now = this.estimator.chanceOf(this.seat, trader);
    return this.blend(now, this.playout.trade(trader, salesLeft) ? this.atEnd() : this.later());
  }

  afterTrade(): number {
    if (this.playout.board.lotsLeft === 0) return this.atEnd();
    return this.blend(this.estimator.chanceOf(this.seat, NO_TRADER), this.later());
  }

  atEnd(): number {
    return this.playout.board.shareOfWin(this.seat);
  }

  private later(): number {
    const isOver = this.playout.playLots(this.lots);
    return isOver ? this.atEnd() : this.estimator.chanceOf(this.seat, NO_TRADER);
  }

  private blend(now: number, later: number): number {
    const { weightNow } = this.reach;
    return weightNow * now + (1 - weightNow) * later;
  }
}
