import type { ScoreHistory, Line } from '../kit.js';
import type { Event } from '../../client/index.js';
import { dollars, listed, who } from '../words.js';
import { propertyOf } from './properties.js';
import type { ForSale } from './table.js';

export function narrate({ type, data }: Event, game: ForSale): Line | null {
  switch (type) {
    case 'propertiesOffered':
      return { text: `Up for auction: ${listed(data.cards)}.`, opens: true };
    case 'propertyTaken': {
      const price = data.paid === 0 ? 'nothing' : dollars(data.paid);
      return { text: `${who(game, data.seat)} took ${named(data.card)} for ${price}.` };
    }
    case 'checksOffered':
      return { text: `Checks on offer: ${listed(data.checks.map(dollars))}.`, opens: true };
    case 'propertySelected': {
      const card = data.card === undefined ? 'a property' : named(data.card);
      return { text: `${who(game, data.seat)} picked ${card}.` };
    }
    case 'propertiesSold': {
      const sales = data.sales.map(
        ({ seat, card, check }) => `${who(game, seat)} sold the ${card} for ${dollars(check)}.`,
      );
      return { text: sales.join(' ') };
    }
    default:
      return null;
  }
}

function named(card: number): string {
  return `the ${propertyOf(card).name.toLowerCase()} (${card})`;
}

export function scoreHistory(game: ForSale, events: Event[]): ScoreHistory {
  let money: number[] = [];
  const moments: number[][] = [];
  const pay = (seat: number, amount: number) => (money[seat] = (money[seat] ?? 0) + amount);
  for (const { type, data } of events) {
    if (type === 'dealt') money = game.players.map(() => data.cash);
    if (type === 'propertyTaken') pay(data.seat, -data.paid);
    if (type === 'propertiesSold') for (const { seat, check } of data.sales) pay(seat, check);
    if (['propertiesOffered', 'checksOffered', 'gameFinished'].includes(type)) {
      moments.push([...money]);
    }
  }
  return { caption: 'Cash and checks, round by round', moments };
}
