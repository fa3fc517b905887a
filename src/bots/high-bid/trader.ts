import { itemAt, sum } from '../../base/lists.js';
import { CALL_THRESHOLD, CARDS_PER_PURCHASE, MARKETS } from '../../engine/high-bid/components.js';
import type { Seat } from '../../engine/seats.js';
import type { Board, Hand } from './board.js';
import { HeuristicPolicy, type Basket } from './heuristic-policy.js';
import type { SetInfo } from './params.js';
import { CARD_COUNTER } from './styles.js';
import { NO_TRADER, type WinEstimator } from './win-estimator.js';

/** By rules of thumb, a trade that loses more dollars a card than this is not worth an estimate. */
const CLOSE_CALL = 300;
const SALES_TO_CONSIDER = 4;

/** One seat's ways to go on with a trade, and what they do to its chance of winning. */
export class Trader {
  /** If set, it takes this for the best rival's score, and does not look at their hands. */
  scoreToBeat: number | undefined;
  private readonly hand: Hand;
  private readonly rulesOfThumb: HeuristicPolicy;

  constructor(
    private readonly board: Board,
    private readonly seat: Seat,
    private readonly estimator: WinEstimator,
  ) {
    this.hand = itemAt(board.hands, seat);
    this.rulesOfThumb = new HeuristicPolicy(board, this.hand, CARD_COUNTER);
  }

  /** The sets most worth selling a piece of, out of those in the mask. */
  likelySales(sellable: number): SetInfo[] {
    this.rulesOfThumb.planTrade();
    return this.setsToSell(sellable)
      .map((set) => ({ set, gain: this.rulesOfThumb.gainFromSale(set) }))
      .filter(({ gain }) => gain > -CLOSE_CALL)
      .sort((a, b) => b.gain - a.gain)
      .slice(0, SALES_TO_CONSIDER)
      .map(({ set }) => set);
  }

  /** The best basket of each market, if it may be worth a Buyer. */
  likelyPurchases(): Basket[] {
    if (this.hand.buyers === 0) return [];
    const { rulesOfThumb } = this;
    rulesOfThumb.planTrade();
    const floor = rulesOfThumb.worthOfBuyer(0) - (CARDS_PER_PURCHASE * CLOSE_CALL) / 2;
    return MARKETS.flatMap((market) => rulesOfThumb.basketFrom(market, floor) ?? []);
  }

  /** Its dearest spare piece, if selling `salesLeft` of those should win the game. */
  saleToFinish(sellable: number, salesLeft: number): SetInfo | null {
    const needed = this.shortOfWinning();
    if (needed <= 0) return null;
    const spare = this.dearestSpares(sellable, salesLeft);
    return sum(spare.map(({ proceeds }) => proceeds)) >= needed ? itemAt(spare, 0) : null;
  }

  /** Of its pieces that score nothing, the `count` that would fetch most. */
  dearestSpares(sellable: number, count: number): SetInfo[] {
    const { hand } = this;
    return this.setsToSell(sellable)
      .filter((set) => !hand.scores(set))
      .flatMap((set) => Array.from({ length: hand.count(set) }, () => set))
      .sort((a, b) => b.proceeds - a.proceeds)
      .slice(0, count);
  }

  /** How many dollars more it needs to end the game as the winner. */
  shortOfWinning(): number {
    const { board, hand } = this;
    const behind = (this.scoreToBeat ?? board.bestScoreBesides(hand)) - hand.score();
    return (
      1 + (board.lotsLeft === 0 ? behind : Math.max(behind, CALL_THRESHOLD - hand.callValue()))
    );
  }

  /** Makes the purchase of its best ending, if that has one. */
  buyBest(): void {
    const basket = this.hand.buyers > 0 && this.bestEnding().basket;
    if (basket) this.board.buy(this.hand, basket, 1);
  }

  /** The best way to end the trade with no more sales. A null basket is no purchase. */
  bestEnding(): { basket: Basket | null; chance: number } {
    const { board, hand } = this;
    let best: ReturnType<Trader['bestEnding']> = { basket: null, chance: this.chanceIfStopping() };
    for (const basket of this.likelyPurchases()) {
      board.buy(hand, basket, 1);
      const chance = this.chanceIfStopping();
      board.buy(hand, basket, -1);
      if (chance > best.chance) best = { basket, chance };
    }
    return best;
  }

  /** If it ends its trade now, and calls the end when that wins. */
  private chanceIfStopping(): number {
    const { board, seat } = this;
    if (this.shortOfWinning() <= 0) return 1;
    return board.lotsLeft === 0 ? board.shareOfWin(seat) : this.estimator.chanceOf(seat, NO_TRADER);
  }

  private setsToSell(sellable: number): SetInfo[] {
    const { board, hand } = this;
    return board.params.sets.filter(
      (set) => (sellable >> set.index) & 1 && board.maySell(hand, set),
    );
  }
}
