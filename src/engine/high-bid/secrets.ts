import { itemAt } from '../../base/lists.js';
import type { Draws } from '../chance.js';
import { perSeat, type Seat } from '../seats.js';
import { unseenOf, type Secrets, type SeatKnowledge } from '../secrets.js';
import { cardsOf, type CardId } from './catalogue.js';
import { HAND_SIZE, RAINBOW_LIMIT } from './components.js';
import { piecesHeld } from './scoring.js';
import type { Deal, DeckLot, HighBid, Options } from './types.js';

/** Even in the smallest catalogue, more than one shuffle in a thousand gives a rainbow deal. */
const MOST_SHUFFLES = 50_000;

export const secrets: Secrets<HighBid> = {
  dealer(known) {
    const { options } = known;
    const { dealt, lots } = traceCards(known);
    const shown = [...dealt.flat(), ...lots.map(({ card }) => card)];
    const unseen = unseenOf(cardsOf(options.catalogue).keys(), shown);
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
export function traceCards({ seats, seat, events }: SeatKnowledge<HighBid>) {
  const dealt = perSeat(seats, (): CardId[] => []);
  const lots: DeckLot[] = [];
  const seen = new Set<CardId>();
  const see = (card: CardId, holder: Seat | null) => {
    if (holder !== null && !seen.has(card)) itemAt(dealt, holder).push(card);
    seen.add(card);
  };
  for (const { type, data } of events) {
    if (type === 'dealt' && seat !== null)
      for (const card of itemAt(data.hands, seat)) see(card, seat);
    if (type === 'diceRolled') see(data.card, data.seat);
    if (type === 'lotOffered' && data.seller === null) {
      see(data.card, null);
      lots.push({ card: data.card, withBuyer: data.withBuyer });
    }
  }
  if (dealt.some((hand) => hand.length > HAND_SIZE)) {
    throw new Error('a player sells more cards than they were dealt');
  }
  return { dealt, lots, seen };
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
    const hands = dealt.map((shown) => [...shown, ...deck.splice(0, HAND_SIZE - shown.length)]);
    if (!rainbowDeal || hands.every(isRainbow)) return { hands, deck };
  }
  throw new Error('no rainbow deal fits the cards that were shown');
}
