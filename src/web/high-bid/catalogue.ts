import type { Schemas } from '../../client/index.js';
import { cardIdsOf, cardOf, type Catalogue } from '../../engine/high-bid/catalogue.js';
import { piecesHeld } from '../../engine/high-bid/scoring.js';
import { named } from '../../engine/high-bid/names.js';
import { readerOf } from '../words.js';

// Look-ups in a Game's own catalogue.

export type HighBid = Schemas['HighBidGame'];
export type PropertySet = Schemas['HighBidSet'];

export function pieceOf({ options }: HighBid, card: string) {
  return cardOf(options.catalogue, card);
}

export function cardName(game: HighBid, card: string): string {
  return named(card, readerOf(game));
}

/** The names of those of a set's pieces that are among `cards`. */
export function namesHeld(set: Catalogue[number], cards: readonly string[]): string[] {
  const ids = cardIdsOf(set);
  return set.pieces.filter((_, index) => cards.includes(ids[index] ?? '')).map(({ name }) => name);
}

/** How many pieces the viewer holds of the set that `card` belongs to. */
export function heldOfSet(game: HighBid, card: string): number {
  const held = piecesHeld(game.options.catalogue, game.state?.mine?.cards ?? []);
  return held.get(pieceOf(game, card).set) ?? 0;
}
