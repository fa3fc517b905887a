import { dollars } from '../../base/money.js';
import { counted } from '../../base/words.js';
import { biddingLines, listLine } from '../auction-words.js';
import type { Reader } from '../words.js';
import { cardOf, priceOf } from './catalogue.js';
import { MARKETS } from './components.js';
import { marketName, named } from './names.js';
import type { HighBid, Lot, View } from './types.js';

export function position(view: View, reader: Reader<HighBid>): string[] {
  const { lot, trade, markets, handSizes, buyers, mine } = view;
  const { options, who } = reader;
  const held = handSizes.map((size, seat) => {
    const buyersHeld = buyers[seat] ? `, with ${counted(buyers[seat], 'Buyer')}` : '';
    return `Held by ${who(seat, 'you')}: ${counted(size, 'piece')}${buyersHeld}.`;
  });
  return [
    ...(lot ? [lotLine(lot, reader)] : []),
    ...biddingLines(view, reader, lot?.seller),
    ...(trade
      ? [`Trading: ${who(trade.seat, 'you')}, with ${counted(trade.salesLeft, 'sale')} left.`]
      : []),
    ...MARKETS.flatMap((market) =>
      listLine(
        `At ${marketName(market)}`,
        markets[market].map(
          (card) =>
            `${named(card, reader)} for ${dollars(priceOf(options.catalogue, card, market))}`,
        ),
      ),
    ),
    ...held,
    ...(mine ? ownLines(mine, reader) : []),
  ];
}

function lotLine({ card, withBuyer, seller }: Lot, reader: Reader<HighBid>): string {
  const { value, set } = cardOf(reader.options.catalogue, card);
  const from = seller === null ? '' : `, from ${reader.who(seller, 'you')}`;
  const offer = withBuyer ? 'sealed bids, with a Buyer' : `auction${from}`;
  return `Up for ${offer}: ${named(card, reader)}, worth ${dollars(value)}. Its set of ${set.pieces.length} scores ${dollars(set.value)}.`;
}

function ownLines(
  { cash, score, cards, sealedBid }: NonNullable<View['mine']>,
  { options: { catalogue }, typed, chooser }: Reader<HighBid>,
): string[] {
  const pieces = cards.map((card) => cardOf(catalogue, card));
  return [
    `Your cash: ${dollars(cash)}. Your score if the game ended now: ${dollars(score)}.`,
    ...catalogue.flatMap((set) => {
      const own = pieces.filter((piece) => piece.set === set);
      return listLine(
        `Your ${typed(set.name)}, ${own.length} of a set of ${set.pieces.length} that scores ${dollars(set.value)}`,
        own.map(({ name, value }) => `${typed(name)} (${dollars(value)})`),
      );
    }),
    ...(sealedBid === null ? [] : [`${chooser()} sealed a bid of ${dollars(sealedBid)}.`]),
  ];
}
