import { ascending, itemAt } from '../../base/lists.js';
import type { Event, ForSale } from '../../engine/for-sale/types.js';
import type { Turn } from '../strategy.js';
import { Auctions } from './auctions.js';
import { inThousands, paramsOf } from './params.js';
import type { PastSale } from './sale-models.js';
import type { SellingPosition } from './selling-round.js';

// Every card and payment is made in the open, so counting shows all but the order of the decks.

export type Seen = Pick<Turn<ForSale>, 'options' | 'seats' | 'events'>;

/** The buying phase so far. `beforeMove` sees each bid, or 0 for a pass, and its position. */
export function auctionsOf(
  turn: Seen,
  beforeMove?: (auctions: Auctions, bid: number) => void,
): Auctions {
  const auctions = new Auctions(paramsOf(turn.options, turn.seats), 0);
  for (const { type, data } of eventsOf(turn)) {
    if (type === 'dealt') auctions.turn = data.opener;
    else if (type === 'propertiesOffered') auctions.offer(data.cards);
    else if (type === 'bidPlaced' || type === 'passed') {
      const bid = type === 'passed' ? 0 : inThousands(data.amount);
      beforeMove?.(auctions, bid);
      auctions.play(bid);
    }
  }
  return auctions;
}

/** The selling phase so far, and the sales that led to it. */
export function salesOf(turn: Seen): { position: SellingPosition; past: PastSale[] } {
  const { bidders, params } = auctionsOf(turn);
  const past: PastSale[] = [];
  let position: SellingPosition = {
    hands: bidders.map(({ hand }) => ascending(hand)),
    cash: bidders.map(({ cash }) => cash),
    earned: bidders.map(() => 0),
    table: [],
    unseenChecks: params.checks,
  };
  for (const { type, data } of eventsOf(turn)) {
    if (type === 'checksOffered') {
      const table = data.checks.map(inThousands);
      const unseenChecks = [...position.unseenChecks];
      for (const check of table) unseenChecks.splice(unseenChecks.indexOf(check), 1);
      position = { ...position, table, unseenChecks };
    } else if (type === 'propertiesSold') {
      const { hands, earned } = position;
      const sales = data.sales.toSorted((a, b) => a.seat - b.seat);
      const places = sales.map(({ seat, card }) => itemAt(hands, seat).indexOf(card));
      past.push({ position, places });
      position = {
        ...position,
        hands: places.map((place, seat) => itemAt(hands, seat).toSpliced(place, 1)),
        earned: sales.map(({ seat, check }) => itemAt(earned, seat) + inThousands(check)),
      };
    }
  }
  return { position, past };
}

/** The cast is safe: no hidden field is read (the decks, and selections not yet revealed). */
function eventsOf(turn: Seen): readonly Event[] {
  return turn.events() as readonly Event[];
}
