import { itemAt } from '../../base/lists.js';
import type { Action, ForSale } from '../../engine/for-sale/types.js';
import type { Seat } from '../../engine/seats.js';
import { Network } from '../network.js';
import type { RandomSource } from '../random-source.js';
import { pickBy } from '../regret-matching.js';
import { findLegal, type Turn } from '../strategy.js';
import { AuctionSearch } from './auction-search.js';
import auctionWeights from './auction-weights.json' with { type: 'json' };
import { AuctionsLeft } from './auctions-left.js';
import { BidModels } from './bid-models.js';
import { BiddingPolicy } from './bidding-policy.js';
import biddingWeights from './bidding-weights.json' with { type: 'json' };
import { auctionsOf, salesOf, type Seen } from './knowledge.js';
import { paramsOf } from './params.js';
import { predictSales } from './sale-models.js';
import { searchSale } from './sale-search.js';
import { SellingRound } from './selling-round.js';
import { bidOrPass } from './steady.js';

const biddingNetwork = new Network(biddingWeights);
export const auctionNetwork = new Network(auctionWeights);

export function expert(turn: Turn<ForSale>, rng: RandomSource, searchBudget = 1): Action {
  if (turn.view.phase === 'buying') return bidOrPass(searchAuction(turn, searchBudget).best().move);
  const hand = findLegal(turn.legal, 'select')?.cards;
  if (hand?.length === 1) return { type: 'select', card: itemAt(hand, 0) };
  const { sales, mix } = solveSale(turn, searchBudget);
  return { type: 'select', card: itemAt(sales, pickBy(mix, rng)).move };
}

export function searchAuction(turn: Turn<ForSale>, searchBudget: number): AuctionSearch {
  const { auctions, policy, models } = watchBids(turn);
  const auctionsLeft = new AuctionsLeft(auctionNetwork, auctions);
  return new AuctionSearch(auctions, policy, models, auctionsLeft, searchBudget);
}

export function solveSale(turn: Turn<ForSale>, searchBudget: number) {
  const { params, models } = watchBids(turn);
  const { position, past } = salesOf(turn);
  const round = new SellingRound(position);
  const predicted = predictSales(round, past, models.chancesOfHabit(), params, searchBudget);
  return { round, ...searchSale(round, turn.seat, predicted, searchBudget) };
}

/** Learns from everyone's bids but `seat`'s. */
export function watchBids(turn: Seen & { readonly seat?: Seat }) {
  const params = paramsOf(turn.options, turn.seats);
  const policy = new BiddingPolicy(biddingNetwork, params);
  const models = new BidModels(policy, turn.seats);
  const auctions = auctionsOf(turn, (before, bid) => {
    if (before.turn !== turn.seat) models.see(before, bid);
  });
  return { params, policy, models, auctions };
}
