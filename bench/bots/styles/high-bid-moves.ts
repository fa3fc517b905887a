import { sum } from '../../../src/base/lists.js';
import { roundDown } from '../../../src/base/money.js';
import { findLegal, type Turn } from '../../../src/bots/strategy.js';
import type { CardId } from '../../../src/engine/high-bid/catalogue.js';
import {
  CALL_THRESHOLD,
  SALES_PER_TRADE,
  STARTING_CASH,
} from '../../../src/engine/high-bid/components.js';
import { scoreOf } from '../../../src/engine/high-bid/scoring.js';
import type { Action, HighBid } from '../../../src/engine/high-bid/types.js';
import { PASS } from '../../../src/engine/open-auction.js';
import { holdingOf, piecesOf, resaleOf, setOf } from './high-bid.js';
import { bestOf, clamp } from './maths.js';

// Turns a High Bid style's judgement into legal moves.

/** What a hand is worth to a style, in dollars. */
export type Appraisal = (cards: readonly CardId[], buyers: number) => number;

/** Bids `limit` if sealed. In the open it stays in up to `limit`, and jumps to a share of it. */
export function bidUpTo({ legal }: Turn<HighBid>, limit: number, jump = 0): Action {
  const sealed = findLegal(legal, 'sealedBid');
  if (sealed) {
    return { type: 'sealedBid', amount: clamp(roundDown(limit, sealed.step), 0, sealed.max) };
  }
  const open = findLegal(legal, 'bid');
  if (!open || open.min > limit) return PASS;
  return { type: 'bid', amount: clamp(roundDown(limit * jump, open.step), open.min, open.max) };
}

/** A piece can be sold later too, so a seat with cash does well to wait and see. */
export interface Selling {
  /** With half its first cash, it sells a piece that adds less than this share of what it fetches. */
  readonly eagerness: number;
  /** How fast that share grows as its cash runs short. */
  readonly cashNeed: number;
}

/**
 * Sells, makes the best purchase, then calls the end if it may and `wantsEnd`. When the game is about
 * to end, only the score counts.
 */
export function trade(
  turn: Turn<HighBid>,
  appraise: Appraisal,
  { eagerness, cashNeed }: Selling,
  wantsEnd = true,
): Action {
  const { view, options, legal } = turn;
  const score: Appraisal = (cards, buyers) =>
    scoreOf(options.catalogue, { cash: 0, cards, buyers });
  const calls = wantsEnd && findLegal(legal, 'callEnd') !== undefined;
  if (calls || view.lotsLeft === 0) {
    return sale(turn, score, 1) ?? purchase(turn, score) ?? { type: calls ? 'callEnd' : 'done' };
  }
  const shortage = STARTING_CASH / (holdingOf(turn).cash + STARTING_CASH / 2);
  return (
    sale(turn, appraise, eagerness * shortage ** cashNeed) ??
    (wantsEnd && salesMayReachCall(turn) ? sale(turn, score, 1) : null) ??
    purchase(turn, appraise) ?? { type: 'done' }
  );
}

function salesMayReachCall(turn: Turn<HighBid>): boolean {
  const { mine, trade } = turn.view;
  const card = mine?.cards[0];
  if (!mine || !trade || card === undefined) return false;
  return mine.callValue + trade.salesLeft * resaleOf(turn, card) > CALL_THRESHOLD;
}

function sale(turn: Turn<HighBid>, worth: Appraisal, cashWeight: number): Action | null {
  const sellable = findLegal(turn.legal, 'sell')?.cards;
  if (!sellable) return null;
  const { cards, buyers } = holdingOf(turn);
  const now = worth(cards, buyers);
  const sales = sellable.map((card) => {
    const rest = cards.filter((held) => held !== card);
    return { card, gain: cashWeight * resaleOf(turn, card) + worth(rest, buyers) - now };
  });
  const { card, gain } = bestOf(sales, (option) => option.gain);
  return gain > 0 ? { type: 'sell', card } : null;
}

/** Considers the pieces of one set at a time. A market lists them side by side. */
function purchase(turn: Turn<HighBid>, worth: Appraisal): Action | null {
  const buy = findLegal(turn.legal, 'buy');
  if (!buy) return null;
  const { cards, buyers } = holdingOf(turn);
  let best: Action | null = null;
  let most = worth(cards, buyers);
  for (const { market, offers } of buy.markets) {
    offers.forEach((first, index) => {
      const set = setOf(turn, first.card);
      const run = offers.slice(index, index + buy.maxCards);
      const ofSet = run.filter(({ card }) => setOf(turn, card) === set);
      // One piece would only do what the Buyer does already.
      if (ofSet.length < 2) return;
      const price = sum(ofSet.map((offer) => offer.price));
      const bought = ofSet.map(({ card }) => card);
      const after = worth([...cards, ...bought], buyers - 1) - price;
      if (price > buy.budget || after <= most) return;
      most = after;
      best = { type: 'buy', market, cards: bought };
    });
  }
  return best;
}

/** How many lone pieces the seat could sell in the trade that this lot brings. */
export function salesWithLot(turn: Turn<HighBid>): number {
  if (turn.view.lot?.seller !== null) return 0;
  const lone = piecesOf(turn, holdingOf(turn).cards).filter((held) => held === 1);
  return Math.min(SALES_PER_TRADE, lone.length);
}

/** What the lot adds to the seat's hand, plus `resale` times what its piece can be sold on for. */
export function gainFromLot(turn: Turn<HighBid>, appraise: Appraisal, resale: number): number {
  const { lot } = turn.view;
  if (!lot) return 0;
  const { cards, buyers } = holdingOf(turn);
  const won = appraise([...cards, lot.card], buyers + Number(lot.withBuyer));
  return won - appraise(cards, buyers) + resale * resaleOf(turn, lot.card);
}
