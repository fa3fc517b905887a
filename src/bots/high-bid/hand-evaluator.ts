import { BUYER_VALUE } from '../../engine/high-bid/components.js';
import type { Board, Hand } from './board.js';
import type { Style } from './styles.js';
import { firstIn, type SetInfo } from './params.js';

/** A set with more pieces missing than this is not worth planning for. */
const MOST_MISSING = 4;

/** Puts a dollar value on one hand's sets, from the odds of completing each. */
export class HandEvaluator {
  /** How much of the game is left: near 1 with many lots to come, and 0 at the end. */
  time = 0.5;
  private unseenOdds = 0.5;
  private rivalOdds = 0.5;
  private newBuyerOdds = 0.5;
  private wildCost = 0.5;

  constructor(
    readonly board: Board,
    readonly hand: Hand,
    public style: Style,
  ) {}

  /** Recomputes the odds: call it after the board changes. If `ending`, no lots are to come. */
  refresh(ending: boolean): void {
    const { board, hand, style } = this;
    const lotsLeft = ending ? 0 : board.lotsLeft;
    const buyersLeft = ending ? 0 : board.buyersLeft;
    const accountedFor = style.counts ? board.cardsShown - hand.shownCards : 0;
    const unseenInHands = board.cardsHeld - hand.cards - accountedFor;
    const inDeck = lotsLeft === 0 ? 0 : lotsLeft / (lotsLeft + unseenInHands);

    this.time = lotsLeft / (lotsLeft + style.horizon);
    this.rivalOdds = style.rivalOdds * this.time;
    this.unseenOdds = style.deckOdds * inDeck + this.rivalOdds * (1 - inDeck);
    this.newBuyerOdds = (style.buyerOdds * buyersLeft) / (buyersLeft + board.hands.length / 2);
    this.wildCost = BUYER_VALUE + (style.wildCost - BUYER_VALUE) * this.time;
  }

  /** What winning a piece that is up for auction adds, against seeing a rival take it. */
  gainFromLot(set: SetInfo, buyers: number): number {
    const held = this.hand.count(set);
    const stocked = this.board.stocked[set.index] as number;
    const away = this.withRivals(set);
    return (
      this.worth(set, held + 1, stocked, away, buyers) -
      this.worth(set, held, stocked, away + 1, buyers)
    );
  }

  /** What moving pieces from a market to the hand adds; negative `pieces` go the other way. */
  gainFromMarket(set: SetInfo, pieces: number, buyers: number): number {
    const held = this.hand.count(set);
    const stocked = this.board.stocked[set.index] as number;
    const away = this.withRivals(set);
    return (
      this.worth(set, held + pieces, stocked - pieces, away, buyers) -
      this.worth(set, held, stocked, away, buyers)
    );
  }

  /** What the hand's last Buyer is worth, or its next one if `extra` is 1. */
  worthOfBuyer(extra: number): number {
    const { hand, board } = this;
    let bestUse = 0;
    for (let rest = hand.nearlyDone; rest !== 0; rest &= rest - 1) {
      const set = firstIn(rest, board.params.sets);
      const held = hand.count(set);
      if (hand.buyersFreeFor(set, extra) !== 1) continue;
      const stocked = board.stocked[set.index] as number;
      const away = this.withRivals(set);
      const use = this.worth(set, held, stocked, away, 1) - this.worth(set, held, stocked, away, 0);
      if (use > bestUse) bestUse = use;
    }
    return BUYER_VALUE + this.style.buyerPromise * this.time + bestUse;
  }

  private withRivals({ index }: SetInfo): number {
    if (!this.style.counts) return 0;
    return (this.board.shown[index] as number) - (this.hand.shown[index] as number);
  }

  /** Of the missing pieces, `stocked` are in markets, `away` with rivals, and the rest unseen. */
  private worth(set: SetInfo, held: number, stocked: number, away: number, buyers: number): number {
    const missing = set.size - held;
    if (missing <= 0) return set.value;
    const { style, time } = this;
    const loose = held * set.proceeds * style.resale * time;
    if (missing > MOST_MISSING) return loose;
    const wildOdds = buyers > 0 ? 1 : this.newBuyerOdds;
    const marketOdds = style.marketOdds * wildOdds * time;

    let all = 1;
    let allButOne = 0;
    for (let piece = 0; piece < missing; piece++) {
      const odds =
        piece < stocked ? marketOdds : piece < stocked + away ? this.rivalOdds : this.unseenOdds;
      allButOne = allButOne * odds + all * (1 - odds);
      all *= odds;
    }

    const perPiece = (style.outlay * set.value) / set.size;
    const ifOneShort = set.value - loose - perPiece * (missing - 1) - this.wildCost;
    const ifWhole = set.value - loose - perPiece * missing - (stocked > 0 ? this.wildCost : 0);
    const bestIfWhole = Math.max(0, ifWhole, wildOdds * ifOneShort);
    return loose + all * bestIfWhole + allButOne * wildOdds * Math.max(0, ifOneShort);
  }
}
