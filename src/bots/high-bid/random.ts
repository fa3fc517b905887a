import { highBid } from '../../engine/high-bid/index.js';
import type { Action, HighBid, Legal } from '../../engine/high-bid/types.js';
import { randomAction } from '../generic.js';
import type { RandomSource } from '../random-source.js';
import type { Turn } from '../strategy.js';

/** It fills a basket card by card, as a full market has too many baskets to list on each turn. */
export function random({ legal }: Turn<HighBid>, rng: RandomSource): Action {
  const kind = rng.pick(legal);
  return kind.type === 'buy' ? randomPurchase(kind, rng) : randomAction(highBid.actions(kind), rng);
}

function randomPurchase(choice: Extract<Legal, { type: 'buy' }>, rng: RandomSource): Action {
  const { market, offers } = rng.pick(choice.markets);
  const wanted = 1 + rng.below(choice.maxCards);
  const cards: string[] = [];
  let { budget } = choice;
  let affordable = offers;
  while (cards.length < wanted && affordable.length > 0) {
    const { card, price } = rng.pick(affordable);
    cards.push(card);
    budget -= price;
    affordable = affordable.filter((offer) => offer.card !== card && offer.price <= budget);
  }
  return { type: 'buy', market, cards };
}
