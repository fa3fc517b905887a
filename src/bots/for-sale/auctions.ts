import { perSeat, type Seat } from '../../engine/seats.js';
import type { GameParams } from './params.js';

/** Money is in thousands. */
export interface Bidder {
  cash: number;
  hand: number[];
  bid: number;
  passed: boolean;
  /** The sum of its last bids in past auctions, which shows how boldly it bids. */
  offered: number;
}

/** The buying phase: a second implementation of its rules, mutable and without events, for speed. */
export class Auctions {
  readonly bidders: readonly Bidder[];
  /** The properties still on offer, ascending. Empty between auctions. */
  table: number[] = [];
  unseen: number[];
  roundsLeft: number;
  highestBid = 0;
  /** The sum, over past auctions, of the gap between the best and worst properties' numbers. */
  pastSpreads = 0;
  private spread = 0;

  constructor(
    readonly params: GameParams,
    public turn: Seat,
  ) {
    const cash = params.startingCash;
    this.bidders = perSeat(params.seats, () => ({
      cash,
      hand: [],
      bid: 0,
      passed: false,
      offered: 0,
    }));
    this.unseen = [...params.properties];
    this.roundsLeft = params.rounds;
  }

  get bidder(): Bidder {
    return this.bidders[this.turn] as Bidder;
  }

  get minBid(): number {
    const { highestBid, bidder, params } = this;
    return params.bidMayMatch ? Math.max(highestBid, bidder.bid + 1) : highestBid + 1;
  }

  get isOver(): boolean {
    return this.roundsLeft === 0 && this.table.length === 0;
  }

  /** Starts an auction. `cards` are ascending. */
  offer(cards: readonly number[]): void {
    this.table = [...cards];
    this.unseen = this.unseen.filter((card) => !cards.includes(card));
    this.roundsLeft--;
    this.highestBid = 0;
    this.spread = (cards[cards.length - 1] as number) - (cards[0] as number);
    for (const bidder of this.bidders) bidder.passed = false;
  }

  /** The move of the seat whose turn it is: a bid, or 0 to pass. */
  play(bid: number): void {
    if (bid > 0) this.bidder.bid = this.highestBid = bid;
    else this.take(this.params.passingCosts[this.bidder.bid] as number);
    do this.turn = (this.turn + 1) % this.bidders.length;
    while (this.bidder.passed);
    if (this.table.length > 1) return;
    this.take(this.bidder.bid);
    this.pastSpreads += this.spread;
  }

  copy(): Auctions {
    const bidders = this.bidders.map((bidder) => ({ ...bidder, hand: [...bidder.hand] }));
    const lists = { bidders, table: [...this.table], unseen: [...this.unseen] };
    return Object.assign(new Auctions(this.params, this.turn), this, lists);
  }

  private take(price: number): void {
    const { bidder } = this;
    bidder.hand.push(this.table.shift() as number);
    bidder.cash -= price;
    bidder.offered += bidder.bid;
    bidder.bid = 0;
    bidder.passed = true;
  }
}
