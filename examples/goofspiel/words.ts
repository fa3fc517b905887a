import { range } from '../../base/lists.js';
import { capitalised, counted, listed } from '../../base/words.js';
import type { Words } from '../words.js';
import type { Goofspiel } from './types.js';

const FACES: Partial<Record<number, string>> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };
const named = (card: number) => `the ${FACES[card] ?? card}`;

export const words: Words<Goofspiel> = {
  name: 'Goofspiel',
  goal: 'outbid the others for the prizes that are worth the most points.',
  howToPlay: ({ cards }) => [
    {
      paragraphs: [
        `Each player holds cards from 1 to ${cards}. Prizes worth 1 to ${cards} points are shuffled, and turned up one at a time.`,
        'For each prize, everyone bids one card in secret. The highest takes the prize, and if two share the highest, nobody does. A card can be bid only once.',
      ],
    },
    { heading: 'Winning', paragraphs: ['The most points win. A tie is shared.'] },
  ],
  stage: ({ prizesLeft }) => `${counted(prizesLeft, 'prize')} to come`,
  position: ({ prize, hands, points, myBid }, { who, chooser }) => [
    ...(prize === null ? [] : [`The prize is ${counted(prize, 'point')}.`]),
    ...hands.map((hand, seat) => {
      const cards = listed(hand.map(named)) || 'no cards';
      return `${who(seat)}: ${counted(points[seat] ?? 0, 'point')}, holding ${cards}.`;
    }),
    ...(myBid === null ? [] : [`${chooser()} bid ${named(myBid)}.`]),
  ],
  cardNames: ({ cards }) =>
    Object.fromEntries(
      range(1, cards).map((card) => [card, capitalised(FACES[card] ?? `${card}`)]),
    ),
  event({ type, data }, { who, chooser }) {
    switch (type) {
      case 'dealt':
        return { text: 'The prizes were shuffled.', opens: true };
      case 'prizeOffered':
        return { text: `The prize is ${counted(data.prize, 'point')}.`, opens: true };
      case 'cardPlayed':
        return { text: `${who(data.seat)} bid ${'card' in data ? named(data.card) : 'a card'}.` };
      case 'prizeAwarded': {
        const bids = data.bids.map((card, seat) => `${named(card)} from ${chooser(seat, 'you')}`);
        const winner = data.winner === null ? 'Nobody' : who(data.winner);
        return { text: `The bids were ${listed(bids)}. ${winner} took the prize.` };
      }
      default:
        return null;
    }
  },
  legal: () => 'Bid one of your cards',
  action: ({ card }) => `bid ${named(card)}`,
  ending: () => 'The game ended when the prizes ran out.',
  score: (total) => counted(total, 'point'),
};
