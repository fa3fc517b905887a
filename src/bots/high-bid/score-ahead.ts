import type { Seat } from '../../engine/seats.js';
import type { ComingLot, Playout } from './playout.js';
import type { DeckOutlook } from './sampled-game.js';

/** One seat's score when a sampled game has been played on by rules of thumb. */
export class ScoreAhead implements DeckOutlook {
  lots: readonly ComingLot[] = [];

  constructor(
    private readonly playout: Playout,
    private readonly seat: Seat,
    /** Infinity for the final score. */
    readonly lotsAhead: number,
  ) {}

  beforeTrade(trader: Seat, salesLeft?: number): number {
    return this.playout.trade(trader, salesLeft) ? this.atEnd() : this.afterTrade();
  }

  afterTrade(): number {
    this.playout.playLots(this.lots);
    return this.atEnd();
  }

  atEnd(): number {
    return this.playout.player(this.seat).hand.score();
  }
}
