import { range } from '../../base/lists.js';
import { roundDown } from '../../base/money.js';
import { BID_STEP, CARDS_PER_PURCHASE, MARKETS } from '../../engine/high-bid/components.js';
import type { Action, HighBid, Legal } from '../../engine/high-bid/types.js';
import type { Turn } from '../strategy.js';
import type { Board, Purchase } from './board.js';
import { rulesOfThumb } from './candidates.js';
import { priceIn, type HeuristicPolicy } from './heuristic-policy.js';
import { setOf } from './params.js';
import { purchaseOf, saleOf, sellableSets } from './steady.js';

// What a review weighs a move against: far more than `expert` has time to search at the table.

/** How far above an open bid it may stay in, and above the minimum it may jump. */
export const STAYS = [0, 100, 200, 400, 700, 1200, 2000];
const JUMPS = [BID_STEP, 3 * BID_STEP];
const MOST_SEALED_BIDS = 24;

/** Every sensible move that is not the one played, or as good as. `board` is what the seat knows. */
export function alternativesTo(played: Action, turn: Turn<HighBid>, board: Board): Action[] {
  const policy = rulesOfThumb(turn, board);
  const essenceOf = (action: Action) => {
    const setIn = (card: string) => setOf(board.params, card).index;
    if (action.type === 'sell') return `sell ${setIn(action.card)}`;
    if (action.type === 'buy')
      return `buy ${action.market} ${action.cards.map(setIn).sort().join()}`;
    return `${action.type} ${'amount' in action ? action.amount : ''}`;
  };
  const moves = turn.legal.flatMap((entry) => movesOf(entry, turn, policy));
  const distinct = new Map(moves.map((move) => [essenceOf(move), move]));
  distinct.delete(essenceOf(played));
  // A bidder has not given up a jump that it can still make on its next turn.
  const nextBid = played.type === 'bid' ? played.amount + turn.seats * BID_STEP : Infinity;
  return [...distinct.values()].filter((move) => move.type !== 'bid' || move.amount < nextBid);
}

function movesOf(entry: Legal, turn: Turn<HighBid>, policy: HeuristicPolicy): Action[] {
  const unbeatable = roundDown(policy.richestRival(), BID_STEP);
  switch (entry.type) {
    case 'bid': {
      const { min, max } = entry;
      const jumps = [...JUMPS.map((jump) => min + jump), unbeatable];
      const useful = jumps.filter((amount) => amount > min && amount <= Math.min(max, unbeatable));
      return [min, ...useful].map((amount) => ({ type: 'bid', amount }));
    }
    case 'sealedBid':
      return spreadUpTo(Math.min(entry.max, unbeatable + BID_STEP)).map((amount) => ({
        type: 'sealedBid',
        amount,
      }));
    case 'sell': {
      const sellable = sellableSets(turn);
      const sets = policy.board.params.sets.filter(({ index }) => (sellable >> index) & 1);
      return sets.map((set) => saleOf(set, turn));
    }
    case 'buy':
      return basketsOf(policy).flatMap((basket) => purchaseOf(basket, turn) ?? []);
    default:
      return [entry];
  }
}

/** Closer together at the low end, where most bids are. */
function spreadUpTo(most: number): number[] {
  return range(0, MOST_SEALED_BIDS).map((step) =>
    roundDown(most * (step / MOST_SEALED_BIDS) ** 1.5, BID_STEP),
  );
}

/** From each market: its best basket for now and for a game that ends, and any that brings a set in. */
function basketsOf(policy: HeuristicPolicy): Purchase[] {
  const { board, hand } = policy;
  return MARKETS.flatMap((market) => {
    const best = [false, true].flatMap((ending) => {
      policy.refresh(ending);
      return policy.basketFrom(market, 0) ?? [];
    });
    const finishing = board.params.sets.flatMap((set) => {
      const pieces = Math.min(CARDS_PER_PURCHASE, board.inMarket(market, set));
      if (pieces === 0 || hand.count(set) + pieces < set.size - 1) return [];
      return {
        market,
        sets: range(1, pieces).map(() => set),
        price: pieces * priceIn(market, set),
      };
    });
    return [...best, ...finishing];
  });
}
