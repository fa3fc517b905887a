import { itemAt } from '../../base/lists.js';
import type { CardId } from '../../engine/high-bid/catalogue.js';
import {
  BID_STEP,
  HAND_SIZE,
  SALES_PER_TRADE,
  STARTING_CASH,
} from '../../engine/high-bid/components.js';
import { traceCards } from '../../engine/high-bid/secrets.js';
import type { Event, HighBid, Lot } from '../../engine/high-bid/types.js';
import type { Seat } from '../../engine/seats.js';
import type { Turn } from '../strategy.js';
import { Board, type Hand } from './board.js';
import { HandInference } from './hand-inference.js';
import { HeuristicPolicy } from './heuristic-policy.js';
import { setOf, paramsOf, type SetInfo } from './params.js';
import { STEADY } from './styles.js';

/** All that one seat can work out from the events that it was shown. */
export interface Knowledge {
  /** Everyone's cash and Buyers, and every card whose place is known. */
  readonly board: Board;
  /** The set of each card that is in the deck or hidden in a rival's hand. */
  readonly unseen: readonly number[];
  /** By seat. Null for the bot's own seat, and for all seats without `inferHands`. */
  readonly inferences: readonly (HandInference | null)[];
}

/** Counts the cards and the cash. With `inferHands`, it also infers the rivals' hidden cards. */
export function knowledgeOf(turn: Turn<HighBid>, inferHands: boolean): Knowledge {
  // The cast is safe: no hidden field is read (others' hands, the deck, sealed amounts).
  const events = turn.events() as readonly Event[];
  const tracker = new KnowledgeTracker(turn, events, inferHands);
  for (const event of events) tracker.see(event);
  tracker.weighOpenBids();
  return tracker;
}

/** What a bidder has shown of its limit in the open auction: at least `from`, less than `below`. */
interface Bounds {
  from: number;
  below: number;
}

class KnowledgeTracker implements Knowledge {
  readonly board: Board;
  readonly unseen: number[];
  readonly inferences: (HandInference | null)[];
  private lot: Lot | null = null;
  private bounds = new Map<Seat, Bounds>();
  private highestBid = 0;
  private sales = 0;

  constructor(
    { seat: me, seats, options }: Turn<HighBid>,
    events: readonly Event[],
    inferHands: boolean,
  ) {
    const board = (this.board = new Board(paramsOf(options), seats));
    const { dealt, seen } = traceCards({ options, seats, seat: me, events });
    this.unseen = [...board.params.cards].flatMap(([card, set]) =>
      seen.has(card) ? [] : set.index,
    );
    board.lotsLeft = board.lotsAtStart;
    board.buyersLeft = options.buyerCards;
    board.cardsHeld = seats * HAND_SIZE;

    this.inferences = board.hands.map((hand, seat) => {
      const known = itemAt(dealt, seat);
      hand.cash = STARTING_CASH;
      for (const card of known) hand.add(this.setOf(card), 1);
      if (seat === me || !inferHands) return null;
      return new HandInference(new HeuristicPolicy(board, hand, STEADY), HAND_SIZE - known.length);
    });
  }

  see({ type, data }: Event): void {
    const { board } = this;
    switch (type) {
      case 'lotOffered':
        this.offer(data);
        break;
      case 'bidPlaced':
        this.boundsOf(data.seat).from = this.highestBid = data.amount;
        break;
      case 'passed':
        this.boundsOf(data.seat).below = this.highestBid + BID_STEP;
        break;
      case 'sealedBidsRevealed':
        data.bids.forEach((from, seat) => this.bounds.set(seat, { from, below: from + BID_STEP }));
        break;
      case 'lotWon':
        this.closeAuction();
        if (data.seller === null) board.startTrade(this.setOf(data.card));
        this.hand(data.seat).buyers += Number(data.withBuyer);
        if (data.seller !== null) this.hand(data.seller).cash += data.paid;
        this.exchange(data.seat, [data.card], 1, -data.paid);
        break;
      case 'lotUnsold':
        this.closeAuction();
        if (data.market === null) this.exchange(data.trader, [data.card], 1, 0);
        else board.restock(data.market, this.setOf(data.card), 1);
        break;
      case 'diceRolled':
        this.sales++;
        this.inferences[data.seat]?.sawSale(this.setOf(data.card), true);
        this.exchange(data.seat, [data.card], -1, data.bonus);
        break;
      case 'cardSold':
        this.hand(data.seat).cash += data.price;
        board.restock(data.market, this.setOf(data.card), 1);
        break;
      case 'cardsBought':
        this.stopSelling(data.seat);
        this.hand(data.seat).buyers--;
        for (const card of data.cards) board.restock(data.market, this.setOf(card), -1);
        this.exchange(data.seat, data.cards, 1, -data.paid);
        break;
      case 'tradeEnded':
        this.stopSelling(data.seat);
        break;
    }
  }

  weighOpenBids(): void {
    if (!this.lot) return;
    const { card, withBuyer, seller } = this.lot;
    for (const [seat, { from, below }] of this.bounds) {
      // A pass for lack of cash says nothing about the bidder's limit.
      const limit = below > this.hand(seat).cash ? Infinity : below;
      if (from === 0 && limit === Infinity) continue;
      this.inferences[seat]?.sawLimit(this.setOf(card), withBuyer, seller === null, from, limit);
    }
  }

  private offer(lot: Lot): void {
    this.lot = lot;
    this.bounds = new Map();
    this.highestBid = 0;
    if (lot.seller !== null) return;
    this.sales = 0;
    this.board.newLot = null;
    this.board.lotsLeft--;
    this.board.buyersLeft -= Number(lot.withBuyer);
  }

  private closeAuction(): void {
    this.weighOpenBids();
    this.lot = null;
  }

  private stopSelling(seat: Seat): void {
    if (this.sales < SALES_PER_TRADE) {
      for (const set of this.board.params.sets) this.inferences[seat]?.sawSale(set, false);
    }
    this.sales = SALES_PER_TRADE;
  }

  private exchange(seat: Seat, cards: readonly CardId[], direction: 1 | -1, cash: number): void {
    const hand = this.hand(seat);
    hand.cash += cash;
    for (const card of cards) this.board.move(hand, this.setOf(card), direction);
  }

  private boundsOf(seat: Seat): Bounds {
    const bounds = this.bounds.get(seat) ?? { from: 0, below: Infinity };
    this.bounds.set(seat, bounds);
    return bounds;
  }

  private hand(seat: Seat): Hand {
    return itemAt(this.board.hands, seat);
  }

  private setOf(card: CardId): SetInfo {
    return setOf(this.board.params, card);
  }
}
