import type { Action, ForSale } from '../../engine/for-sale/types.js';
import { PASS } from '../../engine/open-auction.js';
import type { RandomSource } from '../random-source.js';
import { randomAmount, type Turn } from '../strategy.js';

/** Any kind of legal action, equally likely, and then any amount or card. */
export function random({ legal }: Turn<ForSale>, rng: RandomSource): Action {
  const choice = rng.pick(legal);
  if (choice.type === 'bid') return { type: 'bid', amount: randomAmount(choice, rng) };
  return choice.type === 'select' ? { type: 'select', card: rng.pick(choice.cards) } : PASS;
}
