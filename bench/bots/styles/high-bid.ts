import { itemAt } from '../../../src/base/lists.js';
import type { Turn } from '../../../src/bots/strategy.js';
import { cardOf, type CardId } from '../../../src/engine/high-bid/catalogue.js';
import {
  BONUS,
  DIE_FACES,
  MARKETS,
  STARTING_CASH,
} from '../../../src/engine/high-bid/components.js';
import type { Event, HighBid, Holding } from '../../../src/engine/high-bid/types.js';
import { perSeat } from '../../../src/engine/seats.js';
import { mean } from './maths.js';

// What any High Bid player can work out from the table.

export function holdingOf({ seat, view }: Turn<HighBid>): Holding {
  const { cash = 0, cards = [] } = view.mine ?? {};
  return { cash, cards, buyers: itemAt(view.buyers, seat) };
}

/** Each other seat's cash and Buyers, and those of its cards that it took in the open. */
export function rivalsOf(turn: Turn<HighBid>): Holding[] {
  const holdings = perSeat(turn.seats, (seat) => ({
    cash: STARTING_CASH,
    cards: new Set<CardId>(),
    buyers: itemAt(turn.view.buyers, seat),
  }));
  for (const { type, data } of turn.events() as readonly Event[]) {
    if (type === 'lotWon') {
      itemAt(holdings, data.seat).cash -= data.paid;
      itemAt(holdings, data.seat).cards.add(data.card);
      if (data.seller === null) continue;
      itemAt(holdings, data.seller).cash += data.paid;
      itemAt(holdings, data.seller).cards.delete(data.card);
    } else if (type === 'diceRolled') {
      itemAt(holdings, data.seat).cash += data.bonus;
    } else if (type === 'cardSold') {
      itemAt(holdings, data.seat).cash += data.price;
      itemAt(holdings, data.seat).cards.delete(data.card);
    } else if (type === 'cardsBought') {
      itemAt(holdings, data.seat).cash -= data.paid;
      for (const card of data.cards) itemAt(holdings, data.seat).cards.add(card);
    }
  }
  return holdings.toSpliced(turn.seat, 1).map((held) => ({ ...held, cards: [...held.cards] }));
}

/** How many pieces of each set, in catalogue order. */
export type Pieces = readonly number[];

export function piecesOf(turn: Turn<HighBid>, cards: readonly CardId[]): Pieces {
  const pieces = turn.options.catalogue.map(() => 0);
  for (const card of cards) {
    const set = setOf(turn, card);
    pieces[set] = itemAt(pieces, set) + 1;
  }
  return pieces;
}

/** The place of a card's set in the catalogue. */
export function setOf({ options: { catalogue } }: Turn<HighBid>, card: CardId): number {
  return catalogue.indexOf(cardOf(catalogue, card).set);
}

export function marketCards({ view }: Turn<HighBid>): CardId[] {
  return ([] as CardId[]).concat(...MARKETS.map((market) => view.markets[market]));
}

/** What a roll for this card brings on average. */
export function resaleOf({ options }: Turn<HighBid>, card: CardId): number {
  const { value } = cardOf(options.catalogue, card);
  return (value * mean(options.marketDie)) / 100 + BONUS / DIE_FACES;
}
