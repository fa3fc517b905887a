import { itemAt } from '../../base/lists.js';
import type { Action, ForSale } from '../../engine/for-sale/types.js';
import type { RandomSource } from '../random-source.js';
import { noLoss, type Judgement, type Position, type Turn } from '../strategy.js';
import { AuctionsLeft } from './auctions-left.js';
import { auctionNetwork, searchAuction, solveSale } from './expert.js';
import { ownersOf } from './hand-worth.js';
import { auctionsOf, salesOf } from './knowledge.js';
import { inDollars, inThousands } from './params.js';
import { rateSales } from './sale-search.js';
import { SalesLeft } from './sales-left.js';
import { moneyOf } from './selling-round.js';
import { bidOrPass } from './steady.js';
import { bestOf, type Value } from './value.js';

/** In thousands. */
const LEAST_MONEY_COST = 1.5;

/**
 * The advice is from `expert`'s own search, which guesses at the rivals from their play. The guess
 * may be wrong, and flatters the move that it chose, so half of the price is set without it.
 */
export function judge(
  turn: Turn<ForSale>,
  played: Action,
  _rng: RandomSource,
  searchBudget = 1,
): Judgement<Action> {
  return played.type === 'select'
    ? judgeSale(turn, played.card, searchBudget)
    : judgeBid(turn, played.type === 'bid' ? inThousands(played.amount) : 0, searchBudget);
}

export function chances({ seats, options, events }: Position<ForSale>): number[] {
  const seen = { seats, options, events: () => events };
  const auctions = auctionsOf(seen);
  if (!auctions.isOver) {
    return [...new AuctionsLeft(auctionNetwork, auctions).estimate(auctions).chances];
  }
  const { position } = salesOf(seen);
  const { hands, unseenChecks } = position;
  const salesLeft = new SalesLeft(seats, itemAt(hands, 0).length, unseenChecks);
  return [...salesLeft.estimate(moneyOf(position), ownersOf(hands)).chances];
}

function judgeBid(turn: Turn<ForSale>, played: number, searchBudget: number) {
  const search = searchAuction(turn, searchBudget);
  const { move: best } = bestOf([search.rate(played), search.best()]);
  if (best === played) return noLoss(bidOrPass(played));
  const blind = search.againstStrangers();
  const valueOf = (bid: number) => meanOf(search.rate(bid), blind.rate(bid));
  return judgementOf(bidOrPass(best), valueOf(best), valueOf(played));
}

function judgeSale(turn: Turn<ForSale>, card: number, searchBudget: number) {
  const { round, sales, mix } = solveSale(turn, searchBudget);
  const played = sales.findIndex(({ move }) => move === card);
  if (itemAt(mix, played) > 0) return noLoss<Action>({ type: 'select', card });
  const best = bestOf(sales);
  const atRandom = round.position.hands.map((hand) => hand.map(() => 1 / hand.length));
  const blind = rateSales(round, turn.seat, atRandom);
  const valueOf = (place: number) => meanOf(itemAt(sales, place), itemAt(blind, place));
  const advice = { type: 'select', card: best.move } as const;
  return judgementOf(advice, valueOf(sales.indexOf(best)), valueOf(played));
}

function meanOf(one: Value, other: Value): Value {
  return { chance: (one.chance + other.chance) / 2, score: (one.score + other.score) / 2 };
}

function judgementOf(best: Action, ifBest: Value, ifPlayed: Value): Judgement<Action> {
  const lost = ifBest.score - ifPlayed.score;
  return {
    best,
    cost: ifBest.chance - ifPlayed.chance,
    error: 0,
    chance: ifBest.chance,
    moneyCost: lost >= LEAST_MONEY_COST ? inDollars(Math.round(lost)) : null,
  };
}
