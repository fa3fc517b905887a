import type { Network } from '../network.js';
import type { Auctions, Bidder } from './auctions.js';
import { propertyWorthsOf } from './hand-worth.js';
import type { GameParams } from './params.js';

/** The network's outputs: a preference for passing, one for each raise, and the seat's prospects. */
export const CHOICES = 7;
export const PROSPECTS = CHOICES;
export const INPUTS = 76;
export const MOST_SEATS = 6;
/** Money is fed in these units, so that inputs are near 1. */
export const BID = 5;
export const PURSE = 10;

/** Choice 0 is a pass, 1 is the lowest bid, and each one after is a thousand more. */
export function bidOf(auctions: Auctions, choice: number): number {
  return choice === 0 ? 0 : auctions.minBid + choice - 1;
}

export function affordableChoices({ bidder, minBid }: Auctions): number {
  return Math.max(1, Math.min(CHOICES, bidder.cash - minBid + 2));
}

export function favouriteOf(outputs: Float64Array, choices: number): number {
  let best = 0;
  for (let choice = 1; choice < choices; choice++) {
    if ((outputs[choice] as number) > (outputs[best] as number)) best = choice;
  }
  return best;
}

/** How a good player bids at a glance: a network that learnt from self-play. */
export class BiddingPolicy {
  private readonly worths: readonly number[];

  constructor(
    readonly network: Network,
    private readonly params: GameParams,
  ) {
    this.worths = propertyWorthsOf(params);
  }

  /** The bid for the seat whose turn it is, or 0 to pass. */
  bid(auctions: Auctions): number {
    const choices = affordableChoices(auctions);
    return choices === 1 ? 0 : bidOf(auctions, favouriteOf(this.run(auctions), choices));
  }

  run(auctions: Auctions): Float64Array {
    this.network.clear();
    this.feedStage(auctions);
    this.feedPrice(auctions);
    this.feedTable(auctions.table);
    this.feedStandings(auctions);
    this.feedRivalsStillIn(auctions);
    return this.network.run();
  }

  private feedStage({ roundsLeft, unseen }: Auctions): void {
    const { network, params } = this;
    network.feedOneOf(MOST_SEATS - params.seats, 4);
    network.feedOneOf(Math.min(roundsLeft, 3), 4);
    network.feed(roundsLeft / 5);
    network.feed(Number(params.bidMayMatch));
    network.feed(1 - (params.passingCosts[1] as number));
    const { mean, spread } = outlookOf(unseen, this.worths);
    network.feed(roundsLeft > 0 ? spread / 2 - 2 : 0);
    network.feed(roundsLeft > 0 ? mean / 2 : 0);
  }

  private feedPrice({ bidder, minBid, roundsLeft }: Auctions): void {
    const { network } = this;
    const sunk = this.params.passingCosts[bidder.bid] as number;
    const ifOutbid = this.params.passingCosts[minBid] as number;
    network.feed(bidder.cash / PURSE - 1);
    network.feed(bidder.cash / (roundsLeft + 1) / BID);
    network.feed(Math.max(0, 1 - (bidder.cash - minBid) / BID));
    network.feed(bidder.bid / BID);
    network.feed(minBid / 3 - 1);
    network.feed(ifOutbid - sunk);
    network.feed((minBid - sunk) / 2 - 1);
    network.feed(Number(this.params.passingCosts[minBid + 1] === ifOutbid));
  }

  private feedTable(table: readonly number[]): void {
    const { network } = this;
    const last = table.length - 1;
    const lowest = this.worthOf(table[0]);
    network.feedOneOf(last - 1, MOST_SEATS - 1);
    network.feed(lowest / BID);
    network.feed((this.worthOf(table[last]) - lowest) / 3 - 2);
    network.feed((this.worthOf(table[last]) - this.worthOf(table[last - 1])) / 3);
    for (let place = 1; place < MOST_SEATS - 1; place++) {
      network.feed(place < last ? (this.worthOf(table[place]) - lowest) / 3 : 0);
    }
  }

  private feedStandings(auctions: Auctions): void {
    const { network } = this;
    const { bidder, bidders } = auctions;
    let [richest, poorest, best] = [0, Infinity, -Infinity];
    let [cash, standing, boldness] = [0, 0, 0];
    for (const rival of bidders) {
      if (rival === bidder) continue;
      const theirs = this.standingOf(rival, auctions);
      richest = Math.max(richest, rival.cash);
      poorest = Math.min(poorest, rival.cash);
      best = Math.max(best, theirs);
      cash += rival.cash;
      standing += theirs;
      boldness += boldnessOf(rival, auctions);
    }
    const rivals = bidders.length - 1;
    const own = this.standingOf(bidder, auctions);
    network.feed((richest - bidder.cash) / BID);
    network.feed((poorest - bidder.cash) / BID);
    network.feed((cash / rivals - bidder.cash) / BID);
    network.feed(cash / rivals / (auctions.roundsLeft + 1) / BID);
    network.feed((own - best) / BID);
    network.feed((own - standing / rivals) / BID);
    network.feed(boldness / rivals);
    let held = 0;
    for (const card of bidder.hand) held += this.worthOf(card);
    network.feed(held / PURSE);
  }

  /** In the order in which they will answer. */
  private feedRivalsStillIn(auctions: Auctions): void {
    const { network } = this;
    const { bidder, bidders, turn, minBid } = auctions;
    const own = this.standingOf(bidder, auctions);
    for (let step = 1; step < bidders.length; step++) {
      const rival = bidders[(turn + step) % bidders.length] as Bidder;
      if (rival.passed) continue;
      network.feed((rival.cash - bidder.cash) / BID);
      network.feed(Number(rival.cash <= minBid));
      network.feed(Math.max(0, Math.min(1, 1 - (rival.cash - minBid) / BID)));
      network.feed(rival.bid / BID);
      network.feed((this.params.passingCosts[rival.bid] as number) / 2);
      network.feed((this.standingOf(rival, auctions) - own) / BID);
      network.feed(boldnessOf(rival, auctions));
    }
  }

  /** Its cash and properties, if it passed now. */
  private standingOf({ cash, hand, bid, passed }: Bidder, { table }: Auctions): number {
    let standing = cash - (this.params.passingCosts[bid] as number);
    for (const card of hand) standing += this.worthOf(card);
    return passed ? standing : standing + this.worthOf(table[0]);
  }

  worthOf(card: number | undefined): number {
    return this.worths[card as number] as number;
  }
}

/** How high it has bid for what was at stake. It starts at 0, a typical player's figure. */
export function boldnessOf({ offered }: Bidder, { pastSpreads }: Auctions): number {
  return (10 * (offered + 3)) / (pastSpreads + 20) - 1.5;
}

/** The mean and the standard deviation of what the unseen properties are worth. */
export function outlookOf(unseen: readonly number[], worths: readonly number[]) {
  let total = 0;
  let squares = 0;
  for (const card of unseen) {
    total += worths[card] as number;
    squares += (worths[card] as number) ** 2;
  }
  const mean = total / unseen.length;
  return { mean, spread: Math.sqrt(Math.max(0, squares / unseen.length - mean ** 2)) };
}
