import type { GameParams } from './params.js';

/** A seat's turn in an auction. Money is in thousands. */
export interface BuyingPosition {
  /** The properties still on offer, ascending. */
  table: readonly number[];
  /** Auctions to come after this one. */
  roundsLeft: number;
  cash: number;
  ownBid: number;
  minBid: number;
}

export interface BuyingStyle {
  /**
   * The expected gain from staying in, as weights on how much better than the lowest card these
   * are: the next card, the best card, and the mean of all but the lowest.
   */
  readonly nextCard: number;
  readonly bestCard: number;
  readonly meanCard: number;
  /** Replaces those three when two players are left: the weight on the best card. */
  readonly duel: number;
  /** Thousands worth paying whatever is on the table. */
  readonly eagerness: number;
  /** Like `eagerness`, but as a share of its cash per remaining auction. */
  readonly allowance: number;
  /** How far cash above or below an even pace of spending moves the price. */
  readonly pacing: number;
  /** The most that `pacing` may multiply a price by. Capped, as unspent cash still scores. */
  readonly maxPacing: number;
  /**
   * Sets the assumed chance of paying the whole bid: twice this, divided by the rivals still in.
   */
  readonly commitment: number;
  /** How much it discounts a raise by what passing would cost anyway. */
  readonly sunkCost: number;
  /** It bids above the minimum up to this share of its limit, to price the others out. */
  readonly jump: number;
  /** Like `jump`, for a step that would not raise the cost of passing later. */
  readonly freeJump: number;
  /** The extra share that it pays for each seat beyond four. */
  readonly tableSize: number;
}

/** The bid to make, or 0 to pass. It stays in while a better card is worth the extra cost. */
export function chooseBid(
  style: BuyingStyle,
  position: BuyingPosition,
  params: GameParams,
): number {
  const { cash, minBid } = position;
  if (minBid > cash) return 0;
  const worth = worthOfStaying(style, position, params);
  if (costOfStaying(style, position, params, minBid) > worth) return 0;
  let bid = minBid;
  for (; bid < cash; bid++) {
    const isFree = params.passingCosts[bid + 1] === params.passingCosts[bid];
    const share = isFree ? style.freeJump : style.jump;
    if (costOfStaying(style, position, params, bid + 1) > worth * share) break;
  }
  return bid;
}

function worthOfStaying(style: BuyingStyle, position: BuyingPosition, params: GameParams): number {
  const { table } = position;
  const lowest = worthOf(table[0], params);
  const best = worthOf(table[table.length - 1], params) - lowest;
  let gain = style.duel * best;
  if (table.length > 2) {
    let total = 0;
    for (let place = 1; place < table.length; place++) {
      total += worthOf(table[place], params) - lowest;
    }
    gain =
      style.nextCard * (worthOf(table[1], params) - lowest) +
      style.bestCard * best +
      (style.meanCard * total) / (table.length - 1);
  }
  const evenPace = (params.startingCash * (position.roundsLeft + 1)) / params.rounds;
  const wealth = Math.min(style.maxPacing, 1 + style.pacing * (position.cash / evenPace - 1));
  const regardless =
    style.eagerness + (style.allowance * position.cash) / (position.roundsLeft + 1);
  return regardless + gain * wealth * (1 + style.tableSize * (params.seats - 4));
}

/** What a bid is expected to cost beyond passing now. */
function costOfStaying(
  style: BuyingStyle,
  position: BuyingPosition,
  params: GameParams,
  bid: number,
): number {
  const rivals = position.table.length - 1;
  const paysInFull = rivals === 1 ? 1 : Math.min(1, (2 * style.commitment) / rivals);
  const ifOutbid = params.passingCosts[bid] as number;
  return (
    ifOutbid +
    paysInFull * (bid - ifOutbid) -
    style.sunkCost * (params.passingCosts[position.ownBid] as number)
  );
}

function worthOf(card: number | undefined, { worths }: GameParams): number {
  return worths[card as number] as number;
}
