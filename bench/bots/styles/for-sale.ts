import { ascending, itemAt } from '../../../src/base/lists.js';
import type { Turn } from '../../../src/bots/strategy.js';
import { EDITIONS, setupFor } from '../../../src/engine/for-sale/editions.js';
import type { Event, ForSale } from '../../../src/engine/for-sale/types.js';
import { perSeat } from '../../../src/engine/seats.js';
import { mean, partWay } from './maths.js';

// What any For Sale player can work out from the table.

export interface Count {
  /** By seat. Includes a bid that has not been paid yet. */
  readonly cash: readonly number[];
  /** By seat, each ascending. */
  readonly hands: readonly (readonly number[])[];
  /** Not turned up yet, or removed. Both ascending. */
  readonly unseenProperties: readonly number[];
  readonly unseenChecks: readonly number[];
}

export function countOf(turn: Turn<ForSale>): Count {
  const edition = EDITIONS[turn.options.edition];
  const cash = perSeat(turn.seats, () => setupFor(edition, turn.seats).cash);
  const hands = perSeat(turn.seats, (): number[] => []);
  const unseenProperties = [...edition.properties];
  const unseenChecks = [...edition.checks];
  for (const { type, data } of turn.events() as readonly Event[]) {
    if (type === 'propertiesOffered') {
      for (const card of data.cards) remove(unseenProperties, card);
    } else if (type === 'checksOffered') {
      for (const check of data.checks) remove(unseenChecks, check);
    } else if (type === 'propertyTaken') {
      cash[data.seat] = itemAt(cash, data.seat) - data.paid;
      itemAt(hands, data.seat).push(data.card);
    } else if (type === 'propertiesSold') {
      for (const { seat, card } of data.sales) remove(itemAt(hands, seat), card);
    }
  }
  return { cash, hands: hands.map(ascending), unseenProperties, unseenChecks };
}

function remove(items: number[], item: number): void {
  items.splice(items.indexOf(item), 1);
}

/** Of an ascending list. */
export function spreadOf(cards: readonly number[]): number {
  return itemAt(cards, cards.length - 1) - itemAt(cards, 0);
}

/** What a property should fetch: its share of the best one, raised to `curve`, of the best check. */
export function worthOf({ options }: Turn<ForSale>, card: number, curve: number): number {
  const { properties, checks } = EDITIONS[options.edition];
  return itemAt(checks, checks.length - 1) * (card / properties.length) ** curve;
}

/** The seat's cash for each auction left, this one included, where 1 is what it started with. */
export function wealthOf({ options, seats, view }: Turn<ForSale>): number {
  const atFirst = setupFor(EDITIONS[options.edition], seats).cash / view.rounds;
  return (view.mine?.cash ?? 0) / (view.rounds - view.round + 1) / atFirst;
}

/** What each property in a hand should fetch if kept: the unseen check of the same rank. */
export function laterPrices({ hands, unseenChecks }: Count): (card: number) => number {
  const cards = ascending(hands.flat());
  // Half-way to a straight line, as the order in which checks come up is luck.
  const [average, spread] = [mean(unseenChecks), spreadOf(unseenChecks)];
  return (card) => {
    const rank = (cards.indexOf(card) + 0.5) / cards.length;
    return (partWay(unseenChecks, rank) + average + (rank - 0.5) * spread) / 2;
  };
}
