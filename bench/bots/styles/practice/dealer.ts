import { itemAt, sum } from '../../../../src/base/lists.js';
import type { RandomSource } from '../../../../src/bots/random-source.js';
import type { Turn } from '../../../../src/bots/strategy.js';
import { BID_STEP, BUYER_VALUE } from '../../../../src/engine/high-bid/components.js';
import { scoreOf } from '../../../../src/engine/high-bid/scoring.js';
import type { Action, HighBid } from '../../../../src/engine/high-bid/types.js';
import { bidUpTo, trade } from '../high-bid-moves.js';
import { holdingOf, marketCards, piecesOf, resaleOf, rivalsOf, setOf } from '../high-bid.js';
import { style, type Values } from '../style.js';

// High Bid. Commits to the few sets that can still be completed and pay best, and treats every
// other piece as stock to turn over. It jump-bids, and never offers more than a rival could.

const PARAMETERS = {
  /** A set's promise is its value times this for each piece that it lacks, a Buyer aside. */
  odds: [0.15, 0.35, 0.55],
  /** The share of the promise left when no piece can spare it a Buyer, or none is in hand. */
  noSlack: [0.2, 0.82, 1],
  noBuyer: [0.2, 0.61, 1],
  /** The least promise, for each piece held, that makes a set a target. */
  threshold: [0, 10, 150],
  /** What it pays: of a target's promise, of stock's resale, and for each piece it could unload. */
  targetShare: [0.1, 0.26, 0.9],
  stockShare: [0.6, 1.3, 1.5],
  perStock: [0, 10, 40],
  /** For a Buyer: a flat sum, and a share of the best promise that it would serve. */
  buyerPrice: [100, 290, 500],
  buyerShare: [0, 0.13, 0.3],
  /** The most of its cash that goes on a lot that does not raise its score by as much. */
  stake: [0.3, 0.86, 1],
  eagerness: [0, 0.43, 0.8],
  cashNeed: [1, 4.9, 6],
  jump: [0.2, 0.35, 0.9],
  noise: [0.05, 0.11, 0.3],
} as const;
type Traits = Values<keyof typeof PARAMETERS>;

export const dealer = style('dealer', 'high-bid', PARAMETERS, play);

function play(turn: Turn<HighBid>, rng: RandomSource, traits: Traits): Action {
  const { lot, mine } = turn.view;
  const { catalogue } = turn.options;
  const { cash, cards, buyers } = holdingOf(turn);
  const rivals = rivalsOf(turn);
  const lost = piecesOf(turn, marketCards(turn).concat(...rivals.map((rival) => rival.cards)));

  /** 0 for a set that is not a target. */
  function promiseOf(held: number, set: number): number {
    const { value, pieces } = itemAt(catalogue, set);
    const missing = pieces.length - held;
    if (missing === 0) return value;
    const gone = Math.min(missing, itemAt(lost, set));
    if (held === 0 || (gone > 1 && missing > 1)) return 0;
    const promise =
      value *
      traits.odds ** (missing - 1) *
      (gone > 0 && missing > 1 ? traits.noSlack : 1) *
      (buyers > 0 ? 1 : traits.noBuyer);
    return promise > traits.threshold * held ? promise : 0;
  }

  if (!lot) {
    return trade(
      turn,
      (hand, spare) => sum(piecesOf(turn, hand).map(promiseOf)) + spare * BUYER_VALUE,
      traits,
    );
  }

  const pieces = piecesOf(turn, cards);
  const promises = pieces.map(promiseOf);
  const set = setOf(turn, lot.card);
  const promise = promiseOf(itemAt(pieces, set) + 1, set);
  const stock = sum(pieces.filter((_, each) => promises[each] === 0));
  let limit =
    promise * (1 - traits.odds) * traits.targetShare + resaleOf(turn, lot.card) * traits.stockShare;
  if (lot.seller === null) limit += traits.perStock * Math.min(3, stock);
  if (lot.withBuyer) {
    const open = promises.filter((_, each) => pieces[each] !== catalogue[each]?.pieces.length);
    const served = open.sort((a, b) => b - a)[buyers] ?? 0;
    limit += traits.buyerPrice + traits.buyerShare * served;
    limit *= 1 + traits.noise * rng.between(-1, 1);
  }

  const won = { cash, cards: [...cards, lot.card], buyers: buyers + Number(lot.withBuyer) };
  const sure = scoreOf(catalogue, won) - (mine?.score ?? 0);
  const enough = Math.max(...rivals.map((rival) => rival.cash)) + BID_STEP;
  return bidUpTo(turn, Math.min(limit, Math.max(sure, cash * traits.stake), enough), traits.jump);
}
