import type { ForSale, View } from '../../engine/for-sale/types.js';
import { itemAt, sum } from '../../engine/lists.js';
import type { Seat } from '../../engine/seats.js';
import type { RandomSource } from '../random-source.js';
import { chanceOfWinning, type Simulation } from '../search.js';
import type { Turn } from '../strategy.js';
import { chooseBid, lowestBid, type BuyingPosition } from './buying.js';
import { deckFrom, sampleDeck, SampledSeat } from './determinization.js';
import type { Knowledge } from './knowledge.js';
import { inThousands, type GameParams } from './params.js';

/** How much the selling phase typically changes a lead, in thousands. */
const SELLING_NOISE = 2.5;

class Buyer extends SampledSeat {
  cash = 0;
  bid = 0;
  passed = false;
  /** What its properties are worth. */
  propertyValue = 0;
  startingPropertyValue = 0;
}

/**
 * Plays out the remaining auctions, starting with a given bid (0 to pass). The selling phase is not
 * played: each hand is scored by its estimated worth.
 */
export class BuyingPlayout implements Simulation<number> {
  private readonly buyers: Buyer[];
  private readonly deck: number[];
  private readonly position: BuyingPosition;
  private readonly view: View;
  private readonly me: Seat;

  constructor(
    { seat, view }: Turn<ForSale>,
    private readonly params: GameParams,
    private readonly knowledge: Knowledge,
  ) {
    this.me = seat;
    this.view = view;
    this.buyers = knowledge.seats.map((known, other) => new Buyer(known, other === seat));
    for (const buyer of this.buyers) {
      buyer.startingPropertyValue = sum(
        buyer.known.hand.map((card) => itemAt(params.worths, card)),
      );
    }
    this.deck = deckFrom(view.table, view.rounds - view.round, params.seats);
    const cards = this.deck;
    this.position = { cards, first: 0, end: 0, roundsLeft: 0, cash: 0, ownBid: 0, minBid: 0 };
  }

  determinize(rng: RandomSource): void {
    const { deck, view, knowledge, params } = this;
    sampleDeck(deck, view.table.length, knowledge.unseenProperties, params.seats, rng);
    for (const buyer of this.buyers) buyer.determinize(rng);
  }

  playOut(firstBid: number, rng: RandomSource): number {
    const { buyers, position, params } = this;
    let highest = this.reset();
    let seat = this.me;
    let bid = firstBid;
    for (;;) {
      const buyer = buyers[seat] as Buyer;
      if (bid > 0) buyer.bid = highest = bid;
      else this.take(buyer, params.passingCosts[buyer.bid] as number);
      do seat = seat + 1 === buyers.length ? 0 : seat + 1;
      while ((buyers[seat] as Buyer).passed);

      const next = buyers[seat] as Buyer;
      if (position.end - position.first === 1) {
        this.take(next, next.bid);
        if (position.roundsLeft === 0) return this.winChance();
        position.roundsLeft--;
        position.end += buyers.length;
        highest = 0;
        for (const other of buyers) other.passed = false;
      }
      bid = this.bidOf(next, highest, rng);
    }
  }

  /** Resets to the real position, and returns its highest bid. */
  private reset(): number {
    const { view, position, buyers } = this;
    position.first = 0;
    position.end = view.table.length;
    position.roundsLeft = view.rounds - view.round;
    let highest = 0;
    for (let seat = 0; seat < buyers.length; seat++) {
      const buyer = buyers[seat] as Buyer;
      buyer.cash = buyer.known.cash;
      buyer.propertyValue = buyer.startingPropertyValue;
      buyer.bid = inThousands(view.bids[seat] as number) | 0;
      buyer.passed = view.passed[seat] as boolean;
      if (buyer.bid > highest) highest = buyer.bid;
    }
    return highest;
  }

  private bidOf({ model, cash, bid }: Buyer, highest: number, rng: RandomSource): number {
    const { position, params } = this;
    const minBid = lowestBid(highest, bid, params);
    if (minBid > cash) return 0;
    if (rng.fraction() < model.randomRate) {
      // A model with a style errs by the smallest raise. A fully random one bids any amount.
      const reach = model.randomRate === 1 ? cash - minBid + 1 : 1;
      return rng.fraction() < 0.5 ? 0 : minBid + rng.below(reach);
    }
    position.cash = cash;
    position.ownBid = bid;
    position.minBid = minBid;
    return chooseBid(model.buying, position, params);
  }

  private take(buyer: Buyer, price: number): void {
    buyer.propertyValue += this.params.worths[this.deck[this.position.first++] as number] as number;
    buyer.cash -= price;
    buyer.bid = 0;
    buyer.passed = true;
  }

  private winChance(): number {
    const mine = itemAt(this.buyers, this.me);
    let bestRival = -Infinity;
    for (const buyer of this.buyers) {
      if (buyer !== mine) bestRival = Math.max(bestRival, buyer.cash + buyer.propertyValue);
    }
    return chanceOfWinning(mine.cash + mine.propertyValue - bestRival, SELLING_NOISE);
  }
}
