import { itemAt, range, replaceAt } from '../../base/lists.js';
import type { Seat } from '../../engine/seats.js';
import type { AuctionsLeft } from './auctions-left.js';
import type { Auctions } from './auctions.js';
import { BidModels, type Belief } from './bid-models.js';
import type { BiddingPolicy } from './bidding-policy.js';
import { bestOf, utilityOf, type Rated, type Value } from './value.js';

/** A line of play is followed while its chance is at least one in this many. */
const LINES = 80;
/** Where a bid may be matched, each line is several times as long. */
const LINES_IF_MATCHING = 16;
/** Every bid is first searched with this share of the lines, and only the best few with all. */
const GLANCE = 0.05;
const SHORTLIST = 3;
/** The best of many estimates is flattered by their errors, so it must beat the policy's bid by this. */
const MARGIN = 0.015;

type Beliefs = readonly (readonly Belief[])[];

/**
 * Searches the rest of an auction for the seat whose turn it is: its own best moves against each
 * likely answer, weighed by its chance. It draws no random numbers, so it always gives one answer.
 */
export class AuctionSearch {
  private readonly seat: Seat;
  private readonly beliefs: Beliefs;
  private readonly rated = new Map<number, Rated>();

  constructor(
    private readonly now: Auctions,
    private readonly policy: BiddingPolicy,
    private readonly models: BidModels,
    private readonly auctionsLeft: AuctionsLeft,
    private readonly searchBudget: number,
  ) {
    this.seat = now.turn;
    this.beliefs = models.likeliest();
  }

  /** Of every bid that it can afford, and a pass. */
  best(): Rated {
    const { now, models, seat } = this;
    const shortlist = [0, ...range(now.minBid, now.bidder.cash)]
      .map((move) => ({ move, ...this.valueOfBid(move, GLANCE) }))
      .sort((a, b) => utilityOf(b) - utilityOf(a))
      .slice(0, SHORTLIST);
    const best = bestOf(shortlist.map(({ move }) => this.rate(move)));
    const usual = this.rate(this.policy.bid(now));
    return utilityOf(best) - utilityOf(usual) > MARGIN * models.doubtOf(seat) ? best : usual;
  }

  /** The same search, knowing nothing of how the rivals have bid. */
  againstStrangers(): AuctionSearch {
    const { now, policy, auctionsLeft, searchBudget } = this;
    const models = new BidModels(policy, now.params.seats);
    return new AuctionSearch(now, policy, models, auctionsLeft, searchBudget);
  }

  /** 0 is a pass. */
  rate(bid: number): Rated {
    const rated = this.rated.get(bid) ?? { move: bid, ...this.valueOfBid(bid, 1) };
    this.rated.set(bid, rated);
    return rated;
  }

  private valueOfBid(bid: number, share: number): Value {
    const lines = this.now.params.bidMayMatch ? LINES_IF_MATCHING : LINES;
    return this.valueOf(this.now.after(bid), this.beliefs, lines * share * this.searchBudget);
  }

  private valueOf(auctions: Auctions, beliefs: Beliefs, lines: number): Value {
    const { seat } = this;
    if (auctions.table.length === 0) return this.auctionsLeft.valueOf(auctions, seat);
    if (auctions.turn === seat) return this.valueOfOwnTurn(auctions, beliefs, lines);

    const value = { chance: 0, score: 0 };
    const { turn } = auctions;
    for (const next of this.models.forecast(auctions, itemAt(beliefs, turn), 1 / lines)) {
      const { chance, score } = this.valueOf(
        auctions.after(next.bid),
        replaceAt(beliefs, turn, next.beliefs),
        lines * next.chance,
      );
      value.chance += next.chance * chance;
      value.score += next.chance * score;
    }
    return value;
  }

  /** The best of a pass and the two lowest bids, while there are lines to share between them. */
  private valueOfOwnTurn(auctions: Auctions, beliefs: Beliefs, lines: number): Value {
    const { minBid, bidder } = auctions;
    const bids =
      lines < 2
        ? [this.policy.bid(auctions)]
        : [0, ...range(minBid, Math.min(bidder.cash, minBid + 1))];
    const each = bids.length > 1 ? lines / 2 : lines;
    return bestOf(bids.map((bid) => this.valueOf(auctions.after(bid), beliefs, each)));
  }
}
