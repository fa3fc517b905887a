import { appended } from '../../base/lists.js';
import { perSeat, type Seat } from '../../engine/seats.js';
import type { GameParams } from './params.js';

/** Money is in thousands. */
export interface Bidder {
  cash: number;
  hand: readonly number[];
  bid: number;
  passed: boolean;
  /** The sum of its last bids in past auctions, which shows how boldly it bids. */
  offered: number;
}

/** The buying phase: a second implementation of its rules, mutable and without events, for speed. */
export class Auctions {
  /** The properties still on offer, ascending. Empty between auctions. */
  table: readonly number[] = [];
  unseen: readonly number[];
  roundsLeft: number;
  highestBid = 0;
  /** The sum, over past auctions, of the gap between the best and worst properties' numbers. */
  pastSpreads = 0;
  private spread = 0;

  constructor(
    readonly params: GameParams,
    public turn: Seat,
    readonly bidders: readonly Bidder[] = perSeat(params.seats, () => ({
      cash: params.startingCash,
      hand: [],
      bid: 0,
      passed: false,
      offered: 0,
    })),
  ) {
    this.unseen = params.properties;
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
    this.table = cards;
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

  /** Like `play`, on a copy. */
  after(bid: number): Auctions {
    const bidders = this.bidders.map((bidder) => ({ ...bidder }));
    const copy = new Auctions(this.params, this.turn, bidders);
    copy.table = this.table;
    copy.unseen = this.unseen;
    copy.roundsLeft = this.roundsLeft;
    copy.highestBid = this.highestBid;
    copy.pastSpreads = this.pastSpreads;
    copy.spread = this.spread;
    copy.play(bid);
    return copy;
  }

  private take(price: number): void {
    const { bidder } = this;
    bidder.hand = appended(bidder.hand, this.table[0] as number);
    this.table = this.table.slice(1);
    bidder.cash -= price;
    bidder.offered += bidder.bid;
    bidder.bid = 0;
    bidder.passed = true;
  }
}
