import type { Action, HighBid, Legal } from '../../engine/high-bid/types.js';
import type { RandomSource } from '../random-source.js';
import { randomAmount, type Turn } from '../strategy.js';

/** Any kind of legal action, equally likely, and then any amount or cards. */
export function random({ legal }: Turn<HighBid>, rng: RandomSource): Action {
  const choice = rng.pick(legal);
  switch (choice.type) {
    case 'bid':
    case 'sealedBid':
      return { type: choice.type, amount: randomAmount(choice, rng) };
    case 'sell':
      return { type: 'sell', card: rng.pick(choice.cards) };
    case 'buy':
      return randomPurchase(choice, rng);
    default:
      return { type: choice.type };
  }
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
