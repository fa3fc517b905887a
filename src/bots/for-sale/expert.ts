import type { Action, ForSale } from '../../engine/for-sale/types.js';
import { itemAt, range } from '../../engine/lists.js';
import { PASS } from '../../engine/open-auction.js';
import type { RandomSource } from '../random-source.js';
import { bestChoice } from '../search.js';
import { findLegal, type Turn } from '../strategy.js';
import { BuyingPlayout } from './buying-playout.js';
import { knowledgeOf } from './knowledge.js';
import { SellingPlayout } from './selling-playout.js';
import { bidOrPass } from './steady.js';
import { inThousands, paramsOf } from './params.js';

const PLAYOUTS = 3000;
/** The most, in thousands, that it considers bidding above the minimum. */
const LONGEST_JUMP = 6;

export function expert(turn: Turn<ForSale>, rng: RandomSource, searchBudget = 1): Action {
  const playouts = PLAYOUTS * searchBudget;
  const params = paramsOf(turn.options, turn.seats);
  const hand = findLegal(turn.legal, 'select')?.cards;
  if (hand) {
    const playout = new SellingPlayout(turn, params, knowledgeOf(turn, params));
    const place = bestChoice(range(0, hand.length - 1), playout, playouts, rng);
    return { type: 'select', card: itemAt(hand, place) };
  }

  const bid = findLegal(turn.legal, 'bid');
  if (!bid) return PASS;
  const min = inThousands(bid.min);
  const bids = range(min, Math.min(min + LONGEST_JUMP, inThousands(bid.max)));
  const playout = new BuyingPlayout(turn, params, knowledgeOf(turn, params));
  return bidOrPass(bestChoice([0, ...bids], playout, playouts, rng));
}
