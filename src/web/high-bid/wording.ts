import { sum } from '../../base/lists.js';
import { dollars } from '../../base/money.js';
import { listed } from '../../base/words.js';
import type { Holding } from '../../engine/high-bid/types.js';
import { isolated } from '../words.js';
import { pieceOf, type HighBid, type PropertySet } from './catalogue.js';
import { changed, setsOnlyIn } from './holding.js';

// Phrases that the table, the recaps and the controls share.

export function setNames(sets: readonly PropertySet[]): string {
  const names = listed(sets.map(({ name }) => isolated(name)));
  const worth = dollars(sum(sets.map(({ value }) => value)));
  return `your ${names} ${sets.length > 1 ? 'sets' : 'set'}, worth ${worth}`;
}

/** Which sets a lot would complete, or null. Its Buyer may complete one that the piece is not of. */
export function completionBy(
  game: HighBid,
  holding: Holding,
  { card, withBuyer }: { card: string; withBuyer: boolean },
): string | null {
  const withLot = changed(holding, { gains: [card], buyers: Number(withBuyer) });
  const sets = setsOnlyIn(game, withLot, holding);
  if (sets.length === 0) return null;
  const isByBuyer = withBuyer && sets.every(({ id }) => id !== pieceOf(game, card).set.id);
  const names = listed(sets.map(({ name }) => isolated(name)));
  return `${isByBuyer ? 'Its Buyer' : 'Winning'} completes ${names}`;
}
