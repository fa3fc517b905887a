import { sum } from '../../base/lists.js';
import { HAND_SIZE, RAINBOW_LIMIT, type Market } from './components.js';

/** A set's id and the piece's number from 1: `clocks-2`. */
export type CardId = string;

export interface Piece {
  readonly name: string;
  readonly value: number;
}

export interface PropertySet {
  readonly id: string;
  readonly name: string;
  /** What the complete set scores. */
  readonly value: number;
  readonly pieces: readonly Piece[];
}

export type Catalogue = readonly PropertySet[];

export interface Card extends Piece {
  readonly id: CardId;
  readonly set: PropertySet;
  /** The card's place in the catalogue, from 0. */
  readonly place: number;
}

const indexes = new WeakMap<Catalogue, ReadonlyMap<CardId, Card>>();

/** Every card by its id, in catalogue order. */
export function cardsOf(catalogue: Catalogue): ReadonlyMap<CardId, Card> {
  const known = indexes.get(catalogue);
  if (known) return known;

  const cards = new Map<CardId, Card>();
  for (const set of catalogue) {
    set.pieces.forEach(({ name, value }, index) => {
      const id = cardId(set, index);
      cards.set(id, { id, name, value, set, place: cards.size });
    });
  }
  indexes.set(catalogue, cards);
  return cards;
}

export function cardOf(catalogue: Catalogue, id: CardId): Card {
  const card = cardsOf(catalogue).get(id);
  if (!card) throw new RangeError(`No card ${JSON.stringify(id)} in the catalogue`);
  return card;
}

export function cardIdsOf(set: PropertySet): CardId[] {
  return set.pieces.map((_, index) => cardId(set, index));
}

/** What a market pays for a card, and what it asks for it. */
export function priceOf(catalogue: Catalogue, id: CardId, market: Market): number {
  return (cardOf(catalogue, id).value * market) / 100;
}

export function inCatalogueOrder(catalogue: Catalogue, ids: readonly CardId[]): CardId[] {
  return ids
    .map((id) => cardOf(catalogue, id))
    .sort((a, b) => a.place - b.place)
    .map(({ id }) => id);
}

/** Whether the sets are many enough to fill every hand without a third piece of one. */
export function allowsRainbowDeal(catalogue: Catalogue, seats: number): boolean {
  const usable = catalogue.map(({ pieces }) => Math.min(pieces.length, RAINBOW_LIMIT * seats));
  return sum(usable) >= HAND_SIZE * seats;
}

function cardId(set: PropertySet, index: number): CardId {
  return `${set.id}-${index + 1}`;
}
