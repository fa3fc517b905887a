import { dollarRange, dollars } from '../../base/money.js';
import { listed } from '../../base/words.js';
import {
  auctionLine,
  biddingLines,
  cashTieBreak,
  COULD_NOT_BID,
  listLine,
} from '../auction-words.js';
import type { Line, Reader, Words } from '../words.js';
import { EDITIONS } from './editions.js';
import { howToPlay, variant } from './how-to-play.js';
import { propertyName } from './property-names.js';
import type { Event, ForSale, View } from './types.js';

export const words: Words<ForSale> = {
  name: 'For Sale',
  goal: 'buy properties, sell them for checks, and end with the most money.',
  howToPlay,
  variant,
  stage,
  position,
  cardNames: ({ edition }) =>
    Object.fromEntries(
      EDITIONS[edition].properties.map((card) => [card, `${propertyName(card)} (${card})`]),
    ),
  event: lineOf,
  legal(legal) {
    if (legal.type === 'bid') return `Bid ${dollarRange(legal)}`;
    if (legal.type === 'select') return `Sell one of these properties: ${listed(legal.cards)}`;
    return `Pass, and take ${named(legal.card)} for ${priceOf(legal.cost)}`;
  },
  action(action, _reader, { table: [lowest = 0] }) {
    if (action.type === 'bid') return `bid ${dollars(action.amount)}`;
    return action.type === 'pass'
      ? `passed, taking ${named(lowest)}`
      : `sold ${named(action.card)}`;
  },
  whyForced: ({ type }) =>
    type === 'propertySelected' ? 'It was your last property.' : COULD_NOT_BID,
  ending: () => 'The game ended when every property had been sold.',
  score: dollars,
  scoreParts: ({ total, cash }) => [`Checks ${dollars(total - cash)}`, `Cash ${dollars(cash)}`],
  tieBreak: cashTieBreak,
};

export function stage({ phase, round, rounds }: Pick<View, 'phase' | 'round' | 'rounds'>): string {
  return `${phase === 'buying' ? 'Buying' : 'Selling'}, round ${round} of ${rounds}`;
}

export function named(card: number): string {
  return `the ${propertyName(card).toLowerCase()} (${card})`;
}

export function priceOf(amount: number): string {
  return amount === 0 ? 'nothing' : dollars(amount);
}

function position(view: View, reader: Reader): string[] {
  const { phase, table, mine } = view;
  const shared = [
    ...(phase === 'buying'
      ? listLine('Up for auction', table.map(named))
      : listLine('Checks on offer', table.map(dollars))),
    ...biddingLines(view, reader),
  ];
  if (!mine) return shared;
  return [
    ...shared,
    `Your cash: ${dollars(mine.cash)}.`,
    ...listLine('Your properties', mine.properties.map(named)),
    ...listLine('Your checks', mine.checks.map(dollars)),
    ...(mine.selection === null ? [] : [`${reader.chooser()} picked ${named(mine.selection)}.`]),
  ];
}

function lineOf(event: Event, reader: Reader): Line | null {
  const { type, data } = event;
  const { who, chooser } = reader;
  switch (type) {
    case 'propertiesOffered':
      return { text: `Up for auction: ${listed(data.cards)}.`, opens: true };
    case 'propertyTaken':
      return { text: `${chooser(data.seat)} took ${named(data.card)} for ${priceOf(data.paid)}.` };
    case 'checksOffered':
      return { text: `Checks on offer: ${listed(data.checks.map(dollars))}.`, opens: true };
    case 'propertySelected':
      return {
        text: `${who(data.seat)} picked ${'card' in data ? named(data.card) : 'a property'}.`,
      };
    case 'propertiesSold': {
      const sales = data.sales.map(
        ({ seat, card, check }) => `${chooser(seat)} sold the ${card} for ${dollars(check)}.`,
      );
      return { text: sales.join(' ') };
    }
    case 'dealt':
    case 'bidPlaced':
    case 'passed':
      return auctionLine(event, reader);
    default:
      return null;
  }
}
