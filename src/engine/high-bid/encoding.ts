import { itemAt, sum } from '../../base/lists.js';
import type { Encoding, Picks } from '../encoding.js';
import { maskBids } from '../open-auction.js';
import { cardOf, cardsOf, type CardId } from './catalogue.js';
import { HighBidObserver, layoutFor } from './observer.js';
import type { Action, HighBid, Legal, MarketOffers, Options } from './types.js';

// High Bid as numbers, for one catalogue. docs/bots/encodings.md has the tables.

const PLAIN = ['pass', 'done', 'callEnd'] as const;
const BUY = 3;
const FIRST_BID = 4;
const BIDS = 101;
const FIRST_SELL = FIRST_BID + BIDS;

export function encoding({ catalogue }: Options, seats: number): Encoding<HighBid> {
  const cards = [...cardsOf(catalogue).keys()];
  const firstPick = FIRST_SELL + cards.length;
  const layout = layoutFor(seats, cards.length);
  const placeOf = (card: CardId) => cardOf(catalogue, card).place;
  const basketOf = (picks: Picks) => picks.map((pick) => itemAt(cards, pick - firstPick));

  function maskPurchases(entry: Extract<Legal, { type: 'buy' }>, picks: Picks, mask: Int8Array) {
    const basket = basketOf(picks);
    if (basket.length > 0) mask[BUY] = 1;
    if (basket.length >= entry.maxCards) return;
    for (const { offers } of entry.markets.filter((market) => sellsAll(market, basket))) {
      const spent = sum(offers.map(({ card, price }) => (basket.includes(card) ? price : 0)));
      for (const { card, price } of offers) {
        if (!basket.includes(card) && spent + price <= entry.budget)
          mask[firstPick + placeOf(card)] = 1;
      }
    }
  }

  return {
    actionCount: firstPick + cards.length,
    layout,
    observer: () => new HighBidObserver(layout.starts, seats, catalogue, basketOf),

    mask(legal, picks, mask) {
      for (const entry of legal) {
        if (entry.type === 'buy') maskPurchases(entry, picks, mask);
        else if (picks.length > 0) continue;
        else if (entry.type === 'sell')
          for (const card of entry.cards) mask[FIRST_SELL + placeOf(card)] = 1;
        else if ('min' in entry) maskBids(entry, FIRST_BID, BIDS, mask);
        else mask[PLAIN.indexOf(entry.type)] = 1;
      }
    },

    action(number, legal, picks) {
      if (number < BUY) return { type: itemAt(PLAIN, number) };
      if (number === BUY) return purchaseOf(basketOf(picks), legal);
      if (number < FIRST_SELL) return bidOf(number - FIRST_BID, legal);
      return number < firstPick ? { type: 'sell', card: itemAt(cards, number - FIRST_SELL) } : null;
    },
  };
}

function bidOf(raise: number, legal: readonly Legal[]): Action {
  const ranges = legal.filter((entry) => 'min' in entry);
  const { type, min, step } = itemAt(ranges, 0);
  return { type, amount: min + raise * step };
}

function purchaseOf(cards: CardId[], legal: readonly Legal[]): Action {
  const markets = legal.flatMap((entry) => (entry.type === 'buy' ? entry.markets : []));
  const selling = markets.filter((market) => sellsAll(market, cards));
  return { type: 'buy', market: itemAt(selling, 0).market, cards };
}

function sellsAll({ offers }: MarketOffers, cards: readonly CardId[]): boolean {
  return cards.every((card) => offers.some((offer) => offer.card === card));
}
