import { itemAt, without } from '../../base/lists.js';
import { layoutOf, type Observer, type Picks } from '../encoding.js';
import { perSeat, type Seat } from '../seats.js';
import { cardOf, cardsOf, type CardId, type Catalogue } from './catalogue.js';
import { MARKETS } from './components.js';
import type { Event, HighBid, View } from './types.js';

// What counts as 1. They are part of the encoding, so they must not follow a change to the rules.
const MONEY = 20_000;
const BUYERS = 20;
const SALES = 3;
const PHASES = ['auction', 'sealed', 'trade'];

export const layoutFor = (seats: number, cards: number) =>
  layoutOf({
    phase: PHASES.length,
    lots_left: 1,
    buyers_left: 1,
    sales_left: 1,
    call_value: 1,
    score: 1,
    opener: seats,
    seller: seats,
    bids: seats,
    passed: seats,
    cash: seats,
    buyers: seats,
    hand_sizes: seats,
    lot: cards,
    cards: cards * seats,
    markets: cards * MARKETS.length,
    basket: cards,
  });

/** Counts each seat's cash, and the cards that it has been seen to take and keep. */
export class HighBidObserver implements Observer<HighBid> {
  private readonly holdings;

  constructor(
    private readonly starts: ReturnType<typeof layoutFor>['starts'],
    seats: number,
    private readonly catalogue: Catalogue,
    private readonly basketOf: (picks: Picks) => CardId[],
  ) {
    this.holdings = perSeat(seats, () => ({ cash: 0, cards: [] as readonly CardId[] }));
  }

  see({ type, data }: Event): void {
    if (type === 'dealt') for (const holding of this.holdings) holding.cash = data.cash;
    else if (type === 'lotWon') {
      this.gain(data.seat, -data.paid, [data.card]);
      this.gain(data.seller, data.paid);
    } else if (type === 'lotUnsold') this.gain(data.seller, 0, [data.card]);
    else if (type === 'cardSold') this.gain(data.seat, data.price);
    else if (type === 'cardsBought') this.gain(data.seat, -data.paid, data.cards);
    else if (type === 'diceRolled') {
      const holding = itemAt(this.holdings, data.seat);
      holding.cash += data.bonus;
      holding.cards = without(holding.cards, data.card);
    }
  }

  observe(view: View, viewer: Seat, picks: Picks, values: Float32Array): void {
    const { starts, holdings, catalogue } = this;
    const { lot, mine } = view;
    if (!mine) throw new RangeError('Only a seat has an observation');
    const cardCount = cardsOf(catalogue).size;
    const flag = (cards: readonly CardId[], start: number) => {
      for (const card of cards) values[start + cardOf(catalogue, card).place] = 1;
    };

    if (view.phase !== 'finished') values[starts.phase + PHASES.indexOf(view.phase)] = 1;
    values[starts.lots_left] = view.lotsLeft / cardCount;
    values[starts.buyers_left] = view.buyersLeft / BUYERS;
    values[starts.sales_left] = (view.trade?.salesLeft ?? 0) / SALES;
    values[starts.call_value] = scaled(mine.callValue);
    values[starts.score] = scaled(mine.score);
    for (let place = 0; place < holdings.length; place++) {
      const seat = (viewer + place) % holdings.length;
      const { cash, cards } = itemAt(holdings, seat);
      values[starts.opener + place] = seat === view.opener ? 1 : 0;
      values[starts.seller + place] = seat === lot?.seller ? 1 : 0;
      values[starts.bids + place] = scaled(itemAt(view.bids, seat));
      values[starts.passed + place] = view.passed[seat] ? 1 : 0;
      values[starts.cash + place] = scaled(cash);
      values[starts.buyers + place] = itemAt(view.buyers, seat) / BUYERS;
      values[starts.hand_sizes + place] = itemAt(view.handSizes, seat) / cardCount;
      flag(seat === viewer ? mine.cards : cards, starts.cards + place * cardCount);
    }
    if (lot) flag([lot.card], starts.lot);
    MARKETS.forEach((market, place) => {
      flag(view.markets[market], starts.markets + place * cardCount);
    });
    flag(this.basketOf(picks), starts.basket);
  }

  private gain(seat: Seat | null, cash: number, cards: readonly CardId[] = []): void {
    if (seat === null) return;
    const holding = itemAt(this.holdings, seat);
    holding.cash += cash;
    holding.cards = holding.cards.concat(cards);
  }
}

/** Money has no bound of its own. */
function scaled(money: number): number {
  return Math.min(money / MONEY, 1);
}
