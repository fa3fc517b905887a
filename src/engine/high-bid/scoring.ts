import { sum } from '../../base/lists.js';
import { cardIdsOf, cardOf, type CardId, type Catalogue, type PropertySet } from './catalogue.js';
import { BUYER_VALUE, CALL_THRESHOLD } from './components.js';
import type { Breakdown, Holding } from './types.js';

/** Cash and complete sets, counting those that Buyers complete, but not the spare Buyers. */
export function callValueOf(catalogue: Catalogue, holding: Holding): number {
  const { whole, withWild } = completeSets(catalogue, holding);
  return holding.cash + valueOf(whole) + valueOf(withWild);
}

export function mayCallEnd(catalogue: Catalogue, holding: Holding): boolean {
  return callValueOf(catalogue, holding) > CALL_THRESHOLD;
}

export function scoreOf(catalogue: Catalogue, holding: Holding): number {
  const { whole, withWild } = completeSets(catalogue, holding);
  const spareBuyers = holding.buyers - withWild.length;
  return holding.cash + valueOf(whole) + valueOf(withWild) + spareBuyers * BUYER_VALUE;
}

export function breakdownOf(catalogue: Catalogue, holding: Holding): Breakdown {
  const { whole, withWild } = completeSets(catalogue, holding);
  const isMissing = (card: CardId) => !holding.cards.includes(card);
  return {
    sets: catalogue
      .filter((set) => whole.includes(set) || withWild.includes(set))
      .map((set) => ({ id: set.id, value: set.value, wild: withWild.includes(set) })),
    wilds: catalogue
      .filter((set) => withWild.includes(set))
      .flatMap(cardIdsOf)
      .filter(isMissing),
    buyers: (holding.buyers - withWild.length) * BUYER_VALUE,
  };
}

/** How many pieces of each set are among `cards`. A set with none is left out. */
export function piecesHeld(
  catalogue: Catalogue,
  cards: readonly CardId[],
): Map<PropertySet, number> {
  const held = new Map<PropertySet, number>();
  for (const card of cards) {
    const { set } = cardOf(catalogue, card);
    held.set(set, (held.get(set) ?? 0) + 1);
  }
  return held;
}

/**
 * Buyers go to the dearest sets that lack one piece. That is always best, since no set is worth
 * less than a spare Buyer.
 */
function completeSets(
  catalogue: Catalogue,
  { cards, buyers }: Holding,
): { whole: PropertySet[]; withWild: PropertySet[] } {
  const whole: PropertySet[] = [];
  const oneShort: PropertySet[] = [];
  for (const [set, held] of piecesHeld(catalogue, cards)) {
    if (held === set.pieces.length) whole.push(set);
    else if (held === set.pieces.length - 1) oneShort.push(set);
  }
  oneShort.sort((a, b) => b.value - a.value || catalogue.indexOf(a) - catalogue.indexOf(b));
  return { whole, withWild: oneShort.slice(0, buyers) };
}

function valueOf(sets: readonly PropertySet[]): number {
  return sum(sets.map(({ value }) => value));
}
