import { itemAt, sum } from '../../base/lists.js';
import { BUYER_VALUE, HAND_SIZE, MARKETS, type Market } from '../../engine/high-bid/components.js';
import type { HighBid } from '../../engine/high-bid/types.js';
import { perSeat, type Seat } from '../../engine/seats.js';
import type { Turn } from '../strategy.js';
import { firstIn, setOf, paramsOf, withSet, type SetInfo, type GameParams } from './params.js';

// A compact, mutable game state, because a search copies and plays out thousands of them.

export interface Purchase {
  readonly market: Market;
  /** An entry for each piece. */
  readonly sets: readonly SetInfo[];
  readonly price: number;
}

/** One seat's possessions. Arrays are indexed by `SetInfo.index`. */
export class Hand {
  cash = 0;
  buyers = 0;
  cards = 0;
  /** How many sets it holds exactly one piece of. */
  singles = 0;
  /** Masks of the sets with any piece held, those one short, and those one or two short. */
  begun = 0;
  oneShort = 0;
  nearlyDone = 0;
  completedValue = 0;
  readonly held: Int8Array;
  /** The part of `held` that everyone has seen come into the hand. */
  readonly shown: Int8Array;
  shownCards = 0;

  constructor(private readonly sets: readonly SetInfo[]) {
    this.held = new Int8Array(sets.length);
    this.shown = new Int8Array(sets.length);
  }

  count(set: SetInfo): number {
    return this.held[set.index] as number;
  }

  add(set: SetInfo, pieces: number): void {
    const before = this.count(set);
    const after = before + pieces;
    const missing = set.size - after;
    this.held[set.index] = after;
    this.cards += pieces;
    this.singles += Number(after === 1) - Number(before === 1);
    this.begun = withSet(this.begun, set, after > 0);
    this.oneShort = withSet(this.oneShort, set, missing === 1);
    this.nearlyDone = withSet(this.nearlyDone, set, missing === 1 || missing === 2);
    this.completedValue += set.value * (Number(after === set.size) - Number(before === set.size));
  }

  /** How many of its Buyers, plus `extra`, are left for `set` after completing dearer sets. */
  buyersFreeFor(set: SetInfo, extra: number): number {
    let free = this.buyers + extra;
    const dearer = this.oneShort & ((1 << set.index) - 1);
    for (let rest = dearer; rest !== 0 && free > 0; rest &= rest - 1) free--;
    return free;
  }

  /** Whether its pieces of `set` count: the set is whole, or a Buyer completes it. */
  scores(set: SetInfo): boolean {
    const missing = set.size - this.count(set);
    return missing === 0 || (missing === 1 && this.buyersFreeFor(set, 0) > 0);
  }

  callValue(): number {
    return this.total(0);
  }

  score(): number {
    return this.total(BUYER_VALUE);
  }

  copy(other: Hand): void {
    this.cash = other.cash;
    this.buyers = other.buyers;
    this.cards = other.cards;
    this.singles = other.singles;
    this.begun = other.begun;
    this.oneShort = other.oneShort;
    this.nearlyDone = other.nearlyDone;
    this.completedValue = other.completedValue;
    this.shownCards = other.shownCards;
    this.held.set(other.held);
    this.shown.set(other.shown);
  }

  private total(perSpareBuyer: number): number {
    let total = this.cash + this.completedValue;
    let spare = this.buyers;
    for (let rest = this.oneShort; rest !== 0 && spare > 0; rest &= rest - 1, spare--) {
      total += firstIn(rest, this.sets).value;
    }
    return total + spare * perSpareBuyer;
  }
}

export class Board {
  lotsLeft = 0;
  buyersLeft = 0;
  opener = 0;
  /** With `holdNewLot`: the set of the piece that the trader has just won, and may not sell. */
  newLot: SetInfo | null = null;
  /** In all hands together. */
  cardsHeld = 0;
  cardsShown = 0;
  readonly lotsAtStart: number;
  readonly hands: readonly Hand[];
  /** By set: pieces in any market, and pieces known to be in any hand. */
  readonly stocked: Int8Array;
  readonly shown: Int8Array;
  private readonly stock: Int8Array;
  /** By market: a mask of the sets that it has a piece of. */
  private readonly ranges = new Int32Array(MARKETS.length);

