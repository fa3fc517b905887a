import { dollarRange, dollars } from '../../base/money.js';
import { counted, listed } from '../../base/words.js';
import { auctionLine, cashTieBreak, COULD_NOT_BID } from '../auction-words.js';
import type { Line, Reader, Words } from '../words.js';
import { named, marketName } from './names.js';
import { position } from './position-words.js';
import { cardsOf, type CardId } from './catalogue.js';
import { CALL_THRESHOLD } from './components.js';
import { howToPlay, variant } from './how-to-play.js';
import { typedNames } from './typed-text.js';
import type {
  Action,
  Breakdown,
  DeckLot,
  Event,
  HighBid,
  Legal,
  LotUnsold,
  Reveal,
  View,
} from './types.js';

type HighBidReader = Reader<HighBid>;

export const words: Words<HighBid> = {
  name: 'High Bid',
  goal: 'end with the most in cash and whole sets. Loose pieces score nothing.',
  howToPlay,
  variant,
  typedNames,
  stage: ({ lotsLeft, buyersLeft }) =>
    lotsLeft === 0
      ? 'The last lot'
      : `${counted(lotsLeft, 'lot')} left, ${counted(buyersLeft, 'Buyer')}`,
  position,
  cardNames: (options, typed) =>
    Object.fromEntries(
      [...cardsOf(options.catalogue).keys()].map((card) => [card, named(card, { options, typed })]),
    ),
  event: lineOf,
  legal: describeLegal,
  action: describeAction,
  whyForced: () => COULD_NOT_BID,
  ending(events, { chooser }) {
    const call = events.findLast((event) => event.type === 'endCalled');
    return call
      ? `${chooser(call.data.seat)} called the end, having more than ${dollars(CALL_THRESHOLD)} in cash and sets.`
      : 'The game ended when the lots ran out.';
  },
  score: dollars,
  scoreParts({ cash, breakdown }, { options, typed }) {
    const { sets, buyers } = breakdown as Breakdown;
    const parts = sets.map(({ id, value, wild }) => {
      const name = options.catalogue.find((set) => set.id === id)?.name ?? id;
      return `${typed(name)}${wild ? ' with a Buyer' : ''} ${dollars(value)}`;
    });
    if (buyers > 0) parts.push(`Spare Buyers ${dollars(buyers)}`);
    return [...parts, `Cash ${dollars(cash)}`];
  },
  tieBreak: cashTieBreak,
};

/** No sentence unless the highest sealed bids were equal. */
export function tieNotes({ bids, winner }: Reveal, { chooser }: Reader): string[] {
  if (winner === null) return [];
  const losers = bids.flatMap((bid, seat) => (bid === bids[winner] && seat !== winner ? seat : []));
  if (losers.length === 0) return [];
  const names = listed([chooser(winner), ...losers.map((seat) => chooser(seat, 'you'))]);
  return [`${names} tied. A tie goes by turn order, which starts one seat later with each lot.`];
}

export function unsoldNotes({ market, withBuyer, trader }: LotUnsold, { who }: Reader): string[] {
  if (market === null) return [`It went back to ${who(trader, 'you')}.`];
  return [
    `It went to ${marketName(market)}${withBuyer ? ', and its Buyer left the game' : ''}.`,
    `${who(trader)} got the trade, being first in turn order.`,
  ];
}

function lineOf(event: Event, reader: HighBidReader): Line | null {
  const { type, data } = event;
  const { who, chooser } = reader;
  const line = (...sentences: string[]) => ({ text: sentences.join(' ') });
  const piece = (card: CardId) => named(card, reader);
  const lot = ({ card, withBuyer }: DeckLot) => piece(card) + (withBuyer ? ' with a Buyer' : '');
  switch (type) {
    case 'lotOffered':
      if (data.seller !== null)
        return line(`The bank declined, so ${chooser(data.seller, 'you')} put it up for auction.`);
      return {
        text: `Up for ${data.withBuyer ? 'sealed bids' : 'auction'}: ${lot(data)}.`,
        opens: true,
      };
    case 'sealedBidPlaced':
      return line(
        `${who(data.seat)} sealed a bid${'amount' in data ? ` of ${dollars(data.amount)}` : ''}.`,
      );
    case 'sealedBidsRevealed': {
      const bids = data.bids.map((bid, seat) => `${chooser(seat, 'you')} ${dollars(bid)}`);
      return line(`The bids were opened: ${listed(bids)}.`, ...tieNotes(data, reader));
    }
    case 'lotWon':
      return line(`${chooser(data.seat)} won ${lot(data)} for ${dollars(data.paid)}.`);
    case 'lotUnsold':
      return line(`Nobody bid for ${piece(data.card)}.`, ...unsoldNotes(data, reader));
    case 'diceRolled': {
      const bonus = data.bonus > 0 ? `, with a ${dollars(data.bonus)} bonus` : '';
      return line(
        `${who(data.seat)} offered ${piece(data.card)} and rolled ${data.market}${bonus}.`,
      );
    }
    case 'cardSold':
      return line(
        `The bank paid ${dollars(data.price)}, and it went to ${marketName(data.market)}.`,
      );
    case 'cardsBought': {
      const cards = listed(data.cards.map(piece));
      return line(`${who(data.seat)} used a Buyer on ${cards}, for ${dollars(data.paid)}.`);
    }
    case 'tradeEnded':
      return line(`${who(data.seat)} finished trading.`);
    case 'endCalled':
      return line(`${who(data.seat)} called the end.`);
    case 'dealt':
    case 'bidPlaced':
    case 'passed':
      return auctionLine(event, reader);
    default:
      return null;
  }
}

function describeLegal(legal: Legal, reader: HighBidReader): string {
  switch (legal.type) {
    case 'bid':
      return `Bid ${dollarRange(legal)}`;
    case 'pass':
      return 'Pass';
    case 'sealedBid':
      return `Seal a bid of ${dollarRange(legal)}`;
    case 'sell':
      return `Sell one of these: ${listed(legal.cards.map((card) => named(card, reader)))}`;
    case 'buy': {
      const markets = legal.markets.map(({ market, offers }) => {
        const pieces = offers.map(
          ({ card, price }) => `${named(card, reader)} for ${dollars(price)}`,
        );
        return `at ${marketName(market)}, ${listed(pieces)}`;
      });
      return `Use a Buyer on up to ${counted(legal.maxCards, 'piece')} of one market: ${markets.join('; ')}`;
    }
    case 'callEnd':
      return 'Call the end';
    case 'done':
      return 'Finish trading';
  }
}

function describeAction(action: Action, reader: HighBidReader, { lot }: View, isSecond = false) {
  const piece = lot && !isSecond ? named(lot.card, reader) : 'it';
  switch (action.type) {
    case 'bid':
      return `bid ${dollars(action.amount)} for ${piece}`;
    case 'pass':
      return `passed on ${piece}`;
    case 'sealedBid':
      return `sealed a bid of ${dollars(action.amount)} for ${piece}`;
    case 'sell':
      return `offered ${named(action.card, reader)} for sale`;
    case 'buy':
      return `used a Buyer on ${listed(action.cards.map((card) => named(card, reader)))}`;
    case 'callEnd':
      return 'called the end';
    case 'done':
      return 'finished trading';
  }
}
