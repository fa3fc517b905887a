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

export function scoreHistory(game: ForSale, events: Event[]): ScoreHistory {
  let money: number[] = [];
  const moments: number[][] = [];
  const pay = (seat: number, amount: number) => (money[seat] = (money[seat] ?? 0) + amount);
  for (const { type, data } of events) {
    if (type === 'dealt' && 'cash' in data) money = game.players.map(() => data.cash);
    if (type === 'propertyTaken') pay(data.seat, -data.paid);
    if (type === 'propertiesSold') for (const { seat, check } of data.sales) pay(seat, check);
    if (['propertiesOffered', 'checksOffered', 'gameFinished'].includes(type)) {
      moments.push([...money]);
    }
  }
  const time = `Rounds (selling starts after ${game.state?.rounds ?? 0})`;
  return { caption: 'Money, round by round', axes: { amount: 'Cash and checks', time }, moments };
}