  constructor(
    readonly params: GameParams,
    seats: number,
  ) {
    const { sets, cards } = params;
    this.lotsAtStart = cards.size - seats * HAND_SIZE;
    this.hands = perSeat(seats, () => new Hand(sets));
    this.stocked = new Int8Array(sets.length);
    this.shown = new Int8Array(sets.length);
    this.stock = new Int8Array(sets.length * MARKETS.length);
  }

  inMarket(market: Market, set: SetInfo): number {
    return this.stock[shelfOf(market, set)] as number;
  }

  setsIn(market: Market): number {
    return this.ranges[placeOf(market)] as number;
  }

  restock(market: Market, set: SetInfo, pieces: number): void {
    const stock = this.inMarket(market, set) + pieces;
    this.stock[shelfOf(market, set)] = stock;
    this.ranges[placeOf(market)] = withSet(this.setsIn(market), set, stock > 0);
    this.stocked[set.index] = (this.stocked[set.index] as number) + pieces;
  }

  /** Adds cards to a hand in public view, or removes them if `pieces` is negative. */
  move(hand: Hand, set: SetInfo, pieces: number): void {
    const shown = Math.max(pieces, -(hand.shown[set.index] as number));
    hand.add(set, pieces);
    hand.shown[set.index] = (hand.shown[set.index] as number) + shown;
    hand.shownCards += shown;
    this.shown[set.index] = (this.shown[set.index] as number) + shown;
    this.cardsHeld += pieces;
    this.cardsShown += shown;
  }

  /** Makes a purchase. A `direction` of -1 takes it back. */
  buy(hand: Hand, { market, sets, price }: Purchase, direction: 1 | -1): void {
    hand.cash -= direction * price;
    hand.buyers -= direction;
    for (const set of sets) {
      this.restock(market, set, -direction);
      this.move(hand, set, direction);
    }
  }

  passOpening(): void {
    this.opener = (this.opener + 1) % this.hands.length;
  }

  /** `won` is the set of the bank's lot that the trader took, or null if nobody bid. */
  startTrade(won: SetInfo | null): void {
    this.newLot = this.params.holdNewLot ? won : null;
  }

  /** Whether the trader, whose hand this is, has a piece of `set` that it may sell. */
  maySell(hand: Hand, set: SetInfo): boolean {
    return hand.count(set) > Number(set === this.newLot);
  }

  bestScoreBesides(hand: Hand): number {
    let best = 0;
    for (const rival of this.hands) if (rival !== hand) best = Math.max(best, rival.score());
    return best;
  }

  /** If the game ended now: 1 for a win, a part of 1 for a shared one, and 0 for a loss. */
  shareOfWin(seat: Seat): number {
    const mine = itemAt(this.hands, seat);
    const leads = this.hands.map((hand) => mine.score() - hand.score() || mine.cash - hand.cash);
    return Math.min(...leads) < 0 ? 0 : 1 / leads.filter((lead) => lead === 0).length;
  }

  copy(other: Board): void {
    this.lotsLeft = other.lotsLeft;
    this.buyersLeft = other.buyersLeft;
    this.opener = other.opener;
    this.newLot = other.newLot;
    this.cardsHeld = other.cardsHeld;
    this.cardsShown = other.cardsShown;
    this.stocked.set(other.stocked);
    this.shown.set(other.shown);
    this.stock.set(other.stock);
    this.ranges.set(other.ranges);
    this.hands.forEach((hand, seat) => hand.copy(other.hands[seat] as Hand));
  }
}

/** The board from the current view alone, with no history: other hands are only a count. */
export function boardInView({ seat, seats, options, view }: Turn<HighBid>): Board {
  const params = paramsOf(options);
  const board = new Board(params, seats);
  board.lotsLeft = view.lotsLeft;
  board.buyersLeft = view.buyersLeft;
  board.opener = view.opener;
  board.cardsHeld = sum(view.handSizes);
  for (const market of MARKETS) {
    for (const card of view.markets[market]) board.restock(market, setOf(params, card), 1);
  }
  const mine = itemAt(board.hands, seat);
  mine.cash = view.mine?.cash ?? 0;
  mine.buyers = itemAt(view.buyers, seat);
  for (const card of view.mine?.cards ?? []) mine.add(setOf(params, card), 1);
  return board;
}

function shelfOf(market: Market, set: SetInfo): number {
  return set.index * MARKETS.length + placeOf(market);
}

function placeOf(market: Market): number {
  return ((market / MARKETS[0]) | 0) - 1;
}
