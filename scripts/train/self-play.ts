import { itemAt, sum } from '../../src/base/lists.js';
import { roundDown } from '../../src/base/money.js';
import type { Board } from '../../src/bots/high-bid/board.js';
import type { SetInfo } from '../../src/bots/high-bid/params.js';
import { BANK, Playout, type Lot } from '../../src/bots/high-bid/playout.js';
import { Trader } from '../../src/bots/high-bid/trader.js';
import { NO_TRADER, WinEstimator } from '../../src/bots/high-bid/win-estimator.js';
import type { Network } from '../../src/bots/network.js';
import type { RandomSource } from '../../src/bots/random-source.js';
import { chanceOfWinning } from '../../src/bots/search.js';
import { BID_STEP } from '../../src/engine/high-bid/components.js';
import { perSeat, type Seat } from '../../src/engine/seats.js';

/** The estimator is asked at these prices only, and straight lines join its answers. */
const PRICES = [0, 300, 650, 1100, 1700, 2500, 4000];
/** Mistakes, so that the network also sees what follows them. */
const BID_NOISE = 0.2;
const RANDOM_SALES = 0.02;
/** Where a piece is taken to go when a sale is weighed. */
const LIKELY_MARKET = 50;

/** What a seat bids, as shares of the price at which the estimator is indifferent. */
export interface BidShares {
  readonly open: number;
  readonly sealed: number;
}

/** A game of High Bid with open hands. Some seats play by the estimator, and the rest by rules of thumb. */
export class SelfPlay extends Playout {
  readonly estimator: WinEstimator;
  private readonly traders: readonly Trader[];

  constructor(
    board: Board,
    network: Network,
    /** By seat. Null for one that plays by rules of thumb. */
    private readonly learning: readonly (BidShares | null)[],
    rng: RandomSource,
  ) {
    super(board);
    this.rng = rng;
    this.estimator = new WinEstimator(network, board);
    this.traders = board.hands.map((_, seat) => new Trader(board, seat, this.estimator));
  }

  /** `onPosition` is called before and after each trade, unless the game is over. */
  play(lots: readonly Lot[], onPosition: (trader: Seat) => void): void {
    const { board } = this;
    for (const lot of lots) {
      const trader = this.auction(lot);
      onPosition(trader);
      const called = this.learning[trader] ? this.tradeByEstimate(trader) : this.trade(trader);
      if (called || board.lotsLeft === 0) return;
      onPosition(NO_TRADER);
      board.passOpening();
    }
  }

  override setLimits(set: SetInfo, sealed: boolean, seller: Seat): void {
    super.setLimits(set, sealed, seller);
    if (!this.learning.some(Boolean)) return;
    this.limitsByEstimate(set, sealed, seller).forEach((limit, seat) => {
      const shares = this.learning[seat];
      if (!shares) return;
      const player = this.player(seat);
      const share =
        (sealed ? shares.sealed : shares.open) * (1 + BID_NOISE * this.rng.between(-1, 1));
      const most = Math.min(player.hand.cash, player.richestRival() + BID_STEP);
      player.limit = roundDown(Math.min(limit * share + BID_STEP / 2, most), BID_STEP) | 0;
    });
  }

  /** Raises the price until each bidder would rather see one of the others win. */
  private limitsByEstimate(set: SetInfo, withBuyer: boolean, seller: Seat): number[] {
    const { hands } = this.board;
    const seats = perSeat(hands.length, (seat) => seat);
    const curves = seats.map((winner) => this.curveOf(winner, set, withBuyer, seller));
    const limits = seats.map(() => 0);
    let bidders = seats.filter((seat) => seat !== seller);
    // The last one in is measured against whoever left last.
    let lastOut = seller;
    for (let price = BID_STEP; bidders.length > 0;) {
      const margins = bidders.map((seat) => {
        if (price > itemAt(hands, seat).cash) return -Infinity;
        const others = bidders.length > 1 ? bidders.filter((other) => other !== seat) : [lastOut];
        const paid = (other: Seat) => (other === seller ? 0 : price - BID_STEP);
        const ifLost = sum(others.map((other) => itemAt(curves, other)(paid(other), seat)));
        return itemAt(curves, seat)(price, seat) - ifLost / others.length;
      });
      const least = Math.min(...margins);
      if (least > 0) {
        for (const seat of bidders) limits[seat] = price;
        price += BID_STEP;
      } else {
        lastOut = itemAt(bidders, margins.indexOf(least));
        bidders = bidders.filter((seat) => seat !== lastOut);
      }
    }
    return limits;
  }

  /** A seat's chance of winning the game, by the price at which `winner` takes the lot. */
  private curveOf(winner: Seat, set: SetInfo, withBuyer: boolean, seller: Seat) {
    const { cash } = this.player(winner).hand;
    const prices = [...PRICES.filter((price) => price < cash), cash];
    const known: Float64Array[] = [];
    const at = (step: number) =>
      (known[step] ??= this.strengthsIfSold(winner, itemAt(prices, step), set, withBuyer, seller));
    const between = new Float64Array(this.players.length);
    return (price: number, seat: Seat) => {
      const step = prices.findIndex((each) => each >= price);
      if (step <= 0) return chanceOfWinning(at(step === 0 ? 0 : prices.length - 1), seat, 1);
      const [low, high] = [itemAt(prices, step - 1), itemAt(prices, step)];
      const share = (price - low) / (high - low);
      const [below, above] = [at(step - 1), at(step)];
      for (let each = 0; each < between.length; each++) {
        between[each] = (1 - share) * (below[each] as number) + share * (above[each] as number);
      }
      return chanceOfWinning(between, seat, 1);
    };
  }

  private strengthsIfSold(
    winner: Seat,
    price: number,
    set: SetInfo,
    withBuyer: boolean,
    seller: Seat,
  ) {
    const exchange = (direction: number) => {
      const { hand } = this.player(winner);
      hand.add(set, direction);
      hand.buyers += direction * Number(withBuyer);
      hand.cash -= direction * price;
      if (seller !== BANK) this.player(seller).hand.cash += direction * price;
    };
    exchange(1);
    const strengths = this.estimator.estimate(this.traderAfter(winner, seller)).slice();
    exchange(-1);
    return strengths;
  }

  /** Returns whether the seat calls the end. */
  private tradeByEstimate(seat: Seat): boolean {
    const trader = itemAt(this.traders, seat);
    this.sellWhile(
      seat,
      (sellable, salesLeft) =>
        trader.saleToFinish(sellable, salesLeft) ?? this.bestSale(seat, sellable),
    );
    trader.buyBest();
    return trader.shortOfWinning() <= 0;
  }

  private bestSale(seat: Seat, sellable: number): SetInfo | null {
    const trader = itemAt(this.traders, seat);
    const sets = trader.likelySales(sellable);
    if (sets.length === 0) return null;
    let best: SetInfo | null = null;
    let bestChance = trader.bestEnding().chance;
    if (bestChance < 1 && this.rng.fraction() < RANDOM_SALES) return this.rng.pick(sets);
    for (const set of sets) {
      const exchange = (direction: number) => {
        const { hand } = this.player(seat);
        hand.add(set, -direction);
        hand.cash += direction * set.proceeds;
        this.board.restock(LIKELY_MARKET, set, direction);
      };
      exchange(1);
      const { chance } = trader.bestEnding();
      exchange(-1);
      if (chance > bestChance) [best, bestChance] = [set, chance];
    }
    return best;
  }
}
