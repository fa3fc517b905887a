import { ascending, sum } from '../../base/lists.js';
import type { Event, Schemas } from '../../client/index.js';
import type { ScoreHistory } from '../kit.js';
import type { ForSale } from './game.js';

/** Who took what in each auction so far, the first to pass first. `bid` is their last, or 0. */
export function takingsByAuction(events: Event[]) {
  const auctions: (Schemas['PropertyTaken'] & { seq: number; bid: number })[][] = [];
  let bids: number[] = [];
  for (const { seq, type, data } of events) {
    if (type === 'propertiesOffered') {
      auctions.push([]);
      bids = [];
    }
    if (type === 'bidPlaced') bids[data.seat] = data.amount;
    if (type === 'propertyTaken')
      auctions.at(-1)?.push({ ...data, seq, bid: bids[data.seat] ?? 0 });
  }
  return auctions;
}

export function salesOf(events: Event[]) {
  return events.flatMap(({ seq, type, data }) =>
    type === 'propertiesSold' ? { seq, sales: data.sales } : [],
  );
}

/** From the events, as the Game has no state for the moment of a recap. */
export function holdingOf(seat: number, events: Event[]) {
  const isOwn = (entry: { seat: number }) => entry.seat === seat;
  const taken = takingsByAuction(events).flat().filter(isOwn);
  const sold = salesOf(events).flatMap(({ sales }) => sales.filter(isOwn));
  const dealt = events.flatMap(({ type, data }) =>
    type === 'dealt' && 'cash' in data ? data.cash : [],
  );
  const unsold = taken.filter(({ card }) => !sold.some((sale) => sale.card === card));
  return {
    cash: sum(dealt) - sum(taken.map(({ paid }) => paid)),
    checks: sum(sold.map(({ check }) => check)),
    properties: ascending(unsold.map(({ card }) => card)),
    sold,
  };
}

export function scoreHistory(game: ForSale, events: Event[]): ScoreHistory {
  const moments = events
    .filter(({ type }) => ['propertiesOffered', 'checksOffered', 'gameFinished'].includes(type))
    .map(({ seq }) => game.players.map(({ seat }) => holdingOf(seat, events.slice(0, seq))))
    .map((holdings) => holdings.map(({ cash, checks }) => cash + checks));
  const time = `Rounds (selling starts after ${game.state?.rounds ?? 0})`;
  return { caption: 'Money, round by round', axes: { amount: 'Cash and checks', time }, moments };
}
