import { itemAt } from '../../base/lists.js';
import { cardOf } from '../../engine/high-bid/catalogue.js';
import type { Action, HighBid } from '../../engine/high-bid/types.js';
import { PASS } from '../../engine/open-auction.js';
import { findLegal, type Turn } from '../strategy.js';
import { boardInView, type Purchase } from './board.js';
import { HeuristicPolicy } from './heuristic-policy.js';
import { setOf, paramsOf, type SetInfo } from './params.js';
import { STEADY } from './styles.js';

/** Plays from the table and its own hand alone: it counts neither cards nor others' cash. */
export function steady(turn: Turn<HighBid>): Action {
  const board = boardInView(turn);
  const policy = new HeuristicPolicy(board, itemAt(board.hands, turn.seat), STEADY);
  const { lot } = turn.view;
  if (!lot) return tradeAction(policy, turn);
  const set = setOf(policy.board.params, lot.card);
  const limit = policy.limitFor(set, lot.withBuyer, lot.seller === null);
  if (lot.withBuyer) return { type: 'sealedBid', amount: limit };
  const range = findLegal(turn.legal, 'bid');
  return range && range.min <= limit ? { type: 'bid', amount: range.min } : PASS;
}

function tradeAction(policy: HeuristicPolicy, turn: Turn<HighBid>): Action {
  const calling = policy.planTrade();
  const set = policy.bestSale(sellableSets(turn));
  if (set) return saleOf(set, turn);
  const basket = findLegal(turn.legal, 'buy') && policy.bestPurchase();
  const purchase = basket && purchaseOf(basket, turn);
  return purchase ?? { type: calling ? 'callEnd' : 'done' };
}

/** The sets that it may sell a piece of, as a mask. */
export function sellableSets({ legal, options }: Turn<HighBid>): number {
  const cards = findLegal(legal, 'sell')?.cards ?? [];
  return cards.reduce((mask, card) => mask | (1 << setOf(paramsOf(options), card).index), 0);
}

/** Offers the set's dearest piece: any piece completes a set as well as another. */
export function saleOf(set: SetInfo, { legal, options }: Turn<HighBid>): Action {
  const valueOf = (card: string) => cardOf(options.catalogue, card).value;
  const cards = (findLegal(legal, 'sell')?.cards ?? [])
    .filter((card) => setOf(paramsOf(options), card) === set)
    .sort((a, b) => valueOf(b) - valueOf(a));
  return { type: 'sell', card: itemAt(cards, 0) };
}

/**
 * Buys the cheapest pieces that fill a basket. Null if it cannot afford them, which can happen
 * because a basket is priced at each set's mean piece value.
 */
export function purchaseOf({ market, sets }: Purchase, turn: Turn<HighBid>): Action | null {
  const buy = findLegal(turn.legal, 'buy');
  const offers = buy?.markets.find((entry) => entry.market === market)?.offers ?? [];
  const cheapestFirst = offers.toSorted((a, b) => a.price - b.price);
  const cards: string[] = [];
  let budget = buy?.budget ?? 0;
  for (const set of sets) {
    const offer = cheapestFirst.find(
      ({ card }) => setOf(paramsOf(turn.options), card) === set && !cards.includes(card),
    );
    if (!offer || offer.price > budget) return null;
    cards.push(offer.card);
    budget -= offer.price;
  }
  return { type: 'buy', market, cards };
}
