import { itemAt } from '../../base/lists.js';
import type { Draws } from '../../engine/chance.js';
import { cardsOf, type CardId } from '../../engine/high-bid/catalogue.js';
import { HAND_SIZE, RAINBOW_LIMIT } from '../../engine/high-bid/components.js';
import { piecesHeld } from '../../engine/high-bid/scoring.js';
import type { Deal, DeckLot, HighBid, Options } from '../../engine/high-bid/types.js';
import { perSeat } from '../../engine/seats.js';
import { Impossible, unseenOf, type Secrets, type Sight } from './secrets.js';

/** Even in the smallest catalogue, more than one shuffle in a thousand gives a rainbow deal. */
const MOST_SHUFFLES = 50_000;

export const highBidSecrets: Secrets<HighBid> = {
  type: 'high-bid',

  dealer(sight) {
    const { options } = sight;
    const { dealt, lots } = traceCards(sight);
    const seen = [...dealt.flat(), ...lots.map(({ card }) => card)];
    const unseen = unseenOf(cardsOf(options.catalogue).keys(), seen);
    const buyersLeft = options.buyerCards - lots.filter(({ withBuyer }) => withBuyer).length;

    return (draws): Pick<Deal, 'hands' | 'decks'> => {
      const { hands, deck } = fillHands(options, dealt, unseen, draws);
      const buyers = draws.shuffle(deck.map((_, place) => place < buyersLeft));
      const toCome = deck.map((card, place) => ({ card, withBuyer: itemAt(buyers, place) }));
      return { hands, decks: { lots: [...lots, ...toCome] } };
    };
  },

  sealedEvent: 'sealedBidPlaced',

  revealed: ({ type, data }, seat) =>
    type === 'sealedBidsRevealed' ? { type: 'sealedBid', amount: itemAt(data.bids, seat) } : null,
};

/** The bank's lots so far, and the cards known to have been dealt: one first seen in a sale was. */
function traceCards({ seats, seat, events }: Sight<HighBid>) {
  const dealt = perSeat(seats, (): CardId[] => []);
  const lots: DeckLot[] = [];
  const isSeen = (card: CardId) =>
    lots.some((lot) => lot.card === card) || dealt.some((hand) => hand.includes(card));
  for (const { type, data } of events) {
    if (type === 'dealt' && seat !== null) dealt[seat] = [...itemAt(data.hands, seat)];
    if (type === 'diceRolled' && !isSeen(data.card)) itemAt(dealt, data.seat).push(data.card);
    if (type === 'lotOffered' && data.seller === null) {
      lots.push({ card: data.card, withBuyer: data.withBuyer });
    }
  }
  if (dealt.some((hand) => hand.length > HAND_SIZE)) {
    throw new Impossible('a player sells more cards than they were dealt');
  }
  return { dealt, lots };
}

/** Shuffles again until the hands are allowed, which leaves every allowed deal equally likely. */
function fillHands(
  { catalogue, rainbowDeal }: Options,
  dealt: readonly CardId[][],
  unseen: readonly CardId[],
  draws: Draws,
) {
  const isRainbow = (hand: readonly CardId[]) =>
    Math.max(...piecesHeld(catalogue, hand).values()) <= RAINBOW_LIMIT;
  for (let shuffles = 0; shuffles < MOST_SHUFFLES; shuffles++) {
    const deck = draws.shuffle(unseen);
    const hands = dealt.map((known) => [...known, ...deck.splice(0, HAND_SIZE - known.length)]);
    if (!rainbowDeal || hands.every(isRainbow)) return { hands, deck };
  }
  throw new Impossible('no rainbow deal fits the cards that were shown');
}
