import { range } from '../../base/lists.js';
import type { Chance } from '../chance.js';
import { perSeat } from '../seats.js';
import { allowsRainbowDeal, cardOf, cardsOf, type CardId, type Catalogue } from './catalogue.js';
import { HAND_SIZE, RAINBOW_LIMIT, STARTING_CASH } from './components.js';
import type { Event, State } from './types.js';

// docs/client/fairness.md specifies these draws, so that anyone can check a deal.

interface Cards {
  readonly hands: readonly CardId[][];
  readonly deck: readonly CardId[];
}

export function deal({ options, seats }: State, chance: Chance): Event {
  const { hands, deck } = options.rainbowDeal
    ? dealRainbow(options.catalogue, seats, chance)
    : cut(chance('properties').shuffle([...cardsOf(options.catalogue).keys()]), seats);
  const buyerPlaces = chance('buyers')
    .shuffle(range(0, deck.length - 1))
    .slice(0, options.buyerCards);
  const lots = deck.map((card, place) => ({ card, withBuyer: buyerPlaces.includes(place) }));
  const opener = chance('opener').below(seats);
  return { type: 'dealt', data: { opener, cash: STARTING_CASH, hands, decks: { lots } } };
}

function cut(cards: readonly CardId[], seats: number): Cards {
  return {
    hands: perSeat(seats, (seat) => cards.slice(seat * HAND_SIZE, (seat + 1) * HAND_SIZE)),
    deck: cards.slice(seats * HAND_SIZE),
  };
}

function dealRainbow(catalogue: Catalogue, seats: number, chance: Chance): Cards {
  if (!allowsRainbowDeal(catalogue, seats))
    throw new RangeError(`The catalogue has too few sets for a rainbow deal to ${seats} seats`);
  const draws = chance('properties');
  // Only a very small catalogue can run out of replacements, and so need another shuffle.
  for (;;) {
    const cards = cut(draws.shuffle([...cardsOf(catalogue).keys()]), seats);
    const replaced = replaceExcess(catalogue, cards);
    if (replaced) return { hands: replaced.hands, deck: chance('rainbow').shuffle(replaced.deck) };
  }
}

/** Null if a hand cannot be filled from what is left. */
function replaceExcess(catalogue: Catalogue, cards: Cards): Cards | null {
  const setOf = (card: CardId) => cardOf(catalogue, card).set;
  const fits = (hand: readonly CardId[], card: CardId) =>
    hand.filter((held) => setOf(held) === setOf(card)).length < RAINBOW_LIMIT;

  const deck = [...cards.deck];
  const hands = cards.hands.map((dealt) => {
    const hand: CardId[] = [];
    for (const card of dealt) (fits(hand, card) ? hand : deck).push(card);
    return hand;
  });
  for (const hand of hands) {
    while (hand.length < HAND_SIZE) {
      const place = deck.findIndex((card) => fits(hand, card));
      if (place < 0) return null;
      const passedOver = deck.splice(0, place);
      hand.push(...deck.splice(0, 1));
      deck.push(...passedOver);
    }
  }
  return { hands, deck };
}
