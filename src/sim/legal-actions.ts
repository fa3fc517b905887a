import { range } from '../base/lists.js';
import type { Action, Legal, LegalOf } from '../client/types.js';

type Offer = LegalOf<'buy'>['markets'][number]['offers'][number];

/** Every action that a prompt's `legal` allows: each amount, each card and each purchase. */
export function legalActions(legal: readonly Legal[]): Action[] {
  return legal.flatMap((entry): Action[] => {
    switch (entry.type) {
      case 'bid':
      case 'sealedBid': {
        const { type, min, max, step } = entry;
        return range(0, (max - min) / step).map((steps) => ({ type, amount: min + steps * step }));
      }
      case 'select':
        return entry.cards.map((card) => ({ type: 'select', card }));
      case 'sell':
        return entry.cards.map((card) => ({ type: 'sell', card }));
      case 'buy':
        return entry.markets.flatMap(({ market, offers }) =>
          baskets(offers, entry.maxCards, entry.budget).map((cards) => ({
            type: 'buy' as const,
            market,
            cards,
          })),
        );
      default:
        return [{ type: entry.type }];
    }
  });
}

function baskets(offers: readonly Offer[], most: number, budget: number): string[][] {
  return offers.flatMap(({ card, price }, index) => {
    if (price > budget) return [];
    const rests = most > 1 ? baskets(offers.slice(index + 1), most - 1, budget - price) : [];
    return [[card], ...rests.map((rest) => [card, ...rest])];
  });
}
