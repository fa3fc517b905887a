import { itemAt, range } from '../../base/lists.js';
import { roundDown } from '../../base/money.js';
import { BID_STEP } from '../../engine/high-bid/components.js';
import type { HighBid } from '../../engine/high-bid/types.js';
import { PASS } from '../../engine/open-auction.js';
import { findLegal, type Turn } from '../strategy.js';
import type { Board } from './board.js';
import { HeuristicPolicy } from './heuristic-policy.js';
import { planOf, setOnOffer, type FollowUp, type Plan } from './plans.js';
import { purchaseOf, saleOf, sellableSets } from './steady.js';
import { CARD_COUNTER } from './styles.js';
import type { Trader } from './trader.js';

// Picks the moves worth searching, with the help of rules of thumb.

/** With no search, it bids below this share of what rules of thumb would. */
const BARGAIN = 0.4;
/** How far above an open bid it considers staying in. */
const STAYS = [0, 200, 600];
const MOST_SEALED_BIDS = 16;
/** The range of its sealed bids, as shares of what rules of thumb would bid. */
const SEALED_SHARES = { least: 0.4, most: 2.2 };

export function candidateBids(turn: Turn<HighBid>, board: Board): Plan[] {
  const sealed = findLegal(turn.legal, 'sealedBid');
  if (sealed) {
    const policy = rulesOfThumb(turn, board);
    const limit = policy.limitFor(setOnOffer(turn), true, true);
    const enough = Math.min(sealed.max, policy.richestRival() + BID_STEP);
    return sealedAmounts(limit, enough).map((amount) =>
      planOf(turn, { type: 'sealedBid', amount }),
    );
  }

  const open = findLegal(turn.legal, 'bid');
  if (!open) return [planOf(turn, PASS)];
  const bid = { type: 'bid', amount: open.min } as const;
  const raises = staysAfter(open.min, turn, STAYS).map((stay) => planOf(turn, bid, stay));
  return isBargain(turn, board) ? raises.slice(0, 1) : [planOf(turn, PASS), ...raises];
}

/** Whether the least open bid is plainly worth making. */
export function isBargain(turn: Turn<HighBid>, board: Board): boolean {
  const limit = rulesOfThumb(turn, board).limitFor(setOnOffer(turn), false, !turn.view.trade);
  return (findLegal(turn.legal, 'bid')?.min ?? Infinity) <= limit * BARGAIN;
}

export function rulesOfThumb({ seat }: Turn<HighBid>, board: Board): HeuristicPolicy {
  return new HeuristicPolicy(board, itemAt(board.hands, seat), CARD_COUNTER);
}

/** The limits up to which a bidder might stay in: each of `stays` above its bid, if it can pay. */
export function staysAfter(
  amount: number,
  { legal }: Turn<HighBid>,
  stays: readonly number[],
): FollowUp[] {
  const most = findLegal(legal, 'bid')?.max ?? amount;
  const limits = new Set(stays.map((more) => Math.min(amount + more, most)));
  return [...limits].map((limit) => ({ limit }));
}

function sealedAmounts(limit: number, enough: number): number[] {
  const least = limit * SEALED_SHARES.least;
  const most = Math.min(enough, limit * SEALED_SHARES.most + 4 * BID_STEP);
  const spread = range(0, MOST_SEALED_BIDS - 1).map(
    (step) => least + ((most - least) * step) / (MOST_SEALED_BIDS - 1),
  );
  const amounts = [limit, ...spread, enough].map((amount) => Math.min(amount, enough));
  return [...new Set(amounts.map((amount) => roundDown(amount, BID_STEP)))];
}

export function candidateTrades(turn: Turn<HighBid>, trader: Trader): Plan[] {
  const sellable = sellableSets(turn);
  const sets = new Set([...trader.likelySales(sellable), ...trader.dearestSpares(sellable, 1)]);
  const baskets = findLegal(turn.legal, 'buy') ? trader.likelyPurchases() : [];
  const actions = [
    ...(findLegal(turn.legal, 'callEnd') ? [{ type: 'callEnd' } as const] : []),
    { type: 'done' } as const,
    ...baskets.flatMap((basket) => purchaseOf(basket, turn) ?? []),
    ...[...sets].map((set) => saleOf(set, turn)),
  ];
  return actions.map((action) => planOf(turn, action));
}
