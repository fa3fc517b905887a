import { itemAt, replaceAt } from '../base/lists.js';
import { dollars, roundDown } from '../base/money.js';
import type { Decision, GameEvent, Move, Mover, OpenAuction, StandingOrder } from './rules.js';
import { perSeat, seatsWhere, type Seat } from './seats.js';

export interface BidRange {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

export type AuctionAction =
  { readonly type: 'bid'; readonly amount: number } | { readonly type: 'pass' };

export type BidPlaced = GameEvent<'bidPlaced', { seat: Seat; amount: number; by: Mover }>;
export type Passed = GameEvent<'passed', { seat: Seat; by: Mover }>;

export const PASS = { type: 'pass' } as const;

/** A `seller` sits the auction out, and counts as having passed. */
export function startAuction(
  number: number,
  seats: number,
  opener: Seat,
  seller: Seat | null = null,
): OpenAuction {
  const passed = perSeat(seats, (seat) => seat === seller);
  const bids = perSeat(seats, () => 0);
  return { number, bids, passed, highBidder: null, turn: firstStillIn(passed, opener) };
}

export function afterBid(auction: OpenAuction, seat: Seat, amount: number): OpenAuction {
  const { number, passed } = auction;
  const bids = replaceAt(auction.bids, seat, amount);
  return { number, bids, passed, highBidder: seat, turn: firstStillIn(passed, seat + 1) };
}

export function afterPass(auction: OpenAuction, seat: Seat): OpenAuction {
  const { number, highBidder } = auction;
  const bids = replaceAt(auction.bids, seat, 0);
  const passed = replaceAt(auction.passed, seat, true);
  return { number, bids, passed, highBidder, turn: firstStillIn(passed, seat + 1) };
}

export function highestBid(auction: OpenAuction): number {
  return auction.highBidder === null ? 0 : itemAt(auction.bids, auction.highBidder);
}

export function stillIn(auction: OpenAuction): Seat[] {
  return seatsWhere(auction.passed, (passed) => !passed);
}

/** `min` may come out above `max`: then the seat cannot afford to bid. */
export function bidRange(min: number, cash: number, step: number): BidRange {
  return { min, max: roundDown(cash, step), step };
}

export function canBid({ min, max }: BidRange): boolean {
  return min <= max;
}

export function everyBid<Type>(type: Type, { min, max, step }: BidRange) {
  const bids = [];
  for (let amount = min; amount <= max; amount += step) bids.push({ type, amount });
  return bids;
}

/** For an encoding: allows up to `count` bids from `first` on: the lowest, and then each step above it. */
export function maskBids(range: BidRange, first: number, count: number, mask: Int8Array): void {
  const allowed = Math.min(count, (range.max - range.min) / range.step + 1);
  for (let raise = 0; raise < allowed; raise++) mask[first + raise] = 1;
}

/** Why `amount` is not in the range, or null if it is. */
export function faultOfBid(amount: number, range: BidRange): string | null {
  const { min, max, step } = range;
  if (!canBid(range)) return `You cannot afford the lowest bid, ${dollars(min)}: pass.`;
  if (amount < min) return `${dollars(amount)} is too low: bid at least ${dollars(min)}.`;
  if (amount % step !== 0) return `Bid a multiple of ${dollars(step)}, not ${dollars(amount)}.`;
  if (amount > max)
    return `${dollars(amount)} is more than your cash: bid at most ${dollars(max)}.`;
  return null;
}

export function decideBid(
  { seat, by }: Move,
  amount: number,
  range: BidRange,
): Decision<BidPlaced> {
  const illegal = faultOfBid(amount, range);
  return illegal ? { illegal } : { events: [{ type: 'bidPlaced', data: { seat, amount, by } }] };
}

export function auctionMoveOf(event: BidPlaced | Passed): Move<AuctionAction> {
  const { seat, by } = event.data;
  const action =
    event.type === 'passed' ? PASS : { type: 'bid' as const, amount: event.data.amount };
  return { seat, action, by };
}

/** The fields of `auctionView`, all public. */
export function showAuction(auction: OpenAuction | null, seats: number) {
  return {
    auction: auction?.number ?? null,
    bids: auction?.bids ?? perSeat(seats, () => 0),
    highBidder: auction?.highBidder ?? null,
    passed: auction?.passed ?? perSeat(seats, () => false),
  };
}

/** Both events are public in full. */
export function showAuctionEvent(event: BidPlaced | Passed): object {
  const { seat, by } = event.data;
  return event.type === 'passed' ? { seat, by } : { seat, amount: event.data.amount, by };
}

export function raiseOrPass(range: BidRange, order: StandingOrder): AuctionAction {
  return canBid(range) && range.min <= order.max ? { type: 'bid', amount: range.min } : PASS;
}

function firstStillIn(passed: readonly boolean[], from: Seat): Seat | null {
  for (let step = 0; step < passed.length; step++) {
    const seat = (from + step) % passed.length;
    if (!passed[seat]) return seat;
  }
  return null;
}
