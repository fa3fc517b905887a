import { itemAt } from '../../../../src/base/lists.js';
import type { RandomSource } from '../../../../src/bots/random-source.js';
import { findLegal, type Turn } from '../../../../src/bots/strategy.js';
import { costOfPassing } from '../../../../src/engine/for-sale/legal.js';
import type { Action, ForSale } from '../../../../src/engine/for-sale/types.js';
import { PASS } from '../../../../src/engine/open-auction.js';
import { countOf, laterPrices, wealthOf, worthOf } from '../for-sale.js';
import { bestOf, mean, normal } from '../maths.js';
import { style, type Values } from '../style.js';

// For Sale. Raises while the better card that it expects is worth the extra cost, ignoring what is
// already sunk. Sells the card whose rank among the unsold ones earns most over its later price.

const PARAMETERS = {
  curve: [0.6, 1.3, 2],
  /** How much it counts on the next card up, and on the average of all the better ones. */
  nextCard: [0, 0.23, 0.7],
  betterCards: [0, 0.26, 0.9],
  /** The chance of paying in full against one rival. */
  winChance: [0, 0.85, 1],
  /** How much dearer cash gets as it runs short. */
  thrift: [0, 1.3, 1.5],
  /** The least gain, in dollars, for which it adds a step that would be refunded. */
  jumpFrom: [0, 2700, 6000],
  /** Above 1, it expects rivals to play their better cards. */
  wariness: [0.4, 2.6, 3],
  /** The weight of what a card would fetch later. */
  patience: [0.2, 0.92, 1.5],
  noise: [100, 210, 1200],
} as const;
type Traits = Values<keyof typeof PARAMETERS>;

export const appraiser = style('appraiser', 'for-sale', PARAMETERS, play);

function play(turn: Turn<ForSale>, rng: RandomSource, traits: Traits): Action {
  const cards = findLegal(turn.legal, 'select')?.cards;
  return cards ? { type: 'select', card: select(turn, cards, rng, traits) } : bid(turn, traits);
}

function bid(turn: Turn<ForSale>, traits: Traits): Action {
  const range = findLegal(turn.legal, 'bid');
  if (!range) return PASS;
  const worths = turn.view.table.map((card) => worthOf(turn, card, traits.curve));
  const gains = worths.slice(1).map((worth) => worth - itemAt(worths, 0));
  const gain = traits.nextCard * itemAt(gains, 0) + traits.betterCards * mean(gains);

  const { refundRounding } = turn.options;
  const sunk = findLegal(turn.legal, 'pass')?.cost ?? 0;
  const forfeit = costOfPassing(range.min, refundRounding);
  const cost = forfeit - sunk + ((range.min - forfeit) * traits.winChance) / gains.length;
  const surplus = gain - cost / wealthOf(turn) ** traits.thrift;
  if (surplus <= 0) return PASS;

  const jump = range.min + range.step;
  const isFree = jump <= range.max && costOfPassing(jump, refundRounding) === forfeit;
  return { type: 'bid', amount: isFree && surplus > traits.jumpFrom ? jump : range.min };
}

function select(
  turn: Turn<ForSale>,
  cards: readonly number[],
  rng: RandomSource,
  traits: Traits,
): number {
  const { table } = turn.view;
  const count = countOf(turn);
  const later = laterPrices(count);
  const rivalCards = count.hands.toSpliced(turn.seat, 1).flat();
  return bestOf(cards, (card) => {
    const beaten = rivalCards.filter((other) => other < card).length / rivalCards.length;
    const place = beaten ** traits.wariness * (table.length - 1);
    const below = itemAt(table, Math.floor(place));
    const check = below + (place % 1) * (itemAt(table, Math.ceil(place)) - below);
    return check - traits.patience * later(card) + traits.noise * normal(rng);
  });
}
