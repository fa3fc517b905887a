import { itemAt } from '../../base/lists.js';
import { layoutOf, type Encoding, type Observer, type Picks } from '../encoding.js';
import { maskBids, PASS } from '../open-auction.js';
import { perSeat, type Seat } from '../seats.js';
import type { Event, ForSale, Options, View } from './types.js';

// For Sale as numbers, the same for every edition. docs/bots/encodings.md has the tables.

// The most in any edition.
const PROPERTIES = 30;
const CASH = 28_000;
const CHECK = 20_000;
const ALL_CHECKS = 150_000;
const THOUSAND = 1000;

const FIRST_BID = 1;
const BIDS = CASH / THOUSAND;
const FIRST_SELECT = FIRST_BID + BIDS;

const layoutFor = (seats: number) =>
  layoutOf({
    selling: 1,
    round: 1,
    table: seats,
    bids: seats,
    passed: seats,
    cash: seats,
    checks: seats,
    properties: PROPERTIES * seats,
    properties_seen: PROPERTIES,
    checks_seen: CHECK / THOUSAND + 1,
  });

export function encoding(_: Options, seats: number): Encoding<ForSale> {
  const layout = layoutFor(seats);
  return {
    actionCount: FIRST_SELECT + PROPERTIES,
    layout,
    observer: () => new ForSaleObserver(layout.starts, seats),

    mask(legal, _picks, mask) {
      for (const entry of legal) {
        if (entry.type === 'pass') mask[0] = 1;
        else if (entry.type === 'bid') maskBids(entry, FIRST_BID, BIDS, mask);
        else for (const card of entry.cards) mask[FIRST_SELECT + card - 1] = 1;
      }
    },

    action(number, legal) {
      if (number >= FIRST_SELECT) return { type: 'select', card: number - FIRST_SELECT + 1 };
      const range = legal.find((entry) => entry.type === 'bid');
      if (number < FIRST_BID || !range) return PASS;
      return { type: 'bid', amount: range.min + (number - FIRST_BID) * range.step };
    },
  };
}

/** Counts cash and cards, as all change hands in the open. A set of cards has a bit for each. */
class ForSaleObserver implements Observer<ForSale> {
  private readonly holdings;
  private propertiesSeen = 0;
  private checksSeen = 0;
  private checksSeenTwice = 0;

  constructor(
    private readonly starts: ReturnType<typeof layoutFor>['starts'],
    seats: number,
  ) {
    this.holdings = perSeat(seats, () => ({ cash: 0, checks: 0, properties: 0 }));
  }

  see({ type, data }: Event): void {
    if (type === 'dealt') for (const holding of this.holdings) holding.cash = data.cash;
    else if (type === 'propertiesOffered')
      for (const card of data.cards) this.propertiesSeen |= bitOf(card);
    else if (type === 'checksOffered') {
      for (const check of data.checks) {
        const bit = 1 << (check / THOUSAND);
        this.checksSeenTwice |= this.checksSeen & bit;
        this.checksSeen |= bit;
      }
    } else if (type === 'propertyTaken') {
      const holding = itemAt(this.holdings, data.seat);
      holding.cash -= data.paid;
      holding.properties |= bitOf(data.card);
    } else if (type === 'propertiesSold') {
      for (const { seat, card, check } of data.sales) {
        const holding = itemAt(this.holdings, seat);
        holding.checks += check;
        holding.properties &= ~bitOf(card);
      }
    }
  }

  observe(view: View, viewer: Seat, _: Picks, values: Float32Array): void {
    const { starts, holdings } = this;
    const isBuying = view.phase === 'buying';
    values[starts.selling] = isBuying ? 0 : 1;
    values[starts.round] = view.round / view.rounds;
    for (let place = 0; place < holdings.length; place++) {
      const seat = (viewer + place) % holdings.length;
      const { cash, checks, properties } = itemAt(holdings, seat);
      values[starts.table + place] = (view.table[place] ?? 0) / (isBuying ? PROPERTIES : CHECK);
      values[starts.bids + place] = itemAt(view.bids, seat) / CASH;
      values[starts.passed + place] = view.passed[seat] ? 1 : 0;
      values[starts.cash + place] = cash / CASH;
      values[starts.checks + place] = checks / ALL_CHECKS;
      writeBits(properties, 1, values, starts.properties + place * PROPERTIES);
    }
    writeBits(this.propertiesSeen, 1, values, starts.properties_seen);
    writeBits(this.checksSeen, 1 / 2, values, starts.checks_seen);
    writeBits(this.checksSeenTwice, 1, values, starts.checks_seen);
  }
}

const bitOf = (property: number) => 1 << (property - 1);

/** Writes `value` for each bit that is set, with the lowest at `start`. */
function writeBits(bits: number, value: number, values: Float32Array, start: number): void {
  for (let left = bits; left !== 0; left &= left - 1)
    values[start + 31 - Math.clz32(left & -left)] = value;
}
