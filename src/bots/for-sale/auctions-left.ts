import { sum } from '../../base/lists.js';
import type { Seat } from '../../engine/seats.js';
import type { Network } from '../network.js';
import type { Auctions, Bidder } from './auctions.js';
import { BID, boldnessOf, MOST_SEATS, outlookOf, PURSE } from './bidding-policy.js';
import { ownersOf, propertyWorthsOf } from './hand-worth.js';
import { noProspects, SalesLeft, setChances, type Prospects } from './sales-left.js';
import type { Value } from './value.js';

export const INPUTS = 42;
/** How far the luck of one auction moves the scores, in thousands. Fitted to self-play. */
const NOISE_OF_AUCTION = 1.3;
/** The network alone makes a search overspend, so cash counts this much more. Tuned by play. */
const THRIFT = 0.4;

/**
 * Who will win from the end of an auction. A network that learnt from self-play says what each
 * seat will add to its cash and properties in the auctions that are left.
 */
export class AuctionsLeft {
  private readonly prospects: Prospects;
  private readonly sales: SalesLeft;
  private readonly worths: readonly number[];
  private readonly outlook: ReturnType<typeof outlookOf>;
  /** The table's, before this auction, so that no bid is charged for what it says of the bidder. */
  private readonly boldness: number;

  /** `now` is during that auction, or at its end. */
  constructor(
    private readonly network: Network,
    private readonly now: Auctions,
    leastBoldness = -Infinity,
  ) {
    const { params, bidders, unseen } = now;
    this.prospects = noProspects(params.seats);
    this.sales = new SalesLeft(params.seats, params.rounds, params.checks);
    this.worths = propertyWorthsOf(params);
    this.outlook = outlookOf(unseen, this.worths);
    const boldness = sum(bidders.map((bidder) => boldnessOf(bidder, now) / params.seats));
    this.boldness = Math.max(leastBoldness, boldness);
  }

  /** The next call overwrites the result. */
  estimate(ended: Auctions): Prospects {
    const { bidders, roundsLeft } = ended;
    if (roundsLeft === 0) {
      const cash = bidders.map((bidder) => bidder.cash);
      return this.sales.estimate(cash, ownersOf(bidders.map(({ hand }) => hand)));
    }
    const { scores } = this.prospects;
    for (let seat = 0; seat < scores.length; seat++) scores[seat] = this.scoreOf(ended, seat);
    return setChances(this.prospects, this.noiseOf(ended));
  }

  /** For a seat that chooses its bids by this estimate. */
  valueOf(ended: Auctions, seat: Seat): Value {
    const prospects = this.estimate(ended);
    const score = prospects.scores[seat] as number;
    if (ended.roundsLeft > 0) {
      const spent = (this.now.bidders[seat] as Bidder).cash - (ended.bidders[seat] as Bidder).cash;
      prospects.scores[seat] = score - THRIFT * spent;
      setChances(prospects, this.noiseOf(ended));
    }
    return { chance: prospects.chances[seat] as number, score };
  }

  /** Runs the network once. */
  scoreOf(ended: Auctions, seat: Seat): number {
    const { network } = this;
    const { cash, hand } = ended.bidders[seat] as Bidder;
    let held = 0;
    let gaps = 0;
    for (const card of hand) {
      held += this.worths[card] as number;
      for (const other of hand) gaps += Math.abs(card - other);
    }
    network.clear();
    this.feedStage(ended, seat);
    this.feedCash(ended, seat);
    network.feed(held / PURSE);
    network.feed(gaps / (ended.params.highestProperty * ended.params.rounds));
    return cash + held + (network.run()[0] as number);
  }

  private noiseOf({ roundsLeft }: Auctions): number {
    return Math.sqrt(this.sales.noise ** 2 + roundsLeft * NOISE_OF_AUCTION ** 2);
  }

  private feedStage({ params, roundsLeft, turn }: Auctions, seat: Seat): void {
    const { network, outlook } = this;
    network.feedOneOf(MOST_SEATS - params.seats, 4);
    network.feedOneOf(Math.min(roundsLeft, 4) - 1, 4);
    network.feedOneOf((seat - turn + params.seats) % params.seats, MOST_SEATS);
    network.feed(roundsLeft / 5);
    network.feed((params.rounds - roundsLeft) / 5);
    network.feed(Number(params.bidMayMatch));
    network.feed(1 - (params.passingCosts[1] as number));
    network.feed(outlook.spread / 2 - 2);
    network.feed((outlook.mean * roundsLeft) / BID);
    network.feed(this.boldness);
  }

  private feedCash({ bidders, roundsLeft }: Auctions, seat: Seat): void {
    const { network } = this;
    const { cash } = bidders[seat] as Bidder;
    network.feed(cash / PURSE - 1);
    network.feed(Math.min(2, cash / roundsLeft / BID));
    for (let few = 1; few <= 4; few++) network.feed(Number(cash < few));
    let [richest, poorest, total, richer, poorer] = [0, Infinity, 0, 0, 0];
    for (let step = 1; step < MOST_SEATS; step++) {
      if (step >= bidders.length) {
        network.feed(0);
        continue;
      }
      const theirs = (bidders[(seat + step) % bidders.length] as Bidder).cash;
      network.feed(Math.min(theirs, 2 * BID * roundsLeft) / (BID * roundsLeft));
      richest = Math.max(richest, theirs);
      poorest = Math.min(poorest, theirs);
      total += theirs;
      richer += Number(theirs > cash);
      poorer += Number(theirs < cash);
    }
    network.feed((richest - cash) / BID);
    network.feed((poorest - cash) / BID);
    network.feed((total / (bidders.length - 1) - cash) / BID);
    network.feed(Math.min(2, total / (bidders.length - 1) / roundsLeft / BID));
    network.feed(Math.min(2, richest / roundsLeft / BID));
    network.feed(richer / 2);
    network.feed(poorer / 2);
    network.feed(Number(richer === 0));
  }
}
