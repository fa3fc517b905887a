import { sum } from '../../base/lists.js';
import type { Schemas } from '../../client/index.js';
import { MARKET_NAMES, type Market } from '../../engine/high-bid/components.js';
import { dollars, isolated, listed, who } from '../words.js';
import { pieceOf, type HighBid, type PropertySet } from './catalogue.js';
import { changed, setsOnlyIn, type Holding } from './holding.js';

// Phrases that the table, the history, the recaps and the controls share.

export function marketName(market: Market): string {
  return `the ${MARKET_NAMES[market]} (${market}%)`;
}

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

/** No sentence unless the highest sealed bids were equal. */
export function tieBreak(game: HighBid, { bids, winner }: Schemas['HighBidReveal']): string[] {
  if (winner === null) return [];
  const losers = bids.flatMap((bid, seat) => (bid === bids[winner] && seat !== winner ? seat : []));
  if (losers.length === 0) return [];
  const names = listed([who(game, winner), ...losers.map((seat) => who(game, seat, 'you'))]);
  return [`${names} tied. A tie goes by turn order, which starts one seat later with each lot.`];
}

export function unsoldNotes(game: HighBid, lot: Schemas['LotUnsold']): string[] {
  const { market, withBuyer, trader } = lot;
  if (market === null) return [`${who(game, trader)} took it back.`];
  return [
    `It went to ${marketName(market)}${withBuyer ? ', and its Buyer left the game' : ''}.`,
    `${who(game, trader)} got the trade, being first in turn order.`,
  ];
}
