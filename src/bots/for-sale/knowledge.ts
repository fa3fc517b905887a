import type { Event, ForSale, Sale } from '../../engine/for-sale/types.js';
import { ascending, itemAt, sum } from '../../engine/lists.js';
import { perSeat, type Seat } from '../../engine/seats.js';
import type { Turn } from '../strategy.js';
import { chooseBid, lowestBid, type BuyingPosition } from './buying.js';
import { OPPONENT_MODELS, type OpponentModel } from './opponent-models.js';
import { keenness, placeToSell } from './selling.js';
import { inThousands, type GameParams } from './params.js';

/** What the public record shows of one seat. Money is in thousands. */
export interface SeatKnowledge {
  cash: number;
  checks: number;
  hand: number[];
  /** By opponent model: its prior, times the likelihood of this seat's moves under it. */
  modelWeights: number[];
}

export interface Knowledge {
  readonly seats: readonly SeatKnowledge[];
  readonly unseenProperties: number[];
  readonly unseenChecks: number[];
}

/** The share of the model weights learnt in buying that is kept for selling. */
const CARRY_OVER = 0.6;

/** Counts the cards and the cash, and weighs the opponent models for each other seat. */
export function knowledgeOf(turn: Turn<ForSale>, params: GameParams): Knowledge {
  const tracker = new KnowledgeTracker(params, turn.seat);
  // The cast is safe: only `dealt` and `propertySelected` hide fields, and neither is read.
  for (const event of turn.events()) tracker.see(event as Event);
  return tracker;
}

class KnowledgeTracker implements Knowledge {
  readonly seats: SeatKnowledge[];
  readonly unseenProperties: number[];
  readonly unseenChecks: number[];
  private table: readonly number[] = [];
  private bids: number[] = [];
  private highestBid = 0;
  private round = 0;

  constructor(
    private readonly params: GameParams,
    private readonly me: Seat,
  ) {
    this.unseenProperties = [...params.properties];
    this.unseenChecks = [...params.checks];
    this.seats = perSeat(params.seats, () => ({
      cash: params.startingCash,
      checks: 0,
      hand: [],
      modelWeights: OPPONENT_MODELS.map(({ prior }) => prior),
    }));
  }

  see({ type, data }: Event): void {
    if (type === 'propertiesOffered') {
      this.turnUp(data.cards, this.unseenProperties);
      this.bids = this.seats.map(() => 0);
      this.highestBid = 0;
      this.round++;
    } else if (type === 'bidPlaced') {
      this.weighBid(data.seat, inThousands(data.amount));
      this.bids[data.seat] = this.highestBid = inThousands(data.amount);
    } else if (type === 'passed') {
      this.weighBid(data.seat, 0);
    } else if (type === 'propertyTaken') {
      const taker = itemAt(this.seats, data.seat);
      taker.cash -= inThousands(data.paid);
      taker.hand = ascending([...taker.hand, data.card]);
      this.table = this.table.slice(1);
    } else if (type === 'checksOffered') {
      if (this.unseenChecks.length === this.params.checks.length) this.startSelling();
      this.turnUp(data.checks.map(inThousands), this.unseenChecks);
    } else if (type === 'propertiesSold') {
      for (const sale of data.sales) this.sell(sale);
    }
  }

  private turnUp(cards: readonly number[], unseen: number[]): void {
    this.table = cards;
    for (const card of cards) unseen.splice(unseen.indexOf(card), 1);
  }

  private weighBid(seat: Seat, bid: number): void {
    const { params, table } = this;
    const { cash } = itemAt(this.seats, seat);
    const ownBid = itemAt(this.bids, seat);
    const minBid = lowestBid(this.highestBid, ownBid, params);
    if (minBid > cash) return;

    const roundsLeft = params.rounds - this.round;
    const end = table.length;
    const position: BuyingPosition = {
      cards: table,
      first: 0,
      end,
      roundsLeft,
      cash,
      ownBid,
      minBid,
    };
    const ifRandom = bid === 0 ? 0.5 : 0.5 / (cash - minBid + 1);
    this.weigh(seat, ({ buying, randomRate }) => {
      const expected = chooseBid(buying, position, params);
      // A bid of another amount than the model predicts gets partial credit.
      const match = expected === bid ? 1 : expected > 0 && bid > 0 ? randomRate : 0;
      return (1 - randomRate) * match + randomRate * ifRandom;
    });
  }

  private startSelling(): void {
    for (const seat of this.seats) {
      const total = sum(seat.modelWeights);
      seat.modelWeights = OPPONENT_MODELS.map(
        ({ prior }, index) =>
          (CARRY_OVER * itemAt(seat.modelWeights, index)) / total + (1 - CARRY_OVER) * prior,
      );
    }
  }

  private sell({ seat, card, check }: Sale): void {
    const seller = itemAt(this.seats, seat);
    const { hand } = seller;
    this.weigh(seat, ({ selling, randomRate }) => {
      const keen = keenness(selling, this.table, 0, this.params);
      const expected = hand[placeToSell(selling, keen, hand, hand.length, this.params)];
      return (expected === card ? 1 - randomRate : 0) + randomRate / hand.length;
    });
    seller.hand = hand.filter((held) => held !== card);
    seller.checks += inThousands(check);
  }

  private weigh(seat: Seat, likelihood: (model: OpponentModel) => number): void {
    if (seat === this.me) return;
    const { modelWeights } = itemAt(this.seats, seat);
    OPPONENT_MODELS.forEach((model, index) => {
      modelWeights[index] = (modelWeights[index] as number) * likelihood(model);
    });
  }
}
